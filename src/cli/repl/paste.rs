//! Pastes on Windows, whose console does not mark them. One arrives as keys, and is told from typing
//! by what it holds and by having no pause in it.

use std::{io, time::Duration};

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};

use crate::{puzzle::read, session::command};

const COMES_AS_KEYS: bool = cfg!(windows);
/// A longer silence ends a paste.
const PAUSE: Duration = Duration::from_millis(100);

/// A command runs at once, and so does Enter, which may be held down.
pub fn may_begin_with(line: &str) -> bool {
    COMES_AS_KEYS && !line.trim().is_empty() && !command::is_known(line)
}

/// The keys that follow with no pause. The terminal must be in raw mode.
pub fn keys_at_once() -> io::Result<Vec<KeyEvent>> {
    let mut keys = Vec::new();
    while event::poll(PAUSE)? {
        keys.extend(event::read()?.as_key_press_event());
    }
    Ok(keys)
}

/// What came at once after a line.
#[derive(Debug, PartialEq)]
pub struct TypeAhead {
    pub lines: LinesAhead,
    /// What no Enter has followed yet. It stays at the prompt.
    pub unfinished: String,
}

#[derive(Debug, PartialEq)]
pub enum LinesAhead {
    /// One text with a board in it, from the first line on.
    Pasted(String),
    /// Those after the first. Each counts as typed, so a mistyped one is reported.
    Typed(Vec<String>),
}

impl TypeAhead {
    /// `None` if Ctrl-C is among the keys.
    pub fn after(first: &str, keys: &[KeyEvent]) -> Option<Self> {
        let (mut lines, mut unfinished, mut is_after_return) = (Vec::new(), String::new(), false);
        for key in keys {
            let with_control = key.modifiers == KeyModifiers::CONTROL;
            let is_line_feed = with_control && matches!(key.code, KeyCode::Enter | KeyCode::Char('j'));
            match key.code {
                _ if is_line_feed && is_after_return => {}
                _ if is_line_feed || key.code == KeyCode::Enter => lines.push(std::mem::take(&mut unfinished)),
                KeyCode::Char('c') if with_control => return None,
                KeyCode::Char(symbol) if !with_control => unfinished.push(symbol),
                KeyCode::Tab => unfinished.push('\t'),
                KeyCode::Backspace => _ = unfinished.pop(),
                _ => {}
            }
            is_after_return = key.code == KeyCode::Enter && !is_line_feed;
        }

        // Copied text often lacks its last newline, but a command must wait for its Enter.
        let waits = command::is_known(&unfinished);
        let text = format!("{first}\n{}\n{}", lines.join("\n"), if waits { "" } else { &unfinished });
        if lines.iter().all(|line| line.trim().is_empty()) || !read::has_board(&text) {
            return Some(Self { lines: LinesAhead::Typed(lines), unfinished });
        }
        Some(Self { lines: LinesAhead::Pasted(text), unfinished: if waits { unfinished } else { String::new() } })
    }
}

/// What Ctrl-V inserts: nothing, if the clipboard holds no text. Other systems leave pasting to the terminal.
pub fn clipboard() -> Option<String> {
    #[cfg(windows)]
    return Some(clipboard_win::get_clipboard_string().unwrap_or_default().replace("\r\n", "\n"));
    #[cfg(not(windows))]
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::{Input, testing::Repl};

    const SAMPLE: &str = "예제 입력 1 \r3 5\r#####\r#RBO#\r#####\r예제 출력 1 \r-1";

    fn ahead(text: &str) -> Option<TypeAhead> {
        let (first, rest) = text.split_once('\r').unwrap();
        let key = |symbol| match symbol {
            '\r' => KeyCode::Enter.into(),
            '\n' => KeyEvent::new(KeyCode::Enter, KeyModifiers::CONTROL),
            '\x03' => KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL),
            '\x08' => KeyCode::Backspace.into(),
            _ => KeyCode::Char(symbol).into(),
        };
        TypeAhead::after(first, &rest.chars().map(key).collect::<Vec<_>>())
    }

    #[track_caller]
    fn check_loads(text: &str, left_at_the_prompt: &str) {
        let Some(TypeAhead { lines: LinesAhead::Pasted(text), unfinished }) = ahead(text) else { panic!("no paste") };
        let (mut repl, mut input) = (Repl::on("intro"), Input::default());
        input.push_paste(&text);
        repl.feed(&mut input).unwrap();
        assert_eq!(repl.rows(), "##### #RBO# #####");
        assert_eq!(unfinished, left_at_the_prompt);
    }

    #[track_caller]
    fn check_typed(text: &str, lines: &[&str], unfinished: &str) {
        let lines = LinesAhead::Typed(lines.iter().map(|&it| it.into()).collect());
        assert_eq!(ahead(text), Some(TypeAhead { lines, unfinished: unfinished.into() }));
    }

    #[test]
    fn a_sample_with_its_labels_loads_with_no_error() {
        check_loads(SAMPLE, "");
        check_loads(&format!("{SAMPLE}\r"), "");
        check_loads(&SAMPLE.replace('\r', "\r\n"), "");
        check_loads(&SAMPLE.replace('\r', "\r\r"), "");
        check_loads("3 5\r#####\r#RBO#\r#####", "");
        check_loads("board = [\r\t'#####',\r\t'#RBO#',\r\t'#####',\r]\r", "");
    }

    #[test]
    fn a_command_after_a_paste_waits_for_its_enter() {
        check_loads("3 5\r#####\r#RBO#\r#####\rsave mine", "save mine");
    }

    #[test]
    fn quick_typing_is_no_paste() {
        check_typed("stpe\r", &[], "");
        check_typed("stpe\rbakc\r\rstw\x08e", &["bakc", ""], "ste");
        check_typed("#..BR#\r\r#", &[""], "#");
    }

    #[test]
    fn ctrl_c_drops_it_all() {
        assert_eq!(ahead("3 5\r#####\r\x03"), None);
    }
}
