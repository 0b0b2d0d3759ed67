//! Copies of a C++ or Java source with text put around some of its parts.

mod containers;
mod cpp;
mod flow;
mod java;
mod macros;
pub mod switch;
mod variables;

use std::{cmp::Reverse, ops::Range};

use itertools::Itertools;
use tree_sitter::Node;

use super::source::syntax::{Syntax, ancestors, children, is_field, within, within_but};
use crate::judge::{Language, text::ProgramText};

/// The copy that reports to a watcher. Every line keeps its number. Python's watcher does its own rewriting.
pub fn watched(source: &ProgramText) -> ProgramText {
    let source = match source.language {
        Language::Java => source.clone(),
        Language::C => cpp::with_starts_before_loops(&macros::written_out(&cpp::from_c(source))),
        Language::Cpp => cpp::with_starts_before_loops(&macros::written_out(source)),
        _ => return source.clone(),
    };
    let syntax = &Syntax::of(&source);
    let functions = syntax.nodes().filter_map(|it| flow::Function::of(syntax, it)).collect_vec();
    let variables = syntax.nodes().flat_map(|it| variables::declared(syntax, it)).collect_vec();
    let mut copy = Rewriter { syntax, functions: &functions, variables, wraps: Vec::new(), places: 0 };
    for function in &functions {
        copy.function(function);
    }
    for node in syntax.nodes() {
        if syntax.is_java { java::watch(&mut copy, node) } else { cpp::watch(&mut copy, node) }
    }
    ProgramText { text: wrapped(&source.text, copy.wraps), ..source }
}

struct Rewriter<'a> {
    syntax: &'a Syntax<'a>,
    functions: &'a [flow::Function<'a>],
    variables: Vec<variables::Variable<'a>>,
    wraps: Vec<Wrap>,
    places: usize,
}

impl Rewriter<'_> {
    /// An expression for a new place that reports. The watcher finds it by its number.
    fn place(&mut self, name: &str, line: usize, column: usize) -> String {
        let watcher = if self.syntax.is_java { "marbleswatch.Watcher." } else { "::marbles_watch::" };
        self.places += 1;
        format!("{watcher}placeAt({}, \"{name}\", {line}, {column})", self.places)
    }

    fn place_of(&mut self, name: &str, node: Node) -> String {
        self.place(name, line(node), node.start_position().column)
    }

    fn wrap(&mut self, node: Node, before: impl Into<String>, after: impl Into<String>) {
        self.wraps.push(Wrap { bytes: node.byte_range(), before: before.into(), after: after.into() });
    }
}

/// "31, 4": its line and its column.
fn position(node: Node) -> String {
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

/// Of two wraps around the same bytes, the earlier one is outside.
fn wrapped(text: &str, mut wraps: Vec<Wrap>) -> String {
    wraps.retain(|it| !it.bytes.is_empty());
    wraps.sort_by_key(|it| (it.bytes.start, Reverse(it.bytes.end)));
    let closing = wraps.iter().rev().map(|it| (it.bytes.end, &it.after));
    let insertions = closing.chain(wraps.iter().map(|it| (it.bytes.start, &it.before))).sorted_by_key(|&(at, _)| at);
    let (mut copy, mut done) = (String::new(), 0);
    for (at, insertion) in insertions {
        // Without the space, `v:adj[u]` and `return(x)` would run into what is put there.
        copy.extend([&text[done..at], " ", insertion]);
        done = at;
    }
    copy + &text[done..]
}
