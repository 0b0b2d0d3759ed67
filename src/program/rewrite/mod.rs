//! Copies of a C++ or Java source with text put around some of its parts.

mod cpp;
mod java;
pub mod switch;

use std::{cmp::Reverse, iter::successors, ops::Range};

use itertools::Itertools;
use tree_sitter::Node;

use super::source::syntax::{Syntax, ancestors, children, is_field, within};
use crate::judge::{Language, text::ProgramText};

/// The copy that reports to a watcher. Every line keeps its number. Python's watcher does its own rewriting.
pub fn watched(source: &ProgramText) -> ProgramText {
    let wraps = match source.language {
        Language::Java => java::wraps(&Syntax::of(source)),
        Language::C | Language::Cpp => cpp::wraps(&Syntax::of(source)),
        _ => Vec::new(),
    };
    ProgramText { text: wrapped(&source.text, wraps), ..*source }
}

/// What a container is called in the events. `None` unless the expression can be evaluated twice.
fn name_of(syntax: &Syntax, container: Node) -> Option<String> {
    const EFFECTS: [&str; 4] = ["update", "assignment", "call", "invocation"];
    let has_effects = within(container).any(|part| EFFECTS.iter().any(|it| part.kind().contains(it)));
    match container.kind() {
        _ if has_effects || syntax.text(container).contains('\n') => None,
        "identifier" => Some(syntax.text(container).into()),
        "field_expression" | "field_access" => Some(syntax.field(container, "field")?.into()),
        "subscript_expression" | "array_access" => Some(name_of(syntax, container.named_child(0)?)? + "[]"),
        _ => None,
    }
}

/// `q[tail]` is set by `q[tail][0] = rx`: this gives that assignment.
fn assignment_to(item: Node) -> Option<Node> {
    const PARTS: [&str; 4] = ["subscript_expression", "field_expression", "array_access", "field_access"];
    let is_a_part = |it: &Node, whole: &Node| PARTS.contains(&it.kind()) && it.named_child(0) == Some(*whole);
    let target = successors(Some(item), |whole| whole.parent().filter(|it| is_a_part(it, whole))).last()?;
    target.parent().filter(|it| it.kind() == "assignment_expression" && is_field(target, "left"))
}

/// "31, 4": its line and its column.
fn place(node: Node) -> String {
    format!("{}, {}", line(node), node.start_position().column)
}

fn line(node: Node) -> usize {
    node.start_position().row + 1
}

struct Wrap {
    bytes: Range<usize>,
    before: String,
    after: String,
}

impl Wrap {
    fn around(node: Node, before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { bytes: node.byte_range(), before: before.into(), after: after.into() }
    }

    /// Within a block's braces.
    fn inside(block: Node, before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { bytes: block.start_byte() + 1..block.end_byte() - 1, ..Self::around(block, before, after) }
    }
}

/// Of two wraps around the same bytes, the earlier one is outside.
fn wrapped(text: &str, mut wraps: Vec<Wrap>) -> String {
    wraps.retain(|it| !it.bytes.is_empty());
    wraps.sort_by_key(|it| (it.bytes.start, Reverse(it.bytes.end)));
    let closing = wraps.iter().rev().map(|it| (it.bytes.end, &it.after));
    let insertions = closing.chain(wraps.iter().map(|it| (it.bytes.start, &it.before))).sorted_by_key(|&(at, _)| at);
    let (mut copy, mut done) = (String::new(), 0);
    for (at, insertion) in insertions {
        copy += &text[done..at];
        copy += insertion;
        done = at;
    }
    copy + &text[done..]
}
