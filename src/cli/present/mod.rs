//! `marbles present`: keys in, a still screen out.

mod terminal;

use std::{
    collections::VecDeque,
    io::{self, ErrorKind, IsTerminal},
    path::PathBuf,
    process, thread,
    time::Duration,
};

use anyhow::ensure;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use itertools::Itertools;
use signal_hook::consts::SIGTERM;

use self::terminal::Terminal;
use super::{
    arguments,
    console::{Console, Status},
    pages::open_a_talk,
    repl::paste::{self, LinesAhead, TypeAhead},
    system::{System, expand_home},
};
use crate::{
    program::signals::{self, is_interrupted},
    puzzle::read::with_plain_line_ends,
    search::{Interrupt, Interrupted},
    session::{FileError, Host, command::complete, talk::Show},
    view::{catalogue::say, terminal::stage},
};

/// How soon a signal is noticed while no key is pressed.
const LOOK_EVERY: Duration = Duration::from_millis(200);

pub fn run(arguments: &arguments::TalkOptions, console: &mut Console) -> anyhow::Result<Status> {
    ensure!(io::stdin().is_terminal() && console.is_a_terminal, say!("present-needs-a-terminal"));
    let mut system = System::new();
    let mut show = Show::new(open_a_talk(arguments, &mut system, console)?, &mut system)?;
    system.input_in_use = true;
    // Not SIGHUP: there is then no terminal to put back, and reading a key would never return.
    signals::catch(&[SIGTERM])?;
    thread::spawn(end_with_the_terminal);

    let (terminal, mut host, mut typing) =
        (Terminal::take(console.has_colour)?, RawModeHost { system, ahead: VecDeque::new() }, Typing::default());
    while !show.is_over && !is_interrupted() {
        terminal.draw(&stage(&show, &typing.line, terminal.size()?))?;
        if let Some(key) = host.ahead.pop_front() {
            typing.press(key, &mut show, &mut host);
            continue;
        }
        while !is_interrupted() && !event::poll(LOOK_EVERY)? {}
        match event::poll(Duration::ZERO)?.then(event::read).transpose()? {
            Some(Event::Key(key)) if key.kind == KeyEventKind::Release => {}
            Some(Event::Key(key)) if key.code == KeyCode::Enter && paste::may_begin_with(&typing.line) => {
                typing.enter_before(paste::keys_at_once()?, &mut show, &mut host)
            }
            Some(Event::Key(key)) => typing.press(key, &mut show, &mut host),
            Some(Event::Paste(text)) => typing.line += &with_plain_line_ends(text),
            _ => {}
        }
    }
    Ok(Status::Done)
}

/// Under `nohup` no signal tells that it was closed.
fn end_with_the_terminal() {
    while io::stdin().is_terminal() {
        thread::sleep(LOOK_EVERY);
    }
    process::exit(Status::Interrupted as i32)
}

#[derive(Default)]
struct Typing {
    line: String,
    /// What Up brings back.
    last: String,
}

impl Typing {
    /// Enter, with these keys right behind it.
    fn enter_before(&mut self, keys: Vec<KeyEvent>, show: &mut Show, host: &mut RawModeHost) {
        if let Some(TypeAhead { lines: LinesAhead::Pasted(text), unfinished }) = TypeAhead::after(&self.line, &keys) {
            show.enter(&text, host);
            self.line = unfinished;
        } else {
            host.ahead.extend(keys);
            self.press(KeyCode::Enter.into(), show, host);
        }
    }

    fn press(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent, show: &mut Show, host: &mut dyn Host) {
        let is_empty = self.line.is_empty();
        match (modifiers, code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c' | 'd')) if is_empty => show.is_over = true,
            (KeyModifiers::CONTROL, KeyCode::Char('c' | 'u')) => self.line.clear(),
            (KeyModifiers::CONTROL, KeyCode::Char('v')) => self.line.extend(paste::clipboard()),
            (KeyModifiers::CONTROL, KeyCode::Char('t')) => show.enter("up", host),
            (KeyModifiers::CONTROL, KeyCode::Char('b')) => show.enter("down", host),
            (KeyModifiers::SHIFT, KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right) => {
                show.enter(&format!("tilt {code}"), host)
            }
            (_, KeyCode::Enter) | (KeyModifiers::CONTROL, KeyCode::Char('j')) => {
                let line = std::mem::take(&mut self.line);
                show.enter(&line, host);
                self.last = if is_empty { std::mem::take(&mut self.last) } else { line };
            }
            (_, KeyCode::PageDown) => self.clearing(|| show.go_on(host)),
            (_, KeyCode::PageUp) => self.clearing(|| show.go_back(host)),
            (_, KeyCode::Right | KeyCode::Char(' ')) if is_empty => show.go_on(host),
            (_, KeyCode::Left) if is_empty => show.go_back(host),
            (_, KeyCode::Esc) => self.clearing(|| show.go_to(show.number, host)),
            (_, KeyCode::Up) => self.line = self.last.clone(),
            (_, KeyCode::Backspace) | (KeyModifiers::CONTROL, KeyCode::Char('h')) => _ = self.line.pop(),
            (_, KeyCode::Tab) => {
                let found = complete(&self.line);
                if let Ok(word) = found.words.iter().exactly_one() {
                    self.line.replace_range(found.start.., &format!("{word} "));
                }
            }
            (KeyModifiers::CONTROL, _) => {}
            (_, KeyCode::Char(symbol)) => self.line.push(symbol),
            _ => {}
        }
    }

    /// A clicker has other buttons, which type. They must not end up in a command.
    fn clearing(&mut self, then: impl FnOnce()) {
        self.line.clear();
        then();
    }
}

/// In raw mode Ctrl-C is a key and no signal, and a progress line would spoil the screen.
struct RawModeHost {
    system: System,
    /// Keys that were read in the search for Ctrl-C or for a paste. They are pressed next.
    ahead: VecDeque<KeyEvent>,
}

impl Interrupt for RawModeHost {
    fn poll(&mut self, _: usize) -> Result<(), Interrupted> {
        while event::poll(Duration::ZERO).is_ok_and(|it| it) {
            let key = event::read().map_err(|_| Interrupted)?.as_key_press_event();
            if let Some(KeyEvent { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL, .. }) = key {
                self.ahead.clear();
                return Err(Interrupted);
            }
            self.ahead.extend(key);
        }
        if is_interrupted() { Err(Interrupted) } else { Ok(()) }
    }
}

impl Host for RawModeHost {
    /// Only ordinary files: nothing could stop the wait for a pipe.
    fn read(&mut self, name: &str) -> Result<String, FileError> {
        if expand_home(name).metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
            return Err(FileError::Unreadable { name: name.into(), cause: ErrorKind::Unsupported.into() });
        }
        self.system.read(name)
    }

    fn identity(&self, name: &str) -> PathBuf {
        self.system.identity(name)
    }

    fn write(&mut self, name: &str, text: &str, replace: bool) -> Result<(), FileError> {
        self.system.write(name, text, replace)
    }
}
