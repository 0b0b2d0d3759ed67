//! Output for other programs: JSON, Graphviz and SVG.

pub mod dot;
pub mod json;
mod outline;
pub(super) mod shapes;
pub mod svg;
pub mod verdicts;

pub use outline::Finished;
