//! The program took a state that cannot be.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{
    Clue, Kind, Part, Step,
    lab::{Lab, Sample, Turned},
};
use crate::{
    judge::Program,
    puzzle::{Board, Cell, Grid, Outcome, Piece, Size, State, Tilt},
    timeline::learner::{
        flaw::{Flaw, Guess, guesses},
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
        let step = Step { state: None, ..Step::new(Kind::WrongState { yours, flaw: None }, yours, None, Part::Roll) };
        return Ok(if index == 0 { step.blaming(Part::Input).with(Clue::NotTheStart) } else { step.settled_if(false) });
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
        Kind::WrongState { yours, flaw: Some(flaw) },
        tilt.before(),
        (!has_a_rival).then_some(tilt),
        suspect(flaw),
    );
    if borne_out.is_none() {
        let is_by_a_start = matches!(flaw, Flaw::BeforeAStartCell(_));
        return Ok(step.settled_if(is_by_a_start && !has_a_rival).blaming(if is_by_a_start {
            Part::StartCells
        } else {
            Part::Leftover
        }));
    }
    // After a tilt that should move nothing, the right state is the start, and tells no direction from another.
    if has_a_rival || !tilt.moved() {
        return Ok(step.settled_if(false));
    }
    // A queue takes what the tilt gave before anything deeper. A search that goes deep may come to
    // either state by way of another wrong one, and then tells nothing.
    let goes_deep = lab.goes_deep();
    let goes_wrong = |Turned { sample, tilt, yours }: Turned| {
        /// The start, and the two tilts along the lane.
        const AT_DEPTH_1: usize = 3;
        let taken = &sample.trace.taken;
        let at = taken.iter().position(|&it| it == yours || it == tilt.after())?;
        let is_direct = if goes_deep {
            first_wrong(sample).is_none_or(|first| first >= at)
        } else {
            taken[..at].iter().unique().count() < AT_DEPTH_1
        };
        let is_in_a_wall =
            |it: &State| *it != yours && [it.red, it.blue].iter().any(|&cell| sample.board().is_wall(cell));
        (is_direct && !taken.iter().take(at + AT_DEPTH_1).any(is_in_a_wall)).then_some(taken[at] == yours)
    };
    let clue =
        lab.directions(&isolated(board, tilt, yours).unwrap_or_else(|| board.clone()), tilt, yours, goes_wrong)?;
    // At the start, the other marble's cell is a start cell too.
    let may_be_by_a_start = matches!(flaw, Flaw::MovedTooSoon(marble) if [board.start().red, board.start().blue].contains(&tilt.before().cell(marble.other())));
    Ok(step.with(clue).settled_if(!may_be_by_a_start && !matches!(flaw, Flaw::Elsewhere(_))))
}

/// Only the cells of this tilt, and a hole that is walled in, so that no win ends the run before the tilt shows.
fn isolated(board: &Board, tilt: Tilt, yours: State) -> Option<Board> {
    let size = Size::new(board.size().rows() + 2, board.size().columns()).ok().filter(|it| it.is_the_judge_s())?;
    (tilt.outcome() == Outcome::Playing).then_some(())?;
    let mut grid = Grid { size, pieces: vec![Piece::Wall; size.area()] };
    let rolled_over = [tilt.red, tilt.blue].into_iter().flat_map(|roll| roll.trail(tilt.toward).chain([roll.to]));
    rolled_over
        .chain([yours.red, yours.blue])
        .filter(|&it| !board.is_wall(it))
        .for_each(|cell| grid[cell] = Piece::Floor);
    grid[tilt.red.from] = Piece::Red;
    grid[tilt.blue.from] = Piece::Blue;
    grid[Cell::new(board.size().rows() as u8, 1)] = Piece::Hole;
    Board::new(grid).ok()
}

fn suspect(flaw: Flaw) -> Part {
    match flaw {
        Flaw::Swapped | Flaw::Overlap | Flaw::StepsBack(_) => Part::PushBack,
        Flaw::OverTheHole(_) | Flaw::BeforeTheHole(_) => Part::Hole,
        Flaw::MovedTooSoon(_) => Part::WhoMovesFirst,
        Flaw::BeforeAStartCell(_) => Part::StartCells,
        Flaw::InAWall(_) | Flaw::Elsewhere(_) => Part::RollOrPushBack,
        Flaw::OneCell(_) | Flaw::StopsShort(_) => Part::Roll,
    }
}
