//! A teacher's own tests, for any problem: inputs, and the outputs that are right.

use std::collections::BTreeMap;

use super::{Fault, Program, Run, Way};
use crate::recording::Watched;

#[derive(Clone)]
pub struct Test {
    pub name: String,
    /// The file of its input.
    pub path: String,
    pub input: String,
    pub answer: String,
}

pub struct Tested {
    pub tests: usize,
    pub agreed: usize,
    /// Those that come after a run that had to be stopped.
    pub not_run: usize,
    /// The smallest.
    pub failure: Option<FailedTest>,
}

pub struct FailedTest {
    pub test: Test,
    pub run: Run,
    pub fault: Fault,
    /// Its search on that input, if that was asked for and found.
    pub watched: Option<Watched>,
}

/// The tests come smallest first. One runs at a time, so that none waits for a core.
pub async fn run_tests<P: Program>(tests: &[Test], program: &mut P) -> Result<Tested, P::Error> {
    let plainly = Way { has_a_watcher: false, variables: BTreeMap::new(), timeouts: 1.0 };
    let mut tested = Tested { tests: tests.len(), agreed: 0, not_run: tests.len(), failure: None };
    for test in tests {
        let run = program.run_on(&test.input, &plainly).await?.unwrap_or_default();
        tested.not_run -= 1;
        let Some(fault) = Fault::of(&run.exit).or_else(|| fault_in_the_output(test, &run)) else {
            tested.agreed += 1;
            continue;
        };
        tested.failure.get_or_insert_with(|| FailedTest { test: test.clone(), run, fault, watched: None });
        if fault.ends_the_check() {
            break;
        }
    }
    Ok(tested)
}

fn fault_in_the_output(test: &Test, Run { output, .. }: &Run) -> Option<Fault> {
    let is_right = output.end.is_none() && output.start.split_whitespace().eq(test.answer.split_whitespace());
    (!is_right).then(|| if output.is_empty() { Fault::NoOutput } else { Fault::WrongAnswer })
}

impl FailedTest {
    /// The first word that differs: its number from 1, the right one and the program's. A text that has ended has none.
    pub fn first_difference(&self) -> Option<(usize, [Option<&str>; 2])> {
        let [mut right, mut theirs] = [&self.test.answer, &self.run.output.start].map(|it| it.split_whitespace());
        let pairs = (1..).map(|number| (number, [right.next(), theirs.next()]));
        pairs.take_while(|it| it.1 != [None; 2]).find(|(_, [right, theirs])| right != theirs)
    }
}
