//! Tests of the source code itself: the rules of `docs/architecture.md` that the compiler cannot hold.

pub mod source;

use itertools::Itertools;

use self::source::{SourceFile, Token, product};
use crate::{named::Named, search::Mistake};

/// `offences` names what it finds wrong in one file.
#[track_caller]
fn check_every_file(offences: impl Fn(&SourceFile) -> Vec<String>) {
    let in_file = |file: SourceFile| offences(&file).into_iter().map(move |it| format!("{}: {it}", file.path));
    assert_eq!(product().into_iter().flat_map(in_file).collect_vec(), [""; 0]);
}

/// Every path that starts with `crate` or `super`, from the crate's root.
fn paths_used(file: &SourceFile) -> Vec<String> {
    fn read(tokens: &[Token], mut path: Vec<String>, paths: &mut Vec<String>) {
        let mut rest = tokens;
        while let [Token::Word(name), after @ ..] = rest {
            if name == "super" {
                _ = path.pop()
            } else {
                path.push(name.clone())
            }
            rest = if after.len() > 2 && after[..2].iter().all(|it| it.is(":")) { &after[2..] } else { &[] };
        }
        match rest {
            [Token::Group(list), ..] => {
                list.split(|it| it.is(",")).filter(|it| !it.is_empty()).for_each(|it| read(it, path.clone(), paths))
            }
            _ => paths.push(path.join("/")),
        }
    }
    let own = file.path.trim_end_matches("/mod.rs").trim_end_matches(".rs").split('/').map(String::from).collect_vec();
    let mut paths = Vec::new();
    for list in file.lists() {
        for (at, token) in list.iter().enumerate().filter(|&(at, _)| at == 0 || !list[at - 1].is(":")) {
            if token.is("crate") && list.len() > at + 3 {
                read(&list[at + 3..], Vec::new(), &mut paths);
            } else if token.is("super") && list.len() > 1 {
                read(&list[at..], own.clone(), &mut paths);
            }
        }
    }
    paths
}

/// The modules of a folder are declared in their order. A name that the folder's own file passes on counts as last.
#[track_caller]
fn check_order(folder: &str, declarations: &str) {
    let order = declarations
        .lines()
        .filter_map(|it| it.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect_vec();
    let place = |path: &str| {
        Some(
            order
                .iter()
                .position(|&it| path.strip_prefix(folder).and_then(|it| it.split(['/', '.']).next()) == Some(it))
                .unwrap_or(order.len()),
        )
        .filter(|_| path.starts_with(folder))
    };
    check_every_file(|file| {
        paths_used(file).into_iter().filter(|it| place(&file.path).is_some_and(|own| place(it) > Some(own))).collect()
    });
}

#[test]
fn each_module_uses_only_those_before_it() {
    check_order("", include_str!("../main.rs"));
    check_order("session/", include_str!("../session/mod.rs"));
    check_order("view/", include_str!("../view/mod.rs"));
    check_order("program/", include_str!("../program/mod.rs"));
    check_order("cli/", include_str!("../cli/mod.rs"));
    check_order("cli/class/", include_str!("../cli/class/mod.rs"));
}

#[test]
fn every_way_to_name_another_module_is_found() {
    let code = "use crate::{cli::Status, view}; use super::super::judge; use super::Near; pub(super) fn f() { crate::session::g() }";
    let used = paths_used(&SourceFile::new("search/pop.rs", code));
    assert_eq!(used, ["cli/Status", "view", "judge", "search/Near", "session/g"]);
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

/// These files name no path that starts with one of `barred`.
#[track_caller]
fn check_unused(files: impl Fn(&str) -> bool, barred: &[&str]) {
    let is_barred = |path: &String| barred.iter().any(|it| path.starts_with(it));
    check_every_file(|file| paths_used(file).into_iter().filter(|it| files(&file.path) && is_barred(it)).collect());
}

#[test]
fn a_recording_has_no_puzzle_in_it() {
    let is_general =
        |path: &str| path.starts_with("recording/") || ["timeline/tape.rs", "timeline/graph.rs"].contains(&path);
    check_unused(is_general, &["puzzle", "search"]);
}

#[test]
fn what_draws_a_block_knows_no_puzzle_search_or_session() {
    const ROOMS: [&str; 5] = ["view/text", "view/layout", "view/blocks", "view/terminal", "view/html"];
    /// These put screens together with the renderers, and draw no block.
    const DOCUMENTS: [&str; 7] = ["prompt", "stage", "feedback", "handout", "picture", "worksheet", "site"];
    let is_a_document = |path: &str| path.split(['/', '.']).nth(2).is_some_and(|it| DOCUMENTS.contains(&it));
    let draws = |path: &str| ROOMS.iter().any(|it| path.starts_with(it)) && !is_a_document(path);
    check_unused(
        draws,
        &["puzzle", "search", "recording", "timeline", "judge", "session", "view/words", "view/marbles"],
    );
}

#[test]
fn no_renderer_knows_a_reply() {
    let is_a_renderer = |file: &SourceFile| ["view/terminal", "view/html"].iter().any(|it| file.path.starts_with(it));
    check_every_file(|file| file.words().filter(|word| is_a_renderer(file) && word == "Reply").collect());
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
    // Its phrases are what users type.
    let is_read = |file: &SourceFile| file.path != "session/command/rewording.rs";
    check_every_file(|file| file.texts().filter(|it| is_read(file) && is_english(it)).collect());
    let is_korean = |text: &String| text.contains("니다") || text.contains("세요");
    check_every_file(|file| file.texts().filter(is_korean).collect());
}

#[test]
fn the_learners_program_shares_no_code_with_the_product() {
    let learner = SourceFile::new("search/tests/learner.rs", include_str!("../search/tests/learner.rs"));
    assert!(!learner.words().any(|word| word == "crate" || word == "super"));
}
