//! One slide of a handout. What has no picture of its own is shown as the terminal shows it.

use maud::{Markup, html};

use super::{
    boards::Boards,
    in_columns,
    search::{bar, tape, tree},
};
use crate::{
    named::Named,
    puzzle::{Board, Direction, Tilt},
    search::compare::Cost,
    session::{Reply, talk::Slide},
    timeline::{Frame, Reason},
    view::{
        Line, Room,
        catalogue::{grouped, say},
        screens::{self, compare::MEASURES, mistakes::banner, pop, reason::because},
        text::{Look, Tag},
        words,
    },
};

const MOST_LINES: usize = 60;
const MOST_TILTS: usize = 24;

pub fn slide(Slide { scene, reply, caption }: &Slide, boards: &mut Boards) -> Markup {
    let (reply, board) = (&**reply, scene.board());
    // A sentence with something to type is for whoever has a prompt.
    let for_a_reader = |line: &Line| line.spans.iter().all(|it| it.tag != Tag::Command);
    let mut sentences = screens::sentences(reply, scene).into_iter().filter(for_a_reader);
    let (heading, figure) = match reply {
        Reply::Arrived(frame, _) => {
            let heading = frame.taken.as_ref().map_or_else(|| say!("page-pop-0"), |taken| pop::heading(frame, taken));
            return framed(banner(scene.settings), heading, caption, of_pop(board, frame, boards));
        }
        Reply::Loaded { .. }
        | Reply::Position
        | Reply::Reset
        | Reply::Undone(_)
        | Reply::LookedBack
        | Reply::Put { .. }
        | Reply::StartMoved => {
            let position = html! { figure.alone { (boards.of_state(board, scene.position)) figcaption { (words::state(scene.position)) } } };
            (sentences.next(), html! { (position) p.goal { (say!("welcome-goal")) } })
        }
        Reply::Tilted { tilts, .. } | Reply::Path { tilts, .. } | Reply::Solution(Some(tilts), _) => {
            (sentences.next(), strip(board, tilts, boards))
        }
        Reply::Ended(ending) => (sentences.next(), strip(board, ending.win.as_deref().unwrap_or_default(), boards)),
        Reply::Map(map) => (
            sentences.next(),
            html! {
                @if let Some(right) = &map.right { h3 { (say!("map-correct")) } (tree(right)) h3 { (say!("map-mistaken")) } }
                (tree(&map.frame))
            },
        ),
        Reply::Compare(costs) => (Some(say!("page-compare")), compare(costs)),
        _ => {
            let mut lines = screens::reply(reply, scene, Room::STANDARD);
            let text = html! { pre tabindex="0" { @for line in lines.by_ref().take(MOST_LINES) { (in_columns(&line)) "\n" } @if lines.next().is_some() { "..." } } };
            return framed(None, Line::default(), caption, text);
        }
    };
    framed(
        banner(scene.settings),
        heading.unwrap_or_default(),
        caption,
        html! { (figure) @for sentence in sentences { p { (sentence) } } },
    )
}

fn framed(banner: Option<Line>, heading: Line, caption: &[String], figure: Markup) -> Markup {
    html! {
        @if let Some(banner) = banner { p.banner { (banner) } }
        @if !heading.is_empty() { h2 { (heading) } }
        @if !caption.is_empty() { aside { @for line in caption { p { (Line::plain(line)) } } } }
        (figure)
    }
}

fn arrow(toward: Direction) -> &'static str {
    ["↑ ", "↓ ", "← ", "→ "][toward as usize]
}

fn of_pop(board: &Board, frame: &Frame, boards: &mut Boards) -> Markup {
    let title = |direction| html! { header { (arrow(direction)) (say!("title-direction", direction)) } };
    html! {
        .tilts {
            @if let Some(taken) = &frame.taken {
                figure.card.source {
                    header.taken { (say!("title-state", id = taken.node.id)) }
                    (boards.of_state(board, taken.node.state))
                    figcaption { (words::state(taken.node.state)) }
                }
                @for tried in &taken.tried {
                    figure.card.(tried.reason.verdict().name()) title=(because(taken.node, *tried).to_string()) {
                        (title(tried.tilt.toward))
                        @if tried.reason == Reason::MadeThisState { .blank { (say!("not-tried")) } } @else { (boards.of_tilt(board, tried.tilt)) }
                        figcaption { (words::ends(tried.tilt)) }
                        footer { (pop::verdict_caption(tried.reason).to_string()) }
                    }
                }
                @for &toward in &taken.untried {
                    figure.card.untried { (title(toward)) .blank { @if frame.moment.tilts.is_some() { "?" } @else { (say!("not-tried")) } } }
                }
            } @else {
                figure.card.source { (boards.of_state(board, board.start())) figcaption { (words::state(board.start())) } }
            }
        }
        h3 { (say!("page-tape", waiting = frame.tape.queue_length())) }
        (tape(frame))
        h3 { (say!("page-tree")) }
        (tree(frame))
    }
}

fn strip(board: &Board, tilts: &[Tilt], boards: &mut Boards) -> Markup {
    html! {
        .tilts.strip {
            figure.card {
                @let state = tilts.first().map_or(board.start(), |it| it.before());
                header { (say!("title-before")) } (boards.of_state(board, state)) figcaption { (words::state(state)) }
            }
            @for (&tilt, number) in tilts.iter().zip(1_usize..).take(MOST_TILTS) {
                figure.card {
                    header { (arrow(tilt.toward)) (say!("title-nth-tilt", number, direction = tilt.toward)) }
                    (boards.of_tilt(board, tilt))
                    figcaption { (words::ends(tilt)) }
                }
            }
        }
        @if tilts.len() > MOST_TILTS { p { (say!("page-more-tilts", tilts = tilts.len() - MOST_TILTS)) } }
    }
}

fn compare(costs: &[Cost]) -> Markup {
    html! {
        @for measure in MEASURES {
            @let most = costs.iter().map(measure.of).max().unwrap_or(0).max(1);
            h3 { ((measure.name)()) }
            .bars {
                @for cost in costs {
                    span { (cost.algorithm.name()) }
                    .bar { (bar(Look::Waiting, (measure.of)(cost), most)) }
                    span { (grouped((measure.of)(cost))) @if cost.answer.is_none() { "+" } }
                }
            }
        }
        p { (say!("compare-comparisons")) }
    }
}
