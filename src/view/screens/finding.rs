//! What `debug` found: the step as boards, the right one beside the program's, and where to look.

use super::{
    Line, Panel, Screen,
    report::{fault, printed},
    say, words,
};
use crate::{
    judge::{
        Fault,
        debug::{Clue, Finding, MOST_STATES, Sample, Step, StepKind, Suspect},
    },
    puzzle::{State, Tilt},
    timeline::learner::flaw::Misroll,
};

pub fn step<'a>(screen: &mut Screen<'a>, finding: &'a Finding) {
    let Sample { attempt, trace } = &finding.sample;
    if finding.has_passed() {
        screen.say(say!("passed", boards = finding.boards, problem = finding.problem));
        screen.say(say!("pops-beside-the-textbook", states = trace.taken.len(), textbook = finding.textbook_pops));
        return screen.boards(&attempt.board, vec![Panel::of_state(Line::default(), attempt.board.start())]);
    }
    screen.say(outcome(finding));
    match &finding.step {
        Some(step) => explained(screen, finding, step),
        None => unexplained(screen, finding),
    }
    if attempt.got.is_none() && !attempt.run.errors.is_empty() {
        screen.gap();
        screen.say(say!("end-of-errors"));
        printed::last_lines(screen, &attempt.run.errors);
    }
}

pub fn end(screen: &mut Screen, finding: &Finding) {
    let trace = &finding.sample.trace;
    screen.say(match trace.is_whole {
        true => say!("their-end", states = trace.taken.len()),
        false => say!("their-end-unseen", states = trace.taken.len(), most = MOST_STATES),
    });
    if finding.has_passed() {
        return screen.say(say!("their-answer-is-right"));
    }
    screen.say(outcome(finding));
    screen.hint(say!("diverge-to-the-step"));
}

fn outcome(finding: &Finding) -> Line {
    let attempt = &finding.sample.attempt;
    match (attempt.fault, &attempt.got) {
        (Some(Fault::WrongAnswer), Some(got)) => {
            say!("debug-wrong-answer", got = got.number, expected = attempt.expected.number)
        }
        (Some(Fault::Timeout), _) if !finding.sample.trace.is_whole => {
            fault::headline(Fault::Timeout).also(say!("still-taking-states"))
        }
        (Some(kind), _) => {
            fault::headline(kind).also(fault::advice(kind, finding.problem, attempt).unwrap_or_default())
        }
        (None, _) => Line::default(),
    }
}

fn unexplained<'a>(screen: &mut Screen<'a>, finding: &'a Finding) {
    let Sample { attempt, trace } = &finding.sample;
    let no_win = finding.problem.no_win();
    screen.say(match &attempt.got {
        _ if trace.last.is_empty() => say!("took-no-state"),
        Some(got) if got.number <= 0 && attempt.expected.number == no_win => say!("wrong-word-for-no-win", no_win),
        Some(_) if attempt.fault == Some(Fault::WrongAnswer) => say!("no-step-found"),
        _ => say!("last-states"),
    });
    let shown = if trace.last.is_empty() { &[attempt.board.start()][..] } else { &trace.last };
    screen.boards(&attempt.board, shown.iter().map(|&state| still(Line::default(), state)).collect());
}

fn explained<'a>(screen: &mut Screen<'a>, finding: &'a Finding, step: &Step) {
    screen.gap();
    screen.say(fact(finding, step));
    let tilted = |title: Line, tilt: Tilt| Panel::of_tilt(title, tilt).with_cells();
    let taken = step.state.map(|state| still(say!("title-it-took"), state));
    let right = step.tilt.map(|tilt| tilted(say!("title-correct-tilt", direction = tilt.toward), tilt));
    let theirs = match step.kind {
        StepKind::WrongState { yours, .. } => Some(still(say!("title-yours"), yours)),
        StepKind::MissingState | StepKind::MissedWin => step.clues.iter().find_map(|clue| match *clue {
            Clue::LookAlike(other, _) if Some(other) != step.state => Some(still(say!("title-look-alike"), other)),
            _ => None,
        }),
        _ => None,
    };
    let start = step.state.is_none().then(|| still(say!("title-start"), finding.sample.board().start()));
    screen.boards(finding.sample.board(), [start, taken, right, theirs].into_iter().flatten().collect());
    screen.gap();
    if !step.clues.is_empty() {
        screen.say(step.clues.iter().map(|it| clue(it, step)).fold(Line::default(), Line::also));
    }
    screen.say(suspect(step));
}

fn still(title: Line, state: State) -> Panel {
    Panel::of_state(title, state).with_cells()
}

fn fact(finding: &Finding, step: &Step) -> Line {
    let state = step.state.unwrap_or(finding.sample.board().start());
    let (got, tilts) = (finding.sample.answer().unwrap_or(0), finding.sample.attempt.expected.number.max(0) as usize);
    match (step.kind, step.tilt) {
        (StepKind::WrongState { yours, flaw }, Some(tilt)) => {
            let right = words::ends(tilt);
            say!("step-wrong-state", direction = tilt.toward, state, right, yours)
                .also(flaw.map(how).unwrap_or_default())
        }
        (StepKind::WrongState { yours, flaw }, None) => {
            say!("step-impossible-state", yours).also(flaw.map(how).unwrap_or_default())
        }
        (StepKind::FalseWin, _) | (_, None) => say!("step-false-win", state),
        (StepKind::MissingState, Some(tilt)) => {
            say!("step-missing-state", state, direction = tilt.toward, right = tilt.after())
        }
        (StepKind::MissedWin, Some(tilt)) => say!("step-missed-win", state, direction = tilt.toward, tilts, got),
        (StepKind::OutOfOrder, Some(tilt)) => say!("step-out-of-order", state, direction = tilt.toward, got, tilts),
        (StepKind::PastLimit, Some(_)) => say!("step-past-limit", state, limit = finding.problem.settings().limit),
        (StepKind::Miscount, Some(tilt)) => say!("step-miscount", state, direction = tilt.toward, got),
    }
}

fn how(flaw: Misroll) -> Line {
    match flaw {
        Misroll::Swapped => say!("flaw-swapped"),
        Misroll::Overlap => say!("flaw-overlap"),
        Misroll::InAWall(marble) => say!("flaw-in-a-wall", marble),
        Misroll::OverTheHole(marble) => say!("flaw-over-the-hole", marble),
        Misroll::MovedTooSoon(marble) => say!("flaw-moved-too-soon", marble),
        Misroll::BeforeAStartCell(marble) => say!("flaw-before-a-start", marble),
        Misroll::BeforeTheHole(marble) => say!("flaw-before-the-hole", marble),
        Misroll::OneCell(marble) => say!("flaw-one-cell", marble),
        Misroll::StepsBack(marble) => say!("flaw-steps-back", marble),
        Misroll::StopsShort(marble) => say!("flaw-stops-short", marble),
        Misroll::Elsewhere(marble) => say!("flaw-elsewhere", marble),
    }
}

fn clue(clue: &Clue, step: &Step) -> Line {
    match *clue {
        Clue::OnlyToward(ref all) => say!(
            "clue-only-toward",
            directions = words::one_of(all.iter().map(|&direction| say!("title-direction", direction)))
        ),
        Clue::EveryDirection => say!("clue-every-direction"),
        Clue::NeverTilts(direction) => say!("clue-never-tilts", direction),
        Clue::NeverLeavesTheStart => say!("clue-never-leaves-the-start"),
        Clue::RightFromThere if step.kind == StepKind::MissingState => say!("clue-takes-it-from-there"),
        Clue::RightFromThere => say!("clue-wins-from-there"),
        Clue::LookAlike(other, marble) => say!("clue-look-alike", other, marble),
        Clue::TookTheSwap(other) => say!("clue-took-the-swap", other),
        Clue::RedStays => say!("clue-red-stays"),
        Clue::BothFall(direction) => say!("clue-both-fall", direction),
        Clue::BlueFalls(direction) => say!("clue-blue-falls", direction),
        Clue::EndsAtALoss(state, direction) => say!("clue-ends-at-a-loss", state, direction),
        Clue::TwoTilts(first, second) => say!("clue-two-tilts", path = crate::puzzle::Path(vec![first, second])),
        Clue::AtTheLimit => say!("clue-at-the-limit"),
        Clue::AlwaysOffBy(error) => say!("clue-always-off", by = error.unsigned_abs(), is_more = error > 0),
        Clue::StopsAtFirstWin => say!("clue-stops-at-first-win"),
        Clue::NotTheStart => say!("clue-not-the-start"),
    }
}

fn suspect(step: &Step) -> Line {
    match step.suspect {
        Suspect::Input => say!("look-at-input"),
        Suspect::Roll => say!("look-at-roll"),
        Suspect::WhoMovesFirst => say!("look-at-order"),
        Suspect::PushBack => say!("look-at-push-back"),
        Suspect::RollOrPushBack => say!("look-at-roll-and-push-back"),
        Suspect::Hole => say!("look-at-hole"),
        Suspect::StartCells => say!("look-at-start-cells"),
        Suspect::Leftover => say!("look-at-leftover"),
        Suspect::Directions => say!("look-at-directions"),
        Suspect::Loss => say!("look-at-loss"),
        Suspect::Visited => say!("look-at-visited"),
        Suspect::Unmoved => say!("look-at-unmoved"),
        Suspect::Queue if step.clues.contains(&Clue::StopsAtFirstWin) => say!("look-at-queue"),
        Suspect::Queue => say!("look-at-backtracking"),
        Suspect::Queueing => say!("look-at-queueing"),
        Suspect::Limit => say!("look-at-limit"),
        Suspect::Count => say!("look-at-count"),
    }
}
