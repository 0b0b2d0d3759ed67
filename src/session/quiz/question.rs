//! One question about a search, and its right answer.

use itertools::Itertools;

use crate::{
    judge::Random,
    named::Named,
    puzzle::{
        Direction, Marble,
        ordering::{by_coordinates, order_matters},
    },
    search::{Mistake, Mistakes, Node, Pop, QueueEnd, Search, TiltRule, TriedTilt},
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
    pub fn next_state(search: &Search, pop: &Pop, random: &mut Random) -> Option<Self> {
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
