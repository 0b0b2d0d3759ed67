//! The search tree: across the screen with a column for each depth, or down it with a line for each state.

use std::{
    iter::{once, repeat_n},
    mem::take,
};

use itertools::Itertools;

use super::{boards, fit::Room};
use crate::view::{
    catalogue::say,
    drawn::{Card, Cards, Standing},
    layout::{
        card::{card, card_width},
        tree::{Branch, Fork, Tip, Tree},
    },
    text::{Line, Lines, Tag, widest},
};

/// The line from a state to the next: `-+-U-`, or less when the tree is deep.
#[derive(Clone, Copy)]
struct Connector {
    before_the_fork: &'static str,
    around_the_letter: &'static str,
}

const CONNECTORS: [Connector; 3] = [
    Connector { before_the_fork: "-", around_the_letter: "-" },
    Connector { before_the_fork: "", around_the_letter: "-" },
    Connector { before_the_fork: "", around_the_letter: "" },
];

impl Connector {
    fn width(self) -> usize {
        self.before_the_fork.len() + self.fork('+', 'U').width()
    }

    fn fork(self, fork: char, letter: char) -> Line {
        let dash = self.around_the_letter;
        Line::of(Tag::Faint, format_args!("{fork}{dash}")).and(Tag::Plain, letter).and(Tag::Faint, dash)
    }
}

/// Each branch, with whether a line runs on past it to a later sibling, for each column before its own.
fn with_stems(tree: Tree) -> impl Iterator<Item = (Branch, Vec<bool>)> {
    /// No terminal has room for more.
    const MOST: usize = 500;
    tree.branches().scan(Vec::new(), |runs_on, branch| {
        runs_on.truncate(branch.column.saturating_sub(1));
        let stems = runs_on.iter().take(MOST).copied().collect();
        runs_on.extend(branch.fork.map(|it| !it.is_last));
        Some((branch, stems))
    })
}

/// What the tree shows of a state.
#[derive(Clone, Copy)]
pub enum Detail {
    Number,
    Cells,
    Drawn,
}

impl Detail {
    /// What stands under the state's number.
    fn of(self, cards: &Cards, state: &Card) -> Vec<Line> {
        match self {
            Self::Number => Vec::new(),
            Self::Cells if state.cell.is_some() => Vec::new(),
            Self::Cells => vec![(cards.picture)(state.node.id).words],
            Self::Drawn => boards::bare(cards.ground, &(cards.picture)(state.node.id)),
        }
    }
}

/// `None` if it does not fit.
pub fn across(cards: &Cards, detail: Detail, room: Room) -> Option<Vec<Line>> {
    let tape = &cards.tape;
    if !tape.is_whole() || tape.deepest() as usize * card_width(tape) >= room.width {
        return None;
    }
    let height = 1 + detail.of(cards, tape.states.first()?).len();
    let trees = [cards.clone(), cards.without_moves()].into_iter().map(Tree::of);
    let low_enough = trees.filter(|tree| tree.clone().branches().all(|it| (it.row + 1) * height < room.height));
    let mut drawn = low_enough.cartesian_product(CONNECTORS).map(|(tree, connector)| rows(tree, detail, connector));
    drawn.find(|it| widest(it) <= room.width)
}

fn rows(tree: Tree, detail: Detail, connector: Connector) -> Vec<Line> {
    let cards = &tree.cards.clone();
    let narrow = card_width(&cards.tape);
    let width = cards.tape.states.iter().map(|it| widest(&detail.of(cards, it))).fold(narrow, usize::max);
    let (pitch, fork_at) = (width + connector.width(), width + connector.before_the_fork.len());
    let label = |depth: u32| match depth {
        0 => say!("map-depth-0"),
        _ => Line::of(Tag::Strong, depth).centred(narrow, ' '),
    };
    let heading =
        (0..=cards.tape.deepest()).fold(Line::default(), |line, it| line.padded(it as usize * pitch).then(label(it)));
    let mut lines = vec![heading.trimmed()];
    // For each column, what is to stand under the row that is being written.
    let mut under: Vec<Vec<Line>> = Vec::new();
    let beneath = |under: Vec<Vec<Line>>, stems: &[bool]| {
        let column = |line: Line, column: usize, index: usize| {
            let own = under.get(column).and_then(|it| it.get(index)).cloned().unwrap_or_default();
            let stem = if stems.get(column) == Some(&true) { "|" } else { "" };
            line.padded(column * pitch).then(own.padded(fork_at)).and(Tag::Faint, stem)
        };
        let line = |index| (0..under.len()).fold(Line::default(), |line, it| column(line, it, index)).trimmed();
        (0..under.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect_vec()
    };
    for (Branch { tip, fork, column, .. }, stems) in with_stems(tree) {
        let start = match fork {
            Some(it) if it.is_first => {
                let fork = connector.fork(if it.is_last { '-' } else { '+' }, it.letter);
                lines.pop().unwrap_or_default().and(Tag::Faint, "-".repeat(fork_at - narrow)).then(fork)
            }
            _ => {
                lines.extend(beneath(take(&mut under), &[&stems[..], &[fork.is_some()]].concat()));
                let start = |it: Fork| stems_of(&stems, pitch).indented(fork_at).then(connector.fork('+', it.letter));
                fork.map(start).unwrap_or_default()
            }
        };
        under.resize(column, Vec::new());
        under.push(if let Tip::State(state) = tip { detail.of(cards, &state) } else { Vec::new() });
        lines.push(start.then(match tip {
            Tip::State(state) => card(&state, narrow),
            dead_end => Line::of(Tag::Faint, '>').also(dead_end.verdict()),
        }));
    }
    [lines, beneath(under, &[])].concat()
}

fn stems_of(stems: &[bool], pitch: usize) -> Line {
    let stem = |&runs_on: &bool| once(if runs_on { '|' } else { ' ' }).chain(repeat_n(' ', pitch - 1));
    Line::of(Tag::Faint, String::from_iter(stems.iter().flat_map(stem)))
}

pub fn outline(cards: Cards, room: Room) -> Lines {
    /// Columns kept for a state and its remark, however deep it is.
    const ENTRY: usize = 44;
    const INDENT: usize = 3;
    let deepest_drawn = (room.width.saturating_sub(ENTRY) / INDENT).max(1);
    let lines = with_stems(Tree::of(cards.without_moves())).filter_map(move |(branch, stems)| {
        let Branch { column: depth, tip: Tip::State(state), is_on_the_path, fork, .. } = branch else { return None };
        let connector = if depth > deepest_drawn { say!("tree-depth", depth) } else { Line::of(Tag::Faint, "+-") };
        let stems = stems_of(&stems[..stems.len().min(deepest_drawn - 1)], INDENT);
        let start = fork.map(|it| stems.then(connector).also(Line::plain(it.letter))).unwrap_or_default();
        let remark = match state.standing {
            Standing::Taken => say!(cards.dialect, "tree-taken-last"),
            _ if is_on_the_path => Line::of(Tag::Warning, "*"),
            Standing::Waiting => say!(cards.dialect, "tree-waiting"),
            Standing::Done => Line::default(),
        };
        Some(
            start
                .also(state.cell.is_none().then(|| Line::of(Tag::Strong, state.node.id)))
                .also((cards.picture)(state.node.id).words)
                .also(remark),
        )
    });
    Box::new(lines.flat_map(move |line| line.wrapped(room.width)))
}
