//! Tests of the source code itself: the rules of `docs/architecture.md` that the compiler cannot hold.

pub mod source;

use itertools::Itertools;

use self::source::{SourceFile, Token, product};
use crate::{named::Named, search::Mistake};

const LAYERS: [&str; 9] = ["locale", "named", "puzzle", "search", "timeline", "judge", "session", "view", "cli"];

/// `offences` names what it finds wrong in one file.
#[track_caller]
fn check_every_file(offences: impl Fn(&SourceFile) -> Vec<String>) {
    let in_file = |file: SourceFile| offences(&file).into_iter().map(move |it| format!("{}: {it}", file.path));
    assert_eq!(product().into_iter().flat_map(in_file).collect_vec(), [""; 0]);
}

/// The modules at the crate's root that a file names.
fn layers_used(file: &SourceFile) -> Vec<String> {
    let depth = file.path.trim_end_matches("/mod.rs").split('/').count();
    let mut used = Vec::new();
    for list in file.lists() {
        for (at, token) in list.iter().enumerate() {
            let climbs = list[at..].iter().step_by(3).take_while(|it| it.is("super")).count();
            let root = if token.is("crate") { 1 } else { climbs * usize::from(climbs >= depth) };
            match list.get(at + 3 * root).filter(|_| root > 0) {
                Some(Token::Word(layer)) => used.push(layer.clone()),
                Some(Token::Group(paths)) => {
                    used.extend(paths.split(|it| it.is(",")).filter_map(|it| it.first()?.word()))
                }
                _ => {}
            }
        }
    }
    used
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let place = |name: &str| LAYERS.iter().position(|&it| it == name).unwrap_or_else(|| panic!("{name} is no layer"));
    check_every_file(|file| layers_used(file).into_iter().filter(|it| place(it) > place(file.layer())).collect());
}

#[test]
fn every_way_to_name_another_layer_is_found() {
    let code =
        "use crate::{cli::Status, view}; use super::super::judge; use super::Near; fn f() { crate::session::g() }";
    assert_eq!(layers_used(&SourceFile::new("search/pop.rs", code)), ["cli", "view", "judge", "session"]);
}

#[test]
fn the_view_never_has_a_search_in_hand() {
    // `Group::Search` is a heading of `help`.
    let is_the_engine = |four: &&[Token]| four[3].is("Search") && !four[0].is("Group");
    check_every_file(|file| {
        let lists = file.lists().into_iter().filter(|_| file.layer() == "view");
        let named = |list: &[Token]| {
            list.iter().take(3).any(|it| it.is("Search")) || list.windows(4).any(|four| is_the_engine(&four))
        };
        lists.filter(|list| named(list)).map(|_| "Search".into()).collect()
    });
}

#[test]
fn nothing_asks_whether_a_mistake_is_on() {
    let variants = Mistake::ALL.iter().map(|it| format!("{it:?}")).collect_vec();
    let literals = Mistake::names().map(String::from).collect_vec();
    check_every_file(|file| {
        let paths = file.lists().into_iter().flat_map(|list| list.windows(4)).filter(|four| four[0].is("Mistake"));
        let by_variant = paths.filter_map(|four| four[3].word()).filter(|it| variants.contains(it) || it == "*");
        let by_name = file.texts().filter(|it| literals.contains(it));
        by_variant.chain(by_name).filter(|_| file.path != "search/mistake.rs").collect()
    });
}

#[test]
fn no_sentence_stands_outside_the_catalogue() {
    const ENGLISH: [&str; 14] =
        ["a", "an", "the", "is", "are", "was", "of", "to", "in", "it", "no", "not", "you", "with"];
    let is_english =
        |text: &String| text.contains(' ') && text.split(' ').any(|it| ENGLISH.contains(&&*it.to_lowercase()));
    check_every_file(|file| file.texts().filter(is_english).collect());
    let is_korean = |text: &String| text.contains("니다") || text.contains("세요");
    check_every_file(|file| file.texts().filter(is_korean).collect());
}

#[test]
fn the_learners_program_shares_no_code_with_the_product() {
    let learner = SourceFile::new("search/tests/learner.rs", include_str!("../search/tests/learner.rs"));
    assert!(!learner.words().any(|word| word == "crate" || word == "super"));
}
