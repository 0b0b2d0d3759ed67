//! How the puzzle is drawn: a board as a ground, a state or a tilt as a picture, and a frame as cards.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    blocks::{Content, Panel},
    drawn::{self, Cards, DeadEnd, Ground, Move, Picture, Trail, Visited},
    text::Line,
    words,
};
use crate::{
    puzzle::{Board, Cell, Direction, State, Tilt},
    search::Verdict,
    timeline::{Frame, Known, Tried},
    view::catalogue::Dialect,
};

impl From<Cell> for drawn::Cell {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row().into(), column: cell.column().into() }
    }
}

impl Ground for Board {
    fn size(&self) -> drawn::Size {
        drawn::Size { rows: self.size().rows(), columns: self.size().columns() }
    }

    fn is_wall(&self, cell: drawn::Cell) -> bool {
        self.is_wall(Cell::new(cell.row as u8, cell.column as u8))
    }

    fn hole(&self) -> Option<drawn::Cell> {
        self.hole().map(Into::into)
    }

    fn start(&self) -> Option<drawn::Cell> {
        self.game().is_a_maze().then(|| self.start().red.into())
    }
}

impl Picture {
    pub fn of_state(state: State) -> Self {
        let marbles = state.marbles().map(|it| (it.into(), state.cell(it).into())).collect();
        Self { marbles, trails: Vec::new(), labels: BTreeMap::new(), words: words::state(state) }
    }

    pub fn of_tilt(tilt: Tilt) -> Self {
        let arrow = match tilt.toward {
            Direction::Up => '^',
            Direction::Down => 'v',
            Direction::Left => '<',
            Direction::Right => '>',
        };
        let rolls = tilt.marbles().map(|marble| (marble.into(), tilt.roll(marble)));
        let trails = rolls.map(|(colour, it)| Trail { colour, from: it.from.into(), to: it.to.into(), arrow });
        Self { trails: trails.collect(), words: words::ends(tilt), ..Self::of_state(tilt.after()) }
    }
}

impl Panel {
    pub fn of_state(title: Line, state: State) -> Self {
        Self::new(title, Content::Board(Picture::of_state(state)))
    }

    pub fn of_tilt(title: Line, tilt: Tilt) -> Self {
        Self::new(title, Content::Board(Picture::of_tilt(tilt)))
    }
}

impl<'a> Cards<'a> {
    pub fn of(dialect: Dialect, board: &'a Board, frame: &'a Frame) -> Self {
        let tried = |&Tried { tilt, reason, .. }: &Tried| {
            let won = (reason.verdict() == Verdict::Won).then(|| DeadEnd::Won(Picture::of_tilt(tilt)));
            Move { letter: tilt.toward.letter(), dead_end: reason.seen_as().map(DeadEnd::Seen).or(won) }
        };
        Self {
            tape: frame.tape.map(|_| ()).into(),
            ground: board,
            dialect,
            picture: Rc::new(|id| Picture::of_state(frame.tape.get(id).expect("it is listed").node.state)),
            pop: frame.moment.current_pop(),
            takes_from: frame.takes_from,
            is_a_recursion: frame.is_a_recursion(),
            visited: match frame.store {
                _ if frame.known != Known::Everything => Visited::Unknown,
                Some(_) => Visited::Kept,
                None => Visited::NotKept,
            },
            moves: frame.tried().iter().map(tried).collect(),
        }
    }
}
