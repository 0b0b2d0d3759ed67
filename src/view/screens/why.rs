//! `why`: how a state was reached, and each time that it was met again.

use itertools::Itertools;

use super::{
    Block, Dialect, Line, Panel, Screen,
    pop::{direction, state_panel},
    say, tell, words,
};
use crate::{
    puzzle::Board,
    search::{Node, Verdict},
    session::reply::{Swap, WhyReply},
    timeline::{
        Child,
        story::{Birth, Fate, Life, Meeting, Story},
    },
    view::{
        blocks::{List, Truncation},
        drawn::Cell,
        words::{line_number, short_path},
    },
};

pub fn why<'a>(screen: &mut Screen<'a>, board: &'a Board, reply: &'a WhyReply) {
    let &WhyReply { ref story, extent, swap, count, has_ended } = reply;
    let meetings = story.meetings.as_deref().unwrap_or_default();
    let (state, times) = (story.state, meetings.len());
    if let Some(Swap::Made { typed }) = swap {
        tell!(screen, "swap-made", typed);
    }
    screen.say(match &story.life {
        None if story.meetings.is_none() => say!("their-unmet", state),
        None if times == 0 => say!("never-met", state),
        None => say!(screen.dialect, "never-queued", state),
        Some(Life { node, birth: Birth::Unseen, .. }) => say!(screen.dialect, "their-state-is", id = node.id, state),
        Some(Life { node, .. }) => say!(screen.dialect, "state-is", id = node.id, state, depth = node.depth),
    });
    if let Some(Swap::WouldGive(node)) = swap {
        tell!(screen, "swap-would-give", id = words::name(screen.dialect, node));
    }
    if let Some((count, life)) = count.zip(story.life.as_ref())
        && !matches!(life.birth, Birth::Unseen)
        && count != life.node.depth as usize
    {
        screen.aside(say!(screen.dialect, "count-is-not-depth", count = count.to_string(), depth = life.node.depth));
    }
    screen.boards(board, pictures(screen.dialect, story));
    screen.gap();
    if let Some(life) = &story.life {
        screen.say(birth(screen.dialect, &life.birth));
        screen.say(fate(life.fate));
        screen.say(met_again(screen.dialect, life, story.meetings.as_deref()));
    } else if times > 0 {
        tell!(screen, "met", times);
    } else if !has_ended {
        screen.hint(say!("run-on-and-ask"));
    }
    if times > 0 {
        let truncation = Truncation { extent, hint: say!("see-why-all", subject = subject(screen.dialect, story)) };
        let dialect = screen.dialect;
        let items = Box::new(meetings.iter().map(move |it| meeting(dialect, it)));
        screen.add(Block::List(List { items, count: times, truncation }));
    }
}

fn pictures(dialect: Dialect, story: &Story) -> Vec<Panel> {
    let Some(Life { node, birth, .. }) = &story.life else {
        return vec![Panel::of_state(Line::default(), story.state)];
    };
    match birth {
        Birth::Tilt(Meeting { from, tried, .. }, _) => {
            let title = say!(dialect, "title-made", direction = tried.tilt.toward, id = words::name(dialect, *node));
            vec![state_panel(dialect, *from), Panel::of_tilt(title, tried.tilt).with_cells()]
        }
        Birth::Put { parent, child, .. } | Birth::Called { caller: Some(parent), child } => {
            vec![state_panel(dialect, *parent), state_panel(dialect, *node).caption(direction(child))]
        }
        _ => vec![Panel::of_state(say!(dialect, "title-state", id = words::name(dialect, *node)), story.state)],
    }
}

fn birth(dialect: Dialect, birth: &Birth) -> Line {
    let verdict = |parent: String, child: Child| match child.toward {
        _ if !child.is_wrong => Line::default(),
        Some(direction) => say!(dialect, "that-tilt-does-not-give-it", parent, direction),
        None => say!(dialect, "no-tilt-gives-it", parent),
    };
    match *birth {
        Birth::Start => say!(dialect, "born-as-start"),
        Birth::Tilt(Meeting { pop, from, tried }, ref path) => {
            let (direction, parent) = (tried.tilt.toward, words::name(dialect, from));
            say!(dialect, "born", pop, direction, parent, path = short_path(path))
        }
        Birth::Put { pop, parent, child } => {
            let parent = words::name(dialect, parent);
            say!("put-after", line = line_number(child.line), pop, parent).also(verdict(parent, child))
        }
        Birth::Called { caller: Some(Node { id: parent, .. }), child } => {
            say!("called-within", line = line_number(child.line), parent).also(verdict(parent.to_string(), child))
        }
        Birth::Called { caller: None, child } => say!("called-first", line = line_number(child.line)),
        Birth::Unseen => say!("origin-unseen"),
    }
}

fn met_again(dialect: Dialect, life: &Life, meetings: Option<&[Meeting]>) -> Line {
    const MOST_NAMED: usize = 8;
    match (meetings, &life.copies[..]) {
        (Some([]), _) => say!(dialect, "never-met-again"),
        (Some(meetings), _) => say!("met-again", times = meetings.len()),
        (None, []) => Line::default(),
        (None, copies) => {
            say!(dialect, "their-copies", times = copies.len(), ids = copies.iter().take(MOST_NAMED).join(", "))
        }
    }
}

fn fate(fate: Fate) -> Line {
    match fate {
        Fate::TakenBy { pop } => say!("was-taken", pop),
        Fate::NotTaken => say!("still-waits"),
        Fate::NotCalled => say!("is-not-called"),
        Fate::Open => say!("is-open"),
        Fate::Returned => say!("has-returned"),
        Fate::Waits { behind: 0 } => say!("is-next"),
        Fate::Waits { behind } => say!("waits-behind", states = behind),
    }
}

/// As `why` takes it.
fn subject(dialect: Dialect, story: &Story) -> String {
    match story.life.as_ref().filter(|_| !dialect.names_cells()) {
        Some(life) => life.node.id.to_string(),
        None => story.state.cells().map(Cell::from).join(" "),
    }
}

fn meeting(dialect: Dialect, &Meeting { pop, from, tried }: &Meeting) -> Line {
    let (direction, from) = (tried.tilt.toward, words::name(dialect, from));
    match (tried.verdict, tried.queued_as()) {
        (_, Some(id)) => say!(dialect, "meeting-queued", pop, direction, from, id),
        (Verdict::Seen, _) => say!(dialect, "meeting-seen", pop, direction, from),
        (Verdict::TooDeep, _) => say!(dialect, "meeting-too-deep", pop, direction, from),
        (verdict, _) => say!(dialect, "meeting", pop, direction, from, verdict = words::verdict(verdict)),
    }
}
