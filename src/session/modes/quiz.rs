//! `predict`: questions about what the search does next. A wrong answer gets a hint and a second try.

use crate::{
    session::{
        command::Predict,
        course::{Answer, HintReason, Mark, Tries},
        debugger::Debugger,
        error::Error,
        quiz::{Question, next_move, sample},
        reply::{Asked, Feedback, Reply, Score, Waiting},
    },
    timeline::{Extent, Moment, Timeline},
};

pub struct Quiz {
    /// Those that are chosen and not yet answered. The first is asked now, or next.
    questions: Vec<Question>,
    /// `None` for every take and every tilt, to the end. How many there are would give the answer away.
    total: Option<usize>,
    pub score: Score,
    /// Whether the question is on screen, or still to be shown.
    pub is_asking: bool,
    pub tries: Tries,
}

impl Quiz {
    pub fn start(what: Predict, from: Moment, debugger: &mut Debugger) -> Result<Self, Error> {
        let questions = match what {
            Predict::WholeSearch => Vec::from_iter(next_move(&mut debugger.search, from)),
            Predict::Questions(count) => sample(&mut debugger.search, from, count),
        };
        let total = (what != Predict::WholeSearch).then_some(questions.len());
        let quiz = Self { questions, total, score: Score::default(), is_asking: false, tries: Tries::default() };
        if quiz.is_over() { Err(Error::NothingToPredict) } else { Ok(quiz) }
    }

    pub fn is_over(&self) -> bool {
        self.questions.is_empty()
    }

    pub fn waiting(&self) -> Waiting {
        self.questions.first().filter(|_| self.is_asking).map_or(Waiting::ToGoOn, |it| Waiting::Answer(it.expects()))
    }

    pub fn ask(&mut self, follows_a_right_answer: bool, debugger: &mut Debugger) -> Reply {
        let Some(question) = self.questions.first().cloned() else { return Reply::Nothing };
        self.is_asking = true;
        let (number, total, nudge) = (self.score.asked() + 1, self.total, self.tries.nudge);
        debugger.show_moment(question.before());
        let wrong = if let Some(HintReason::After(wrong)) = nudge { Some(wrong) } else { None };
        let thinks_like = wrong.and_then(|it| question.mistake_behind(&debugger.search, it));
        let frame = debugger.frame(Extent::Screenful);
        Reply::Asked(Asked { question, number, total, nudge, thinks_like, follows_a_right_answer, frame })
    }

    /// `None` skips the question.
    pub fn answer(&mut self, given: Option<Answer>, debugger: &mut Debugger) -> Reply {
        let Some(question) = self.questions.first().cloned() else { return Reply::Nothing };
        let search = &mut debugger.search;
        let given = given.map(|it| it.on(search.board()));
        let Some(mark) = self.tries.mark(given, |it| question.accepts(search, it)) else {
            return self.ask(false, debugger);
        };
        match mark {
            Mark::Right if self.tries.nudge.is_none() => self.score.right += 1,
            Mark::Right => self.score.after_a_hint += 1,
            Mark::Skipped if !self.tries.has_missed => self.score.skipped += 1,
            Mark::Wrong(_) | Mark::Skipped => self.score.wrong += 1,
        }
        (self.is_asking, self.tries) = (false, Tries::default());
        self.questions.remove(0);
        if self.total.is_none() {
            self.questions.extend(next_move(search, question.after()));
        }
        // Within a pop, the picture of the next question shows all that the answer's would.
        if mark == Mark::Right && self.total.is_none() && question.after().tilts.is_some() {
            return self.ask(true, debugger);
        }
        let feedback = Feedback {
            mark,
            key: question.key(search),
            order_matters: question.order_matters(search),
            thinks_like: given.filter(|_| mark != Mark::Right).and_then(|it| question.mistake_behind(search, it)),
            frame: search.frame(question.after(), Extent::Screenful),
            question,
        };
        debugger.show_moment(feedback.frame.moment);
        Reply::Feedback(feedback)
    }
}
