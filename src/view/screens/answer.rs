//! What lessons and quizzes share: the line that says what to do now, hints, and marking an answer.

use super::{Dialect, Line, Tag, message, say};
use crate::{
    named::Named,
    session::{
        course::{Answer, Expects, HintReason, Mark},
        reply::Waiting,
    },
};

/// The last line of every screen in a lesson, a quiz or a pause.
pub fn cue(dialect: Dialect, waiting: &Waiting, has_a_board: bool) -> Line {
    pointed(match waiting {
        Waiting::ToGoOn => say!("cue-enter"),
        Waiting::ToResume => say!("cue-paused"),
        Waiting::Command(command) => say!("cue-command", command),
        Waiting::Wandering(number) => say!("cue-wandering", number),
        Waiting::AWin => say!(dialect, "cue-win"),
        Waiting::ACheck(program) => say!("cue-check", name = program.name()),
        Waiting::Answer(Expects::Cell) if !has_a_board => say!("cue-cell-of-a-table"),
        Waiting::Answer(expects) => message(dialect, &format!("cue-{expects}"), &[]),
    })
}

pub fn pointed(sentence: Line) -> Line {
    Line::of(Tag::Warning, "=> ").then(sentence)
}

pub fn nudged(nudge: HintReason, hint: Line) -> Line {
    match nudge {
        HintReason::AskedFor => say!("hint-asked-for"),
        HintReason::After(_) => say!("hint-after-a-wrong-answer"),
    }
    .also(hint)
}

pub fn marked(mark: Mark, key: Answer) -> Line {
    match mark {
        Mark::Right => say!("mark-right"),
        Mark::Wrong(given) => say!("mark-wrong", answer = answer(given)),
        Mark::Skipped => say!("mark-skipped"),
    }
    .also(say!("the-answer", answer = answer(key)))
}

pub fn answer(answer: Answer) -> Line {
    match answer {
        Answer::Choice(choice) => Line::plain(choice.0),
        Answer::Number(number) => Line::plain(number),
        Answer::Cell(cell) => Line::plain(cell),
        Answer::Falls => say!("answer-falls"),
        Answer::Marble(marble) => say!("marble", marble),
        Answer::Tie => say!("answer-tie"),
        Answer::YesOrNo(true) => say!("answer-yes"),
        Answer::YesOrNo(false) => say!("answer-no"),
        Answer::Verdict(verdict) => say!("answer-verdict", name = verdict.name()),
        Answer::Direction(direction) => say!("direction", direction),
    }
}
