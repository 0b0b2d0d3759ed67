//! Lets the session run what was typed, prints what comes of it, and does what it asks for.

use std::io;

use anyhow::bail;
use clap::Parser;

use super::kept;
use crate::{
    cli::{
        arguments::{Arguments, DebugOptions, Subcommand, WatchOptions},
        console::Console,
        examine::{Watch, examine, look_for_a_fix},
        submission::{Inputs, Submission},
        system::System,
    },
    named::Named,
    program::signals::{self, clear_interrupt, is_interrupted},
    puzzle::{Game, library},
    search::Settings,
    session::{Audience, Input, Loaded, Reply, Request, Session, course::TutorialProgram},
    view::{catalogue::say, screens, terminal},
};

/// The program that `check` and `debug` run again.
#[derive(Clone)]
pub struct Debugged {
    pub arguments: DebugOptions,
    pub game: Game,
}

pub struct Repl<'a> {
    pub session: Session,
    pub system: System,
    pub console: &'a mut Console,
    pub is_at_a_terminal: bool,
    pub debugged: Option<Debugged>,
    /// What `watch` runs: the example that was last copied, or else the program that the prompt was opened on.
    pub watch: Option<Watch>,
    pub turns: usize,
    pub has_failed: bool,
    pub has_quit: bool,
}

impl<'a> Repl<'a> {
    /// Progress is kept only for a person at a terminal: a script's transcript is the same on every run.
    pub fn new(loaded: Loaded, settings: Settings, at_terminal: bool, console: &'a mut Console) -> io::Result<Self> {
        let audience = if at_terminal { Audience::AtATerminal } else { Audience::Nobody };
        let (mut session, mut system) = (Session::new(loaded, settings, audience), System::new());
        if at_terminal {
            signals::catch(&[])?;
            session.progress = kept::progress();
        }
        system.input_in_use = at_terminal;
        console.is_a_terminal &= at_terminal;
        Ok(Self {
            session,
            system,
            console,
            is_at_a_terminal: at_terminal,
            debugged: None,
            watch: None,
            turns: 0,
            has_failed: false,
            has_quit: false,
        })
    }

    /// For a learner's search.
    pub fn with_a_program(settings: Settings, at_terminal: bool, console: &'a mut Console) -> io::Result<Self> {
        let repl = Self::new(Loaded::built_in(library::FIRST), settings, at_terminal, console)?;
        Ok(Self { session: repl.session.with_a_program(), ..repl })
    }

    /// Runs every entry that is complete.
    pub fn run_all(&mut self, input: &mut Input) -> io::Result<()> {
        clear_interrupt();
        while !self.has_quit {
            self.system.rest();
            let Some(turn) = self.keeping_progress(|it| it.session.advance(input, &mut it.system)) else { break };
            self.system.rest();
            self.turns += 1;
            self.has_failed |= turn.has_failed();
            if let Some(entry) = &turn.echo {
                self.console.print(terminal::echo(entry))?;
            }
            match turn.result {
                Ok(Reply::Request(Request::Quit)) => self.has_quit = true,
                Ok(Reply::Request(request)) => self.keeping_progress(|it| it.carry_out(request))?,
                Ok(reply) => {
                    self.watch = copied_example(&reply).or(self.watch.take());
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
        }
        self.console.flush()
    }

    fn keeping_progress<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.session.progress.clone();
        let result = work(self);
        if self.is_at_a_terminal && self.session.progress != before {
            kept::save_progress(&self.session.progress, &before);
        }
        result
    }

    /// If that fails, the search on screen stays.
    fn carry_out(&mut self, request: Request) -> io::Result<()> {
        self.console.flush()?;
        match self.run_the_program(request) {
            Ok(reply) => return self.show(&reply),
            Err(error) => _ = self.console.explain(&error),
        }
        self.has_failed = true;
        self.console.raw("\n")
    }

    fn run_the_program(&mut self, request: Request) -> anyhow::Result<Reply> {
        Ok(match (request, self.session.lesson_s_program().map(own_copy).or(self.debugged.clone())) {
            (Request::Watch, _) if let Some(it) = &self.watch => self.session.watch(it.run(self.console)?.into()),
            (Request::Check, Some(it)) => self.check(&Submission::read(&it.arguments.learner, it.game)?)?,
            (Request::Fix, Some(it)) if let Some(finding) = self.session.finding() => {
                self.session.take_fix_result(look_for_a_fix(finding, &it.arguments, it.game)?)
            }
            (Request::Debug, Some(it)) => {
                examine(&it.arguments, self.console)?.map_or(Reply::Nothing, |finding| self.session.examine(finding))
            }
            _ => bail!(say!("not-at-this-prompt", command = format!("{request:?}").to_lowercase())),
        })
    }

    /// Prints the report, and gives what a lesson has to say about it.
    fn check(&mut self, submission: &Submission) -> anyhow::Result<Reply> {
        let only = submission.check_alone(&Inputs::SuiteAnd(Vec::new()), false)?;
        submission.report(&only, self.console)?;
        let reply =
            only.checked.as_ref().map_or(Ok(Reply::Nothing), |it| self.session.take_report(it, &mut self.system))?;
        self.has_failed |= !matches!(reply, Reply::Page(..)) && !only.has_passed();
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

/// The learner's, in this folder.
fn own_copy(program: TutorialProgram) -> Debugged {
    let line = ["marbles", "debug", "--game", program.game().name(), program.name()];
    let Some(Subcommand::Debug(arguments)) = Arguments::parse_from(line).subcommand else { unreachable!() };
    Debugged { arguments, game: program.game() }
}

fn copied_example(reply: &Reply) -> Option<Watch> {
    let Reply::Copied { program, .. } = reply.last() else { return None };
    let (source, input) = (program.name().into(), Some(program.example?.input_file.into()));
    Some(Watch { arguments: WatchOptions { source, input, ..WatchOptions::default() }, piped: None })
}
