//! `why`: how a state was reached, and each time that it was met again.

use super::pop::state_panel;
use crate::{
    puzzle::{Board, State},
    search::Verdict,
    session::reply::{Swap, Told},
    timeline::{
        Extent,
        story::{Fate, Life, Meeting, Story},
    },
    view::{
        Room,
        catalogue::say,
        draw::{Panel, Picture, panels},
        fit::Weight,
        screen::Screen,
        text::Line,
        words::{self, short_path},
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
    }
    if let Some((count, life)) = count.zip(story.life.as_ref())
        && count != life.node.depth as usize
    {
        screen.aside(say!("count-is-not-depth", count = count.to_string(), depth = life.node.depth));
    }
    screen.gap();
    panels(screen, board, pictures(story));
    screen.gap();
    if let Some(life) = &story.life {
        screen.say(birth(life));
        screen.say(fate(life.fate));
        screen.say(if times == 0 { say!("never-met-again") } else { say!("met-again", times) });
    } else if times > 0 {
        screen.say(say!("met", times));
    } else if !has_ended {
        screen.say(say!("run-on-and-ask"));
    }
    let width = screen.width();
    match extent {
        _ if times == 0 => {}
        Extent::Whole => screen.long_list(story.meetings.iter().flat_map(move |it| meeting(it).wrapped(width))),
        Extent::Screenful => screen.part(&[Weight::Essential, Weight::Roomy], |weight, room| {
            meetings(story, if weight == Weight::Essential { Room { height: 1, ..room } } else { room })
        }),
    }
}

fn pictures(story: &Story) -> Vec<Panel> {
    let still = Picture::of_state(story.state);
    match &story.life {
        None => vec![Panel::new(Line::default(), still)],
        Some(Life { node, birth: None, .. }) => vec![Panel::new(say!("title-state", id = node.id), still)],
        Some(Life { node, birth: Some(Meeting { from, trial, .. }), .. }) => {
            let title = say!("title-made", direction = trial.tilt.toward, id = node.id);
            vec![state_panel(*from), Panel::new(title, Picture::of_tilt(trial.tilt)).caption(words::state(node.state))]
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
        Fate::Waits { behind: 0 } => say!("is-next"),
        Fate::Waits { behind } => say!("waits-behind", states = behind),
    }
}

/// The first ones, and a count of those that do not fit.
fn meetings(story: &Story, room: Room) -> Vec<Line> {
    let all = &story.meetings;
    let shown = if all.len() <= room.height { all.len() } else { room.height.saturating_sub(1) };
    let rest = (shown < all.len()).then(|| say!("more-meetings", count = all.len() - shown, subject = subject(story)));
    let lines = all[..shown].iter().map(meeting).chain(rest.map(|rest| rest.indented(2)));
    lines.flat_map(|line| line.wrapped(room.width)).collect()
}

/// As `why` takes it.
fn subject(story: &Story) -> String {
    let State { red, blue } = story.state;
    match &story.life {
        Some(life) => life.node.id.to_string(),
        None => format!("{} {}", words::bare(red), words::bare(blue)),
    }
}

fn meeting(&Meeting { pop, from, trial }: &Meeting) -> Line {
    let (direction, from) = (trial.tilt.toward, from.id);
    let line = match (trial.verdict, trial.queued_as()) {
        (_, Some(id)) => say!("meeting-queued", pop, direction, from, id),
        (Verdict::Seen, _) => say!("meeting-seen", pop, direction, from),
        (Verdict::TooDeep, _) => say!("meeting-too-deep", pop, direction, from),
        (verdict, _) => say!("meeting", pop, direction, from, verdict = words::verdict(verdict)),
    };
    line.indented(2)
}
