//! The search tree: across the screen with a column for each depth, or down it with a line for each state.

use std::iter::{once, repeat_n};

use itertools::Itertools;

use super::fit::Room;
use crate::{
    timeline::{Frame, Standing, Tape},
    view::{
        catalogue::say,
        layout::{
            card::{card, card_width},
            tree::{Branch, Tip, Tree},
        },
        text::{Line, Lines, Tag, widest},
        words,
    },
};

/// The line from a state to the next: `-+-U-`, or less when the tree is deep.
#[derive(Clone, Copy)]
struct Joint {
    before_the_fork: &'static str,
    around_the_letter: &'static str,
}

const JOINTS: [Joint; 3] = [
    Joint { before_the_fork: "-", around_the_letter: "-" },
    Joint { before_the_fork: "", around_the_letter: "-" },
    Joint { before_the_fork: "", around_the_letter: "" },
];

impl Joint {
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
        runs_on.extend(branch.twig.map(|it| !it.is_last));
        Some((branch, stems))
    })
}

/// `None` if it does not fit.
pub fn across(frame: &Frame, room: Room) -> Option<Vec<Line>> {
    let tape = &frame.tape;
    if !tape.is_whole() || tape.deepest() as usize * card_width(tape) >= room.width {
        return None;
    }
    let trees = [frame.tried(), &[]].into_iter().map(|tried| Tree::of(tape, tried));
    let low_enough = trees.filter(|tree| tree.clone().branches().all(|it| it.row + 1 < room.height));
    low_enough.cartesian_product(JOINTS).map(|(tree, joint)| rows(tree, joint)).find(|it| widest(it) <= room.width)
}

fn rows(tree: Tree, joint: Joint) -> Vec<Line> {
    let width = card_width(tree.tape);
    let pitch = width + joint.width();
    let label = |depth: u32| match depth {
        0 => say!("map-depth-0"),
        _ => Line::of(Tag::Strong, depth).centred(width, ' '),
    };
    let heading =
        (0..=tree.tape.deepest()).fold(Line::default(), |line, it| line.padded(it as usize * pitch).then(label(it)));
    let mut lines = vec![heading.trimmed()];
    for (Branch { tip, twig, .. }, stems) in with_stems(tree) {
        let start = match twig {
            None => Line::default(),
            Some(twig) if twig.is_first => {
                let fork = joint.fork(if twig.is_last { '-' } else { '+' }, twig.letter());
                lines.pop().unwrap_or_default().and(Tag::Faint, joint.before_the_fork).then(fork)
            }
            Some(twig) => stems_of(&stems, pitch)
                .indented(width + joint.before_the_fork.len())
                .then(joint.fork('+', twig.letter())),
        };
        lines.push(start.then(match tip {
            Tip::State(state) => card(state, width),
            dead_end => Line::of(Tag::Faint, '>').also(dead_end.verdict().unwrap_or_default()),
        }));
    }
    lines
}

fn stems_of(stems: &[bool], pitch: usize) -> Line {
    let stem = |&runs_on: &bool| once(if runs_on { '|' } else { ' ' }).chain(repeat_n(' ', pitch - 1));
    Line::of(Tag::Faint, String::from_iter(stems.iter().flat_map(stem)))
}

pub fn outline(tape: &Tape, room: Room) -> Lines<'_> {
    /// Columns kept for a state and its remark, however deep it is.
    const ENTRY: usize = 44;
    const INDENT: usize = 3;
    let deepest_drawn = (room.width.saturating_sub(ENTRY) / INDENT).max(1);
    let lines = with_stems(Tree::of(tape, &[])).filter_map(move |(branch, stems)| {
        let Branch { column: depth, tip: Tip::State(state), is_on_the_path, twig, .. } = branch else { return None };
        let joint = if depth > deepest_drawn { say!("tree-depth", depth) } else { Line::of(Tag::Faint, "+-") };
        let stems = stems_of(&stems[..stems.len().min(deepest_drawn - 1)], INDENT);
        let start = twig.map(|it| stems.then(joint).also(Line::plain(it.letter()))).unwrap_or_default();
        let remark = match state.standing {
            Standing::Taken => say!("tree-taken-last"),
            _ if is_on_the_path => Line::of(Tag::Warning, "*"),
            Standing::Waiting => say!("tree-waiting"),
            Standing::Done => Line::default(),
        };
        Some(start.also(Line::of(Tag::Strong, state.node.id)).also(words::state(state.node.state)).also(remark))
    });
    Box::new(lines.flat_map(move |line| line.wrapped(room.width)))
}
