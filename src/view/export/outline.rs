//! The part of a finished search that a picture has room for.

use crate::{
    named::Named,
    puzzle::Tilt,
    search::{End, NodeId, Search},
    view::words::{count, grouped, short_path, the_mistakes},
};

pub struct Outline<'a> {
    pub search: &'a Search,
    /// By depth, from 0. The parent of every state shown is shown too.
    pub levels: Vec<Level>,
    /// The states that lead to the win, by depth.
    path: Vec<NodeId>,
    pub win: Option<Win>,
    /// States below the last level.
    pub deeper: usize,
}

#[derive(Clone, Default)]
pub struct Level {
    pub shown: Vec<NodeId>,
    pub left_out: usize,
}

pub struct Win {
    pub from: NodeId,
    pub tilt: Tilt,
    pub depth: usize,
}

pub struct Caps {
    pub levels: usize,
    pub per_level: usize,
}

impl<'a> Outline<'a> {
    pub fn new(search: &'a Search, caps: Caps) -> Self {
        let nodes = search.nodes();
        let win = match search.end() {
            Some(End::Won { from, toward }) => {
                let tilt = search.rules().game.tilt(search.board(), nodes.get(from).state, toward);
                Some(Win { from, tilt, depth: nodes.get(from).depth as usize + 1 })
            }
            _ => None,
        };
        let mut path: Vec<_> =
            win.iter().flat_map(|win| std::iter::successors(Some(win.from), |&id| nodes.parent(id))).collect();
        path.reverse();
        let mut outline = Self { search, levels: Vec::new(), path, win, deeper: 0 };
        (0..nodes.len_after(search.pops())).for_each(|index| outline.place(NodeId::at(index), &caps));
        outline
    }

    fn place(&mut self, id: NodeId, caps: &Caps) {
        let nodes = self.search.nodes();
        let depth = nodes.get(id).depth as usize;
        if depth >= caps.levels {
            self.deeper += 1;
            return;
        }
        self.levels.resize(self.levels.len().max(depth + 1), Level::default());
        let is_saving_a_place = self.path.get(depth).is_some_and(|&on_path| on_path > id);
        let is_the_wins_level = self.win.as_ref().is_some_and(|win| win.depth == depth);
        let has_room =
            self.levels[depth].shown.len() + usize::from(is_saving_a_place || is_the_wins_level) < caps.per_level;
        let is_attached = || nodes.parent(id).is_none_or(|parent| self.levels[depth - 1].shown.contains(&parent));
        if self.is_on_path(id) || (has_room && is_attached()) {
            self.levels[depth].shown.push(id);
        } else {
            self.levels[depth].left_out += 1;
        }
    }

    pub fn is_on_path(&self, id: NodeId) -> bool {
        self.path.get(self.search.nodes().get(id).depth as usize) == Some(&id)
    }

    pub fn shown(&self) -> impl Iterator<Item = NodeId> {
        self.levels.iter().flat_map(|level| level.shown.iter().copied())
    }

    /// The state that the win's arrow starts from: its parent, or else the deepest on its path.
    pub fn last_on_path(&self) -> Option<NodeId> {
        self.path.iter().take(self.levels.len()).next_back().copied()
    }

    /// The result, and what the picture leaves out.
    pub fn summary(&self) -> Vec<String> {
        let (search, settings) = (self.search, self.search.settings());
        let result = match (search.end(), search.winning_path()) {
            (_, Some(path)) => format!("Answer {}: {}.", path.len(), short_path(&path)),
            (Some(End::Stopped), _) => format!("Stopped at {} states, with no answer.", grouped(settings.max_states)),
            (Some(End::CutShort), _) => "Answer -1: the limit cut the search short.".into(),
            (Some(End::Aborted), _) => "Answer -1: blue fell, and the search gave up.".into(),
            _ => "Answer -1: the queue ran dry.".into(),
        };
        let mut lines =
            vec![format!("{result} The {} search took {}.", settings.algorithm.name(), count(search.pops(), "pop"))];
        if !settings.mistakes.is_empty() {
            lines.push(format!("This search has {}.", the_mistakes(settings.mistakes)));
        }
        let left_out = self.deeper + self.levels.iter().map(|level| level.left_out).sum::<usize>();
        if left_out > 0 {
            lines.push(format!(
                "Left out: {} of {}.",
                grouped(left_out),
                count(left_out + self.shown().count(), "state")
            ));
        }
        lines
    }
}
