//! The names that Java needs to be told.

use itertools::Itertools;
use tree_sitter::Node;

use super::syntax::{Syntax, ancestors, children};
use crate::judge::text::ProgramText;

/// What a file is called that has no public class, as at the judge.
const USUAL: &str = "Main";

/// A file is named after the class that is public at its top level. From Java 25, a method there makes the file a class.
pub fn java_file_stem(source: &ProgramText) -> &str {
    let syntax = Syntax::of(source);
    let top = children(syntax.tree.root_node());
    let says_public = |modifiers: Node| modifiers.children(&mut modifiers.walk()).any(|it| it.kind() == "public");
    let public = top.iter().find(|it| it.child(0).is_some_and(says_public)).and_then(|&it| syntax.field(it, "name"));
    public.filter(|_| top.iter().all(|it| it.kind() != "method_declaration")).unwrap_or(USUAL)
}

/// With its package, as `week3.Escape`. Of several, `Main` or else the first by name.
pub fn java_main_class(source: &ProgramText) -> Option<String> {
    let syntax = Syntax::of(source);
    let is_main = |&it: &Node| (syntax.field(it, "type"), syntax.field(it, "name")) == (Some("void"), Some("main"));
    let ranked = syntax.of_kind(&["method_declaration"]).filter(is_main).map(|main| {
        let classes = ancestors(main).filter_map(|it| syntax.field(it, "name")).collect_vec();
        let class = if classes.is_empty() { USUAL.into() } else { classes.iter().rev().join("$") };
        (main.child_by_field_name("parameters").is_none_or(|it| children(it).is_empty()), class != USUAL, class)
    });
    let (.., class) = ranked.min()?;
    let package = syntax.of_kind(&["package_declaration"]).find_map(|it| children(it).pop());
    Some(package.map(|it| syntax.text(it)).into_iter().chain([&*class]).join("."))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Language;

    fn names(text: &str) -> (String, Option<String>) {
        let source = ProgramText { language: Language::Java, text: text.into() };
        (java_file_stem(&source).into(), java_main_class(&source))
    }

    #[test]
    fn the_file_is_named_after_the_public_class_at_the_top_level() {
        let source =
            "// public class A\n/* public class B */ class C { public class D {} }\npublic final class 구슬_2 {}";
        assert_eq!(names(source), ("구슬_2".into(), None));
        assert_eq!(names("public @SuppressWarnings({\"all\"}) class Escape { char c = '}'; }").0, "Escape");
        assert_eq!(names("import module java.base;\npublic record Escape(int x) {}").0, "Escape");
        assert_eq!(names("class Escape { public static class State {} }").0, "Main");
    }

    #[test]
    fn main_is_found_wherever_it_stands() {
        let main = |text: &str| names(&text.replace("MAIN", "static void main(String[] a) { f(A.class); }")).1.unwrap();
        assert_eq!(main("package a.b; class State {} public class Escape { MAIN }"), "a.b.Escape");
        assert_eq!(main("class A { MAIN } class Main { MAIN }"), "Main");
        assert_eq!(main("class A { void main() {} } class B { static class C { MAIN } }"), "B$C");
        assert_eq!(main("class Escape { void main() {} }"), "Escape");
        assert_eq!(names("public class Node {} void main() {}"), ("Main".into(), Some("Main".into())));
    }
}
