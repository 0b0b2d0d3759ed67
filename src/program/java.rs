//! The names that Java needs to be told.

use itertools::Itertools;

use crate::judge::text::ProgramText;

/// What a file is called that has no public class, as at the judge.
const USUAL: &str = "Main";

/// A `main` method.
struct Entrance<'a> {
    /// Those around it, the outermost first. From Java 25 there may be none.
    classes: Vec<&'a str>,
    has_parameters: bool,
}

/// A file is named after the class that is public at its top level.
pub fn file_stem(source: &ProgramText) -> &str {
    let mut depth = 0;
    let at_the_top = source.tokens().into_iter().map(|it| it.text).filter(|&word| {
        depth += i32::from(word == "{") - i32::from(word == "}");
        depth == 0 && !matches!(word, "final" | "abstract")
    });
    let public = at_the_top.tuple_windows().find(|it| matches!(it, ("public", "class", _))).map(|(_, _, name)| name);
    public.filter(|_| entrances(source).iter().all(|it| !it.classes.is_empty())).unwrap_or(USUAL)
}

/// With its package, as `week3.Escape`. Of several, `Main` or else the first by name.
pub fn main_class(source: &ProgramText) -> Option<String> {
    let name = |it: &Entrance| if it.classes.is_empty() { USUAL.into() } else { it.classes.join("$") };
    let main = entrances(source).into_iter().min_by_key(|it| (!it.has_parameters, name(it) != USUAL, name(it)))?;
    let words = source.tokens().into_iter().map(|it| it.text);
    let package = words.skip_while(|&it| it != "package").skip(1).take_while(|&it| it != ";").join("");
    Some(if package.is_empty() { name(&main) } else { format!("{package}.{}", name(&main)) })
}

fn entrances(source: &ProgramText) -> Vec<Entrance<'_>> {
    let (mut blocks, mut declared, mut found) = (Vec::new(), None, Vec::new());
    for words in source.tokens().into_iter().map(|it| it.text).tuple_windows::<(_, _, _, _)>() {
        match words {
            ("class" | "enum" | "interface" | "record", name, ..) if name.starts_with(char::is_alphabetic) => {
                declared = Some(name);
            }
            ("{", ..) => blocks.push(declared.take()),
            ("}", ..) => _ = blocks.pop(),
            ("void", "main", "(", next) => {
                found.push(Entrance {
                    classes: blocks.iter().flatten().copied().collect(),
                    has_parameters: next != ")",
                });
            }
            _ => {}
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Language;

    fn names(text: &str) -> (String, Option<String>) {
        let source = ProgramText { language: Language::Java, text: text.into() };
        (file_stem(&source).into(), main_class(&source))
    }

    #[test]
    fn the_file_is_named_after_the_public_class_at_the_top_level() {
        let source =
            "// public class A\n/* public class B */ class C { public class D {} }\npublic final class 구슬_2 {}";
        assert_eq!(names(source), ("구슬_2".into(), None));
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
