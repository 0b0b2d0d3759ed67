//! `predict`: a question, a hint, then the answer with its reason.

use super::{
    Block, Dialect, Line, Panel, Screen, Tag, Weight,
    answer::{marked, nudged},
    ending,
    mistakes::gist,
    pop, say, tell, tilt, words,
};
use crate::{
    puzzle::Board,
    search::{Mistake, QueueEnd, Settings, Verdict},
    session::{
        course::Answer,
        quiz::{About, Candidate, Question},
        reply::{Asked, Feedback, Score},
    },
    timeline::Frame,
};

/// More than this may not all be on the tape.
const STATES_IN_SIGHT: usize = 11;

pub fn asked<'a>(screen: &mut Screen<'a>, board: &'a Board, settings: Settings, asked: &'a Asked) {
    let Asked { question, number, frame, .. } = asked;
    if let About::NextState(candidates) = &question.about {
        tell!(screen, "waiting-shuffled", shown = candidates.len(), waiting = frame.tape.queue_length());
        screen.boards(board, candidates.iter().map(|it| candidate_panel(screen.dialect, it)).collect());
        screen.paragraph(say!(screen.dialect, "order-of-tilts", order = settings.rules().order));
    } else {
        // To name a cell, the columns' numbers matter more than the tape.
        let lists = if matches!(question.about, About::Verdict) { Weight::Lists } else { Weight::Border };
        pop::moment(screen, board, frame, lists);
        screen.gap();
    }
    let count = match asked.total {
        Some(total) => say!("question", number, total),
        None if asked.follows_a_right_answer => say!("mark-right"),
        None => say!("you-are-the-search"),
    };
    screen.say(count.also(ask(screen.dialect, question)));
    if let Some(nudge) = asked.nudge {
        screen.say(nudged(nudge, hint(screen.dialect, question, frame)));
        thinks_like(screen, asked.thinks_like);
    } else if matches!(question.about, About::Verdict) {
        screen.add_as(Weight::Aside, other_verdicts(screen.dialect, question, settings, frame));
    }
}

fn candidate_panel(dialect: Dialect, Candidate { choice, node, queued_by, toward }: &Candidate) -> Panel {
    Panel::of_state(Line::of(Tag::Command, choice.0), node.state)
        .caption(say!("joined-in-pop", pop = queued_by))
        .caption(say!(dialect, "joined-by-tilt", direction = toward))
        .running(choice.0)
}

fn ask(dialect: Dialect, question: &Question) -> Line {
    let (direction, id) = (question.tried().tilt.toward, words::name(dialect, question.pop.taken));
    match question.about {
        About::NextState(_) => say!("ask-next-state"),
        About::FirstMarble => say!("ask-first-marble", direction, id),
        About::Stop(marble) => say!(dialect, "ask-stop", direction, id, marble),
        About::Verdict => say!(dialect, "ask-verdict", direction, id),
    }
}

/// What holds for the whole pop, so it tells nothing about this tilt.
fn other_verdicts(dialect: Dialect, question: &Question, settings: Settings, frame: &Frame) -> Block<'static> {
    let rules = settings.rules();
    if rules.skips_repeats {
        Block::Prose(vec![say!("may-be-repeat")])
    } else if rules.is_too_deep(question.pop.taken.depth + 1) {
        Block::Prose(vec![say!("may-be-too-deep")])
    } else if frame.tape.length() > STATES_IN_SIGHT && !dialect.names_cells() {
        Block::Hint(say!("see-visited"))
    } else {
        Block::Prose(vec![say!(dialect, "verdicts-in-brief")])
    }
}

fn hint(dialect: Dialect, question: &Question, frame: &Frame) -> Line {
    let trial = question.tried();
    match (&question.about, trial.verdict) {
        (About::NextState(_), _) if frame.takes_from == QueueEnd::Back => say!("hint-newest"),
        (About::NextState(_), _) => say!(dialect, "hint-oldest"),
        (About::FirstMarble, _) => say!("hint-first-marble", direction = trial.tilt.toward),
        (About::Stop(_), _) => say!(dialect, "hint-stop"),
        (About::Verdict, Verdict::Repeat) => say!(dialect, "hint-repeat"),
        (About::Verdict, verdict) if verdict.looked_up() => say!(dialect, "hint-look-up", state = trial.tilt.after()),
        (About::Verdict, _) => say!(dialect, "hint-roll"),
    }
}

pub fn feedback<'a>(screen: &mut Screen<'a>, board: &'a Board, feedback: &'a Feedback) {
    let Feedback { question, mark, key, order_matters, frame, .. } = feedback;
    screen.say(marked(*mark, *key));
    match &question.about {
        About::FirstMarble | About::Stop(_) => {
            tilt::one(screen, board, question.tried().tilt);
            if matches!(key, Answer::Marble(_)) && !order_matters {
                screen.aside(say!("tie-is-right-too"));
            }
        }
        About::Verdict => {
            pop::moment(screen, board, frame, Weight::Aside);
            pop::last_reason(screen, frame);
            if let Some(end) = frame.end {
                ending::in_brief(screen, end, Weight::Aside);
            }
        }
        About::NextState(_) => {
            pop::moment(screen, board, frame, Weight::Aside);
            let state = question.pop.taken.state;
            screen.say(match frame.takes_from {
                QueueEnd::Front => say!("takes-the-front", state),
                QueueEnd::Back => say!("takes-the-back", state),
            });
        }
    }
    thinks_like(screen, feedback.thinks_like);
}

fn thinks_like(screen: &mut Screen, mistake: Option<Mistake>) {
    if let Some(mistake) = mistake {
        screen.aside(say!("thinks-like", mistake, gist = gist(screen.dialect, mistake)));
    }
}

pub fn score(screen: &mut Screen, score @ Score { right, after_a_hint, skipped, .. }: Score) {
    if score.asked() == 0 {
        return tell!(screen, "quiz-left");
    }
    let hinted = (after_a_hint > 0).then(|| say!("score-after-a-hint", after_a_hint));
    let unanswered = (skipped > 0).then(|| say!("score-skipped", skipped));
    screen.say(say!("score", right, asked = score.asked()).also(hinted).also(unanswered));
}
