//! The questions of `predict`: their right answers, and which of them a quiz asks.

use itertools::Itertools;

use crate::{
    judge::Random,
    named::Named,
    puzzle::{
        Board, Direction, Marble,
        ordering::{by_coordinates, order_matters},
    },
    search::{Mistake, Mistakes, Node, Pop, QueueEnd, Search, TiltRule, TriedTilt, Verdict},
    session::course::{Answer, Choice, Expects},
    timeline::Moment,
};

#[derive(Clone)]
pub struct Question {
    pub pop: Pop,
    /// Which of the pop's tilts it is about.
    pub tilt: usize,
    pub about: About,
}

#[derive(Clone, Debug)]
pub enum About {
    /// Some of the waiting states, shuffled. Their numbers would give the answer away.
    NextState(Vec<Candidate>),
    FirstMarble,
    Stop(Marble),
    Verdict,
}

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub choice: Choice,
    pub node: Node,
    pub queued_by: usize,
    pub toward: Direction,
}

impl Question {
    /// `None` if only one state waits.
    fn next_state(search: &Search, pop: &Pop, random: &mut Random) -> Option<Self> {
        let (nodes, pops) = (search.nodes(), pop.number - 1);
        let known = nodes.len_after(pops);
        let waits = nodes.waits(known, pops);
        let queue = nodes.range(0..known).filter(|node| waits(node.id));
        let half = Choice::ALL.len() / 2;
        let mut ends = queue.clone().take(half).chain(queue.rev().take(half)).unique_by(|it| it.id).collect_vec();
        random.shuffle(&mut ends);
        let candidate = |(node, choice): (Node, Choice)| {
            Some(Candidate { choice, node, queued_by: nodes.queued_by(node.id), toward: nodes.direction(node.id)? })
        };
        let candidates = ends.into_iter().zip(Choice::ALL).filter_map(candidate).collect_vec();
        (candidates.len() > 1).then(|| Self { pop: pop.clone(), tilt: 0, about: About::NextState(candidates) })
    }

    pub fn tried(&self) -> TriedTilt {
        self.pop.tilts[self.tilt]
    }

    pub fn is_about_a_tilt(&self) -> bool {
        !matches!(self.about, About::NextState(_))
    }

    pub fn expects(&self) -> Expects {
        match self.about {
            About::NextState(_) => Expects::Choice,
            About::FirstMarble => Expects::Marble,
            About::Stop(_) => Expects::Cell,
            About::Verdict => Expects::Verdict,
        }
    }

    pub fn before(&self) -> Moment {
        if self.is_about_a_tilt() { self.within(self.tilt) } else { Moment::after(self.pop.number - 1) }
    }

    pub fn after(&self) -> Moment {
        self.within(if self.is_about_a_tilt() { self.tilt + 1 } else { 0 })
    }

    fn within(&self, tilts: usize) -> Moment {
        Moment::within(self.pop.number, tilts, self.pop.tilts.len())
    }

    pub fn key(&self, search: &Search) -> Answer {
        self.answer_with(search, search.settings().mistakes)
    }

    /// Where the order makes no difference, "tie" is right too. In a true tie, so is either marble.
    pub fn accepts(&self, search: &Search, given: Answer) -> bool {
        let key = self.key(search);
        given == key || key == Answer::Tie || (given == Answer::Tie && !self.order_matters(search))
    }

    pub fn order_matters(&self, search: &Search) -> bool {
        let tilt = self.tried().tilt;
        tilt.before().has_blue() && order_matters(search.board(), tilt.before(), tilt.toward)
    }

    /// A mistake that gives this wrong answer.
    pub fn mistake_behind(&self, search: &Search, wrong: Answer) -> Option<Mistake> {
        let on = search.settings().mistakes;
        let mut fitting = Mistake::ALL.iter().copied().filter(|it| it.fits(search.board().game()));
        fitting.find(|&it| on.with(it).is_ok_and(|with| self.answer_with(search, with) == wrong))
    }

    /// The answer that a program with these mistakes gives.
    fn answer_with(&self, search: &Search, mistakes: Mistakes) -> Answer {
        let rules = search.settings().with_mistakes(mistakes).rules();
        let trial = search.retry(&self.pop, self.tried(), rules);
        let tilt = trial.tilt;
        match &self.about {
            About::NextState(candidates) => {
                let by_age = candidates.iter().sorted_by_key(|it| it.node.id).collect_vec();
                Answer::Choice(by_age[if rules.take == QueueEnd::Back { by_age.len() - 1 } else { 0 }].choice)
            }
            About::FirstMarble if rules.play.tilt == TiltRule::RedFirst => Answer::Marble(Marble::Red),
            About::FirstMarble => by_coordinates(tilt.before(), tilt.toward).map_or(Answer::Tie, Answer::Marble),
            About::Stop(marble) => tilt.roll(*marble).rest().map_or(Answer::Falls, Answer::Cell),
            About::Verdict => Answer::Verdict(trial.verdict),
        }
    }
}

const TURNS: [Expects; 6] =
    [Expects::Verdict, Expects::Marble, Expects::Verdict, Expects::Choice, Expects::Cell, Expects::Verdict];

/// The same for the same board and pop, as a script's transcript must be.
fn random_for(board: &Board, pop: usize) -> Random {
    const STIR: u64 = 31;
    let stirred = |seed: u64, byte| seed.wrapping_mul(STIR).wrapping_add(u64::from(byte));
    Random::new(board.to_string().bytes().fold(pop as u64, stirred))
}

/// What a learner who is the search does next: take a state, if there is a choice, or judge a tilt.
pub(super) fn next_move(search: &mut Search, at: Moment) -> Option<Question> {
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
pub(super) fn sample(search: &mut Search, from: Moment, count: usize) -> Vec<Question> {
    let mut pool = Vec::new();
    // Each is rated once, as working out a key may scan the visited set.
    for question in shuffled_pool(search, from, count) {
        let key = question.key(search);
        let is_easy_to_guess = match question.about {
            About::FirstMarble => !question.order_matters(search),
            _ => key == Answer::Falls,
        };
        pool.push((question, key, is_easy_to_guess));
    }
    let (mut chosen, mut keys) = (Vec::new(), Vec::new());
    for kind in TURNS.into_iter().cycle().take(count) {
        let repeats = |key: &Answer| keys.iter().filter(|&it| it == key).count();
        let best = pool.iter().min_by_key(|(it, key, is_easy)| (repeats(key), it.expects() != kind, *is_easy));
        let Some((question, key, _)) = best.cloned() else { break };
        // The answer to a question shows the whole tilt, so a tilt gets one at most.
        pool.retain(|(other, ..)| place(other) != place(&question));
        chosen.push(question);
        keys.push(key);
    }
    chosen.into_iter().sorted_by_key(place).collect()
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
