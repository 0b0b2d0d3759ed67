//! `marbles generate`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
};

use super::{Status, arguments::Generate, console::Console, system::System};
use crate::{
    judge::{Generator, Wish},
    view::{self, count},
};

pub fn run(arguments: &Generate, console: &mut Console) -> anyhow::Result<Status> {
    let Generate { size, answer, catches, count: wanted, seed } = *arguments;
    let chosen = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let mut generator = Generator::new(Wish { size, answer, catches }, chosen);
    let mut system = System::new();
    let mut boards = Vec::new();
    while boards.len() < wanted as usize {
        let number = boards.len() + 1;
        let Some(board) =
            generator.find(&mut || system.show_progress(|| format!("Looking for board {number} of {wanted}")))
        else {
            break;
        };
        boards.push(board.to_string());
    }
    system.rest();
    console.raw(&boards.join("\n"))?;

    if boards.len() < wanted as usize {
        let found = if boards.is_empty() {
            "no such board".into()
        } else {
            format!("only {} of the {wanted}", count(boards.len(), "board"))
        };
        let message = format!("gave up: found {found} of size {size}. Try a larger `--size`, or ask for less");
        console.complain(view::failure(&message, console.room()));
        return Ok(Status::Failed);
    }
    if seed.is_none() && io::stderr().is_terminal() {
        console.complain(view::notice(&format!("Add `--seed {chosen}` to get the same again."), console.room()));
    }
    Ok(Status::Done)
}
