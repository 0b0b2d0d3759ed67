//! One state's story: each time that a tilt has led to it.

use super::{Interrupted, NodeId, Snapshot, Trial, Verdict, Watch};
use crate::puzzle::{Direction, State};

pub struct Story {
    pub state: State,
    /// Its number, if it has been queued.
    pub id: Option<NodeId>,
    /// Every other tilt that ended on it.
    pub meetings: Vec<Meeting>,
}

#[derive(Clone, Copy)]
pub struct Meeting {
    pub pop: usize,
    pub trial: Trial,
}

/// The story up to the snapshot's moment. Nothing later is given away.
pub fn story(now: Snapshot, state: State, id: Option<NodeId>, watch: &mut dyn Watch) -> Result<Story, Interrupted> {
    let search = now.search;
    let id = id.or_else(|| search.nodes().range(0..now.known).find(|it| it.state == state).map(|it| it.id));
    let mut meetings = Vec::new();
    for pop in 1..=now.moment.current_pop() {
        watch.glance(pop)?;
        let from = search.nodes().taken_by(pop).state;
        if from == state
            || Direction::ALL
                .iter()
                .all(|&toward| search.rules().game.tilt(search.board(), from, toward).after() != state)
        {
            continue;
        }
        let tried = now.moment.tilts.filter(|_| pop > now.moment.pops).unwrap_or(usize::MAX);
        for trial in search.replay(pop).trials.into_iter().take(tried) {
            let is_its_birth = id.is_some() && trial.queued_as() == id;
            if trial.tilt.after() == state && trial.verdict != Verdict::Repeat && !is_its_birth {
                meetings.push(Meeting { pop, trial });
            }
        }
    }
    Ok(Story { state, id, meetings })
}
