//! The command line.

use std::{ffi::OsString, time::Duration};

use clap::{
    Args, ColorChoice, CommandFactory, FromArgMatches, Parser, ValueEnum, ValueHint,
    builder::{PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
    parser::ValueSource,
};

use crate::{
    judge::{Problem, Wanted},
    named::Named,
    puzzle::{Order, Size},
    search::{Algorithm, Conflict, Limit, MaxStates, Mistake, Mistakes, Settings},
};

/// A step-through debugger that teaches breadth-first search, on Baekjoon's marble escape puzzle
#[derive(Parser)]
#[command(name = "marbles", version, max_term_width = 100)]
#[command(override_usage = "marbles [BOARD] [OPTIONS]\n       marbles <COMMAND> [OPTIONS]")]
#[command(after_help = "Examples:
  marbles                       open the debugger on a first puzzle
  marbles mine.txt              open it on your own board
  marbles tiny -e 'step; tree'  run commands, print their screens, and exit")]
pub struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub repl: Repl,
    /// When to use colour. NO_COLOR turns `auto` off
    #[arg(long, global = true, help_heading = None, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Print the answer for each board, as the judge wants it
    #[command(after_help = "Example:\n  marbles solve --problem 15644 mine.txt")]
    Solve(Solve),
    /// Print a whole search as JSON lines, a Graphviz tree or an SVG picture
    #[command(after_help = "Example:\n  marbles trace blackboard --format svg > search.svg")]
    Trace(Trace),
    /// Test your own solution, and name its bug. Your program runs with no sandbox
    #[command(after_help = "Example:\n  marbles check -- python3 solution.py")]
    Check(Check),
    /// Print new boards, with a chosen answer if you like
    #[command(after_help = "Example:\n  marbles generate --answer 6 --count 30 --seed 1 > homework.txt")]
    Generate(Generate),
    /// Print a Tab-completion script for a shell
    #[command(after_help = "Example:\n  source <(marbles completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Repl {
    /// A file, a built-in puzzle's name, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub board: Option<String>,
    /// Run these commands, separated by `;`, and exit
    #[arg(short, long, value_name = "COMMANDS")]
    pub execute: Vec<String>,
    /// Stay in the debugger after the commands of -e
    #[arg(short, long)]
    pub interactive: bool,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Args)]
pub struct Solve {
    /// Files, built-in puzzles' names, or - for standard input
    #[arg(value_name = "BOARD", default_value = "-", value_hint = ValueHint::FilePath)]
    pub boards: Vec<String>,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Args)]
pub struct Trace {
    /// A file, a built-in puzzle's name, or - for standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    pub board: String,
    /// What to print
    #[arg(long, default_value = "jsonl")]
    pub format: Format,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Jsonl,
    Dot,
    Svg,
}

#[derive(Args)]
pub struct Check {
    /// The problem that the program solves
    #[arg(long, default_value = "13460", value_parser = named::<Problem>())]
    pub problem: Problem,
    /// The time allowed for each board
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
    /// Print the result as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// The command that runs your solution. It reads one board and prints the answer
    #[arg(required = true, trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments)]
    pub program: Vec<OsString>,
}

#[derive(Args)]
pub struct Generate {
    /// Rows and columns
    #[arg(long, value_name = "NxM", default_value = "7x7")]
    pub size: Size,
    /// The fewest tilts, without a limit; -1 for a board that cannot be won
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = wanted)]
    pub answer: Option<Wanted>,
    /// Only boards on which this mistake changes the answer
    #[arg(long, value_name = "MISTAKE", value_parser = named::<Mistake>())]
    pub catches: Option<Mistake>,
    /// How many different boards
    #[arg(long, value_name = "C", default_value = "1", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub count: u32,
    /// The same seed gives the same boards [default: a new one each time]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchOptions {
    /// Baekjoon's problem: it sets the limit, and what `solve` prints
    #[arg(long, default_value = "13460", value_parser = named::<Problem>())]
    pub problem: Problem,
    /// How visited states are remembered
    #[arg(long, default_value = "textbook", value_parser = named::<Algorithm>())]
    algorithm: Algorithm,
    /// The order in which a pop tries the tilts, like DURL [default: the algorithm's]
    #[arg(long)]
    order: Option<Order>,
    /// The most tilts in a win [default: the problem's]
    #[arg(long, value_name = "N|none", allow_negative_numbers = true)]
    limit: Option<Limit>,
    /// Switch on a bug that learners write; may be repeated
    #[arg(long, value_name = "NAME", value_parser = named::<Mistake>())]
    mistake: Vec<Mistake>,
    /// Stop a search that would hold more states than this
    #[arg(long, value_name = "N", default_value_t)]
    max_states: MaxStates,
}

impl SearchOptions {
    pub fn settings(&self) -> Result<Settings, Conflict> {
        Ok(Settings {
            algorithm: self.algorithm,
            order: self.order,
            limit: self.limit.unwrap_or(self.problem.settings().limit),
            mistakes: Mistakes::NONE.with_all(self.mistake.iter().copied())?,
            max_states: self.max_states,
        })
    }
}

impl Arguments {
    /// Prints help or a usage error and exits, if that is what the arguments call for.
    pub fn read() -> Self {
        let mut command = Self::command().color(colour_asked_for());
        let matches = command.get_matches_mut();
        // Before a subcommand, the REPL's own options would be accepted and then ignored.
        if let Some(name) = matches.subcommand_name() {
            let was_typed = |argument: &&clap::Arg| {
                matches.value_source(argument.get_id().as_str()) == Some(ValueSource::CommandLine)
            };
            let options = Repl::augment_args(clap::Command::new(""));
            if let Some(early) = options.get_arguments().find(was_typed) {
                let shown = early.get_long().map_or("BOARD".into(), |long| format!("--{long}"));
                command.error(ErrorKind::ArgumentConflict, format!("`{name}` must come before {shown}")).exit();
            }
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

/// clap prints help and errors before it has read `--color`, so it is looked for early.
fn colour_asked_for() -> ColorChoice {
    let words: Vec<_> =
        std::env::args_os().filter_map(|it| it.into_string().ok()).take_while(|it| it != "--").collect();
    let line = words.join("=");
    line.split("--color=").nth(1).and_then(|rest| rest.split('=').next()?.parse().ok()).unwrap_or_default()
}

fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::from_name(&name))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    const A_DAY: f64 = 86_400.0;
    let seconds = text.parse().ok().filter(|it| (0.001..=A_DAY).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

fn wanted(text: &str) -> Result<Wanted, &'static str> {
    match text.parse() {
        Ok(tilts @ 1..) => Ok(Wanted::Tilts(tilts)),
        _ if text == "-1" => Ok(Wanted::NoWin),
        _ => Err("give a number of tilts from 1 up, or -1 for no win"),
    }
}
