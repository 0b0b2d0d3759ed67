//! Names a program's mistakes, but only if they explain its output on every board that it was given.

use std::iter::once;

use itertools::Itertools;

use super::{Attempt, attempt::is_as_good, habits::Habits, suite};
use crate::{
    named::Named,
    puzzle::{Board, Game, Order},
    search::{Limit, LimitRule, Mistake, Mistakes, Problem, Rule, Search, Settings},
};

pub(super) const MOST_MISTAKES: usize = 3;

#[derive(Debug, PartialEq)]
pub enum Diagnosis {
    None,
    Match(Match),
    /// Several sets explain it equally well, so none is accused.
    Tie(Vec<Mistakes>),
    /// It is a right solution of another problem.
    OtherProblem(Problem),
    /// It is a right solution of another game, which takes no notice of blue.
    OtherGame(Game),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub mistakes: Mistakes,
    pub order: Order,
}

impl Match {
    fn settings(self, problem: Problem) -> Settings {
        Settings { order: Some(self.order), ..problem.settings() }.showing(self.mistakes)
    }

    /// For watching it on this board. A recursion needs a limit, and gets one that is just out of its reach.
    pub fn settings_on(self, problem: Problem, board: &Board) -> Settings {
        let settings = self.settings(problem);
        if settings.limit() == problem.limit() {
            return settings;
        }
        let search = Search::finished(board.clone(), settings);
        let deepest = (1..=search.pops()).map(|pop| search.nodes().taken_by(pop).depth).max().unwrap_or(0);
        Settings { limit: Some(Limit::Tilts(deepest + 2)), ..settings }
    }

    /// Whether our own search then prints what the program did.
    fn explains(self, problem: Problem, Attempt { board, got, .. }: &Attempt) -> bool {
        let settings = self.settings(problem);
        let ours = || problem.ruling(&Search::finished(board.clone(), settings));
        got.as_ref().is_some_and(|got| ours().is_some_and(|ours| is_as_good(got, &ours, board, settings.rules().play)))
    }

    fn explains_with(self, habits: Habits, problem: Problem, attempts: &[&Attempt]) -> bool {
        let rules = self.settings(problem).rules();
        attempts.iter().all(|Attempt { board, got, .. }| {
            got.as_ref().is_some_and(|got| {
                let path_holds = || {
                    got.number <= 0
                        || problem != Problem::WithPath
                        || (got.path.is_some() && is_as_good(got, got, board, rules.play))
                };
                got.number == problem.prints(habits.answer(board, &rules)) && path_holds()
            })
        })
    }
}

impl Diagnosis {
    /// The REPL has the textbook's habits, so the board to open in it must fail with those too.
    pub(super) fn shown_by(&self, problem: Problem, smallest: Attempt, attempts: &[Attempt]) -> Attempt {
        let Self::Match(found) = self else { return smallest };
        let others = attempts.iter().filter(|it| it.fault.is_some()).sorted_by_key(|it| it.board.size().area());
        once(&smallest).chain(others).find(|it| found.explains(problem, it)).unwrap_or(&smallest).clone()
    }
}

pub fn diagnose(problem: Problem, attempts: &[Attempt]) -> Diagnosis {
    // Failures first: they rule out a wrong guess soonest.
    let attempts = attempts.iter().sorted_by_key(|attempt| attempt.fault.is_none()).collect_vec();
    let as_the_textbook = |found: Match| attempts.iter().all(|it| found.explains(problem, it));
    let with_any_habits = |found: Match| {
        Habits::that_matter_to(found.mistakes).into_iter().any(|habits| found.explains_with(habits, problem, &attempts))
    };
    let matches = |count: usize, explains: &dyn Fn(Match) -> bool| {
        let in_some_order = |mistakes| Order::all().map(|order| Match { mistakes, order }).find(|&it| explains(it));
        sets_of(count, attempts[0].board.game()).filter_map(in_some_order).collect_vec()
    };
    for count in 1..=MOST_MISTAKES {
        let found = Some(matches(count, &as_the_textbook)).filter(|it| !it.is_empty());
        match found.unwrap_or_else(|| matches(count, &with_any_habits))[..] {
            [] if count == 1
                && let Some(mistake) = one_tilt_too_many(problem, &attempts) =>
            {
                return Diagnosis::Match(Match { mistakes: mistake.into(), order: Order::UDLR });
            }
            [] => {}
            [only] => return Diagnosis::Match(only),
            ref several => return Diagnosis::Tie(several.iter().map(|it| it.mistakes).collect()),
        }
    }
    let is_right_for = |other: Problem| {
        attempts.iter().all(|it| Attempt::judge(other, it.board.clone(), it.run.clone()).fault.is_none())
    };
    let is_right_in = |game: Game| {
        attempts.iter().all(|it| {
            let board = suite::board_in(&it.board.to_string(), game);
            Attempt::judge(Problem::usual_in(game), board, it.run.clone()).fault.is_none()
        })
    };
    // A maze is written otherwise than a board. Only its answer can be that of another problem: the moves.
    let is_a_maze = problem == Problem::Maze;
    let others =
        Problem::ALL.iter().copied().filter(|&it| if is_a_maze { it == Problem::NoLimit } else { it != Problem::Maze });
    let other_problem = { others }.find(|&it| is_right_for(it)).map(Diagnosis::OtherProblem);
    let other_game = || {
        Game::ALL.iter().copied().find(|&it| !is_a_maze && !it.has_blue() && is_right_in(it)).map(Diagnosis::OtherGame)
    };
    other_problem.or_else(other_game).unwrap_or(Diagnosis::None)
}

/// A limit that is tested too late lets only some wins of 11 through, by the order of the queue.
fn one_tilt_too_many(problem: Problem, attempts: &[&Attempt]) -> Option<Mistake> {
    let mistake = Mistake::replacing(Rule::Limit(LimitRule::OneMore))?;
    let found = Match { mistakes: mistake.into(), order: Order::UDLR };
    attempts.iter().filter(|it| it.fault.is_some()).all(|it| found.explains(problem, it)).then_some(mistake)
}

/// Every way to switch on this many mistakes.
pub(super) fn sets_of(count: usize, game: Game) -> impl Iterator<Item = Mistakes> {
    let sets = Mistake::ALL.iter().copied().combinations(count).filter_map(|set| Mistakes::NONE.with_all(set).ok());
    sets.filter(move |&it| Settings { game, ..Settings::default() }.showing(it).in_game(game).is_ok())
}
