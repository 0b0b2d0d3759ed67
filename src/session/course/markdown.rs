//! Cuts the tutorial's Markdown, the only copy of its text, into pages.
//!
//! - A page ends at a heading, at `<!-- page -->`, or at a question.
//! - A `console` block of the REPL is the page's picture. The lesson runs it. In a `console typed` block the
//!   learner types it, which ends the page before.
//! - A question is followed by two `<details>`: its hint, and a page with its answer. The answer is the bold
//!   text that opens that page. If that is a path, the learner is to win the board by hand.
//! - If the hint's `<details>` has `data-fails="N"`, the learner is to get the copied program down to N failing boards.
//!   The report on the answer's page is then not the learner's, so it is only for readers of the Markdown.
//! - A paragraph with an image or a link is only for readers of the Markdown.
//! - In a browser, what stands in `<terminal>` is left out, and `marbles check FILE` is `check`. So is `debug`.

use std::mem::take;

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::{Chapter, Exercise, Expects, Page, Passage, Task, TutorialProgram};
use crate::{
    locale::Locale,
    named::Named,
    puzzle::{Game, Path},
};

/// The files' names, in the order of the course, and their text in each language.
macro_rules! chapters {
    ($($name:literal)*) => {
        const NAMES: &[&str] = &[$($name),*];
        const ENGLISH: &[&str] = &[$(include_str!(concat!("../../../docs/tutorial/", $name, ".md"))),*];
        const KOREAN: &[&str] = &[$(include_str!(concat!("../../../docs/ko/tutorial/", $name, ".md"))),*];
    };
}

chapters! {
    "the-wave" "the-queue" "why-shortest" "write-the-loop" "rolling"
    "tilting" "who-moves-first" "the-hole" "the-pair" "the-same-search" "remember-the-pair"
    "fast-enough" "recursion" "the-limit-and-the-path" "write-your-own" "find-your-own-bug"
    "other-problems" "many-starts" "other-moves" "a-larger-state"
}

impl Chapter {
    pub const COUNT: usize = NAMES.len();

    pub fn numbered(number: usize) -> Option<Self> {
        let markdown = match Locale::current() {
            Locale::English => ENGLISH,
            Locale::Korean => KOREAN,
        };
        let mut reader = Reader::default();
        for event in Parser::new(&worded(markdown.get(number.checked_sub(1)?)?, cfg!(target_family = "wasm"))) {
            reader.read(event);
        }
        reader.end_page(Task::Read);
        Some(Self { number, title: reader.title, pages: reader.pages, program: reader.program })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).filter_map(Self::numbered)
    }

    /// Progress is stored under it, so it outlasts a change of order.
    pub(super) fn name_of(number: usize) -> Option<&'static str> {
        NAMES.get(number.checked_sub(1)?).copied()
    }

    pub(super) fn number_of(name: &str) -> Option<usize> {
        Some(NAMES.iter().position(|&it| it == name)? + 1)
    }
}

fn worded(markdown: &str, is_in_a_browser: bool) -> String {
    let parts = markdown.split("<terminal>").flat_map(|it| it.split("</terminal>"));
    if !is_in_a_browser {
        return parts.collect();
    }
    let files = TutorialProgram::names().chain(["FILE"]).map(|it| format!(" {it}")).chain([String::new()]);
    let shorten = |text: String, (file, verb)| text.replace(&format!("marbles {verb}{file}"), verb);
    // The editor has chosen the game.
    let without_games =
        Game::names().fold(parts.step_by(2).collect(), |text: String, it| text.replace(&format!(" --game {it}"), ""));
    files.cartesian_product(["check", "debug"]).fold(without_games, shorten)
}

#[derive(Default)]
struct Reader {
    title: String,
    pages: Vec<Page>,
    blocks: Vec<Passage>,
    commands: Vec<String>,
    text: String,
    /// The words after a code block's opening fence.
    fence: String,
    is_for_readers: bool,
    place: Section,
    program: Option<TutorialProgram>,
    /// Those that the task allows, from its hint to the end of its answer.
    failures: Option<usize>,
}

#[derive(Default)]
enum Section {
    #[default]
    Text,
    Hint,
    /// The answer is still to be read.
    AfterHint(String),
}

impl Reader {
    fn read(&mut self, event: Event) {
        match event {
            Event::Text(text) => self.text += &text,
            Event::Code(code) => self.text += &format!("`{code}`"),
            Event::SoftBreak | Event::HardBreak => self.text.push(' '),
            Event::InlineHtml(mark) => self.text += &mark,
            Event::Start(Tag::Strong) => self.text += "<b>",
            Event::End(TagEnd::Strong) => self.text += "</b>",
            Event::Start(Tag::Image { .. } | Tag::Link { .. }) => self.is_for_readers = true,
            Event::Start(Tag::Heading { .. }) => self.end_page(Task::Read),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(words))) => self.fence = words.into_string(),
            Event::End(TagEnd::Heading(_)) if self.title.is_empty() => {
                self.title = take(&mut self.text).trim_start_matches(|c: char| !c.is_alphabetic()).into();
            }
            Event::End(TagEnd::Heading(_)) => self.end_block(Passage::Heading),
            Event::End(TagEnd::Paragraph) => self.end_paragraph(),
            Event::End(TagEnd::Item) => self.end_block(Passage::Item),
            Event::End(TagEnd::CodeBlock) => self.end_code(),
            Event::Html(html) if matches!(self.place, Section::Text) => self.read_html(&html),
            _ => {}
        }
    }

    fn read_html(&mut self, html: &str) {
        if html.starts_with("<details") {
            self.place = Section::Hint;
            self.failures = html.split('"').nth(1).and_then(|it| it.parse().ok());
        } else if html.starts_with("</details") || html.starts_with("<!--") {
            self.end_page(Task::Read);
            self.failures = None;
        }
    }

    fn end_paragraph(&mut self) {
        match take(&mut self.place) {
            Section::Text => self.end_block(Passage::Paragraph),
            Section::Hint => self.place = Section::AfterHint(take(&mut self.text)),
            Section::AfterHint(hint) if let Some(failures) = self.failures => {
                self.end_page(Task::Program { failures, hint });
                self.end_block(Passage::Paragraph);
            }
            Section::AfterHint(hint) => {
                let text = take(&mut self.text);
                let (bold, reason) = text.split_once("</b>").unwrap_or_default();
                self.end_page(question(&bold.split(['<', '>']).step_by(2).collect::<String>(), hint));
                self.text = reason.trim_start_matches(['.', ' ']).into();
                self.end_block(Passage::Paragraph);
            }
        }
    }

    fn end_code(&mut self) {
        match self.fence.split(' ').next() {
            Some("console") if self.failures.is_some() => self.text.clear(),
            Some("console") if self.text.starts_with("$ ") => self.end_block(Passage::Shell),
            Some("console") => self.end_transcript(),
            Some("diff") => self.end_block(Passage::Diff),
            _ => self.end_block(Passage::Code),
        }
    }

    fn end_transcript(&mut self) {
        let transcript = take(&mut self.text);
        let line = transcript.lines().next().unwrap_or_default().trim_start_matches("(marbles) ");
        if let Some(name) = line.strip_prefix("copy ") {
            self.program = TutorialProgram::from_name(name).ok();
        }
        if line.starts_with("predict") || line.starts_with("copy") {
            return self.end_page(Task::Goal(line.into()));
        }
        if self.fence.ends_with("typed") {
            self.end_page(Task::Type(line.into()));
        }
        self.commands.extend(line.split("; ").map(String::from));
        self.blocks.push(Passage::Picture);
    }

    fn end_block(&mut self, kind: fn(String) -> Passage) {
        let text = take(&mut self.text);
        if !take(&mut self.is_for_readers) && !text.is_empty() {
            self.blocks.push(kind(text));
        }
    }

    fn end_page(&mut self, task: Task) {
        if !self.blocks.is_empty() {
            self.pages.push(Page { blocks: take(&mut self.blocks), commands: take(&mut self.commands), task });
        } else if let Some(last) = self.pages.last_mut().filter(|_| !matches!(task, Task::Read)) {
            // A command that follows an answer is the task of the answer's page.
            last.task = task;
        }
    }
}

fn question(key: &str, hint: String) -> Task {
    match Expects::ALL.into_iter().find_map(|expects| Some((expects, expects.read(key)?))) {
        Some((expects, key)) => Task::Answer(Exercise { expects, key, hint }),
        None => {
            key.parse::<Path>().expect("a test reads the answer to every question");
            Task::Win { hint }
        }
    }
}
