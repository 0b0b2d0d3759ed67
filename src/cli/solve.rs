//! `marbles solve`.

use std::{fmt::Write, io};

use super::{
    arguments::SolveOptions,
    console::{Console, Status},
    system::System,
};
use crate::{
    puzzle::read::{self, Hole},
    search::Search,
    session::Error,
    view::{Line, catalogue::say, screens, words},
};

/// The rest are counted, so that a wrong file does not flood the terminal.
const MOST_ERRORS_SHOWN: usize = 10;

pub fn run(arguments: &SolveOptions, console: &mut Console) -> anyhow::Result<Status> {
    arguments.search.choose_settings(arguments.search.game.unwrap_or_default(), console)?;
    let mut answers = Answers::default();
    let stop = answers.solve(arguments, console.is_a_terminal);
    answers.print(console)?;
    if let Some(stop) = stop? {
        console.complain(screens::failure(stop));
        return Ok(Status::Failed);
    }
    Ok(if answers.damaged > 0 { Status::BadInput } else { Status::Done })
}

/// The answers are held back, as none is printed unless some board is sound.
#[derive(Default)]
struct Answers {
    plain: String,
    /// The same, each after its board's place, if that is wanted.
    labelled: String,
    sound: usize,
    damaged: usize,
    errors: Vec<Error>,
}

impl Answers {
    /// Says why, if it went no further.
    fn solve(&mut self, arguments: &SolveOptions, has_labels: bool) -> anyhow::Result<Option<Line>> {
        let (options, mut system) = (&arguments.search, System::new());
        for name in &arguments.boards {
            let source = system.open(name, options.game)?;
            let (name, mut line, mut counted) = (words::origin(&source.origin), 1, 0);
            let mut settings = options.settings(source.game)?;
            for (found, number) in read::boards(&source.text, Hole::Needed, source.game).zip(1_usize..) {
                let start = self.plain.len();
                match found.board {
                    Ok(board) => {
                        if board.game() != settings.game {
                            settings = options.settings(board.game())?;
                        }
                        let mut search = Search::new(board, settings);
                        search.finish(&mut system)?;
                        let Some(ruling) = settings.problem.ruling(&search) else {
                            return Ok(Some(say!("solve-stopped", number, name, most = settings.max_states)));
                        };
                        writeln!(self.plain, "{ruling}")?;
                        self.sound += 1;
                    }
                    Err(error) => {
                        self.plain += "?\n";
                        self.damaged += 1;
                        self.errors.extend((self.damaged <= MOST_ERRORS_SHOWN).then(|| source.blame(error, None)));
                    }
                }
                if has_labels {
                    line += source.text[counted..found.bytes.start].matches('\n').count();
                    counted = found.bytes.start;
                    let answer = self.plain[start..].trim_end().replace('\n', " ");
                    let label = say!("answer-of-board", name, line = line.to_string(), number, answer);
                    writeln!(self.labelled, "{label}")?;
                }
                if number % 1024 == 0 {
                    system.show_progress(|| say!("progress-solving", boards = number));
                }
            }
        }
        Ok(None)
    }

    fn print(&self, console: &mut Console) -> io::Result<()> {
        if self.sound > 0 {
            console.raw(if console.is_a_terminal && self.sound + self.damaged > 1 {
                &self.labelled
            } else {
                &self.plain
            })?;
        }
        for error in &self.errors {
            console.complain(screens::error(Default::default(), error));
        }
        if self.damaged > self.errors.len() {
            console.complain(screens::failure(say!("more-damaged", count = self.damaged - self.errors.len())));
        }
        Ok(())
    }
}
