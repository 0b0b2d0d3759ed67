//! Running many edits of a program quickly. One process, or one build, serves for many.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, chain};

use super::{Helper, Job, Limits, Runnable, Runner, cores};
use crate::{
    judge::{
        BOARD_FILE, Exit, Language,
        fix::TIMEOUTS_FOR_EDITS,
        text::{Edit, ProgramText},
    },
    program::{
        build::{Builder, CompileError},
        rewrite::switch::Switched,
    },
    puzzle::Board,
};

/// The cap on steps ends nearly every endless loop long before.
const LIMITS: Limits = Limits::of_a_run(Duration::from_secs(10), 4 << 10);

/// What each edit printed, if it ended well.
type Outputs = Vec<Option<String>>;

pub struct Trials<'a> {
    deadline: Instant,
    built: Option<Batch<'a>>,
}

/// A build, and the edits that it was made for. In C++ and Java those that did not compile are left out of `held`.
struct Batch<'a> {
    runnable: Runnable<'a>,
    edits: Vec<Edit>,
    held: Vec<usize>,
}

impl<'a> Trials<'a> {
    pub fn new(timeout: Duration) -> Self {
        Self { deadline: Instant::now() + timeout * TIMEOUTS_FOR_EDITS, built: None }
    }

    /// Empty if the time has run out, or the edits cannot be built.
    pub fn run(
        &mut self,
        runner: &Runner,
        builder: &mut Builder<'a>,
        source: &ProgramText,
        edits: &[Edit],
        board: &Board,
    ) -> Result<Outputs> {
        if !self.built.as_ref().is_some_and(|batch| edits.iter().all(|it| batch.edits.contains(it))) {
            self.built = Batch::build(builder, source, edits, self.deadline)?;
        }
        let Some(batch) = &self.built else { return Ok(Vec::new()) };
        let number = |edit| batch.edits.iter().position(|it| it == edit).filter(|it| batch.held.contains(it));
        let (numbers, mut outputs) = (edits.iter().filter_map(number).collect_vec(), Outputs::new());
        while outputs.len() < numbers.len() {
            outputs.extend(batch.run(runner, source, &numbers[outputs.len()..], board)?);
        }
        let mut outputs = outputs.into_iter();
        Ok(edits.iter().map(|edit| number(edit).and_then(|_| outputs.next()?)).collect())
    }
}

impl<'a> Batch<'a> {
    fn build(
        builder: &mut Builder<'a>,
        source: &ProgramText,
        edits: &[Edit],
        deadline: Instant,
    ) -> Result<Option<Self>> {
        let mut wanted = edits.iter().map(Some).collect_vec();
        while Instant::now() < deadline {
            let copy = match source.language {
                Language::Python => Switched { text: source.text.clone(), edits: (0..edits.len()).collect() },
                _ => Switched::of(source, &wanted),
            };
            let text = ProgramText { text: copy.text.clone(), ..*source };
            let blamed = match builder.build(&text, Helper::Trials)? {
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

    /// The outputs of one or more of the first of these edits.
    fn run(&self, runner: &Runner, source: &ProgramText, numbers: &[usize], board: &Board) -> Result<Outputs> {
        let is_native = matches!(source.language, Language::C | Language::Cpp);
        let shares = numbers.chunks(if is_native { 1 } else { numbers.len().div_ceil(cores()) }).collect_vec();
        let runs = runner.run_all(shares.len(), |index| {
            let (mut job, share) = (Job::new(&self.runnable, board, LIMITS), shares[index]);
            match source.language {
                Language::Python => job.arguments.extend(share.iter().map(|&it| source.as_argument(&self.edits[it]))),
                Language::Java => job.arguments.extend(chain![[BOARD_FILE.into()], share.iter().map(usize::to_string)]),
                _ => job.variables.push(("MARBLES_EDIT", share[0].to_string())),
            }
            job
        })?;
        let mut outputs = Outputs::new();
        for (run, share) in runs.into_iter().zip(shares) {
            let of_a_native = || vec![(run.exit == Exit::Clean).then(|| run.output.start.clone())];
            let reported = if is_native { of_a_native() } else { run.outputs_of_edits(share.len()) };
            let is_cut_short = reported.len() < share.len();
            outputs.extend(reported);
            if is_cut_short {
                break;
            }
        }
        Ok(outputs)
    }
}
