//! The search tree: across the screen with a column for each depth, or down it with a line for each state.

use itertools::Itertools;

use super::{boards, fit::Room, text};
use crate::view::{
    catalogue::say,
    drawn::{Cards, Standing},
    layout::{
        card::{card, card_width},
        tree::{Branch, Tip, Tree},
    },
    text::{Line, Lines, Tag, widest},
};

/// The line from a state to the next is `-+-U-`, or less when the tree is deep. These are its dashes: so many before
/// the fork, and those around the letter.
const DASHES: [(usize, &str); 3] = [(1, "-"), (0, "-"), (0, "")];

/// `None` if it does not fit.
pub fn across(cards: &Cards, with_boards: bool, room: Room) -> Option<Vec<Line>> {
    let (tape, size, narrow) = (&cards.tape, cards.ground.size(), card_width(&cards.tape));
    if tape.states.is_empty() || tape.deepest() as usize * narrow >= room.width {
        return None;
    }
    let (width, height) = if with_boards { (narrow.max(2 + 2 * size.columns), 1 + size.rows) } else { (narrow, 1) };
    let most_rows = room.height.saturating_sub(1) / height;
    for cards in [cards.clone(), cards.without_moves()].into_iter().filter(|it| Tree::fits(it, most_rows, usize::MAX)) {
        let tree = &Tree::of(cards);
        for (before, dash) in DASHES {
            let lines = Across { tree, with_boards, narrow, fork_at: width + before, dash }.draw();
            if widest(&lines) <= room.width {
                return Some(lines);
            }
        }
    }
    None
}

struct Across<'a> {
    tree: &'a Tree<'a>,
    with_boards: bool,
    /// The columns of a card, and those from its start to the fork after it.
    narrow: usize,
    fork_at: usize,
    dash: &'a str,
}

impl Across<'_> {
    fn draw(&self) -> Vec<Line> {
        let label = |depth: u32| match depth {
            0 => say!("map-depth-0"),
            _ => Line::of(Tag::Strong, depth).centred(self.narrow, ' '),
        };
        let pitch = self.fork_at + self.fork('+', 'U').width();
        let mut lines = vec![text::spaced(Line::default(), pitch, (0..=self.tree.cards.tape.deepest()).map(label))];
        lines.extend(self.tree.roots().into_iter().flat_map(|it| self.branch(it)));
        lines
    }

    /// Its state, with the branches of its children to the right, one under the other.
    fn branch(&self, branch @ Branch { tip, .. }: Branch) -> Vec<Line> {
        let Tip::State(state) = tip else { return vec![Line::of(Tag::Faint, '>').also(tip.verdict())] };
        let mut right = Vec::new();
        for child in self.tree.children(branch) {
            let Some(fork) = child.fork else { continue };
            let first = self.fork(if fork.is_first && fork.is_last { '-' } else { '+' }, fork.letter);
            let later = Line::of(Tag::Faint, if fork.is_last { "" } else { "|" }).padded(first.width());
            let joints = [first].into_iter().chain(std::iter::repeat(later));
            right.extend(joints.zip(self.branch(child)).map(|(joint, line)| joint.then(line)));
        }
        let lead = if right.is_empty() { 0 } else { self.fork_at - self.narrow };
        let mut lines = vec![card(&state, self.narrow).and(Tag::Faint, "-".repeat(lead))];
        if self.with_boards {
            lines.extend(boards::bare(self.tree.cards.ground, &(self.tree.cards.picture)(state.node.id)));
        }
        text::paste(&mut lines, 0, self.fork_at, right);
        lines
    }

    fn fork(&self, fork: char, letter: char) -> Line {
        Line::of(Tag::Faint, fork).and(Tag::Faint, self.dash).and(Tag::Plain, letter).and(Tag::Faint, self.dash)
    }
}

pub fn outline(cards: Cards, room: Room) -> Lines {
    /// Columns kept for a state and its remark, however deep it is.
    const ENTRY: usize = 44;
    const STEM: &str = "|  ";
    let deepest_drawn = (room.width.saturating_sub(ENTRY) / STEM.len()).max(1);
    // One for each step of the way here. It runs on if a later state branches off at that step.
    let mut stems = Vec::new();
    let lines = Tree::of(cards.without_moves()).branches().filter_map(move |branch| {
        let Branch { column: depth, tip: Tip::State(state), is_on_the_path, fork, .. } = branch else { return None };
        stems.truncate(depth.saturating_sub(1));
        let drawn = Line::of(Tag::Faint, stems.iter().take(deepest_drawn - 1).join(""));
        stems.extend(fork.map(|it| if it.is_last { "   " } else { STEM }));
        let connector = if depth > deepest_drawn { say!("tree-depth", depth) } else { Line::of(Tag::Faint, "+-") };
        let start = fork.map(|it| drawn.then(connector).also(Line::plain(it.letter))).unwrap_or_default();
        let number = state.cell.is_none().then(|| Line::of(Tag::Strong, state.node.id));
        let remark = match state.standing {
            Standing::Taken => say!(cards.dialect, "tree-taken-last"),
            _ if is_on_the_path => Line::of(Tag::Warning, "*"),
            Standing::Waiting => say!(cards.dialect, "tree-waiting"),
            Standing::Done => Line::default(),
        };
        Some(start.also(number).also((cards.picture)(state.node.id).words).also(remark))
    });
    Box::new(lines.flat_map(move |line| line.wrapped(room.width)))
}
