//! The judge's side: what a solution must print, making boards, and checking a learner's program.

mod attempt;
mod check;
mod diagnose;
mod generate;
mod random;
mod ruling;
mod shrink;
mod suite;

#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Exit, Fault, PathFlaw, Run};
pub use check::{Program, Report, check};
pub use diagnose::Diagnosis;
pub use generate::{Generator, Wanted, Wish};
pub use ruling::Ruling;
