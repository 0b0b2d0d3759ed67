//! The real binary, used as people use it.

#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod check;
#[cfg(unix)]
mod docs;
mod exports;
mod korean;
mod place;
#[cfg(unix)]
mod present;
#[cfg(unix)]
mod progress;
#[cfg(unix)]
mod pty;
mod screenshot;
mod scripts;
mod sources;
mod subcommands;
mod teaching;
#[cfg(unix)]
mod terminal;
#[cfg(windows)]
mod windows;
