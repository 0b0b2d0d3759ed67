//! The docs are replayed. In one page, the `(marbles)` blocks are one run of the REPL, and the `$` blocks run in one
//! folder. A `diff` block is applied to the program that the page has copied.

use std::{
    collections::{HashMap, VecDeque},
    fs,
    ops::Range,
    process::Command,
};

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::place::{Place, check_current, in_project, transcript};

const PROMPT: &str = "(marbles) ";
const SHELL_PROMPT: &str = "$ ";

fn files_in(folder: &str) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(in_project(folder)).unwrap();
    entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display())).sorted()
}

/// Each as a path from the project's root.
fn pages() -> Vec<String> {
    let pages = ["docs", "docs/tutorial", "docs/ko", "docs/ko/tutorial"]
        .into_iter()
        .flat_map(files_in)
        .filter(|it| it.ends_with(".md"));
    pages.chain(["README.md".into()]).collect()
}

fn language_of(path: &str) -> &'static str {
    if path.starts_with("docs/ko/") { "ko" } else { "en" }
}

fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// Python without its comments, which differ between the languages.
fn code(python: &str) -> String {
    python.lines().map(|line| line.split("# ").next().unwrap().trim_end()).join("\n")
}

struct Block {
    language: String,
    /// Which paragraphs of the output a shell's block keeps, from 1. With none, it keeps all.
    paragraphs: Vec<usize>,
    text: Range<usize>,
}

fn blocks(page: &str) -> Vec<Block> {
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

fn typed<'a>(block: &'a str, prompt: &'a str) -> impl Iterator<Item = &'a str> {
    block.lines().filter_map(move |line| line.strip_prefix(prompt))
}

/// Whether this machine has what a line for the shell needs.
fn can_run(line: &str) -> bool {
    let is_here = |tool| Command::new(tool).arg("--version").output().is_ok_and(|it| it.status.success());
    let tools = [(".py", "python3"), (".cpp", "g++"), (".java", "javac")];
    tools.into_iter().all(|(kind, tool)| !line.contains(kind) || is_here(tool))
}

struct Replay {
    place: Place,
    language: &'static str,
    /// What each command at the prompt printed.
    screens: VecDeque<String>,
    /// The program that the reader works on.
    copied: Option<String>,
    /// What each line for the shell has printed since that was last changed. `check` is slow.
    outputs: HashMap<String, String>,
}

impl Replay {
    fn of(page: &str, language: &'static str) -> Self {
        let lines = blocks(page).into_iter().flat_map(|it| typed(&page[it.text], PROMPT)).collect_vec();
        let copied = lines.iter().find_map(|line| line.strip_prefix("copy ")).map(String::from);
        let place = Place::new();
        let script = lines.join("\n");
        let all = format!("\n{}", transcript(place.marbles(&["--lang", language]), &script));
        let without_its_echo = |screen: &str| screen.split_once('\n').unwrap().1.trim_end().to_owned();
        let screens = all.split(&format!("\n{PROMPT}")).skip(1).map(without_its_echo).collect();
        for program in files_in("docs/tutorial").filter(|_| copied.is_none()) {
            fs::write(place.path(program.rsplit('/').next().unwrap()), read(&program)).unwrap();
        }
        Self { place, language, screens, copied, outputs: HashMap::new() }
    }

    /// A line of several commands shows the screen of the last.
    fn at_the_prompt(&mut self, line: &str) -> String {
        format!("{PROMPT}{line}\n{}\n", self.screens.drain(..line.split("; ").count()).next_back().unwrap())
    }

    fn in_a_shell(&mut self, line: &str, kept: &[usize]) -> String {
        let mut shell = self.place.command("sh");
        shell.args(["-c", line]).env("MARBLES_LANG", self.language);
        let output = self.outputs.entry(line.into()).or_insert_with(|| transcript(shell, ""));
        let paragraphs = output.trim_end().split("\n\n").zip(1..);
        let shown =
            paragraphs.map(|(text, number)| if kept.is_empty() || kept.contains(&number) { text } else { "..." });
        let shown = shown.dedup().join("\n\n").replace("\n\n...", "\n...").replace("...\n\n", "...\n");
        format!("{SHELL_PROMPT}{line}\n{shown}").trim_end().to_owned() + "\n"
    }

    fn apply(&mut self, diff: &str) {
        self.outputs.clear();
        let side = |sign| diff.lines().filter_map(|line| line.strip_prefix([sign, ' '])).join("\n");
        let name = self.copied.as_ref().expect("a diff is for a program that was copied");
        let program = self.place.read(name);
        assert_eq!(program.matches(&side('-')).count(), 1, "{diff}");
        fs::write(self.place.path(name), program.replace(&side('-'), &side('+'))).unwrap();
    }

    /// The page, with its transcripts as they are today.
    fn rewrite(&mut self, page: &str) -> String {
        let (mut current, mut done) = (String::new(), 0);
        for Block { language, paragraphs, text } in blocks(page) {
            let old = &page[text.clone()];
            current += &page[done..text.start];
            current += &match language.as_str() {
                "diff" => {
                    self.apply(old);
                    old.into()
                }
                "console" if old.starts_with(PROMPT) => typed(old, PROMPT).map(|it| self.at_the_prompt(it)).join("\n"),
                "console" if typed(old, SHELL_PROMPT).all(can_run) => {
                    assert!(old.starts_with(SHELL_PROMPT), "a console block must start with a prompt:\n{old}");
                    typed(old, SHELL_PROMPT).map(|line| self.in_a_shell(line, &paragraphs)).join("")
                }
                _ => old.into(),
            };
            done = text.end;
        }
        current + &page[done..]
    }
}

#[test]
fn every_transcript_is_current() {
    for path in pages() {
        let page = read(&path);
        let mut replay = Replay::of(&page, language_of(&path));
        check_current(&path, replay.rewrite(&page));
        if replay.copied.is_some_and(|it| it == "starter.py") {
            assert_eq!(code(&replay.place.read("starter.py")), code(&read("docs/tutorial/solution.py")));
        }
    }
}

#[test]
fn the_python_in_the_tutorial_is_from_its_programs() {
    let files = files_in("docs/tutorial").chain(files_in("docs/ko/tutorial"));
    let programs = code(&files.filter(|it| it.ends_with(".py")).map(|it| read(&it)).join("\n"));
    for page in pages().iter().map(|path| read(path)) {
        for block in blocks(&page).into_iter().filter(|it| it.language == "python") {
            assert!(programs.contains(&code(&page[block.text.clone()])), "{}", &page[block.text]);
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-").replace(['`', ',', ':', '.'], "")
    };
    for page in pages() {
        for event in Parser::new(&read(&page)) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else { continue };
            if dest_url.starts_with("https://") {
                continue;
            }
            let (file, heading) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = if file.is_empty() { in_project(&page) } else { in_project(&page).with_file_name(file) };
            let text = fs::read_to_string(target).unwrap_or_else(|error| panic!("{page}: {dest_url}: {error}"));
            let is_there = text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            assert!(heading.is_empty() || is_there, "{page}: {dest_url}");
        }
    }
}
