//! How far a learner has got in the course, and the text in which that is kept between runs.
//!
//! Under its header it has a line `finished NAME` for each lesson finished, and `reading NAME PAGE` for each that was begun.

use std::{collections::BTreeSet, fmt, ops::RangeInclusive};

use super::Chapter;

const HEADER: &str = "marbles progress, format ";
const FORMAT: usize = 2;
/// Format 1 had lessons by number, in lines like `done 2` and `at 5 3`. Each of these holds nothing that the old one did not.
const IN_FORMAT_1: [&str; 9] = [
    "tilting",
    "who-moves-first",
    "the-hole",
    "the-pair",
    "the-same-search",
    "remember-the-pair",
    "the-limit-and-the-path",
    "write-your-own",
    "find-your-own-bug",
];
/// Those lessons of format 1 whose pages have other numbers now.
const CUT_DOWN: RangeInclusive<usize> = 4..=6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub done: BTreeSet<usize>,
    /// One in each lesson that was begun and not finished. The latest is last.
    bookmarks: Vec<Bookmark>,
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
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(HEADER)) {
            if progress.read_line(line).is_none() {
                progress.unknown.push(line.into());
            }
        }
        progress
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let positive = |text: &str| text.parse().ok().filter(|&it: &usize| it > 0);
        let renumbered = |old| Chapter::number_of(IN_FORMAT_1.get(positive(old)? - 1)?);
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["finished", name] => _ = self.done.insert(Chapter::number_of(name)?),
            ["reading", name, page] => self.mark(Bookmark { lesson: Chapter::number_of(name)?, page: positive(page)? }),
            ["done", old] => _ = self.done.insert(renumbered(old)?),
            ["at", old, page] => {
                let page = if CUT_DOWN.contains(&positive(old)?) { 1 } else { positive(page)? };
                self.mark(Bookmark { lesson: renumbered(old)?, page });
            }
            _ => return None,
        }
        Some(())
    }

    pub fn mark(&mut self, at: Bookmark) {
        self.bookmarks.retain(|it| it.lesson != at.lesson);
        self.bookmarks.push(at);
    }

    pub fn finish(&mut self, lesson: usize) {
        self.bookmarks.retain(|it| it.lesson != lesson);
        self.done.insert(lesson);
    }

    pub fn page_in(&self, lesson: usize) -> Option<usize> {
        self.bookmarks.iter().find(|it| it.lesson == lesson).map(|it| it.page)
    }

    /// Where to go on: at the latest bookmark, or else with the next lesson that is not done. `None` after the last.
    pub fn next(&self) -> Option<Bookmark> {
        let after_the_last_done = self.done.last().map_or(1, |last| last.saturating_add(1));
        let mut lessons = (after_the_last_done..=Chapter::COUNT).chain(1..=Chapter::COUNT);
        let unread = || Some(Bookmark { lesson: lessons.find(|it| !self.done.contains(it))?, page: 1 });
        self.bookmarks.last().copied().or_else(unread)
    }

    pub fn has_begun(&self) -> bool {
        !self.bookmarks.is_empty() || !self.done.is_empty()
    }

    /// Adds what has changed since `before` to what is stored now, which another terminal or tab may have changed too.
    pub fn over(&self, before: &Self, mut stored: Self) -> Self {
        let is_finished = |&&it: &&usize| !before.done.contains(&it) || before.page_in(it) > self.page_in(it);
        self.done.iter().filter(is_finished).for_each(|&it| stored.finish(it));
        let latest = self.bookmarks.last().filter(|&it| !before.bookmarks.ends_with(&[*it]));
        let moved = self.bookmarks.iter().filter(|it| !before.bookmarks.contains(it));
        moved.chain(latest).for_each(|&it| stored.mark(it));
        stored
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{HEADER}{FORMAT}")?;
        for name in self.done.iter().filter_map(|&it| Chapter::name_of(it)) {
            writeln!(f, "finished {name}")?;
        }
        for (name, page) in self.bookmarks.iter().filter_map(|it| Some((Chapter::name_of(it.lesson)?, it.page))) {
            writeln!(f, "reading {name} {page}")?;
        }
        self.unknown.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
