//! Running a learner's program to record its search: to find its first wrong step or a fix, or only to watch it.

use anyhow::{Result, bail, ensure};
use pollster::FutureExt;

use super::{
    arguments::{DebugOptions, WatchOptions, chosen_game},
    console::Console,
    submission::{Submission, as_the_judge_s},
    system::{System, expand_home},
};
use crate::{
    judge::{
        Language, Program,
        debug::{Finding, Goal, debug},
        fix::{FixResult, mend},
        watch::watch,
    },
    program::{CompileError, Machine, Solution, source::Project},
    puzzle::{
        Board, Game, library,
        read::{Hole, NOT_DECODED},
    },
    recording::Watched,
    view::{catalogue::say, export::verdicts, screens::report},
};

/// `None` if the program is right though its search cannot be seen, which it has then said.
pub fn examine(arguments: &DebugOptions, console: &mut Console) -> Result<Option<Finding>> {
    let learner = &arguments.learner;
    let load = |name: &String| System::new().open(name, learner.game)?.load(1, Hole::Needed);
    let board = arguments.board.as_ref().map(load).transpose()?.map(|it| it.puzzle.board);
    let game = board.as_ref().map(Board::game).filter(|it| !it.has_blue()).or(learner.game);
    let submission = Submission::read(learner, chosen_game(game, learner.problem)?)?;
    let game = submission.problem().game(submission.game);
    let board = board.map(|it| as_the_judge_s(it, game)).transpose()?;
    let first = library::first_of(game).puzzle().board;
    let goal = match &board {
        _ if arguments.trace => Goal::Trace(board.as_ref().unwrap_or(&first)),
        Some(board) => Goal::LookAt(board),
        None => Goal::FindAFailure,
    };
    let debugged = match submission.build(&submission.machine()?, say!("progress-checking"))? {
        Ok(mut solution) => match debug(submission.problem(), game, goal, &mut solution).block_on()? {
            Err(unseen) if unseen.passed.is_some() => {
                match learner.json {
                    true => console.raw(&(verdicts::right_but_unseen() + "\n"))?,
                    false => console.report(report::debug::unseen(&unseen, &submission.call()))?,
                }
                return Ok(None);
            }
            found => found.map_err(|unseen| report::debug::unseen(&unseen, &submission.call())),
        },
        Err(CompileError(messages)) => Err(report::not_compiled(&messages)),
    };
    let is_right = debugged.as_ref().is_ok_and(Finding::is_right);
    console.complain(report::remarks(&submission.remarks(is_right)));
    let mut finding = debugged.map_err(|why| console.refuse(why))?;
    if arguments.fix && !finding.is_right() {
        finding.fix_result = Some(look_for_a_fix(&finding, arguments, game)?);
    }
    if !learner.json && !arguments.trace {
        console.report(report::debug::preamble(&finding))?;
        console.raw("\n")?;
    }
    Ok(Some(finding))
}

pub fn look_for_a_fix(finding: &Finding, arguments: &DebugOptions, game: Game) -> Result<FixResult> {
    let Some(debugged) = &finding.text else { return Ok(FixResult::NoSource) };
    let submission = Submission::read(&arguments.learner, game)?;
    match submission.build(&submission.machine()?, say!("progress-fixing"))? {
        Ok(mut solution) if solution.text().is_some_and(|it| it.text == debugged.text) => {
            mend(finding, &mut solution).block_on()
        }
        _ => bail!(say!("source-has-changed")),
    }
}

pub struct Watch {
    pub arguments: WatchOptions,
    /// What came through a pipe, which gives it only once.
    pub piped: Option<String>,
}

impl Watch {
    pub fn new(arguments: WatchOptions) -> Result<Self> {
        let name = arguments.source.display().to_string();
        ensure!(Language::of_file(&name).is_some_and(Language::can_be_watched), say!("watch-another-language", name));
        let pipe = arguments.input.as_deref().filter(|it| !expand_home(it).is_file());
        Ok(Self { piped: pipe.map(read_the_input).transpose()?, arguments })
    }

    /// With the files as they now are.
    pub fn run(&self, console: &mut Console) -> Result<Watched> {
        let WatchOptions { source, input, timeout, no_sandbox, .. } = &self.arguments;
        let project = Project::read(source)?;
        // Its comments are on the screen too.
        if let Some(index) = project.main.source.text.lines().position(|it| it.contains(NOT_DECODED)) {
            console.remark(say!("source-is-not-utf8", name = project.name, line = (index + 1).to_string()));
        }
        let input = self.piped.clone().map(Ok).or_else(|| input.as_deref().map(read_the_input)).transpose()?;
        let (machine, timeout) = (Machine::new(!no_sandbox)?, timeout.unwrap_or(project.language().time_allowed()));
        let built = Solution::to_watch(&project, timeout, &machine, say!("progress-watching"))?;
        let mut solution = built.map_err(|CompileError(messages)| console.refuse(report::not_compiled(&messages)))?;
        let run = watch(&project.name, &project.main.source, input.as_deref(), report::watch::ran_out, &mut solution);
        let watched = run.block_on()?;
        // Its progress line must be gone before a refusal is printed.
        drop(solution);
        watched.map_err(|why| console.refuse(report::watch::unwatched(&why)))
    }
}

fn read_the_input(name: &str) -> Result<String> {
    Ok(System::asking(say!("type-the-input", windows = cfg!(windows))).read_exactly(name)?)
}
