//! Lines to entries: splits at `;`, sets comments apart, and gathers the rows of a board.

use std::{collections::VecDeque, fmt};

use super::command;
use crate::puzzle::read::{self, LineKind, classify};

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// A command, or the answer to a question.
    Words(String),
    Board(String),
    Comment(String),
    /// On an empty line, at a terminal.
    Enter,
}

/// As it was typed.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Words(text) | Self::Board(text) | Self::Comment(text) => f.write_str(text.trim_end()),
            Self::Enter => Ok(()),
        }
    }
}

/// An entry, and the line on which it starts.
pub(super) struct Numbered {
    pub line: usize,
    pub entry: Entry,
}

#[derive(Default)]
pub struct Input {
    waiting: VecDeque<Numbered>,
    lines: usize,
    board: Option<Gathering>,
    is_closed: bool,
}

struct Gathering {
    line: usize,
    text: String,
    /// How many rows are still to come, if there was a size line.
    owed: Option<usize>,
}

impl Input {
    /// A whole script.
    pub fn of(script: &str) -> Self {
        let mut input = Self::default();
        script.lines().for_each(|line| input.push_line(line));
        input.close();
        input
    }

    /// No more lines will come.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn is_in_a_board(&self) -> bool {
        self.board.is_some()
    }

    /// Whether only empty lines are left.
    pub(super) fn is_used_up(&self) -> bool {
        self.waiting.iter().all(|it| matches!(&it.entry, Entry::Words(words) if words.is_empty()))
    }

    /// The words that come next, after any comments.
    pub(super) fn next_words(&self) -> Option<&str> {
        self.waiting.iter().find_map(|it| match &it.entry {
            Entry::Words(words) if !words.is_empty() => Some(words.as_str()),
            _ => None,
        })
    }

    pub fn press_enter(&mut self) {
        self.waiting.push_back(Numbered { line: self.lines, entry: Entry::Enter });
    }

    pub fn push_line(&mut self, line: &str) {
        self.lines += 1;
        self.waiting.extend(split(line).into_iter().map(|entry| Numbered { line: self.lines, entry }));
    }

    /// Several lines at once are a script if they read as one. Otherwise they are text with boards in it.
    pub fn push_paste(&mut self, text: &str) {
        let mut as_script = Self::of(text);
        let is_command =
            |it: Numbered| if let Entry::Words(words) = it.entry { Some(command::is_known(&words)) } else { None };
        let known: Vec<bool> = std::iter::from_fn(|| as_script.next(false)).filter_map(is_command).collect();
        let is_script = match read::has_board(text) {
            true => known.contains(&true) && !known.contains(&false),
            false => known.is_empty() || known.contains(&true),
        };
        if is_script {
            text.lines().chain([""]).for_each(|line| self.push_line(line));
        } else {
            self.waiting.push_back(Numbered { line: self.lines + 1, entry: Entry::Board(text.into()) });
        }
    }

    /// `None` when more lines are needed. While a question is open, `2 1` is an answer and no size line.
    pub(super) fn next(&mut self, question_is_open: bool) -> Option<Numbered> {
        while let Some(next) = self.waiting.pop_front() {
            let words = match &next.entry {
                Entry::Words(words) => words,
                Entry::Comment(_) if self.board.is_some() => continue,
                _ if self.board.is_some() => return self.end_board_before(next),
                _ => return Some(next),
            };
            let begin = |owed| Some(Gathering { line: next.line, text: format!("{words}\n"), owed });
            match (&mut self.board, classify(words)) {
                (None, LineKind::Size { rows }) if !question_is_open => self.board = begin(Some(rows)),
                (None, LineKind::Row) if words.matches('#').count() > 1 && !read::has_board(words) => {
                    self.board = begin(None)
                }
                (None, _) if words.is_empty() => {}
                (None, _) => return Some(next),
                (Some(board), _) if words.is_empty() && board.owed.is_some() => board.text.push('\n'),
                (Some(board), _) if words.contains('#') && !command::is_known(words) => {
                    board.text += &format!("{words}\n");
                    board.owed = board.owed.map(|rows| rows.saturating_sub(1));
                    if board.owed == Some(0) {
                        return self.end_board();
                    }
                }
                (Some(_), _) => return self.end_board_before(next),
            }
        }
        if self.is_closed { self.end_board() } else { None }
    }

    fn end_board_before(&mut self, next: Numbered) -> Option<Numbered> {
        self.waiting.push_front(next);
        self.end_board()
    }

    fn end_board(&mut self) -> Option<Numbered> {
        self.board.take().map(|board| Numbered { line: board.line, entry: Entry::Board(board.text) })
    }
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
