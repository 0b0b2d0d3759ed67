//! The prompt at a terminal: line editing, pastes and Shift+arrows.

use std::{
    io::{self, ErrorKind, IsTerminal},
    sync::mpsc::{Sender, channel},
};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use rustyline::{
    Behavior, Cmd, CompletionType, ConditionalEventHandler, Config, Editor, Event, EventContext, EventHandler, KeyCode,
    KeyEvent, Modifiers, RepeatCount, error::ReadlineError, history::FileHistory,
};

use super::{
    kept::history_file,
    paste::{self, LinesAhead, TypeAhead},
    tab::Tab,
    turns::Repl,
};
use crate::{
    puzzle::Direction,
    session::{Echo, Input},
    view::{
        Line,
        catalogue::say,
        terminal::{PROMPT, row_prompt},
    },
};

pub fn converse(repl: &mut Repl) -> anyhow::Result<()> {
    // Without a time-out, Esc would swallow the next key.
    let config =
        Config::builder().completion_type(CompletionType::List).keyseq_timeout(Some(100)).max_history_size(1000)?;
    // Standard input may have gone to a watched program.
    let config = config.behavior(if io::stdin().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm });
    let mut editor = Editor::<Tab, FileHistory>::with_config(config.completion_show_all_if_ambiguous(true).build())?;
    editor.set_helper(Some(Tab));
    let (pressed, arrows) = channel();
    let shifted = [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right].map(|it| KeyEvent(it, Modifiers::SHIFT));
    // A Mac's Terminal sends Shift+Up and Shift+Down as if Shift were not held.
    let others = [(KeyEvent::ctrl('T'), Direction::Up), (KeyEvent::ctrl('B'), Direction::Down)];
    for (key, toward) in shifted.into_iter().zip(Direction::ALL).chain(others) {
        let handler = Arrow { toward, pressed: pressed.clone() };
        editor.bind_sequence(key, EventHandler::Conditional(Box::new(handler)));
    }
    editor.bind_sequence(KeyEvent::ctrl('V'), EventHandler::Conditional(Box::new(Clipboard)));
    let _ = history_file().map(|it| editor.load_history(&it));

    let (mut input, mut unfinished) = (Input::default(), String::new());
    while !repl.has_quit {
        let board = input.board_so_far();
        if let Some(rows) = board.filter(|it| it.rows == 0).and_then(|it| it.of) {
            repl.console.tell(say!("type-the-rows", rows))?;
        }
        let prompt = board.map_or(PROMPT.into(), row_prompt);
        let read = editor.readline_with_initial(&prompt, (&std::mem::take(&mut unfinished), ""));
        match read.and_then(|line| Ok((typed_ahead_of(&line)?.ok_or(ReadlineError::Interrupted)?, line))) {
            // A board that is half typed stays as it is.
            Ok(_) if let Ok(toward) = arrows.try_recv() => {
                let mut tilt = Input::of(&format!("tilt {toward}"));
                tilt.echo = Echo::Off;
                repl.run_all(&mut tilt)?
            }
            Ok((ahead, line)) => {
                unfinished = ahead.unfinished;
                if matches!(ahead.lines, LinesAhead::Typed(_)) && line.trim().lines().count() == 1 {
                    editor.add_history_entry(line.trim())?;
                    let _ = history_file().map(|it| editor.append_history(&it));
                }
                run(&line, ahead.lines, &mut input, repl)?
            }
            Err(ReadlineError::Interrupted) => input = Input::default(),
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(it)) if it.kind() == ErrorKind::InvalidData => {
                repl.console.tell(say!("line-not-text"))?
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

/// `None` after Ctrl-C.
fn typed_ahead_of(line: &str) -> io::Result<Option<TypeAhead>> {
    if !paste::may_begin_with(line) {
        return Ok(TypeAhead::after(line, &[]));
    }
    enable_raw_mode()?;
    let keys = paste::keys_at_once();
    disable_raw_mode()?;
    Ok(TypeAhead::after(line, &keys?))
}

/// Only the first line is on the screen, so the others are echoed.
fn run(first: &str, lines: LinesAhead, input: &mut Input, repl: &mut Repl) -> io::Result<()> {
    input.echo = Echo::Off;
    match lines {
        LinesAhead::Pasted(text) => {
            text.lines().skip(first.lines().count()).try_for_each(|line| repl.console.tell(Line::noted(line)))?;
            input.push_paste(&text);
        }
        LinesAhead::Typed(more) if more.is_empty() => input.push_typed(first),
        LinesAhead::Typed(more) => {
            input.push_typed(first);
            repl.run_all(input)?;
            input.echo = Echo::On;
            more.iter().for_each(|line| input.push_typed(line));
        }
    }
    repl.run_all(input)
}

/// Ctrl-V. rustyline's own gives up the prompt when the clipboard holds no text.
struct Clipboard;

impl ConditionalEventHandler for Clipboard {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        paste::clipboard().map(|text| if text.is_empty() { Cmd::Noop } else { Cmd::Insert(1, text) })
    }
}

/// Shift+arrow on an empty line: notes the tilt, and accepts the line.
struct Arrow {
    toward: Direction,
    pressed: Sender<Direction>,
}

impl ConditionalEventHandler for Arrow {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        (context.line().is_empty() && self.pressed.send(self.toward).is_ok()).then_some(Cmd::AcceptLine)
    }
}
