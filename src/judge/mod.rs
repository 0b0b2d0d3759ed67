//! The judge's side: the four problems, making boards, and checking a learner's program.

mod attempt;
mod check;
mod diagnose;
mod generate;
mod problem;
mod random;
mod shrink;
mod suite;

#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Exit, Fault, PathFlaw, Run};
pub use check::{Program, Report, check};
pub use diagnose::Diagnosis;
pub use generate::{Generator, Wanted, Wish};
pub use problem::{Problem, Ruling};
