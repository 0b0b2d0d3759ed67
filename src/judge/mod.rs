//! The judge's side: what a solution must print, making boards, and checking a learner's program.

mod attempt;
mod check;
pub mod debug;
mod diagnose;
pub mod fix;
mod generate;
mod habits;
mod language;
mod other_problem;
mod own_file;
pub mod own_tests;
mod program;
mod random;
mod shrink;
mod suite;
pub mod text;
pub mod watch;

#[cfg(test)]
pub mod tests;

pub use attempt::{Attempt, Fault, JudgeOutput, PathError};
pub use check::{Checked, Report, check};
pub use diagnose::Diagnosis;
pub use generate::{Generator, Pops, Requirements, Wanted};
pub use language::Language;
pub use other_problem::searches_for_no_piece;
pub use own_file::{BOARD_FILE, OwnFile};
pub use program::{Exit, KEPT_MIB, MOST_MEMORY_GIB, MOST_OUTPUT_MIB, Printed, Program, Resource, Run, Way};
pub use random::Random;
