//! marbles: a step-through debugger that teaches breadth-first search.
//!
//! Each module uses only those listed before it. `docs/architecture.md` is the map.

#![forbid(unsafe_code)]
// The page leaves out `cli`, and so all that only it uses.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_macros))]

mod locale;

mod named;

mod node;

mod puzzle;

mod search;

mod recording;

mod timeline;

mod judge;

mod session;

mod view;

#[warn(dead_code, unused_imports)]
mod page;

#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_macros)]
mod program;

#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_macros)]
mod cli;

#[cfg(test)]
mod tests;

/// The page calls `page::Marbles` instead.
#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    cli::main()
}
