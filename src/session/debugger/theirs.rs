//! A learner's own search on screen, in place of ours.

use std::rc::Rc;

use super::Debugger;
use crate::{
    judge::{debug::Finding, fix::Mending},
    puzzle::{Board, Puzzle},
    search::{Condition, Interrupt, Interrupted, NodeId, Problem, Test},
    session::{
        command::{Command, Query, Travel, Why},
        error::Error,
        host::Origin,
        reply::{Arrival, Aspect, BugHint, Dump, Glimpse, Reply, Request},
        source::Loaded,
    },
    timeline::{Extent, Moment, Timeline, learner::TheirSearch},
};

pub(super) struct Theirs {
    finding: Rc<Finding>,
    hints_given: usize,
    /// `None` until a fix has been looked for.
    mending: Option<Mending>,
}

impl Theirs {
    pub fn search(&self) -> &TheirSearch {
        &self.finding.sample.search
    }

    fn next_hint(&mut self) -> Reply {
        let hint = match (self.hints_given, self.mending.clone()) {
            (0, _) => BugHint::Part,
            (_, None) => return Reply::Request(Request::Fix),
            (1, Some(mending)) => BugHint::Lines(mending),
            (_, Some(mending)) => BugHint::Change(mending),
        };
        self.hints_given += 1;
        Reply::BugHint(self.finding.clone(), hint)
    }
}

impl Debugger {
    /// Opens the finding's board, at the pop that went wrong.
    pub fn examine(&mut self, finding: Finding) -> Reply {
        self.open_a_failure(finding.sample.board(), finding.problem);
        let finding = Rc::new(finding);
        self.theirs = Some(Theirs { finding: finding.clone(), hints_given: 0, mending: finding.mending.clone() });
        self.back_to_the_step(finding)
    }

    pub fn open_a_failure(&mut self, board: &Board, problem: Problem) {
        let loaded = Loaded { origin: Origin::Pasted, ..Loaded::made(Puzzle::untitled(board.clone())) };
        self.start_afresh(loaded, problem.settings());
    }

    pub fn finding(&self) -> Option<&Rc<Finding>> {
        self.theirs.as_ref().map(|it| &it.finding)
    }

    /// The answer to [`Request::Fix`].
    pub fn take_mending(&mut self, mending: Mending) -> Reply {
        self.theirs.as_mut().map_or(Reply::Nothing, |theirs| {
            theirs.mending = Some(mending);
            theirs.next_hint()
        })
    }

    pub fn timeline(&self) -> &dyn Timeline {
        self.theirs.as_ref().map_or(&self.search, |it| it.search())
    }

    /// Says whether there is such a pop, after running our search that far.
    pub(super) fn reach(&mut self, pop: usize) -> bool {
        if self.theirs.is_some() { pop <= self.timeline().pops() } else { self.search.reach(pop) }
    }

    pub(super) fn run_to(&mut self, pop: usize, interrupt: &mut dyn Interrupt) -> Result<(), Interrupted> {
        if self.theirs.is_some() { Ok(()) } else { self.search.run_to(pop, interrupt) }
    }

    /// `None` for a command that is the same whoever's search is on screen.
    pub(super) fn handle_on_theirs(
        &mut self,
        command: &Command,
        interrupt: &mut dyn Interrupt,
    ) -> Result<Option<Reply>, Error> {
        let Some(finding) = self.finding().cloned() else { return Ok(None) };
        let search = &finding.sample.search;
        let held = search.held_at(self.moment);
        let aspect = match *command {
            Command::Predict(_) | Command::Query(Query::Visited | Query::VisitedGrid(_) | Query::Graph) => {
                return Err(Error::NotSeen);
            }
            Command::Diverge => return Ok(Some(self.back_to_the_step(finding))),
            Command::Hint if !finding.is_right() => return Ok(self.theirs.as_mut().map(Theirs::next_hint)),
            Command::Break(Condition(ref tests))
                if let Some(&test) = tests.iter().find(|&&it| !search.can_tell(it)) =>
            {
                let set = Reply::BreakpointSet(self.add_breakpoint(Condition(tests.clone()))?);
                return Ok(Some(set.then(Reply::NeverHolds(test))));
            }
            Command::Query(Query::Dump) => {
                let is_over = self.moment.pops == search.pops() && finding.sample.is_whole;
                let answer = finding.sample.answer().filter(|_| is_over);
                return Ok(Some(Reply::Dump(Dump { frame: self.frame(Extent::Whole), answer, theirs: Some(finding) })));
            }
            Command::Travel(Travel::Level) if !search.has_a_tree() => {
                return Ok(Some(Reply::NeverHolds(Test::Depth(0))));
            }
            Command::Travel(how) => match self.travel(how, interrupt) {
                Arrival::End => return Ok(Some(Reply::TheirEnd(finding))),
                arrival => Aspect::Pop(arrival),
            },
            Command::Query(Query::Queue) => Aspect::Queue,
            Command::Query(Query::QueueBoards(extent)) => Aspect::QueueBoards(extent),
            Command::Query(Query::Tree) => Aspect::Tree,
            Command::Query(Query::Map | Query::Wave) => Aspect::Map,
            Command::Query(Query::List) => Aspect::Source,
            Command::Why(Why::Tilt(_), _) if self.current_pop() == 0 => return Err(Error::NoPopYet),
            Command::Why(Why::Number(_), _) if held.is_empty() => return Err(Error::NoPopYet),
            Command::Why(Why::Tilt(toward), _) => Aspect::Tilt(toward),
            Command::Why(Why::Number(number), _) if number > held.len() => {
                return Err(Error::NoSuchState { number, known: held.len() });
            }
            Command::Why(Why::Number(number), _) => Aspect::Held(NodeId::at(number - 1)),
            Command::Why(Why::State(typed), _) => {
                self.check_marbles(typed.state)?;
                typed.state.cells().try_for_each(|it| self.board().check_contains(it))?;
                let first = held.iter().find(|it| it.node.state == typed.state);
                first.map_or(Aspect::Unmet(typed.state), |it| Aspect::Held(it.node.id))
            }
            _ => return Ok(None),
        };
        Ok(Some(Reply::Theirs(Glimpse { finding, frame: self.frame(Extent::Whole), aspect })))
    }

    fn back_to_the_step(&mut self, finding: Rc<Finding>) -> Reply {
        self.go_to(Moment::after(if finding.is_right() { 0 } else { finding.pop() }));
        Reply::Found(finding)
    }
}
