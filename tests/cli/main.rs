//! The real binary, used as people use it.

#[cfg(unix)]
mod check;
#[cfg(unix)]
mod docs;
mod exports;
mod place;
mod screenshot;
mod scripts;
mod sources;
mod subcommands;
#[cfg(unix)]
mod terminal;
