//! The REPL without its terminal: a [`Session`] turns what was typed into a [`Reply`].
//!
//! Each room uses only those listed before it.

mod host;

mod korean_mode;

pub mod course;

mod link;

pub mod command;

mod error;

mod input;

mod source;

pub mod quiz;

pub mod reply;

mod debugger;

mod modes;

mod conversation;

pub mod talk;

mod intent;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use conversation::{Audience, Session};
pub use error::{Error, FileLine};
pub use host::{FileError, Host, Origin, Request, WriteFailure};
pub use input::{Echo, Entry, Input, RowsSoFar};
pub use intent::Intent;
pub use link::{BadLink, Draft, Permalink};
pub use reply::{Reply, Scene};
pub use source::{Loaded, Source, open};
