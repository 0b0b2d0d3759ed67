//! The judge's side: what a solution must print, making boards, and checking a learner's program.

mod attempt;
mod check;
pub mod debug;
mod diagnose;
mod generate;
mod habits;
mod language;
mod random;
mod ruling;
mod shrink;
mod suite;

#[cfg(test)]
pub mod tests;

pub use attempt::{Attempt, Exit, Fault, KEPT_MIB, MOST_OUTPUT_MIB, PathFlaw, Printed, Run};
pub use check::{Checked, HandedIn, Program, Report, check};
pub use diagnose::Diagnosis;
pub use generate::{Generator, Pops, Wanted, Wish};
pub use language::Language;
pub use random::Dice;
pub use ruling::Ruling;
