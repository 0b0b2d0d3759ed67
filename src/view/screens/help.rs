//! `help`.

use std::iter::once;

use itertools::Itertools;

use super::{Block, Dialect, Line, Screen, Tag, message, say, tell, words};
use crate::{
    named::Named,
    search::Verdict,
    session::command::{Group, Spec, TABLE, Topic},
    view::{
        blocks::Table,
        catalogue::{about, written},
        text::Look,
    },
};

/// The catalogue has `word-NAME` and `press-NAME` for each.
pub const WORDS: [&str; 8] = ["cell", "state", "path", "depth", "queue", "visited", "pop", "limit"];
pub const KEYS: [&str; 9] =
    ["enter", "shift-arrow", "ctrl-t-b", "tab", "up-down", "ctrl-c", "ctrl-d", "semicolon", "slashes"];

pub fn help(screen: &mut Screen, topic: Option<Topic>) {
    let dialect = screen.dialect;
    let mut explain = |paragraphs: [Line; 3]| {
        for sentences in paragraphs {
            screen.paragraph(sentences);
        }
    };
    match topic {
        None => overview(screen),
        Some(Topic::Command(spec)) => command(screen, spec),
        Some(Topic::Words) => vocabulary(screen),
        Some(Topic::Tape) if !dialect.game.has_blue() => tell!(screen, "about-the-plain-queue"),
        Some(Topic::Tape) => tape(screen),
        Some(Topic::Rules) => {
            explain([say!(dialect, "about-tilts"), say!(dialect, "about-winning"), say!(dialect, "about-playing")])
        }
        Some(Topic::Games) => explain([say!("about-games"), say!("about-the-wave"), say!("about-choosing-a-game")]),
        Some(Topic::Bfs) => explain([say!(dialect, "about-bfs"), say!(dialect, "about-pops"), say!("about-watching")]),
        Some(Topic::Talks) => screen.add(Block::Source(written!("about-talks").lines().map(Line::plain).collect())),
        Some(Topic::Keys) => screen.table(keys()),
    }
}

pub fn heading(group: Group) -> Line {
    match group {
        Group::Boards => say!("group-boards"),
        Group::ByHand => say!("group-by-hand"),
        Group::Search => say!("group-search"),
        Group::Look => say!("group-look"),
        Group::Learn => say!("group-learn"),
    }
}

pub fn usage(spec: &Spec) -> String {
    format!("{} {}", spec.name, spec.arguments).trim_end().into()
}

pub fn does(dialect: Dialect, spec: &Spec) -> Line {
    about(dialect, "command", spec.name, "does")
}

/// Commands that belong together share a line, so that all of them fit one screen.
fn column(dialect: Dialect, groups: &[Group]) -> Table {
    let firsts = |group| TABLE.iter().filter(move |spec| spec.group == group).unique_by(|spec| spec.listed_as);
    let row = |spec: &Spec| vec![Line::of(Tag::Command, spec.listed_as), about(dialect, "command", spec.name, "gist")];
    let rows = groups.iter().flat_map(|&group| once(vec![heading(group)]).chain(firsts(group).map(row)));
    Table { rows: rows.collect(), ..Table::default() }
}

fn overview(screen: &mut Screen) {
    let columns = [&[Group::Boards, Group::ByHand, Group::Learn][..], &[Group::Search, Group::Look]];
    screen.add(Block::Tables(columns.map(|it| column(screen.dialect, it)).into()));
    screen.gap();
    screen.hint_aside(say!("help-advice"));
}

fn command(screen: &mut Screen, spec: &Spec) {
    let also = (!spec.short.is_empty()).then(|| say!("short-forms", names = spec.short.join(", ")).indented(3));
    screen.say(Line::of(Tag::Strong, usage(spec)).then(also.unwrap_or_default()));
    screen.say(does(screen.dialect, spec));
    tell!(screen, "example", command = spec.example);
    let mut others = TABLE.iter().filter(|&it| it.group == spec.group && it != spec).map(|it| it.name);
    tell!(screen, "see-also", names = others.join(", "));
}

fn tape(screen: &mut Screen) {
    let card = |look, text| Line::of(Tag::Card(look), text);
    tell!(screen, "about-the-tape");
    screen.gap();
    screen.table([
        [card(Look::Done, " 3 "), say!("mark-done")],
        [card(Look::Taken, "<4>"), say!("mark-taken")],
        [card(Look::Waiting, "[5]"), say!("mark-waiting")],
        [card(Look::New, "[+8]"), say!("mark-new")],
        [card(Look::Seen, "=2"), say!(screen.dialect, "mark-seen")],
        [card(Look::Done, "(12)"), say!("mark-fold")],
    ]);
    screen.paragraph(say!("about-the-braces"));
}

fn vocabulary(screen: &mut Screen) {
    screen.table(WORDS.map(|it| entry(screen.dialect, "word", it, "means")));
    screen.paragraph(say!(screen.dialect, "verdicts"));
    screen.table(verdicts(screen.dialect));
}

pub fn verdicts(dialect: Dialect) -> Vec<[Line; 2]> {
    let possible = Verdict::ALL.iter().filter(|&&it| it != Verdict::Lost || dialect.game.has_blue());
    possible.map(|&it| [words::verdict(it), about(dialect, "verdict", it.name(), "means")]).collect()
}

pub fn keys() -> Vec<[Line; 2]> {
    KEYS.map(|it| entry(Dialect::default(), "press", it, "does")).into()
}

fn entry(dialect: Dialect, kind: &str, name: &str, part: &str) -> [Line; 2] {
    [message(dialect, &format!("{kind}-{name}"), &[]), about(dialect, kind, name, part)]
}
