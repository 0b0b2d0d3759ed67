//! The pages of the docs, and their blocks of code.

use std::{fs, ops::Range};

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::place::in_project;

pub fn files_in(folder: &str) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(in_project(folder)).unwrap();
    entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display())).sorted()
}

/// Each as a path from the project's root.
pub fn pages() -> Vec<String> {
    let pages = ["docs", "docs/tutorial", "docs/ko", "docs/ko/tutorial"]
        .into_iter()
        .flat_map(files_in)
        .filter(|it| it.ends_with(".md"));
    let beside_the_code =
        ["cli/class", "judge/debug", "page", "program", "program/watchers", "puzzle/read", "session", "view/catalogue"];
    pages.chain(beside_the_code.map(|it| format!("src/{it}/README.md"))).chain(["README.md".into()]).collect()
}

pub fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// Python without its comments, which differ between the languages.
pub fn code(python: &str) -> String {
    python.lines().map(|line| line.split("# ").next().unwrap().trim_end()).join("\n")
}

pub struct Block {
    pub language: String,
    /// Which paragraphs of the output a shell's block keeps, from 1. With none, it keeps all.
    pub paragraphs: Vec<usize>,
    pub text: Range<usize>,
}

pub fn blocks(page: &str) -> Vec<Block> {
    let block = |(event, whole): (Event, Range<usize>)| {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(fence))) = event else { return None };
        Some(Block {
            language: fence.split(' ').next()?.into(),
            paragraphs: fence.split(' ').filter_map(|it| it.parse().ok()).collect(),
            text: whole.start + fence.len() + "```\n".len()..whole.end - "```".len(),
        })
    };
    Parser::new(page).into_offset_iter().filter_map(block).collect()
}
