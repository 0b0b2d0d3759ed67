//! The syntax tree of a C++ or Java source. C is read as C++.

use std::iter::successors;

use tree_sitter::{Node, Parser, Tree};

use crate::judge::{Language, text::ProgramText};

pub struct Syntax<'a> {
    pub text: &'a str,
    pub tree: Tree,
    pub is_java: bool,
}

impl<'a> Syntax<'a> {
    pub fn of(ProgramText { language, text }: &'a ProgramText) -> Self {
        let is_java = *language == Language::Java;
        let grammar = if is_java { tree_sitter_java::LANGUAGE } else { tree_sitter_cpp::LANGUAGE };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammars fit this version of tree-sitter");
        Self { text, is_java, tree: parser.parse(text, None).expect("the parser has a language and no time limit") }
    }

    /// Each before its children.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        within(self.tree.root_node())
    }

    pub fn of_kind(&self, kinds: &[&str]) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|it| kinds.contains(&it.kind()))
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    pub fn field(&self, node: Node, name: &str) -> Option<&'a str> {
        node.child_by_field_name(name).map(|it| self.text(it))
    }
}

/// The node, and all that it holds.
pub fn within(node: Node) -> impl Iterator<Item = Node> {
    within_but(node, |_| false)
}

/// The same, without looking into the nodes that are closed.
pub fn within_but(node: Node, is_closed: impl Fn(Node) -> bool) -> impl Iterator<Item = Node> {
    let mut to_come = vec![node];
    std::iter::from_fn(move || {
        let next = to_come.pop()?;
        if !is_closed(next) {
            to_come.extend(children(next).into_iter().rev());
        }
        Some(next)
    })
}

pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|it| !it.is_extra()).collect()
}

pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    successors(node.parent(), Node::parent)
}

pub fn is_field(node: Node, field: &str) -> bool {
    node.parent().and_then(|it| it.child_by_field_name(field)) == Some(node)
}
