//! Lets the session run what was typed, prints what comes of it, and does what it asks for.

use std::io;

use clap::Parser;

use super::progress::ProgressFile;
use crate::{
    cli::{
        arguments::{Arguments, DebugOptions, Subcommand, WatchOptions},
        console::{Console, Status},
        examine::{examine, look_for_a_fix},
        submission::{Inputs, Submission},
        system::System,
        watching::Watch,
    },
    named::Named,
    program::signals::{clear_interrupt, is_interrupted},
    puzzle::Game,
    session::{Input, Reply, Request, Session, course::TutorialProgram},
    view::{catalogue::say, screens, terminal},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    GoOn,
    Quit,
}

/// The program that `check` and `debug` run again.
#[derive(Clone, Copy)]
pub struct Debugged<'a> {
    pub arguments: &'a DebugOptions,
    pub game: Game,
}

/// What the prompt was opened on.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Debugged(Debugged<'a>),
    Watched(&'a Watch<'a>),
}

pub struct Repl<'a> {
    pub session: Session,
    pub system: System,
    pub console: &'a mut Console,
    pub subject: Option<Subject<'a>>,
    /// The example that was last copied, which `watch` then runs.
    pub copied: Option<WatchOptions>,
    pub progress: Option<ProgressFile>,
    pub turns: usize,
    pub has_failed: bool,
}

impl Repl<'_> {
    /// Runs every entry that is complete.
    pub fn run_all(&mut self, input: &mut Input) -> io::Result<Flow> {
        clear_interrupt();
        self.system.rest();
        while let Some(turn) = self.session.advance(input, &mut self.system) {
            self.system.rest();
            self.turns += 1;
            self.has_failed |= turn.has_failed();
            self.save_progress();
            if let Some(entry) = &turn.echo {
                self.console.print(terminal::echo(entry))?;
            }
            match turn.result {
                Ok(Reply::Request(Request::Quit)) => return Ok(Flow::Quit),
                Ok(Reply::Request(request)) => {
                    self.run_the_program(request)?;
                    self.save_progress();
                }
                Ok(reply) => {
                    self.copied = options_to_watch(&reply).or(self.copied.take());
                    self.show(&reply)?
                }
                Err(error) => {
                    self.console.complain(screens::error((&self.session.scene()).into(), &error));
                    self.console.raw("\n")?;
                }
            }
            if is_interrupted() {
                self.session.interrupt(input);
                break;
            }
            self.system.rest();
        }
        self.console.flush().map(|()| Flow::GoOn)
    }

    fn save_progress(&mut self) {
        if let Some(file) = &mut self.progress {
            file.save(&self.session.progress);
        }
    }

    /// If that fails, the search on screen stays.
    fn run_the_program(&mut self, request: Request) -> io::Result<()> {
        self.console.flush()?;
        let of_the_lesson = self.session.lesson_s_program().map(|it| (options_for(it), it.game()));
        let of_the_lesson = of_the_lesson.as_ref().map(|(arguments, game)| Debugged { arguments, game: *game });
        let subject = of_the_lesson.filter(|_| request != Request::Watch).map(Subject::Debugged).or(self.subject);
        let reply = match (request, subject) {
            (Request::Watch, _) if let Some(copied) = &self.copied => {
                let watched = Watch::new(copied).and_then(|it| it.run(self.console));
                watched.map(|it| it.map(|it| self.session.watch(it.into())))
            }
            (Request::Watch, Some(Subject::Watched(watch))) => {
                watch.run(self.console).map(|it| it.map(|it| self.session.watch(it.into())))
            }
            (Request::Check, Some(Subject::Debugged(debugged))) => self.check(debugged).map(Some),
            (Request::Fix, Some(Subject::Debugged(it))) if let Some(finding) = self.session.finding() => {
                look_for_a_fix(finding, it.arguments, it.game).map(|it| Some(self.session.take_fix_result(it)))
            }
            (Request::Debug, Some(Subject::Debugged(it))) => examine(it.arguments, self.console).map(|it| match it {
                Ok(finding) => Some(self.session.examine(finding)),
                Err(status) => (status == Status::Done).then_some(Reply::Nothing),
            }),
            _ => Err(say!("not-at-this-prompt", command = format!("{request:?}").to_lowercase()).into()),
        };
        match reply {
            Ok(Some(reply)) => return self.show(&reply),
            Ok(None) => {}
            Err(error) => _ = self.console.explain(&error),
        }
        self.has_failed = true;
        self.console.raw("\n")
    }

    /// Prints the report, and gives what a lesson has to say about it.
    fn check(&mut self, Debugged { arguments, game }: Debugged) -> anyhow::Result<Reply> {
        let submission = Submission::read(&arguments.learner, game)?;
        let only = submission.check(
            &submission.machine()?,
            &Inputs::SuiteAnd(Vec::new()),
            false,
            say!("progress-checking"),
        )?;
        self.console.report(screens::report::handed_in(&only, &submission.call()))?;
        let checked = only.checked.ok();
        let reply = checked.as_ref().map_or(Ok(Reply::Nothing), |it| self.session.take_report(it, &mut self.system))?;
        self.has_failed |= !matches!(reply, Reply::Page(..)) && !checked.is_some_and(|it| it.has_passed());
        if !matches!(reply, Reply::Nothing) {
            self.console.raw("\n")?;
        }
        Ok(reply)
    }

    /// Ctrl-C stops a long list.
    pub fn show(&mut self, reply: &Reply) -> io::Result<()> {
        let (scene, was_interrupted) = (self.session.scene(), is_interrupted());
        let lines = terminal::at_the_prompt(screens::reply(reply, &scene), scene.may_pause, self.console.room());
        self.console.print(lines.take_while(|_| was_interrupted || !is_interrupted()))
    }
}

/// For the learner's copy of it, in this folder.
fn options_for(program: TutorialProgram) -> DebugOptions {
    let line = ["marbles", "debug", "--game", program.game().name(), program.name()];
    let Some(Subcommand::Debug(options)) = Arguments::parse_from(line).subcommand else { unreachable!() };
    options
}

fn options_to_watch(reply: &Reply) -> Option<WatchOptions> {
    let Reply::Copied { program, .. } = reply.last() else { return None };
    let (source, input) = (program.name().into(), Some(program.example?.input_file.into()));
    Some(WatchOptions { source, input, ..WatchOptions::default() })
}
