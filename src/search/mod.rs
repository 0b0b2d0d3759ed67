//! The one breadth-first search, its settings and mistakes, and questions about a run.

mod breakpoint;
pub mod compare;
pub mod diverge;
mod game;
mod live;
mod mistake;
mod nodes;
mod pop;
mod replay;
mod rules;
mod run;
mod settings;
mod snapshot;
mod verdict;
mod visited;
pub mod why;

#[cfg(test)]
pub mod tests;

pub use breakpoint::{Condition, Test};
pub use game::{Game, TiltRule, WinRule};
pub use mistake::{Conflict, Mistake, Mistakes};
pub use nodes::{Node, NodeId};
pub use replay::{Pop, Trial};
pub use rules::{LimitRule, LossRule, MoveRule, QueueEnd, Rule, Rules, Store};
pub use run::{End, Interrupted, Search, Watch};
pub use settings::{Algorithm, Limit, MaxStates, NotALimit, NotAMaximum, Settings};
pub use snapshot::{Moment, Snapshot};
pub use verdict::Verdict;
pub use visited::Key;
