//! `source`: a file of commands, which may pause, or wait for a quiz or a lesson that it began.

use std::path::PathBuf;

use crate::session::{
    error::Error,
    host::{Host, Origin},
    input::Input,
};

pub struct Script {
    pub origin: Origin,
    pub identity: PathBuf,
    pub input: Input,
    pub pace: Pace,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Running,
    Paused,
    /// It stands still for a quiz or a lesson.
    Yielding,
}

impl Script {
    pub fn open(name: &str, host: &mut dyn Host) -> Result<Self, Error> {
        let input = Input::of(&host.read(name)?);
        Ok(Self { origin: Origin::File(name.into()), identity: host.identity(name), input, pace: Pace::Running })
    }
}
