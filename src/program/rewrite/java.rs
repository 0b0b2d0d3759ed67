//! Where a Java program tells `Place.java` about its containers. Only that knows their classes.

use tree_sitter::Node;

use super::{
    Rewriter,
    containers::{MethodCall, Path, change_to},
};

pub fn watch<'a>(copy: &mut Rewriter<'a>, node: Node<'a>) {
    match node.kind() {
        "method_invocation" => invocation(copy, node),
        "assignment_expression" | "update_expression" => {
            copy.item_set_by(node).map(|(item, path)| report(copy, "set", item, &path, node))
        }
        "array_access" => item(copy, node),
        _ => None,
    };
}

/// Has a new place keep the path's keys, and report once `last` has its value.
fn report(copy: &mut Rewriter, action: &str, at: Node, path: &Path, last: Node) {
    let place = copy.place_of(path.name, at);
    copy.wrap(last, format!("{place}.see(\"{action}\", {}, ", path.table), ")");
    for (depth, &key) in path.keys.iter().enumerate() {
        let step = match (action, depth) {
            ("read" | "write", _) => "index",
            (_, 0) => "firstKey",
            _ => "key",
        };
        copy.wrap(key, format!("{place}.see(\"{step}\", null, "), ")");
    }
}

fn invocation<'a>(copy: &mut Rewriter<'a>, node: Node<'a>) -> Option<()> {
    let (syntax, MethodCall { object, method, arguments }) = (copy.syntax, copy.method_call(node)?);
    // These have no type until they are passed.
    let has_no_type = |it: &Node| matches!(it.kind(), "lambda_expression" | "method_reference" | "null_literal");
    let (name, last) = (copy.name_of(object)?, arguments.last().copied().filter(|it| !has_no_type(it)));
    // It may be a class, as in `Paths.get(name)`.
    copy.variables.iter().any(|it| it.name == name.trim_end_matches("[]")).then_some(())?;
    // Where the value is not used there may be none, as with an iterator or a method of the program's own.
    let is_void = |it: Node| syntax.field(it, "name") == Some(method) && syntax.field(it, "type") == Some("void");
    let may_be_void = matches!(node.parent()?.kind(), "expression_statement" | "lambda_expression" | "for_statement")
        && (copy.functions.iter().any(|it| is_void(it.node))
            || (method == "remove" && arguments.is_empty() && syntax.text.contains("terator")));
    let result = Some(node).filter(|_| !may_be_void);

    let change = match (method, &arguments[..]) {
        ("add" | "remove", [_]) => last.map(|last| (method, None, last)),
        ("put" | "putIfAbsent" | "set", &[key, _]) if !has_no_type(&key) => last.map(|last| (method, Some(key), last)),
        ("merge" | "compute", &[key, ..]) if copy.functions.iter().all(|it| it.name != method) => {
            Some(("merge", Some(key), node))
        }
        _ => None,
    };
    if let (Some((action, key, last)), Some(mut path)) = (change, copy.path(object)) {
        path.keys.extend(key);
        report(copy, &format!("{action}Entry"), node, &path, last);
    }
    let (action, value) = match (method, arguments.len()) {
        ("add", 2) if syntax.text(arguments[0]) == "0" => ("front", last?),
        ("add", 2) | ("add" | "addLast" | "offer" | "offerLast" | "put", 1) => ("put", last?),
        ("addFirst" | "offerFirst", 1) => ("front", last?),
        ("push" | "addAll", 1) => (method, last?),
        ("poll" | "pollFirst" | "pollLast" | "pop" | "take" | "removeFirst" | "removeLast", 0) | ("remove", 0 | 1) => {
            ("take", result?)
        }
        ("peek" | "peekFirst" | "peekLast" | "element" | "getFirst" | "getLast", 0) | ("get", 1) => ("read", result?),
        _ => return None,
    };
    let keys = Vec::from_iter(last.filter(|_| method == "get"));
    report(copy, action, node, &Path { name: &name, table: syntax.text(object), keys }, value);
    Some(())
}

/// `q[head]`, but not the `[0]` of `q[head][0]`.
fn item<'a>(copy: &mut Rewriter<'a>, node: Node<'a>) -> Option<()> {
    let path = copy.path(node).filter(|it| it.keys.len() == 1)?;
    match change_to(node) {
        Some(change) if change.kind() == "assignment_expression" => report(copy, "write", node, &path, change),
        None if !path.keys[0].kind().ends_with("literal") => report(copy, "read", node, &path, node),
        _ => {}
    }
    Some(())
}
