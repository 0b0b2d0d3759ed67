//! `order`: who moves first, worked out in three ways.

use std::fmt::Display;

use super::tilt::axis;
use crate::{
    puzzle::{
        Board, Cell, Direction, State, Tilt, first_to_move,
        ordering::{by_coordinates, each_alone, one_by_one, pushed_back},
    },
    view::{
        draw::{Panel, Picture, panels},
        page::Page,
        text::{Line, Tag},
        words::{self, capital},
    },
};

pub fn order(page: &mut Page, board: &Board, state: State, toward: Direction) {
    let first = first_to_move(state, toward);
    let (right, wrong) = (one_by_one(board, state, toward, first), one_by_one(board, state, toward, first.other()));
    let alone = each_alone(board, state, toward);
    let matters = right.after() != wrong.after();
    let is_a_tie = by_coordinates(state, toward).is_none();

    let who = if is_a_tie {
        "a tie. Either may move first, and we move blue.".into()
    } else {
        format!("{first} moves first.")
    };
    page.say(format!("**Tilt {toward}:** {who}"));
    page.blank();
    let ways = [
        ("coordinates", vec![coordinates(state, toward)]),
        ("dot product", vec![dot_product_rule(toward), dot_products(state, toward)]),
        ("push-back", vec![push_back(alone)]),
    ];
    for (way, lines) in ways {
        for (label, line) in [way, ""].into_iter().zip(lines) {
            page.hang(Line::of(Tag::Strong, label).padded(13), Line::prose(&line));
        }
    }
    page.foot(Line::prose(&match matters {
        true => format!("In the wrong order, {} stops against {first}, which has not rolled away yet.", first.other()),
        false if state.red.lane(toward) != state.blue.lane(toward) => {
            format!(
                "They roll in different {}s, so here the order does not matter.",
                axis(if toward.is_vertical() { Direction::Left } else { Direction::Up })
            )
        }
        false => "Here both orders give the same result.".into(),
    }));

    let panel = |title: String, tilt: Tilt| Panel::new(title, Picture::of_tilt(tilt)).caption(words::ends(tilt));
    let shown = [
        Panel::new("before", Picture::of_state(state)).caption(words::state(state)),
        panel(format!("{first} first{}", if matters { ": correct" } else { "" }), right),
        panel(format!("{} first{}", first.other(), if matters { ": WRONG" } else { "" }), wrong),
    ];
    page.blank();
    page.extend(panels(board, &shown, page.tight_room()));
}

fn winner(state: State, toward: Direction) -> String {
    by_coordinates(state, toward).map_or("a tie".into(), |marble| format!("{marble} first"))
}

fn coordinates(state: State, toward: Direction) -> String {
    let which = if matches!(toward, Direction::Up | Direction::Left) { "smaller" } else { "larger" };
    let (red, blue) = (state.red.along(toward), state.blue.along(toward));
    format!("The {which} {} goes first. Red {red}, blue {blue}: {}.", axis(toward), winner(state, toward))
}

fn dot_product_rule(toward: Direction) -> String {
    let by = toward.vector();
    format!(
        "{} is ({},{}). The larger of {} goes first.",
        capital(toward),
        by.rows,
        by.columns,
        sum("row", "column", toward)
    )
}

fn dot_products(state: State, toward: Direction) -> String {
    let worked = |cell: Cell| format!("{} = {}", sum(cell.row(), cell.column(), toward), cell.dot(toward));
    format!("Red {}, blue {}: {}.", worked(state.red), worked(state.blue), winner(state, toward))
}

fn sum(row: impl Display, column: impl Display, toward: Direction) -> String {
    let signed = |factor: i8| if factor < 0 { format!("({factor})") } else { factor.to_string() };
    format!("{row}*{} + {column}*{}", signed(toward.vector().rows), signed(toward.vector().columns))
}

fn push_back(alone: Tilt) -> String {
    match pushed_back(alone) {
        Some(marble) => format!(
            "Alone, both would stop on {}. Red rolls {}, blue {}. {} rolled further, so it steps back to {}.",
            alone.red.to,
            alone.red.distance(),
            alone.blue.distance(),
            capital(marble),
            alone.red.to.step(alone.toward.opposite()),
        ),
        None if alone.red.fell() && alone.blue.fell() => {
            "Alone, both fall. The hole takes both, so neither steps back.".into()
        }
        None => format!("Alone, they end as {}. They share no cell, so neither steps back.", words::ends(alone)),
    }
}
