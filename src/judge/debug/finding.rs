//! What `debug` found.

use super::{Details, Method, Sample, Step, StepKind, Story};
use crate::{
    judge::{Attempt, OwnFile, fix::FixResult, text::ProgramText},
    recording::{
        Form,
        notes::{Fact, Note},
    },
    search::Problem,
};

pub struct Finding {
    pub problem: Problem,
    pub method: Method,
    pub text: Option<ProgramText>,
    pub own_file: Option<OwnFile>,
    /// A line that it prints besides its answer, which the judge would not accept.
    pub prints_more: Option<String>,
    /// The failing run. On a pass, one to look at.
    pub sample: Sample,
    pub step: Option<Step>,
    /// No step was seen, and the answers alone single out the limit.
    pub is_about_the_limit: bool,
    /// On a pass: how many boards it got right.
    pub boards: usize,
    pub textbook_pops: usize,
    /// If a fix was asked for at once.
    pub fix_result: Option<FixResult>,
    /// Of the sample's board, if they could be recorded.
    pub details: Option<Details>,
    pub story: Option<Story>,
}

impl Finding {
    pub fn is_right(&self) -> bool {
        self.sample.attempt.fault.is_none()
    }

    /// How it would fail at the judge.
    pub fn failure(&self) -> Option<&Attempt> {
        if self.is_right() { self.own_file.as_ref().map(|it| &it.failure) } else { Some(&self.sample.attempt) }
    }

    /// Of a run that had to be stopped. Its last states then say nothing, and this note does.
    pub fn marks_late_without_end(&self) -> Option<&Note> {
        let is_of_a_maze = self.sample.attempt.ends_the_check() && self.sample.board().game().is_a_maze();
        self.notes().iter().find(|it| is_of_a_maze && matches!(it.fact, Fact::MarkedLate { .. }))
    }

    /// The pop at which the step or that note shows, or else the last.
    pub fn pop(&self) -> usize {
        let search = self.sample.history();
        let pop = self.step.as_ref().and_then(|step| match (step.kind, search.form) {
            (StepKind::WrongState { yours, .. }, Form::Queue(_)) => Some(yours.after),
            (StepKind::WrongState { yours, .. }, _) => yours.taken_by,
            _ => step.taken?.taken_by,
        });
        let of_the_note = || Some(self.details.as_ref()?.pop_at(self.marks_late_without_end()?.pop));
        pop.or_else(of_the_note).unwrap_or(search.takes.len())
    }

    /// The line of the source that did the step: the put or the call of a wrong state, or else the take.
    pub fn line(&self) -> Option<usize> {
        let of_the_take = || self.sample.history().takes.get(self.pop().checked_sub(1)?)?.line;
        match self.step.as_ref().map(|it| it.kind) {
            Some(StepKind::WrongState { yours, .. }) => yours.line.or_else(of_the_take),
            _ => of_the_take(),
        }
    }

    /// Where the program was when it crashed, or when the watcher stopped a run that does not end.
    pub fn line_of_the_fault(&self) -> Option<usize> {
        self.details.as_ref()?.watched.end.fault.as_ref()?.line
    }

    pub fn notes(&self) -> &[Note] {
        self.details.as_ref().map_or(&[], |it| &it.watched.notes)
    }

    /// The runs have settled which tilt the wrong state stands for, so every screen may say it.
    pub(super) fn with_the_step_s_direction(mut self) -> Self {
        if let Some(Step { kind: StepKind::WrongState { yours, .. }, tilt: Some(tilt), .. }) = self.step {
            self.sample.reading.settle(yours.node.id, tilt.toward);
        }
        self
    }
}
