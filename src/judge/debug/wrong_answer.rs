//! Every state that the program took can be, and yet its answer is wrong.

use itertools::Itertools;

use super::{
    Clue, Step, StepKind,
    lab::{Lab, Sample},
    left_behind::left_behind,
    shortest::shortest_wins,
};
use crate::{
    judge::{Fault, Program, suite},
    recording::Form,
    search::Problem,
    timeline::reading::{
        Held,
        moves::{has_a_fall, is_in_play, moves, tilts, winning_tilt},
    },
};

pub async fn wrong_answer<P: Program>(lab: &mut Lab<'_, P>, sample: &Sample) -> Result<Option<Step>, P::Error> {
    let (Some(got), expected) = (sample.answer(), sample.attempt.expected.number) else { return Ok(None) };
    let (wins, takes) = (shortest_wins(sample.board()), sample.best_takes());
    let last_tilts = wins.last().into_iter().flatten();
    // Of several last states, it counted the win of the one that it took last.
    let found = last_tilts.filter_map(|&win| Some((*takes.get(&win.before())?, win))).max_by_key(|(it, _)| it.taken_by);
    let about_the_win = |kind| found.map(|(taken, win)| Step::new(kind, taken, Some(win)));

    let error = got - wins.len() as i64 - lab.problem.counts_the_start();
    if found.is_some() && error != 0 && got != lab.problem.no_win() && is_always_off_by(lab, error).await? {
        return Ok(about_the_win(StepKind::Miscount).map(|it| it.with(Clue::AlwaysOffBy(error))));
    }
    if expected > 0 && got != lab.problem.no_win() && reaches_the_hole_in(sample, wins.len()) {
        return Ok(about_the_win(StepKind::Miscount));
    }
    let is_late = !lab.problem.limit().allows(wins.len()) && (error >= 0 || lab.problem == Problem::CanWin);
    if got > 0 && is_late && found.is_some() && lab.problem != Problem::CanWin {
        return Ok(about_the_win(StepKind::PastLimit));
    }
    if got > 0 && (expected <= 0 || got < expected) {
        let too_few = if is_late {
            about_the_win(StepKind::PastLimit)
        } else {
            // Every put was right, and it ended on a real win. So only the number is wrong.
            let is_the_count = matches!(sample.history().form, Form::Queue(_))
                && sample.ends_at_a_win()
                && !sample.reading.has_a_wrong_state();
            about_the_win(StepKind::Miscount).map(|it| it.settled_if(is_the_count))
        };
        let step = false_win(lab, sample).await?.or(too_few);
        // In a maze no other start can be tried, and what is left to show is where it leaves the way.
        if step.is_some() || !lab.game.is_a_maze() {
            return Ok(step);
        }
    }
    if expected <= 0 { Ok(None) } else { left_behind(lab, sample, &wins).await }
}

/// A lone marble, by right moves alone, and by no other way.
fn reaches_the_hole_in(Sample { reading, .. }: &Sample, moves: usize) -> bool {
    let at_the_hole =
        reading.history.held.iter().filter(|it| !it.node.state.has_blue() && has_a_fall(&reading.board, it.node.state));
    let mut depths = at_the_hole.map(|it| reading.path(it.node.id).map(|path| path.len()));
    depths.all_equal_value().is_ok_and(|it| it == Some(moves))
}

/// For a search that is too long to be seen that deep: it counts the shortest win although that is over the limit,
/// or it misses one at the limit, here and on a board with no other way.
pub async fn is_about_the_limit<P: Program>(lab: &mut Lab<'_, P>, sample: &Sample) -> Result<bool, P::Error> {
    const TEN_STAIRS: &str = "######## #R.###B# ##..#### ###..### ####..## #####..# ######O# ########";
    let (wins, limit) = (shortest_wins(sample.board()), lab.problem.limit());
    if sample.attempt.fault != Some(Fault::WrongAnswer) || limit.allows(wins.len() + 1) {
        return Ok(false);
    }
    if !limit.allows(wins.len()) {
        return Ok(sample.answer() == Some(wins.len() as i64));
    }
    let no_win = lab.problem.no_win();
    let stairs = suite::board_in(TEN_STAIRS, lab.game);
    Ok(sample.answer() == Some(no_win) && lab.attempt(&stairs).await?.got.is_some_and(|it| it.number == no_win))
}

/// On a board for each of a few short answers.
async fn is_always_off_by<P: Program>(lab: &mut Lab<'_, P>, error: i64) -> Result<bool, P::Error> {
    const ANSWERS: [usize; 4] = [1, 2, 3, 4];
    if lab.problem == Problem::CanWin {
        return Ok(false);
    }
    let suite = suite::boards(lab.game);
    let boards = ANSWERS.iter().filter_map(|&tilts| suite.iter().find(|it| shortest_wins(it).len() == tilts).cloned());
    let attempts = lab.attempts(&boards.collect_vec(), false).await?;
    Ok(attempts.iter().all(|it| it.got.as_ref().is_some_and(|got| got.number == it.expected.number + error)))
}

/// It is from a state where no tilt wins, and from which the program, started there, wins in one.
async fn false_win<P: Program>(lab: &mut Lab<'_, P>, sample: &Sample) -> Result<Option<Step>, P::Error> {
    const MOST_TRIED: usize = 8;
    let board = sample.board();
    let both_fall = |state| tilts(board, state).find(|it| it.red.fell());
    let is_one_short =
        |it: &Held| sample.history().has_a_tree() && Some(i64::from(it.node.depth) + 1) == sample.answer();
    let taken =
        sample.history().taken().rev().sorted_by_key(|it| (!is_one_short(it), both_fall(it.node.state).is_none()));
    let candidates =
        taken.filter(|it| is_in_play(board, it.node.state) && winning_tilt(board, it.node.state).is_none());
    for taken in candidates.unique_by(|it| it.node.state).take(MOST_TRIED) {
        let state = taken.node.state;
        let Some(again) = lab.look_from(board, state).await? else { break };
        if again.answer() != Some(1) {
            continue;
        }
        // It may have gone on, found a real win and miscounted. And in 13459 every win is a 1.
        let went_on = again.best_takes().len() > 1
            && (lab.problem == Problem::CanWin || (again.history().form != Form::Calls && again.ends_at_a_win()));
        let may_be_a_real_win = again.attempt.fault.is_none() || shortest_wins(again.board()).len() == 2;
        if went_on && (both_fall(state).is_none() || may_be_a_real_win) {
            continue;
        }
        let two = moves(board, state)
            .find_map(|first| Some(Clue::TwoTilts(first.toward, winning_tilt(board, first.after())?.toward)));
        // Which tilt it counted cannot be seen.
        let clue = both_fall(state).map(|it| Clue::BothFall(it.toward)).or(two);
        return Ok(Some(Step::new(StepKind::FalseWin, taken, None).with(clue)));
    }
    Ok(None)
}
