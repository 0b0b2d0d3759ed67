//! marbles: a step-through debugger that teaches breadth-first search.
//!
//! Each module uses only those listed before it. `docs/architecture.md` is the map.

#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_macros))]

mod locale;

mod named;

mod puzzle;

mod search;

mod timeline;

mod judge;

mod session;

mod view;

#[allow(clippy::disallowed_methods, clippy::disallowed_macros)]
mod cli;

#[cfg(test)]
mod tests;

fn main() -> std::process::ExitCode {
    cli::main()
}
