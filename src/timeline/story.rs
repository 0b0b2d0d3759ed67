//! One state's story: how it was reached, and each time that a tilt has led to it.

use super::{Extent, Frame, Moment, Standing, Timeline};
use crate::{
    puzzle::{Path, State},
    search::{Event, Interrupt, Interrupted, Node, NodeId, QueueEnd, Search, TriedTilt, Verdict},
};

/// What `why` is asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// Of a state that has been queued by then.
    Number(usize),
    State(State),
}

pub struct Story {
    pub state: State,
    /// `None` if it has not been queued.
    pub life: Option<Life>,
    /// Every other tilt that ended on it.
    pub meetings: Vec<Meeting>,
}

pub struct Life {
    pub node: Node,
    pub path: Path,
    /// The tilt that queued it; `None` for the start.
    pub birth: Option<Meeting>,
    pub fate: Fate,
}

#[derive(Clone, Copy)]
pub struct Meeting {
    pub pop: usize,
    pub from: Node,
    pub trial: TriedTilt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    TakenBy {
        pop: usize,
    },
    Waits {
        behind: usize,
    },
    /// These three are of a call.
    NotCalled,
    Open,
    Returned,
}

/// The story up to a moment. Nothing later is given away.
pub fn story(
    search: &Search,
    now: Moment,
    subject: Subject,
    interrupt: &mut dyn Interrupt,
) -> Result<Story, Interrupted> {
    let frame = search.frame(now, Extent::Whole);
    let mut nodes = frame.tape.states.iter().map(|it| it.node);
    let (state, node) = match subject {
        Subject::Number(number) => (frame.tape.states[number - 1].node.state, nodes.nth(number - 1)),
        Subject::State(state) => (state, nodes.find(|node| node.state == state)),
    };
    let (mut birth, mut taken, mut meetings) = (None, None, Vec::new());
    for number in 1..=now.current_pop() {
        interrupt.poll_now_and_then(number)?;
        if Some(search.nodes().taken_by(number)) == node {
            taken = Some(Fate::TakenBy { pop: number });
        }
        for event in search.events_by(number, now) {
            let Event::Tilt(from, trial) = event else { continue };
            let meeting = Meeting { pop: number, from, trial };
            if node.is_some_and(|node| trial.queued_as() == Some(node.id)) {
                birth = Some(meeting);
            } else if trial.tilt.after() == state && from.state != state && trial.verdict != Verdict::Repeat {
                meetings.push(meeting);
            }
        }
    }
    let life = node.map(|node| {
        let fate = match &frame.stack {
            Some(_) if now.pops == 0 => Fate::NotCalled,
            Some(stack) if stack.open.iter().any(|it| it.node == node) => Fate::Open,
            Some(_) => Fate::Returned,
            None => taken.unwrap_or_else(|| wait(&frame, node.id)),
        };
        Life { node, path: frame.tape.path(node.id), birth, fate }
    });
    Ok(Story { state, life, meetings })
}

fn wait(frame: &Frame, id: NodeId) -> Fate {
    let ahead = match frame.takes_from {
        QueueEnd::Front => &frame.tape.states[..id.index()],
        QueueEnd::Back => &frame.tape.states[id.index() + 1..],
    };
    Fate::Waits { behind: ahead.iter().filter(|it| it.standing == Standing::Waiting).count() }
}
