//! A recording of any program on screen, in place of the board and its search.

use itertools::Itertools;

use super::delete;
use crate::{
    recording::moment::Position,
    search::Interrupt,
    session::{
        command::{Command, Query, Setting, Stop, Travel},
        error::Error,
        reply::{Reply, Showing},
        source::Recorded,
    },
};

#[derive(Clone, derive_more::Deref)]
pub struct Watching {
    #[deref]
    recorded: Recorded,
    pub position: Position,
    /// Each with its number.
    pub(super) breakpoints: Vec<(usize, Stop)>,
}

impl Watching {
    /// A crash or an endless loop opens where it happened.
    pub fn new(recorded: Recorded) -> Self {
        let pop = if recorded.watched.end.fault.is_some() { recorded.watched.pops.len() } else { 1 };
        Self { recorded, position: Position { pop, step: None }, breakpoints: Vec::new() }
    }

    /// `None` for a command that is about no search, or that replaces it.
    pub fn handle(&mut self, command: &Command, interrupt: &mut dyn Interrupt) -> Result<Option<Reply>, Error> {
        use Command::*;
        Ok(Some(Reply::Watched(match command {
            Travel(how) => self.travel(*how, interrupt)?,
            Query(self::Query::Settings) => return Err(Error::NeedsABoard),
            Query(query) => self.query(*query),
            Reset => self.travel(self::Travel::Goto(0), interrupt)?,
            Delete(number) => {
                delete(&mut self.breakpoints, *number, |it| it.0)?;
                Showing::Breakpoints(self.breakpoints.clone())
            }
            BreakInARecording(stop) if !(1..=self.watched.pops.len()).any(|pop| self.holds(stop, pop)) => {
                return Err(Error::NoPopFits(stop.to_string()));
            }
            BreakInARecording(stop) => {
                self.breakpoints.push((self.breakpoints.last().map_or(1, |it| it.0 + 1), stop.clone()));
                Showing::Breakpoints(self.breakpoints.clone())
            }
            Show(Showing::Line(line))
                if let count = self.watched.start.source.lines().count()
                    && *line > count =>
            {
                return Err(Error::NoSuchLine { count });
            }
            Show(Showing::Print(name, _)) if self.watched.at(self.position).is_a_queue(name) => Showing::Queue,
            Show(showing @ Showing::Print(name, _)) => {
                let moment = self.watched.at(self.position);
                let tables = self.watched.tables.iter().filter(|it| it.is_known(moment.time)).map(|it| &*it.name);
                let known = moment.variables().into_iter().map(|it| it.0).chain(tables).unique();
                let known = known.map(String::from).collect_vec();
                if !known.contains(name) {
                    let is_lost =
                        self.watched.tables.iter().any(|it| *it.name == **name && it.version(moment.time).is_some());
                    let name = name.clone();
                    return Err(if is_lost {
                        Error::TableNotFollowed { name }
                    } else {
                        Error::NoSuchVariable { name, known }
                    });
                }
                showing.clone()
            }
            Show(showing) => showing.clone(),
            Hint | Diverge => Showing::Notes,
            Load { .. } | Paste(_) | New(_) | Set(Setting::Defaults) => return Ok(None),
            Save { is_script: true, .. } if self.example.is_some() => return Ok(None),
            Save { is_script: true, .. } => return Err(Error::ScriptOfAProgram),
            Puzzles | Help(_) | Mistakes(_) | Copy(_) | Request(_) => return Ok(None),
            Lesson(_) | Next | Stop | Text | Source(_) | Pause => return Ok(None),
            _ => return Err(Error::NeedsABoard),
        })))
    }

    fn query(&self, query: Query) -> Showing {
        match query {
            Query::Board | Query::Settings => Showing::Pop,
            Query::Queue | Query::QueueBoards(_) => Showing::Queue,
            Query::Visited | Query::VisitedGrid(_) => Showing::Tables,
            Query::Map | Query::Wave => Showing::Picture,
            Query::Graph => Showing::Graph,
            Query::Tree => Showing::Tree,
            Query::Path => Showing::Why(Vec::new()),
            Query::List => Showing::Source,
            Query::Breakpoints => Showing::Breakpoints(self.breakpoints.clone()),
            Query::Dump => Showing::Dump,
        }
    }

    fn travel(&mut self, how: Travel, interrupt: &mut dyn Interrupt) -> Result<Showing, Error> {
        let (Position { pop, step }, last) = (self.position, self.watched.pops.len());
        let (whole, mut showing) = (pop - usize::from(step.is_some()), Showing::Pop);
        let steps_of = |pop: usize| self.watched.pops.get(pop - 1).map_or(0, |it| self.watched.steps(it).count());
        let mut first_stop = |pops: &mut dyn Iterator<Item = usize>| {
            for pop in pops.take_while(|_| !self.breakpoints.is_empty()) {
                interrupt.poll_now_and_then(pop)?;
                if let Some((number, stop)) = self.breakpoints.iter().find(|it| self.holds(&it.1, pop)) {
                    showing = Showing::Stopped(*number, stop.clone());
                    return Ok(Some(pop));
                }
            }
            Ok::<_, Error>(None)
        };
        let (pop, step) = match (how, step) {
            (Travel::Substep, Some(step)) if step + 1 < steps_of(pop) => (pop, Some(step + 1)),
            (Travel::Substep, _) if pop < last && steps_of(pop + 1) == 0 => return Err(Error::LinesNotKept),
            (Travel::Substep, _) => (pop + 1, Some(0)),
            (Travel::Back(count), Some(step)) if count <= step => (pop, Some(step - count)),
            (Travel::Back(_), Some(_)) => (whole, None),
            (Travel::Back(count), None) => (pop.saturating_sub(count), None),
            (Travel::Step(count), _) => (whole.saturating_add(count), None),
            (Travel::Goto(pop), _) => (pop, None),
            (Travel::Level, _) => {
                let level =
                    |pop: usize| self.watched.pops.get(pop - 1).map(|it| (it.search, self.watched.taken_in(it).depth));
                ((whole + 1..=last).find(|&it| level(it) != level(it + 1)).unwrap_or(last + 1), None)
            }
            (Travel::Continue, _) => (first_stop(&mut (whole + 1..=last))?.unwrap_or(last + 1), None),
            (Travel::ReverseContinue, _) => (first_stop(&mut (1..pop).rev())?.unwrap_or(0), None),
        };
        self.position = if pop > last { Position { pop: last, step: None } } else { Position { pop, step } };
        Ok(if pop > last { Showing::End } else { showing })
    }

    fn holds(&self, stop: &Stop, number: usize) -> bool {
        let (watched, pop) = (&self.watched, &self.watched.pops[number - 1]);
        match stop {
            Stop::All(stops) => stops.iter().all(|it| self.holds(it, number)),
            Stop::Depth(depth) => watched.taken_in(pop).depth as usize == *depth,
            Stop::Queue(length) => pop.waiting >= *length,
            Stop::Line(line) => watched.lines_of(pop).any(|it| it as usize == *line),
            Stop::State(words) => {
                watched.at(Position { pop: number, step: None }).is_written_as(watched.taken_in(pop), words)
            }
        }
    }
}
