//! `predict`: a question, then its answer with the reason.

use super::{
    lesson::{answer, mark},
    mistakes::gist,
    pop, tilt,
};
use crate::{
    puzzle::Board,
    search::QueueEnd,
    session::quiz::{About, Asked, Feedback, Score},
    view::{catalogue::say, fit::Weight, screen::Screen},
};

pub fn asked<'a>(screen: &mut Screen<'a>, board: &'a Board, Asked { question, number, total, frame }: &'a Asked) {
    let (direction, id) = (question.trial().tilt.toward, question.pop.taken.id);
    pop::moment(screen, board, frame, Weight::Lists);
    screen.gap();
    screen.say(say!("question", number, total).also(match question.about {
        About::NextState => say!("ask-next-state"),
        About::FirstMarble => say!("ask-first-marble", direction, id),
        About::Stop(marble) => say!("ask-stop", direction, id, marble),
        About::Verdict => say!("ask-verdict", direction, id),
    }));
}

pub fn feedback<'a>(screen: &mut Screen<'a>, board: &'a Board, feedback: &'a Feedback) {
    let Feedback { question, given, key, is_right, thinks_like, frame } = feedback;
    screen.say(mark(*given, *is_right).also(say!("the-answer", answer = answer(*key))));
    match question.about {
        About::FirstMarble | About::Stop(_) => tilt::one(screen, board, question.trial().tilt),
        About::Verdict => {
            pop::moment(screen, board, frame, Weight::Aside);
            pop::last_reason(screen, frame);
        }
        About::NextState => {
            pop::moment(screen, board, frame, Weight::Aside);
            screen.say(match frame.takes_from {
                QueueEnd::Front => say!("takes-the-front"),
                QueueEnd::Back => say!("takes-the-back"),
            });
        }
    }
    if let Some(mistake) = *thinks_like {
        screen.aside(say!("thinks-like", mistake, gist = gist(mistake)));
    }
}

pub fn score(screen: &mut Screen, score: Score) {
    let (right, asked, skipped) = (score.right, score.asked(), score.skipped);
    screen.say(if skipped > 0 { say!("score-with-skips", right, asked, skipped) } else { say!("score", right, asked) });
}
