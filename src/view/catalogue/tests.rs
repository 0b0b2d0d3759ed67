//! Holds the code and the catalogue to each other. Without these, a wrong key would show only on screen.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use itertools::Itertools;
use strum::{VariantArray, VariantNames};

use super::{files, particle, say, variants};
use crate::{
    judge::{Fault, Resource},
    locale::Locale,
    named::{Category, Named},
    puzzle::{Direction, Marble, library},
    search::{Algorithm, MissingPart, Mistake, Store, TiltRule, Verdict},
    session::{
        command::{Needed, TABLE},
        course::{Example, Expects},
    },
    tests::source::{Token, product},
    view::{
        Line,
        layout::bars,
        screens::help,
        text::{Look, Span, Tag},
    },
};

type Names = BTreeSet<String>;

/// What a message takes: arguments, and other messages.
#[derive(Default)]
struct Needs {
    arguments: Names,
    messages: Names,
    /// Its text, with every variant, and with `{}` for each placeable.
    text: String,
}

impl Needs {
    fn of(pattern: &Pattern<&str>) -> Self {
        let mut needs = Self::default();
        needs.read_pattern(pattern);
        needs
    }

    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.text += "{}";
                    self.read_inline(inline);
                }
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.read_inline(selector);
                    variants.iter().for_each(|variant| self.read_pattern(&variant.value));
                }
                PatternElement::TextElement { value } => self.text += value,
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::MessageReference { id, attribute: None } => _ = self.messages.insert(id.name.into()),
            InlineExpression::TermReference { id, .. } => _ = self.messages.insert(format!("-{}", id.name)),
            InlineExpression::StringLiteral { .. } => {}
            InlineExpression::FunctionReference { id, arguments } => {
                let [word, InlineExpression::StringLiteral { value }] = &arguments.positional[..] else {
                    panic!("{arguments:?} are not a word and a particle")
                };
                assert!(id.name == "JOSA" && particle::after("", value).is_some(), "{}({value})", id.name);
                self.read_inline(word);
            }
            other => panic!("this test cannot read {other:?}"),
        }
    }
}

fn catalogue(locale: Locale) -> BTreeMap<String, Needs> {
    messages(files(locale))
}

fn every_file(locale: Locale) -> impl Iterator<Item = &'static str> {
    files(locale).iter().chain(variants(locale)).copied()
}

/// By key: `MESSAGE`, `MESSAGE.ATTRIBUTE` or `-TERM`.
fn messages(files: &[&str]) -> BTreeMap<String, Needs> {
    let mut keys = BTreeMap::new();
    for entry in files.iter().flat_map(|&file| fluent_syntax::parser::parse(file).unwrap().body) {
        if let Entry::Term(term) = &entry {
            keys.insert(format!("-{}", term.id.name), Needs::of(&term.value));
        }
        let Entry::Message(message) = entry else { continue };
        let parts = message.attributes.iter().map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value));
        for (key, pattern) in message.value.iter().map(|it| (message.id.name.to_owned(), it)).chain(parts) {
            assert!(keys.insert(key.clone(), Needs::of(pattern)).is_none(), "{key} is there twice");
        }
    }
    keys
}

fn arguments(catalogue: &BTreeMap<String, Needs>, key: &str) -> Names {
    let needs = catalogue.get(key).unwrap_or_else(|| panic!("there is no message {key}"));
    needs.messages.iter().flat_map(|it| arguments(catalogue, it)).chain(needs.arguments.clone()).collect()
}

struct Use {
    key: String,
    arguments: Names,
    has_a_dialect: bool,
    /// By `tell!`, which also shows the message's hint if it has one.
    is_told: bool,
}

impl Use {
    fn keys(&self, catalogue: &BTreeMap<String, Needs>) -> Vec<String> {
        let hint = Some(format!("{}.hint", self.key)).filter(|it| self.is_told && catalogue.contains_key(it));
        hint.into_iter().chain([self.key.clone()]).collect()
    }
}

/// Each `say!`, `tell!` and `written!` in the code, and each message that a row of a table has.
fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for file in product() {
        for call in file.lists().into_iter().flat_map(|list| list.windows(3)) {
            if let [name, _, Token::Group(inside)] = call
                && (name.is("say") || name.is("tell") || name.is("written"))
                && let Some(at) = inside.iter().position(|it| matches!(it, Token::Text(_)))
                && let [Token::Text(key), rest @ ..] = &inside[at..]
            {
                let arguments = rest.split(|it| it.is(",")).filter_map(|it| it.first()?.word()).collect();
                uses.push(Use { key: key.clone(), arguments, has_a_dialect: at > 0, is_told: name.is("tell") });
            }
        }
    }
    uses.extend(Category::VARIANTS.iter().map(|it| Use {
        key: format!("unknown-{it}"),
        arguments: ["typed".into()].into(),
        has_a_dialect: false,
        is_told: false,
    }));
    uses.extend(MissingPart::VARIANTS.iter().map(|it| Use {
        key: format!("idle-without-{it}"),
        arguments: ["mistake".into()].into(),
        has_a_dialect: false,
        is_told: false,
    }));
    let presses = help::KEYS.into_iter().cartesian_product(["", ".does"]);
    uses.extend(presses.map(|(name, part)| Use {
        key: format!("press-{name}{part}"),
        arguments: Names::new(),
        has_a_dialect: false,
        is_told: false,
    }));
    let faults = Fault::VARIANTS.iter().filter(|&&it| it != "{0}").chain(Resource::VARIANTS);
    let looks = bars::LOOKS.into_iter().chain([Look::Seen]).map(<&str>::from);
    let parts = ["gist", "bug", "harm", "wrong", "right"];
    let rows = itertools::chain![
        Mistake::names().cartesian_product(parts).map(|(name, part)| format!("mistake-{name}.{part}")),
        Algorithm::names().map(|name| format!("algorithm-{name}.set")),
        Verdict::names().map(|name| format!("verdict-{name}.means")),
        faults.map(|name| format!("fault-{name}")),
        TiltRule::VARIANTS.iter().map(|name| format!("code-tilt-{name}")),
        Store::VARIANTS.iter().flat_map(|name| [format!("code-start-{name}"), format!("sheet-seen-{name}")]),
        Expects::ALL.map(|expects| format!("cue-{expects}")),
        looks.map(|name| format!("key-{name}")),
        library::BY_THEME.iter().map(|it| format!("theme-{}", it.theme)),
        Example::all().map(|it| format!("example-{}.task", it.name)),
        help::WORDS.iter().flat_map(|name| [format!("word-{name}"), format!("word-{name}.means")]),
        Needed::VARIANTS.iter().map(|needed| format!("needs-{needed}")),
        TABLE.iter().map(|spec| format!("command-{}.does", spec.name)),
        TABLE.iter().unique_by(|spec| spec.listed_as).map(|spec| format!("command-{}.gist", spec.name)),
    ];
    uses.into_iter()
        .chain(rows.map(|key| Use { key, arguments: Names::new(), has_a_dialect: true, is_told: false }))
        .collect()
}

#[test]
fn every_use_has_its_message_and_gives_just_the_arguments_that_it_takes() {
    let catalogues = Locale::ALL.map(catalogue);
    for (used, catalogue) in uses().iter().cartesian_product(&catalogues) {
        let taken: Names = used.keys(catalogue).iter().flat_map(|key| arguments(catalogue, key)).collect();
        assert_eq!(used.arguments, taken, "{}", used.key);
    }
}

#[test]
fn a_message_that_differs_by_dialect_is_always_given_one() {
    fn differs(catalogue: &BTreeMap<String, Needs>, varied: &Names, key: &str) -> bool {
        varied.contains(key) || catalogue[key].messages.iter().any(|it| differs(catalogue, varied, it))
    }
    let uses = uses();
    for locale in Locale::ALL {
        // The browser's is chosen when the page is built.
        let [one_marble, walk, maze, recursion, _browser, feedback] = *variants(locale);
        let varied =
            [one_marble, walk, maze, recursion, feedback].into_iter().flat_map(|it| messages(&[it]).into_keys());
        let (catalogue, varied) = (catalogue(locale), varied.collect());
        let without = uses.iter().filter(|it| !it.has_a_dialect && differs(&catalogue, &varied, &it.key));
        assert_eq!(without.map(|it| &it.key).collect_vec(), [""; 0]);
    }
}

#[test]
fn both_languages_have_the_same_messages_and_name_the_same_things_to_type() {
    let to_type = |needs: &Needs| -> Names {
        needs.text.split('`').skip(1).step_by(2).map(|it| it.split_whitespace().join(" ")).collect()
    };
    for files in every_file(Locale::English).zip(every_file(Locale::Korean)) {
        let [english, korean] = [files.0, files.1].map(|file| messages(&[file]));
        let keys = |of: &BTreeMap<String, Needs>| of.keys().filter(|it| !it.starts_with('-')).cloned().collect_vec();
        assert_eq!(keys(&english), keys(&korean));
        keys(&english).iter().for_each(|key| assert_eq!(to_type(&english[key]), to_type(&korean[key]), "{key}"));
    }
}

#[test]
fn a_variant_replaces_a_whole_message_and_needs_no_other_argument() {
    for locale in Locale::ALL {
        let (usual, mut varied) = (catalogue(locale), catalogue(locale));
        for variant in variants(locale).map(|file| messages(&[file])) {
            let keys: Names = variant.keys().filter(|it| !it.starts_with('-')).cloned().collect();
            let replaced = |key: &&String| keys.iter().any(|it| it.split('.').next() == key.split('.').next());
            assert_eq!(keys, usual.keys().filter(replaced).cloned().collect());
            varied.extend(variant);
            keys.iter().for_each(|key| assert!(arguments(&varied, key).is_subset(&arguments(&usual, key)), "{key}"));
        }
    }
}

#[test]
fn no_particle_is_written_out_after_an_argument() {
    let particles = ["이", "가", "을", "를", "은", "는", "과", "와", "으로", "로"];
    for line in every_file(Locale::Korean).flat_map(str::lines) {
        for (_, after) in line.split("{ $").skip(1).filter_map(|it| it.split_once(" }")) {
            let after = after.strip_prefix("</").and_then(|it| Some(it.split_once('>')?.1)).unwrap_or(after);
            let word = after.trim_start_matches('`').split([' ', '(']).next().unwrap();
            assert!(!particles.contains(&word), "{line}");
        }
    }
}

#[test]
fn a_particle_follows_a_name_a_state_and_a_word_of_the_catalogue() {
    Locale::Korean.during(|| {
        let conflict = say!("mistakes-conflict", on = "overlap", added = "red-first").to_string();
        assert!(conflict.starts_with("`overlap`과 `red-first`는 "), "{conflict}");
        let state = crate::puzzle::testing::built_in("intro").start();
        assert_eq!(say!("never-met", state).to_string(), "탐색은 아직 R(2,3) B(2,4)를 만나지 못했습니다.");
        let tilts = [Direction::Up, Direction::Left].map(|direction| say!("tilt", direction).to_string());
        assert_eq!(tilts, ["위로 기울입니다.", "왼쪽으로 기울입니다."]);
    });
}

#[test]
fn a_common_error_of_the_system_is_translated_and_any_other_is_quoted() {
    let said = |cause: std::io::Error| Locale::Korean.during(|| say!("system-failure", cause).to_string());
    assert_eq!(said(std::io::ErrorKind::PermissionDenied.into()), "권한이 없습니다.");
    assert!(said(std::io::Error::other("<b>odd")).ends_with(": <b>odd."));
}

/// A problem is given as text, which such a key would never match.
#[test]
fn no_choice_has_a_problem_s_number_for_its_key() {
    use crate::{named::Named, search::Problem};
    let is_a_key =
        |name: &&str| Locale::ALL.into_iter().flat_map(every_file).any(|it| it.contains(&format!("[{name}]")));
    assert_eq!(Problem::names().find(is_a_key), None);
    assert!(say!("fault-no-output.advice", kind = format!("{:?}", Problem::CanWin)).to_string().contains("1 or 0"));
}

#[test]
fn every_message_is_used() {
    let catalogue = catalogue(Locale::English);
    let by_other_messages = catalogue.values().flat_map(|needs| needs.messages.clone());
    let used: Names = uses().iter().flat_map(|it| it.keys(&catalogue)).chain(by_other_messages).collect();
    let is_in_the_page = |key: &str| include_str!("../../site/main.rs").contains(&format!("\"{key} = \""));
    assert_eq!(catalogue.keys().filter(|&key| !used.contains(key) && !is_in_the_page(key)).collect_vec(), [""; 0]);
}

#[test]
fn every_mark_is_one_that_is_read_and_is_closed() {
    for file in Locale::ALL.into_iter().flat_map(every_file) {
        let text = file.lines().filter(|line| !line.starts_with('#')).join("\n");
        let line = Line::marked_up(&format!("{text}."));
        assert_eq!(line.spans.last().unwrap().tag, Tag::Plain);
        let unread = line.to_string().split('<').skip(1).filter(|it| !it.starts_with("COMMAND")).join("<");
        assert_eq!(unread, "");
    }
}

fn coloured(line: &Line, marble: Marble) -> Vec<&str> {
    line.spans
        .iter()
        .filter(|span| span.tag == Tag::About(marble.into()))
        .map(|Span { text, .. }| text.as_str())
        .collect()
}

#[test]
fn colour_comes_from_marks_and_never_from_a_word() {
    let sentence = say!("first-by-mistake", marble = Marble::Red, direction = Direction::Left);
    assert_eq!(sentence.to_string(), "Red moves first by mistake: blue is further left.");
    assert_eq!((coloured(&sentence, Marble::Red), coloured(&sentence, Marble::Blue)), (vec!["Red"], vec!["blue"]));
    assert_eq!(coloured(&say!("board-untitled", name = "red", size = "3x5"), Marble::Red), [""; 0]);
}

#[test]
fn what_a_user_typed_is_never_read_as_marks() {
    let name = r"<red>`a\b`</b> { $name }";
    let sentence = say!("no-such-file", name);
    assert_eq!(sentence.to_string(), format!("there is no file called `{name}`."));
    assert_eq!(sentence.spans.iter().map(|span| span.tag).collect_vec(), [Tag::Plain, Tag::Command, Tag::Plain]);
}

#[test]
fn counts_are_grouped_and_choose_their_plural() {
    let tilts = |tilts: usize| say!("set-limit", tilts).to_string();
    assert_eq!([tilts(1), tilts(1_234_567)], ["The limit is 1 tilt.", "The limit is 1,234,567 tilts."]);
}

#[test]
fn no_message_of_the_page_names_a_flag() {
    const NEVER_IN_THE_PAGE: [&str; 4] =
        ["file-exists", "other-ways-to-check", "problem-of-the-path", "sheets-too-long"];
    for locale in Locale::ALL {
        let of_the_command_line =
            |file: &&str| ["about-marbles =", "usage-see-help =", "class-advice ="].iter().any(|it| file.contains(it));
        let mut said = messages(&files(locale).iter().copied().filter(|it| !of_the_command_line(it)).collect_vec());
        said.extend(messages(&[variants(locale)[4]]));
        // That of `cargo site` is for whoever publishes the page.
        let has_a_flag = |text: &str| text.replace("site --python", "").contains("--");
        let is_shown = |key: &str| !NEVER_IN_THE_PAGE.contains(&key);
        let with_a_flag = said.iter().filter(|(key, it)| has_a_flag(&it.text) && is_shown(key));
        assert_eq!(with_a_flag.map(|it| it.0).collect_vec(), [""; 0]);
    }
}
