//! What `check` or `debug` is given: a command, a source file, or a class.

use std::path::{Path, PathBuf};

use anyhow::bail;
use itertools::Itertools;

use super::{arguments::LearnerOptions, class::is_an_archive, system::expand_home};
use crate::{
    judge::Language,
    program::{
        Submission,
        project::Project,
        start::{OTHER_ARCHIVES, has_an_extension_of},
    },
    view::{Line, catalogue::say, screens::report::Shell},
};

pub enum Given {
    One(Submission),
    /// A folder or an archive of students, or else a path for each.
    Class(Vec<PathBuf>),
}

impl Given {
    pub fn of(LearnerOptions { sources, command, .. }: &LearnerOptions) -> anyhow::Result<Self> {
        // cmd and PowerShell pass `~` on as it is.
        let expanded = |word: &Path| if cfg!(windows) { expand_home(word) } else { word.into() };
        let paths = sources.iter().map(|it| expanded(it)).collect_vec();
        let is_a_source = |path: &Path| Language::of_file(&path.to_string_lossy()).is_some();
        Ok(match &paths[..] {
            [] => Self::One(Submission::Command(command.iter().map(|it| expanded(it.as_ref()).into()).collect())),
            [first, ..] if first.is_dir() || is_an_archive(first) => Self::Class(paths),
            [only] if is_a_source(only) => Self::One(Submission::Source(Project::read(only)?)),
            [first, _, ..] if is_a_source(first) || is_a_student_s(first, &paths) => Self::Class(paths),
            [first, ..] => bail!(refusal(first, &paths)),
        })
    }
}

/// The first path of `class/*` may be any file, and on some disks every file can be started.
fn is_a_student_s(first: &Path, paths: &[PathBuf]) -> bool {
    first.symlink_metadata().is_ok() && (which::which(first).is_err() || paths.iter().map(|it| it.parent()).all_equal())
}

/// Of words that begin with no source.
fn refusal(first: &Path, words: &[PathBuf]) -> Line {
    let name = first.display().to_string();
    let is_a_program = first.extension().is_none() || has_an_extension_of(first, "out") || which::which(first).is_ok();
    if !first.exists() && !is_a_program {
        say!("no-such-file", name)
    } else if has_an_extension_of(first, "md markdown txt ipynb pdf doc docx hwp hwpx rtf html") {
        say!("note-as-a-source", name)
    } else if has_an_extension_of(first, OTHER_ARCHIVES) {
        say!("another-archive", name)
    } else if is_a_program {
        let command = words.iter().map(|it| Shell::HERE.argument(&it.to_string_lossy())).join(" ");
        say!("command-needs-dashes", name, command)
    } else {
        say!("another-language", name)
    }
}
