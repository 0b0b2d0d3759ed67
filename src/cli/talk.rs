//! What `present` and `handout` are given: a talk, a board, or nothing.

use super::{arguments::TalkOptions, console::Console, system::System};
use crate::{
    session::talk::{Talk, lecture, lecture_called},
    view::screens,
};

pub fn open(arguments: &TalkOptions, system: &mut System, console: &mut Console) -> anyhow::Result<Talk> {
    let options = &arguments.search;
    let source = match &arguments.name {
        Some(name) => system.open(name, options.game).or_else(|error| lecture_called(name).ok_or(error))?,
        None => lecture(),
    };
    let settings = options.choose_settings(source.game, console)?;
    let talk = Talk::open(source, settings, system)?;
    system.rest();
    console.complain(screens::remarks_on(&talk.start));
    Ok(talk)
}
