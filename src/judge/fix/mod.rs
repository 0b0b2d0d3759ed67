//! Looks for one small edit after which the program is right on every board.

mod edits;

use itertools::Itertools;

use self::edits::edits;
use super::{
    Attempt, Program, Run,
    debug::{Finding, Method, judge_kindly, shortest_wins},
    own_file::redirect,
    suite,
};
use crate::{puzzle::Board, recording::report::FIRST_EVENTS, search::Problem, timeline::reading::Reading};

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
    let has_visited =
        finding.details.as_ref().is_some_and(|it| it.watched.routines.iter().any(|it| !it.tables.is_empty()))
            && !goes_in_circles(finding, program).await?;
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
            if program.replace_text(mended.text.clone()).await?
                && !(has_visited && goes_in_circles(finding, program).await?)
            {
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

/// As a search without a visited set does. Within a limit it still gets every answer right, but that is no fix.
async fn goes_in_circles<P: Program>(finding: &Finding, program: &mut P) -> Result<bool, P::Error> {
    /// It cannot be won, and has few states.
    const RING: &str = "####### #R..#B# #.#.### #...#O# #######";
    /// A search that marks late takes a state once for each way into it, and a recursion once for each depth.
    const MOST_TAKES_OF_A_STATE: usize = 8;
    let Method::Watched(layout) = &finding.method else { return Ok(false) };
    let board = suite::board_in(RING, finding.sample.board().game());
    let run = layout.run(program, &board, FIRST_EVENTS).await?;
    let taken =
        Reading::new(&board, &layout.recording(&board, &run)).history.taken().map(|it| it.node.state).collect_vec();
    Ok(taken.len() > MOST_TAKES_OF_A_STATE * taken.iter().unique().count())
}

fn passes(problem: Problem, board: &Board, output: String) -> bool {
    judge_kindly(problem, board.clone(), Run { output: output.into(), ..Run::default() }).fault.is_none()
}

pub(super) async fn first_failure<P: Program>(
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
