//! Output for other programs: JSON, CSV and Graphviz.

pub mod dot;
mod finished;
pub mod json;
pub mod verdicts;
pub mod watch;

pub use finished::Finished;
