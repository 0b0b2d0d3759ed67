//! The command that a report ends with, as it is typed where the report is read.

use itertools::Itertools;

use super::{shell::Shell, snippets::line_to_add};
use crate::{
    judge::{Attempt, Diagnosis, Language, Report, debug::PrintedLayout},
    named::Named,
    puzzle::{Game, Order},
    search::{Problem, Settings},
    view::screens::{Block, Line, Screen, say},
};

/// How we were called, so that a command that is printed will run.
pub struct Call {
    pub game: Game,
    pub language: Option<Language>,
    /// Its source has a search, and names neither the red marble nor the hole.
    pub searches_for_no_piece: bool,
    /// `None` in the page, where the failing board is open already.
    pub typed: Option<CommandLine>,
}

pub struct CommandLine {
    pub marbles: String,
    pub program: Vec<String>,
    pub is_a_command: bool,
    /// The problem that this program is held to without `--problem`.
    pub unasked: Problem,
    /// The folder of a teacher's own.
    pub tests: Option<String>,
}

impl Call {
    /// For a program that fails. Says whether it looks like one for another problem.
    pub(super) fn offer_to_watch(&self, screen: &mut Screen) -> bool {
        if !self.searches_for_no_piece || self.game.is_a_maze() || !self.language.is_some_and(Language::can_be_watched)
        {
            return false;
        }
        screen.say(say!("for-another-problem"));
        if let Some(CommandLine { marbles, program, .. }) = &self.typed {
            let command =
                format!("{} watch {} input.txt", Shell::HERE.program(marbles), Shell::HERE.argument(&program[0]));
            screen.say(say!("run-to-watch-it"));
            screen.add(Block::Verbatim(vec![Line::plain(command)]));
            screen.say(say!("other-ways-to-check"));
        } else {
            screen.hint(say!("site-now-watch"));
        }
        screen.gap();
        true
    }

    /// For a program that fails a teacher's test.
    pub(super) fn offer_to_debug(&self, screen: &mut Screen) {
        if let Some(CommandLine { marbles, program, is_a_command: false, tests: Some(tests), .. }) = &self.typed
            && self.language.is_some_and(Language::can_be_watched)
        {
            let [tests, source] = [tests, &program[0]].map(|it| Shell::HERE.argument(it));
            screen.gap();
            screen.say(say!("run-to-watch-the-test"));
            let command = format!("{} debug --tests {tests} {source}", Shell::HERE.program(marbles));
            screen.add(Block::Verbatim(vec![Line::plain(command)]));
        }
    }

    /// Shows the mistakes that are named, or else debugs the program.
    pub(super) fn what_next(&self, screen: &mut Screen, report: &Report, failure: &Attempt) {
        let Report { problem, diagnosis, .. } = report;
        let changes = match diagnosis {
            Diagnosis::Match(found) => changes(found.settings_on(*problem, &failure.board)),
            _ => Vec::new(),
        };
        let Some(CommandLine { marbles, program, is_a_command, unasked, .. }) = &self.typed else {
            if let &Diagnosis::OtherGame(game) = diagnosis {
                return screen.hint(say!("site-choose-its-game", game));
            }
            screen.hint(say!("site-now-debug"));
            if !changes.is_empty() {
                let script = changes.iter().map(|it| format!("set {it}; ")).join("") + "diverge";
                screen.hint(say!("site-watch-the-mistake", script));
            }
            return;
        };
        let marbles = Shell::HERE.program(marbles);
        let dashes = if *is_a_command { "-- " } else { "" };
        let words = format!("{dashes}{}", program.iter().map(|it| Shell::HERE.argument(it)).join(" "));
        let command = match *diagnosis {
            Diagnosis::Match(_) => {
                screen.say(say!("run-to-watch"));
                let (rows, flags) = (failure.board.on_one_line(), changes.iter().map(|it| format!(" --{it}")).join(""));
                format!(
                    "{marbles} \"{rows}\"{}{flags} -e diverge -i",
                    self.flags(*problem, Problem::usual_in(self.game))
                )
            }
            Diagnosis::OtherGame(game) => {
                screen.say(say!("run-in-its-game", game));
                format!("{marbles} check --game {} {words}", game.name())
            }
            _ => {
                let can_be_watched = !is_a_command && self.language.is_some_and(Language::can_be_watched);
                if can_be_watched || PrintedLayout::is_printed(&failure.board, &failure.run) {
                    screen.say(say!("run-to-debug-now"));
                } else {
                    line_to_add(screen, self);
                    screen.gap();
                    screen.say(say!("run-to-debug"));
                }
                format!("{marbles} debug{} {words}", self.flags(*problem, *unasked))
            }
        };
        screen.add(Block::Verbatim(vec![Line::plain(command)]));
    }

    fn flags(&self, problem: Problem, unasked: Problem) -> String {
        let game =
            (self.game != Game::default() && !self.game.is_a_maze()).then(|| format!(" --game {}", self.game.name()));
        let problem = (problem != unasked).then(|| format!(" --problem {}", problem.name()));
        game.into_iter().chain(problem).collect()
    }
}

/// From its problem's own settings. Each can follow `set` or `--`.
fn changes(settings: Settings) -> Vec<String> {
    let limit = (settings.limit() != settings.problem.limit()).then(|| format!("limit {}", settings.limit()));
    let algorithm = settings.rules().recurses.then(|| format!("algorithm {}", settings.algorithm.name()));
    let mistakes = settings.mistakes.iter().map(|it| format!("mistake {}", it.name()));
    let order = settings.order.filter(|&it| it != Order::UDLR).map(|it| format!("order {it}"));
    limit.into_iter().chain(algorithm).chain(mistakes).chain(order).collect()
}
