//! The search as a learner would write it, with a real queue and a real list.

use std::collections::VecDeque;

use crate::{
    puzzle::{Board, Path, State},
    search::{Algorithm, Mistake::*, Settings, Verdict},
};

pub struct Run {
    pub answer: Option<i64>,
    pub pops: Vec<Pop>,
}

#[derive(Default)]
pub struct Pop {
    pub path: Path,
    pub verdicts: Vec<Verdict>,
    pub queue: Vec<State>,
    pub visited: usize,
    pub comparisons: u64,
}

pub fn search(board: &Board, settings: Settings) -> Run {
    let limit = settings.rules().limit.tilts().map(|it| it as usize);
    let remembers = settings.algorithm != Algorithm::NoVisited;
    let mut queue = VecDeque::from([(board.start(), Path::default())]);
    let mut visited = if settings.algorithm == Algorithm::Textbook { vec![board.start()] } else { vec![] };
    let mut pops = Vec::new();

    while let Some((state, path)) =
        if settings.mistakes.iter().any(|it| it == Stack) { queue.pop_back() } else { queue.pop_front() }
    {
        if Some(path.len()) == limit {
            break;
        }
        let mut pop = Pop { path: path.clone(), ..Pop::default() };
        let mut answer = None;
        for toward in settings.order().0 {
            let tilt = settings.rules().game.tilt(board, state, toward);
            let next = tilt.after();
            let found = position(&visited, next, settings);
            let verdict = match () {
                _ if !remembers && path.last() == Some(&toward) => Verdict::Repeat,
                _ if tilt.red.fell()
                    && (!tilt.blue.fell() || settings.mistakes.iter().any(|it| it == BothFallWins)) =>
                {
                    Verdict::Won
                }
                _ if tilt.blue.fell() => Verdict::Lost,
                _ if next == state
                    || (settings.mistakes.iter().any(|it| it == RedMustMove) && next.red == state.red) =>
                {
                    Verdict::Unmoved
                }
                _ if found.is_some() => Verdict::Seen,
                _ if remembers && Some(path.len() + 1) == limit => Verdict::TooDeep,
                _ => Verdict::Queued,
            };
            pop.verdicts.push(verdict);
            if matches!(verdict, Verdict::Seen | Verdict::TooDeep | Verdict::Queued) {
                pop.comparisons += found.map_or(visited.len(), |index| index + 1) as u64;
            }
            match verdict {
                Verdict::Queued if pops.len() + 1 + queue.len() == settings.max_states.0 => {
                    return Run { answer: None, pops };
                }
                Verdict::Queued => {
                    queue.push_back((next, path.clone().then(toward)));
                    visited.extend(remembers.then_some(next));
                }
                Verdict::Won => answer = Some(path.len() as i64 + 1),
                Verdict::Lost if settings.mistakes.iter().any(|it| it == BlueAborts) => answer = Some(-1),
                _ => {}
            }
            if answer.is_some() {
                break;
            }
        }
        pops.push(Pop { queue: queue.iter().map(|(state, _)| *state).collect(), visited: visited.len(), ..pop });
        if answer.is_some() {
            return Run { answer, pops };
        }
    }
    Run { answer: Some(-1), pops }
}

fn position(visited: &[State], next: State, settings: Settings) -> Option<usize> {
    let red = visited.iter().position(|it| it.red == next.red);
    match () {
        _ if settings.mistakes.iter().any(|it| it == RedOnlyVisited) => red,
        _ if settings.mistakes.iter().any(|it| it == SplitVisited) => {
            Some(red?.max(visited.iter().position(|it| it.blue == next.blue)?))
        }
        _ => visited.iter().position(|&it| it == next),
    }
}
