//! The docs are replayed. In one page, the `(marbles)` blocks are one run of the REPL, and the `$`
//! blocks run in one folder.

use std::{collections::VecDeque, fs, ops::Range, process::Command};

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::place::{Place, check_current, in_project, transcript};

const PROMPT: &str = "(marbles) ";
const SHELL_PROMPT: &str = "$ ";
const PROGRAMS: [&str; 3] = ["solution.py", "shallow.py", "swapped.py"];

/// Each as a path from the project's root.
fn pages() -> Vec<String> {
    let files_in = |folder: &'static str| {
        let entries = fs::read_dir(in_project(folder)).unwrap();
        entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
    };
    let pages = ["docs", "docs/tutorial"].into_iter().flat_map(files_in).filter(|it| it.ends_with(".md"));
    pages.chain(["README.md".into()]).sorted().collect()
}

fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// Where the text of each code block in that language is.
fn blocks(page: &str, language: &str) -> Vec<Range<usize>> {
    let inside = |whole: Range<usize>| whole.start + language.len() + "```\n".len()..whole.end - "```".len();
    let found = Parser::new(page).into_offset_iter().filter_map(|(event, whole)| match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(it))) if *it == *language => Some(inside(whole)),
        _ => None,
    });
    found.collect()
}

fn typed<'a>(block: &'a str, prompt: &'a str) -> impl Iterator<Item = &'a str> {
    block.lines().filter_map(move |line| line.strip_prefix(prompt))
}

/// Each command with its screen.
fn screens(place: &Place, script: &str) -> VecDeque<String> {
    let all = format!("\n{}", transcript(place.marbles(&[]), script));
    all.split(&format!("\n{PROMPT}")).skip(1).map(|screen| format!("{PROMPT}{}\n", screen.trim_end())).collect()
}

fn replay(page: &str, has_python: bool) -> String {
    let place = PROGRAMS.iter().fold(Place::new(), |place, it| place.with(it, read(&format!("docs/tutorial/{it}"))));
    let blocks = blocks(page, "console");
    let at_the_prompt = blocks.iter().map(|it| &page[it.clone()]).filter(|it| it.starts_with(PROMPT));
    let mut screens = screens(&place, &at_the_prompt.flat_map(|block| typed(block, PROMPT)).join("\n"));
    let in_a_shell = |line: &str| {
        let mut shell = place.command("sh");
        shell.args(["-c", line]);
        format!("{SHELL_PROMPT}{line}\n{}", transcript(shell, ""))
    };

    let (mut current, mut done) = (String::new(), 0);
    for block in blocks {
        current += &page[done..block.start];
        done = block.end;
        current += &match &page[block] {
            old if old.starts_with(PROMPT) => screens.drain(..typed(old, PROMPT).count()).join("\n"),
            old if old.contains(".py") && !has_python => old.into(),
            old if old.starts_with(SHELL_PROMPT) => {
                typed(old, SHELL_PROMPT).map(in_a_shell).join("").trim_end().to_owned() + "\n"
            }
            old => panic!("a console block must start with a prompt:\n{old}"),
        };
    }
    current + &page[done..]
}

#[test]
fn every_transcript_is_current() {
    let has_python = Command::new("python3").arg("--version").output().is_ok_and(|it| it.status.success());
    for page in pages() {
        check_current(&page, replay(&read(&page), has_python));
    }
}

#[test]
fn the_last_chapter_shows_the_whole_of_both_programs() {
    let page = read("docs/tutorial/8-write-your-own.md");
    let mut pieces = blocks(&page, "python").into_iter().map(|it| &page[it]).collect_vec();
    assert_eq!(pieces.remove(1), read("docs/tutorial/shallow.py"));
    assert_eq!(pieces.join("\n"), read("docs/tutorial/solution.py").split_once('\n').unwrap().1);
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
