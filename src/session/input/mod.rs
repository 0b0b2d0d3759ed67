//! Lines to entries: splits at `;`, and sets comments and boards apart.

mod gather;

use std::{collections::VecDeque, fmt, ops::Range};

pub use self::gather::RowsSoFar;
use self::gather::TypedBoard;
use super::{
    command::{self, ParseError, Pasted},
    course::built_in_names,
};
use crate::puzzle::read;

/// The first line of a saved script.
pub const HEADER: &str = "// marbles script, format 1";

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// A command, or the answer to a question.
    Words(String),
    Board(Pasted),
    /// `load NAME` in a saved script, where it never means a file of that name.
    BuiltIn(&'static str),
    Comment(String),
    /// On an empty line, at a terminal.
    Enter,
}

/// As it was typed.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Words(text) | Self::Comment(text) | Self::Board(Pasted { text, .. }) => f.write_str(text.trim_end()),
            Self::BuiltIn(name) => write!(f, "load {name}"),
            Self::Enter => Ok(()),
        }
    }
}

impl Entry {
    pub(super) fn words(&self) -> Option<&str> {
        if let Self::Words(words) = self { Some(words) } else { None }
    }

    /// Whether it would run or show text that did not decode. That beside a board's rows does neither.
    pub(super) fn is_garbled(&self) -> bool {
        matches!(self, Self::Words(text) | Self::Comment(text) if text.contains([read::NOT_DECODED, '\0']))
    }
}

/// Whether entries are printed before they run. What was typed at a terminal is on the screen already.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Echo {
    #[default]
    On,
    Off,
}

/// An entry, and the line on which it starts.
#[derive(Clone)]
pub(super) struct Numbered {
    pub line: usize,
    pub entry: Entry,
}

#[derive(Default)]
pub struct Input {
    pub echo: Echo,
    waiting: VecDeque<Numbered>,
    lines: usize,
    board: Option<TypedBoard>,
    is_closed: bool,
    /// The lines that are of a saved script.
    saved: Range<usize>,
}

impl Input {
    /// A whole script.
    pub fn of(script: &str) -> Self {
        let mut input = Self::default();
        script.lines().for_each(|line| input.push_line(line));
        input.close();
        input
    }

    pub(super) fn of_entry(entry: Numbered) -> Self {
        Self { waiting: [entry].into(), is_closed: true, ..Self::default() }
    }

    /// Nothing has run yet, so two numbers are a size only if a row follows. Else they answer a question.
    pub(super) fn next_in_a_talk(&mut self) -> Option<Numbered> {
        let is_a_row = |it: &str| read::may_be_a_row(it) && !it.contains(|it| ('2'..='9').contains(&it));
        let may_be_an_answer = !self.coming_words().nth(1).is_some_and(is_a_row);
        self.next(may_be_an_answer)
    }

    /// No more lines will come.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// How far a board has got, if its rows are being asked for.
    pub fn board_so_far(&self) -> Option<RowsSoFar> {
        self.board.as_ref().filter(|it| !it.is_given_up()).map(|it| it.progress)
    }

    /// Whether only empty lines are left.
    pub(super) fn is_used_up(&self) -> bool {
        self.waiting.iter().all(|it| it.entry.words() == Some(""))
    }

    /// Without the comments and the empty lines between them.
    pub(super) fn coming_words(&self) -> impl Iterator<Item = &str> {
        self.waiting.iter().filter_map(|it| it.entry.words()).filter(|it| !it.is_empty())
    }

    /// What came from a prompt: Enter alone, one line, or a paste.
    pub fn push_typed(&mut self, text: &str) {
        match text.trim().lines().count() {
            0 => self.waiting.push_back(Numbered { line: self.lines, entry: Entry::Enter }),
            1 => self.push_line(text),
            _ => self.push_paste(text),
        }
    }

    pub fn push_line(&mut self, line: &str) {
        self.lines += 1;
        if line.trim() == HEADER && !self.saved.contains(&self.lines) {
            self.saved = self.lines..usize::MAX;
        }
        let name = line.trim().strip_prefix("load ").filter(|_| self.saved.contains(&self.lines));
        if let Some(name) = name.and_then(|name| built_in_names().find(|it| it.eq_ignore_ascii_case(name))) {
            return self.waiting.push_back(Numbered { line: self.lines, entry: Entry::BuiltIn(name) });
        }
        self.waiting.extend(split(line).into_iter().map(|entry| Numbered { line: self.lines, entry }));
    }

    /// Several lines at once are a script if they read as one. Otherwise they are text with boards in it.
    pub fn push_paste(&mut self, text: &str) {
        let mut as_script = Self::of(text);
        let entries = std::iter::from_fn(|| as_script.next(false));
        let lines: Vec<String> = entries.filter_map(|it| it.entry.words().map(String::from)).collect();
        let is_script = match read::has_board(text) {
            _ if !as_script.saved.is_empty() => true,
            true => !lines.is_empty() && lines.iter().all(|it| command::is_known(it) || is_a_slip(it)),
            false => lines.is_empty() || lines.iter().any(|it| command::is_known(it)),
        };
        if is_script {
            text.lines().chain([""]).for_each(|line| self.push_line(line));
            self.saved.end = self.saved.end.min(self.lines);
        } else {
            self.waiting.push_back(Numbered { line: self.lines + 1, entry: Entry::Board(text.into()) });
        }
    }

    /// `None` when more lines are needed.
    pub(super) fn next(&mut self, question_is_open: bool) -> Option<Numbered> {
        while let Some(next) = self.waiting.pop_front() {
            let Some(board) = &mut self.board else {
                let Entry::Words(words) = &next.entry else { return Some(next) };
                self.board = TypedBoard::begin(words, next.line, question_is_open);
                if self.board.is_none() && !words.is_empty() {
                    return Some(next);
                }
                continue;
            };
            if matches!(next.entry, Entry::Comment(_)) && next.entry.is_garbled() {
                return Some(next);
            }
            let ends = board.add(&next.entry).unwrap_or_else(|| {
                self.waiting.push_front(next);
                true
            });
            if ends && let Some(board) = self.end_board() {
                return Some(board);
            }
        }
        if self.is_closed { self.end_board() } else { None }
    }

    fn end_board(&mut self) -> Option<Numbered> {
        let gathered = self.board.take().filter(|it| !it.is_given_up())?;
        let board = Pasted { is_saved: self.saved.contains(&gathered.line), ..gathered.board };
        Some(Numbered { line: gathered.line, entry: Entry::Board(board) })
    }
}

/// What a comment says, if it is only for the speaker.
pub(super) fn note(comment: &str) -> Option<&str> {
    let (label, note) = comment.trim_start_matches('/').split_once(':')?;
    label.trim().eq_ignore_ascii_case("note").then(|| note.trim())
}

pub fn is_a_talk(text: &str) -> bool {
    text.lines().any(|line| line.trim() == HEADER) || has_a_pause(text)
}

pub fn has_a_pause(text: &str) -> bool {
    let mut commands = text.lines().flat_map(|line| line.split("//").take(1)).flat_map(|it| it.split(';'));
    commands.any(|words| words.trim().eq_ignore_ascii_case("pause"))
}

/// One slip of a finger from a command. A label such as `input` is further off, or near only a short name.
fn is_a_slip(line: &str) -> bool {
    const SHORTEST: usize = 4;
    let Err(ParseError::Unknown { word, near: Some(near) }) = command::parse(line) else { return false };
    near.len() >= SHORTEST && strsim::damerau_levenshtein(&word, near) == 1
}

/// Inside double quotes, `;` and `//` are part of a file's name. An empty line is kept: it ends a board.
fn split(line: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    let (mut start, mut end, mut quoted) = (0, line.len(), false);
    let words = |text: &str| Entry::Words(text.trim().into());
    for (at, symbol) in line.char_indices() {
        match symbol {
            '"' => quoted = !quoted,
            ';' if !quoted => {
                entries.push(words(&line[start..at]));
                start = at + 1;
            }
            '/' if !quoted && line[at..].starts_with("//") => {
                end = at;
                break;
            }
            _ => {}
        }
    }
    entries.push(words(&line[start..end]));
    if !line.trim().is_empty() {
        entries.retain(|entry| *entry != words(""));
    }
    if entries.is_empty() && end < line.len() {
        entries.push(Entry::Comment(line[end..].into()));
    }
    entries
}
