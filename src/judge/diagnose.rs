//! Names a program's mistakes, but only if they explain its output on every board that it was given.

use std::iter::once;

use itertools::Itertools;

use super::{Attempt, Program, debug::WatchedLayout, habits::some_habits_explain, suite};
use crate::{
    named::Named,
    puzzle::{Board, Direction, Game, Order, State, Tilt},
    recording::{Form, report::FIRST_EVENTS},
    search::{Key, Limit, LimitRule, Mistake, Mistakes, Play, Problem, QueueEnd, Rule, Rules, Search, Settings},
    timeline::reading::{Reading, moves::has_a_fall},
};

const MOST_MISTAKES: usize = 3;
/// The smallest failures are watched, and the largest, which have more to disagree on.
const BOARDS_AT_EACH_END: usize = 3;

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
        let Some(got) = got else { return false };
        let ours = problem.ruling(&Search::finished(board.clone(), settings));
        ours.is_some_and(|ours| got.is_as_good_as(&ours, board, settings.rules().play))
    }

    /// Habits change which path is found, so any that wins will do.
    fn explains_with_some_habits(self, problem: Problem, attempts: &[&Attempt]) -> bool {
        let settings = self.settings(problem);
        let has_a_wrong_path = |Attempt { board, got, .. }: &&Attempt| {
            got.as_ref().is_some_and(|got| got.number > 0 && got.path_error(board, settings.rules().play).is_some())
        };
        some_habits_explain(settings, attempts)
            && !(problem == Problem::WithPath && attempts.iter().any(has_a_wrong_path))
    }
}

impl Diagnosis {
    /// The REPL has the textbook's habits, so the board to open in it must fail with those too.
    pub(super) fn shown_by(&self, problem: Problem, smallest: Attempt, attempts: &[Attempt]) -> Attempt {
        let Self::Match(found) = self else { return smallest };
        once(&smallest).chain(failures(attempts)).find(|it| found.explains(problem, it)).unwrap_or(&smallest).clone()
    }
}

/// Two bugs can give the same answers. So a mistake is named only if the program was not seen to do otherwise.
pub async fn diagnose<P: Program>(
    problem: Problem,
    attempts: &[Attempt],
    program: &mut P,
) -> Result<Diagnosis, P::Error> {
    let diagnosis = by_the_answers(problem, attempts);
    if !matches!(diagnosis, Diagnosis::Match(_) | Diagnosis::Tie(_)) {
        return Ok(diagnosis);
    }
    let Ok(layout) = WatchedLayout::learn(attempts[0].board.game(), program).await? else { return Ok(diagnosis) };
    let failing = failures(attempts).map(|it| &it.board);
    let ends = failing.clone().take(BOARDS_AT_EACH_END).chain(failing.rev().take(BOARDS_AT_EACH_END));
    let boards = ends.cloned().collect_vec();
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

/// Smallest first.
fn failures(attempts: &[Attempt]) -> impl DoubleEndedIterator<Item = &Attempt> + Clone {
    attempts.iter().filter(|it| it.fault.is_some()).sorted_by_key(|it| it.board.size().area())
}

fn by_the_answers(problem: Problem, attempts: &[Attempt]) -> Diagnosis {
    // Failures first: they rule out a wrong guess soonest.
    let attempts = attempts.iter().sorted_by_key(|attempt| attempt.fault.is_none()).collect_vec();
    let as_the_textbook = |found: Match| attempts.iter().all(|it| found.explains(problem, it));
    let with_any_habits = |found: Match| found.explains_with_some_habits(problem, &attempts);
    let matches = |count: usize, explains: &dyn Fn(Match) -> bool| {
        let in_some_order = |mistakes| Order::all().map(|order| Match { mistakes, order }).find(|&it| explains(it));
        sets_of(count, attempts[0].board.game()).filter_map(in_some_order).collect_vec()
    };
    for count in 1..=MOST_MISTAKES {
        let found = Some(matches(count, &as_the_textbook)).filter(|it| !it.is_empty());
        match found.unwrap_or_else(|| matches(count, &with_any_habits))[..] {
            [] if count == 1
                && let Some(found) = one_tilt_too_many(problem, &attempts) =>
            {
                return Diagnosis::Match(found);
            }
            [] => {}
            [only] => return Diagnosis::Match(only),
            ref several => return Diagnosis::Tie(several.iter().map(|it| it.mistakes).collect()),
        }
    }
    let is_right = |problem: Problem, read: &dyn Fn(&Board) -> Board| {
        attempts.iter().all(|it| Attempt::judge(problem, read(&it.board), it.run.clone()).fault.is_none())
    };
    let is_right_in = |game| is_right(Problem::usual_in(game), &|it| suite::board_in(&it.to_string(), game));
    // A maze is written otherwise than a board. Only its answer can be that of another problem: the moves.
    let is_a_maze = problem == Problem::Maze;
    let may_be = |other| if is_a_maze { other == Problem::NoLimit } else { other != Problem::Maze };
    if let Some(&other) = Problem::ALL.iter().find(|&&it| may_be(it) && is_right(it, &Board::clone)) {
        return Diagnosis::OtherProblem(other);
    }
    let other_game = Game::ALL.iter().copied().find(|&it| !is_a_maze && !it.has_blue() && is_right_in(it));
    other_game.map_or(Diagnosis::None, Diagnosis::OtherGame)
}

/// A limit that is tested too late lets only some wins of 11 through, by the order of the queue.
fn one_tilt_too_many(problem: Problem, attempts: &[&Attempt]) -> Option<Match> {
    let &mistake = Mistake::ALL.iter().find(|it| it.rule() == Rule::Limit(LimitRule::OneMore))?;
    let found = Match { mistakes: mistake.into(), order: Order::UDLR };
    attempts.iter().filter(|it| it.fault.is_some()).all(|it| found.explains(problem, it)).then_some(found)
}

/// Every way to switch on this many mistakes.
pub(super) fn sets_of(count: usize, game: Game) -> impl Iterator<Item = Mistakes> {
    let sets = Mistake::ALL.iter().copied().combinations(count).filter_map(|set| Mistakes::NONE.with_all(set).ok());
    sets.filter(move |&it| Settings { game, ..Settings::default() }.showing(it).in_game(game).is_ok())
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
