//! `marbles check`.

use super::{
    arguments::CheckOptions,
    class::Student,
    console::{Console, Status},
    marking::mark,
    submission::{Submission, is_a_class, refuse_if_too_large},
    system::System,
};
use crate::{
    puzzle::{Board, Game},
    view::{catalogue::say, export::verdicts, screens::report},
};

pub fn run(arguments: &CheckOptions, console: &mut Console) -> anyhow::Result<Status> {
    let (learner, game) = (&arguments.learner, arguments.learner.game.unwrap_or_default());
    let more = arguments.boards.as_deref().map(|name| judge_s_boards(name, game)).transpose()?.unwrap_or_default();
    if is_a_class(&learner.sources)? || arguments.feedback.is_some() {
        return mark(arguments, game, &more, console);
    }
    let submission = Submission::read(learner, game)?;
    let only = submission.check(&submission.machine()?, &more, false, say!("progress-checking"))?;
    if arguments.csv || learner.json {
        console.complain(report::remarks(&only.remarks));
    }
    if arguments.csv {
        let name = submission.project().map(|it| Student::at(it.name.as_ref()).name).unwrap_or_default();
        console.raw(&report::spreadsheet::csv([(&*name, &only)], game))?;
    } else if learner.json {
        console.raw(&(verdicts::json_of_one(&only, submission.project().is_some()) + "\n"))?;
    } else {
        console.report(report::handed_in(&only, &submission.call()))?;
    }
    Ok(if only.has_passed() { Status::Done } else { Status::Failed })
}

fn judge_s_boards(name: &str, game: Game) -> anyhow::Result<Vec<Board>> {
    let boards = System::new().open(name, Some(game))?.all()?;
    boards.iter().try_for_each(refuse_if_too_large)?;
    Ok(boards.into_iter().map(Board::into_input).collect())
}
