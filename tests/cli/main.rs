//! The real binary, used as people use it. These tests need no tool but Rust and, on Unix, `sh`.

#[cfg(unix)]
mod check;
#[path = "../common/mod.rs"]
mod common;
mod docs;
mod examples;
mod exports;
mod games;
mod korean;
mod mazes;
#[cfg(unix)]
mod present;
#[cfg(unix)]
mod progress;
#[cfg(unix)]
mod pty;
mod scripts;
mod subcommands;
mod teaching;
#[cfg(unix)]
mod terminal;
#[cfg(windows)]
mod windows;

use common::place;
