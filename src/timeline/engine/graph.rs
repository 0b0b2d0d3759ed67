//! The graph of our own search. Its pops are run again to find the moves.

use itertools::Itertools;

use crate::{
    puzzle::State,
    search::{Event, Interrupt, Interrupted, Search, Verdict},
    timeline::{
        Extent, Listed, Moment, Standing, Timeline,
        graph::{Graph, Link, Target},
    },
};

/// No picture has room for more states.
const MOST: usize = 60;

pub fn graph(search: &Search, now: Moment, interrupt: &mut dyn Interrupt) -> Result<Graph<State>, Interrupted> {
    let tape = search.frame(now, Extent::Whole).tape;
    let mut firsts = tape.states.iter().unique_by(|it| it.node.state);
    let mut states: Vec<Listed> = firsts.by_ref().take(MOST).copied().collect();
    let taken = tape.taken().map(|it| it.node.state);
    for it in states.iter_mut().filter(|it| Some(it.node.state) == taken) {
        it.standing = Standing::Taken;
    }
    let place = |state| states.iter().position(|it| it.node.state == state);
    let mut links: Vec<Link> = Vec::new();
    for pop in 1..=now.current_pop() {
        interrupt.poll_now_and_then(pop)?;
        for event in search.events_by(pop, now) {
            let (Event::Tilt(_, trial), Some(from)) = (event, place(event.node().state)) else { continue };
            let to = match (trial.verdict, place(trial.tilt.after())) {
                (Verdict::Won, _) => Target::Won,
                (_, Some(to)) if trial.queued_as() == Some(states[to].node.id) => Target::New(to),
                (Verdict::Seen | Verdict::Queued | Verdict::Called, Some(to)) => Target::Known(to),
                _ => continue,
            };
            let link = Link { from, letter: trial.tilt.toward.letter(), to };
            if !links.iter().any(|it| (it.from, it.letter) == (from, link.letter)) {
                links.push(link);
            }
        }
    }
    Ok(Graph { count: states.len() + firsts.count(), states, links })
}
