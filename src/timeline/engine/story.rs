//! The story of a state of our own search. Its pops are run again to tell it.

use crate::{
    search::{Event, Interrupt, Interrupted, NodeId, QueueEnd, Search, Verdict},
    timeline::{
        Extent, Frame, Moment, Standing, Timeline,
        story::{Birth, Fate, Life, Meeting, Story, Subject},
    },
};

pub(super) fn story(
    search: &Search,
    now: Moment,
    subject: Subject,
    interrupt: &mut dyn Interrupt,
) -> Result<Story, Interrupted> {
    let frame = search.frame(now, Extent::Whole);
    let (state, listed) = subject.among(&frame.tape.states, |it| it.node);
    let node = listed.map(|it| it.node);
    let (mut birth, mut taken, mut meetings) = (Birth::Start, None, Vec::new());
    for number in 1..=now.current_pop() {
        interrupt.poll_now_and_then(number)?;
        if Some(search.nodes().taken_by(number)) == node {
            taken = Some(Fate::TakenBy { pop: number });
        }
        for event in search.events_by(number, now) {
            let Event::Tilt(from, tried) = event else { continue };
            let meeting = Meeting { pop: number, from, tried };
            if node.is_some_and(|node| tried.queued_as() == Some(node.id)) {
                birth = Birth::Tilt(meeting, search.nodes().path(from.id).then(tried.tilt.toward));
            } else if tried.tilt.after() == state && from.state != state && tried.verdict != Verdict::Repeat {
                meetings.push(meeting);
            }
        }
    }
    let life = node.map(|node| {
        let fate = match &frame.stack {
            Some(_) if now.pops == 0 => Fate::NotCalled,
            Some(stack) if stack.open.iter().any(|it| it.call.node == node) => Fate::Open,
            Some(_) => Fate::Returned,
            None => taken.unwrap_or_else(|| wait(&frame, node.id)),
        };
        Life { node, birth, fate, copies: Vec::new() }
    });
    Ok(Story { state, life, meetings: Some(meetings) })
}

fn wait(frame: &Frame, id: NodeId) -> Fate {
    let ahead = match frame.takes_from {
        QueueEnd::Front => &frame.tape.states[..id.index()],
        QueueEnd::Back => &frame.tape.states[id.index() + 1..],
    };
    Fate::Waits { behind: ahead.iter().filter(|it| it.standing == Standing::Waiting).count() }
}
