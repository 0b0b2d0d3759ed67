//! Boards to order. Random boards seldom need many tilts, so a board is changed a cell at a time
//! and kept whenever it comes closer to what is wanted.

use rustc_hash::FxHashSet;

use super::random::Random;
use crate::{
    puzzle::{Board, Game, Grid, Size},
    search::{Limit, LimitRule, Mistake, Rule, Search, Settings},
};

#[derive(Clone, Copy)]
pub struct Requirements {
    pub game: Game,
    pub size: Size,
    pub answer: Option<Wanted>,
    /// A mistake that must change the answer. One about the limit is given the judge's, in any game.
    pub catches: Option<Mistake>,
    pub pops: Option<Pops>,
}

/// How long the textbook's search takes. Its queue must also hold two states at some time.
#[derive(Clone, Copy, Debug)]
pub struct Pops {
    pub fewest: usize,
    pub most: usize,
}

/// The answer without a limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    NoWin,
    Tilts(usize),
}

/// Makes different boards that fit a requirements.
pub struct Generator {
    requirements: Requirements,
    random: Random,
    given: FxHashSet<Grid>,
    /// Cells and pops spent on the board being looked for. Work is counted, not timed, so that
    /// giving up too is the same on every machine.
    work: usize,
}

const MOST_WORK_FOR_A_BOARD: usize = 150_000_000;
const WORK_TO_START: usize = 100;
/// Changes in a row that bring no new best, before starting again from a fresh board.
const PATIENCE_FOR_EACH_CELL: usize = 200;
const FAR: usize = usize::MAX / 2;

impl Generator {
    pub fn new(requirements: Requirements, seed: u64) -> Self {
        Self { requirements, random: Random::new(seed), given: FxHashSet::default(), work: 0 }
    }

    /// One more board, unlike those before. `tick` is called now and then, to show progress.
    pub fn find(&mut self, tick: &mut dyn FnMut()) -> Option<Board> {
        self.work = 0;
        while self.work < MOST_WORK_FOR_A_BOARD {
            tick();
            if let Some(board) = self.climb(tick).filter(|board| self.given.insert(board.grid().clone())) {
                return Some(board);
            }
        }
        None
    }

    fn climb(&mut self, tick: &mut dyn FnMut()) -> Option<Board> {
        let mut board = self.random.board(self.requirements.size, self.requirements.game);
        let mut distance = self.distance(&board);
        let (mut best, mut stale) = (distance, 0);
        while distance > 0 {
            if stale > PATIENCE_FOR_EACH_CELL * self.requirements.size.area() || self.work >= MOST_WORK_FOR_A_BOARD {
                return None;
            }
            if stale % 256 == 0 {
                tick();
            }
            let next = self.random.neighbour(&board);
            let next_distance = self.distance(&next);
            if self.accepts(next_distance.saturating_sub(distance)) {
                (board, distance) = (next, next_distance);
            }
            stale = if distance < best { 0 } else { stale + 1 };
            best = best.min(distance);
        }
        Some(board)
    }

    /// A change for the worse is sometimes kept, to get out of dead ends: half as often for
    /// each tilt lost.
    fn accepts(&mut self, worse_by: usize) -> bool {
        (0..worse_by).all(|_| self.random.below(2) == 0)
    }

    /// 0 for a board that fits the requirements.
    fn distance(&mut self, board: &Board) -> usize {
        let Requirements { answer, catches, pops, .. } = self.requirements;
        self.work += WORK_TO_START + board.size().area();
        let off_by = match answer.or(catches.and_then(answer_that_shows)) {
            // The judge's mazes all have a way.
            None => usize::from(board.game().is_a_maze() && self.answer(board, Settings::default()) < Some(1)),
            Some(wanted) => {
                let unlimited = Settings { limit: Some(Limit::None), ..Settings::default() };
                match (wanted, self.answer(board, unlimited)) {
                    (Wanted::NoWin, Some(-1)) => 0,
                    (Wanted::NoWin, Some(_)) => 1,
                    (Wanted::Tilts(tilts), Some(found @ 1..)) => tilts.abs_diff(found as usize).min(FAR),
                    _ => FAR,
                }
            }
        };
        let off_by = off_by + pops.map_or(0, |pops| self.pops_off_by(board, pops));
        let misses = off_by > 0
            || catches.is_some_and(|mistake| {
                let limit = matches!(mistake.rule(), Rule::Limit(_)).then(Limit::default);
                let right = Settings { game: board.game(), limit, ..Settings::default() };
                self.answer(board, right) == self.answer(board, right.showing(mistake.into()))
            });
        off_by + usize::from(misses)
    }

    fn pops_off_by(&mut self, board: &Board, Pops { fewest, most }: Pops) -> usize {
        let search = self.search(board, Settings::default());
        let has_a_choice = (1..=search.pops()).any(|pop| search.nodes().len_after(pop) > pop + 1);
        search.pops().abs_diff(search.pops().clamp(fewest, most)).min(FAR / 2) + usize::from(!has_a_choice)
    }

    fn answer(&mut self, board: &Board, settings: Settings) -> Option<i64> {
        self.search(board, settings).answer()
    }

    fn search(&mut self, board: &Board, settings: Settings) -> Search {
        let search = Search::finished(board.clone(), settings);
        // The visited set takes area² bits, which on a large board costs more than the pops.
        let clearing = (board.size().area() as u64).pow(2) / 4096;
        self.work += WORK_TO_START + 4 * search.pops() + clearing as usize;
        search
    }
}

/// The limit mistakes show only on a board that is won right at the limit or past it.
fn answer_that_shows(mistake: Mistake) -> Option<Wanted> {
    let limit = Limit::default().tilts()? as usize;
    match mistake.rule() {
        Rule::Limit(LimitRule::OneFewer) => Some(Wanted::Tilts(limit)),
        Rule::Limit(LimitRule::OneMore | LimitRule::Ignored) => Some(Wanted::Tilts(limit + 1)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The square of the largest area is 2³², which is 0 in 32 bits. Other work would give other boards.
    #[test]
    fn the_largest_board_costs_the_same_work_on_every_machine() {
        let size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap();
        let mut generator =
            Generator::new(Requirements { game: Game::Marbles, size, answer: None, catches: None, pops: None }, 1);
        let board = generator.random.board(size, Game::Marbles);
        let pops = generator.search(&board, Settings::default()).pops();
        assert_eq!(generator.work, WORK_TO_START + 4 * pops + 1_048_576);
    }
}
