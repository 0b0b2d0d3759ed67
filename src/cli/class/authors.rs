//! Telling a student's own files from those that came with them, by where they lie.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::file::File;

/// Where builds put generated sources. Not `bin`, where Rust keeps programs.
const BUILD_FOLDERS: [&str; 4] = ["build", "out", "target", "dist"];
/// A folder that has one of these was built in, whatever it is called.
const BUILD_MARKS: [&str; 2] = ["CMakeCache.txt", "CACHEDIR.TAG"];
const TOOL_FOLDERS: [&str; 6] = ["__MACOSX", "__pycache__", "CMakeFiles", "_deps", "node_modules", "site-packages"];
/// A folder that has one of these is an environment of Python's. People also save their work at its top.
const ENVIRONMENT_MARKS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];
const ENVIRONMENT_FOLDERS: [&str; 9] =
    ["bin", "lib", "lib64", "include", "share", "Lib", "Library", "Include", "Scripts"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Author {
    Student,
    /// Perhaps: a student may also call a folder `out`.
    Build,
    /// An installer, an editor or the system.
    Tool,
}

/// Gives the author of any of these files, by its path. The folders that bear a mark are looked for once.
pub fn authors_among(files: &[File]) -> impl Fn(&Path) -> Author + use<> {
    let marked = |marks: [&str; 2]| -> HashSet<PathBuf> {
        let paths = files.iter().flat_map(|it| it.path.ancestors());
        paths
            .filter(|path| marks.iter().any(|it| path.ends_with(it)))
            .filter_map(|it| Some(it.parent()?.into()))
            .collect()
    };
    let (builds, environments) = (marked(BUILD_MARKS), marked(ENVIRONMENT_MARKS));
    move |file| {
        let author = |path: &Path| {
            let (name, parent) = (path.file_name()?.to_string_lossy(), path.parent()?);
            let is_installed = environments.contains(parent) && ENVIRONMENT_FOLDERS.contains(&&*name);
            if name.starts_with('.') || TOOL_FOLDERS.contains(&&*name) || is_installed {
                return Some(Author::Tool);
            }
            let is_marked = builds.contains(path) || environments.contains(path);
            (is_marked || BUILD_FOLDERS.contains(&&*name) || name.starts_with("cmake-build-")).then_some(Author::Build)
        };
        file.ancestors().filter_map(author).max().unwrap_or(Author::Student)
    }
}
