//! How a source names a container and its items, in C++ and in Java.

use std::iter::successors;

use itertools::Itertools;
use tree_sitter::Node;

use super::{
    Rewriter, children, is_field,
    variables::{Variable, declared},
    within,
};

const FIELDS: [&str; 2] = ["field_expression", "field_access"];

/// `dist[x][y]`, or `dist` itself.
pub struct Path<'a> {
    pub name: &'a str,
    /// The source of the whole table, which can be evaluated twice.
    pub table: &'a str,
    pub keys: Vec<Node<'a>>,
}

/// `q.push(x)`.
pub struct MethodCall<'a> {
    pub object: Node<'a>,
    pub method: &'a str,
    pub arguments: Vec<Node<'a>>,
}

impl<'a> Rewriter<'a> {
    pub fn method_call(&self, node: Node<'a>) -> Option<MethodCall<'a>> {
        let arguments = children(node.child_by_field_name("arguments")?);
        let (object, method) = match node.child_by_field_name("function") {
            Some(callee) => (callee.child_by_field_name("argument")?, self.syntax.field(callee, "field")?),
            None => (node.child_by_field_name("object")?, self.syntax.field(node, "name")?),
        };
        Some(MethodCall { object, method, arguments })
    }

    /// The container and the key of `t[i]`, `t.get(i)` or `t.at(i)`.
    pub fn lookup(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        if is_a_subscript(node) {
            let indices =
                node.child_by_field_name("indices").and_then(|it| children(it).into_iter().exactly_one().ok());
            return Some((node.named_child(0)?, indices.or(node.child_by_field_name("index"))?));
        }
        let MethodCall { object, method, arguments } = self.method_call(node)?;
        let is_standard = self.functions.iter().all(|it| it.name != method) && !self.has_an_arrow(node);
        (is_standard && method == if self.syntax.is_java { "get" } else { "at" }).then_some(())?;
        Some((object, arguments.into_iter().exactly_one().ok()?))
    }

    pub fn has_an_arrow(&self, call: Node) -> bool {
        call.child_by_field_name("function").is_some_and(|it| self.syntax.field(it, "operator") == Some("->"))
    }

    /// Whether its source can be repeated, and run twice.
    pub fn is_pure(&self, node: Node<'a>) -> bool {
        const EFFECTS: [&str; 6] = ["update", "assignment", "call", "invocation", "new_", "creation"];
        let has_effects = |part: Node<'a>| EFFECTS.iter().any(|it| part.kind().contains(it));
        !self.syntax.text(node).contains('\n') && within(node).all(|it| !has_effects(it) || self.lookup(it).is_some())
    }

    pub fn path(&self, node: Node<'a>) -> Option<Path<'a>> {
        if let Some((container, key)) = self.lookup(node) {
            let mut path = self.path(container)?;
            path.keys.push(key);
            return Some(path);
        }
        let name = match node.kind() {
            "identifier" => node,
            "parenthesized_expression" if self.syntax.text(node).starts_with("(*") => within(node).last()?,
            _ => node.child_by_field_name("field")?,
        };
        let is_whole = self.is_pure(node) && within(node).all(|it| self.lookup(it).is_none());
        is_whole.then(|| Path { name: self.syntax.text(name), table: self.syntax.text(node), keys: Vec::new() })
    }

    /// What a container is called in the events. `None` unless it can be evaluated twice.
    pub fn name_of(&self, container: Node<'a>) -> Option<String> {
        let name = match self.lookup(container) {
            Some((whole, _)) => self.name_of(whole)? + "[]",
            None => self.syntax.field(container, "field").or_else(|| Some(self.path(container)?.name))?.into(),
        };
        self.is_pure(container).then_some(name)
    }

    /// The item that an assignment or a `++` changes, or changes a field of.
    pub fn item_set_by(&self, node: Node<'a>) -> Option<(Node<'a>, Path<'a>)> {
        let mut parts = successors(children(node).first().copied(), |it| it.named_child(0));
        let item = parts.find(|it| !FIELDS.contains(&it.kind()))?;
        Some((item, self.path(item).filter(|it| !it.keys.is_empty())?))
    }

    /// The statement that reports a loop's next item.
    pub fn each(&mut self, node: Node<'a>) -> Option<String> {
        let container = node.child_by_field_name("right").or(node.child_by_field_name("value"))?;
        let place = self.place_of(&self.name_of(container)?, container);
        let (whole, parts) =
            (self.syntax.text(container), declared(self.syntax, node).iter().map(|it| it.name).join(", "));
        (!parts.is_empty()).then_some(())?;
        Some(if self.syntax.is_java {
            format!("{place}.see(\"each\", {whole}, {parts}); ")
        } else {
            format!("::marbles_watch::each_item({place}, {whole}, {parts}); ")
        })
    }

    /// The statement that reports the items which a container is declared with.
    pub fn first_items(&mut self, variable: &Variable<'a>) -> Option<String> {
        let value = variable.value().filter(|_| variable.may_be_a_table() && !variable.is_an_array())?;
        let has_items = match value.kind() {
            "object_creation_expression" => !children(value.child_by_field_name("arguments")?).is_empty(),
            "method_invocation" => matches!(self.syntax.field(value, "name")?, "of" | "asList" | "singletonList"),
            "argument_list" => children(value).iter().any(|it| it.kind() == "initializer_list"),
            kind => kind == "initializer_list",
        };
        let place = has_items.then(|| self.place_of(variable.name, variable.node))?;
        Some(if self.syntax.is_java {
            format!("{place}.madeWithItems({}); ", variable.name)
        } else {
            format!("::marbles_watch::madeWithItems({place}, {}); ", variable.name)
        })
    }
}

pub fn is_a_subscript(node: Node) -> bool {
    matches!(node.kind(), "subscript_expression" | "array_access")
}

/// `q[tail]` is set by `q[tail][0] = rx`: this gives that assignment, or that `++`.
pub fn change_to(item: Node) -> Option<Node> {
    let target = with_parts(item);
    target.parent().filter(|it| {
        it.kind() == "update_expression" || it.kind() == "assignment_expression" && is_field(target, "left")
    })
}

/// From `q` or `q[tail]`, all of `q[tail].at[0]`.
pub fn with_parts(whole: Node) -> Node {
    let is_a_part =
        |it: &Node| (is_a_subscript(*it) || FIELDS.contains(&it.kind())) && it.named_child(0) == Some(whole);
    whole.parent().filter(is_a_part).map_or(whole, with_parts)
}
