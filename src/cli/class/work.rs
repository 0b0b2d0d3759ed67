//! The programs in what one student handed in.

use std::path::Path;

use anyhow::{anyhow, bail};
use walkdir::{DirEntry, WalkDir};

use super::{
    archive::{Allowance, unpack},
    is_an_archive,
    roster::{Location, is_litter},
};
use crate::{
    cli::program::{Guard, project::Project, source::language_of},
    search::Interrupted,
    view::{Line, catalogue::say, words},
};

/// Archives in one another.
const DEEPEST: usize = 3;
const FILES_NAMED: usize = 3;
/// Where builds put generated sources. Not `bin`, where Rust keeps programs.
const BUILD_FOLDERS: [&str; 5] = ["build", "out", "target", "dist", "site-packages"];

/// Something that gets a row, and cannot be run.
pub struct Hitch {
    pub file: String,
    pub error: anyhow::Error,
}

#[derive(Default)]
pub struct Work {
    pub programs: Vec<Project>,
    pub hitches: Vec<Hitch>,
    /// From its archives.
    pub left_out: Vec<String>,
    /// The name of every file that was seen.
    files: Vec<String>,
}

impl Work {
    /// It has a program or a hitch.
    pub fn in_entries(entries: &[Location], guard: &Guard) -> anyhow::Result<Self> {
        let mut work = Self::default();
        entries.iter().for_each(|it| work.gather(it, None, 0, guard));
        if guard.is_interrupted() {
            bail!(Interrupted);
        }
        if work.programs.is_empty() && work.hitches.is_empty() {
            work.hitches.push(Hitch { file: entries[0].name(), error: anyhow!(work.lack()) });
        }
        Ok(work)
    }

    fn lack(&self) -> Line {
        let named = self.files.iter().take(FILES_NAMED).map(|name| say!("file-name", name));
        let more = (self.files.len() > FILES_NAMED).then(|| say!("more-files", count = self.files.len() - FILES_NAMED));
        match self.files[..] {
            [] => say!("nothing-handed-in"),
            _ => say!("no-source-handed-in", files = words::all_of(named.chain(more))),
        }
    }

    /// `allowance` is that of the archive that `top` is out of. Only a link that is `top` itself, or to a file, is followed.
    fn gather(&mut self, top: &Location, mut allowance: Option<&mut Allowance>, depth: usize, guard: &Guard) {
        let is_wanted = |it: &DirEntry| it.depth() == 0 || !(is_litter(it.path()) || is_a_build(it.path()));
        let entries = WalkDir::new(&top.path).sort_by_file_name().into_iter().filter_entry(is_wanted);
        let mut sources = Vec::new();
        for entry in entries.take_while(|_| !guard.is_interrupted()) {
            let location = top.below(entry.as_ref().map_or_else(|it| it.path().unwrap_or(&top.path), DirEntry::path));
            let name = location.name();
            let taken = match entry.map_err(|it| it.into_io_error().unwrap_or(std::io::ErrorKind::Other.into())) {
                Err(cause) => Err(anyhow!(say!("cannot-read", name, cause))),
                Ok(_) if location.path.is_dir() => continue,
                Ok(_) if is_an_archive(&location.path) && depth == DEEPEST => {
                    Err(anyhow!(say!("archive-is-too-deep", name, most = DEEPEST)))
                }
                Ok(_) if is_an_archive(&location.path) => self.open(
                    &location,
                    allowance.as_deref_mut().unwrap_or(&mut { Allowance::OF_A_STUDENT }),
                    depth,
                    guard,
                ),
                Ok(entry) => {
                    self.files.push(entry.file_name().display().to_string());
                    language_of(&location.path)
                        .map_or(Ok(()), |_| Project::read(&location.path, location.name()).map(|it| sources.push(it)))
                }
            };
            self.hitches.extend(taken.err().map(|error| Hitch { file: location.name(), error }));
        }
        self.programs.extend(Project::programs_among(sources));
    }

    fn open(
        &mut self,
        archive: &Location,
        allowance: &mut Allowance,
        depth: usize,
        guard: &Guard,
    ) -> anyhow::Result<()> {
        let unpacked = unpack(&archive.path, &archive.name(), allowance, guard)?;
        self.left_out.extend(unpacked.left_out);
        self.gather(
            &Location { path: unpacked.folder.path().into(), ..archive.clone() },
            Some(allowance),
            depth + 1,
            guard,
        );
        Ok(())
    }
}

fn is_a_build(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.is_dir() && (BUILD_FOLDERS.contains(&&*name) || name.starts_with("cmake-build-"))
}
