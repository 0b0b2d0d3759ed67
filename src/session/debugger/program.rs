//! A learner's own search on screen, in place of ours.

use std::rc::Rc;

use super::{Debugger, watching::Watching};
use crate::{
    judge::{debug::Finding, fix::FixResult},
    puzzle::{Board, Puzzle},
    search::{Interrupt, Interrupted, Problem},
    session::{
        command::{Command, Query, Travel},
        error::Error,
        host::Origin,
        reply::{BugHint, Reply, Request},
        source::{Loaded, Recorded},
    },
    timeline::{Moment, Timeline},
};

pub(super) struct Debugged {
    finding: Rc<Finding>,
    has_had_a_hint: bool,
    /// `None` until a fix has been looked for.
    fix_result: Option<FixResult>,
}

impl Debugged {
    fn next_hint(&mut self) -> Reply {
        let Some(fix_result) = self.fix_result.clone() else { return Reply::Request(Request::Fix) };
        let is_the_first = !std::mem::replace(&mut self.has_had_a_hint, true);
        let hint = match fix_result {
            _ if is_the_first => BugHint::Lines(fix_result),
            FixResult::Found(_) => BugHint::Change(fix_result),
            _ => BugHint::NoMore,
        };
        Reply::BugHint(self.finding.clone(), hint)
    }
}

impl Debugger {
    /// Opens the finding's board, at the pop that went wrong.
    pub fn examine(&mut self, finding: Finding) -> Reply {
        self.open_a_failure(finding.sample.board(), finding.problem);
        let finding = Rc::new(finding);
        self.program =
            Some(Debugged { finding: finding.clone(), has_had_a_hint: false, fix_result: finding.fix_result.clone() });
        self.back_to_the_step(finding)
    }

    pub fn open_a_failure(&mut self, board: &Board, problem: Problem) {
        let loaded = Loaded { origin: Origin::Pasted, ..Loaded::made(Puzzle::untitled(board.clone())) };
        self.start_afresh(loaded, problem.settings());
        self.is_a_failure = true;
    }

    pub fn finding(&self) -> Option<&Rc<Finding>> {
        self.program.as_ref().map(|it| &it.finding)
    }

    /// The answer to [`Request::Fix`].
    pub fn take_fix_result(&mut self, fix_result: FixResult) -> Reply {
        self.program.as_mut().map_or(Reply::Nothing, |program| {
            program.fix_result = Some(fix_result);
            program.next_hint()
        })
    }

    pub fn timeline(&self) -> &dyn Timeline {
        self.program.as_ref().map_or(&self.search, |it| &it.finding.sample.reading)
    }

    /// Says whether there is such a pop, after running our search that far.
    pub(super) fn reach(&mut self, pop: usize) -> bool {
        if self.program.is_some() { pop <= self.timeline().pops() } else { self.search.reach(pop) }
    }

    pub(super) fn run_to(&mut self, pop: usize, interrupt: &mut dyn Interrupt) -> Result<(), Interrupted> {
        if self.program.is_some() { Ok(()) } else { self.search.run_to(pop, interrupt) }
    }

    /// `None` unless the program is wrong.
    pub(super) fn hint_at_the_bug(&mut self) -> Option<Reply> {
        match &mut self.program {
            Some(program) => (!program.finding.is_right()).then(|| program.next_hint()),
            None => self.is_a_failure.then_some(Reply::Request(Request::Debug)),
        }
    }

    /// `None` unless the command is about the program's lines, variables or tables, and those were recorded.
    pub(super) fn look_in_detail(
        &mut self,
        command: &Command,
        interrupt: &mut dyn Interrupt,
    ) -> Result<Option<Reply>, Error> {
        use Query::*;
        let is_a_substep = matches!(command, Command::Travel(Travel::Substep));
        let looks = matches!(command, Command::Query(Visited | VisitedGrid(_) | Graph | List) | Command::Show(_));
        let Some(finding) = self.finding().filter(|_| looks || is_a_substep).cloned() else { return Ok(None) };
        let Some(details) = &finding.details else { return Ok(None) };
        let mut watching = Watching::new(Recorded { watched: details.watched.clone(), example: None });
        watching.position = self.in_detail.ok_or(Error::LinesNotKept)?;
        let reply = watching.handle(command, interrupt)?;
        if is_a_substep {
            let (now, pop) = (details.watched.at(watching.position), details.pop_at(watching.position.pop).max(1));
            let done = now.pop().map_or(0, |it| now.watched.children(it).filter(|it| now.is_new(it)).count());
            self.go_to(Moment::within(pop, done, finding.sample.history().put_in(pop).len()));
            self.in_detail = Some(watching.position);
        }
        Ok(reply)
    }

    pub(super) fn back_to_the_step(&mut self, finding: Rc<Finding>) -> Reply {
        self.go_to(Moment::after(if finding.is_right() { 0 } else { finding.pop() }));
        Reply::Found(finding)
    }
}
