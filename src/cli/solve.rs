//! `marbles solve`.

use std::fmt::Write;

use super::{Status, arguments::Solve, console::Console, system::System};
use crate::{
    puzzle::read::Boards,
    search::{Search, Settings},
    session, view,
};

pub fn run(arguments: &Solve, console: &mut Console) -> anyhow::Result<Status> {
    let settings = arguments.search.settings()?;
    let mut system = System::new();
    for name in &arguments.boards {
        let source = session::open(name, &mut system)?;
        // Held back until the whole file is read, so that a damaged file gives no answers at all.
        let mut answers = String::new();
        for (board, number) in Boards::new(&source.text).zip(1..) {
            let mut search = Search::new(board.map_err(|error| source.blame(error))?, settings);
            search.finish(&mut system)?;
            let Some(ruling) = arguments.search.problem.ruling(&search) else {
                system.rest();
                console.raw(&answers)?;
                return Ok(stopped(&format!("board {number} of {}", source.origin.name()), settings, console));
            };
            writeln!(answers, "{ruling}")?;
            if number % 1024 == 0 {
                system.show_progress(|| format!("Solved {}", view::count(number, "board")));
            }
        }
        system.rest();
        console.raw(&answers)?;
    }
    Ok(Status::Done)
}

pub fn stopped(board: &str, settings: Settings, console: &mut Console) -> Status {
    let most = view::grouped(settings.max_states);
    let message = format!(
        "the search of {board} was stopped, with no answer: it would hold more than {most} states. `--max-states N` allows more"
    );
    console.complain(view::failure(&message, console.room()));
    Status::Failed
}
