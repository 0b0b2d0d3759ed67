//! `check` on a whole class, as it was handed in. Every student gets a row, and none stops the rest.

mod archive;
mod feedback;
mod file;
mod makers;
mod roster;
mod work;

use std::path::{Path, PathBuf};

use anyhow::bail;
use itertools::Itertools;

use self::{
    feedback::{FeedbackFolder, Reader},
    roster::{Enrolled, Roster},
    work::{Hitch, Work},
};
use super::{Status, arguments::CheckOptions, check::Checker, console::Console, in_words};
use crate::{
    program::{Guard, Submission, project::Project},
    search::Interrupted,
    view::{
        Screen,
        catalogue::say,
        export::verdicts,
        marks::{Class, HandedIn, Student},
        screens::report::{class, spreadsheet},
    },
};

pub fn is_an_archive(path: &Path) -> bool {
    file::is_named_as_an_archive(path) && path.is_file()
}

/// What a class would call whoever handed in this file.
pub fn author(path: &str) -> String {
    Enrolled::at(path.as_ref()).name
}

pub struct Marking<'a> {
    pub arguments: &'a CheckOptions,
    pub checker: &'a Checker<'a>,
    pub console: &'a mut Console,
}

impl Marking<'_> {
    pub fn of_a_class(self, paths: &[PathBuf]) -> anyhow::Result<Status> {
        let runner = &self.checker.runner;
        if let Some(why) = &runner.why_unconfined {
            bail!(say!("class-needs-a-sandbox", why));
        }
        let Roster { students, notes } = Roster::of(paths, &runner.guard)?;
        let class = Class { notes, ..Class::default() };
        let names = students.iter().map(Reader::of).collect_vec();
        self.mark(class, paths, &names, students.into_iter().map_while(|it| Work::of(it, &runner.guard).ok()))
    }

    /// For its page of feedback.
    pub fn of_one(self, project: Project) -> anyhow::Result<Status> {
        let name = Reader::of(&Enrolled::at(project.name.as_ref()));
        self.mark(Class::default(), &[], &[name], [Work { programs: vec![project], ..Work::default() }].into_iter())
    }

    /// `works` has one for each name, unless Ctrl-C ends it.
    fn mark(
        self,
        mut class: Class,
        paths: &[PathBuf],
        names: &[Reader],
        works: impl Iterator<Item = Work>,
    ) -> anyhow::Result<Status> {
        let Self { arguments, checker, console } = self;
        let pages = arguments.feedback.as_ref().map(|it| FeedbackFolder::prepare(it, paths, names)).transpose()?;
        class.notes.iter().for_each(|it| console.complain(Screen::of(it.clone())));
        // Something is missing on the teacher's side: a compiler, or a file that was named.
        let (mut is_incomplete, count) = (paths.iter().any(|it| it.symlink_metadata().is_err()), names.len());
        'students: for ((Work { programs, hitches, notes }, Reader { name, .. }), number) in
            works.zip(names).zip(1_usize..)
        {
            let mut rows = Vec::new();
            for project in programs {
                let (file, path) = (project.name.clone(), project.main.path.clone());
                let label = say!("progress-marking", number, count, name);
                match checker.check(&Submission::Source(project), label) {
                    Ok(row) => rows.push(row),
                    Err(error) if error.is::<Interrupted>() => break 'students,
                    Err(error) => {
                        is_incomplete = true;
                        rows.push(not_run(Hitch { file, path, error }));
                    }
                }
            }
            rows.extend(hitches.into_iter().map(not_run));
            class.students.push(Student { name: name.clone(), rows, notes });
        }

        let (marked, written) = (&class.students, pages.map(|it| it.write(&class, checker.game)).transpose());
        if arguments.csv || arguments.learner.json {
            let rows = marked.iter().flat_map(|it| it.rows.iter().map(|row| (&*it.name, row)));
            console.raw(&if arguments.csv { spreadsheet::csv(rows, checker.game) } else { verdicts::json(marked) })?;
            console.complain(class::notes(marked));
        } else if !marked.is_empty() {
            console.report(class::class(marked, checker.game, arguments.feedback.is_some()))?;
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
}

fn not_run(Hitch { file, path, error }: Hitch) -> HandedIn {
    HandedIn {
        file,
        path,
        language: None,
        problem: None,
        checked: Err(in_words(&error)),
        remarks: Vec::new(),
        finding: None,
    }
}

/// For `debug`: the program in a folder or an archive.
pub fn only_program(paths: &[PathBuf]) -> anyhow::Result<Submission> {
    let [path] = paths else { bail!(say!("one-source-only")) };
    let Work { mut programs, mut hitches, .. } = Work::of(Enrolled::at(path), &Guard::new()?)?;
    match programs.pop() {
        Some(project) if programs.is_empty() => Ok(Submission::Source(project)),
        Some(_) => bail!(say!("one-source-only")),
        None => Err(hitches.remove(0).error),
    }
}
