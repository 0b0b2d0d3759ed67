//! A learner's own search. A state on these screens was seen, or else is said to be by the rules.

mod calls;
mod clues;
pub mod finding;
pub mod hint;
mod queue;
mod source;
mod takes;
mod why;

pub use self::clues::suspect;
use super::{Block, Line, Panel, Screen, lists, pop::why_here, say, waiting, words::short_path};
use crate::{
    search::{Test, Verdict},
    session::{
        Reply,
        reply::{Aspect, Glimpse},
    },
    timeline::{
        Extent,
        learner::{Form, Held, TheirSearch},
    },
    view::blocks::Mapped,
};

/// Whose a screen is, where its first sentence does not say.
pub fn banner(reply: &Reply) -> Option<Line> {
    match reply {
        Reply::Theirs(Glimpse { aspect: Aspect::Pop(_) | Aspect::Source, .. }) => None,
        Reply::Theirs(_) => Some(say!("banner-theirs")),
        Reply::Tilted { .. }
        | Reply::Hint(_)
        | Reply::Peek(_)
        | Reply::Order { .. }
        | Reply::Solution(..)
        | Reply::Compare(_) => Some(say!("banner-ours")),
        _ => None,
    }
}

pub fn glimpse<'a>(screen: &mut Screen<'a>, glimpse @ Glimpse { frame, aspect, .. }: &'a Glimpse) {
    let search @ TheirSearch { board, form, .. } = glimpse.search();
    if let Aspect::Pop(arrival) = aspect {
        why_here(screen, arrival);
    }
    match (aspect, form) {
        (Aspect::Source, _) => source::listing(screen, glimpse),
        (&Aspect::Held(id), _) => why::held(screen, glimpse, &search[id]),
        (&Aspect::Unmet(state), _) => screen.say(say!("their-unmet", state)),
        (&Aspect::Tilt(toward), _) => why::tilt(screen, glimpse, toward),
        _ if frame.tape.length() == 0 => {
            screen.say(say!("their-pop-0"));
            screen.boards(board, vec![Panel::of_state(say!("title-start"), board.start()).with_cells()]);
        }
        (Aspect::Pop(_), Form::Takes) => takes::pop(screen, glimpse),
        (_, Form::Takes) => takes::all(screen, glimpse),
        (Aspect::Pop(_), Form::Calls) => calls::call(screen, glimpse),
        (Aspect::Queue | Aspect::QueueBoards(_), Form::Calls) => calls::stack(screen, glimpse, Extent::Whole),
        (Aspect::Pop(_), Form::Queue(_)) => queue::pop(screen, glimpse),
        (Aspect::Queue, Form::Queue(_)) => lists::whole_queue(screen, board, frame),
        (&Aspect::QueueBoards(extent), Form::Queue(_)) => waiting::waiting(screen, board, frame, extent),
        (Aspect::Tree, _) => lists::tree(screen, board, &frame.tape),
        (Aspect::Map, _) => {
            let (pop, states, waiting) = (glimpse.pop(), frame.tape.length(), frame.tape.queue_length());
            screen.say(say!("map", pop, states, waiting));
            screen.add(Block::Map(board, vec![Mapped { title: Line::default(), frame }]));
        }
    }
    let has_an_unsettled_edge = frame.tape.states.iter().any(|it| it.edge.is_some_and(|it| it.toward.is_none()));
    if matches!(aspect, Aspect::Tree | Aspect::Map) && has_an_unsettled_edge {
        screen.aside(say!("unsettled-edge-note"));
    }
}

pub fn never_holds(screen: &mut Screen, test: Test) {
    screen.say(match test {
        Test::Depth(_) => say!("depths-unseen"),
        Test::Queue(_) | Test::Verdict(Verdict::Queued) => say!("queue-unseen"),
        Test::Verdict(_) | Test::At(..) => say!("verdicts-unseen"),
    });
}

/// Its depth, and its path if that is known.
fn whereabouts(search: &TheirSearch, held: &Held) -> Line {
    let depth = held.node.depth;
    match search.path(held.node.id) {
        Some(_) if depth == 0 => say!("pop-of-start"),
        Some(path) => say!("pop-of-path", depth, path = short_path(&path)),
        None => say!("their-depth", depth),
    }
}

/// The direction that it stands for, or else that it is its parent again, or a question mark.
fn direction(search: &TheirSearch, held: &Held) -> Line {
    match held.toward {
        Some(direction) => say!("title-direction", direction),
        None if is_unmoved(search, held) => say!("title-unmoved"),
        None => say!("title-unsettled"),
    }
}

fn is_unmoved(search: &TheirSearch, held: &Held) -> bool {
    held.parent.is_some_and(|parent| search[parent].node.state == held.node.state)
}

/// A line's number, which is no count.
fn line_number(line: Option<usize>) -> String {
    line.unwrap_or_default().to_string()
}
