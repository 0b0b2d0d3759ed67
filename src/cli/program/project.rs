//! Which files make one program.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use walkdir::WalkDir;

use super::source::{SourceCode, is_a_header};
use crate::judge::Language;

/// A folder with more files than this is no package of a solution's.
const MOST_OF_A_PACKAGE: usize = 500;

pub struct Project {
    /// Its main file, as the user knows it.
    pub name: String,
    pub main: SourceCode,
    /// Its modules, classes and headers.
    pub others: Vec<SourceCode>,
}

impl Project {
    /// A file, and those near it that it names.
    pub fn read(path: &Path, name: String) -> anyhow::Result<Self> {
        let main = SourceCode::read(path, &name)?;
        let (mut project, mut named) = (Self { name, others: Vec::new(), main }, VecDeque::new());
        named.extend(project.main.paths_named());
        while let Some(path) = named.pop_front() {
            let found = WalkDir::new(path).sort_by_file_name().into_iter().take(MOST_OF_A_PACKAGE).flatten();
            for file in found.filter_map(|it| SourceCode::read(it.path(), "").ok()) {
                if project.may_take(&file) && !file.is_a_solution_with_a_standard_name() {
                    named.extend(file.paths_named());
                    project.others.push(file);
                }
            }
        }
        Ok(project)
    }

    /// Of one student's files, each read as if it were a main file, those that are.
    pub fn programs_among(files: Vec<Self>) -> Vec<Self> {
        let (starts, rest): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|it| it.main.can_start() && !it.main.is_a_test());
        if starts.is_empty() {
            // A compiler says best what they lack.
            return rest.into_iter().filter(|it| !is_a_header(&it.main.path)).collect();
        }
        let parts = Self::parts_among(&starts);
        let mut programs = starts.into_iter().filter(|it| !parts.contains(&it.main.path)).collect_vec();
        // A compiled language need not name the file that a thing comes from. So that goes to the nearest programs.
        for file in rest.into_iter().map(|it| it.main).filter(|it| !it.is_a_test()) {
            let nearness = |it: &&mut Self| shared(&it.main.path, &file.path).iter().count();
            let nearest = programs.iter_mut().filter(|it| it.speaks(&file)).max_set_by_key(nearness);
            nearest.into_iter().filter(|it| it.may_take(&file)).for_each(|it| it.others.push(file.clone()));
        }
        programs
    }

    /// The files that only serve one of these.
    pub fn parts_among(projects: &[Self]) -> Vec<PathBuf> {
        let takes = |from: &Path, file: &Path| projects.iter().any(|it| it.main.path == from && it.has(file));
        let pairs = projects.iter().flat_map(|project| project.others.iter().map(move |it| (&project.main, it)));
        let is_a_part = |(main, file): &(&SourceCode, &SourceCode)| {
            !file.has_a_main() && (main.has_a_main() || !takes(&file.path, &main.path))
        };
        pairs.filter(is_a_part).map(|(_, file)| file.path.clone()).collect()
    }

    pub fn language(&self) -> Language {
        self.main.source.language
    }

    /// The folder that holds all of it.
    pub fn root(&self) -> PathBuf {
        self.others.iter().fold(self.main.folder().into(), |root, it| shared(&root, it.folder()))
    }

    fn has(&self, path: &Path) -> bool {
        self.main.path == path || self.others.iter().any(|it| it.path == path)
    }

    fn may_take(&self, file: &SourceCode) -> bool {
        self.speaks(file) && !self.has(&file.path)
    }

    fn speaks(&self, file: &SourceCode) -> bool {
        let kin = |language| if language == Language::C { Language::Cpp } else { language };
        kin(file.source.language) == kin(self.language())
    }
}

fn shared(one: &Path, other: &Path) -> PathBuf {
    one.iter().zip(other).map_while(|(one, other)| (one == other).then_some(one)).collect()
}
