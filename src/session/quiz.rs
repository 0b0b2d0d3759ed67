//! `predict`: questions about what the search does next.

use super::{Answer, Error, Expects, Reply, Session, Waiting, modes::Mode};
use crate::{
    named::Named,
    puzzle::{Marble, ordering::by_coordinates},
    search::{Mistake, Mistakes, Pop, QueueEnd, Search, TiltRule, Trial, Verdict},
    timeline::{Extent, Frame, Moment, Timeline},
};

pub(super) struct Quiz {
    questions: Vec<Question>,
    score: Score,
    /// Whether the next question is on screen, or still to be shown.
    pub is_asking: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub right: usize,
    pub wrong: usize,
    pub skipped: usize,
}

#[derive(Clone)]
pub struct Question {
    pub pop: Pop,
    /// Which of the pop's tilts it is about.
    pub tilt: usize,
    pub about: About,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum About {
    NextState,
    FirstMarble,
    Stop(Marble),
    Verdict,
}

pub struct Asked {
    pub question: Question,
    pub number: usize,
    pub total: usize,
    pub frame: Frame,
}

pub struct Feedback {
    pub question: Question,
    /// `None` if the question was skipped.
    pub given: Option<Answer>,
    pub key: Answer,
    pub is_right: bool,
    /// A mistake that gives the learner's wrong answer.
    pub thinks_like: Option<Mistake>,
    /// Just after what was asked about.
    pub frame: Frame,
}

impl Score {
    pub fn asked(self) -> usize {
        self.right + self.wrong + self.skipped
    }
}

impl Question {
    pub fn trial(&self) -> Trial {
        self.pop.trials[self.tilt]
    }

    pub fn expects(&self) -> Expects {
        match self.about {
            About::NextState => Expects::Number,
            About::FirstMarble => Expects::Marble,
            About::Stop(_) => Expects::Cell,
            About::Verdict => Expects::Verdict,
        }
    }

    fn before(&self) -> Moment {
        if self.about == About::NextState {
            Moment::after(self.pop.number - 1)
        } else {
            Moment::within(&self.pop, self.tilt)
        }
    }

    fn after(&self) -> Moment {
        Moment::within(&self.pop, if self.about == About::NextState { 0 } else { self.tilt + 1 })
    }

    /// The answer that a program with these mistakes gives.
    fn answer_with(&self, search: &Search, mistakes: Mistakes) -> Answer {
        let rules = search.settings().with_mistakes(mistakes).rules();
        let trial = search.retry(self.pop.taken, self.trial(), rules);
        let tilt = trial.tilt;
        match self.about {
            About::NextState => {
                let (nodes, pops) = (search.nodes(), self.pop.number - 1);
                let known = nodes.len_after(pops);
                let waits = nodes.waits(known, pops);
                let mut queue = nodes.range(0..known).filter(|node| waits(node.id));
                let next = if rules.take == QueueEnd::Back { queue.next_back() } else { queue.next() };
                Answer::Number(next.unwrap_or(self.pop.taken).id.number() as i64)
            }
            About::FirstMarble if rules.game.tilt == TiltRule::RedFirst => Answer::Marble(Marble::Red),
            About::FirstMarble => by_coordinates(tilt.before(), tilt.toward).map_or(Answer::Tie, Answer::Marble),
            About::Stop(marble) => tilt.roll(marble).rest().map_or(Answer::Falls, Answer::Cell),
            About::Verdict => Answer::Verdict(trial.verdict),
        }
    }

    fn mark(&self, search: &Search, given: Option<Answer>) -> Feedback {
        let on = search.settings().mistakes;
        let key = self.answer_with(search, on);
        let given =
            given.map(|it| if Some(it) == search.board().hole().map(Answer::Cell) { Answer::Falls } else { it });
        // On a tie either marble may go first, so naming one is not wrong.
        let is_right = given.is_some_and(|given| given == key || key == Answer::Tie);
        let gives_it =
            |&mistake: &Mistake| on.with(mistake).is_ok_and(|with| Some(self.answer_with(search, with)) == given);
        let thinks_like = Mistake::ALL.iter().copied().filter(|_| !is_right).find(gives_it);
        Feedback {
            question: self.clone(),
            given,
            key,
            is_right,
            thinks_like,
            frame: search.frame(self.after(), Extent::Screenful),
        }
    }
}

/// Goes through the coming pops, and asks each kind of question in turn at the next place where
/// it is worth asking. A tilt gets one question at most, since its answer shows the whole tilt.
fn choose(search: &mut Search, from: Moment, count: usize) -> Vec<Question> {
    const TURNS: [About; 6] = [
        About::FirstMarble,
        About::Stop(Marble::Red),
        About::Verdict,
        About::NextState,
        About::Stop(Marble::Blue),
        About::Verdict,
    ];
    /// Tilts to pass over before a kind of question loses its turn.
    const PATIENCE: usize = 4;
    let mut questions = Vec::new();
    let (mut turn, mut passed) = (0, 0);
    let mut number = from.pops + 1;
    while questions.len() < count && search.reach(number) {
        let pop = search.replay(number);
        let has_a_choice = search.nodes().len_after(number - 1) > number;
        let is_half_done = number == from.current_pop();
        for tilt in from.tilts.filter(|_| is_half_done).unwrap_or(0)..pop.trials.len() {
            let trial = pop.trials[tilt];
            let is_last_chance = questions.is_empty() && tilt + 1 == pop.trials.len();
            let about = if is_last_chance { About::Verdict } else { TURNS[turn % TURNS.len()] };
            let is_worth_asking = match about {
                About::NextState => tilt == 0 && has_a_choice && !is_half_done,
                About::Verdict => true,
                _ if trial.verdict == Verdict::Repeat => false,
                About::FirstMarble => trial.tilt.moved(),
                About::Stop(marble) => trial.tilt.roll(marble).moved(),
            };
            passed += 1;
            if is_worth_asking || passed > PATIENCE {
                (turn, passed) = (turn + 1, 0);
            }
            questions.extend(is_worth_asking.then(|| Question { pop: pop.clone(), tilt, about }));
        }
        number += 1;
    }
    questions.truncate(count);
    questions
}

impl Quiz {
    pub fn waiting(&self) -> Waiting {
        if self.is_asking { Waiting::Answer(self.question().expects()) } else { Waiting::ToGoOn }
    }

    fn question(&self) -> &Question {
        &self.questions[self.score.asked()]
    }
}

impl Session {
    pub(super) fn start_quiz(&mut self, count: usize) -> Result<Reply, Error> {
        let debugger = &mut self.debugger;
        let is_over = !debugger.search.reach(debugger.moment.pops + 1);
        let questions = choose(&mut debugger.search, if is_over { Moment::default() } else { debugger.moment }, count);
        if questions.is_empty() {
            return Err(Error::NothingToPredict);
        }
        self.modes.end_quiz();
        self.modes.push(Mode::Quiz(Quiz { questions, score: Score::default(), is_asking: false }));
        Ok(self.ask())
    }

    pub(super) fn ask(&mut self) -> Reply {
        let Some(quiz) = self.modes.quiz() else { return Reply::Nothing };
        quiz.is_asking = true;
        let (question, number, total) = (quiz.question().clone(), quiz.score.asked() + 1, quiz.questions.len());
        self.show_moment(question.before());
        Reply::Asked(Asked { question, number, total, frame: self.debugger.frame(Extent::Screenful) })
    }

    pub(super) fn answer_quiz(&mut self, given: Option<Answer>) -> Reply {
        let Some(quiz) = self.modes.quiz() else { return Reply::Nothing };
        let feedback = quiz.question().mark(&self.debugger.search, given);
        quiz.is_asking = false;
        match given {
            None => quiz.score.skipped += 1,
            Some(_) if feedback.is_right => quiz.score.right += 1,
            Some(_) => quiz.score.wrong += 1,
        }
        let ended = if quiz.score.asked() == quiz.questions.len() { self.modes.end_quiz() } else { None };
        self.show_moment(feedback.frame.moment);
        Reply::Feedback(feedback).then(ended.map_or(Reply::Nothing, Reply::from))
    }

    fn show_moment(&mut self, moment: Moment) {
        self.debugger.go_to(moment);
        self.journal.record_moment(moment);
    }
}

impl From<Quiz> for Reply {
    fn from(ended: Quiz) -> Self {
        Self::Score(ended.score)
    }
}
