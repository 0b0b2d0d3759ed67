//! What `present` and `handout` are given: a talk, a board, or nothing.

use super::{arguments, console::Console, settings, system::System};
use crate::{
    puzzle::read::Hole,
    session::{
        self, ScriptLine,
        talk::{Refused, Talk, is_a_talk, lecture},
    },
    view,
};

pub fn open(arguments: &arguments::TalkOptions, system: &mut System, console: &mut Console) -> anyhow::Result<Talk> {
    let settings = settings(&arguments.search, console)?;
    let Some(name) = &arguments.name else { return Ok(Talk::of_script(lecture(), settings)) };
    let source = session::open(name, system)?;
    if is_a_talk(&source.text) {
        return Ok(Talk::of_script(&source.text, settings));
    }
    let loaded = source.load(1, Hole::Optional)?;
    if let Some(note) = view::several_boards(&loaded) {
        console.complain(view::notice(note, console.room()));
    }
    let talk = Talk::of_board(loaded, settings, system);
    system.rest();
    Ok(talk?)
}

pub fn complain(Refused { line, error }: &Refused, arguments: &arguments::TalkOptions, console: &mut Console) {
    let place = ScriptLine::new(arguments.name.as_deref().unwrap_or_default(), *line);
    console.complain(view::error(error, Some(&place), console.room()));
}
