//! The prompt at a terminal: line editing, history, Tab and Shift+arrows.

use std::{
    fs,
    io::ErrorKind,
    path::PathBuf,
    sync::mpsc::{Sender, channel},
};

use etcetera::BaseStrategy;
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, Context, Editor, Event, EventContext, EventHandler, Helper,
    KeyCode, KeyEvent, Modifiers, RepeatCount,
    completion::{Completer, FilenameCompleter, Pair},
    error::ReadlineError,
    highlight::Highlighter,
    hint::Hinter,
    history::FileHistory,
    validate::Validator,
};

use super::runner::{Echo, Flow, Runner};
use crate::{
    puzzle::Direction,
    session::{Input, command::complete},
    view::{PROMPT, catalogue::say, row_prompt},
};

pub fn converse(runner: &mut Runner) -> anyhow::Result<()> {
    // Without a time-out, Esc would swallow the next key.
    let config =
        Config::builder().completion_type(CompletionType::List).keyseq_timeout(Some(100)).max_history_size(1000)?;
    let mut editor = Editor::<Words, FileHistory>::with_config(config.completion_show_all_if_ambiguous(true).build())?;
    editor.set_helper(Some(Words(FilenameCompleter::new())));
    let (pressed, arrows) = channel();
    for (key, toward) in [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right].into_iter().zip(Direction::ALL) {
        let handler = Arrow { toward, pressed: pressed.clone() };
        editor.bind_sequence(KeyEvent(key, Modifiers::SHIFT), EventHandler::Conditional(Box::new(handler)));
    }
    // History is a comfort. With a read-only home there is none, and all else works.
    let history = history_file();
    history.iter().for_each(|file| _ = editor.load_history(file));

    let mut input = Input::default();
    loop {
        let flow = match editor.readline(&if input.is_in_a_board() { row_prompt() } else { PROMPT.into() }) {
            Ok(line) => {
                // A board that is half typed stays as it is.
                let mut arrow = arrows.try_recv().ok().map(|toward| Input::of(&format!("tilt {toward}")));
                if arrow.is_none() && take_line(&mut input, &line) {
                    editor.add_history_entry(line.trim())?;
                    history.iter().for_each(|file| _ = editor.append_history(file));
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
    if line.trim().is_empty() && !input.is_in_a_board() {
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

fn history_file() -> Option<PathBuf> {
    let places = etcetera::choose_base_strategy().ok()?;
    let folder = places.state_dir().unwrap_or_else(|| places.data_dir()).join("marbles");
    fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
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

struct Words(FilenameCompleter);

impl Completer for Words {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let found = complete(&line[..cursor]);
        let mut pairs: Vec<Pair> =
            found.words.into_iter().map(|word| Pair { replacement: format!("{word} "), display: word }).collect();
        if found.files {
            let (start, mut files) = self.0.complete_path(line, cursor)?;
            // The completer escapes spaces as a shell would. Our commands take a name as it is.
            if cfg!(unix) {
                files.iter_mut().for_each(|file| file.replacement = file.replacement.replace('\\', ""));
            }
            if start != found.start && !files.is_empty() {
                return Ok((start, files));
            }
            pairs.extend(files);
        }
        Ok((found.start, pairs))
    }
}

impl Helper for Words {}
impl Highlighter for Words {}
impl Validator for Words {}
impl Hinter for Words {
    type Hint = String;
}
