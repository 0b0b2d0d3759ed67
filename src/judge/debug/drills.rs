//! Small boards that each need one part of a program and little else. A part is pointed to only when its drill
//! fails, and those of the simpler parts pass.

use std::iter::successors;

use itertools::Itertools;

use super::{
    Clue, Suspect,
    lab::{Lab, Sample},
};
use crate::{
    judge::{Program, suite},
    puzzle::{self, Direction, Game, Marble, Outcome, State, Stop, Tilt},
    timeline::reading::moves::{has_a_fall, moves, winning_tilt},
};

/// Simplest first: a program that fails one may well fail those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drill {
    /// Each marble rolls in a lane of its own.
    Roll,
    /// A marble rolls back over the cell that it started on.
    StartCells,
    /// Two tilts move red from the start, so the second could begin where the first ended.
    Corner,
    Hole,
    /// The opposite tilt drops blue.
    Loss,
    Meeting,
    /// Only one marble moves.
    OneMarble,
}

/// The directions in which a drill went wrong.
#[derive(Clone, Default)]
pub struct Grade {
    wrong: Vec<Direction>,
    /// In no run was it seen to leave the start.
    stays: bool,
    /// On some board it took a state two tilts away before one that is a single tilt away.
    goes_deep: bool,
}

/// What the drills single out.
#[derive(Default)]
pub struct Pointer {
    pub suspect: Option<Suspect>,
    pub clue: Option<Clue>,
}

impl Drill {
    /// The tilt that matters is to the right. Each board is also turned three times, and some games need none.
    fn boards(self, game: Game) -> &'static [&'static str] {
        match self {
            Self::Loss | Self::Meeting | Self::OneMarble if !game.has_blue() => &[],
            Self::StartCells if !game.rolls() => &[],
            Self::Hole if !game.has_blue() => &["###### #RO..# ######"],
            Self::Roll => &["####### #R...## ####O## #B..### #######"],
            Self::StartCells => &["######### #...R...# #######.# #####...# #####O### ######### #...B...# #########"],
            Self::Corner => &["####### #R..#B# #.#.### #.....# #####O# #######"],
            Self::Hole => &[
                "####### #R.O.## ####### #B...## #######",
                "####### #R...## ####### #B.O.## #######",
                "####### #RB.O.# #######",
                "####### #BR.O.# #######",
            ],
            Self::Loss => &["######## ##R...## ######## #OB..### ########"],
            Self::Meeting => &["######## #ORB...# ########", "######## #OBR...# ########"],
            Self::OneMarble => {
                &["####### #R##### ####### #B...## ####O## #######", "####### #B##### ####### #R...## ####O## #######"]
            }
        }
    }

    /// Whether a fault in this part could explain what happened at one of these tilts.
    fn bears_on(self, tilts: &[Tilt]) -> bool {
        let for_a_marble = |holds: fn(puzzle::Roll) -> bool| tilts.iter().any(|it| holds(it.red) || holds(it.blue));
        match self {
            Self::Roll | Self::StartCells | Self::Corner | Self::Loss => true,
            Self::Hole => for_a_marble(|roll| roll.fell()),
            Self::Meeting => {
                let share_a_lane = |it: &Tilt| it.red.from.lane(it.toward) == it.blue.from.lane(it.toward);
                for_a_marble(|roll| roll.stop == Stop::OtherMarble) || tilts.iter().any(share_a_lane)
            }
            Self::OneMarble => for_a_marble(|roll| !roll.moved()),
        }
    }

    fn is_failed(self, sample: &Sample, toward: Direction, no_win: i64) -> bool {
        let (board, start) = (sample.board(), sample.board().start());
        let tilt = puzzle::tilt(board, start, toward);
        let mut seen = sample
            .recording
            .events
            .iter()
            .filter_map(|it| it.state.state())
            .filter(|&it| it != start && !has_a_fall(board, it));
        let along = |state: State| Marble::BOTH.map(|it| state.cell(it).dot(toward)).into_iter().max();
        let wins_too_soon = sample.answer().is_some_and(|it| (1..sample.attempt.expected.number).contains(&it))
            && sample.history().taken().all(|it| winning_tilt(board, it.node.state).is_none());
        match (self, tilt.outcome()) {
            (Self::StartCells, _) => {
                let is_beside_its_start = |state: State, marble: Marble| {
                    [toward, toward.opposite()].map(|it| start.cell(marble).step(it)).contains(&state.cell(marble))
                };
                seen.any(|state| state.marbles().any(|it| is_beside_its_start(state, it)))
            }
            (Self::Corner, _) => {
                wins_too_soon || sample.history().never_put.is_some() || sample.reading.has_a_wrong_state()
            }
            (_, Outcome::Playing) => seen.next().map_or(!wins_too_soon, |it| it != tilt.after()),
            (_, Outcome::Won) => sample.answer() == Some(no_win),
            (_, Outcome::Lost) => sample.answer() > Some(0) || seen.any(|it| along(it) > along(start)),
        }
    }
}

impl<P: Program> Lab<'_, P> {
    async fn grade(&mut self, drill: Drill) -> Result<Grade, P::Error> {
        if let Some(grade) = self.grades.get(&drill) {
            return Ok(grade.clone());
        }
        let boards =
            drill.boards(self.game).iter().flat_map(|it| suite::turns(suite::board_in(it, self.game))).collect_vec();
        let (samples, no_win) = (self.look_briefly(&boards).await?, self.problem.no_win());
        let directions = successors(Some(Direction::Right), |it| Some(it.turned()));
        let failed = samples.iter().zip(directions).filter(|&(sample, toward)| drill.is_failed(sample, toward, no_win));
        let failed = failed.map(|(_, toward)| toward).collect_vec();
        let grade = Grade {
            wrong: Direction::ALL.into_iter().filter(|it| failed.contains(it)).collect(),
            stays: samples.iter().all(|it| it.history().held.iter().all(|held| held.node.state == it.board().start())),
            goes_deep: samples.iter().any(goes_deep),
        };
        // After a time-out the list is short, and says nothing.
        Ok(self
            .grades
            .entry(drill)
            .or_insert(if samples.len() == boards.len() { grade } else { Grade::default() })
            .clone())
    }

    /// On a staircase of ten tilts, where no state can be reached in two ways.
    pub async fn misses_a_win_at_the_limit(&mut self) -> Result<bool, P::Error> {
        const STAIRS: &str = "######## #R.###B# ##..#### ###..### ####..## #####..# ######O# ########";
        Ok(self
            .attempt(&suite::board_in(STAIRS, self.game))
            .await?
            .got
            .is_some_and(|it| it.number == self.problem.no_win()))
    }

    pub async fn goes_deep(&mut self) -> Result<bool, P::Error> {
        Ok(self.grade(Drill::Corner).await?.goes_deep)
    }

    /// `tilts` are those at which the step may have gone wrong. `is_dropped` if one led nowhere.
    pub async fn single_out(&mut self, tilts: &[Tilt], is_dropped: bool) -> Result<Pointer, P::Error> {
        use Drill::*;
        let (about_a_dropped_tilt, is_alone) = ([Loss, OneMarble], !self.game.has_blue());
        for drill in [Roll, StartCells, Corner, Hole, Loss, Meeting, OneMarble] {
            if !drill.bears_on(tilts) || (about_a_dropped_tilt.contains(&drill) && !is_dropped) {
                continue;
            }
            let Grade { wrong, stays, .. } = self.grade(drill).await?;
            let is_on_one_axis = wrong.iter().map(|it| it.is_vertical()).all_equal();
            let suspect = match drill {
                _ if wrong.is_empty() => continue,
                Roll if stays => {
                    return Ok(Pointer { suspect: Some(Suspect::Queueing), clue: Some(Clue::NeverLeavesTheStart) });
                }
                StartCells => return Ok(Pointer { suspect: Some(Suspect::StartCells), clue: None }),
                Corner => return Ok(Pointer { suspect: Some(Suspect::Leftover), clue: None }),
                Loss => return Ok(Pointer { suspect: Some(Suspect::Loss), clue: Some(Clue::StopsAtALoss) }),
                Roll if is_alone && is_dropped && wrong == [Direction::Up, Direction::Down] => {
                    Some(Suspect::DirectionsOrVisited)
                }
                Roll if is_on_one_axis => Some(Suspect::Directions),
                Roll if wrong.len() == Direction::ALL.len() => Some(Suspect::Roll),
                Roll => is_alone.then_some(if is_dropped { Suspect::Directions } else { Suspect::Roll }),
                Hole => Some(Suspect::Hole),
                Meeting => Some(Suspect::Meeting),
                OneMarble => Some(Suspect::Unmoved),
            };
            // It is another bug if it shows only in other directions.
            if tilts.iter().any(|it| wrong.contains(&it.toward)) {
                return Ok(Pointer { suspect, clue: Some(Clue::FailsDrill(drill, wrong)) });
            }
            break;
        }
        Ok(Pointer::default())
    }
}

fn goes_deep(sample: &Sample) -> bool {
    let (board, start) = (sample.board(), sample.board().start());
    let near = moves(board, start).map(Tilt::after).chain([start]).collect_vec();
    let is_two_away =
        |state: State| !near.contains(&state) && near.iter().any(|&it| moves(board, it).any(|it| it.after() == state));
    let taken = sample.history().taken().map(|it| it.node.state).collect_vec();
    let first_far = taken.iter().position(|&it| is_two_away(it));
    first_far.is_some_and(|at| near.iter().any(|it| !taken[..at].contains(it)))
}
