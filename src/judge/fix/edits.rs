//! The small edits that are worth trying: one operator, constant or name for another.

use itertools::{Itertools, chain};

use crate::judge::{
    Language,
    text::{Edit, JOINS, Lexeme, ProgramText, SourceToken},
};

/// Each is tried for each other of its row, in this order.
const ALIKE: &[&[&str]] = &[
    &["<", ">", "<=", ">="],
    &["==", "!="],
    &["+", "-"],
    &["+=", "-="],
    &["++", "--"],
    &["and", "or"],
    &["&&", "||"],
    &["break", "continue"],
    &["True", "False"],
    &["true", "false"],
    &["min", "max"],
    &["popleft", "pop"],
    &["append", "appendleft"],
    &["push_back", "push_front"],
    &["poll", "pollLast", "pollFirst"],
    &["add", "addFirst", "addLast", "push"],
    &["offer", "offerFirst", "offerLast"],
    &["removeFirst", "removeLast"],
    &["'O'", "'0'", "'o'", "'#'", "'.'"],
    &["\"O\"", "\"0\"", "\"o\"", "\"#\"", "\".\""],
];
/// One name may have been typed for another that differs by one of these, or by one letter.
const TWINS: [[&str; 2]; 6] =
    [["red", "blue"], ["Red", "Blue"], ["row", "col"], ["Row", "Col"], ["row", "column"], ["cur", "next"]];
/// These are one letter from many a name.
const KEYWORDS: [&str; 7] = ["if", "in", "is", "or", "do", "for", "int"];
/// A name is tried only where it is in use this many lines around.
const NEAR: usize = 12;

/// Operators and constants come before names, and within each the lines near `line` come first. A join can switch off a
/// test that has a slip in it, such as that of the range. So an `and` comes after the names of its line, and an `or` last.
pub fn edits(source: &ProgramText, line: Option<usize>) -> Vec<Edit> {
    let tokens = source.tokens();
    let small = (0..tokens.len()).flat_map(|at| small_edits(source.language, &tokens[at], &tokens[at + 1..]));
    // Nobody means `a or b and c` where all joins were alike.
    let joins = tokens.iter().filter(|it| JOINS.contains(&it.text)).map(|it| (it.line, it.text)).into_group_map();
    let is_a_chain = |line| joins.get(&line).is_some_and(|it| it.len() > 1 && it.iter().all_equal());
    let small = small.filter(|it| !(JOINS.contains(&it.text.as_str()) && is_a_chain(it.line)));
    // Half of a line is often a copy of the other. So a name that is there twice is the likelier slip, for one that is not there.
    let words = tokens.iter().filter(|it| is_a_name(it));
    let uses = words.clone().counts_by(|it| (it.line, it.text));
    let names = words.sorted_by_key(|it| uses[&(it.line, it.text)] == 1).flat_map(|it| other_names(it, &tokens));
    let names =
        names.filter(|it| !repeats_a_test(source, it)).sorted_by_key(|it| uses.contains_key(&(it.line, &it.text)));
    let nearest_first = |edits: Vec<Edit>| edits.into_iter().sorted_by_key(|it| it.line.abs_diff(line.unwrap_or(0)));
    let names = nearest_first(names.collect()).collect_vec();
    let before = |edit: &Edit| {
        names.iter().filter(|it| it.line == edit.line && ["and", "&&"].contains(&&*edit.text)).cloned().collect_vec()
    };
    let all = nearest_first(small.collect()).flat_map(|it| chain![before(&it), [it]]).chain(names.clone()).unique();
    all.sorted_by_key(|it| ["or", "||"].contains(&it.text.as_str())).collect()
}

fn small_edits(language: Language, token: &SourceToken, after: &[SourceToken]) -> Vec<Edit> {
    let next = after.first();
    let mut others = ALIKE
        .iter()
        .filter(|row| row.contains(&token.text))
        .flat_map(|&row| row)
        .map(|&it| it.to_owned())
        .collect_vec();
    others.retain(|it| it != token.text);
    // The opposite comparison is a likelier slip than one that is both opposite and off by one.
    others.sort_by_key(|it| {
        it.len() != token.text.len() && !it.starts_with(token.text) && !token.text.starts_with(it.as_str())
    });
    match token.text {
        // `>= '.'` would pass, by the order of ASCII alone.
        "==" | "!=" if let Some(letter) = next.filter(|it| it.text.starts_with(['\'', '"'])) => {
            let opposite = token.changed_to(&others[0]);
            let (bytes, other) = (token.bytes.start..letter.bytes.end, letter.text.replace('.', "#"));
            let by_the_wall =
                (other != letter.text).then(|| Edit { bytes, ..token.changed_to(format!("{} {other}", others[0])) });
            return [opposite].into_iter().chain(by_the_wall).collect();
        }
        _ if let Ok(number) = token.text.parse::<u16>() => {
            let number = i32::from(number);
            others.extend(
                [number - 1, number + 1].into_iter().chain((number == 1).then_some(-1)).map(|it| it.to_string()),
            );
        }
        "==" => others.extend([">=".into(), ">".into()]),
        "!" => others.push(String::new()),
        "not" => {
            return vec![Edit {
                bytes: token.bytes.start..next.map_or(token.bytes.end, |it| it.bytes.start),
                ..token.changed_to("")
            }];
        }
        "return" => {
            let value = after.iter().take_while(|it| it.line == token.line && it.text != ";");
            let bytes = token.bytes.start..value.last().unwrap_or(token).bytes.end;
            return vec![Edit { bytes, ..token.changed_to("continue") }];
        }
        "if" | "elif" if language == Language::Python => {
            others.push(if token.text == "if" { "elif" } else { "if" }.into())
        }
        "(" if language == Language::Python && next.is_some_and(|it| it.text == ")") => others.push("(0".into()),
        _ => {}
    }
    others.into_iter().map(|it| token.changed_to(it)).collect()
}

/// As in `x >= n || x >= n`, which has only lost a test.
fn repeats_a_test(source: &ProgramText, edit: &Edit) -> bool {
    let line = ProgramText { text: source.with(edit).line(edit.line).unwrap_or_default().into(), ..*source };
    let words = line.tokens().iter().map(|it| it.text).collect_vec();
    let mut joins = words.iter().positions(|it| JOINS.contains(it));
    joins.any(|join| (0..join.saturating_sub(2)).any(|from| words[join + 1..].starts_with(&words[from..join])))
}

fn is_a_name(token: &SourceToken) -> bool {
    token.kind == Lexeme::Word && !KEYWORDS.contains(&token.text)
}

fn other_names(name: &SourceToken, tokens: &[SourceToken]) -> Vec<Edit> {
    let is_a_twin =
        |other: &str| TWINS.iter().any(|&[a, b]| name.text.replace(a, b) == other || name.text.replace(b, a) == other);
    let near = tokens.iter().filter(|it| is_a_name(it) && it.line.abs_diff(name.line) <= NEAR && it.text != name.text);
    let alike =
        near.map(|it| it.text).unique().filter(|other| strsim::levenshtein(name.text, other) == 1 || is_a_twin(other));
    alike.map(|other| name.changed_to(other)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_step_s_line_comes_first_and_names_last() {
        let source = ProgramText { language: Language::Python, text: "rx = 1\nif not bx: break # a < b".into() };
        let lines =
            edits(&source, Some(2)).iter().map(|it| source.with(it).line(it.line).unwrap().to_owned()).collect_vec();
        let expected = [
            "elif not bx: break # a < b",
            "if bx: break # a < b",
            "if not bx: continue # a < b",
            "rx = 0",
            "rx = 2",
            "rx = -1",
            "if not rx: break # a < b",
            "bx = 1",
        ];
        assert_eq!(lines, expected);
    }

    #[test]
    fn no_join_switches_off_a_test_of_the_range_before_its_names_are_tried() {
        let tried = |test: &str| {
            let source = ProgramText { language: Language::Cpp, text: format!("int n, m;\n{test}") };
            edits(&source, Some(2)).iter().map(|it| source.with(it).line(2).unwrap().to_owned()).collect_vec()
        };
        assert!(!tried("x < 0 || x >= n || y >= n").iter().any(|it| it.contains("&&")));
        assert!(tried("x < 0 && x >= n || y >= m").contains(&"x < 0 || x >= n || y >= m".into()));
        let all = tried("x >= n || y >= n");
        let place = |text| all.iter().position(|it| it == text).unwrap();
        assert!(place("x >= n || y >= m") < place("x >= n && y >= n").min(place("x >= n || y >= x")));
        assert!(!all.contains(&"x >= n || x >= n".into()));
    }

    #[test]
    fn a_return_becomes_continue_without_its_value() {
        let source = ProgramText { language: Language::Cpp, text: "{ return -1; }".into() };
        assert_eq!(source.with(&edits(&source, None)[0]).text, "{ continue; }");
    }
}
