//! The one breadth-first search, with its settings and mistakes.

mod breakpoint;
pub mod compare;
mod game;
mod live;
mod mistake;
mod nodes;
mod pop;
mod problem;
mod replay;
mod rules;
mod run;
mod settings;
mod verdict;
mod visited;

#[cfg(test)]
pub mod tests;

pub use breakpoint::{Condition, Test};
pub use game::{Game, TiltRule, WinRule};
pub use mistake::{Conflict, Mistake, Mistakes};
pub use nodes::{Node, NodeId};
pub use problem::Problem;
pub use replay::{Pop, Tally, Trial};
pub use rules::{Idle, Lack, LimitRule, LossRule, MoveRule, QueueEnd, Rule, Rules, Store};
pub use run::{End, Interrupted, Search, Watch};
pub use settings::{Algorithm, Limit, MaxStates, NotALimit, NotAMaximum, Settings};
pub use verdict::Verdict;
pub use visited::Key;
