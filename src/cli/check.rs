//! `marbles check`, on one program or on a whole class.

use anyhow::bail;
use itertools::Itertools;

use super::{
    arguments::{CheckOptions, chosen_game},
    class::{FeedbackFolder, Roster, Student, Work, not_run},
    console::{Console, Status, in_words},
    own_tests,
    submission::{Inputs, Submission, as_the_judge_s, is_a_class},
    system::System,
};
use crate::{
    program::{Code, Machine, source::Project},
    puzzle::{Board, Game},
    search::Interrupted,
    session::Source,
    view::{
        catalogue::say,
        export::verdicts,
        marks::{self, Class},
        screens::report::{self, class, spreadsheet},
    },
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
    let only = submission.check_alone(&more, learner.tests.is_some())?;
    if arguments.csv || learner.json {
        console.complain(report::remarks(&only.remarks));
    }
    if arguments.csv {
        let name = submission.project().map(|it| Student::at(it.name.as_ref()).name).unwrap_or_default();
        console.raw(&spreadsheet::csv([(&*name, &only)], game))?;
    } else {
        submission.report(&only, console)?;
    }
    Ok(Status::failed_if(!only.has_passed()))
}

fn teacher_s_boards(name: &str, game: Game) -> anyhow::Result<Vec<Board>> {
    let boards = Source { game, ..System::new().open(name, None)? }.all()?;
    boards.into_iter().map(|it| as_the_judge_s(it, game)).collect()
}

/// A class as it was handed in: every student gets a row, and none stops the rest.
/// One source is marked as a class of one, for its page of feedback.
fn mark(arguments: &CheckOptions, game: Game, more: &Inputs, console: &mut Console) -> anyhow::Result<Status> {
    let (options, paths) = (&arguments.learner, &arguments.learner.sources);
    let (machine, mut lone) = (Machine::new(!options.no_sandbox)?, None);
    let Roster { students, notes } = match (&paths[..], &machine.sandbox) {
        ([], _) => bail!(say!("feedback-needs-sources")),
        ([file], _) if !is_a_class(paths)? => {
            lone = Some(Work { programs: vec![Project::read(file)?], ..Work::default() });
            Roster { students: vec![Student::at(file)], notes: Vec::new() }
        }
        (_, Some(Err(why))) => bail!(say!("class-needs-a-sandbox", why)),
        _ => Roster::of(paths)?,
    };
    let pages = arguments.feedback.as_ref().map(|it| FeedbackFolder::prepare(it, paths, &students)).transpose()?;
    notes.iter().for_each(|it| console.remark(it.clone()));
    let mut class = Class { students: Vec::new(), notes };
    // Something is missing on the teacher's side: a compiler, or a file that was named.
    let (mut is_incomplete, count) = (paths.iter().any(|it| it.symlink_metadata().is_err()), students.len());
    'students: for (student, number) in students.into_iter().zip(1_usize..) {
        let (name, mut rows) = (student.name.clone(), Vec::new());
        let Ok(work) = lone.take().map_or_else(|| Work::of(student), Ok) else { break };
        for project in work.programs {
            let (file, path) = (project.name.clone(), project.main.path.clone());
            let submission = Submission { code: Code::Source(project), options, game };
            match submission.check(&machine, more, pages.is_some(), say!("progress-marking", number, count, name)) {
                Ok(row) => rows.push(row),
                Err(error) if error.is::<Interrupted>() => break 'students,
                Err(error) => {
                    is_incomplete = true;
                    rows.push(not_run(file, path, in_words(&error)));
                }
            }
        }
        rows.extend(work.not_run);
        class.students.push(marks::Student { name, rows, notes: work.notes });
    }

    let (marked, written) = (&class.students, pages.map(|it| it.write(&class, game)).transpose());
    if arguments.csv || options.json {
        let rows = marked.iter().flat_map(|it| it.rows.iter().map(|row| (&*it.name, row)));
        console.raw(&if arguments.csv { spreadsheet::csv(rows, game) } else { verdicts::json(marked) })?;
        console.complain(class::other_format(marked).then(class::notes(marked)));
    } else if !marked.is_empty() {
        console.report(class::class(marked, game, arguments.feedback.is_some()))?;
    }
    written?.into_iter().flatten().for_each(|it| console.remark(it));
    let rows = marked.iter().flat_map(|it| &it.rows).collect_vec();
    Ok(if marked.len() < count {
        console.remark(say!("marking-stopped", marked = marked.len(), count));
        Status::Interrupted
    } else if is_incomplete || rows.iter().all(|it| it.checked.is_err()) {
        Status::BadInput
    } else {
        Status::failed_if(rows.iter().any(|it| !it.has_passed()))
    })
}
