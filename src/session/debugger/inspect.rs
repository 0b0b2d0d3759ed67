//! Looking into the search: its lists, its pictures, the story of a state, and what the mistakes change.

use super::Debugger;
use crate::{
    puzzle::{Path, State, Tilt, library},
    search::{Interrupt, Interrupted, Key, Mistakes, Search, Test},
    session::{
        command::{Query, TypedState, Why},
        error::Error,
        reply::{Dump, Map, NoForkAdvice, Reply, Swap, Visited, WhyReply},
    },
    timeline::{
        Extent, Moment, Timeline,
        diverge::{Fork, diverge},
        graph,
        lost::lost,
        story::{Story, Subject},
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

    pub(super) fn why(&self, about: Why, extent: Extent, interrupt: &mut dyn Interrupt) -> Result<Reply, Error> {
        let frame = self.frame(Extent::Screenful);
        let is_at_the_end_of_a_recording = self.finding().is_some() && self.moment == self.timeline().last_moment();
        let (known, has_ended) = (frame.tape.length(), frame.end.is_some() || is_at_the_end_of_a_recording);
        let ((story, swap), count) = match about {
            Why::Tilt(_) if frame.taken.is_none() => return Err(Error::NoPopYet),
            Why::Tilt(toward) => return Ok(Reply::WhyTilt(frame, toward)),
            Why::Number(_) if known == 0 => return Err(Error::NoPopYet),
            Why::Number(number) if number > known => return Err(Error::NoSuchState { number, known }),
            Why::Number(it) => ((self.timeline().story(self.moment, Subject::Number(it), interrupt)?, None), None),
            Why::State(TypedState { state, count }) => (self.story_of(state, interrupt)?, count),
        };
        Ok(Reply::Why(WhyReply { story, extent, swap, count, has_ended }))
    }

    /// Of a state that was typed, perhaps with its rows and columns swapped.
    fn story_of(&self, typed: State, interrupt: &mut dyn Interrupt) -> Result<(Story, Option<Swap>), Error> {
        if typed.has_blue() != self.board().game().has_blue() {
            return Err(if typed.has_blue() { Error::OneMarble } else { Error::HalfAState });
        }
        let swapped = typed.transposed();
        let fits = |state: State| state.cells().try_for_each(|it| self.check_open(it));
        let mut tell = |state| self.timeline().story(self.moment, Subject::State(state), interrupt);
        let story = tell(typed)?;
        // A wrong program may hold a state that is in a wall.
        if let Some(error) = fits(typed).err().filter(|_| story.life.is_none()) {
            fits(swapped).map_err(|_| error)?;
            return Ok((tell(swapped)?, Some(Swap::Made { typed })));
        }
        let is_unknown = story.life.is_none() && story.meetings.as_ref().is_none_or(Vec::is_empty);
        let other = if is_unknown && fits(swapped).is_ok() { tell(swapped)?.life } else { None };
        Ok((story, other.map(|life| Swap::WouldGive(life.node))))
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
