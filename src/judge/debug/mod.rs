//! `debug` from start to end: learn how the states are printed, find a small failing board, and find the step.

mod lab;
mod layout;
mod step;
mod wrong_answer;
mod wrong_state;

use itertools::Itertools;

use self::{
    lab::Lab,
    wrong_answer::wrong_answer,
    wrong_state::{first_wrong, wrong_state},
};
pub use self::{
    lab::Sample,
    layout::{Layout, MOST_STATES, Trace},
    step::{Clue, Step, StepKind, Suspect},
};
use super::{Attempt, Fault, Program, shrink::shrink, suite};
use crate::{
    puzzle::{Board, Piece, library, read},
    search::{Problem, Search},
    timeline::learner::{
        TheirSearch,
        links::{Link, links},
    },
};

pub enum Debugged {
    /// No line of this run held a state.
    Silent(Box<Attempt>),
    Found(Box<Finding>),
}

pub struct Finding {
    pub problem: Problem,
    pub layout: Layout,
    /// The failing run. On a pass, one to look at.
    pub sample: Sample,
    pub step: Option<Step>,
    /// On a pass: how many boards it got right.
    pub boards: usize,
    pub textbook_pops: usize,
}

impl Finding {
    pub fn has_passed(&self) -> bool {
        self.sample.attempt.fault.is_none()
    }

    /// `None` if it took no state.
    pub fn timeline(&self) -> Option<TheirSearch> {
        let (board, taken) = (self.sample.board(), &self.sample.trace.taken);
        let mut links = links(board, taken);
        if let Some(Step { kind: StepKind::WrongState { yours, .. }, tilt: Some(tilt), .. }) = self.step {
            let (index, parent) = (self.place_of(yours)?, self.place_of(tilt.before())?);
            links.all[index] = Some(Link { parent, toward: tilt.toward, is_wrong: true });
        }
        (!taken.is_empty()).then(|| TheirSearch::new(board.clone(), taken, &links))
    }

    /// The pop that the step is about, or else the last.
    pub fn pop(&self) -> usize {
        let state = self.step.as_ref().and_then(|step| match step.kind {
            StepKind::WrongState { yours, .. } => step.state.or(Some(yours)),
            _ => step.state,
        });
        state.and_then(|it| self.place_of(it)).map_or(self.sample.trace.taken.len(), |index| index + 1)
    }

    fn place_of(&self, state: crate::puzzle::State) -> Option<usize> {
        self.sample.trace.taken.iter().position(|&it| it == state)
    }
}

/// With a `board`, that one is looked at, whether it fails or not.
pub fn debug<P: Program>(problem: Problem, board: Option<Board>, program: &mut P) -> Result<Debugged, P::Error> {
    let probe = read::boards(layout::PROBE, read::Hole::Needed).find_map(|it| it.board.ok()).expect("a test reads it");
    let run = program.run(&probe)?;
    let Some(layout) = Layout::learn(&probe, &run) else {
        return Ok(Debugged::Silent(Attempt::judge(problem, probe, run).into()));
    };
    let mut lab = Lab { problem, layout, program, survey: Vec::new() };
    survey(&mut lab, board.is_none())?;

    let boards = if board.is_some() { 1 } else { lab.survey.len() };
    let failures = match (board, lab.survey.iter().find(|it| it.attempt.fault.is_some()).cloned()) {
        (Some(board), _) => vec![lab.run(board)?],
        (None, Some(first)) => failures(&mut lab, first)?,
        (None, None) => vec![lab.run(library::FIRST.puzzle().board)?],
    };
    let (sample, step) = clearest(&mut lab, failures)?;
    let textbook_pops = Search::finished(sample.board().clone(), problem.settings()).pops();
    Ok(Debugged::Found(Finding { problem, layout: lab.layout, sample, step, boards, textbook_pops }.into()))
}

/// Most bugs show on the small boards and a few of the others. The rest are run only if none does.
fn survey<P: Program>(lab: &mut Lab<P>, to_a_failure: bool) -> Result<(), P::Error> {
    const SMALL: usize = 40;
    const ONE_IN: usize = 8;
    let (first, rest): (Vec<_>, Vec<_>) =
        suite::boards().into_iter().enumerate().partition(|(index, _)| *index < SMALL || index % ONE_IN == 0);
    for batch in [first, rest] {
        let boards = batch.into_iter().map(|(_, board)| board).collect_vec();
        let runs = lab.program.run_patiently(&boards)?;
        let samples = boards.into_iter().zip(runs).map(|(board, run)| lab.sample(board, run)).collect_vec();
        lab.survey.extend(samples);
        if !to_a_failure || lab.survey.iter().any(|it| it.attempt.fault.is_some()) {
            break;
        }
    }
    Ok(())
}

/// Those that fail as the first does, smallest first.
fn failures<P: Program>(lab: &mut Lab<P>, first: Sample) -> Result<Vec<Sample>, P::Error> {
    if first.attempt.ends_the_check() {
        return Ok(vec![first]);
    }
    let mut all = lab.survey.clone();
    shrink(first.attempt.clone(), &mut |board| {
        all.push(lab.run(board)?);
        Ok(all[all.len() - 1].attempt.clone())
    })?;
    all.retain(|it| it.attempt.fault == first.attempt.fault);
    all.sort_by_key(|it| {
        (it.board().size().area(), it.board().grid().pieces.iter().filter(|&&it| it == Piece::Floor).count())
    });
    Ok(all)
}

/// The smallest board can leave a doubt, such as which of two tilts went wrong, that the next one settles.
fn clearest<P: Program>(lab: &mut Lab<P>, samples: Vec<Sample>) -> Result<(Sample, Option<Step>), P::Error> {
    const MOST_TRIED: usize = 8;
    // A state that cannot be is the plainest thing to show, and it may be why another is missing.
    let samples = samples.into_iter().sorted_by_key(|it| first_wrong(it).is_none());
    let mut tried = Vec::new();
    for mut sample in samples.take(MOST_TRIED) {
        if !sample.trace.is_whole && !sample.attempt.ends_the_check() {
            sample = lab.run(sample.board().clone())?;
        }
        let step = match (sample.attempt.fault, first_wrong(&sample)) {
            (Some(fault), Some(index)) if !fault.ends_the_check() => Some(wrong_state(lab, &sample, index)?),
            (Some(Fault::WrongAnswer), None) => wrong_answer(lab, &sample)?,
            _ => None,
        };
        if step.as_ref().map_or(sample.attempt.fault != Some(Fault::WrongAnswer), |it| it.is_settled) {
            return Ok((sample, step));
        }
        tried.push((sample, step));
    }
    Ok(tried.into_iter().min_by_key(|(_, step)| step.is_none()).expect("there is a sample"))
}
