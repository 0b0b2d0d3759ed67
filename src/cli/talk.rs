//! What `present` and `handout` are given: a talk, a board, or nothing.

use super::{arguments::TalkOptions, console::Console, settings, system::System};
use crate::{
    session::{
        self,
        talk::{Talk, lecture},
    },
    view::screens,
};

pub fn open(arguments: &TalkOptions, system: &mut System, console: &mut Console) -> anyhow::Result<Talk> {
    let settings = settings(&arguments.search, console)?;
    let source = arguments.name.as_ref().map_or_else(|| Ok(lecture()), |name| session::open(name, system))?;
    let talk = Talk::open(source, settings, system)?;
    system.rest();
    console.complain(screens::remarks_on(&talk.start));
    Ok(talk)
}
