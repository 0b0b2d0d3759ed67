//! The one breadth-first search, its settings and mistakes, and questions about a run.

mod breakpoint;
pub mod compare;
pub mod diverge;
mod engine;
mod history;
mod mistake;
mod mistaken_rules;
mod nodes;
mod run;
mod settings;
mod shortcut;
mod verdict;
mod visited;
pub mod why;

#[cfg(test)]
pub mod tests;

pub use breakpoint::{Condition, Test};
pub use engine::{End, Search};
pub use history::{Moment, Pop, Snapshot, Trial};
pub use mistake::{Conflict, Mistake, Mistakes};
pub use nodes::{Node, NodeId};
pub use run::{Interrupted, Watch};
pub use settings::{Algorithm, Limit, MaxStates, Settings};
pub use verdict::Verdict;
