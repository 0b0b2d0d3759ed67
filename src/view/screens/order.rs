//! `order`: who moves first, worked out in three ways.

use super::{Line, Panel, Screen, say, words};
use crate::puzzle::{
    Board, Cell, Direction, State, Tilt, first_to_move,
    ordering::{by_coordinates, each_alone, one_by_one, pushed_back},
};

pub fn order<'a>(screen: &mut Screen<'a>, board: &'a Board, state: State, direction: Direction) {
    let marble = first_to_move(state, direction);
    let [right, wrong] = [marble, marble.other()].map(|first| one_by_one(board, state, direction, first));
    let matters = right.after() != wrong.after();
    let is_a_tie = by_coordinates(state, direction).is_none();

    screen.say(if is_a_tie { say!("order-tie", direction) } else { say!("order-first", direction, marble) });
    screen.gap();
    screen.table([
        [say!("way-coordinates"), coordinates(state, direction)],
        [say!("way-dot-product"), dot_product_rule(direction)],
        [Line::default(), dot_products(state, direction)],
        [say!("way-push-back"), push_back(each_alone(board, state, direction))],
    ]);

    let panel = |title, tilt: Tilt| Panel::of_tilt(title, tilt).with_cells();
    let titles = if matters {
        [say!("title-right-order", marble), say!("title-wrong-order", marble = marble.other())]
    } else {
        [say!("title-order", marble), say!("title-order", marble = marble.other())]
    };
    let before = Panel::of_state(say!("title-before"), state).with_cells();
    let after = titles.into_iter().zip([right, wrong]).map(|(title, tilt)| panel(title, tilt));
    screen.boards(board, std::iter::once(before).chain(after).collect());
    screen.aside(if matters {
        say!("order-matters", marble)
    } else if state.red.lane(direction) != state.blue.lane(direction) {
        say!("order-in-lanes", direction)
    } else {
        say!("order-is-moot")
    });
}

/// Chooses how a sentence ends.
fn first(state: State, toward: Direction) -> &'static str {
    by_coordinates(state, toward).map_or("tie", |marble| marble.name())
}

fn coordinates(state: State, direction: Direction) -> Line {
    let (red, blue) = (state.red.along(direction), state.blue.along(direction));
    say!("by-coordinates", direction, red, blue, first = first(state, direction))
}

fn dot_product_rule(direction: Direction) -> Line {
    let by = direction.vector();
    let (down, across) = (factor(by.rows), factor(by.columns));
    say!("dot-product-rule", direction, rows = by.rows, columns = by.columns, down, across)
}

fn dot_products(state: State, toward: Direction) -> Line {
    let (down, across) = (factor(toward.vector().rows), factor(toward.vector().columns));
    let worked = |cell: Cell| format!("{}*{down} + {}*{across} = {}", cell.row(), cell.column(), cell.dot(toward));
    say!("by-dot-product", red = worked(state.red), blue = worked(state.blue), first = first(state, toward))
}

fn factor(by: i8) -> String {
    if by < 0 { format!("({by})") } else { by.to_string() }
}

fn push_back(alone: Tilt) -> Line {
    let Tilt { red, blue, toward, .. } = alone;
    match pushed_back(alone) {
        Some(marble) => {
            let (shared, back) = (red.to, red.to.step(toward.opposite()));
            say!("pushed-back", shared, red = red.distance(), blue = blue.distance(), marble, back)
        }
        None if red.fell() && blue.fell() => say!("both-fall-alone"),
        None => say!("apart-alone", ends = words::ends(alone)),
    }
}
