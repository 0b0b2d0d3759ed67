//! Which questions a quiz asks.

use itertools::Itertools;

use super::{About, Question};
use crate::{
    judge::Random,
    named::Named,
    puzzle::{Board, Marble},
    search::{Pop, Search, Verdict},
    session::course::{Answer, Expects},
    timeline::Moment,
};

const TURNS: [Expects; 6] =
    [Expects::Verdict, Expects::Marble, Expects::Verdict, Expects::Choice, Expects::Cell, Expects::Verdict];

/// The same for the same board and pop, as a script's transcript must be.
fn random_for(board: &Board, pop: usize) -> Random {
    const STIR: u64 = 31;
    let stirred = |seed: u64, byte| seed.wrapping_mul(STIR).wrapping_add(u64::from(byte));
    Random::new(board.to_string().bytes().fold(pop as u64, stirred))
}

/// What a learner who is the search does next: take a state, if there is a choice, or judge a tilt.
pub fn next_move(search: &mut Search, at: Moment) -> Option<Question> {
    let number = at.pops + 1;
    let pop = search.reach(number).then(|| search.replay(number))?;
    let take = || Question::next_state(search, &pop, &mut random_for(search.board(), number));
    let take = at.tilts.is_none().then(take).flatten();
    take.or_else(|| {
        (!pop.tilts.is_empty()).then(|| Question { pop, tilt: at.tilts.unwrap_or(0), about: About::Verdict })
    })
}

/// Questions about the next `count` pops, in the order of the search. No answer is asked for twice while
/// another has not come up, so no guess pays.
pub fn sample(search: &mut Search, from: Moment, count: usize) -> Vec<Question> {
    let mut pool =
        shuffled_pool(search, from, count).into_iter().map(|it| RatedQuestion::new(it, search)).collect_vec();
    let mut chosen: Vec<RatedQuestion> = Vec::new();
    for kind in TURNS.into_iter().cycle().take(count) {
        let repeats = |key| chosen.iter().filter(|it| it.key == key).count();
        let Some(best) =
            pool.iter().min_by_key(|it| (repeats(it.key), it.question.expects() != kind, it.is_easy_to_guess)).cloned()
        else {
            break;
        };
        // The answer to a question shows the whole tilt, so a tilt gets one at most.
        pool.retain(|it| place(&it.question) != place(&best.question));
        chosen.push(best);
    }
    chosen.into_iter().map(|it| it.question).sorted_by_key(place).collect()
}

/// A question with what it is chosen by. Working out a key may scan the visited set.
#[derive(Clone)]
struct RatedQuestion {
    question: Question,
    key: Answer,
    is_easy_to_guess: bool,
}

impl RatedQuestion {
    fn new(question: Question, search: &Search) -> Self {
        let key = question.key(search);
        let is_easy_to_guess = match question.about {
            About::FirstMarble => !question.order_matters(search),
            _ => key == Answer::Falls,
        };
        Self { question, key, is_easy_to_guess }
    }
}

/// Every question that could be asked.
fn shuffled_pool(search: &mut Search, from: Moment, pops: usize) -> Vec<Question> {
    let mut random = random_for(search.board(), from.pops);
    let mut pool = Vec::new();
    for number in (from.pops + 1..=from.pops + pops).take_while(|&number| search.reach(number)).collect_vec() {
        let tried = from.tilts.filter(|_| number == from.current_pop());
        let pop = search.replay(number);
        pool.extend(Question::next_state(search, &pop, &mut random).filter(|_| tried.is_none()));
        pool.extend((tried.unwrap_or(0)..pop.tilts.len()).flat_map(|tilt| about_a_tilt(&pop, tilt)));
    }
    random.shuffle(&mut pool);
    // A rare verdict gets the same chance to come first as a common one.
    let mut verdicts = Verdict::ALL.iter().copied().filter(|&it| it != Verdict::Called).collect_vec();
    random.shuffle(&mut verdicts);
    pool.sort_by_key(|it| {
        verdicts.iter().position(|&verdict| it.expects() == Expects::Verdict && verdict == it.tried().verdict)
    });
    pool
}

/// Where in the search a question stands.
fn place(question: &Question) -> impl Ord + use<> {
    (question.pop.number, question.is_about_a_tilt(), question.tilt)
}

fn about_a_tilt(pop: &Pop, tilt: usize) -> impl Iterator<Item = Question> {
    let trial = pop.tilts[tilt];
    let is_worth_asking = move |about: &About| match about {
        About::Verdict => true,
        _ if trial.verdict == Verdict::Repeat => false,
        About::Stop(marble) => trial.tilt.roll(*marble).moved(),
        _ => trial.tilt.moved() && trial.tilt.before().has_blue(),
    };
    let kinds = [About::Verdict, About::FirstMarble, About::Stop(Marble::Red), About::Stop(Marble::Blue)];
    kinds.into_iter().filter(is_worth_asking).map(move |about| Question { pop: pop.clone(), tilt, about })
}
