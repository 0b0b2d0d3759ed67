//! The folder of `--feedback`.

use std::{
    collections::HashSet,
    fs, io,
    path::{self, Path, PathBuf},
};

use anyhow::{anyhow, bail};

use super::{plain_name, roster::Enrolled};
use crate::{
    puzzle::Game,
    view::{catalogue::say, html::feedback, marks::Student},
};

const INDEX: &str = "index.html";
/// In characters. With a number and `.html` it still fits a file's name.
const LONGEST_NAME: usize = 60;

pub struct FeedbackFolder {
    folder: PathBuf,
    /// Of each student's page.
    names: Vec<String>,
}

impl FeedbackFolder {
    /// Whatever would stop the pages is said before the marking, and not after it.
    pub fn prepare(folder: &Path, class: &[PathBuf], students: &[Enrolled]) -> anyhow::Result<Self> {
        let (name, whole) = (folder.display().to_string(), path::absolute(folder)?);
        let nearest = whole.ancestors().find_map(|it| it.canonicalize().ok()).unwrap_or_default();
        if class.iter().filter_map(|it| it.canonicalize().ok()).any(|it| it.is_dir() && nearest.starts_with(it)) {
            bail!(say!("feedback-inside-the-class", name));
        }
        // Some systems do not tell capitals from small letters.
        let mut taken = HashSet::from([INDEX.to_owned()]);
        let names = students.iter().filter_map(|student| {
            let stem: String = plain_name(&student.name).chars().take(LONGEST_NAME).collect();
            let numbered = (2..).map(|number: usize| format!("{stem}-{number}.html"));
            std::iter::once(format!("{stem}.html")).chain(numbered).find(|it| taken.insert(it.to_lowercase()))
        });
        let pages = Self { folder: folder.into(), names: names.collect() };
        let paths = || pages.names.iter().map(String::as_str).chain([INDEX]).map(|it| folder.join(it));
        let is_ours = |path: &Path| fs::read_to_string(path).is_ok_and(|it| it.contains(feedback::MARK));
        if let Some(path) = paths().find(|it| it.exists() && !is_ours(it)) {
            bail!(say!("feedback-would-replace", name = path.display().to_string()));
        }
        fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).map_err(unwritable(folder))?;
        Ok(pages)
    }

    /// `marked` are the first of the students, or all of them.
    pub fn write(&self, marked: &[Student], game: Game) -> anyhow::Result<PathBuf> {
        let write = |name: &str, page: String| {
            let path = self.folder.join(name);
            fs::write(&path, page).map_err(unwritable(&path)).map(|()| path)
        };
        for (student, name) in marked.iter().zip(&self.names) {
            write(name, feedback::of_a_student(student, game))?;
        }
        write(INDEX, feedback::of_the_class(marked, &self.names, game))
    }
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> anyhow::Error + use<> {
    let name = path.display().to_string();
    move |cause| anyhow!(say!("feedback-is-unwritable", name, cause))
}
