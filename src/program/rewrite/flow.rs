//! Where a copy reports its calls, loops, lines, tests and variables. C++ and Java differ only in how a scope ends.

use itertools::{Itertools, chain};
use tree_sitter::Node;

use super::{
    Rewriter, Syntax, Wrap, ancestors, children, cpp, is_field, line, position,
    variables::{self, Variable, declared, in_scope},
    within, within_but,
};
use crate::judge::text::JOINS;

pub const LOOPS: [&str; 5] =
    ["while_statement", "do_statement", "for_statement", "for_range_loop", "enhanced_for_statement"];
const BLOCKS: [&str; 3] = ["compound_statement", "block", "constructor_body"];
/// These hold statements too.
const GROUPS: [&str; 7] = [
    "case_statement",
    "switch_block_statement_group",
    "labeled_statement",
    "preproc_if",
    "preproc_ifdef",
    "preproc_elif",
    "preproc_else",
];

pub fn is_a_function(node: Node) -> bool {
    match node.kind() {
        "method_declaration" | "constructor_declaration" | "lambda_expression" => true,
        // A loop made by a macro looks like a function in a block.
        "function_definition" => {
            let holder =
                ancestors(node).find(|it| matches!(it.kind(), "compound_statement" | "field_declaration_list"));
            holder.is_none_or(|it| it.kind() != "compound_statement")
        }
        _ => false,
    }
}

/// One that is watched.
pub struct Function<'a> {
    pub name: &'a str,
    pub node: Node<'a>,
    body: Node<'a>,
    /// The variables from outside that it names, which any call may change.
    outer: Vec<Variable<'a>>,
    /// The watcher knows a variable by its place in this list.
    variables: Vec<&'a str>,
}

impl<'a> Function<'a> {
    pub fn of(syntax: &'a Syntax, node: Node<'a>) -> Option<Self> {
        let body = node.child_by_field_name("body").filter(|it| BLOCKS.contains(&it.kind()) && is_a_function(node))?;
        let named_by = match node.kind() {
            "lambda_expression" if syntax.is_java => None,
            "lambda_expression" => ["declarator", "left"].iter().find_map(|it| node.parent()?.child_by_field_name(it)),
            _ => node.child_by_field_name("name").or(node.child_by_field_name("declarator")),
        };
        let is_a_name = |it: &Node| matches!(it.kind(), "identifier" | "field_identifier");
        let head = named_by.into_iter().flat_map(|it| within_but(it, |it| it.kind() == "parameter_list"));
        let name = head.filter(is_a_name).last().map(|it| syntax.text(it));
        // The lines of a constructor, an operator or a comparison would be noise, unless it may be the search.
        let is_plain = name.is_some() && ["type", "captures"].iter().any(|it| node.child_by_field_name(it).is_some());
        (is_plain || within(body).any(|it| LOOPS.contains(&it.kind()))).then_some(())?;
        (syntax.is_java || !cpp::is_constant(syntax, body)).then_some(())?;
        let used = variables::from_outside(syntax, node);
        let is_outer = |it: &Variable| !it.is_an_array() && used.contains(&it.name);
        let outer = in_scope(syntax, body).into_iter().filter(is_outer).collect_vec();
        let own = within(node).flat_map(|it| declared(syntax, it)).collect_vec();
        let variables = chain![&own, &outer].map(|it| it.name).unique().collect();
        Some(Self { name: name.unwrap_or_default(), node, body, outer, variables })
    }

    fn scope(&self) -> String {
        format!("marbles_{}", self.body.start_byte())
    }
}

impl<'a> Rewriter<'a> {
    pub fn function(&mut self, function: &Function<'a>) {
        let (syntax, scope, body) = (self.syntax, function.scope(), function.body);
        let parameters = variables::parameters(syntax, function.node);
        let place = self.place_of(function.name, function.node);
        let (opening, after) = self.scope(&scope, &format!("{place}, {}", function.variables.len()));
        // A recursion may keep its state outside, and put it back after each call.
        let outer = function.outer.iter().filter(|it| it.has_a_value);
        let values = chain![&parameters, outer.clone()].map(|it| cpp::as_declared(syntax, it));
        let values =
            if syntax.is_java { vec![format!("new Object[] {{{}}}", { values }.join(", "))] } else { values.collect() };
        let arguments = chain![[parameters.len().to_string()], values].join(", ");
        let notes = self.notes(function, chain![&parameters, outer], "; ");
        let tables = self.tables(&format!("{scope}.opensSearch()"), body, |_| function.name != "main");
        let before = format!("{opening}{scope}.calledWith({arguments}); {notes}{tables}");
        let call_of_super = children(body).into_iter().find(|it| it.kind() == "explicit_constructor_invocation");
        let start = call_of_super.map_or(body.start_byte() + 1, |it| it.end_byte());
        self.wraps.push(Wrap { bytes: start..body.end_byte() - 1, before, after });
        self.statement(function, body);
    }

    /// What goes before and after the code that a call or a loop runs.
    fn scope(&self, name: &str, arguments: &str) -> (String, String) {
        if !self.syntax.is_java {
            return (format!("::marbles_watch::Scope {name}({arguments}); "), String::new());
        }
        let failing = format!("catch (Throwable {name}_error) {{ {name}.fail(); throw {name}_error; }}");
        let opening = format!("marbleswatch.Scope {name} = new marbleswatch.Scope({arguments}); try {{ ");
        (opening, format!(" }} {failing} finally {{ {name}.leave(); }}"))
    }

    /// Reports those in scope that are wanted, if the call `when` says so.
    fn tables(&mut self, when: &str, at: Node<'a>, is_wanted: impl Fn(&str) -> bool) -> String {
        let syntax = self.syntax;
        let is_shown = |it: &Variable| is_wanted(it.name) && it.may_be_a_table() && (it.has_a_value || !syntax.is_java);
        let shown = in_scope(syntax, at).into_iter().filter(is_shown).sorted_by_key(|it| it.node.start_byte());
        let show = |it: Variable<'a>| {
            let place = self.place(it.name, it.line(syntax), 0);
            if syntax.is_java { format!("{place}.showTable({}); ", it.name) } else { cpp::show(syntax, &place, &it) }
        };
        format!("if ({when}) {{ {}}} ", shown.map(show).join(""))
    }

    /// Each call is followed by `then`.
    fn notes<'b>(&self, function: &Function, of: impl IntoIterator<Item = &'b Variable<'b>>, then: &str) -> String {
        let note = |it: &Variable| {
            let slot = function.variables.iter().position(|&name| name == it.name)?;
            let (scope, name) = (function.scope(), it.name);
            Some(format!("{scope}.noteValue({slot}, \"{name}\", {name}){then}"))
        };
        let can_be_passed = |it: &&Variable| !it.varies_in_size(self.syntax, 0);
        of.into_iter().unique_by(|it| it.name).filter(can_be_passed).filter_map(note).join("")
    }

    /// What running these may change, of the variables that code just before `at` may name and those that they declare.
    fn changed(&self, function: &Function<'a>, nodes: &[Node<'a>], at: Node<'a>) -> Vec<Variable<'a>> {
        let syntax = self.syntax;
        if nodes.is_empty() {
            return Vec::new();
        }
        let scope = chain![nodes.iter().flat_map(|&it| declared(syntax, it)), in_scope(syntax, at)].collect_vec();
        let is_a_call = |it: Node| self.functions.iter().any(|function| function.name == syntax.text(it));
        let has_a_call = nodes.iter().flat_map(|&it| within(it)).any(is_a_call);
        let outer = function.outer.iter().filter(|it| has_a_call && it.has_a_value).copied();
        chain![nodes.iter().flat_map(|&it| variables::changed(syntax, it, &scope)), outer].collect()
    }

    fn statement(&mut self, function: &Function<'a>, node: Node<'a>) {
        let (kind, scope) = (node.kind(), function.scope());
        if BLOCKS.contains(&kind) || GROUPS.contains(&kind) {
            // A macro that was not understood may go on into the next statement.
            let is_whole = |it: Node| it.prev_named_sibling().is_none_or(|it| !is_broken(it) && !it.is_error());
            let is_a_statement = |it: &Node| {
                ["statement", "declaration", "definition", "loop"].iter().any(|end| it.kind().ends_with(end))
                    || chain![BLOCKS, GROUPS, ["switch_expression"]].contains(&it.kind())
            };
            for child in children(node).into_iter().filter(is_a_statement).filter(|&it| is_whole(it)) {
                self.statement(function, child);
            }
            return;
        }
        // Java's `continue` needs its label to stay on the loop.
        let labels = ancestors(node).take_while(|it| it.kind() == "labeled_statement" && self.syntax.is_java);
        let whole = labels.last().unwrap_or(node);
        let at_its_line = format!("{scope}.atLine({}); ", position(node));
        if is_broken(node) {
            return;
        } else if LOOPS.contains(&kind) {
            self.repetition(function, node, whole);
        } else if kind == "if_statement" {
            self.wrap(whole, at_its_line, "");
            self.choice(function, node);
        } else {
            let goes_on = matches!(kind, "expression_statement" | "declaration" | "local_variable_declaration");
            let changed = if goes_on { self.changed(function, &[node], node) } else { Vec::new() };
            let filled = declared(self.syntax, node).into_iter().filter_map(|it| self.first_items(&it)).join("");
            let remade = remade_by(self.syntax, node);
            let tables = (!remade.is_empty())
                .then(|| self.tables(&format!("{scope}.remakes()"), node, |it| remade.contains(&it)));
            let notes = self.notes(function, &changed, "; ");
            self.wrap(whole, at_its_line, format!(" {filled}{notes}{}", tables.unwrap_or_default()));
        }
        let is_a_group = |it: Node| it != node && chain![BLOCKS, GROUPS].contains(&it.kind());
        // The value of GCC's `({ ... })` is that of its last statement.
        let is_closed = |it: Node| is_a_function(it) || it.kind() == "class_body" || it.kind().starts_with("paren");
        let branches = branches(node);
        let groups = within_but(node, |it| is_a_group(it) || is_closed(it)).filter(|&it| is_a_group(it));
        for inner in if branches.is_empty() { groups.collect() } else { branches } {
            self.statement(function, inner);
        }
    }

    /// The outcome is reported in the branches, so the condition keeps its type and all that it declares or assigns.
    fn choice(&mut self, function: &Function<'a>, node: Node<'a>) -> Option<()> {
        let (condition, branches) = (node.child_by_field_name("condition")?, branches(node));
        let notes = self.notes(function, &self.changed(function, &[condition], *branches.first()?), "; ");
        let tested = |outcome| format!("{{ {}.tested({}, {outcome}); {notes}", function.scope(), position(node));
        let otherwise = if branches.len() == 1 { format!(" else {}}}", tested(false)) } else { String::new() };
        for (&branch, outcome) in branches.iter().zip([true, false]) {
            self.wrap(branch, tested(outcome), format!(" }}{otherwise}"));
        }
        if !self.syntax.text[node.start_byte()..condition.start_byte()].contains("constexpr") {
            self.parts(function, tested_in(condition)?);
        }
        Some(())
    }

    fn repetition(&mut self, function: &Function<'a>, node: Node<'a>, with_labels: Node) -> Option<()> {
        let (syntax, body) = (self.syntax, node.child_by_field_name("body")?);
        let scope = format!("marbles_loop_{}", node.start_byte());
        let place = self.place_of(&format!("@{}:{}", line(node), node.start_position().column), node);
        let (opening, closing) = self.scope(&scope, &format!("{place}, {}", function.scope()));
        let tables = self.tables(&format!("{scope}.opensSearch()"), node, |_| true);
        self.wrap(with_labels, format!("{{ {opening}{tables}"), format!("{closing} }}"));

        let condition = node.child_by_field_name("condition");
        let is_a_head = |it: &Node| node.kind() == "for_statement" && *it != body && Some(*it) != condition;
        let (updates, starts): (Vec<_>, Vec<_>) =
            children(node).into_iter().filter(is_a_head).partition(|&it| is_field(it, "update"));
        let updated = self.changed(function, &updates, body).into_iter().filter(|it| it.has_a_value);
        let counters = chain![self.changed(function, &starts, body), updated].collect_vec();
        // Java must still see that `while (true)` never ends.
        let test = condition.and_then(tested_in).filter(|&it| within(it).any(|it| it.kind().ends_with("identifier")));
        // They are noted after the loop's line is, since that is the line that changed them.
        let noted = |then| self.notes(function, &counters, then);
        let first = match (test, condition) {
            (Some(test), _) => {
                self.first(test, &format!("{scope}.beforeTest() && {}true", noted(" && ")));
                self.parts(function, test);
                String::new()
            }
            (None, Some(_)) if node.kind() == "do_statement" => String::new(),
            (None, Some(_)) => format!("{scope}.beforeTest(); {}", noted("; ")),
            (None, None) => format!("{}.atLine({}); {}", function.scope(), position(node), noted("; ")),
        };
        let has_run = condition.filter(|_| node.kind() != "do_statement");
        let given = chain![declared(syntax, node), self.changed(function, has_run.as_slice(), body)].collect_vec();
        let (each, notes) = (self.each(node).unwrap_or_default(), self.notes(function, &given, "; "));
        self.wrap(body, format!("{{ {first}{scope}.beginTurn(); {each}{notes}"), " }");
        Some(())
    }

    /// Makes a call before a condition. In this form Java still knows what the condition assigns.
    fn first(&mut self, condition: Node, call: &str) {
        self.wrap(condition, format!("(({call} || true) && ("), "))");
    }

    /// Has each of the parts that are joined by and or or say that it runs.
    fn parts(&mut self, function: &Function, condition: Node) {
        let syntax = self.syntax;
        let is_joined = |it: Node| {
            within_but(it, |it| it.kind() != "parenthesized_expression")
                .any(|it| syntax.field(it, "operator").is_some_and(|it| JOINS.contains(&it)))
        };
        // A pattern's variable would go out of scope, and the parser may take `x < 0 || y > (n)` for a template.
        let is_delicate = |it: Node| matches!(it.kind(), "instanceof_expression" | "template_argument_list");
        if !is_joined(condition) || within(condition).any(is_delicate) {
            return;
        }
        for part in within_but(condition, |it| !is_joined(it)).filter(|&it| !is_joined(it)) {
            let source = syntax.text(part).lines().map(str::trim).join(" ").replace('\\', r"\\").replace('"', "\\\"");
            self.first(part, &format!("{}.atPart({}, \"{source}\")", function.scope(), line(part)));
        }
    }
}

/// The names of which a statement may change everything at once: by an assignment, or by a call such as `memset`.
fn remade_by<'a>(syntax: &Syntax<'a>, statement: Node) -> Vec<&'a str> {
    const CALLS: &str = "memset memcpy fill fill_n iota sort reverse swap copy arraycopy clear assign reset resize";
    let names = |node| within(node).filter(|it| it.kind().ends_with("identifier")).map(|it| syntax.text(it));
    let Some(change) = statement.named_child(0).filter(|_| statement.kind() == "expression_statement") else {
        return Vec::new();
    };
    let called = ["function", "name"].iter().find_map(|it| names(change.child_by_field_name(it)?).last());
    match change.child_by_field_name("left").filter(|it| it.kind() == "identifier") {
        Some(target) if change.kind() == "assignment_expression" => vec![syntax.text(target)],
        _ if called.is_some_and(|it| CALLS.split(' ').contains(&it)) => names(change).collect(),
        _ => Vec::new(),
    }
}

/// The expression in a condition's brackets, unless it is a declaration.
fn tested_in(condition: Node) -> Option<Node> {
    let is_in_brackets = condition.parent()?.kind() != "for_statement";
    if is_in_brackets { children(condition).pop().filter(|it| it.kind() != "declaration") } else { Some(condition) }
}

/// The statements that an `if` or a loop runs.
fn branches(node: Node) -> Vec<Node> {
    let fields: &[&str] = match node.kind() {
        "if_statement" => &["consequence", "alternative"],
        kind if LOOPS.contains(&kind) => &["body"],
        _ => &[],
    };
    let branches = fields.iter().filter_map(|it| node.child_by_field_name(it));
    branches.filter_map(|it| if it.kind() == "else_clause" { children(it).pop() } else { Some(it) }).collect()
}

/// Whether the parser failed on the statement outside its blocks, and so may not know where it ends.
pub fn is_broken(statement: Node) -> bool {
    let is_faulty = |it: Node| it.is_error() || it.children(&mut it.walk()).any(|it| it.is_missing() || it.is_error());
    let is_a_block = |it: Node| BLOCKS.contains(&it.kind());
    statement.has_error() && within_but(statement, is_a_block).any(|it| !is_a_block(it) && is_faulty(it))
}
