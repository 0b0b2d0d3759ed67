//! Which files make one program.

use std::{
    collections::VecDeque,
    fs::File,
    path::{Component, Path, PathBuf},
};

use itertools::Itertools;
use walkdir::WalkDir;

use super::{LONGEST_MIB, SourceFile, is_a_header, language_of, read_capped};
use crate::{
    judge::Language,
    view::{Line, catalogue::say},
};

/// A folder with more files than this is no package of a solution's.
const MOST_OF_A_PACKAGE: usize = 500;

pub struct Project {
    /// Its main file, as the user knows it.
    pub name: String,
    /// The folder that its paths start from. A number in it may name the problem.
    pub origin: PathBuf,
    pub main: SourceFile,
    /// Its modules, classes and headers.
    pub others: Vec<SourceFile>,
    /// It names a file above that folder.
    pub reaches_outside: bool,
}

impl Project {
    /// A file that the user named, and those that it names in its folder or below.
    pub fn read(path: &Path) -> Result<Self, Line> {
        let (name, origin) = (path.display().to_string(), path.with_file_name(""));
        let own_name = path.file_name().filter(|_| path.is_file()).ok_or_else(|| say!("no-such-file", name))?;
        let unreadable = |cause| say!("cannot-read", name, cause);
        let bytes = |path: &Path| read_capped(File::open(path)?, LONGEST_MIB << 20);
        let main = SourceFile::of(own_name.as_ref(), &bytes(path).map_err(unreadable)?, &name)?;
        let folder = Path::new(".").join(&origin).canonicalize().map_err(unreadable)?;
        let read = |path: &Path| {
            let real = path.canonicalize().ok().filter(|it| it.starts_with(&folder) && it.is_file())?;
            language_of(path)?;
            SourceFile::of(path.strip_prefix(&folder).ok()?, &bytes(&real).ok()?, "").ok()
        };
        let find = |named: &Path| {
            let found = WalkDir::new(folder.join(named)).sort_by_file_name().into_iter().take(MOST_OF_A_PACKAGE);
            found.flatten().filter_map(|it| read(it.path())).collect()
        };
        Ok(Self { origin, ..Self::gather(name, main, find) })
    }

    /// With the files that it names. `find` gives those at or below a path, and is all that is ever copied.
    pub fn gather(name: String, main: SourceFile, find: impl Fn(&Path) -> Vec<SourceFile>) -> Self {
        let mut named = VecDeque::from(main.paths_named.clone());
        let mut project = Self { name, origin: PathBuf::new(), main, others: Vec::new(), reaches_outside: false };
        while let Some(path) = named.pop_front() {
            let path = inside(&path);
            project.reaches_outside |= path.is_none();
            for file in path.iter().flat_map(|it| find(it)).take(MOST_OF_A_PACKAGE) {
                if project.may_take(&file) && !file.is_a_solution_with_a_standard_name() {
                    named.extend(file.paths_named.iter().cloned());
                    project.others.push(file);
                }
            }
        }
        project
    }

    /// Of one student's files, each read as if it were a main file, those that are.
    pub fn programs_among(files: Vec<Self>) -> Vec<Self> {
        let (starts, rest): (Vec<_>, Vec<_>) = files.into_iter().partition(|it| it.main.can_start);
        let parts = Self::parts_among(&starts);
        let mut programs = starts.into_iter().filter(|it| !parts.contains(&it.main.path)).collect_vec();
        let (rest, strays): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|file| programs.iter().any(|it| it.speaks(&file.main)));
        // A compiled language need not name the file that a thing comes from. So that goes to the nearest programs.
        for file in rest.into_iter().map(|it| it.main) {
            let nearness = |it: &&mut Self| shared(&it.main.path, &file.path).iter().count();
            let nearest = programs.iter_mut().filter(|it| it.speaks(&file)).max_set_by_key(nearness);
            nearest.into_iter().filter(|it| it.may_take(&file)).for_each(|it| it.others.push(file.clone()));
        }
        // A compiler says best what the others lack.
        let is_all_there_is = programs.is_empty();
        let is_tried = |it: &Self| is_all_there_is || !it.language().is_interpreted();
        programs.extend(strays.into_iter().filter(|it| !is_a_header(&it.main.path) && is_tried(it)));
        programs
    }

    /// The files that only serve one of these.
    fn parts_among(projects: &[Self]) -> Vec<PathBuf> {
        let takes = |from: &Path, file: &Path| projects.iter().any(|it| it.main.path == from && it.has(file));
        let pairs = projects.iter().flat_map(|project| project.others.iter().map(move |it| (&project.main, it)));
        let is_a_part = |(main, file): &(&SourceFile, &SourceFile)| {
            !file.has_a_main && (main.has_a_main || !takes(&file.path, &main.path))
        };
        pairs.filter(is_a_part).map(|(_, file)| file.path.clone()).collect()
    }

    pub fn reads_input(&self) -> bool {
        self.main.reads_input || self.others.iter().any(|it| it.reads_input)
    }

    /// A solution that carries tests of its own reads the input itself.
    pub fn is_a_test(&self) -> bool {
        self.main.has_tests && (!self.main.reads_input || self.others.iter().any(|it| it.reads_input))
    }

    pub fn language(&self) -> Language {
        self.main.source.language
    }

    /// The folder that holds all of it.
    pub fn root(&self) -> PathBuf {
        self.others.iter().fold(self.main.folder().into(), |root, it| shared(&root, it.folder()))
    }

    pub fn has(&self, path: &Path) -> bool {
        self.main.path == path || self.others.iter().any(|it| it.path == path)
    }

    fn may_take(&self, file: &SourceFile) -> bool {
        self.speaks(file) && !self.has(&file.path)
    }

    fn speaks(&self, file: &SourceFile) -> bool {
        let kin = |language| if language == Language::C { Language::Cpp } else { language };
        kin(file.source.language) == kin(self.language())
    }
}

/// Without `.` and `..`, unless it climbs above where it starts.
fn inside(path: &Path) -> Option<PathBuf> {
    path.components().try_fold(PathBuf::new(), |mut plain, part| match part {
        Component::Normal(name) => Some(plain.join(name)),
        Component::CurDir => Some(plain),
        Component::ParentDir => plain.pop().then_some(plain),
        Component::RootDir | Component::Prefix(_) => None,
    })
}

fn shared(one: &Path, other: &Path) -> PathBuf {
    one.iter().zip(other).map_while(|(one, other)| (one == other).then_some(one)).collect()
}
