//! Looking into the search: its lists, its pictures, and what the mistakes change.

use super::Debugger;
use crate::{
    puzzle::{Path, Tilt, library},
    search::{Interrupt, Interrupted, Key, Mistakes, Search, Test},
    session::{
        command::Query,
        error::Error,
        reply::{Dump, Map, NoForkAdvice, Reply, Visited},
    },
    timeline::{
        Extent, Moment, Timeline,
        diverge::{Fork, diverge},
        graph,
        lost::lost,
    },
};

impl Debugger {
    pub(super) fn query(&self, query: Query, interrupt: &mut dyn Interrupt) -> Result<Reply, Interrupted> {
        Ok(match query {
            Query::Board => Reply::Position,
            Query::Breakpoints => Reply::Breakpoints(self.breakpoints.clone()),
            Query::Settings => Reply::Settings,
            Query::Queue | Query::QueueBoards(_) | Query::Tree | Query::Map | Query::Wave
                if !self.timeline().can_tell(Test::Depth(0)) =>
            {
                Reply::Takes(self.frame(Extent::Whole))
            }
            Query::Queue => Reply::Queue(self.frame(Extent::Whole)),
            Query::Visited => Reply::Visited(self.frame(Extent::Whole)),
            Query::QueueBoards(extent) => Reply::QueueBoards(self.frame(Extent::Whole), extent),
            Query::VisitedGrid(extent) => {
                let frame = self.frame(Extent::Whole);
                let loses_states = self.search.rules().key != Key::Pair && frame.store.is_some();
                let lost = loses_states.then(|| lost(&self.search, &frame, interrupt)).transpose()?;
                Reply::VisitedGrid(Visited { frame, lost }, extent)
            }
            Query::Wave if !self.board().game().has_blue() => Reply::Wave(self.frame(Extent::Screenful)),
            Query::Tree => Reply::Tree(self.frame(Extent::Whole)),
            Query::Graph => Reply::Graph(graph(&self.search, self.moment, interrupt)?),
            Query::Map | Query::Wave => Reply::Map(self.map(interrupt)?.into()),
            Query::List => Reply::Listing(self.frame(Extent::Screenful)),
            Query::Path => {
                let win = self.win_from_here();
                Reply::Path { is_the_win: win.is_some(), tilts: win.unwrap_or_else(|| self.tilts.clone()) }
            }
            Query::Dump => {
                let frame = self.frame(Extent::Whole);
                let answer = match self.finding().map(|it| &it.sample) {
                    Some(run) => run.answer().filter(|_| run.is_whole && self.moment.pops == self.timeline().pops()),
                    None => frame.end.and(self.search.answer()),
                };
                Reply::Dump(Dump { answer, frame })
            }
        })
    }

    fn map(&self, interrupt: &mut dyn Interrupt) -> Result<Map, Interrupted> {
        let frame = self.frame(Extent::Screenful);
        if self.settings().acting_mistakes().next().is_none() {
            return Ok(Map { frame, right: None });
        }
        let (mut right, pop) = (without_mistakes(&self.search), self.moment.current_pop());
        right.run_to(pop, interrupt)?;
        let moment = match self.moment.tilts {
            Some(tilts) if right.pops() >= pop => Moment::within(pop, tilts, right.events(pop).len()),
            _ => Moment::after(pop.min(right.pops())),
        };
        Ok(Map { frame, right: Some(right.frame(moment, Extent::Screenful)) })
    }

    /// After a win the marbles stand on the last state taken, one tilt short of the hole.
    fn win_from_here(&self) -> Option<Vec<Tilt>> {
        let win = self.frame(Extent::Screenful).end.and(self.search.winning_tilts());
        win.filter(|win| Path::of(&win[..win.len() - 1]) == *self.path)
    }

    pub(super) fn diverge(&mut self, interrupt: &mut dyn Interrupt) -> Result<Reply, Error> {
        let settings = self.settings();
        if settings.mistakes.is_empty() {
            return Err(Error::NoMistake);
        }
        let Some(mistake) = settings.acting_mistakes().next() else { return Ok(Reply::NoFork(None)) };
        if let Some(fork) = fork_of(&mut self.search, interrupt)? {
            self.go_to(fork.moment);
            return Ok(Reply::Forked(fork));
        }
        // The advice is tried before it is given.
        let puzzle = library::find(mistake.puzzle(settings.game)).expect("a test loads each mistake's puzzle").puzzle();
        Ok(Reply::NoFork(Some(match fork_of(&mut Search::new(puzzle.board, settings), interrupt)? {
            Some(fork) if fork.right_answer != fork.wrong_answer => NoForkAdvice::LoadItsPuzzle(mistake),
            _ => NoForkAdvice::UseDefaults(mistake),
        })))
    }
}

/// Where a search parts from the same one without its mistakes.
fn fork_of(wrong: &mut Search, interrupt: &mut dyn Interrupt) -> Result<Option<Fork>, Interrupted> {
    let mut right = without_mistakes(wrong);
    right.finish(interrupt)?;
    wrong.finish(interrupt)?;
    diverge(&right, wrong, interrupt)
}

fn without_mistakes(search: &Search) -> Search {
    Search::new(search.board().clone(), search.settings().with_mistakes(Mistakes::NONE))
}
