//! `check` on a whole class, as it was handed in. Every student gets a row, and none stops the rest.

mod archive;
mod feedback;
mod roster;
mod work;

use std::path::{Path, PathBuf};

use anyhow::bail;
use itertools::Itertools;

use self::{
    feedback::FeedbackFolder,
    roster::{Location, Roster},
    work::{Hitch, Work},
};
use super::{
    Status,
    arguments::CheckOptions,
    check::Checker,
    console::Console,
    in_words,
    program::{Guard, Submission},
};
use crate::{
    search::Interrupted,
    view::{
        Screen,
        catalogue::say,
        export::verdicts,
        marks::{HandedIn, Student},
        screens::report::class,
    },
};

pub fn is_an_archive(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) && path.is_file()
}

/// One that every system allows a file to have.
fn plain_name(name: &str) -> String {
    let options = sanitize_filename::Options { windows: true, truncate: true, replacement: "_" };
    sanitize_filename::sanitize_with_options(name, options)
}

pub fn mark(
    paths: &[PathBuf],
    arguments: &CheckOptions,
    checker: &Checker,
    console: &mut Console,
) -> anyhow::Result<Status> {
    let roster = Roster::of(paths, &checker.guard)?;
    let pages =
        arguments.feedback.as_ref().map(|it| FeedbackFolder::prepare(it, paths, &roster.students)).transpose()?;
    roster.unpacked.iter().for_each(|it| console.complain(class::left_out(&it.left_out)));
    let (mut marked, count) = (Vec::new(), roster.students.len());
    // Something is missing on the teacher's side: a compiler, or a file that was named.
    let mut is_incomplete = paths.iter().any(|it| it.symlink_metadata().is_err());
    'students: for (enrolled, number) in roster.students.iter().zip(1_usize..) {
        let Ok(Work { programs, hitches, left_out, .. }) = Work::in_entries(&enrolled.entries, &checker.guard) else {
            break;
        };
        let mut rows = Vec::new();
        for project in programs {
            let (file, label) = (project.name.clone(), say!("progress-marking", number, count, name = enrolled.name));
            match checker.check(&Submission::Source(project), label) {
                Ok(row) => rows.push(row),
                Err(error) if error.is::<Interrupted>() => break 'students,
                Err(error) => {
                    is_incomplete = true;
                    rows.push(not_run(Hitch { file, error }));
                }
            }
        }
        rows.extend(hitches.into_iter().map(not_run));
        marked.push(Student { name: enrolled.name.clone(), rows, left_out });
    }

    let index = pages.map(|it| it.write(&marked, checker.game)).transpose();
    if arguments.csv || arguments.learner.json {
        console.raw(&if arguments.csv { verdicts::csv(&marked) } else { verdicts::json(&marked) })?;
        console.complain(class::notes(&marked));
    } else if !marked.is_empty() {
        console.report(class::class(&marked, checker.game, arguments.feedback.is_some()))?;
    }
    index?.inspect(|it| console.complain(Screen::of(say!("feedback-written", name = it.display().to_string()))));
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

fn not_run(Hitch { file, error }: Hitch) -> HandedIn {
    HandedIn { file, language: None, checked: Err(in_words(&error)), remarks: Vec::new(), finding: None }
}

/// For `debug`: the program in a folder or an archive.
pub fn only_program(paths: &[PathBuf]) -> anyhow::Result<Submission> {
    let [path] = paths else { bail!(say!("one-source-only")) };
    let Work { mut programs, mut hitches, .. } = Work::in_entries(&[Location::at(path)], &Guard::new()?)?;
    match programs.pop() {
        Some(project) if programs.is_empty() => Ok(Submission::Source(project)),
        Some(_) => bail!(say!("one-source-only")),
        None => Err(hitches.remove(0).error),
    }
}
