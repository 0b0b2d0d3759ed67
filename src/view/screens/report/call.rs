//! What a report gives the learner to type next: a command, or lines for their program.

use itertools::{Itertools, chain};

use super::{Block, Line, Screen, printed::verbatim, say, shell::Shell, tell};
use crate::{
    judge::{Attempt, Diagnosis, Language, Report, debug::PrintedLayout},
    named::Named,
    puzzle::{Game, Order},
    search::{Problem, Settings},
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

impl CommandLine {
    fn with(&self, arguments: &str) -> Block<'static> {
        Block::Verbatim(vec![Line::plain(format_args!("{} {arguments}", Shell::HERE.program(&self.marbles)))])
    }
}

impl Call {
    fn can_be_watched(&self) -> bool {
        self.language.is_some_and(Language::can_be_watched)
    }

    /// For a program that fails. Says whether it looks like one for another problem, and if so leads on to its report.
    pub(super) fn offer_to_watch(&self, screen: &mut Screen) -> bool {
        if !self.searches_for_no_piece || self.game.is_a_maze() || !self.can_be_watched() {
            return false;
        }
        tell!(screen, "for-another-problem");
        if let Some(typed) = &self.typed {
            tell!(screen, "run-to-watch-it");
            screen.add(typed.with(&format!("watch {} input.txt", Shell::HERE.argument(&typed.program[0]))));
            tell!(screen, "other-ways-to-check");
        } else {
            screen.hint(say!("site-now-watch"));
        }
        screen.paragraph(say!("if-it-is-for-marbles"));
        true
    }

    /// For a program that fails a teacher's test.
    pub(super) fn offer_to_debug(&self, screen: &mut Screen) {
        if let Some(typed @ CommandLine { is_a_command: false, tests: Some(tests), .. }) = &self.typed
            && self.can_be_watched()
        {
            let [tests, source] = [tests, &typed.program[0]].map(|it| Shell::HERE.argument(it));
            screen.paragraph(say!("run-to-watch-the-test"));
            screen.add(typed.with(&format!("debug --tests {tests} {source}")));
        }
    }

    /// Shows the mistakes that are named, or else debugs the program.
    pub(super) fn what_next(&self, screen: &mut Screen, report: &Report, Attempt { board, run, .. }: &Attempt) {
        let &Report { problem, ref diagnosis, .. } = report;
        let changes = match diagnosis {
            Diagnosis::Match(found) => changes(found.settings_on(problem, board)),
            _ => Vec::new(),
        };
        let Some(typed @ CommandLine { program, is_a_command, unasked, .. }) = &self.typed else {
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
        let dashes = is_a_command.then(|| "--".into());
        let words = chain(dashes, program.iter().map(|it| Shell::HERE.argument(it))).join(" ");
        let debug = format!("debug{} {words}", self.flags(problem, *unasked));
        let (sentence, arguments) = match *diagnosis {
            Diagnosis::Match(_) => {
                let mut flags = self.flags(problem, Problem::usual_in(self.game));
                flags.extend(changes.iter().map(|it| format!(" --{it}")));
                (say!("run-to-watch"), format!("\"{}\"{flags} -e diverge -i", board.on_one_line()))
            }
            Diagnosis::OtherGame(game) => {
                (say!("run-in-its-game", game), format!("check --game {} {words}", game.name()))
            }
            _ if !is_a_command && self.can_be_watched() => (say!("run-to-debug-now"), debug),
            _ if PrintedLayout::is_printed(board, run) => (say!("run-to-debug-now"), debug),
            _ => {
                line_to_add(screen, self);
                screen.gap();
                (say!("run-to-debug"), debug)
            }
        };
        screen.say(sentence);
        screen.add(typed.with(&arguments));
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
    chain![limit, algorithm, mistakes, order].collect()
}

/// The lines that read a board.
pub fn reading(screen: &mut Screen, language: Option<Language>) {
    let Some(language) = language else { return };
    let lines = include_str!("reading.txt").lines().skip_while(|&it| it != language.name()).skip(1);
    tell!(screen, "lines-that-read");
    screen.gap();
    verbatim(screen, lines.take_while(|it| !it.is_empty()));
}

/// The line that prints a state. If the language is not known, in each of the commonest.
pub fn line_to_add(screen: &mut Screen, call: &Call) {
    const COMMONEST: [Language; 4] = [Language::Python, Language::Cpp, Language::Java, Language::JavaScript];
    tell!(screen, "add-this-line");
    screen.gap();
    let names: &[&str] = if call.game.has_blue() { &["rx", "ry", "bx", "by"] } else { &["x", "y"] };
    let (listed, each) = (names.join(", "), |form: &str| names.iter().map(|it| form.replace('_', it)).join(" "));
    let line = |language| match language {
        Language::Python => format!("import sys; print({listed}, file=sys.stderr)"),
        Language::C | Language::Cpp => format!(r#"fprintf(stderr, "{}\n", {listed});"#, each("%d")),
        Language::Java => format!("System.err.println({});", names.join(r#" + " " + "#)),
        Language::JavaScript => format!("console.error({listed});"),
        Language::Rust => format!(r#"eprintln!("{}");"#, each("{_}")),
        Language::Go => format!("println({listed})"),
        Language::Kotlin => format!(r#"System.err.println("{}")"#, each("$_")),
    };
    let lines = call.language.map_or(COMMONEST.into(), |it| vec![it]).into_iter().map(line).collect_vec();
    verbatim(screen, lines.iter().map(String::as_str));
}
