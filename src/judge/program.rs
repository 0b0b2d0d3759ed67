//! What the judge asks of whoever can run a learner's program.

use std::collections::BTreeMap;

use super::{
    Exit, Run,
    text::{Edit, ProgramText},
};
use crate::{
    puzzle::Board,
    recording::report::{Focus, NotWatched},
};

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
