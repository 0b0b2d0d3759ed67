//! A chapter of the tutorial, as pages. Each page is one screen.

use crate::{
    locale::Locale,
    session::{Answer, Expects},
};

macro_rules! chapters {
    ($folder:literal) => {
        chapters!($folder: "1-tilting" "2-who-moves-first" "3-the-hole" "4-states" "5-breadth-first-search"
            "6-the-visited-set" "7-the-limit-and-the-path" "8-write-your-own" "9-find-your-own-bug")
    };
    ($folder:literal: $($name:literal)*) => {
        [$(include_str!(concat!("../../../docs/", $folder, "/", $name, ".md"))),*]
    };
}

fn markdown() -> [&'static str; Chapter::COUNT] {
    match Locale::current() {
        Locale::English => chapters!("tutorial"),
        Locale::Korean => chapters!("ko/tutorial"),
    }
}

pub struct Chapter {
    pub number: usize,
    pub title: String,
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub blocks: Vec<Passage>,
    /// They run when the page is opened. The screen of the last is the page's [`Passage::Picture`].
    pub commands: Vec<String>,
    pub task: Task,
}

/// Text is marked up as the catalogue's sentences are. The Markdown marks the marbles, with `<red>` and `<blue>`.
#[derive(Clone, Debug, PartialEq)]
pub enum Passage {
    Heading(String),
    Paragraph(String),
    Item(String),
    Code(String),
    /// A change to a program: its lines start with `-` or `+`.
    Diff(String),
    /// A command for the shell, not for the REPL, and what it prints.
    Shell(String),
    Picture,
}

/// What the learner does to get to the next page.
#[derive(Clone, Debug)]
pub enum Task {
    Read,
    /// The command whose screen is on the next page.
    Type(String),
    /// A command that has screens of its own: a quiz, or the copying of a file.
    Errand(String),
    Answer(Exercise),
    /// Tilt by hand until red falls.
    Win {
        hint: String,
    },
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub expects: Expects,
    pub key: Answer,
    pub hint: String,
}

impl Chapter {
    pub const COUNT: usize = 9;

    pub fn numbered(number: usize) -> Option<Self> {
        Some(super::markdown::read(number, markdown().get(number.checked_sub(1)?)?))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).filter_map(Self::numbered)
    }
}
