//! `predict`: questions about what the search does next. A wrong answer gets a hint and a second try.

mod choose;
mod question;

pub use question::{About, Candidate, Question};

use super::{Answer, Error, Mark, Nudge, Reply, Session, Waiting, answer::Tries, command::Predict, modes::Mode};
use crate::{
    search::Mistake,
    timeline::{Extent, Frame, Moment, Timeline},
};

pub(super) struct Quiz {
    /// The one that is asked now, or next.
    question: Question,
    plan: Plan,
    score: Score,
    /// Whether the question is on screen, or still to be shown.
    pub is_asking: bool,
    tries: Tries,
}

enum Plan {
    Sample(Vec<Question>),
    /// Every take and every tilt, to the end. How many there are would give the answer away.
    WholeSearch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub right: usize,
    pub after_a_hint: usize,
    pub wrong: usize,
    pub skipped: usize,
}

pub struct Asked {
    pub question: Question,
    pub number: usize,
    /// `None` for a learner who is the search.
    pub total: Option<usize>,
    pub nudge: Option<Nudge>,
    /// A mistake that gives the learner's first answer.
    pub thinks_like: Option<Mistake>,
    /// It follows a right answer at once, with no screen between.
    pub follows_a_right_answer: bool,
    pub frame: Frame,
}

pub struct Feedback {
    pub question: Question,
    pub mark: Mark,
    pub key: Answer,
    pub order_matters: bool,
    /// A mistake that gives the learner's wrong answer.
    pub thinks_like: Option<Mistake>,
    /// Just after what was asked about.
    pub frame: Frame,
}

impl Score {
    pub fn asked(self) -> usize {
        self.right + self.after_a_hint + self.wrong + self.skipped
    }
}

impl Quiz {
    pub fn waiting(&self) -> Waiting {
        if self.is_asking { Waiting::Answer(self.question.expects()) } else { Waiting::ToGoOn }
    }
}

impl Session {
    pub(super) fn start_quiz(&mut self, what: Predict) -> Result<Reply, Error> {
        let (search, here) = (&mut self.debugger.search, self.debugger.moment);
        let is_over = !search.reach(here.pops + 1);
        let from = if is_over { Moment::default() } else { here };
        let (question, plan) = match what {
            Predict::WholeSearch => (choose::next_move(search, from), Plan::WholeSearch),
            Predict::Questions(count) => {
                let questions = choose::sample(search, from, count);
                (questions.first().cloned(), Plan::Sample(questions))
            }
        };
        let question = question.ok_or(Error::NothingToPredict)?;
        self.modes.end_quiz();
        self.modes.push(Mode::Quiz(Quiz {
            question,
            plan,
            score: Score::default(),
            is_asking: false,
            tries: Tries::default(),
        }));
        Ok(if is_over { Reply::QuizFromTheStart.then(self.ask()) } else { self.ask() })
    }

    pub(super) fn ask(&mut self) -> Reply {
        self.asked().map_or(Reply::Nothing, Reply::Asked)
    }

    fn asked(&mut self) -> Option<Asked> {
        let quiz = self.modes.quiz()?;
        quiz.is_asking = true;
        let (question, number, nudge) = (quiz.question.clone(), quiz.score.asked() + 1, quiz.tries.nudge);
        let total = if let Plan::Sample(questions) = &quiz.plan { Some(questions.len()) } else { None };
        self.show_moment(question.before());
        let thinks_like = nudge.and_then(|it| question.mistake_behind(&self.debugger.search, it.wrong_answer()?));
        let frame = self.debugger.frame(Extent::Screenful);
        Some(Asked { question, number, total, nudge, thinks_like, follows_a_right_answer: false, frame })
    }

    pub(super) fn hint_in_quiz(&mut self, nudge: Nudge) -> Reply {
        if let Some(quiz) = self.modes.quiz() {
            quiz.tries.note(nudge);
        }
        self.ask()
    }

    /// `None` skips the question.
    pub(super) fn answer_quiz(&mut self, given: Option<Answer>) -> Reply {
        let Some(quiz) = self.modes.quiz() else { return Reply::Nothing };
        let (search, question) = (&mut self.debugger.search, quiz.question.clone());
        let given = given.map(|it| it.on(search.board()));
        let mark = Mark::of(given, |given| question.accepts(search, given));
        let Tries { nudge, has_missed } = quiz.tries;
        match mark {
            Mark::Wrong(answer) if !has_missed => return self.hint_in_quiz(Nudge::After(answer)),
            Mark::Right if nudge.is_none() => quiz.score.right += 1,
            Mark::Right => quiz.score.after_a_hint += 1,
            Mark::Skipped if !has_missed => quiz.score.skipped += 1,
            Mark::Wrong(_) | Mark::Skipped => quiz.score.wrong += 1,
        }
        (quiz.is_asking, quiz.tries) = (false, Tries::default());
        let next = match &quiz.plan {
            Plan::Sample(questions) => questions.get(quiz.score.asked()).cloned(),
            Plan::WholeSearch => choose::next_move(search, question.after()),
        };
        let is_last = next.is_none();
        quiz.question = next.unwrap_or_else(|| question.clone());
        // Within a pop, the picture of the next question shows all that the answer's would.
        if mark == Mark::Right && matches!(quiz.plan, Plan::WholeSearch) && question.after().tilts.is_some() {
            return self
                .asked()
                .map_or(Reply::Nothing, |it| Reply::Asked(Asked { follows_a_right_answer: true, ..it }));
        }
        let feedback = Feedback {
            mark,
            key: question.key(search),
            order_matters: question.order_matters(search),
            thinks_like: given.filter(|_| mark != Mark::Right).and_then(|it| question.mistake_behind(search, it)),
            frame: search.frame(question.after(), Extent::Screenful),
            question,
        };
        self.show_moment(feedback.frame.moment);
        Reply::Feedback(feedback).then(if is_last { self.leave_quiz() } else { Reply::Nothing })
    }

    pub(super) fn leave_quiz(&mut self) -> Reply {
        self.modes.end_quiz().map_or(Reply::Nothing, |quiz| Reply::Score(quiz.score))
    }

    fn show_moment(&mut self, moment: Moment) {
        self.debugger.go_to(moment);
        self.journal.record_moment(moment);
    }
}
