//! Where a C++ program tells `watch.hpp` about its containers.

use itertools::Itertools;
use tree_sitter::Node;

use super::{
    Rewriter, Syntax, Wrap, ancestors, children,
    containers::{MethodCall, Path, change_to, is_a_subscript},
    flow, is_field,
    variables::{self, Variable},
    within, wrapped,
};
use crate::judge::text::ProgramText;

const WATCH: &str = "::marbles_watch";

/// C is built as C++, so a name that is a keyword there gets a `_`.
pub fn from_c(source: &ProgramText) -> ProgramText {
    let own_truth = if source.text.contains("bool;") { "bool true false" } else { "" };
    let keywords = format!("new delete class this template try catch operator friend {own_truth}");
    let is_taken = |word: &str| keywords.split(' ').contains(word) && !source.text.contains(&format!("#define {word}"));
    let names = source.tokens().into_iter().filter(|it| is_taken(it.text));
    names.rev().fold(source.clone(), |copy, it| copy.with(&it.changed_to(format!("{}_", it.text))))
}

/// `for (q.push(start); ...)` becomes `{ q.push(start); for (; ...) }`, or the loop would seem to put its own start.
pub fn with_starts_before_loops(source: &ProgramText) -> ProgramText {
    let syntax = Syntax::of(source);
    let wraps = syntax.of_kind(&["for_statement"]).filter_map(|node| {
        let start = node.child_by_field_name("initializer").filter(|it| it.kind() != "declaration")?;
        let (head, end) = (node.start_byte()..start.start_byte(), start.next_sibling()?.end_byte());
        let may_put = within(start).any(|it| it.kind() == "call_expression" || is_a_subscript(it));
        let wraps = [(node.byte_range(), "{", "}"), (head.clone(), "/*", "*/"), (head.end..end, "", "for (;")];
        (may_put && !node.has_error() && !source.text[head].contains('/')).then_some(wraps)
    });
    let wraps =
        wraps.flatten().map(|(bytes, before, after)| Wrap { bytes, before: before.into(), after: after.into() });
    ProgramText { text: wrapped(&source.text, wraps.collect()), ..*source }
}

pub fn watch<'a>(copy: &mut Rewriter<'a>, node: Node<'a>) {
    match node.kind() {
        "field_declaration_list" => fields(copy, node),
        "call_expression" if runs(copy, node) => operation(copy, node).or(member(copy, node)),
        "assignment_expression" | "update_expression" if runs(copy, node) => set(copy, node),
        "subscript_expression" if runs(copy, node) => item(copy, node),
        _ => None,
    };
}

/// Whether the compiler may have to work it out.
pub fn is_constant(syntax: &Syntax, node: Node) -> bool {
    const NEVER_RUN: [&str; 5] =
        ["sizeof_expression", "decltype", "template_argument_list", "array_declarator", "static_assert_declaration"];
    let says_so = |it: Node| ["constexpr", "consteval"].iter().any(|word| variables::says(syntax, it, word));
    ancestors(node).any(|it| NEVER_RUN.contains(&it.kind()) || says_so(it))
}

/// Whether it is plain code in a function that is watched. A macro may print the source of its argument.
fn runs(copy: &Rewriter, node: Node) -> bool {
    let syntax = copy.syntax;
    let is_a_macro = |name: &str| syntax.text.contains(&format!("#define {name}("));
    let statement = ancestors(node).find(|it| it.kind().ends_with("statement") || it.kind() == "declaration");
    let function = ancestors(node).find(|&it| flow::is_a_function(it));
    copy.functions.iter().any(|it| Some(it.node) == function)
        && !statement.is_none_or(flow::is_broken)
        && !is_constant(syntax, node)
        && !ancestors(node).filter_map(|it| syntax.field(it, "function")).any(is_a_macro)
}

fn is_unused(node: Node) -> bool {
    node.parent().is_some_and(|parent| match parent.kind() {
        "expression_statement" => true,
        "for_statement" => !is_field(node, "condition"),
        "comma_expression" => is_field(node, "left") || is_unused(parent),
        _ => false,
    })
}

/// An array that is a parameter has become a pointer, and this gives it its size back.
pub fn as_declared(syntax: &Syntax, variable: &Variable) -> String {
    // With `using namespace std`, a global's name may be the library's too.
    let name = format!("{}{}", if variable.is_global() { "::" } else { "" }, variable.name);
    let size = variable.dimensions().first().and_then(|&it| syntax.field(it, "size"));
    size.filter(|_| variable.is_a_parameter()).map(|size| format!("{WATCH}::as_array<{size}>({name})")).unwrap_or(name)
}

/// The statement that reports a table's contents.
pub fn show<'a>(syntax: &'a Syntax, place: &str, table: &Variable<'a>) -> String {
    if !table.varies_in_size(syntax, 0) || table.is_a_parameter() {
        return format!("{WATCH}::showTable({place}, {}); ", as_declared(syntax, table));
    }
    let (rank, first) = (table.dimensions().len(), |depth| format!("{}{}", table.name, "[0]".repeat(depth)));
    let sizes = (0..=rank).map(|depth| format!("sizeof {}", first(depth))).join(", ");
    format!("{WATCH}::showArray({place}, &{}, {sizes}); ", first(rank))
}

/// Whether a method acts on the back of a container, and the kind of event that it is.
fn end_and_kind(method: &str) -> Option<(bool, &'static str)> {
    Some(match method {
        // `pb` and `eb` are common macros.
        "push" | "push_back" | "emplace" | "emplace_back" | "pb" | "eb" => (true, "put"),
        "push_front" | "emplace_front" => (false, "front"),
        "pop" | "pop_front" | "erase" => (false, "take"),
        "pop_back" => (true, "take"),
        "front" | "top" => (false, "read"),
        "back" => (true, "read"),
        _ => return None,
    })
}

fn operation<'a>(copy: &mut Rewriter<'a>, node: Node<'a>) -> Option<()> {
    let MethodCall { object, method, arguments } = copy.method_call(node)?;
    let ((is_back, kind), container) = (end_and_kind(method)?, copy.syntax.text(object));
    let is_the_first = |it: &Node| copy.syntax.text(*it) == format!("{container}.begin()");
    (method != "erase" || (arguments.len() == 1 && arguments.iter().all(is_the_first))).then_some(())?;
    let place = copy.place_of(&copy.name_of(object)?, node);
    let star = if copy.has_an_arrow(node) { "*" } else { "" };
    let report = format!("{WATCH}::at_an_end({place}, \"{kind}\", {is_back}, {star}{container})");
    let is_a_branch = node.parent().is_some_and(|it| it.kind() == "conditional_expression" && is_unused(it));
    if matches!(kind, "take" | "read") {
        copy.wrap(node, format!("({report}, "), ")");
    } else if is_unused(node) || (is_a_branch && method.starts_with("push") && !is_field(node, "condition")) {
        copy.wrap(node, "(", format!(", {report})"));
    }
    if matches!(method, "push" | "emplace") && star.is_empty() && copy.syntax.text.contains("priority_queue") {
        copy.wrap(object, format!("{WATCH}::funnel_into({place}, "), ")");
    }
    Some(())
}

/// What may be an addition to a set or a map, or a removal.
fn member<'a>(copy: &mut Rewriter<'a>, node: Node<'a>) -> Option<()> {
    let MethodCall { object, method, arguments } = copy.method_call(node).filter(|_| !copy.has_an_arrow(node))?;
    let (path, container) = (copy.path(object)?, copy.syntax.text(object));
    let (place, table, depth) = (copy.place_of(path.name, node), path.table, path.keys.len());
    match (method, &arguments[..]) {
        ("insert" | "emplace" | "try_emplace", _) => {
            copy.wrap(node, format!("({WATCH}::Inserting({place}, {table}, {depth}), "), ")");
        }
        ("erase", &[key]) if copy.is_pure(object) => {
            copy.wrap(key, format!("{WATCH}::erasing({place}, {table}, {depth}, {container}, "), ")");
            give_a_type(copy, key, container);
        }
        _ => return None,
    }
    keep_keys(copy, &place, &path);
    Some(())
}

fn give_a_type(copy: &mut Rewriter, key: Node, container: &str) {
    if key.kind() == "initializer_list" {
        copy.wrap(key, format!("{WATCH}::as_key<decltype({container})>("), ")");
    }
}

fn keep_keys<'a>(copy: &mut Rewriter<'a>, place: &str, path: &Path<'a>) {
    for (depth, &key) in path.keys.iter().enumerate() {
        copy.wrap(key, format!("{WATCH}::with_key({place}, {depth}, "), ")");
        let container = ancestors(key).find_map(|it| copy.lookup(it)).map(|(it, _)| copy.syntax.text(it));
        give_a_type(copy, key, &container.unwrap_or_default().replace('\n', " "));
    }
}

/// Reports an item once the change to it, or to a part of it, is over.
fn after(copy: &mut Rewriter, change: Node, event: &str, place: &str, table: &str) {
    if is_unused(change) {
        copy.wrap(change, "(", format!(", {WATCH}::{event}({place}, {table}))"));
    } else {
        copy.wrap(change, format!("{WATCH}::then_report({WATCH}::{event}, {place}, {table}, "), ")");
    }
}

fn set<'a>(copy: &mut Rewriter<'a>, node: Node<'a>) -> Option<()> {
    let (item, path) = copy.item_set_by(node)?;
    let place = copy.place_of(path.name, item);
    after(copy, node, "report_set", &place, path.table);
    copy.wrap(item, format!("{WATCH}::with_item<1>({place}, "), ")");
    keep_keys(copy, &place, &path);
    Some(())
}

/// `q[head]`, but not the `[0]` of `q[head][0]`.
fn item<'a>(copy: &mut Rewriter<'a>, node: Node<'a>) -> Option<()> {
    let Path { name, table, keys } = copy.path(node).filter(|it| it.keys.len() == 1 && is_a_subscript(node))?;
    let has_rows_that_vary = copy.variables.iter().any(|it| it.name == name && it.varies_in_size(copy.syntax, 1));
    // `&a[n]` may be past the end.
    let is_only_pointed_at = node.parent().is_some_and(|it| it.kind() == "pointer_expression");
    (!has_rows_that_vary && !is_only_pointed_at).then_some(())?;
    let place = copy.place_of(name, node);
    match change_to(node) {
        Some(change) if change.kind() == "assignment_expression" => {
            after(copy, change, "report_write", &place, table);
            copy.wrap(node, format!("{WATCH}::with_item<0>({place}, "), ")");
        }
        None if keys[0].kind() != "number_literal" => {
            copy.wrap(node, format!("{WATCH}::read_item({place}, {table}, "), ")")
        }
        _ => {}
    }
    Some(())
}

/// Gives a struct the method that lists its fields.
fn fields<'a>(copy: &mut Rewriter<'a>, list: Node<'a>) -> Option<()> {
    let syntax = copy.syntax;
    let is_anonymous = |it: Node| {
        it.child_by_field_name("name").is_none() && it.parent().is_some_and(|it| it.kind() == "field_declaration")
    };
    list.parent().filter(|&it| it.kind() != "union_specifier" && !is_anonymous(it))?;
    let declarations = children(list).into_iter().filter(|&it| !variables::says(syntax, it, "static"));
    let fields = declarations.flat_map(|it| variables::declared(syntax, it)).filter(Variable::is_a_field);
    let names = fields.map(|it| format!(", {}", it.name)).join("");
    let after =
        format!(" public: void marbles_fields(int marbles_depth) const {{ {WATCH}::fields(marbles_depth{names}); }} ");
    copy.wraps.push(Wrap { bytes: list.start_byte()..list.end_byte() - 1, before: String::new(), after });
    Some(())
}
