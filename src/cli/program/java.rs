//! The names that Java needs to be told.

use std::{fs, path::Path};

use itertools::Itertools;
use memchr::memmem;

/// The one that is public at the top level, outside comments.
pub fn public_class(source: &str) -> Option<&str> {
    let (mut rest, mut depth, mut words) = (source, 0_usize, Vec::new());
    let is_in_a_name = |it: char| it.is_alphanumeric() || it == '_' || it == '$';
    while let Some(first) = rest.chars().next() {
        let up_to = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
        let length = match first {
            '/' if rest.starts_with("//") => up_to("\n"),
            '/' if rest.starts_with("/*") => up_to("*/"),
            _ if is_in_a_name(first) => rest.find(|it| !is_in_a_name(it)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        match first {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 && is_in_a_name(first) && !matches!(&rest[..length], "final" | "abstract") => {
                words.push(&rest[..length])
            }
            _ => {}
        }
        rest = &rest[length..];
    }
    words.into_iter().tuple_windows().find(|it| matches!(it, ("public", "class", _))).map(|(_, _, name)| name)
}

/// With its package, as `week3.Escape`. Of several, `Main` or else the first by name.
pub fn main_class(folder: &Path) -> Option<String> {
    let has_main = |bytes: Vec<u8>| {
        [&b"\x04main"[..], b"([Ljava/lang/String;)V"].iter().all(|it| memmem::find(&bytes, it).is_some())
    };
    let found = fs::read_dir(folder).ok()?.flatten().filter_map(|entry| {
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

    #[test]
    fn the_public_class_is_the_one_at_the_top_level() {
        let source =
            "// public class A\n/* public class B */ class C { public class D {} }\npublic final class 구슬_2 {}";
        assert_eq!(public_class(source), Some("구슬_2"));
        assert_eq!(public_class("class Main { public static class State {} }"), None);
    }
}
