//! Two bugs can give the same answers. So a mistake is named only if the program was not seen to do otherwise.

use itertools::Itertools;

use super::{Attempt, Diagnosis, Program};
use crate::{
    judge::debug::WatchedLayout,
    puzzle::{Board, Direction, State, Tilt},
    recording::{Form, report::FIRST_EVENTS},
    search::{Key, Mistakes, Play, Problem, QueueEnd, Rules},
    timeline::reading::{Reading, moves::has_a_fall},
};

/// The smallest failures, and the largest, which have more to disagree on.
const BOARDS_AT_EACH_END: usize = 3;

pub async fn confirmed<P: Program>(
    diagnosis: Diagnosis,
    problem: Problem,
    attempts: &[Attempt],
    program: &mut P,
) -> Result<Diagnosis, P::Error> {
    if matches!(diagnosis, Diagnosis::None | Diagnosis::OtherProblem(_) | Diagnosis::OtherGame(_)) {
        return Ok(diagnosis);
    }
    let Ok(layout) = WatchedLayout::learn(attempts[0].board.game(), program).await? else { return Ok(diagnosis) };
    let failing = attempts.iter().filter(|it| it.fault.is_some()).map(|it| &it.board);
    let failing = failing.sorted_by_key(|it| it.size().area()).collect_vec();
    let ends = failing.iter().take(BOARDS_AT_EACH_END).chain(failing.iter().rev().take(BOARDS_AT_EACH_END));
    let boards = ends.map(|&it| it.clone()).collect_vec();
    let runs = layout.runs(program, &boards, FIRST_EVENTS).await?;
    let search = |(board, run)| Reading::new(board, &layout.recording(board, run));
    let searches = boards.iter().zip(&runs).map(search).collect_vec();
    let is_borne_out = |&mistakes: &Mistakes| {
        searches.iter().all(|search| agrees(search, &problem.settings().showing(mistakes).rules()))
    };
    Ok(match diagnosis {
        Diagnosis::Match(found) if is_borne_out(&found.mistakes) => diagnosis,
        Diagnosis::Tie(sets) if sets.iter().filter(|it| is_borne_out(it)).count() > 1 => {
            Diagnosis::Tie(sets.into_iter().filter(is_borne_out).collect())
        }
        _ => Diagnosis::None,
    })
}

fn agrees(Reading { board, history: search, .. }: &Reading, rules: &Rules) -> bool {
    let mut edges = search.held.iter().filter_map(|it| Some((search[it.parent?].node.state, it.node.state)));
    // Marked on taking, a state is put before its look-alike can hide it. So only those that led on count.
    let led_on = edges.clone().map(|(before, _)| before).filter(|&it| it != board.start()).unique();
    let could_be_a_stack = match search.form {
        Form::Queue(Some(QueueEnd::Front)) => (1..search.takes.len()).all(|pop| search.put_in(pop).len() <= 1),
        Form::Queue(_) | Form::Takes => true,
        Form::Calls => false,
    };
    edges.all(|(before, after)| could_follow(board, rules.play, before, after))
        && (!rules.recurses || !matches!(search.form, Form::Queue(_)))
        && (rules.take == QueueEnd::Front || could_be_a_stack)
        && (rules.key != Key::Red || led_on.map(|it| it.red).all_unique())
}

fn could_follow(board: &Board, play: Play, before: State, after: State) -> bool {
    let gives = |tilt: Tilt| match (board.is_hole(after.red), board.is_hole(after.blue)) {
        // Once a fall has decided the game, a program need not move the other marble.
        (true, false) => tilt.red.fell() && [tilt.blue.to, before.blue].contains(&after.blue),
        (_, true) => tilt.blue.fell(),
        (false, false) => after == tilt.after() || after == before,
    };
    !has_a_fall(board, before) && Direction::ALL.into_iter().any(|toward| gives(play.tilt(board, before, toward)))
}
