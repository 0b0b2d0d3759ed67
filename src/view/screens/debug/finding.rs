//! What `debug` found: the step as boards, the right one beside the program's, and its line.

use itertools::Itertools;

use super::{
    clues::{clue, how},
    hint::change,
    story::story,
};
use crate::{
    judge::{
        Fault,
        debug::{Finding, MOST_STATES, Method, Sample, Step, StepKind},
    },
    puzzle::{Outcome, State, Tilt},
    recording::{
        FaultKind, Form, History,
        notes::{Fact, Note},
    },
    timeline::Extent,
    view::screens::{
        Block, Dialect, Line, Panel, Screen, Weight,
        report::{fault, printed},
        say,
        source::{MarkedLine, WITH_A_REMARK, excerpt},
        watch::notes,
        words,
    },
};

pub fn step<'a>(screen: &mut Screen<'a>, finding: &'a Finding) {
    let attempt = &finding.sample.attempt;
    if finding.is_right() {
        return passed(screen, finding);
    }
    screen.say(outcome(screen.dialect, finding));
    screen.aside(at_the_judge(finding));
    if matches!(attempt.fault, Some(Fault::NoAnswer | Fault::UnaskedPath)) {
        printed::output(screen, &attempt.run.output);
    }
    what_was_seen(screen, finding);
    // A story has the line that a traceback would give.
    if attempt.got.is_none() && finding.line_of_the_fault().is_none() {
        printed::errors(screen, &attempt.run);
    }
    if let Some(fix_result) = &finding.fix_result {
        screen.gap();
        change(screen, finding, fix_result);
    }
}

pub fn what_was_seen<'a>(screen: &mut Screen<'a>, finding: &'a Finding) {
    match &finding.step {
        Some(step) => explained(screen, finding, step),
        None if finding.is_about_the_limit => about_the_limit(screen, finding),
        None if let Some(Note { line, .. }) = finding.marks_late_without_end() => {
            let mark = MarkedLine { line: *line as usize, remark: say!("mark-the-mark") };
            let text = finding.text.as_ref().map_or("", |it| &it.text);
            screen.gap();
            screen.add(Block::Code(excerpt(text, mark.line.saturating_sub(2)..mark.line + 3, &[mark], WITH_A_REMARK)));
            screen.gap();
        }
        None => unexplained(screen, finding),
    }
    screen.add_as(Weight::Lists, Block::Prose(Vec::from_iter(first_note(finding))));
}

/// To put the start again costs a pop, and changes no answer here.
fn first_note(finding: &Finding) -> Option<Line> {
    finding.notes().iter().find(|it| !matches!(it.fact, Fact::StartUnmarked { .. })).map(notes::sentence)
}

fn passed<'a>(screen: &mut Screen<'a>, finding @ Finding { sample, boards, problem, .. }: &'a Finding) {
    let (states, textbook) = (sample.history().takes.len(), finding.textbook_pops);
    screen.say(match (&finding.own_file, &finding.prints_more) {
        (Some(_), _) => say!("right-but-for-its-file", boards),
        (None, Some(_)) => say!("right-but-for-its-prints", boards),
        (None, None) => say!(screen.dialect, "passed", boards, problem),
    });
    screen.say(at_the_judge(finding));
    screen.say(match sample.is_whole {
        true => say!("pops-beside-the-textbook", states, textbook),
        false => say!("more-pops-than-were-seen", states, textbook),
    });
    screen.say(repeats(sample.history()));
    screen.say(first_note(finding));
    screen.boards(sample.board(), vec![Panel::of_state(Line::default(), sample.board().start())]);
}

/// The state that it took most often, if it does the same work again. Many a right search takes the start twice.
fn repeats(search: &History<State>) -> Line {
    let counts = search.taken().counts_by(|it| it.node.state);
    let most = search.taken().rev().map(|it| it.node.state).max_by_key(|state| counts[state]);
    let Some(state) = most.filter(|state| counts[state] > 2) else { return Line::default() };
    say!("takes-it-again", state, times = counts[&state]).also(match search.form {
        Form::Queue(_) => say!("mark-when-you-put"),
        Form::Calls => say!("calls-try-every-path"),
        Form::Takes => Line::default(),
    })
}

/// What `debug` passes over, and the judge does not.
fn at_the_judge(Finding { own_file, prints_more: line, .. }: &Finding) -> Line {
    let file = own_file.as_ref().map(|it| say!("remove-its-own-file", name = it.name, line = it.line.to_string()));
    file.unwrap_or_default().also(line.as_deref().map(prints_more))
}

pub fn prints_more(line: &str) -> Line {
    const MOST_QUOTED: usize = 24;
    say!("prints-more", text = Line::plain(line).clipped(MOST_QUOTED))
}

pub fn end(screen: &mut Screen, finding: &Finding) {
    let states = finding.sample.history().takes.len();
    screen.say(if finding.sample.is_whole { say!("their-end", states) } else { cut_short(finding) });
    if finding.is_right() {
        return screen.say(say!("their-answer-is-right"));
    }
    screen.say(outcome(screen.dialect, finding));
    screen.hint(say!("diverge-to-the-step"));
}

fn cut_short(finding: &Finding) -> Line {
    let states = finding.sample.history().takes.len();
    match finding.method {
        Method::Watched(_) => say!("watching-stopped", states),
        Method::Printed(..) => say!("their-end-unseen", states, most = MOST_STATES),
    }
}

pub fn outcome(dialect: Dialect, finding: &Finding) -> Line {
    let attempt = &finding.sample.attempt;
    let fault = finding.details.as_ref().and_then(|it| it.watched.end.fault.as_ref());
    let fault_seen = fault.and_then(|it| match (it.kind, it.line?.to_string()) {
        (FaultKind::Crash, line) => Some(say!("crashed-at", line, words = it.words)),
        (FaultKind::Timeout, line) => Some(say!("stopped-at", line)),
    });
    match (attempt.fault, &attempt.got) {
        (Some(Fault::WrongAnswer), Some(got)) => {
            say!("debug-wrong-answer", got = got.number, expected = attempt.expected.number)
        }
        (Some(Fault::Timeout), _) if !finding.sample.is_whole => fault::headline(dialect, Fault::Timeout)
            .also(fault_seen)
            .also(say!(dialect, "time-allowed"))
            .also(repeats(finding.sample.history())),
        (Some(kind), _) if let Some(fault) = fault_seen => fault::headline(dialect, kind).also(fault),
        (Some(kind), _) => fault::headline(dialect, kind).also(fault::advice(dialect, kind, finding.problem, attempt)),
        (None, _) => Line::default(),
    }
}

fn about_the_limit<'a>(screen: &mut Screen<'a>, finding @ Finding { sample, .. }: &'a Finding) {
    let fact = if sample.answer() > Some(0) {
        say!(screen.dialect, "counts-a-win-over-the-limit")
    } else {
        say!(screen.dialect, "misses-a-win-at-the-limit")
    };
    screen.say(if sample.is_whole { fact } else { fact.also(cut_short(finding)) });
    screen.boards(sample.board(), vec![still(say!("title-start"), sample.board().start())]);
}

fn unexplained<'a>(screen: &mut Screen<'a>, finding: &'a Finding) {
    let Sample { attempt, last, is_whole, .. } = &finding.sample;
    let no_win = finding.problem.no_win();
    let is_the_end_unseen = !is_whole && matches!(finding.method, Method::Watched(_));
    let about_the_answer = match &attempt.got {
        Some(got) if got.number <= 0 && attempt.expected.number == no_win => say!("wrong-word-for-no-win", no_win),
        Some(_) if attempt.fault == Some(Fault::WrongAnswer) => say!("no-step-found"),
        _ => Line::default(),
    };
    screen.say(about_the_answer.also(match last[..] {
        [] => say!("took-no-state"),
        _ if is_the_end_unseen => cut_short(finding).also(say!("last-states-seen")),
        _ => say!("last-states"),
    }));
    let start = last.is_empty().then(|| still(say!("title-start"), attempt.board.start()));
    screen.boards(&attempt.board, last.iter().map(|&state| still(Line::default(), state)).chain(start).collect());
    its_lines(screen, finding, say!("mark-the-last"));
}

fn explained<'a>(screen: &mut Screen<'a>, finding: &'a Finding, step: &Step) {
    screen.gap();
    let clues = step.clues.iter().map(|it| clue(screen.dialect, it, step));
    screen.say(clues.fold(fact(screen.dialect, finding, step), Line::also));
    let tilted = |title: Line, tilt: Tilt| Panel::of_tilt(title, tilt).with_cells();
    let taken = step.state().map(|state| still(say!("title-it-took"), state));
    let right = step.tilt.map(|tilt| tilted(say!("title-correct-tilt", direction = tilt.toward), tilt));
    let theirs = match step.kind {
        StepKind::WrongState { yours, .. } => Some(still(say!("title-yours"), yours.node.state)),
        _ => None,
    };
    let start = step.taken.is_none().then(|| still(say!("title-start"), finding.sample.board().start()));
    screen.boards(finding.sample.board(), [start, taken, right, theirs].into_iter().flatten().collect());
    let remark = match finding.sample.history().form {
        Form::Calls => say!("mark-the-call"),
        Form::Queue(_) if matches!(step.kind, StepKind::WrongState { .. }) => say!("mark-the-put"),
        _ => say!("mark-the-take"),
    };
    its_lines(screen, finding, remark);
}

/// Without a story, the one line that was seen gets this remark.
fn its_lines(screen: &mut Screen, finding: &Finding, remark: Line) {
    screen.gap();
    if let Some(told) = &finding.story {
        story(screen, finding, told, Extent::Screenful);
    } else if let Some((text, line)) = finding.text.as_ref().zip(finding.line()) {
        screen.add(Block::Code(excerpt(&text.text, [line], &[MarkedLine { line, remark }], WITH_A_REMARK)));
    }
}

fn still(title: Line, state: State) -> Panel {
    Panel::of_state(title, state).with_cells()
}

fn fact(dialect: Dialect, finding: &Finding, step: &Step) -> Line {
    let sample = &finding.sample;
    let state = step.state().unwrap_or(sample.board().start());
    let (got, tilts) = (
        sample.answer().unwrap_or(0),
        (sample.attempt.expected.number - finding.problem.counts_the_start()).max(0) as usize,
    );
    match (step.kind, step.tilt) {
        (StepKind::WrongState { yours, wrong_roll }, tilt) => {
            let yours = yours.node.state;
            let what_it_did = match sample.history().form {
                _ if step.taken.is_none() => return say!(dialect, "step-impossible-state", yours),
                Form::Queue(_) => say!("step-took-and-put", state, yours),
                Form::Calls => say!("step-called-within", state, yours),
                Form::Takes => say!("step-took-both", state, yours),
            };
            let by_the_rules = match tilt {
                Some(tilt) if !tilt.moved() => say!("step-correct-tilt-stays", direction = tilt.toward),
                Some(tilt) if tilt.outcome() == Outcome::Won => {
                    say!(dialect, "step-correct-tilt-wins", direction = tilt.toward)
                }
                Some(tilt) => say!(dialect, "step-correct-tilt", direction = tilt.toward, right = words::ends(tilt)),
                None => say!(dialect, "step-no-such-tilt"),
            };
            what_it_did.also(by_the_rules).also(wrong_roll.map(|it| how(dialect, it)))
        }
        (StepKind::FalseWin, _) | (_, None) => say!(dialect, "step-false-win", state),
        (StepKind::MissingState, Some(tilt)) => {
            let never = if sample.is_whole { say!("step-never-taken") } else { say!("step-not-taken-while-watched") };
            say!(dialect, "step-leads-to", state, direction = tilt.toward, right = tilt.after()).also(never)
        }
        (StepKind::LateState(late), Some(tilt)) => {
            let sooner = step.taken.map_or(0, |it| it.node.depth) + 1;
            say!(dialect, "step-leads-to", state, direction = tilt.toward, right = tilt.after()).also(say!(
                "step-late-state",
                depth = late.node.depth,
                sooner
            ))
        }
        (StepKind::MissedWin, Some(tilt)) => {
            say!(dialect, "step-missed-win", state, direction = tilt.toward, tilts, got)
        }
        (StepKind::OutOfOrder, Some(tilt)) => {
            say!(dialect, "step-out-of-order", state, direction = tilt.toward, got, tilts)
        }
        (StepKind::PastLimit, Some(tilt)) => {
            say!(dialect, "step-past-limit", state, direction = tilt.toward, limit = finding.problem.limit())
        }
        (StepKind::Miscount, Some(tilt)) => say!(dialect, "step-miscount", state, direction = tilt.toward, got),
    }
}
