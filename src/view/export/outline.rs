//! The part of a finished search that a picture has room for.

use crate::{
    puzzle::{Board, Tilt},
    search::{End, NodeId, Settings},
    timeline::{Ending, Listed, Tape},
    view::{
        catalogue::say,
        text::Line,
        words::{self, short_path},
    },
};

/// A search that has run to its end.
#[derive(Clone, Copy)]
pub struct Finished<'a> {
    pub title: Option<&'a str>,
    pub board: &'a Board,
    pub settings: Settings,
    pub tape: &'a Tape,
    pub ending: &'a Ending,
}

pub struct Outline<'a> {
    pub search: Finished<'a>,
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
    pub fn new(search: Finished<'a>, caps: Caps) -> Self {
        let win = match (search.ending.end, search.ending.win.as_deref()) {
            (End::Won { from, .. }, Some(tilts @ &[.., tilt])) => Some(Win { from, tilt, depth: tilts.len() }),
            _ => None,
        };
        let mut path: Vec<_> = win.iter().flat_map(|win| search.tape.ancestry(win.from)).collect();
        path.reverse();
        let mut outline = Self { search, levels: Vec::new(), path, win, deeper: 0 };
        for state in &search.tape.states {
            outline.place(state, &caps);
        }
        outline
    }

    fn place(&mut self, state: &Listed, caps: &Caps) {
        let (id, depth) = (state.node.id, state.node.depth as usize);
        if depth >= caps.levels {
            self.deeper += 1;
            return;
        }
        self.levels.resize(self.levels.len().max(depth + 1), Level::default());
        let is_saving_a_place = self.path.get(depth).is_some_and(|&on_path| on_path > id);
        let is_the_wins_level = self.win.as_ref().is_some_and(|win| win.depth == depth);
        let has_room =
            self.levels[depth].shown.len() + usize::from(is_saving_a_place || is_the_wins_level) < caps.per_level;
        let is_attached = || state.edge.is_none_or(|edge| self.levels[depth - 1].shown.contains(&edge.parent));
        if self.is_on_path(id) || (has_room && is_attached()) {
            self.levels[depth].shown.push(id);
        } else {
            self.levels[depth].left_out += 1;
        }
    }

    pub fn depth(&self, id: NodeId) -> usize {
        self.search.tape[id].node.depth as usize
    }

    pub fn is_on_path(&self, id: NodeId) -> bool {
        self.path.get(self.depth(id)) == Some(&id)
    }

    pub fn shown(&self) -> impl Iterator<Item = Listed> {
        self.levels.iter().flat_map(|level| level.shown.iter().map(|&id| self.search.tape[id]))
    }

    /// The state that the win's arrow starts from: its parent, or else the deepest on its path.
    pub fn last_on_path(&self) -> Option<NodeId> {
        self.path.iter().take(self.levels.len()).next_back().copied()
    }

    /// The result, and what the picture leaves out.
    pub fn summary(&self) -> Vec<String> {
        let Finished { settings, ending, tape, .. } = self.search;
        let path = ending.path().unwrap_or_default();
        let answer = words::answer(settings.problem, ending.answer());
        let result = match ending.end {
            End::Won { .. } => say!("summary-won", answer, path = short_path(&path)),
            End::Stopped => say!("summary-stopped", most = settings.max_states),
            End::CutShort => say!("summary-cut-short", answer),
            End::Aborted => say!("summary-aborted", answer),
            End::RanDry => say!("summary-ran-dry", answer),
        };
        let mut lines = vec![result.also(say!("summary-pops", algorithm = settings.algorithm, pops = ending.pops))];
        if !settings.mistakes.is_empty() {
            lines.push(say!(
                "summary-mistakes",
                mistakes = settings.mistakes,
                count = settings.mistakes.iter().count()
            ));
        }
        let left_out = self.deeper + self.levels.iter().map(|level| level.left_out).sum::<usize>();
        if left_out > 0 {
            lines.push(say!("summary-left-out", left_out, states = tape.states.len()));
        }
        lines.iter().map(Line::to_string).collect()
    }
}
