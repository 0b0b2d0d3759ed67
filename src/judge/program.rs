//! What the judge asks of whoever can run a learner's program, and what a run gives.

use std::{collections::BTreeMap, time::Duration};

use super::text::{Edit, ProgramText};
use crate::{
    puzzle::Board,
    recording::report::{Focus, NotWatched},
};

/// A program that prints more than this on standard output is stopped. In a browser it prints too slowly to get far.
pub const MOST_OUTPUT_MIB: usize = if cfg!(target_family = "wasm") { 1 } else { 64 };
pub const MOST_MEMORY_GIB: usize = 1;
/// Of each stream, no more than this is kept from the start.
pub const KEPT_MIB: usize = 2;

/// What came out of one stream.
#[derive(Clone, Debug, Default)]
pub struct Printed {
    pub start: String,
    /// Only if the middle was left out.
    pub end: Option<String>,
}

impl Printed {
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        let all = self.start.lines().chain(self.end.iter().flat_map(|end| end.lines()));
        all.filter(|line| !line.trim().is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.lines().next().is_none()
    }
}

impl From<String> for Printed {
    fn from(start: String) -> Self {
        Self { start, end: None }
    }
}

/// What the program did.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub exit: Exit,
    pub output: Printed,
    pub errors: Printed,
    /// What a watcher reported.
    pub events: String,
    pub time: Duration,
    pub read_its_input: bool,
    pub left_children: bool,
}

impl Run {
    /// Of a helper that tries `count` edits in turn. The list ends with one that hung, or ended the process.
    pub fn outputs_of_edits(&self, count: usize) -> Vec<Option<String>> {
        self.events.lines().map_while(|line| serde_json::from_str(line).ok()).chain([None]).take(count).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Exit {
    #[default]
    Clean,
    /// With the system's words for it, such as "exit status: 1".
    Crashed(String),
    TimedOut,
    /// Stopped for printing too much.
    Flooded,
    /// A crash that took as long as a time-out may.
    RanOutOf(Resource),
}

impl Exit {
    /// It was stopped, and every further board might cost as much.
    pub fn is_a_runaway(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Flooded | Self::RanOutOf(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Resource {
    Memory,
    Stack,
}

/// How to make one run.
pub struct Way {
    pub has_a_watcher: bool,
    pub variables: BTreeMap<&'static str, String>,
    /// The time that it may take, as a multiple of the usual.
    pub timeouts: f64,
}

/// A program that is only a command has no text, and can do none of what needs one.
///
/// It is `async` for the page, which cannot wait for a run without returning to the browser.
pub trait Program {
    type Error;

    /// One run for each board, in order, perhaps several at once. The list ends after the first run
    /// that timed out, flooded or ran out of room.
    async fn run_suite(&mut self, boards: &[Board]) -> Result<Vec<Run>, Self::Error>;

    async fn run(&mut self, board: &Board) -> Result<Run, Self::Error>;

    fn text(&self) -> Option<&ProgramText> {
        None
    }

    /// Of its source, if that is a file.
    fn name(&self) -> Option<&str> {
        None
    }

    /// From now on a copy with this text runs in its place. Says whether that compiled.
    async fn replace_text(&mut self, _text: String) -> Result<bool, Self::Error> {
        Ok(false)
    }

    /// As [`Self::run_suite`], with a watcher.
    async fn watch(&mut self, _boards: &[Board], _focus: &Focus) -> Result<Result<Vec<Run>, NotWatched>, Self::Error> {
        Ok(Err(NotWatched::NoSource))
    }

    /// On any text.
    async fn run_on(&mut self, _input: &str, _way: &Way) -> Result<Result<Run, NotWatched>, Self::Error> {
        Ok(Err(NotWatched::NoSource))
    }

    /// Perhaps both at once.
    async fn run_twice(&mut self, input: &str, ways: &[Way; 2]) -> Result<[Result<Run, NotWatched>; 2], Self::Error> {
        Ok([self.run_on(input, &ways[0]).await?, self.run_on(input, &ways[1]).await?])
    }

    /// What that source prints after each of these edits alone, if it then ends well. The list is short if the
    /// time for trying edits has run out.
    async fn try_edits(
        &mut self,
        _source: &ProgramText,
        _edits: &[Edit],
        _board: &Board,
    ) -> Result<Vec<Option<String>>, Self::Error> {
        Ok(Vec::new())
    }

    /// [`Self::run_suite`], but a board that timed out is tried again alone: two runs that share a core
    /// both take more of its time.
    async fn run_patiently(&mut self, boards: &[Board]) -> Result<Vec<Run>, Self::Error> {
        let mut runs = self.run_suite(boards).await?;
        while runs.pop_if(|last| last.exit == Exit::TimedOut).is_some() {
            runs.push(self.run(&boards[runs.len()]).await?);
            if runs[runs.len() - 1].exit.is_a_runaway() {
                break;
            }
            runs.extend(self.run_suite(&boards[runs.len()..]).await?);
        }
        Ok(runs)
    }
}
