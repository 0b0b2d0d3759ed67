//! Source text as it is drawn.

use crate::view::text::Line;

/// Numbered lines of a program.
pub struct Code(pub Vec<CodeLine>);

#[derive(Clone)]
pub struct CodeLine {
    pub number: usize,
    /// In levels.
    pub indent: usize,
    pub text: String,
    pub is_current: bool,
    pub remark: Line,
}
