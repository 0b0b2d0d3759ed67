//! `debug` from start to end: find out how to see the search, find a small failing board, and find the step.

mod answer;
mod details;
mod entry;
mod finding;
mod lab;
mod learn;
mod left_behind;
mod printed;
mod shortest;
mod step;
mod story;
mod survey;
mod turns;
mod watched;
mod wrong_answer;
mod wrong_roll;
mod wrong_state;

pub(super) use self::{
    answer::{extra_line, judge_kindly},
    details::record,
    shortest::shortest_wins,
};
pub use self::{
    details::Details,
    entry::Entry,
    finding::Finding,
    lab::{Method, Sample},
    printed::{MOST_STATES, PrintedLayout},
    step::{Clue, Step, StepKind},
    story::{Story, Told},
    watched::{Numbering, WatchedLayout},
    wrong_roll::WrongRoll,
};
use self::{
    lab::Lab,
    survey::{BoardsLeft, is_slow, shrunk},
    wrong_answer::{is_about_the_limit, wrong_answer},
    wrong_state::{first_wrong, wrong_state},
};
use super::{Attempt, Fault, OwnFile, Program, Report, fix::first_failure, own_file::redirect, suite};
use crate::{
    puzzle::{Board, Game, library},
    recording::report::{FIRST_EVENTS, NotWatched},
    search::{Problem, Search},
};

/// The search can be neither watched nor read from what the program prints.
pub struct Unseen {
    pub why: NotWatched,
    /// No line of this run held a state.
    pub probe: Attempt,
    pub own_file: Option<OwnFile>,
    /// How many boards it was given, and as which problem, if it is right on them all.
    pub passed: Option<(usize, Problem)>,
}

/// What to do with a program whose search can be seen.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    FindAFailure,
    /// Whether it fails there or not.
    LookAt(&'a Board),
    /// Only see what it does there.
    Trace(&'a Board),
}

struct Examined {
    sample: Sample,
    step: Option<Step>,
    is_about_the_limit: bool,
}

pub async fn debug<P: Program>(
    problem: Problem,
    game: Game,
    goal: Goal<'_>,
    program: &mut P,
) -> Result<Result<Finding, Unseen>, P::Error> {
    let text = program.text().cloned();
    let own_file = redirect(problem, game, program).await?;
    let mut watched = WatchedLayout::learn(game, program).await?;
    let probe = PrintedLayout::probe(game);
    let run = match &watched {
        // The watcher ends a run that would be long.
        Ok(layout) => layout.run(program, &probe, FIRST_EVENTS).await?,
        Err(_) => program.run(&probe).await?,
    };
    let layout = PrintedLayout::learn(&probe, &run);
    let prints_more = extra_line(problem, &probe, &run);
    loop {
        let method = match (watched, &layout) {
            (Ok(watched), _) => Method::Watched(watched),
            (Err(why), Some(layout)) => Method::Printed(layout.clone(), why),
            (Err(why), None) => {
                let (probe, boards) = (Attempt::judge(problem, probe, run), suite::boards(game));
                let may_pass = matches!(goal, Goal::FindAFailure) && probe.fault.is_none() && own_file.is_none();
                let passed =
                    (may_pass && first_failure(problem, program, &boards).await?.is_none()).then_some(boards.len());
                return Ok(Err(Unseen { why, probe, own_file, passed: passed.map(|it| (it, problem)) }));
            }
        };
        let (mut lab, mut boards) = (Lab { problem, game, program, method, layout: layout.clone() }, 1);
        let examined = match goal {
            Goal::FindAFailure => {
                let mut survey = BoardsLeft::new(problem, game);
                let clearest = clearest(&mut lab, &mut survey).await?;
                boards = survey.done;
                clearest
            }
            Goal::LookAt(board) => look_at(&mut lab, board).await?,
            Goal::Trace(board) => {
                let attempt = lab.attempt(board).await?;
                let sample = trusted(&mut lab, attempt).await?;
                sample.map(|sample| Examined { sample, step: None, is_about_the_limit: false })
            }
        };
        if let Some(Examined { sample, mut step, is_about_the_limit }) = examined {
            let textbook_pops = Search::finished(sample.board().clone(), problem.settings()).pops();
            let details = match &lab.method {
                Method::Watched(layout) if !matches!(goal, Goal::Trace(_)) => {
                    Details::of(lab.program, layout, &sample, step.as_ref()).await?
                }
                _ => None,
            };
            if let (Some(Step { kind: StepKind::FalseWin, taken: Some(taken), .. }), Some(details)) =
                (&mut step, &details)
            {
                *taken = details.most_unusual_call(sample.history(), taken).unwrap_or(*taken);
            }
            let finding = Finding {
                problem,
                method: lab.method,
                text,
                own_file,
                prints_more,
                sample,
                step,
                is_about_the_limit,
                boards,
                textbook_pops,
                fix_result: None,
                details,
                story: None,
            };
            let finding = finding.with_the_step_s_direction();
            return Ok(Ok(Finding { story: Story::of(&finding), ..finding }));
        }
        watched = Err(NotWatched::AnswersDiffer);
    }
}

/// Behind a wrong answer that `check` found: on its board if it shows there.
pub async fn first_wrong_step<P: Program>(report: &Report, program: &mut P) -> Result<Option<Finding>, P::Error> {
    let is_worth_it = |it: &&Attempt| it.fault == Some(Fault::WrongAnswer) && !report.never_read_input;
    let Some(failure) = report.failure.as_ref().filter(is_worth_it) else { return Ok(None) };
    let mut best = None;
    // A program that runs away on some board would take minutes to survey.
    let goals = [Goal::LookAt(&failure.board), Goal::FindAFailure];
    for goal in goals.into_iter().take(if report.stopped_by.is_some() { 1 } else { 2 }) {
        let Ok(finding) = debug(report.problem, report.game, goal, program).await? else { break };
        if finding.step.as_ref().map_or(finding.is_about_the_limit, |it| it.is_settled) {
            return Ok(Some(finding));
        }
        best = best.or(Some(finding).filter(|it| it.step.is_some()));
    }
    Ok(best)
}

/// The smallest board can leave a doubt, such as which of two tilts went wrong, that another settles.
async fn clearest<P: Program>(lab: &mut Lab<'_, P>, survey: &mut BoardsLeft) -> Result<Option<Examined>, P::Error> {
    const BATCHES: usize = 3;
    const MOST_OF_A_BATCH: usize = 5;
    let mut tried = Vec::new();
    'batches: for _ in 0..BATCHES {
        let mut failures = survey.next_failures(lab).await?;
        failures.sort_by_key(|it| (it.ends_the_check(), is_slow(it)));
        let Some(first) = failures.first().cloned() else { break };
        let mut smaller = shrunk(lab, first).await?;
        smaller.sort_by_key(is_slow);
        smaller.truncate(MOST_OF_A_BATCH - 1);
        for attempt in smaller.into_iter().chain(failures.into_iter().skip(1)).take(MOST_OF_A_BATCH) {
            let is_the_last = is_slow(&attempt);
            let Some(examined) = examine(lab, attempt).await? else { return Ok(None) };
            let needs_no_step =
                examined.sample.attempt.fault != Some(Fault::WrongAnswer) || examined.is_about_the_limit;
            if examined.step.as_ref().map_or(needs_no_step, |it| it.is_settled) {
                return Ok(Some(examined));
            }
            tried.push(examined);
            if is_the_last {
                break 'batches;
            }
        }
    }
    let doubt = |step: &Option<Step>| step.as_ref().map_or([true; 2], |it| [false, it.taken.is_none()]);
    match tried.into_iter().min_by_key(|it| doubt(&it.step)) {
        Some(best) => Ok(Some(best)),
        None => look_at(lab, &library::first_of(lab.game).puzzle().board).await,
    }
}

async fn look_at<P: Program>(lab: &mut Lab<'_, P>, board: &Board) -> Result<Option<Examined>, P::Error> {
    let attempt = lab.attempt(board).await?;
    examine(lab, attempt).await
}

/// `None` for a watched run that cannot be trusted.
async fn examine<P: Program>(lab: &mut Lab<'_, P>, attempt: Attempt) -> Result<Option<Examined>, P::Error> {
    let Some(sample) = trusted(lab, attempt).await? else { return Ok(None) };
    let step = match (sample.attempt.fault, first_wrong(&sample)) {
        (Some(fault), Some(yours)) if !fault.ends_the_check() => Some(wrong_state(lab, &sample, yours).await?),
        // A tilt went wrong and happened on a state that can be. Another board may show one that cannot.
        (Some(Fault::WrongAnswer), None) => {
            wrong_answer(lab, &sample).await?.map(|it| it.settled_if(!sample.reading.has_a_wrong_state()))
        }
        _ => None,
    };
    let is_about_the_limit = step.is_none() && is_about_the_limit(lab, &sample).await?;
    Ok(Some(Examined { sample, step, is_about_the_limit }))
}

/// The search behind a plain run. `None` if watching changes the answer.
async fn trusted<P: Program>(lab: &mut Lab<'_, P>, attempt: Attempt) -> Result<Option<Sample>, P::Error> {
    let sample = lab.look(&attempt.board).await?;
    if matches!(lab.method, Method::Printed(..)) {
        return Ok(Some(sample));
    }
    let is_comparable = sample.is_whole && !attempt.ends_the_check();
    Ok((!is_comparable || sample.attempt.got == attempt.got).then_some(Sample { attempt, ..sample }))
}
