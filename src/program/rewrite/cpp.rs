//! Where a C++ program calls `watch.hpp`.

use itertools::Itertools;
use tree_sitter::Node;

use super::{Syntax, Wrap, ancestors, assignment_to, children, line, name_of, place, within};

const WATCH: &str = "::marbles_watch";

pub fn wraps(syntax: &Syntax) -> Vec<Wrap> {
    let functions = syntax.nodes().filter_map(|it| Function::of(syntax, it)).collect_vec();
    let wrap = |node: Node| match node.kind() {
        "call_expression" => call(syntax, node, &functions).or_else(|| operation(syntax, node)),
        "subscript_expression" => item(syntax, node),
        "for_range_loop" => each(syntax, node),
        "field_declaration_list" => fields(syntax, node),
        _ => None,
    };
    functions.iter().map(|it| it.guard(syntax)).chain(syntax.nodes().filter_map(wrap)).collect()
}

fn site(name: &str, node: Node) -> String {
    format!("{WATCH}::Site{{\"{name}\", {}}}", place(node))
}

/// The name in a declarator such as `&rows[10]`.
fn declared(declarator: Node) -> Option<Node> {
    within(declarator).find(|it| matches!(it.kind(), "identifier" | "field_identifier"))
}

/// A function, or a lambda that has a name.
struct Function<'a> {
    name: &'a str,
    parameters: Vec<Node<'a>>,
    body: Node<'a>,
    /// A lambda may be passed to itself.
    alias: Option<&'a str>,
}

impl<'a> Function<'a> {
    fn of(syntax: &Syntax<'a>, node: Node<'a>) -> Option<Self> {
        let is_a_lambda = node.kind() == "lambda_expression";
        // A loop made by a macro looks like a function with no type.
        let is_a_function = node.kind() == "function_definition"
            && node.child_by_field_name("type").is_some()
            && ancestors(node).all(|it| it.kind() != "compound_statement");
        (is_a_lambda || is_a_function).then_some(())?;
        let (declarator, body) = (node.child_by_field_name("declarator")?, node.child_by_field_name("body")?);
        let head = &syntax.text[node.start_byte()..body.start_byte()];
        (body.kind() == "compound_statement" && !head.contains("constexpr") && !head.contains("operator"))
            .then_some(())?;
        let named_by = if is_a_lambda { node.parent()?.named_child(0).filter(|&it| it != node)? } else { declarator };
        let list = within(declarator).find(|it| it.kind() == "parameter_list")?;
        let plain = children(list).into_iter().filter(|it| !it.kind().starts_with("variadic"));
        let parameters = plain.filter_map(|it| it.child_by_field_name("declarator")).collect_vec();
        let first = declared(*parameters.first()?).map(|it| syntax.text(it));
        Some(Self { name: syntax.text(declared(named_by)?), parameters, body, alias: first.filter(|_| is_a_lambda) })
    }

    fn guard(&self, syntax: &Syntax) -> Wrap {
        let argument = |&declarator: &Node| {
            let name = declared(declarator)?;
            let (array, name) = (name.parent().filter(|it| it.kind() == "array_declarator"), syntax.text(name));
            let Some(array) = array else { return Some(name.into()) };
            Some(format!("{WATCH}::as_array<{}>({name})", syntax.field(array, "size")?))
        };
        let arguments =
            [site(self.name, self.body)].into_iter().chain(self.parameters.iter().filter_map(argument)).join(", ");
        Wrap::inside(self.body, format!("{WATCH}::Call marbles_call({arguments});"), "")
    }
}

fn call(syntax: &Syntax, node: Node, functions: &[Function]) -> Option<Wrap> {
    let callee = node.child_by_field_name("function")?;
    let name = syntax.text(callee.child_by_field_name("field").unwrap_or(callee));
    let is_own = functions.iter().any(|it| it.name == name || it.alias == Some(name));
    let may_be_standard = callee.kind() == "field_expression" && end_and_kind(name).is_some();
    (is_own && !may_be_standard).then(|| Wrap::around(node, format!("({WATCH}::calling_line = {}, ", line(node)), ")"))
}

/// The end of a container that a method acts on, and the kind of event that it is.
fn end_and_kind(method: &str) -> Option<[&'static str; 2]> {
    Some(match method {
        // `pb` and `eb` are common macros.
        "push" | "push_back" | "emplace" | "emplace_back" | "pb" | "eb" => ["back", "put"],
        "push_front" | "emplace_front" => ["front", "put"],
        "pop" | "pop_front" | "erase" => ["front", "take"],
        "pop_back" => ["back", "take"],
        "front" | "top" => ["front", "read"],
        "back" => ["back", "read"],
        _ => return None,
    })
}

fn operation(syntax: &Syntax, node: Node) -> Option<Wrap> {
    let callee = node.child_by_field_name("function")?;
    let (method, container) = (syntax.field(callee, "field")?, callee.child_by_field_name("argument")?);
    let [end, kind] = end_and_kind(method)?;
    if method == "erase"
        && !syntax.text(node).replace(' ', "").ends_with(&format!("({}.begin())", syntax.text(container)))
    {
        return None;
    }
    let star = if syntax.field(callee, "operator")? == "->" { "*" } else { "" };
    let site = site(&name_of(syntax, container)?, node);
    let report = format!("{WATCH}::at_{end}(\"{kind}\", {site}, {star}{})", syntax.text(container));
    if kind != "put" {
        return Some(Wrap::around(node, format!("({report}, "), ")"));
    }
    let is_its_value_unused = matches!(node.parent()?.kind(), "expression_statement" | "comma_expression");
    is_its_value_unused.then(|| Wrap::around(node, "(", format!(", {report})")))
}

/// `q[head]`, but not the `[0]` of `q[head][0]`.
fn item(syntax: &Syntax, node: Node) -> Option<Wrap> {
    let (array, index) = (node.named_child(0)?, node.child_by_field_name("indices")?.named_child(0)?);
    if array.kind() != "identifier" || index.kind() == "number_literal" || node.has_error() {
        return None;
    }
    let site = site(syntax.text(array), node);
    Some(match assignment_to(node) {
        Some(_) => Wrap::around(node, format!("{WATCH}::write_item({site}, "), ").item"),
        None => Wrap::around(node, format!("{WATCH}::read_item({site}, "), ")"),
    })
}

fn each(syntax: &Syntax, node: Node) -> Option<Wrap> {
    let (declarator, container) = (node.child_by_field_name("declarator")?, node.child_by_field_name("right")?);
    let site = site(&name_of(syntax, container)?, container);
    let names = within(declarator).filter(|it| it.kind() == "identifier").map(|it| syntax.text(it)).collect_vec();
    let report = match names[..] {
        [only] => format!("report(\"each\", {site}, &{}, {only})", syntax.text(container)),
        _ => format!("report_all(\"each\", {site}, {})", names.join(", ")),
    };
    Some(Wrap::around(node.child_by_field_name("body")?, format!("{{ {WATCH}::{report}; "), " }"))
}

/// Gives a struct the method that lists its fields.
fn fields(syntax: &Syntax, list: Node) -> Option<Wrap> {
    let is_anonymous = |it: Node| {
        it.child_by_field_name("name").is_none() && it.parent().is_some_and(|it| it.kind() == "field_declaration")
    };
    list.parent().filter(|&it| it.kind() != "union_specifier" && !is_anonymous(it))?;
    let declarations = children(list)
        .into_iter()
        .filter(|&it| it.kind() == "field_declaration" && !syntax.text(it).contains("static "));
    let declarators = declarations
        .flat_map(children)
        .filter(|&it| it.kind().ends_with("declarator") || it.kind() == "field_identifier");
    let data = declarators.filter(|&it| within(it).all(|it| it.kind() != "function_declarator"));
    let names = data.filter_map(declared).map(|it| format!(", {}", syntax.text(it))).join("");
    let method =
        format!(" public: void marbles_fields(int marbles_depth) const {{ {WATCH}::fields(marbles_depth{names}); }} ");
    Some(Wrap::inside(list, "", method))
}
