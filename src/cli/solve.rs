//! `marbles solve`.

use std::{fmt::Write, io};

use super::{
    arguments::{SearchOptions, SolveOptions},
    console::{Console, Status},
    system::System,
};
use crate::{
    puzzle::read::{self, Hole},
    search::Search,
    session::{Error, Source},
    view::{Line, catalogue::say, screens, words},
};

/// The rest are counted, so that a wrong file does not flood the terminal.
const MOST_ERRORS_SHOWN: usize = 10;

pub fn run(arguments: &SolveOptions, console: &mut Console) -> anyhow::Result<Status> {
    arguments.search.choose_settings(arguments.search.game.unwrap_or_default(), console)?;
    let mut answers = Answers { has_labels: console.is_a_terminal, ..Answers::default() };
    let stop = answers.solve_all(arguments);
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
    has_labels: bool,
    plain: String,
    /// The same, each after its board's place.
    labelled: String,
    sound: usize,
    damaged: usize,
    errors: Vec<Error>,
}

impl Answers {
    /// Says why, if it went no further.
    fn solve_all(&mut self, SolveOptions { boards, search }: &SolveOptions) -> anyhow::Result<Option<Line>> {
        let mut system = System::new();
        for name in boards {
            if let Some(stop) = self.solve(&system.open(name, search.game)?, search, &mut system)? {
                return Ok(Some(stop));
            }
        }
        Ok(None)
    }

    fn solve(&mut self, source: &Source, options: &SearchOptions, system: &mut System) -> anyhow::Result<Option<Line>> {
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
                    search.finish(system)?;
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
            if self.has_labels {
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
        Ok(None)
    }

    fn print(&self, console: &mut Console) -> io::Result<()> {
        if self.sound > 0 {
            console.raw(if self.has_labels && self.sound + self.damaged > 1 { &self.labelled } else { &self.plain })?;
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
