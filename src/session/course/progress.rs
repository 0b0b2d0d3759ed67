//! How far a learner has got in the course, and the text in which that is kept between runs.

use std::{collections::BTreeSet, fmt};

use super::Chapter;

const HEADER: &str = "marbles progress, format 1";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub done: BTreeSet<usize>,
    /// In a lesson that was begun and not finished.
    pub bookmark: Option<Bookmark>,
    /// Lines that this version cannot read. They are written back.
    unknown: Vec<String>,
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bookmark {
    pub lesson: usize,
    pub page: usize,
}

impl Progress {
    pub fn read(text: &str) -> Self {
        let mut progress = Self::default();
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty() && *line != HEADER) {
            let (word, rest) = line.split_once(' ').unwrap_or_default();
            let numbers: Option<Vec<usize>> = rest.split(' ').map(|it| it.parse().ok()).collect();
            match (word, numbers.as_deref()) {
                ("done", Some(&[lesson])) => _ = progress.done.insert(lesson),
                ("at", Some(&[lesson @ 1..=Chapter::COUNT, page])) if page > 0 => {
                    progress.bookmark = Some(Bookmark { lesson, page });
                }
                _ => progress.unknown.push(line.into()),
            }
        }
        progress
    }

    /// Where to go on: at the bookmark, or else with the next lesson that is not done. `None` after the last.
    pub fn next(&self) -> Option<Bookmark> {
        let after_the_last_done = self.done.last().map_or(1, |last| last.saturating_add(1));
        let mut lessons = (after_the_last_done..=Chapter::COUNT).chain(1..=Chapter::COUNT);
        self.bookmark.or_else(|| Some(Bookmark { lesson: lessons.find(|it| !self.done.contains(it))?, page: 1 }))
    }

    pub fn has_begun(&self) -> bool {
        self.bookmark.is_some() || !self.done.is_empty()
    }

    /// Another terminal may have begun or finished a lesson since this was read.
    pub fn over(&self, stored: Self) -> Self {
        let bookmark = self.bookmark.or(stored.bookmark.filter(|it| !self.done.contains(&it.lesson)));
        Self { done: &self.done | &stored.done, bookmark, unknown: stored.unknown }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        for lesson in &self.done {
            writeln!(f, "done {lesson}")?;
        }
        if let Some(Bookmark { lesson, page }) = self.bookmark {
            writeln!(f, "at {lesson} {page}")?;
        }
        self.unknown.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
