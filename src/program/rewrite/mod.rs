//! Copies of a C++ or Java source with text put around some of its parts.

mod cpp;
mod java;
pub mod switch;

use std::{cmp::Reverse, iter::successors, ops::Range};

use itertools::Itertools;
use tree_sitter::{Node, Parser, Tree};

use crate::judge::{Language, text::ProgramText};

/// The copy that reports to a watcher. Every line keeps its number.
pub fn watched(source: &ProgramText) -> String {
    let tree = parse(source);
    let syntax = Syntax::of(&tree, &source.text);
    wrapped(&source.text, if source.language == Language::Java { java::wraps(&syntax) } else { cpp::wraps(&syntax) })
}

/// C is read as C++.
fn parse(source: &ProgramText) -> Tree {
    let grammar =
        if source.language == Language::Java { tree_sitter_java::LANGUAGE } else { tree_sitter_cpp::LANGUAGE };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammars fit this version of tree-sitter");
    parser.parse(&source.text, None).expect("the parser has a language and no time limit")
}

struct Syntax<'a> {
    text: &'a str,
    /// Each before its children.
    nodes: Vec<Node<'a>>,
}

impl<'a> Syntax<'a> {
    fn of(tree: &'a Tree, text: &'a str) -> Self {
        Self { text, nodes: within(tree.root_node()).collect() }
    }

    fn text(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    fn of_kind(&self, kinds: &'a [&str]) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(|it| kinds.contains(&it.kind()))
    }

    /// What a container is called in the events. `None` unless the expression can be evaluated twice.
    fn name(&self, container: Node) -> Option<String> {
        let has_effects = |it: Node| {
            it.kind().contains("update")
                || it.kind().contains("assignment")
                || it.kind().contains("call")
                || it.kind().contains("invocation")
        };
        if within(container).any(has_effects) || self.text(container).contains('\n') {
            return None;
        }
        match container.kind() {
            "identifier" => Some(self.text(container).into()),
            "field_expression" | "field_access" => Some(self.text(container.child_by_field_name("field")?).into()),
            "subscript_expression" | "array_access" => Some(self.name(container.named_child(0)?)? + "[]"),
            _ => None,
        }
    }
}

/// The node, and all that it holds.
fn within(node: Node) -> impl Iterator<Item = Node> {
    let mut to_come = vec![node];
    std::iter::from_fn(move || {
        let next = to_come.pop()?;
        to_come.extend(children(next).into_iter().rev());
        Some(next)
    })
}

fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|it| !it.is_extra()).collect()
}

fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    successors(node.parent(), Node::parent)
}

fn is_field(node: Node, field: &str) -> bool {
    node.parent().and_then(|it| it.child_by_field_name(field)) == Some(node)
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
