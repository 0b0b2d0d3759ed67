//! Where a Java program calls `Watcher.java`.

use itertools::Itertools;
use tree_sitter::Node;

use super::{Syntax, Wrap, assignment_to, children, line, name_of, place, within};

const WATCHER: &str = "marbleswatch.Watcher";

pub fn wraps(syntax: &Syntax) -> Vec<Wrap> {
    let declared = |kinds| syntax.of_kind(kinds).filter_map(|it| syntax.field(it, "name")).collect_vec();
    let (variables, methods) =
        (declared(&["variable_declarator", "formal_parameter"]), declared(&["method_declaration"]));
    let wraps = |node: Node| match node.kind() {
        "method_declaration" => Vec::from_iter(method(syntax, node)),
        "method_invocation" => Vec::from_iter(invocation(syntax, node, &variables, &methods)),
        "array_access" => item(syntax, node).unwrap_or_default(),
        "enhanced_for_statement" => Vec::from_iter(each(syntax, node)),
        _ => Vec::new(),
    };
    syntax.nodes().flat_map(wraps).collect()
}

fn watcher(name: &str) -> String {
    format!("{WATCHER}.of(\"{name}\")")
}

/// The start of the call that reports the value which follows it.
fn see(syntax: &Syntax, kind: &str, container: Node, at: Node) -> Option<String> {
    Some(format!(
        "{}.see(\"{kind}\", {}, {}, ",
        watcher(&name_of(syntax, container)?),
        place(at),
        syntax.text(container)
    ))
}

fn method(syntax: &Syntax, node: Node) -> Option<Wrap> {
    let parameters = children(node.child_by_field_name("parameters")?).into_iter();
    let names = parameters.filter_map(|it| syntax.field(it, "name")).join(", ");
    let watcher = watcher(syntax.field(node, "name")?);
    let (before, after) =
        (format!("{watcher}.call(new Object[] {{{names}}}); try {{"), format!("}} finally {{ {watcher}.leave(); }}"));
    node.child_by_field_name("body").filter(|_| !names.is_empty()).map(|body| Wrap::inside(body, before, after))
}

fn invocation(syntax: &Syntax, node: Node, variables: &[&str], methods: &[&str]) -> Option<Wrap> {
    let (method, arguments) = (syntax.field(node, "name")?, children(node.child_by_field_name("arguments")?));
    // These have no type until they are passed.
    let last = arguments
        .last()
        .copied()
        .filter(|it| !matches!(it.kind(), "lambda_expression" | "method_reference" | "null_literal"));
    if methods.contains(&method) {
        return Some(Wrap::around(last?, format!("{WATCHER}.from({}, ", line(node)), ")"));
    }
    let container = node.child_by_field_name("object")?;
    let is_a_variable = |it: Node| it.kind() == "this" || variables.contains(&syntax.text(it));
    within(container).find(|it| it.named_child_count() == 0).filter(|&it| is_a_variable(it))?;
    let is_a_statement = node.parent()?.kind() == "expression_statement";
    let (kind, value) = match (method, arguments.len()) {
        ("add", 2) | ("add" | "addLast" | "addFirst" | "offer" | "offerLast" | "offerFirst" | "push" | "put", 1) => {
            ("put", last?)
        }
        // That of an iterator gives nothing.
        ("remove", 0) if is_a_statement && syntax.text.contains("Iterator") => return None,
        ("poll" | "pollFirst" | "pollLast" | "pop" | "take" | "removeFirst" | "removeLast", 0) | ("remove", 0 | 1) => {
            ("take", node)
        }
        ("peek" | "peekFirst" | "peekLast" | "element" | "getFirst" | "getLast", 0) | ("get", 1) => ("read", node),
        _ => return None,
    };
    Some(Wrap::around(value, see(syntax, kind, container, node)?, ")"))
}

/// `q[head]`, but not the `[0]` of `q[head][0]`.
fn item(syntax: &Syntax, node: Node) -> Option<Vec<Wrap>> {
    let (array, index) = (node.child_by_field_name("array")?, node.child_by_field_name("index")?);
    if array.kind() != "identifier" || index.kind().ends_with("literal") || node.parent()?.kind() == "update_expression"
    {
        return None;
    }
    let watcher = watcher(syntax.text(array));
    let slot = Wrap::around(index, format!("{watcher}.at("), ")");
    let Some(assignment) = assignment_to(node) else {
        return Some(vec![Wrap::around(node, see(syntax, "read", array, node)?, ")"), slot]);
    };
    if assignment.child_by_field_name("left") == Some(node) {
        // A constant may be narrowed to the array's type, and a call's value may not.
        let value = assignment
            .child_by_field_name("right")
            .filter(|&it| within(it).any(|it| it.kind().ends_with("identifier")))?;
        return Some(vec![slot, Wrap::around(value, see(syntax, "write", array, node)?, ")")]);
    }
    let statement = assignment.parent().filter(|it| it.kind() == "expression_statement")?;
    let wrote = Wrap::around(statement, "{ ", format!(" {watcher}.wrote({}); }}", place(node)));
    Some(vec![wrote, Wrap::around(node, format!("{watcher}.writing("), ")"), slot])
}

fn each(syntax: &Syntax, node: Node) -> Option<Wrap> {
    let (container, variable) = (node.child_by_field_name("value")?, syntax.field(node, "name")?);
    Some(Wrap::around(
        node.child_by_field_name("body")?,
        format!("{{ {}{variable}); ", see(syntax, "each", container, container)?),
        " }",
    ))
}
