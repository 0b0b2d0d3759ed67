//! Running a learner's program to find its first wrong step, or a fix.

use anyhow::bail;
use pollster::FutureExt;

use super::{
    arguments::{DebugOptions, chosen_game},
    console::{Console, Status},
    submission::{Submission, as_the_judge_s},
    system::System,
};
use crate::{
    judge::{
        Program,
        debug::{Finding, Goal, debug},
        fix::{FixResult, mend},
    },
    program::CompileError,
    puzzle::{Board, Game, library, read::Hole},
    view::{catalogue::say, export::verdicts, screens::report},
};

/// Runs the program. If there is no search to show, it has said why.
pub fn examine(arguments: &DebugOptions, console: &mut Console) -> anyhow::Result<Result<Finding, Status>> {
    let learner = &arguments.learner;
    let load = |name: &String| System::new().open(name, learner.game)?.load(1, Hole::Needed);
    let board = arguments.board.as_ref().map(load).transpose()?.map(|it| it.puzzle.board);
    let game = board.as_ref().map(Board::game).filter(|it| !it.has_blue()).or(learner.game);
    let submission = Submission::read(learner, chosen_game(game, learner.problem)?)?;
    let game = submission.problem().game(submission.game);
    let board = board.map(|it| as_the_judge_s(it, game)).transpose()?;
    let first = library::first_of(game).puzzle().board;
    let goal = match &board {
        _ if arguments.trace => Goal::Trace(board.as_ref().unwrap_or(&first)),
        Some(board) => Goal::LookAt(board),
        None => Goal::FindAFailure,
    };
    let debugged = match submission.build(&submission.machine()?, say!("progress-checking"))? {
        Ok(mut solution) => match debug(submission.problem(), game, goal, &mut solution).block_on()? {
            Err(unseen) if unseen.passed.is_some() => {
                match learner.json {
                    true => console.raw(&(verdicts::right_but_unseen() + "\n"))?,
                    false => console.report(report::debug::unseen(&unseen, &submission.call()))?,
                }
                return Ok(Err(Status::Done));
            }
            found => found.map_err(|unseen| report::debug::unseen(&unseen, &submission.call())),
        },
        Err(CompileError(messages)) => Err(report::not_compiled(&messages)),
    };
    let is_right = debugged.as_ref().is_ok_and(Finding::is_right);
    console.complain(report::remarks(&submission.remarks(is_right)));
    let Ok(mut finding) = debugged.map_err(|why| console.complain(why)) else { return Ok(Err(Status::BadInput)) };
    if arguments.fix && !finding.is_right() {
        finding.fix_result = Some(look_for_a_fix(&finding, arguments, game)?);
    }
    if !learner.json && !arguments.trace {
        console.report(report::debug::preamble(&finding))?;
        console.raw("\n")?;
    }
    Ok(Ok(finding))
}

pub fn look_for_a_fix(finding: &Finding, arguments: &DebugOptions, game: Game) -> anyhow::Result<FixResult> {
    let Some(debugged) = &finding.text else { return Ok(FixResult::NoSource) };
    let submission = Submission::read(&arguments.learner, game)?;
    match submission.build(&submission.machine()?, say!("progress-fixing"))? {
        Ok(mut solution) if solution.text().is_some_and(|it| it.text == debugged.text) => {
            mend(finding, &mut solution).block_on()
        }
        _ => bail!(say!("source-has-changed")),
    }
}
