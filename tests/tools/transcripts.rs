//! The docs are replayed. In one page, the `(marbles)` blocks are one run of the REPL, and the `$` blocks run in one
//! folder. A `diff` block is applied to the program that the page has copied.

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    env, fs,
};

use itertools::Itertools;

use crate::{
    common::docs::*,
    place::{Place, check_current, transcript},
    tool::Tool,
};

const PROMPT: &str = "(marbles) ";
const SHELL_PROMPT: &str = "$ ";

fn language_of(path: &str) -> &'static str {
    if path.starts_with("docs/ko/") { "ko" } else { "en" }
}

fn typed<'a>(block: &'a str, prompt: &'a str) -> impl Iterator<Item = &'a str> {
    block.lines().filter_map(move |line| line.strip_prefix(prompt))
}

const PROGRAMS: [(&str, Tool); 3] = [(".py", Tool::Python), (".cpp", Tool::Cpp), (".java", Tool::Java)];

/// A Korean page would start the same thousands of processes as its English one. So its reports on programs are held
/// to that page's, and are made again only when they are to be rewritten. One page is always replayed, for the words of
/// `check` and `debug`.
fn english_twin(path: &str) -> Option<String> {
    let is_rewritten = env::var_os("SNAPSHOTS").is_some_and(|it| it == "overwrite");
    path.strip_prefix("docs/ko/")
        .filter(|&it| !is_rewritten && it != "tutorial/find-your-own-bug.md")
        .map(|it| format!("docs/{it}"))
}

fn runs_a_program(block: &str) -> bool {
    typed(block, SHELL_PROMPT).any(|line| PROGRAMS.iter().any(|(kind, _)| line.contains(kind)))
}

/// Of each block that runs a program, its commands and the numbers in its report.
fn reports(page: &str) -> Vec<(Vec<&str>, BTreeSet<&str>)> {
    let blocks = blocks(page).into_iter().map(|it| &page[it.text]).filter(|it| runs_a_program(it));
    let numbers = |block| str::split(block, |it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    blocks.map(|it| (typed(it, SHELL_PROMPT).collect(), numbers(it))).collect()
}

/// What the page's lines for the shell need.
pub fn tools_of(path: &str) -> Vec<Tool> {
    let page = read(path);
    let is_run =
        |kind: &str| english_twin(path).is_none() && typed(&page, SHELL_PROMPT).any(|line| line.contains(kind));
    PROGRAMS.into_iter().filter(|(kind, _)| is_run(kind)).map(|(_, tool)| tool).collect()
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
    fn rewrite(&mut self, page: &str, runs_programs: bool) -> String {
        let (mut current, mut done) = (String::new(), 0);
        for Block { language, paragraphs, text } in blocks(page) {
            let old = &page[text.clone()];
            current += &page[done..text.start];
            current += &match language.as_str() {
                "diff" => {
                    self.apply(old);
                    old.into()
                }
                "console" if !runs_programs && runs_a_program(old) => old.into(),
                "console" if old.starts_with(PROMPT) => typed(old, PROMPT).map(|it| self.at_the_prompt(it)).join("\n"),
                "console" => {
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

pub fn check_page(path: &str) {
    let page = read(path);
    let mut replay = Replay::of(&page, language_of(path));
    let twin = english_twin(path).filter(|_| runs_a_program(&page));
    check_current(path, replay.rewrite(&page, twin.is_none()));
    if let Some(twin) = twin {
        for ((typed, numbers), (english_typed, english_numbers)) in
            reports(&page).into_iter().zip_eq(reports(&read(&twin)))
        {
            // Korean also has digits where English has a word.
            assert!(typed == english_typed && numbers.is_superset(&english_numbers), "{typed:?} is out of date");
        }
    }
    if replay.copied.is_some_and(|it| it == "starter.py") {
        assert_eq!(code(&replay.place.read("starter.py")), code(&read("docs/tutorial/solution.py")));
    }
}
