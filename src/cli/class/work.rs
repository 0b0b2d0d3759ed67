//! The programs in what one student handed in.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use itertools::Itertools;

use super::{
    archive::{UnpackLimit, unpack},
    authors::{Author, authors_among},
    file::{Content, File, OTHER_ARCHIVES, has_an_extension_of},
    roster::Student,
};
use crate::{
    program::{
        signals::is_interrupted,
        source::{LONGEST_MIB, Project, SourceFile, language_of},
    },
    search::Interrupted,
    view::{Line, catalogue::say, marks::HandedIn, words},
};

/// Archives in one another.
const DEEPEST: usize = 3;
const FILES_NAMED: usize = 3;
/// More sources than this among a tool's files are not a solution that was saved in the wrong place.
const MOST_MISLAID: usize = 3;

/// The row of something that cannot be run.
pub fn not_run(file: String, path: PathBuf, why: Line) -> HandedIn {
    HandedIn { file, path, language: None, problem: None, checked: Err(why), remarks: Vec::new(), finding: None }
}

/// It has a program, or else a row that says why not.
#[derive(Default)]
pub struct Work {
    pub programs: Vec<Project>,
    pub not_run: Vec<HandedIn>,
    /// What was left out, or passed over.
    pub notes: Vec<Line>,
}

impl Work {
    pub fn of(Student { files, origin, shown, .. }: Student) -> Result<Self, Interrupted> {
        let mut work = Self::default();
        let files = work.opened(files.into_iter().flat_map(File::into_files).collect(), None, 0);
        if is_interrupted() {
            return Err(Interrupted);
        }
        let (mut own, mislaid): (Vec<_>, Vec<_>) =
            files.iter().filter(|it| may_hold_code(&it.0)).partition(|(_, author)| *author != Author::Tool);
        if own.is_empty() && mislaid.len() <= MOST_MISLAID {
            own = mislaid;
        }
        work.choose_among(&own);
        work.programs.iter_mut().for_each(|it| it.origin.clone_from(&origin));
        if work.programs.is_empty() && work.not_run.is_empty() {
            let path = shown.file_name().unwrap_or_default().into();
            work.not_run.push(not_run(shown.display().to_string(), path, lack(&files)));
        } else {
            // Or the student could pass on an example that came back beside their own work.
            let own = files.iter().filter(|(_, author)| *author == Author::Student).map(|(file, _)| file);
            let row = |it: &File| Some(not_run(it.name(), it.path.clone(), code_in_another_form(&it.path)?));
            work.not_run.extend(own.filter_map(row));
        }
        Ok(work)
    }

    fn refuse(&mut self, file: &File, why: Line) {
        self.not_run.push(not_run(file.name(), file.path.clone(), why));
    }

    /// With the files of each archive in its place. `limit` is that of the archive that these are out of.
    fn opened(&mut self, files: Vec<File>, mut limit: Option<&mut UnpackLimit>, depth: usize) -> Vec<(File, Author)> {
        let (author_of, mut all) = (authors_among(&files), Vec::new());
        for file in files.into_iter().filter(|it| !it.is_a_folder()) {
            let (author, mut fresh) = (author_of(&file.path), UnpackLimit::OF_A_STUDENT);
            let limit = limit.as_deref_mut().unwrap_or(&mut fresh);
            if author == Author::Tool || !has_an_extension_of(&file.path, "zip") {
                all.push((file, author));
            } else if depth == DEEPEST {
                self.refuse(&file, say!("archive-is-too-deep", name = file.name(), most = DEEPEST));
            } else if let Ok(files) = unpack(&file, limit, &mut self.notes).map_err(|why| self.refuse(&file, why)) {
                for (inner, own) in self.opened(files, Some(limit), depth + 1) {
                    all.push((File { path: file.path.join(inner.path), ..inner }, own.max(author)));
                }
            }
        }
        all
    }

    /// A test, and what lies in a build's folder and reads no input, is a program only where there is no other.
    fn choose_among(&mut self, files: &[&(File, Author)]) {
        let mut sources = Vec::new();
        for (file, author) in files {
            match file.bytes(LONGEST_MIB).and_then(|it| SourceFile::of(&file.path, &it, &file.name())) {
                Ok(source) => sources.push((source, file.name(), *author)),
                Err(why) => self.refuse(file, why),
            }
        }
        let by_path: BTreeMap<_, _> = sources.iter().rev().map(|(source, ..)| (source.path.clone(), source)).collect();
        let find = |path: &Path| {
            let below = by_path.range(path.to_owned()..).take_while(|(it, _)| it.starts_with(path));
            below.map(|(_, &source)| source.clone()).collect()
        };
        let (mut likely, mut unlikely) = (Vec::new(), Vec::new());
        for (source, name, author) in &sources {
            let project = Project::gather(name.clone(), source.clone(), find);
            let is_unlikely = project.is_a_test() || (*author == Author::Build && !project.reads_input());
            if is_unlikely { &mut unlikely } else { &mut likely }.push(project);
        }
        if !likely.iter().any(|it| it.main.can_start) {
            let is_all_there_is = likely.is_empty();
            likely.extend(unlikely.extract_if(.., |it| is_all_there_is || it.main.can_start));
        }
        self.programs = Project::programs_among(likely);
        unlikely.retain(|it| it.main.can_start && !self.programs.iter().any(|program| program.has(&it.main.path)));
        if !unlikely.is_empty() {
            self.notes.push(say!("passed-over", files = some_of(unlikely.iter().map(|it| &*it.main.path).collect())));
        }
    }
}

/// A link in place of the whole entry, and a folder that cannot be listed, might.
fn may_hold_code(file: &File) -> bool {
    let is_unknown = match file.content {
        Content::Link => file.path.iter().count() <= 1,
        Content::Unreadable(_) => true,
        _ => false,
    };
    is_unknown || language_of(&file.path).is_some()
}

fn code_in_another_form(path: &Path) -> Option<Line> {
    const LANGUAGES: &str = "cs swift rb php scala dart lua pas hs ml fs vb";
    let is_a_source_as_text = has_an_extension_of(path, "txt") && language_of(&path.with_extension("")).is_some();
    let is_code =
        is_a_source_as_text || [LANGUAGES, OTHER_ARCHIVES, "ipynb"].iter().any(|it| has_an_extension_of(path, it));
    is_code.then(|| say!("code-in-another-form", name = path.display().to_string()))
}

fn lack(files: &[(File, Author)]) -> Line {
    let (sources, others): (Vec<_>, Vec<_>) = files.iter().partition(|it| it.1 == Author::Tool && may_hold_code(&it.0));
    let paths = |files: Vec<&(File, Author)>| some_of(files.into_iter().map(|it| &*it.0.path).collect());
    if files.is_empty() {
        say!("nothing-handed-in")
    } else if sources.is_empty() {
        say!("no-source-handed-in", files = paths(others))
    } else {
        say!("only-a-tool-s-sources", files = paths(sources))
    }
}

fn some_of(paths: Vec<&Path>) -> Line {
    let name = |path: &&Path| say!("file-name", name = path.file_name().unwrap_or_default().display().to_string());
    let more = (paths.len() > FILES_NAMED).then(|| say!("more-files", count = paths.len() - FILES_NAMED));
    words::all_of(paths.iter().take(FILES_NAMED).map(name).chain(more).collect_vec())
}
