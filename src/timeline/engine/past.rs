//! What is found by running the pops of our own search again: its graph, and the story of a state.

use itertools::Itertools;

use crate::{
    puzzle::State,
    search::{Event, Interrupt, Interrupted, Node, QueueEnd, Search, Verdict},
    timeline::{
        Extent, Frame, Listed, Moment, Standing, Timeline,
        graph::{Graph, Link, Target},
        story::{Birth, Fate, Life, Meeting, Story, Subject},
    },
};

/// Every tilt up to a moment, in order.
pub fn each_tilt(
    search: &Search,
    now: Moment,
    interrupt: &mut dyn Interrupt,
    mut visit: impl FnMut(Meeting),
) -> Result<(), Interrupted> {
    for pop in 1..=now.current_pop() {
        interrupt.poll_now_and_then(pop)?;
        for event in search.events_by(pop, now) {
            if let Event::Tilt(from, tried) = event {
                visit(Meeting { pop, from, tried });
            }
        }
    }
    Ok(())
}

pub fn graph(search: &Search, now: Moment, interrupt: &mut dyn Interrupt) -> Result<Graph<State>, Interrupted> {
    /// No picture has room for more states.
    const MOST: usize = 60;
    let tape = search.frame(now, Extent::Whole).tape;
    let mut firsts = tape.states.iter().unique_by(|it| it.node.state);
    let mut states: Vec<Listed> = firsts.by_ref().take(MOST).copied().collect();
    let taken = tape.taken().map(|it| it.node.state);
    for it in states.iter_mut().filter(|it| Some(it.node.state) == taken) {
        it.standing = Standing::Taken;
    }
    let place = |state| states.iter().position(|it| it.node.state == state);
    let mut links: Vec<Link> = Vec::new();
    each_tilt(search, now, interrupt, |Meeting { from, tried, .. }| {
        let Some(from) = place(from.state) else { return };
        let to = match (tried.verdict, place(tried.tilt.after())) {
            (Verdict::Won, _) => Target::Won,
            (_, Some(to)) if tried.queued_as() == Some(states[to].node.id) => Target::New(to),
            (Verdict::Seen | Verdict::Queued | Verdict::Called, Some(to)) => Target::Known(to),
            _ => return,
        };
        let letter = tried.tilt.toward.letter();
        if !links.iter().any(|it| (it.from, it.letter) == (from, letter)) {
            links.push(Link { from, letter, to });
        }
    })?;
    Ok(Graph { count: states.len() + firsts.count(), states, links })
}

pub fn story(search: &Search, now: Moment, of: Subject, interrupt: &mut dyn Interrupt) -> Result<Story, Interrupted> {
    let frame = search.frame(now, Extent::Whole);
    let (state, listed) = of.among(&frame.tape.states, |it| it.node);
    let (mut birth, mut meetings) = (Birth::Start, Vec::new());
    each_tilt(search, now, interrupt, |meeting @ Meeting { from, tried, .. }| {
        if listed.is_some_and(|it| tried.queued_as() == Some(it.node.id)) {
            birth = Birth::Tilt(meeting, search.nodes().path(from.id).then(tried.tilt.toward));
        } else if tried.tilt.after() == state && from.state != state && tried.verdict != Verdict::Repeat {
            meetings.push(meeting);
        }
    })?;
    let life = listed.map(|it| Life { node: it.node, birth, fate: fate(search, &frame, it.node), copies: Vec::new() });
    Ok(Story { state, life, meetings: Some(meetings) })
}

fn fate(search: &Search, frame: &Frame, node: Node) -> Fate {
    let is_ahead =
        |it: &&Listed| if frame.takes_from == QueueEnd::Front { it.node.id < node.id } else { it.node.id > node.id };
    match (&frame.stack, (1..=frame.moment.current_pop()).find(|&pop| search.taken_by(pop) == node)) {
        (None, Some(pop)) => Fate::TakenBy { pop },
        (None, None) => Fate::Waits { behind: frame.tape.queue().filter(is_ahead).count() },
        (Some(_), None) => Fate::NotCalled,
        (Some(stack), _) if stack.open.iter().any(|it| it.call.node == node) => Fate::Open,
        (Some(_), _) => Fate::Returned,
    }
}
