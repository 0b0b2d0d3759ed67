//! Who is in a class.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::{
    archive::{Allowance, Unpacked, unpack},
    is_an_archive,
};
use crate::{
    cli::program::{Guard, project::Project},
    view::catalogue::say,
};

/// What systems and tools leave. No student is called so.
const LITTER: [&str; 7] = ["__MACOSX", "Thumbs.db", "desktop.ini", "__pycache__", "node_modules", "venv", "CMakeFiles"];
/// A folder that has one of these was made by a tool, whatever it is called.
const MARKS: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG"];

/// A file or a folder, perhaps out of an archive.
#[derive(Clone)]
pub struct Location {
    pub path: PathBuf,
    /// As the user knows it. An archive stands in it as a folder would.
    pub shown: PathBuf,
}

impl Location {
    pub fn at(path: &Path) -> Self {
        Self { path: path.into(), shown: path.into() }
    }

    /// `path` is somewhere below this.
    pub fn below(&self, path: &Path) -> Self {
        let mut shown = self.shown.clone();
        shown.extend(path.strip_prefix(&self.path).unwrap_or(path));
        Self { path: path.into(), shown }
    }

    pub fn name(&self) -> String {
        self.shown.display().to_string()
    }

    /// A Mac stores each Korean syllable as its letters, which other systems then show apart.
    fn student(&self) -> String {
        let name = if self.path.is_dir() { self.shown.file_name() } else { self.shown.file_stem() };
        name.unwrap_or(self.shown.as_ref()).to_string_lossy().nfc().collect()
    }

    fn entries(&self) -> anyhow::Result<Vec<Self>> {
        let listed = self.path.read_dir().and_then(|it| it.map_ok(|entry| entry.path()).try_collect());
        let paths: Vec<_> = listed.map_err(|cause| anyhow!(say!("cannot-read", name = self.name(), cause)))?;
        Ok(paths.iter().filter(|it| !is_litter(it)).sorted().map(|it| self.below(it)).collect())
    }
}

pub fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || LITTER.contains(&&*name) || MARKS.iter().any(|it| path.join(it).exists())
}

pub struct Enrolled {
    pub name: String,
    /// Such as `kim.py` and `kim.pdf`.
    pub entries: Vec<Location>,
}

pub struct Roster {
    pub students: Vec<Enrolled>,
    /// The class's own archive.
    pub unpacked: Option<Unpacked>,
}

impl Roster {
    /// One folder or archive is a class. Of several paths, each is a student's.
    pub fn of(paths: &[PathBuf], guard: &Guard) -> anyhow::Result<Self> {
        let mut unpacked = None;
        let entries = match paths {
            [class] if class.is_dir() => Location::at(class).entries()?,
            [class] if is_an_archive(class) => {
                let archive =
                    unpacked.insert(unpack(class, &Location::at(class).name(), &mut { Allowance::OF_A_CLASS }, guard)?);
                match &(Location { path: archive.folder.path().into(), shown: class.clone() }).entries()?[..] {
                    [wrapper] if wrapper.path.is_dir() => wrapper.entries()?,
                    entries => entries.into(),
                }
            }
            _ => paths.iter().filter(|it| !it.is_dir() || !is_litter(it)).map(|it| Location::at(it)).collect(),
        };
        let mut students = Vec::<Enrolled>::new();
        for entry in without_parts(entries) {
            let name = entry.student();
            match students.iter_mut().find(|it| it.name == name && it.entries[0].shown.parent() == entry.shown.parent())
            {
                Some(student) => student.entries.push(entry),
                None => students.push(Enrolled { name, entries: vec![entry] }),
            }
        }
        if students.is_empty() {
            bail!(say!("no-sources", name = paths[0].display().to_string()));
        }
        Ok(Self { students, unpacked })
    }
}

/// A module or a header that lies beside the program that imports it is no student.
fn without_parts(entries: Vec<Location>) -> impl Iterator<Item = Location> {
    let (loose, read): (Vec<_>, Vec<_>) =
        entries.iter().filter_map(|it| Some((it.path.clone(), Project::read(&it.path, it.name()).ok()?))).unzip();
    let parts = Project::parts_among(&read);
    let parts =
        loose.into_iter().zip(read).filter(|(_, it)| parts.contains(&it.main.path)).map(|(path, _)| path).collect_vec();
    entries.into_iter().filter(move |it| !parts.contains(&it.path))
}
