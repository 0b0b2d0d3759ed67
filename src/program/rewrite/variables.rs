//! Which variables a place in the source can name, and which of them a statement may change.

use std::iter::successors;

use itertools::{Itertools, chain};
use tree_sitter::Node;

use super::{Syntax, ancestors, children, containers::with_parts, flow, is_field, line, within, within_but};
use crate::judge::text::JOINS;

const CLASS_BODIES: [&str; 4] = ["field_declaration_list", "class_body", "enum_body_declarations", "interface_body"];

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    pub name: &'a str,
    /// Its name where it is declared.
    pub node: Node<'a>,
    pub declaration: Node<'a>,
    /// Whether it surely has one.
    pub has_a_value: bool,
}

impl<'a> Variable<'a> {
    /// Those of `int a[3][4]`, in that order.
    pub fn dimensions(&self) -> Vec<Node<'a>> {
        ancestors(self.node).take_while(|it| it.kind() == "array_declarator").collect()
    }

    pub fn is_global(&self) -> bool {
        self.declaration.parent().is_some_and(|it| it.kind() == "translation_unit")
    }

    pub fn is_a_field(&self) -> bool {
        self.declaration.kind() == "field_declaration"
    }

    fn kind_of_type(&self) -> &str {
        self.declaration.child_by_field_name("type").map_or("", |it| it.kind())
    }

    fn has_brackets(&self) -> bool {
        !self.dimensions().is_empty() || self.node.next_sibling().is_some_and(|it| it.kind() == "dimensions")
    }

    /// The watcher looks at the type of the rest.
    pub fn may_be_a_table(&self) -> bool {
        const PLAIN: [&str; 5] =
            ["primitive_type", "sized_type_specifier", "integral_type", "floating_point_type", "boolean_type"];
        self.has_brackets() || !PLAIN.contains(&self.kind_of_type())
    }

    pub fn is_an_array(&self) -> bool {
        self.has_brackets() || self.kind_of_type() == "array_type"
    }

    /// An array, or of a type such as `queue<int>`.
    pub fn is_a_container(&self, syntax: &Syntax) -> bool {
        self.is_an_array() || syntax.field(self.declaration, "type").is_some_and(|it| it.contains('<'))
    }

    /// What it is declared with.
    pub fn value(&self) -> Option<Node<'a>> {
        let mut declarators = ancestors(self.node).take_while(|it| it.kind().ends_with("declarator"));
        declarators.find_map(|it| it.child_by_field_name("value").or(it.child_by_field_name("parameters")))
    }

    /// The line that gives it its value, as far as the source shows.
    pub fn line(&self, syntax: &Syntax) -> usize {
        let is_given_later = syntax.is_java && self.value().is_none() && !self.is_a_parameter();
        let mut later = self.declaration.parent().filter(|_| is_given_later).into_iter().flat_map(within);
        let gives_it = |&it: &Node| it.kind() == "assignment_expression" && syntax.field(it, "left") == Some(self.name);
        line(later.find(gives_it).unwrap_or(self.node))
    }

    pub fn is_a_parameter(&self) -> bool {
        self.declaration.kind().contains("parameter")
    }

    /// Whether one of its sizes after the first `skipped` may not be a constant.
    pub fn varies_in_size(&self, syntax: &'a Syntax, skipped: usize) -> bool {
        let sizes = self.dimensions().into_iter().skip(skipped).filter_map(|it| it.child_by_field_name("size"));
        let varies = |name: Node| {
            let is_constant = |it: &Variable| it.is_global() && syntax.text(it.declaration).contains("const");
            in_scope(syntax, self.declaration).iter().any(|it| it.name == syntax.text(name) && !is_constant(it))
        };
        !self.is_global() && sizes.flat_map(within).filter(|it| it.kind() == "identifier").any(varies)
    }
}

/// The names in a declarator such as `&rows[10]` or `[x, y]`.
pub fn names_in(declarator: Node) -> Vec<Node> {
    match declarator.kind() {
        "identifier" | "field_identifier" => vec![declarator],
        "structured_binding_declarator" => children(declarator),
        kind if kind.ends_with("_declarator") => {
            let inner = declarator.child_by_field_name("declarator").or(declarator.named_child(0));
            inner.map(names_in).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

/// By this node itself, or by the head that it is.
pub fn declared<'a>(syntax: &'a Syntax, node: Node<'a>) -> Vec<Variable<'a>> {
    let names = match node.kind() {
        "condition_clause" | "init_statement" | "parameter_list" | "formal_parameters" => {
            return children(node).into_iter().flat_map(|it| declared(syntax, it)).collect();
        }
        _ if node.has_error() && node.child_by_field_name("body").is_none() => Vec::new(),
        "formal_parameter" | "enhanced_for_statement" => {
            node.child_by_field_name("name").map(names_in).unwrap_or_default()
        }
        "declaration"
        | "field_declaration"
        | "local_variable_declaration"
        | "for_range_loop"
        | "parameter_declaration"
        | "optional_parameter_declaration" => {
            node.children_by_field_name("declarator", &mut node.walk()).flat_map(names_in).collect()
        }
        _ => Vec::new(),
    };
    let variable = |name: Node<'a>| {
        let it = Variable { name: syntax.text(name), node: name, declaration: node, has_a_value: false };
        let is_given_one = ["value", "default_value", "body"].iter().any(|it| node.child_by_field_name(it).is_some());
        let starts_as_zero = it.is_global() || (it.is_a_field() && syntax.is_java);
        Variable { has_a_value: is_given_one || starts_as_zero || it.is_a_parameter() || it.value().is_some(), ..it }
    };
    // The parser cannot tell `vector<int> d(n);` from a function's declaration.
    let is_a_function = |it: &Variable| {
        let is_defined = || {
            let functions =
                children(syntax.tree.root_node()).into_iter().filter(|it| it.kind() == "function_definition");
            let mut names = functions.filter_map(|it| it.child_by_field_name("declarator")).flat_map(names_in);
            names.any(|name| syntax.text(name) == it.name)
        };
        it.value().is_some_and(|it| it.kind() == "parameter_list")
            && (it.is_a_field() || !it.may_be_a_table() || (it.is_global() && is_defined()))
    };
    let variables = names.into_iter().map(variable);
    variables.filter(|it| !is_a_function(it) && !says(syntax, node, "extern")).collect()
}

/// Whether a declaration has this modifier.
pub fn says(syntax: &Syntax, declaration: Node, modifier: &str) -> bool {
    let end = declaration.child_by_field_name("type").map_or(declaration.start_byte(), |it| it.start_byte());
    syntax.text[declaration.start_byte()..end].split_whitespace().any(|it| it == modifier)
}

pub fn parameters<'a>(syntax: &'a Syntax, function: Node<'a>) -> Vec<Variable<'a>> {
    let heads = successors(Some(function), |it| it.child_by_field_name("declarator").or(it.named_child(0)));
    let list = heads.filter_map(|it| it.child_by_field_name("parameters")).next();
    list.map(|it| declared(syntax, it)).unwrap_or_default()
}

/// Those that code just before the node may name, the nearest first.
pub fn in_scope<'a>(syntax: &'a Syntax, node: Node<'a>) -> Vec<Variable<'a>> {
    let (mut found, mut assigned, mut captured) = (Vec::new(), Vec::new(), None);
    // Of the functions that have been left on the way out: the first, and what they all allow.
    let (mut inner, mut has_locals, mut has_an_object, mut has_fields) = (None::<Node>, true, true, true);
    for (child, parent) in successors(Some(node), Node::parent).tuple_windows() {
        let is_a_class = CLASS_BODIES.contains(&parent.kind());
        let mut earlier = children(parent);
        // A loop over a container declares its variable for its own body only.
        earlier.retain(|it| (is_a_class || it.end_byte() <= child.start_byte()) && !flow::LOOPS.contains(&it.kind()));
        let statements = earlier.iter().filter(|it| it.kind() == "expression_statement");
        let assignments = statements.filter_map(|it| it.named_child(0)).filter(|it| it.kind().starts_with("assign"));
        assigned.extend(assignments.filter_map(|it| syntax.field(it, "left")));
        earlier.extend(is_field(child, "body").then_some(parent));
        let is_a_function = flow::is_a_function(parent);
        let own = if is_a_function { parameters(syntax, parent) } else { Vec::new() };
        if is_a_class {
            // A constructor may not have set a final field yet.
            has_fields &= !syntax.is_java || child.kind() == "method_declaration";
            has_an_object &= !says(syntax, child, "static") && child.kind() != "friend_declaration";
        }
        for it in chain![own, earlier.into_iter().flat_map(|it| declared(syntax, it))] {
            let is_usable = match it.is_a_field() {
                // In C++ a static one may have no definition.
                true if says(syntax, it.declaration, "static") => has_fields && syntax.is_java,
                true => has_fields && has_an_object,
                false if it.is_global() => true,
                false => inner.is_none_or(|inner| {
                    has_locals && captured.get_or_insert_with(|| from_outside(syntax, inner)).contains(&it.name)
                }),
            };
            found.push((Variable { has_a_value: it.has_a_value || assigned.contains(&it.name), ..it }, is_usable));
        }
        has_an_object &= !is_a_class;
        if is_a_function {
            let captures_all = syntax.field(parent, "captures").is_some_and(|it| it.replace(' ', "") == "[&]");
            has_locals &= syntax.is_java || captures_all;
            has_fields &= syntax.is_java || captures_all || parent.kind() != "lambda_expression";
            inner = inner.or(Some(parent));
        }
    }
    found.into_iter().unique_by(|(it, _)| it.name).filter_map(|(it, is_usable)| is_usable.then_some(it)).collect()
}

fn is_a_variable_s_name(node: Node) -> bool {
    node.kind() == "identifier" && !is_field(node, "field") && (!is_field(node, "name") || is_declared(node))
}

fn is_declared(name: Node) -> bool {
    name.parent().is_some_and(|it| {
        let declares = ["declarator", "parameter", "for_statement"].iter().any(|kind| it.kind().ends_with(kind));
        is_field(name, "declarator") || (declares && is_field(name, "name")) || it.kind().starts_with("structured")
    })
}

/// The names that a function uses and does not declare.
pub fn from_outside<'a>(syntax: &Syntax<'a>, function: Node) -> Vec<&'a str> {
    let (own, others): (Vec<_>, Vec<_>) =
        within(function).filter(|&it| is_a_variable_s_name(it)).partition(|&it| is_declared(it));
    others.into_iter().map(|it| syntax.text(it)).filter(|&name| own.iter().all(|&it| syntax.text(it) != name)).collect()
}

/// Of the variables in scope after a statement or a part of one, those that it may change and that then have a value.
pub fn changed<'a>(syntax: &Syntax, node: Node, scope: &[Variable<'a>]) -> Vec<Variable<'a>> {
    let operator = |it: Node| syntax.field(it, "operator").unwrap_or_default();
    let variable = |name: Node| {
        let variable = scope.iter().find(|it| it.name == syntax.text(name))?;
        if variable.node == name {
            return variable.has_a_value.then_some(*variable);
        }
        let target = with_parts(name);
        let parent = target.parent()?;
        let is_changed = match parent.kind() {
            "assignment_expression" => is_field(target, "left"),
            "binary_expression" => operator(parent) == ">>" && is_field(target, "right"),
            "pointer_expression" => operator(parent) == "&",
            "method_invocation" | "call_expression" => true,
            kind => kind == "update_expression" || kind == "argument_list",
        };
        let may_be_skipped = ancestors(name)
            .take_while(|it| Some(*it) != node.parent())
            .any(|it| JOINS.contains(&operator(it)) || it.child_by_field_name("condition").is_some());
        let is_set = (target == name || syntax.is_java) && !may_be_skipped && !variable.has_brackets();
        (is_changed && (variable.has_a_value || is_set)).then_some(*variable)
    };
    let names = within_but(node, |it| it.child_by_field_name("body").is_some() || it.kind() == "class_body");
    names.filter(|&it| is_a_variable_s_name(it)).filter_map(variable).unique_by(|it| it.name).collect()
}
