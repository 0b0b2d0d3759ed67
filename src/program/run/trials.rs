//! Running many edits of a program quickly. One process, or one build, serves for many.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::{Itertools, chain};

use super::{Helper, Job, Limits, Runnable, cores, run_all};
use crate::{
    judge::{
        BOARD_FILE, Exit, Language,
        text::{Edit, ProgramText},
    },
    program::{
        build::{Build, CompileError},
        rewrite::switch::Switched,
    },
    puzzle::Board,
};

/// The cap on steps ends nearly every endless loop long before.
const LIMITS: Limits = Limits::of_a_run(Duration::from_secs(10), 4 << 10);

/// What each edit printed, if it ended well.
type Outputs = Vec<Option<String>>;

/// A build, and the edits that it was made for. In C++ and Java those that did not compile are left out of `held`.
pub struct Trials<'a> {
    runnable: Runnable<'a>,
    pub edits: Vec<Edit>,
    held: Vec<usize>,
}

impl<'a> Trials<'a> {
    /// `None` if they cannot be built by the `end`.
    pub fn build(original: &Build<'a>, source: &ProgramText, edits: &[Edit], end: Instant) -> Result<Option<Self>> {
        let mut wanted = edits.iter().map(Some).collect_vec();
        while Instant::now() < end {
            let copy = match source.language {
                Language::Python => Switched { source: source.clone(), edits: (0..edits.len()).collect() },
                _ => Switched::of(source, &wanted),
            };
            let blamed = match original.again(&copy.source, Helper::Trials)? {
                Ok(runnable) => return Ok(Some(Self { runnable, edits: edits.into(), held: copy.edits })),
                Err(CompileError(messages)) => copy.blamed_in(&messages.start),
            };
            if blamed.is_empty() {
                break;
            }
            blamed.into_iter().for_each(|number| wanted[number] = None);
        }
        Ok(None)
    }

    pub fn run(&self, bar: &ProgressBar, source: &ProgramText, edits: &[Edit], board: &Board) -> Result<Outputs> {
        let number = |edit| self.edits.iter().position(|it| it == edit).filter(|it| self.held.contains(it));
        let (numbers, mut outputs) = (edits.iter().filter_map(number).collect_vec(), Outputs::new());
        while outputs.len() < numbers.len() {
            outputs.extend(self.run_some(bar, source, &numbers[outputs.len()..], board)?);
        }
        let mut outputs = outputs.into_iter();
        Ok(edits.iter().map(|edit| number(edit).and_then(|_| outputs.next()?)).collect())
    }

    /// The outputs of one or more of the first of these edits.
    fn run_some(&self, bar: &ProgressBar, source: &ProgramText, numbers: &[usize], board: &Board) -> Result<Outputs> {
        let is_native = matches!(source.language, Language::C | Language::Cpp);
        let shares = numbers.chunks(if is_native { 1 } else { numbers.len().div_ceil(cores()) }).collect_vec();
        let runs = run_all(shares.len(), bar, |index| {
            let (mut job, share) = (Job::new(&self.runnable, board, LIMITS), shares[index]);
            match source.language {
                Language::Python => job.arguments.extend(share.iter().map(|&it| source.as_argument(&self.edits[it]))),
                Language::Java => job.arguments.extend(chain![[BOARD_FILE.into()], share.iter().map(usize::to_string)]),
                _ => job.variables.push(("MARBLES_EDIT", share[0].to_string())),
            }
            job
        })?;
        let reported = runs.iter().zip(shares).map(|(run, share)| {
            let of_a_native = || vec![(run.exit == Exit::Clean).then(|| run.output.start.clone())];
            (if is_native { of_a_native() } else { run.outputs_of_edits(share.len()) }, share)
        });
        Ok(reported.take_while_inclusive(|(outputs, share)| outputs.len() == share.len()).flat_map(|it| it.0).collect())
    }
}
