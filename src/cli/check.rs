//! `marbles check`.

use super::{
    arguments::{CheckOptions, chosen_game},
    class::Student,
    console::{Console, Status},
    marking::mark,
    own_tests,
    submission::{Inputs, Submission, as_the_judge_s, is_a_class},
    system::System,
};
use crate::{
    puzzle::{Board, Game},
    session::Source,
    view::{catalogue::say, export::verdicts, screens::report},
};

pub fn run(arguments: &CheckOptions, console: &mut Console) -> anyhow::Result<Status> {
    let (learner, game) = (&arguments.learner, chosen_game(arguments.learner.game, arguments.learner.problem)?);
    let more = match (&learner.tests, &arguments.boards) {
        (Some(folder), _) => Inputs::Tests(own_tests::read(folder)?),
        (_, Some(name)) => Inputs::SuiteAnd(teacher_s_boards(name, game)?),
        _ => Inputs::SuiteAnd(Vec::new()),
    };
    if is_a_class(&learner.sources)? || arguments.feedback.is_some() {
        return mark(arguments, game, &more, console);
    }
    let submission = Submission::read(learner, game)?;
    let only = submission.check(&submission.machine()?, &more, learner.tests.is_some(), say!("progress-checking"))?;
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

fn teacher_s_boards(name: &str, game: Game) -> anyhow::Result<Vec<Board>> {
    let boards = Source { game, ..System::new().open(name, None)? }.all()?;
    boards.into_iter().map(|it| as_the_judge_s(it, game)).collect()
}
