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
    /// The one that is asked now, or next. `None` after the last.
    question: Option<Question>,
    /// `None` for every take and every tilt, to the end. How many there are would give the answer away.
    sample: Option<Vec<Question>>,
    pub score: Score,
    /// Whether the question is on screen, or still to be shown.
    pub is_asking: bool,
    pub tries: Tries,
}

impl Quiz {
    pub fn start(what: Predict, from: Moment, debugger: &mut Debugger) -> Result<Self, Error> {
        let (question, sample) = match what {
            Predict::WholeSearch => (next_move(&mut debugger.search, from), None),
            Predict::Questions(count) => {
                let questions = sample(&mut debugger.search, from, count);
                (questions.first().cloned(), Some(questions))
            }
        };
        let question = Some(question.ok_or(Error::NothingToPredict)?);
        Ok(Self { question, sample, score: Score::default(), is_asking: false, tries: Tries::default() })
    }

    pub fn is_over(&self) -> bool {
        self.question.is_none()
    }

    pub fn waiting(&self) -> Waiting {
        self.question.as_ref().filter(|_| self.is_asking).map_or(Waiting::ToGoOn, |it| Waiting::Answer(it.expects()))
    }

    pub fn ask(&mut self, follows_a_right_answer: bool, debugger: &mut Debugger) -> Reply {
        let Some(question) = self.question.clone() else { return Reply::Nothing };
        self.is_asking = true;
        let (number, nudge) = (self.score.asked() + 1, self.tries.nudge);
        let total = self.sample.as_ref().map(Vec::len);
        debugger.show_moment(question.before());
        let wrong = if let Some(HintReason::After(wrong)) = nudge { Some(wrong) } else { None };
        let thinks_like = wrong.and_then(|it| question.mistake_behind(&debugger.search, it));
        let frame = debugger.frame(Extent::Screenful);
        Reply::Asked(Asked { question, number, total, nudge, thinks_like, follows_a_right_answer, frame })
    }

    /// `None` skips the question.
    pub fn answer(&mut self, given: Option<Answer>, debugger: &mut Debugger) -> Reply {
        let Some(question) = self.question.clone() else { return Reply::Nothing };
        let search = &mut debugger.search;
        let given = given.map(|it| it.on(search.board()));
        let mark = Mark::of(given, |given| question.accepts(search, given));
        let Tries { nudge, has_missed } = self.tries;
        match mark {
            Mark::Wrong(answer) if !has_missed => {
                self.tries.note(HintReason::After(answer));
                return self.ask(false, debugger);
            }
            Mark::Right if nudge.is_none() => self.score.right += 1,
            Mark::Right => self.score.after_a_hint += 1,
            Mark::Skipped if !has_missed => self.score.skipped += 1,
            Mark::Wrong(_) | Mark::Skipped => self.score.wrong += 1,
        }
        (self.is_asking, self.tries) = (false, Tries::default());
        self.question = match &self.sample {
            Some(questions) => questions.get(self.score.asked()).cloned(),
            None => next_move(search, question.after()),
        };
        // Within a pop, the picture of the next question shows all that the answer's would.
        if mark == Mark::Right && self.sample.is_none() && question.after().tilts.is_some() {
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
