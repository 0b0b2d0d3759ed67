//! What `debug` found: the step as boards, the right one beside the program's, and its line.
//! The program's search has the same screens as ours.

pub mod hint;
pub mod story;

use itertools::Itertools;

use super::{
    Block, Dialect, Line, Panel, Screen, Weight,
    pop::{by_rule_panel, start_panel},
    report::{fault, printed},
    say,
    source::{MarkedLine, WITH_A_REMARK, excerpt},
    tell,
    watch::notes,
    words,
};
use crate::{
    judge::{
        Fault,
        debug::{Clue, Finding, MOST_STATES, Method, Sample, Step, StepKind, WrongRoll},
    },
    puzzle::{Outcome, Path, State, Tilt},
    recording::{
        FaultKind, Form, History,
        notes::{Fact, Note},
    },
    timeline::Extent,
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
        hint::change(screen, finding, fix_result);
    }
}

pub fn what_was_seen<'a>(screen: &mut Screen<'a>, finding: &'a Finding) {
    match &finding.step {
        Some(step) => explained(screen, finding, step),
        None if finding.is_about_the_limit => about_the_limit(screen, finding),
        None if let Some(Note { line, .. }) = finding.marks_late_without_end() => {
            let mark = MarkedLine { line: *line as usize, remark: say!("mark-the-mark") };
            let text = finding.text.as_ref().map_or("", |it| &it.text);
            let around = mark.line.saturating_sub(2)..mark.line + 3;
            screen.set_off(Block::Code(excerpt(text, around, &[mark], WITH_A_REMARK)));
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
        return tell!(screen, "their-answer-is-right");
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
    screen.boards(sample.board(), vec![start_panel(sample.board())]);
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
    let start = last.is_empty().then(|| start_panel(&attempt.board));
    screen.boards(&attempt.board, last.iter().map(|&state| still(Line::default(), state)).chain(start).collect());
    its_lines(screen, finding, say!("mark-the-last"));
}

fn explained<'a>(screen: &mut Screen<'a>, finding: &'a Finding, step: &Step) {
    let clues = step.clues.iter().map(|it| clue(screen.dialect, it, step));
    screen.paragraph(clues.fold(fact(screen.dialect, finding, step), Line::also));

    let taken = step.state().map(|state| still(say!("title-it-took"), state));
    let right = step.tilt.map(by_rule_panel);
    let theirs = match step.kind {
        StepKind::WrongState { yours, .. } => Some(still(say!("title-yours"), yours.node.state)),
        _ => None,
    };
    let start = step.taken.is_none().then(|| start_panel(finding.sample.board()));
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
        story::story(screen, finding, told, Extent::Screenful);
    } else if let Some((text, line)) = finding.text.as_ref().zip(finding.line()) {
        screen.add(Block::Code(excerpt(&text.text, [line], &[MarkedLine { line, remark }], WITH_A_REMARK)));
    }
}

fn still(title: Line, state: State) -> Panel {
    Panel::of_state(title, state).with_cells()
}

fn fact(dialect: Dialect, Finding { sample, problem, .. }: &Finding, step: &Step) -> Line {
    let (state, got) = (step.state().unwrap_or(sample.board().start()), sample.answer().unwrap_or(0));
    let tilts = (sample.attempt.expected.number - problem.counts_the_start()).max(0) as usize;
    let leads_to = |tilt: Tilt| say!(dialect, "step-leads-to", state, direction = tilt.toward, right = tilt.after());
    match (step.kind, step.tilt) {
        (StepKind::WrongState { yours, wrong_roll }, tilt) => {
            let yours = yours.node.state;
            let what_it_did = match sample.history().form {
                _ if step.taken.is_none() => return say!(dialect, "step-impossible-state", yours),
                Form::Queue(_) => say!("step-took-and-put", state, yours),
                Form::Calls => say!("step-called-within", state, yours),
                Form::Takes => say!("step-took-both", state, yours),
            };
            what_it_did.also(by_the_rules(dialect, tilt)).also(wrong_roll.map(|it| how(dialect, it)))
        }
        (StepKind::FalseWin, _) | (_, None) => say!(dialect, "step-false-win", state),
        (StepKind::MissingState, Some(tilt)) if sample.is_whole => leads_to(tilt).also(say!("step-never-taken")),
        (StepKind::MissingState, Some(tilt)) => leads_to(tilt).also(say!("step-not-taken-while-watched")),
        (StepKind::LateState(late), Some(tilt)) => {
            let sooner = step.taken.map_or(0, |it| it.node.depth) + 1;
            leads_to(tilt).also(say!("step-late-state", depth = late.node.depth, sooner))
        }
        (StepKind::MissedWin, Some(it)) => say!(dialect, "step-missed-win", state, direction = it.toward, tilts, got),
        (StepKind::OutOfOrder, Some(it)) => {
            say!(dialect, "step-out-of-order", state, direction = it.toward, got, tilts)
        }
        (StepKind::PastLimit, Some(it)) => {
            say!(dialect, "step-past-limit", state, direction = it.toward, limit = problem.limit())
        }
        (StepKind::Miscount, Some(it)) => say!(dialect, "step-miscount", state, direction = it.toward, got),
    }
}

fn by_the_rules(dialect: Dialect, tilt: Option<Tilt>) -> Line {
    let Some(tilt @ Tilt { toward: direction, .. }) = tilt else { return say!(dialect, "step-no-such-tilt") };
    match tilt.outcome() {
        _ if !tilt.moved() => say!("step-correct-tilt-stays", direction),
        Outcome::Won => say!(dialect, "step-correct-tilt-wins", direction),
        _ => say!(dialect, "step-correct-tilt", direction, right = words::ends(tilt)),
    }
}

/// The other ways can come about by chance, and to name one would be a guess.
fn how(dialect: Dialect, wrong_roll: WrongRoll) -> Line {
    match wrong_roll {
        WrongRoll::Swapped => say!("wrong-roll-swapped"),
        WrongRoll::Overlap => say!("wrong-roll-overlap"),
        WrongRoll::InAWall(marble) => say!(dialect, "wrong-roll-in-a-wall", marble),
        WrongRoll::OverTheHole(marble) => say!(dialect, "wrong-roll-over-the-hole", marble),
        _ => Line::default(),
    }
}

/// What else was seen.
fn clue(dialect: Dialect, clue: &Clue, step: &Step) -> Line {
    match *clue {
        Clue::Waits(id) => say!(dialect, "clue-waits", id),
        Clue::NeverPut(state) => say!("clue-never-put", state),
        Clue::BothFall(direction) => say!("clue-both-fall", direction),
        Clue::TwoTilts(first, second) if matches!(step.kind, StepKind::FalseWin) => {
            say!(dialect, "clue-two-tilts-win", path = Path(vec![first, second]))
        }
        Clue::TwoTilts(first, second) => say!(dialect, "clue-two-tilts-give-it", path = Path(vec![first, second])),
        Clue::AtTheLimit => say!(dialect, "clue-at-the-limit"),
        Clue::AlwaysOffBy(error) => say!("clue-always-off", by = error.unsigned_abs(), is_more = error > 0),
        Clue::NotTheStart => say!("clue-not-the-start"),
        Clue::AfterAFall => say!(dialect, "clue-after-a-fall"),
    }
}
