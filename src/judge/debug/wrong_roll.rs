//! How a state that no tilt gives differs from what a tilt does give.

use crate::{
    puzzle::{self, Board, Marble, State, Stop, Tilt, ordering},
    timeline::reading::moves::tilts,
};

/// The earlier ones are less likely to fit by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WrongRoll {
    Swapped,
    Overlap,
    InAWall(Marble),
    OverTheHole(Marble),
    /// It stopped against the other marble, which was about to roll away.
    MovedTooSoon,
    BeforeAStartCell,
    BeforeTheHole,
    OneCell,
    /// Nothing stood in its way, but it is one cell short.
    StepsBack,
    StopsShort,
    /// Both are still in their lanes, and no more can be said.
    Elsewhere,
}

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub wrong_roll: WrongRoll,
    /// The right one.
    pub tilt: Tilt,
}

/// Each tilt of this state that could have gone wrong and given `theirs`.
pub fn guesses(board: &Board, state: State, theirs: State) -> impl Iterator<Item = Guess> {
    tilts(board, state).filter_map(move |tilt| Some(Guess { wrong_roll: wrong_roll(board, tilt, theirs)?, tilt }))
}

fn wrong_roll(board: &Board, tilt: Tilt, theirs: State) -> Option<WrongRoll> {
    let (toward, right) = (tilt.toward, tilt.after());
    if Marble::BOTH.iter().any(|&it| theirs.cell(it).lane(toward) != right.cell(it).lane(toward)) {
        return None;
    }
    let marble = [tilt.first, tilt.first.other()].into_iter().find(|&it| theirs.cell(it) != right.cell(it))?;
    let (at, roll, other) = (theirs.cell(marble), tilt.roll(marble), tilt.roll(marble.other()));
    let (next, along) = (at.step(toward), |cell: puzzle::Cell| cell.dot(toward));
    let have_met = roll.stop == Stop::OtherMarble || other.stop == Stop::OtherMarble;
    let goes_backwards = Marble::BOTH.iter().any(|&it| along(theirs.cell(it)) + 1 < along(tilt.roll(it).from));
    Some(if have_met && theirs == (State { red: right.blue, blue: right.red }) {
        WrongRoll::Swapped
    } else if theirs.red == theirs.blue && theirs == ordering::each_alone(board, tilt.before(), toward).after() {
        WrongRoll::Overlap
    } else if goes_backwards {
        WrongRoll::Elsewhere
    } else if board.is_wall(at) && at == roll.to.step(toward) {
        WrongRoll::InAWall(marble)
    } else if roll.fell() && along(at) > along(roll.to) {
        WrongRoll::OverTheHole(marble)
    } else if along(at) > along(roll.to) || (along(at) < along(roll.from) && next != roll.to) {
        WrongRoll::Elsewhere
    } else if next == other.from && theirs.cell(marble.other()) == other.to {
        WrongRoll::MovedTooSoon
    } else if next != roll.from && (next == board.start().red || next == board.start().blue) {
        WrongRoll::BeforeAStartCell
    } else if board.is_hole(next) {
        WrongRoll::BeforeTheHole
    } else if at == roll.from.step(toward) && next != roll.to {
        WrongRoll::OneCell
    } else if next == roll.to {
        WrongRoll::StepsBack
    } else {
        WrongRoll::StopsShort
    })
}
