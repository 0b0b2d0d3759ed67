//! `predict`: a question, then its answer with the reason.

use super::{lesson::mark, mistakes::entry, pop, tilt};
use crate::{
    named::Named,
    search::Snapshot,
    session::quiz::{About, Asked, Feedback, Score},
    view::{
        page::Page,
        text::{Line, Tag},
    },
};

pub fn asked(page: &mut Page, now: Snapshot, Asked { question, number, total }: &Asked) {
    let tilt = format!("Tilt {} from state {}", question.trial().tilt.toward, question.pop.taken.id);
    let text = match question.about {
        About::NextState => "Which state does the next pop take?".into(),
        About::FirstMarble => format!("{tilt}. Which marble moves first?"),
        About::Stop(marble) => format!("{tilt}. Where does {marble} stop?"),
        About::Verdict => format!("{tilt}. What is the verdict?"),
    };
    page.foot_apart(Line::prose(&format!("**Question {number} of {total}.** {text}")));
    pop::moment(page, now);
}

pub fn feedback(page: &mut Page, now: Snapshot, feedback: &Feedback) {
    let Feedback { question, given, key, is_right, thinks_like } = feedback;
    if let Some(mistake) = thinks_like {
        page.foot(Line::prose(&format!("You answered like the mistake {}: {}.", mistake.name(), entry(*mistake).bug)));
    }
    let mark = mark(*given, *is_right).then(Line::prose(&format!(" The answer: **{key}**.")));
    match question.about {
        About::FirstMarble | About::Stop(_) => {
            page.write(mark);
            return tilt::one(page, now.search.board(), question.trial().tilt);
        }
        About::Verdict => page.foot(pop::reason(now.search, &question.pop, &question.trial())),
        About::NextState if now.search.rules().take == crate::search::QueueEnd::Back => {
            page.foot(Line::plain("With this mistake, a pop takes the state that was queued last."));
        }
        About::NextState => {
            page.foot(Line::plain("A pop takes the front of the queue: the state that has waited longest."))
        }
    }
    page.write(mark);
    pop::moment(page, now);
}

pub fn score(score: Score) -> Line {
    let skipped = if score.skipped > 0 { format!(" ({} skipped)", score.skipped) } else { String::new() };
    let result = format!("Score: {} of {} correct{skipped}.", score.right, score.asked());
    Line::of(Tag::Strong, result).then(Line::prose(" `predict` asks more."))
}
