//! The search: the pop and the recursive call, with their settings and mistakes.

mod algorithm;
mod breakpoint;
mod call;
pub mod compare;
mod mistake;
mod nodes;
mod play;
mod pop;
mod problem;
mod recursion;
mod replay;
mod rules;
mod run;
mod settings;
mod storage;
mod verdict;
mod visited;

#[cfg(test)]
pub mod tests;

pub use algorithm::Algorithm;
pub use breakpoint::{Condition, Test};
pub use mistake::{Conflict, Mistake, Mistakes};
pub use nodes::Node;
pub use play::{Play, TiltRule};
pub use problem::Problem;
pub use replay::{Event, Pop, TriedTilt};
pub use rules::{LimitRule, MissingPart, Rule, Rules, Store};
pub use run::{End, Interrupt, Interrupted, Search};
pub use settings::{Limit, MaxStates, NotALimit, NotAMaximum, Settings, SettingsError};
pub use verdict::Verdict;
pub use visited::Key;

pub use crate::node::{NodeId, QueueEnd};
