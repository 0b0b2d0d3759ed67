//! A chapter of `docs/tutorial`, cut into pages. The Markdown is the only copy of the text.
//!
//! A page ends at a heading, at a command in a `console` block, or at a question. A question is
//! the text before a `<details>`, and its answer is the bold text that opens the details.

use std::mem::take;

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::session::{Answer, Expects};

const CHAPTERS: [&str; 8] = [
    include_str!("../../../docs/tutorial/1-tilting.md"),
    include_str!("../../../docs/tutorial/2-who-moves-first.md"),
    include_str!("../../../docs/tutorial/3-the-hole.md"),
    include_str!("../../../docs/tutorial/4-states.md"),
    include_str!("../../../docs/tutorial/5-breadth-first-search.md"),
    include_str!("../../../docs/tutorial/6-the-visited-set.md"),
    include_str!("../../../docs/tutorial/7-the-limit-and-the-path.md"),
    include_str!("../../../docs/tutorial/8-write-your-own.md"),
];

pub struct Chapter {
    pub number: usize,
    pub title: String,
    pub pages: Vec<Page>,
}

pub struct Page {
    pub blocks: Vec<Block>,
    pub task: Task,
}

/// Text is marked up as the catalogue's sentences are. The Markdown marks the marbles, with `<red>` and `<blue>`.
#[derive(Clone, Debug)]
pub enum Block {
    Heading(String),
    Paragraph(String),
    Item(String),
    Code(String),
    /// A command for the shell, not for the REPL, and what it prints.
    Shell(String),
}

#[derive(Clone, Debug)]
pub enum Task {
    Read,
    Type(String),
    Answer(Exercise),
}

#[derive(Clone, Debug)]
/// What a question of the tutorial takes as its answer.
pub struct Exercise {
    pub expects: Expects,
    pub key: Answer,
    pub explanation: Vec<Block>,
}

impl Chapter {
    pub const COUNT: usize = CHAPTERS.len();

    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.iter().zip(1..).map(|(markdown, number)| {
            let mut reader = Reader::default();
            Parser::new(markdown).for_each(|event| reader.read(event));
            reader.end_page(Task::Read);
            Self { number, title: reader.title, pages: reader.pages }
        })
    }
}

#[derive(Default)]
struct Reader {
    title: String,
    pages: Vec<Page>,
    blocks: Vec<Block>,
    text: String,
    is_console: bool,
    /// The paragraph has a picture or a link, so it is for readers of the page.
    is_for_the_page: bool,
    /// The question, while its answer is being read.
    asked: Vec<Block>,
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
            Event::Start(Tag::Image { .. } | Tag::Link { .. }) => self.is_for_the_page = true,
            Event::Start(Tag::Heading { .. }) => self.end_page(Task::Read),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => self.is_console = &*language == "console",
            Event::End(TagEnd::Heading(_)) if self.title.is_empty() => {
                self.title = take(&mut self.text).trim_start_matches(|c: char| !c.is_alphabetic()).into();
            }
            Event::End(TagEnd::Heading(_)) => self.end_block(Block::Heading),
            Event::End(TagEnd::Paragraph) => self.end_block(Block::Paragraph),
            Event::End(TagEnd::Item) => self.end_block(Block::Item),
            Event::End(TagEnd::CodeBlock) if !self.is_console => self.end_block(Block::Code),
            Event::End(TagEnd::CodeBlock) => self.end_transcript(),
            Event::Html(html) if html.starts_with("<details") => self.asked = take(&mut self.blocks),
            Event::Html(html) if html.starts_with("</details") => self.end_question(),
            _ => {}
        }
    }

    fn end_block(&mut self, kind: fn(String) -> Block) {
        let text = take(&mut self.text);
        if !take(&mut self.is_for_the_page) && !text.is_empty() {
            self.blocks.push(kind(text));
        }
    }

    fn end_page(&mut self, task: Task) {
        if !self.blocks.is_empty() || !matches!(task, Task::Read) {
            self.pages.push(Page { blocks: take(&mut self.blocks), task });
        }
    }

    /// The learner types the REPL's commands, and sees their real output. A shell's is only shown.
    fn end_transcript(&mut self) {
        if self.text.starts_with("$ ") {
            return self.end_shell_transcript();
        }
        for command in take(&mut self.text).lines().filter_map(|line| line.strip_prefix("(marbles) ")) {
            self.end_page(Task::Type(command.into()));
        }
    }

    /// A long one goes on as many pages as it needs, cut at its blank lines.
    fn end_shell_transcript(&mut self) {
        const MOST_LINES: usize = 16;
        let text = take(&mut self.text);
        let paragraphs = text.split("\n\n").map(String::from);
        let parts = paragraphs.coalesce(|above, below| match above.lines().count() + below.lines().count() {
            ..MOST_LINES => Ok(format!("{above}\n\n{below}")),
            _ => Err((above, below)),
        });
        for part in parts {
            self.blocks.push(Block::Shell(part));
            self.end_page(Task::Read);
        }
    }

    fn end_question(&mut self) {
        let explanation = std::mem::replace(&mut self.blocks, take(&mut self.asked));
        let bold = match explanation.first() {
            Some(Block::Paragraph(text)) => first_bold(text),
            _ => String::new(),
        };
        let read = Expects::ALL.into_iter().find_map(|expects| Some((expects, expects.read(&bold)?)));
        let (expects, key) = read.expect("a test reads the answer to every question");
        self.end_page(Task::Answer(Exercise { expects, key, explanation }));
    }
}

/// Without the marks inside it.
fn first_bold(text: &str) -> String {
    let bold = text.split_once("<b>").and_then(|(_, rest)| rest.split_once("</b>")).map_or("", |(bold, _)| bold);
    bold.split(['<', '>']).step_by(2).collect()
}
