//! One copy that holds many edits, so that one build serves for all. Each edit has lines of its own, and so the
//! compiler's messages tell which of them do not compile.

use std::ops::Range;

use itertools::{Itertools, chain};
use tree_sitter::Node;

use super::{
    Syntax, Wrap, ancestors, is_field,
    variables::{declared, in_scope},
    within, within_but, wrapped,
};
use crate::judge::{
    Language,
    text::{Edit, ProgramText},
};

/// An edit's first line in the copy ends with this and its number, and its last line starts with the next mark.
const MARK: &str = "// marbles edit ";
const END_MARK: &str = "/* marbles end */";

pub struct Switched {
    pub source: ProgramText,
    /// The numbers of the edits that it holds.
    pub edits: Vec<usize>,
}

impl Switched {
    /// `edits` are chosen by their places in it. Those that are `None`, or in a type or a size, are left out.
    pub fn of(source: &ProgramText, edits: &[Option<&Edit>]) -> Self {
        let (syntax, is_java) = (Syntax::of(source), source.language == Language::Java);
        let chosen = if is_java { "marbleswatch.Trials.edit()" } else { "::marbles_watch::edit()" };
        let (mut wraps, mut held) = (Vec::new(), Vec::new());
        let is_a_unit = |node: Node| is_a_unit(&syntax, node);
        let variables = syntax.nodes().flat_map(|it| declared(&syntax, it));
        let locals = variables.filter(|it| !it.is_global() && !it.is_a_field()).map(|it| it.name).collect_vec();
        for unit in within_but(syntax.tree.root_node(), is_a_unit).filter(|&it| is_a_unit(it)) {
            let Range { start, end } = unit.byte_range();
            let is_a_statement = unit.kind().ends_with("_statement");
            // Java would find that the variable which was to be set may not be.
            let is_in_it = |edit: &Edit| {
                let is_the_target =
                    is_java && edit.bytes.start == start && source.text[edit.bytes.end..].trim_start().starts_with('=');
                start <= edit.bytes.start && edit.bytes.end <= end && !is_the_target
            };
            // One error can hide others, and have sound edits blamed. So a name must be known here, and of the same kind.
            let beside = ancestors(unit).flat_map(|it| declared(&syntax, it)).filter(|it| it.node.start_byte() < start);
            let known = chain![beside, in_scope(&syntax, unit)].collect_vec();
            let kind = |name: &str| {
                known.iter().find(|it| it.name == name).map(|it| (it.is_a_container(&syntax), it.dimensions().len()))
            };
            let may_compile = |Edit { bytes, text, .. }: &Edit| match (kind(&source.text[bytes.clone()]), kind(text)) {
                _ if source.text[..bytes.start].ends_with('.') || source.text[..bytes.start].ends_with("->") => true,
                (_, None) => !locals.contains(&&**text),
                (old, new) => old.is_none() || old == new,
            };
            let (original, mut choices) = (syntax.text(unit), String::new());
            for (number, edit) in edits.iter().enumerate() {
                let Some(Edit { bytes, text, .. }) = edit.filter(|it| is_in_it(it) && may_compile(it)) else {
                    continue;
                };
                let edited = [&source.text[start..bytes.start], text, &source.text[bytes.end..end]].concat();
                choices += &if is_a_statement {
                    format!("{MARK}{number}\nif ({chosen} == {number}) {{ {edited} }} else\n{END_MARK}")
                } else {
                    format!("{MARK}{number}\n{chosen} == {number} ? ({edited}) :\n{END_MARK}")
                };
                held.push(number);
            }
            let (before, after) = if is_a_statement {
                (format!("{{ {choices}{{ "), " } }")
            } else {
                // Every loop then counts its steps.
                (format!("({chosen} < 0 ? ({original}) : {choices}("), "))")
            };
            wraps.push(Wrap { bytes: start..end, before, after: after.into() });
        }
        let text = wrapped(&source.text, wraps);
        let text = if is_java { text.replace("System.exit(", "marbleswatch.Trials.exit(") } else { text };
        Self { source: ProgramText { text, ..*source }, edits: held }
    }

    /// The edits on whose lines the compiler has something to say.
    pub fn blamed_in(&self, messages: &str) -> Vec<usize> {
        let mut current = None;
        let owner = |line: &str| {
            let own = current.filter(|_| !line.starts_with(END_MARK));
            current = line.rsplit_once(MARK).and_then(|(_, number)| number.parse::<usize>().ok()).or(own);
            own
        };
        let owners = self.source.text.lines().map(owner).collect_vec();
        let places = messages.lines().filter(|it| !it.contains("/include/"));
        let lines = places.filter_map(|message| message.split(':').find_map(|it| it.parse::<usize>().ok()));
        lines.filter_map(|line| *owners.get(line.checked_sub(1)?)?).unique().collect()
    }
}

/// A simple statement, or a whole expression in any other, that can be swapped for another as the program runs.
fn is_a_unit(syntax: &Syntax, node: Node) -> bool {
    const STATEMENTS: [&str; 4] = ["expression_statement", "break_statement", "continue_statement", "return_statement"];
    const LISTS: [&str; 3] = ["initializer_list", "array_initializer", "argument_list"];
    let Some(parent) = node.parent() else { return false };
    let is_an_expression = match parent.kind() {
        "initializer_list" | "array_initializer" | "condition_clause" => node.kind() != "declaration",
        "parenthesized_expression" => is_field(parent, "condition"),
        "for_statement" => is_field(node, "condition"),
        // A constant may be an array's size.
        "init_declarator" => {
            let is_a_constant = ancestors(parent).take(1).any(|it| syntax.text(it).contains("const"))
                && parent.named_child(0).is_some_and(|it| it.kind() == "identifier");
            is_field(node, "value") && !is_a_constant
        }
        "variable_declarator" => is_field(node, "value"),
        _ => false,
    };
    let is_fixed = LISTS.contains(&node.kind())
        || matches!(node.kind(), "true" | "string_literal")
        || ancestors(node).any(|it| it.kind() == "declaration" && syntax.text(it).contains("constexpr"));
    let holds_code = within(node).any(|it| it.kind() == "lambda_expression" || it.kind() == "class_body");
    (STATEMENTS.contains(&node.kind()) || (is_an_expression && !is_fixed)) && !holds_code && !node.has_error()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tried_only_where_it_is_known_and_for_one_of_its_kind() {
        let text = "int m, n, t[3]; queue<int> q;\nvoid f(int p) {\nint a = 1, b = n;\nfor (int i = 0; i < n; i++) { int c = n; }\nreturn n;\n}";
        let source = ProgramText { language: Language::Cpp, text: text.into() };
        let held = |name: &str| {
            let edits = source
                .tokens()
                .iter()
                .filter(|it| it.text == "n" && it.line > 1)
                .map(|it| it.changed_to(name))
                .collect_vec();
            Switched::of(&source, &edits.iter().map(Some).collect_vec()).edits
        };
        for name in ["m", "p", "a"] {
            assert_eq!(held(name), [0, 1, 2, 3], "{name}");
        }
        assert_eq!([held("i"), held("c")], [vec![1, 2], vec![2]]);
        assert!(held("t").is_empty() && held("q").is_empty());
    }
}
