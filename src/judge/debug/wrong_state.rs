//! The program took a state that cannot be.

use std::iter::successors;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{
    Clue, Step, StepKind, Suspect,
    lab::{Lab, Sample, Turned},
};
use crate::{
    judge::Program,
    puzzle::{self, Board, Cell, Grid, Outcome, Piece, Size, State, Tilt},
    timeline::learner::{
        flaw::{Guess, Misroll, guesses},
        links::moves,
    },
};

/// Its place among the states taken.
pub fn first_wrong(sample: &Sample) -> Option<usize> {
    let board = sample.board();
    let mut possible: FxHashSet<State> =
        moves(board, board.start()).map(|it| it.after()).chain([board.start()]).collect();
    sample.trace.taken.iter().position(|&state| {
        let is_wrong = !possible.contains(&state);
        possible.extend(moves(board, state).map(|it| it.after()));
        is_wrong
    })
}

/// The likeliest first.
fn guesses_at(sample: &Sample, index: usize) -> Vec<Guess> {
    let earlier = sample.trace.taken[..index].iter().unique();
    earlier
        .flat_map(|&state| guesses(sample.board(), state, sample.trace.taken[index]))
        .sorted_by_key(|it| it.flaw)
        .collect()
}

pub fn wrong_state<P: Program>(lab: &mut Lab<P>, sample: &Sample, index: usize) -> Result<Step, P::Error> {
    const MOST_TRIED: usize = 4;
    let (board, yours) = (sample.board(), sample.trace.taken[index]);
    let all = guesses_at(sample, index);
    let Some(&likeliest) = all.first() else {
        let step =
            Step { state: None, ..Step::new(StepKind::WrongState { yours, flaw: None }, yours, None, Suspect::Roll) };
        return Ok(if index == 0 {
            step.blaming(Suspect::Input).with(Clue::NotTheStart)
        } else {
            step.settled_if(false)
        });
    };

    // A guess is borne out if the program, started at that state, goes wrong in the same way at once.
    let mut borne_out = None;
    for &guess in all.iter().unique_by(|it| it.tilt.before()).take(MOST_TRIED) {
        let again = lab.run_from(board, guess.tilt.before())?;
        if first_wrong(&again).is_some_and(|at| {
            again.trace.taken[at] == yours && guesses_at(&again, at).first().is_some_and(|best| best.flaw >= guess.flaw)
        }) {
            borne_out = Some(guess);
            break;
        }
    }
    let Guess { flaw, tilt } = borne_out.unwrap_or(likeliest);
    let has_a_rival = all.iter().any(|it| it.flaw == flaw && it.tilt.toward != tilt.toward);
    let step = Step::new(
        StepKind::WrongState { yours, flaw: Some(flaw) },
        tilt.before(),
        (!has_a_rival).then_some(tilt),
        suspect(flaw),
    );
    if borne_out.is_none() {
        let is_by_a_start = matches!(flaw, Misroll::BeforeAStartCell(_));
        return Ok(step.settled_if(is_by_a_start && !has_a_rival).blaming(if is_by_a_start {
            Suspect::StartCells
        } else {
            Suspect::Leftover
        }));
    }
    // After a tilt that should move nothing, the right state is the start, and tells no direction from another.
    if has_a_rival || !tilt.moved() {
        return Ok(step.settled_if(false));
    }
    // After another wrong state, either of the two may have come from that one, and the run tells nothing.
    let goes_wrong = |Turned { sample, tilt, yours }: Turned| {
        let at = sample.trace.taken.iter().position(|&it| it == yours || it == tilt.after())?;
        first_wrong(sample).is_none_or(|first| first >= at).then_some(sample.trace.taken[at] == yours)
    };
    let clue = match isolated(board, tilt, yours) {
        Some(alone) => {
            lab.directions(&alone, puzzle::tilt(&alone, alone.start(), tilt.toward), shifted(yours), goes_wrong)?
        }
        None => lab.directions(board, tilt, yours, goes_wrong)?,
    };
    // At the start, the other marble's cell is a start cell too.
    let may_be_by_a_start = matches!(flaw, Misroll::MovedTooSoon(marble) if [board.start().red, board.start().blue].contains(&tilt.before().cell(marble.other())));
    let may_be_one_cell = matches!(flaw, Misroll::StepsBack(marble) if tilt.roll(marble).distance() <= 2);
    Ok(step.with(clue).settled_if(!may_be_one_cell && !may_be_by_a_start && !matches!(flaw, Misroll::Elsewhere(_))))
}

/// Only the cells of this tilt, with the hole behind the marbles: no win ends the run early, and
/// the opposite tilt loses. A row and a column are added on each side, for that hole.
fn isolated(board: &Board, tilt: Tilt, yours: State) -> Option<Board> {
    let size = Size::new(board.size().rows() + 2, board.size().columns() + 2).ok().filter(|it| it.is_the_judge_s())?;
    (tilt.outcome() == Outcome::Playing).then_some(())?;
    let mut grid = Grid { size, pieces: vec![Piece::Wall; size.area()] };
    let rolled_over = [tilt.red, tilt.blue].into_iter().flat_map(|roll| roll.trail(tilt.toward).chain([roll.to]));
    for cell in rolled_over.chain([yours.red, yours.blue]).filter(|&it| !board.is_wall(it)) {
        grid[shift(cell)] = Piece::Floor;
    }
    let State { red, blue } = shifted(tilt.before());
    (grid[red], grid[blue]) = (Piece::Red, Piece::Blue);
    let behind =
        successors(Some(blue), |it| Some(it.step(tilt.toward.opposite()))).find(|&it| grid[it] == Piece::Wall)?;
    grid[behind] = Piece::Hole;
    Board::new(grid).ok()
}

fn shift(cell: Cell) -> Cell {
    Cell::new(cell.row() + 1, cell.column() + 1)
}

fn shifted(state: State) -> State {
    State { red: shift(state.red), blue: shift(state.blue) }
}

fn suspect(flaw: Misroll) -> Suspect {
    match flaw {
        Misroll::Swapped | Misroll::Overlap | Misroll::StepsBack(_) => Suspect::PushBack,
        Misroll::OverTheHole(_) | Misroll::BeforeTheHole(_) => Suspect::Hole,
        Misroll::MovedTooSoon(_) => Suspect::WhoMovesFirst,
        Misroll::BeforeAStartCell(_) => Suspect::StartCells,
        Misroll::InAWall(_) | Misroll::Elsewhere(_) => Suspect::RollOrPushBack,
        Misroll::OneCell(_) | Misroll::StopsShort(_) => Suspect::Roll,
    }
}
