//! The folder of `--feedback`. Of what is there already, only a page of ours that nobody has changed is replaced.

use std::{
    collections::HashSet,
    fs,
    path::{self, Path, PathBuf},
};

use anyhow::{bail, ensure};
use itertools::{Itertools, chain, izip};

use super::{file::numbered, roster::Student};
use crate::{
    cli::system::write_whole,
    program::copy::safe_name,
    puzzle::Game,
    session::{self, FileError},
    view::{Line, catalogue::say, html::feedback, marks::Class, words},
};

const INDEX: &str = "index.html";
/// The index of a marking that leaves pages of an earlier one, which the old index lists.
const NEW_INDEX: &str = "new-index";
/// In characters. With a number and `.html` it still fits a file's name.
const LONGEST_NAME: usize = 60;
const MARK: &str = "<!-- marbles check --feedback";

pub struct FeedbackFolder {
    folder: PathBuf,
    /// Of each student's page.
    names: Vec<String>,
    /// Each is made from a platform's ID. It keeps a namesake in a later marking from getting their page.
    tokens: Vec<String>,
}

impl FeedbackFolder {
    /// Whatever would stop the pages is said before the marking, and not after it.
    pub fn prepare(folder: &Path, class: &[PathBuf], students: &[Student]) -> anyhow::Result<Self> {
        let (name, whole) = (folder.display().to_string(), path::absolute(folder)?);
        let nearest = whole.ancestors().find_map(|it| it.canonicalize().ok()).unwrap_or_default();
        let mut folders = class.iter().filter_map(|it| it.canonicalize().ok()).filter(|it| it.is_dir());
        ensure!(!folders.any(|it| nearest.starts_with(it)), say!("feedback-inside-the-class", name));
        // Some systems do not tell capitals from small letters.
        let mut taken = HashSet::from([INDEX.to_owned()]);
        let names = students.iter().filter_map(|student| {
            let stem: String = safe_name(&student.name, true).chars().take(LONGEST_NAME).collect();
            let is_a_namesake_s = |name: &String| {
                let text = read(&folder.join(name)).unwrap_or_default();
                unsealed(&text).is_some_and(|(_, token)| token != checksum(&student.id))
            };
            numbered(&stem, "-#", ".html").find(|it| !is_a_namesake_s(it) && taken.insert(it.to_lowercase()))
        });
        let tokens = students.iter().map(|it| checksum(&it.id)).collect();
        let pages = Self { folder: folder.into(), names: names.collect(), tokens };
        pages.names.iter().map(String::as_str).chain([INDEX]).try_for_each(|it| pages.check_that_it_is_free(it))?;
        fs::create_dir_all(folder)
            .and_then(|()| tempfile::tempfile_in(folder))
            .map_err(|cause| say!("feedback-is-unwritable", name, cause))?;
        Ok(pages)
    }

    /// The class may lack its last students. Says what is there now.
    pub fn write(&self, class: &Class, game: Game) -> anyhow::Result<Vec<Line>> {
        let written = &self.names[..class.students.len()];
        let earlier = self.pages_other_than(written);
        for (student, name, token) in izip!(&class.students, written, &self.tokens) {
            self.write_page(name, &sealed(&feedback::of_a_student(student, game), token))?;
        }

        let is_free = |name: &String| !self.folder.join(name).exists();
        let keeps_the_index = earlier.iter().any(|it| !it.starts_with(NEW_INDEX));
        let mut indexes = chain![[INDEX.into()], numbered(NEW_INDEX, "-#", ".html")];
        let index = indexes.find(|it| !keeps_the_index || is_free(it)).unwrap_or_default();
        let names = words::all_of(earlier.iter().map(|name| say!("file-name", name)));
        let warning = (!earlier.is_empty()).then(|| say!("feedback-has-earlier-pages", names));
        let page = feedback::of_the_class(class, &self.names, game, warning.clone());
        self.write_page(&index, &sealed(&page, &checksum("")))?;
        let kept = index.starts_with(NEW_INDEX).then(|| say!("feedback-keeps-the-index"));
        let written = say!("feedback-written", name = self.folder.join(index).display().to_string());
        Ok(chain![warning, kept, [written]].collect())
    }

    /// Ours, without the usual index.
    fn pages_other_than(&self, names: &[String]) -> Vec<String> {
        let known = names.iter().map(String::as_str).chain([INDEX]);
        let known: HashSet<_> = known.filter_map(|it| self.folder.join(it).canonicalize().ok()).collect();
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|it| it.path());
        let others = paths.filter(|it| it.extension().is_some_and(|it| it == "html"));
        let others = others.filter(|it| it.canonicalize().is_ok_and(|it| !known.contains(&it)));
        let ours = others.filter(|it| read(it).is_some_and(|it| it.contains(MARK)));
        ours.filter_map(|it| Some(it.file_name()?.display().to_string())).sorted().collect()
    }

    fn check_that_it_is_free(&self, name: &str) -> anyhow::Result<()> {
        let path = self.folder.join(name);
        let (name, text) = (path.display().to_string(), read(&path).unwrap_or_default());
        match unsealed(&text) {
            _ if path.symlink_metadata().is_err() => Ok(()),
            Some((page, token)) if sealed(page, token) == text => Ok(()),
            _ if text.contains(MARK) => bail!(say!("feedback-was-edited", name)),
            _ => bail!(say!("feedback-would-replace", name)),
        }
    }

    fn write_page(&self, name: &str, page: &str) -> anyhow::Result<()> {
        // The marking may have taken long.
        self.check_that_it_is_free(name)?;
        let path = self.folder.join(name);
        let failed = |cause| session::Error::from(FileError::Unwritable { name: path.display().to_string(), cause });
        Ok(write_whole(&path, page, true).map_err(failed)?)
    }
}

fn read(path: &Path) -> Option<String> {
    path.is_file().then(|| fs::read_to_string(path).ok())?
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

/// With a last line that tells a later marking whose page it is, and whether it has been changed.
fn sealed(page: &str, token: &str) -> String {
    format!("{page}{MARK} {token} {} -->\n", checksum(page))
}

/// The page and the token.
fn unsealed(text: &str) -> Option<(&str, &str)> {
    let (page, seal) = text.rsplit_once(MARK)?;
    Some((page, seal.split_whitespace().next().filter(|it| !it.starts_with("-->"))?))
}
