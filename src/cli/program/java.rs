//! The names that Java needs to be told.

use std::{fs, path::Path};

use itertools::Itertools;
use memchr::memmem;

use crate::judge::text::ProgramText;

/// The one that is public at the top level.
pub fn public_class(source: &ProgramText) -> Option<&str> {
    let mut depth = 0;
    let at_the_top = source.tokens().into_iter().map(|it| it.text).filter(|&word| {
        depth += i32::from(word == "{") - i32::from(word == "}");
        depth == 0 && !matches!(word, "final" | "abstract")
    });
    at_the_top.tuple_windows().find(|it| matches!(it, ("public", "class", _))).map(|(_, _, name)| name)
}

/// With its package, as `week3.Escape`. Of several, `Main` or else the first by name.
pub fn main_class(folder: &Path) -> Option<String> {
    let has_main = |bytes: Vec<u8>| {
        [&b"\x04main"[..], b"([Ljava/lang/String;)V"].iter().all(|it| memmem::find(&bytes, it).is_some())
    };
    let entries = fs::read_dir(folder).ok()?.flatten().filter(|it| it.file_name() != "marbleswatch");
    let found = entries.filter_map(|entry| {
        let (path, name) = (entry.path(), entry.file_name().into_string().ok()?);
        match name.strip_suffix(".class") {
            Some(class) => has_main(fs::read(path).ok()?).then(|| class.to_owned()),
            None => Some(format!("{name}.{}", main_class(&path)?)),
        }
    });
    found.min_by_key(|name| (name != "Main", name.clone()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Language;

    #[test]
    fn the_public_class_is_the_one_at_the_top_level() {
        let source =
            "// public class A\n/* public class B */ class C { public class D {} }\npublic final class 구슬_2 {}";
        let java = |text: &str| ProgramText { language: Language::Java, text: text.into() };
        assert_eq!(public_class(&java(source)), Some("구슬_2"));
        assert_eq!(public_class(&java("class Main { public static class State {} }")), None);
    }
}
