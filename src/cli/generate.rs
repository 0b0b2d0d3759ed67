//! `marbles generate`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
};

use anyhow::bail;

use super::{
    arguments::{GenerateOptions, chosen_game},
    console::{Console, Status},
    system::System,
};
use crate::{
    judge::{Generator, Requirements, Wanted},
    search::SettingsError,
    session::Error,
    view::{catalogue::say, screens},
};

pub fn run(arguments: &GenerateOptions, console: &mut Console) -> anyhow::Result<Status> {
    let GenerateOptions { game, problem, size, mut answer, catches, pops, count: wanted, seed } = *arguments;
    let game = chosen_game(game, problem)?;
    game.fit(size)?;
    if let Some(Wanted::Tilts(cells)) = answer.as_mut().filter(|_| game.is_a_maze()) {
        *cells -= 1;
    }
    if let Some(mistake) = catches.filter(|it| !it.fits(game)) {
        bail!(Error::SettingsError(SettingsError::NeedsBlue(mistake, game)));
    }
    let chosen = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let mut generator = Generator::new(Requirements { game, size, answer, catches, pops }, chosen);
    let mut system = System::new();
    let mut boards = Vec::new();
    for number in 1..=wanted {
        let mut show_progress = || system.show_progress(|| say!("progress-generating", number, wanted));
        let Some(board) = generator.find(&mut show_progress) else { break };
        boards.push(board.to_string());
    }
    system.rest();
    console.raw(&boards.join("\n"))?;

    if boards.len() < wanted as usize {
        let sentence = match boards.len() {
            0 => say!("generated-none", size),
            boards => say!("generated-too-few", boards, wanted, size),
        };
        console.complain(screens::failure(sentence));
        return Ok(Status::Failed);
    }
    if seed.is_none() && io::stderr().is_terminal() {
        console.remark(say!("seed-chosen", seed = chosen.to_string()));
    }
    Ok(Status::Done)
}
