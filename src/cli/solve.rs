//! `marbles solve`.

use std::fmt::Write;

use super::{Status, arguments::Solve, console::Console, settings, system::System};
use crate::{
    puzzle::read::Boards,
    search::Search,
    session,
    view::{self, catalogue::say, words},
};

pub fn run(arguments: &Solve, console: &mut Console) -> anyhow::Result<Status> {
    let settings = settings(&arguments.search, console)?;
    let mut system = System::new();
    for name in &arguments.boards {
        let source = session::open(name, &mut system)?;
        // Held back until the whole file is read, so that a damaged file gives no answers at all.
        let mut answers = String::new();
        for (board, number) in Boards::new(&source.text).zip(1_usize..) {
            let mut search = Search::new(board.map_err(|error| source.blame(error))?, settings);
            search.finish(&mut system)?;
            let Some(ruling) = settings.problem.ruling(&search) else {
                system.rest();
                console.raw(&answers)?;
                let (name, most) = (words::origin(&source.origin), settings.max_states);
                console.complain(view::failure(say!("solve-stopped", number, name, most), console.room()));
                return Ok(Status::Failed);
            };
            writeln!(answers, "{ruling}")?;
            if number % 1024 == 0 {
                system.show_progress(|| say!("progress-solving", boards = number));
            }
        }
        system.rest();
        console.raw(&answers)?;
    }
    Ok(Status::Done)
}
