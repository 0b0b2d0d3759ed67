//! `check` on a whole class, as it was handed in. Every student gets a row, and none stops the rest.

use anyhow::bail;
use itertools::Itertools;

use super::{
    arguments::CheckOptions,
    class::{FeedbackFolder, Roster, Student, Work, not_run},
    console::{Console, Status, in_words},
    submission::{Inputs, Submission, is_a_class},
};
use crate::{
    program::{Code, Machine, source::Project},
    puzzle::Game,
    search::Interrupted,
    view::{
        Screen,
        catalogue::say,
        export::verdicts,
        marks::{self, Class},
        screens::report::{class, spreadsheet},
    },
};

/// One source is marked as a class of one, for its page of feedback.
pub fn mark(arguments: &CheckOptions, game: Game, more: &Inputs, console: &mut Console) -> anyhow::Result<Status> {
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
    notes.iter().for_each(|it| console.complain(Screen::of(it.clone())));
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
    written?.into_iter().flatten().for_each(|it| console.complain(Screen::of(it)));
    let rows = marked.iter().flat_map(|it| &it.rows).collect_vec();
    Ok(if marked.len() < count {
        console.complain(Screen::of(say!("marking-stopped", marked = marked.len(), count)));
        Status::Interrupted
    } else if is_incomplete || rows.iter().all(|it| it.checked.is_err()) {
        Status::BadInput
    } else if rows.iter().all(|it| it.has_passed()) {
        Status::Done
    } else {
        Status::Failed
    })
}
