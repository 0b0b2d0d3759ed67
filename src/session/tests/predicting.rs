//! `predict`.

use itertools::Itertools;

use crate::puzzle::Game;
use crate::{
    judge::Random,
    named::Named,
    puzzle::{Board, Marble, Size, library, testing::built_in},
    search::{Mistake, Search, Settings, Verdict},
    session::{
        Reply,
        course::{Answer, Expects, Mark},
        quiz::About,
        reply::{Feedback, Score, Waiting},
        testing::Repl,
    },
};

fn last(reply: Reply) -> Reply {
    if let Reply::Several(mut replies) = reply { replies.pop().unwrap() } else { reply }
}

/// The answer to each question, found by skipping it.
fn feedback(board: &Board, command: &str) -> Vec<Feedback> {
    let (mut repl, mut all) = (Repl::new(board.clone(), Settings::default()), Vec::new());
    repl.run(command);
    while repl.session.waiting().is_some() {
        let reply = repl.run("next");
        let reply = if let Reply::Several(mut replies) = reply { replies.remove(0) } else { reply };
        if let Reply::Feedback(feedback) = reply {
            all.push(feedback);
        }
    }
    all
}

/// Every answer that is marked right.
fn accepted(feedback: &Feedback) -> Vec<Answer> {
    match feedback.key {
        Answer::Tie => vec![Answer::Tie, Answer::Marble(Marble::Red), Answer::Marble(Marble::Blue)],
        key @ Answer::Marble(_) if !feedback.order_matters => vec![key, Answer::Tie],
        key => vec![key],
    }
}

fn built_in_boards() -> Vec<Board> {
    library::all().map(|it| it.puzzle().board).collect()
}

fn random_boards() -> Vec<Board> {
    let mut random = Random::new(1);
    (0..300).map(|it| random.board(Size::new(5 + it % 6, 5 + it / 50).unwrap(), Game::Marbles)).collect()
}

/// What the best possible list of answers scores on these boards, of how many. It may even have one answer for
/// each kind of question at each place.
fn best_pattern(boards: &[Board], command: &str) -> [usize; 2] {
    let quizzes = boards.iter().map(|board| feedback(board, command)).collect_vec();
    let placed = quizzes.iter().flat_map(|quiz| quiz.iter().enumerate());
    let alike = placed.into_group_map_by(|(place, it)| (*place, format!("{:?}", it.question.expects())));
    let best = alike.values().map(|all| {
        all.iter().flat_map(|(_, it)| accepted(it)).map(|it| format!("{it:?}")).counts().into_values().max().unwrap()
    });
    [best.sum(), quizzes.iter().map(Vec::len).sum()]
}

#[test]
fn no_fixed_pattern_of_answers_scores_over_half() {
    for command in ["predict", "predict 3"] {
        let [right, asked] = best_pattern(&[built_in_boards(), random_boards()].concat(), command);
        assert!(2 * right <= asked, "`{command}`: {right} of {asked}");
    }
}

#[test]
fn no_guess_for_each_kind_of_question_scores_over_half_on_a_built_in_search() {
    for board in library::BY_THEME[0].puzzles.iter().map(|it| it.puzzle().board) {
        for command in ["predict", "predict 12", "predict search"] {
            let quiz = feedback(&board, command);
            let best = |expects: Expects| {
                let of_that_kind = quiz.iter().filter(|it| it.question.expects() == expects);
                // No one guesses a cell, but for the hole.
                let guessable = of_that_kind.flat_map(accepted).filter(|it| !matches!(it, Answer::Cell(_)));
                guessable.map(|it| format!("{it:?}")).counts().into_values().max().unwrap_or(0)
            };
            let right: usize = Expects::ALL.map(best).iter().sum();
            assert!(2 * right <= quiz.len(), "`{command}`: {right} of {} on\n{board}", quiz.len());
        }
    }
}

#[test]
fn each_usual_verdict_comes_up_often() {
    for verdict in [Verdict::Won, Verdict::Lost, Verdict::Unmoved, Verdict::Seen, Verdict::Queued] {
        let can_have_it = built_in_boards().into_iter().filter(|it| it.game().has_blue() || verdict != Verdict::Lost);
        let quizzes = can_have_it.cartesian_product(["predict", "step 5; predict"]);
        let keys = quizzes.flat_map(|(board, script)| feedback(&board, script)).map(|it| it.key).collect_vec();
        let verdicts = keys.iter().filter(|it| matches!(it, Answer::Verdict(_))).count();
        let count = keys.iter().filter(|&&it| it == Answer::Verdict(verdict)).count();
        assert!(10 * count >= verdicts, "{}: {count} of {verdicts}", verdict.name());
    }
}

#[test]
fn the_learner_who_is_the_search_judges_every_tilt_and_takes_every_state_that_is_a_choice() {
    for board in random_boards().iter().take(60) {
        let search = Search::finished(board.clone(), Settings::default());
        let quiz = feedback(board, "predict search");
        let (tilts, takes): (Vec<_>, Vec<_>) = quiz.iter().partition(|it| it.question.is_about_a_tilt());
        let verdicts =
            (1..=search.pops()).flat_map(|pop| search.replay(pop).tilts).map(|it| Answer::Verdict(it.verdict));
        assert_eq!(tilts.iter().map(|it| it.key).collect_vec(), verdicts.collect_vec());
        assert_eq!(takes.len(), (1..=search.pops()).filter(|&pop| search.nodes().len_after(pop - 1) > pop).count());
        for Feedback { question, key, .. } in takes {
            let About::NextState(candidates) = &question.about else { panic!("no candidates") };
            let chosen = candidates.iter().find(|it| Answer::Choice(it.choice) == *key).unwrap();
            assert_eq!(chosen.node.id.number(), question.pop.number);
        }
    }
}

#[test]
fn a_second_try_is_counted_apart() {
    let mut repl = Repl::on("blocker");
    let asked = "predict search; unmoved; won; unmoved; won; lost; next; skip; next; hint";
    assert!(matches!(repl.run(asked), Reply::Asked(it) if it.nudge.is_some()));
    assert!(matches!(last(repl.run("stop")), Reply::Score(Score { right: 1, after_a_hint: 1, wrong: 1, skipped: 1 })));
}

#[test]
fn a_wrong_answer_that_a_mistake_gives_is_told_so() {
    let Reply::Asked(asked) = Repl::on("only-blue").run("predict search; unmoved; seen") else { panic!("no hint") };
    assert_eq!(asked.thinks_like, Some(Mistake::RedOnlyVisited));
}

#[test]
fn tie_is_wrong_only_if_the_order_matters() {
    let mut marks = Vec::new();
    for board in random_boards().iter().take(80) {
        let quiz = feedback(board, "predict");
        let Some(place) = quiz.iter().position(|it| matches!(it.key, Answer::Marble(_))) else { continue };
        let mut repl = Repl::new(board.clone(), Settings::default());
        repl.run(&format!("predict{}; tie", "; next".repeat(2 * place)));
        let is_wrong = matches!(repl.session.waiting(), Some(Waiting::Answer(_)));
        let tilt = quiz[place].question.tried().tilt;
        let across = tilt.toward.turned();
        let share_a_lane = tilt.before().red.along(across) == tilt.before().blue.along(across);
        assert!(share_a_lane || !is_wrong, "{board}");
        marks.push(is_wrong);
    }
    assert!(marks.contains(&true) && marks.contains(&false));
}

#[test]
fn an_answer_at_the_wrong_time_or_of_the_wrong_kind_costs_nothing() {
    let mut repl = Repl::new(built_in("blocker"), Settings::default());
    for typed in ["predict search; banana", "red", "2,1"] {
        assert!(matches!(last(repl.run(typed)), Reply::AskAgain), "{typed}");
    }
    assert!(matches!(repl.run("won; won"), Reply::Feedback(Feedback { mark: Mark::Wrong(_), .. })));
    assert!(matches!(repl.run("seen"), Reply::NotAskedYet));
}
