//! The questions of `predict`, and their right answers.

mod choose;
mod question;

pub(super) use choose::{next_move, sample};
pub use question::{About, Candidate, Question};
