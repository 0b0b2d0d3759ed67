//! Looks for one small edit after which the program is right on every board.

mod edits;

use itertools::Itertools;

use self::edits::edits;
use super::{
    Attempt, Program, Run,
    debug::{Finding, judge_kindly, shortest_wins},
    own_file::redirect,
    suite,
};
use crate::{puzzle::Board, search::Problem};

/// No further edits are tried after this many times the time allowed for a board.
pub const TIMEOUTS_FOR_EDITS: u32 = 4;
/// Edits are tried this many at a time, so that one near the step is found before the rest are run.
const BATCH: usize = 200;
/// Of the suite. A copy that fails mostly does so early.
const BOARDS_AT_A_TIME: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum FixResult {
    Found(Fix),
    NotFound,
    OutOfTime,
    NoSource,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub line: usize,
    /// The whole line, changed.
    pub text: String,
    /// How many it then gets right, which is all.
    pub boards: usize,
}

/// `program` has the finding's text, and is left with some other.
pub async fn mend<P: Program>(finding: &Finding, program: &mut P) -> Result<FixResult, P::Error> {
    let (problem, game) = (finding.problem, finding.sample.board().game());
    let suite = suite::boards(game);
    redirect(problem, game, program).await?;
    let Some(source) = program.text().filter(|it| it.language.can_be_watched()).cloned() else {
        return Ok(FixResult::NoSource);
    };
    let mut all = edits(&source, finding.line());
    all.retain(|it| finding.own_file.as_ref().is_none_or(|own| own.line != it.line));
    // Many edits pass the failing board by chance. A few boards with short wins weed most of those out.
    let short_wins = (2..=4).filter_map(|tilts| suite.iter().rfind(|it| shortest_wins(it).len() == tilts));
    let mut sieves = [finding.sample.board()].into_iter().chain(short_wins).cloned().collect_vec();
    for batch in all.chunks(BATCH) {
        let (mut left, mut sieved) = (batch.to_vec(), 0);
        while !left.is_empty() {
            if let Some(board) = sieves.get(sieved) {
                let outputs = program.try_edits(&source, &left, board).await?;
                if outputs.len() < left.len() {
                    return Ok(FixResult::OutOfTime);
                }
                let mut outputs = outputs.into_iter();
                left.retain(|_| outputs.next().flatten().is_some_and(|it| passes(problem, board, it)));
                sieved += 1;
                continue;
            }
            let edit = left.remove(0);
            let mended = source.with(&edit);
            if program.replace_text(mended.text.clone()).await? {
                let Some(failure) = first_failure(problem, program, &suite).await? else {
                    let text = mended.line(edit.line).unwrap_or_default().into();
                    return Ok(FixResult::Found(Fix { line: edit.line, text, boards: suite.len() }));
                };
                sieves.push(failure.board);
            }
        }
    }
    Ok(FixResult::NotFound)
}

fn passes(problem: Problem, board: &Board, output: String) -> bool {
    judge_kindly(problem, board.clone(), Run { output: output.into(), ..Run::default() }).fault.is_none()
}

async fn first_failure<P: Program>(
    problem: Problem,
    program: &mut P,
    suite: &[Board],
) -> Result<Option<Attempt>, P::Error> {
    for boards in suite.chunks(BOARDS_AT_A_TIME) {
        let mut attempts = boards
            .iter()
            .zip(program.run_suite(boards).await?)
            .map(|(board, run)| judge_kindly(problem, board.clone(), run));
        if let Some(failure) = attempts.find(|it| it.fault.is_some()) {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}
