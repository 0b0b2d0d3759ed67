//! The prompt at a terminal: line editing, pastes and Shift+arrows.

use std::{
    io::ErrorKind,
    sync::mpsc::{Sender, channel},
};

use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, Editor, Event, EventContext, EventHandler, KeyCode, KeyEvent,
    Modifiers, RepeatCount, error::ReadlineError, history::FileHistory,
};

use super::{
    history::History,
    runner::{Echo, Flow, Runner},
    tab::Tab,
};
use crate::{
    puzzle::Direction,
    session::Input,
    view::{PROMPT, catalogue::say, row_prompt},
};

pub fn converse(runner: &mut Runner) -> anyhow::Result<()> {
    // Without a time-out, Esc would swallow the next key.
    let config =
        Config::builder().completion_type(CompletionType::List).keyseq_timeout(Some(100)).max_history_size(1000)?;
    let mut editor = Editor::<Tab, FileHistory>::with_config(config.completion_show_all_if_ambiguous(true).build())?;
    editor.set_helper(Some(Tab));
    let (pressed, arrows) = channel();
    for (key, toward) in [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right].into_iter().zip(Direction::ALL) {
        let handler = Arrow { toward, pressed: pressed.clone() };
        editor.bind_sequence(KeyEvent(key, Modifiers::SHIFT), EventHandler::Conditional(Box::new(handler)));
    }
    let history = History::open(&mut editor);

    let mut input = Input::default();
    loop {
        let board = input.board_so_far();
        if let Some(rows) = board.filter(|it| it.rows == 0).and_then(|it| it.of) {
            runner.tell(say!("type-the-rows", rows))?;
        }
        let flow = match editor.readline(&board.map_or(PROMPT.into(), row_prompt)) {
            Ok(line) => {
                // A board that is half typed stays as it is.
                let mut arrow = arrows.try_recv().ok().map(|toward| Input::of(&format!("tilt {toward}")));
                if arrow.is_none() && take_line(&mut input, &line) {
                    editor.add_history_entry(line.trim())?;
                    history.iter().for_each(|history| history.save(&mut editor));
                }
                runner.run_all(arrow.as_mut().unwrap_or(&mut input), Echo::Off)?
            }
            Err(ReadlineError::Interrupted) => {
                input = Input::default();
                Flow::GoOn
            }
            Err(ReadlineError::Eof) => Flow::Quit,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                runner.tell(say!("line-not-text"))?;
                Flow::GoOn
            }
            Err(error) => return Err(error.into()),
        };
        if flow == Flow::Quit {
            return Ok(());
        }
    }
}

/// Says whether the line belongs in the history.
fn take_line(input: &mut Input, line: &str) -> bool {
    if line.trim().is_empty() {
        input.press_enter();
        false
    } else if line.trim().contains('\n') {
        input.push_paste(line);
        false
    } else {
        input.push_line(line);
        true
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
