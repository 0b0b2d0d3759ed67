//! The programs in what one student handed in.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use itertools::Itertools;

use super::{
    archive::{Allowance, Unpacked, unpack},
    file::{Content, File, is_named_as_an_archive},
    makers::{Maker, Makers},
    roster::Enrolled,
};
use crate::{
    program::{
        Guard,
        project::Project,
        source::{LONGEST_MIB, SourceCode, language_of},
        start::{OTHER_ARCHIVES, has_an_extension_of},
    },
    search::Interrupted,
    view::{Line, catalogue::say, words},
};

/// Archives in one another.
const DEEPEST: usize = 3;
const FILES_NAMED: usize = 3;
/// More sources than this among a tool's files are not a solution that was saved in the wrong place.
const MOST_MISLAID: usize = 3;

/// Something that gets a row, and cannot be run.
pub struct Hitch {
    pub file: String,
    pub path: PathBuf,
    pub error: anyhow::Error,
}

impl Hitch {
    fn of(file: &File, error: anyhow::Error) -> Self {
        Self { file: file.name(), path: file.path.clone(), error }
    }
}

/// It has a program or a hitch.
#[derive(Default)]
pub struct Work {
    pub programs: Vec<Project>,
    pub hitches: Vec<Hitch>,
    /// What was left out, or passed over.
    pub notes: Vec<Line>,
}

impl Work {
    pub fn of(Enrolled { files, origin, shown, .. }: Enrolled, guard: &Guard) -> anyhow::Result<Self> {
        let mut work = Self::default();
        let files = work.opened(files.into_iter().flat_map(|it| it.into_files(guard)).collect(), None, 0, guard);
        if guard.is_interrupted() {
            bail!(Interrupted);
        }
        let (mut own, mislaid): (Vec<_>, Vec<_>) =
            files.iter().filter(|it| may_hold_code(&it.0)).partition(|(_, maker)| *maker != Maker::Tool);
        if own.is_empty() && mislaid.len() <= MOST_MISLAID {
            own = mislaid;
        }
        work.choose_among(&own);
        work.programs.iter_mut().for_each(|it| it.origin.clone_from(&origin));
        if work.programs.is_empty() && work.hitches.is_empty() {
            let path = shown.file_name().unwrap_or_default().into();
            work.hitches.push(Hitch { file: shown.display().to_string(), path, error: anyhow!(lack(&files)) });
        } else {
            // Or the student could pass on an example that came back beside their own work.
            let own = files.iter().filter(|(_, maker)| *maker == Maker::Student);
            work.hitches
                .extend(own.filter_map(|(file, _)| Some(Hitch::of(file, anyhow!(code_in_another_form(&file.path)?)))));
        }
        Ok(work)
    }

    /// With the files of each archive in its place. `allowance` is that of the archive that these are out of.
    fn opened(
        &mut self,
        files: Vec<File>,
        mut allowance: Option<&mut Allowance>,
        depth: usize,
        guard: &Guard,
    ) -> Vec<(File, Maker)> {
        let (makers, mut all) = (Makers::among(&files), Vec::new());
        for file in files.into_iter().filter(|it| !it.is_a_folder()) {
            let (maker, mut fresh) = (makers.of(&file.path), Allowance::OF_A_STUDENT);
            let allowance = allowance.as_deref_mut().unwrap_or(&mut fresh);
            if maker == Maker::Tool || !is_named_as_an_archive(&file.path) {
                all.push((file, maker));
                continue;
            }
            let unpacked = match depth {
                DEEPEST => Err(anyhow!(say!("archive-is-too-deep", name = file.name(), most = DEEPEST))),
                _ => unpack(&file, allowance, guard),
            };
            match unpacked {
                Err(error) => self.hitches.push(Hitch::of(&file, error)),
                Ok(Unpacked { files, notes }) => {
                    self.notes.extend(notes);
                    for (inner, own) in self.opened(files, Some(allowance), depth + 1, guard) {
                        all.push((File { path: file.path.join(inner.path), ..inner }, own.max(maker)));
                    }
                }
            }
        }
        all
    }

    /// A test, and what lies in a build's folder and reads no input, is a program only where there is no other.
    fn choose_among(&mut self, files: &[&(File, Maker)]) {
        let mut sources = Vec::new();
        for (file, maker) in files {
            match file.bytes(LONGEST_MIB).and_then(|it| SourceCode::of(&file.path, &it, &file.name())) {
                Ok(source) => sources.push((source, file.name(), *maker)),
                Err(error) => self.hitches.push(Hitch::of(file, error)),
            }
        }
        let find =
            |path: &Path| sources.iter().map(|it| &it.0).filter(|it| it.path.starts_with(path)).cloned().collect();
        let (mut likely, mut unlikely) = (Vec::new(), Vec::new());
        for (source, name, maker) in &sources {
            let project = Project { name: name.clone(), ..Project::gather(source.clone(), find) };
            let is_unlikely = project.is_a_test() || (*maker == Maker::Build && !project.reads_input());
            if is_unlikely { &mut unlikely } else { &mut likely }.push(project);
        }
        if !likely.iter().any(|it| it.main.can_start()) {
            let is_all_there_is = likely.is_empty();
            likely.extend(unlikely.extract_if(.., |it| is_all_there_is || it.main.can_start()));
        }
        self.programs = Project::programs_among(likely);
        unlikely.retain(|it| it.main.can_start() && !self.programs.iter().any(|program| program.has(&it.main.path)));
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

fn lack(files: &[(File, Maker)]) -> Line {
    let (sources, others): (Vec<_>, Vec<_>) = files.iter().partition(|it| it.1 == Maker::Tool && may_hold_code(&it.0));
    let paths = |files: Vec<&(File, Maker)>| some_of(files.into_iter().map(|it| &*it.0.path).collect());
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
