//! What the words after `check` or `debug` stand for: a command, a source file, or a class.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
};

use itertools::Itertools;

use super::{class::is_an_archive, system::expand_home};
use crate::judge::Language;
use crate::program::{Submission, project::Project, start};

pub enum Given {
    One(Submission),
    /// A folder or an archive of students, or else a path for each.
    Class(Vec<PathBuf>),
}

impl Given {
    pub fn of(words: &[OsString]) -> anyhow::Result<Self> {
        let paths = paths(words);
        Ok(match &paths[..] {
            _ if !are_sources(words) => Self::One(Submission::Command(paths.into_iter().map_into().collect())),
            [file] if !holds_files(file) => Self::One(Submission::Source(Project::read(file)?)),
            _ => Self::Class(paths),
        })
    }
}

/// cmd and PowerShell pass `~` on as it is.
fn paths(words: &[OsString]) -> Vec<PathBuf> {
    words.iter().map(|word| if cfg!(windows) { expand_home(word) } else { word.into() }).collect()
}

fn holds_files(path: &Path) -> bool {
    path.is_dir() || is_an_archive(path)
}

pub fn has_dashes() -> bool {
    env::args_os().any(|it| it == "--")
}

/// And not a command with its arguments, which needs no `--` either.
pub fn are_sources(words: &[OsString]) -> bool {
    let paths = paths(words);
    let Some((first, rest)) = paths.split_first() else { return false };
    let all_are_there = paths.iter().all(|it| it.symlink_metadata().is_ok());
    if Language::of_file(&first.to_string_lossy()).is_some() {
        !start::starts_itself(first) || (!has_dashes() && all_are_there)
    } else if holds_files(first) {
        true
    } else {
        !has_dashes() && !rest.is_empty() && all_are_there && (!start::may_be_started(first) || fill_a_folder(&paths))
    }
}

/// As a shell writes them for `class/*`.
fn fill_a_folder(paths: &[PathBuf]) -> bool {
    let Ok(Some(folder)) = paths.iter().map(|it| it.parent()).all_equal_value() else { return false };
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    entries.filter(|it| !it.file_name().to_string_lossy().starts_with('.')).count() == paths.len()
}
