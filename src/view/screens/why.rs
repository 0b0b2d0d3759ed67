//! `why`: how a state was reached, and each time that it was met again.

use itertools::Itertools;

use super::{Block, Line, Panel, Screen, pop::state_panel, say, words};
use crate::{
    puzzle::Board,
    search::Verdict,
    session::reply::{Swap, Told},
    timeline::story::{Fate, Life, Meeting, Story},
    view::{
        blocks::{List, Reach},
        words::short_path,
    },
};

pub fn why<'a>(screen: &mut Screen<'a>, board: &'a Board, told: &'a Told) {
    let &Told { ref story, extent, swap, count, has_ended } = told;
    let (state, times) = (story.state, story.meetings.len());
    if let Some(Swap::Made { typed }) = swap {
        screen.say(say!("swap-made", typed));
    }
    screen.say(match &story.life {
        None if times == 0 => say!("never-met", state),
        None => say!("never-queued", state),
        Some(Life { node, .. }) => say!("state-is", id = node.id, state, depth = node.depth),
    });
    if let Some(Swap::WouldGive(id)) = swap {
        screen.say(say!("swap-would-give", id));
        screen.hint(say!("swap-would-give.hint", id));
    }
    if let Some((count, life)) = count.zip(story.life.as_ref())
        && count != life.node.depth as usize
    {
        screen.aside(say!("count-is-not-depth", count = count.to_string(), depth = life.node.depth));
    }
    screen.boards(board, pictures(story));
    screen.gap();
    if let Some(life) = &story.life {
        screen.say(birth(life));
        screen.say(fate(life.fate));
        screen.say(if times == 0 { say!("never-met-again") } else { say!("met-again", times) });
    } else if times > 0 {
        screen.say(say!("met", times));
    } else if !has_ended {
        screen.hint(say!("run-on-and-ask"));
    }
    if times > 0 {
        let reach = Reach { extent, hint: say!("see-why-all", subject = subject(story)) };
        screen.add(Block::List(List { items: Box::new(story.meetings.iter().map(meeting)), count: times, reach }));
    }
}

fn pictures(story: &Story) -> Vec<Panel> {
    match &story.life {
        None => vec![Panel::of_state(Line::default(), story.state)],
        Some(Life { node, birth: None, .. }) => vec![Panel::of_state(say!("title-state", id = node.id), story.state)],
        Some(Life { node, birth: Some(Meeting { from, trial, .. }), .. }) => {
            let title = say!("title-made", direction = trial.tilt.toward, id = node.id);
            vec![state_panel(*from), Panel::of_tilt(title, trial.tilt).with_cells()]
        }
    }
}

fn birth(life: &Life) -> Line {
    let Some(Meeting { pop, from, trial }) = life.birth else { return say!("born-as-start") };
    say!("born", pop, direction = trial.tilt.toward, parent = from.id, path = short_path(&life.path))
}

fn fate(fate: Fate) -> Line {
    match fate {
        Fate::TakenBy { pop } => say!("was-taken", pop),
        Fate::NotCalled => say!("is-not-called"),
        Fate::Open => say!("is-open"),
        Fate::Returned => say!("has-returned"),
        Fate::Waits { behind: 0 } => say!("is-next"),
        Fate::Waits { behind } => say!("waits-behind", states = behind),
    }
}

/// As `why` takes it.
fn subject(story: &Story) -> String {
    match &story.life {
        Some(life) => life.node.id.to_string(),
        None => story.state.cells().map(words::bare).join(" "),
    }
}

fn meeting(&Meeting { pop, from, trial }: &Meeting) -> Line {
    let (direction, from) = (trial.tilt.toward, from.id);
    match (trial.verdict, trial.queued_as()) {
        (_, Some(id)) => say!("meeting-queued", pop, direction, from, id),
        (Verdict::Seen, _) => say!("meeting-seen", pop, direction, from),
        (Verdict::TooDeep, _) => say!("meeting-too-deep", pop, direction, from),
        (verdict, _) => say!("meeting", pop, direction, from, verdict = words::verdict(verdict)),
    }
}
