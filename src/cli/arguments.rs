//! The command line. Its help is in the catalogue, so nothing here that clap reads has a doc comment.

use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::{
    Args, ColorChoice, Parser, ValueEnum, ValueHint,
    builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser},
};

use super::{console::Console, system::expand_home};
use crate::{
    judge::{Pops, Wanted},
    locale::Locale,
    named::Named,
    puzzle::{Game, Order, Size},
    search::{Algorithm, Limit, MaxStates, Mistake, Mistakes, Problem, Settings},
    session::Error,
    view::{
        catalogue::{say, written},
        screens::{self, report},
    },
};

#[derive(Parser)]
#[command(name = "marbles", version, max_term_width = 100)]
#[command(about = written!("about-marbles"), override_usage = written!("about-marbles-usage"))]
#[command(after_help = written!("about-marbles-examples"))]
pub struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub repl: ReplOptions,
    // clap only checks these two. `startup` reads them, as they also say how to print its help.
    #[arg(help = written!("option-color"))]
    #[arg(long, global = true, help_heading = None, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    #[arg(help = written!("option-lang"))]
    #[arg(long, global = true, help_heading = None, ignore_case = true, value_parser = Locale::ALL.map(Locale::code))]
    lang: Option<String>,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    #[command(about = written!("about-solve"), after_help = example("marbles solve --problem 15644 mine.txt"))]
    Solve(SolveOptions),
    #[command(about = written!("about-trace"), after_help = example("marbles trace blackboard --format svg > search.svg"))]
    Trace(TraceOptions),
    #[command(about = written!("about-check"), after_help = for_a_program("check") + "\n  marbles check class.zip --feedback pages")]
    #[command(override_usage = "marbles check [OPTIONS] SOURCE... | -- PROGRAM [ARG]...")]
    Check(CheckOptions),
    #[command(about = written!("about-debug"), after_help = for_a_program("debug"))]
    #[command(override_usage = "marbles debug [OPTIONS] SOURCE | -- PROGRAM [ARG]...")]
    Debug(DebugOptions),
    #[command(about = written!("about-watch"), after_help = example("marbles watch maze.py input.txt\n  echo 5 17 | marbles watch line.cpp -"))]
    Watch(WatchOptions),
    #[command(about = written!("about-generate"), after_help = example("marbles generate --size 5x6 --pops 7..8 --count 30 --seed 1 > homework.txt"))]
    Generate(GenerateOptions),
    #[command(about = written!("about-present"), after_help = written!("about-talks"))]
    Present(TalkOptions),
    #[command(about = written!("about-handout"), after_help = example("marbles handout talk.txt > talk.html"))]
    Handout(HandoutOptions),
    #[command(about = written!("about-worksheet"), after_help = example("marbles generate --size 5x6 --pops 7..8 --count 30 > homework.txt\n  marbles worksheet homework.txt > sheets.html"))]
    Worksheet(WorksheetOptions),
    #[command(about = written!("about-completions"), after_help = example("source <(marbles completions bash)"))]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct ReplOptions {
    #[arg(value_hint = ValueHint::FilePath, help = written!("option-board"))]
    pub board: Option<String>,
    #[arg(short, long, value_name = "COMMANDS", help = written!("option-execute"))]
    pub execute: Vec<String>,
    #[arg(short, long, help = written!("option-interactive"))]
    pub interactive: bool,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Args)]
pub struct SolveOptions {
    #[arg(help = written!("option-boards"))]
    #[arg(value_name = "BOARD", default_value = "-", value_hint = ValueHint::FilePath)]
    pub boards: Vec<String>,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Args)]
pub struct TraceOptions {
    #[arg(default_value = "-", value_hint = ValueHint::FilePath, help = written!("option-board"))]
    pub board: String,
    #[arg(long, default_value = "jsonl", help = written!("option-format"))]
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
pub struct CheckOptions {
    #[arg(long, conflicts_with = "tests", value_name = "FILE", value_hint = ValueHint::FilePath, help = written!("option-more-boards"))]
    pub boards: Option<String>,
    #[arg(long, conflicts_with = "json", help = written!("option-csv"))]
    pub csv: bool,
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, help = written!("option-feedback"))]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub learner: LearnerOptions,
}

#[derive(Args, Clone)]
pub struct DebugOptions {
    #[arg(long, conflicts_with = "tests", value_hint = ValueHint::FilePath, help = written!("option-debugged-board"))]
    pub board: Option<String>,
    #[arg(short, long, value_name = "COMMANDS", conflicts_with = "json", help = written!("option-execute"))]
    pub execute: Vec<String>,
    #[arg(long, conflicts_with_all = ["json", "execute", "fix"], help = written!("option-trace"))]
    pub trace: bool,
    #[arg(long, conflicts_with = "tests", help = written!("option-fix"))]
    pub fix: bool,
    #[command(flatten)]
    pub learner: LearnerOptions,
}

#[derive(Args, Clone, Default)]
pub struct WatchOptions {
    #[arg(value_parser = path::<PathBuf>(), value_hint = ValueHint::FilePath, help = written!("option-watched-source"))]
    pub source: PathBuf,
    #[arg(value_hint = ValueHint::FilePath, help = written!("option-input"))]
    pub input: Option<String>,
    #[arg(short, long, value_name = "COMMANDS", help = written!("option-execute"))]
    pub execute: Vec<String>,
    #[arg(long, conflicts_with = "execute", help = written!("option-summary"))]
    pub json: bool,
    #[arg(long, conflicts_with_all = ["json", "execute"], help = written!("option-recording"))]
    pub trace: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = written!("option-watch-timeout"))]
    pub timeout: Option<Duration>,
    #[arg(long, help = written!("option-no-sandbox"))]
    pub no_sandbox: bool,
}

#[derive(Args, Clone)]
pub struct LearnerOptions {
    #[arg(long, value_parser = named::<Game>(), help = written!("option-game"))]
    pub game: Option<Game>,
    #[arg(long, value_parser = named::<Problem>(), help = written!("option-checked-problem"))]
    pub problem: Option<Problem>,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["game", "problem"], value_parser = path::<PathBuf>())]
    #[arg(value_hint = ValueHint::DirPath, help = written!("option-tests"))]
    pub tests: Option<PathBuf>,
    #[arg(help = written!("option-timeout"))]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[arg(long, help = written!("option-json"))]
    pub json: bool,
    #[arg(long, help = written!("option-no-sandbox"))]
    pub no_sandbox: bool,
    #[arg(value_name = "SOURCE", required_unless_present = "command", value_parser = path::<PathBuf>())]
    #[arg(value_hint = ValueHint::AnyPath, help = written!("option-sources"))]
    pub sources: Vec<PathBuf>,
    #[arg(value_name = "PROGRAM", last = true, conflicts_with = "sources", value_parser = path::<OsString>())]
    #[arg(value_hint = ValueHint::CommandWithArguments, help = written!("option-command"))]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct TalkOptions {
    #[arg(value_name = "TALK | BOARD", value_hint = ValueHint::FilePath, help = written!("option-talk"))]
    pub name: Option<String>,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Args)]
pub struct HandoutOptions {
    #[command(flatten)]
    pub talk: TalkOptions,
    #[arg(long, value_name = "ADDRESS", value_parser = address, help = written!("option-page"))]
    pub page: Option<String>,
}

/// One on the web, or a path from the handout. Any other kind, such as `javascript:`, could run something.
fn address(typed: &str) -> Result<String, String> {
    let is_on_the_web = ["https://", "http://"].iter().any(|it| typed.starts_with(it));
    let is_sound = (is_on_the_web || !typed.contains(':')) && !typed.is_empty() && !typed.contains('#');
    is_sound.then(|| typed.into()).ok_or_else(|| say!("not-an-address").to_string())
}

#[derive(Args)]
pub struct WorksheetOptions {
    #[arg(value_name = "BOARD", required = true, value_hint = ValueHint::FilePath, help = written!("option-boards"))]
    pub boards: Vec<String>,
    #[arg(long, help = written!("option-key"))]
    pub key: bool,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Args)]
pub struct GenerateOptions {
    #[arg(long, value_parser = named::<Game>(), help = written!("option-game"))]
    pub game: Option<Game>,
    #[arg(long, value_parser = named::<Problem>(), help = written!("option-generated-problem"))]
    pub problem: Option<Problem>,
    #[arg(long, value_name = "NxM", default_value = "7x7", help = written!("option-size"))]
    pub size: Size,
    #[arg(help = written!("option-answer"))]
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = wanted)]
    pub answer: Option<Wanted>,
    #[arg(long, value_name = "MISTAKE", value_parser = named::<Mistake>(), help = written!("option-catches"))]
    pub catches: Option<Mistake>,
    #[arg(long, value_name = "A..B", value_parser = pops, help = written!("option-pops"))]
    pub pops: Option<Pops>,
    #[arg(help = written!("option-count"))]
    #[arg(long, value_name = "C", default_value = "1", value_parser = count)]
    pub count: u32,
    #[arg(long, value_name = "S", value_parser = seed, help = written!("option-seed"))]
    pub seed: Option<u64>,
}

#[derive(Args)]
#[command(next_help_heading = written!("options-of-search"))]
pub struct SearchOptions {
    #[arg(long, value_parser = named::<Game>(), default_value_if("problem", "2178", "walk"), help = written!("option-game"))]
    pub game: Option<Game>,
    #[arg(long, value_parser = named::<Problem>(), help = written!("option-problem"))]
    pub problem: Option<Problem>,
    #[arg(help = written!("option-algorithm"))]
    #[arg(long, default_value = "textbook", value_parser = named::<Algorithm>())]
    algorithm: Algorithm,
    #[arg(long, help = written!("option-order"))]
    order: Option<Order>,
    #[arg(long, value_name = "N|none", allow_negative_numbers = true, help = written!("option-limit"))]
    limit: Option<Limit>,
    #[arg(long, value_name = "NAME", value_parser = named::<Mistake>(), help = written!("option-mistake"))]
    mistake: Vec<Mistake>,
    #[arg(long, value_name = "N", default_value_t, help = written!("option-max-states"))]
    max_states: MaxStates,
}

impl SearchOptions {
    pub fn settings(&self, game: Game) -> Result<Settings, Error> {
        chosen_game(self.game, self.problem)?;
        let settings = Settings {
            game,
            problem: self.problem.unwrap_or_default(),
            algorithm: self.algorithm,
            order: self.order,
            limit: self.limit.or(self.problem.map(Problem::limit)),
            mistakes: Mistakes::NONE.with_all(self.mistake.iter().copied())?,
            max_states: self.max_states,
        };
        Ok(settings.in_game(game)?)
    }

    /// A mistake that cannot apply is no error, but whoever asked for it is told.
    pub fn choose_settings(&self, game: Game, console: &mut Console) -> Result<Settings, Error> {
        let settings = self.settings(game)?;
        for sentence in screens::idle(settings) {
            console.remark(sentence);
        }
        Ok(settings)
    }
}

/// The maze problem brings its own.
pub fn chosen_game(game: Option<Game>, problem: Option<Problem>) -> Result<Game, Error> {
    let own = problem.unwrap_or_default().game(game.unwrap_or_default());
    if own.is_a_maze() && game.is_some_and(Game::rolls) { Err(Error::MazeIsWalked) } else { Ok(own) }
}

fn for_a_program(subcommand: &str) -> String {
    let examples = format!(
        "marbles {subcommand} solution.py\n  marbles {subcommand} --problem 2178 maze.py\n  marbles {subcommand} --tests folder any.py"
    );
    format!("{}\n\n{}", report::about_the_input(Default::default()), example(&examples))
}

fn example(command: &str) -> String {
    format!("{}\n  {command}", say!("about-example"))
}

fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::from_name(&name))
}

/// cmd and PowerShell pass `~` on as it is.
fn path<T: From<OsString> + Clone + Send + Sync + 'static>() -> impl TypedValueParser<Value = T> {
    OsStringValueParser::new().map(|word| if cfg!(windows) { expand_home(word).into() } else { word }.into())
}

fn seconds(text: &str) -> Result<Duration, String> {
    const A_DAY: f64 = 86_400.0;
    let seconds = text.parse().ok().filter(|it| (0.001..=A_DAY).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| written!("not-seconds"))
}

fn pops(text: &str) -> Result<Pops, String> {
    let (fewest, most) = text.split_once("..").unwrap_or((text, text));
    match (fewest.parse(), most.parse()) {
        (Ok(fewest @ 1..), Ok(most)) if fewest <= most => Ok(Pops { fewest, most }),
        _ => Err(written!("not-pops")),
    }
}

fn wanted(text: &str) -> Result<Wanted, String> {
    match text.parse() {
        Ok(tilts @ 1..) => Ok(Wanted::Tilts(tilts)),
        _ if text == "-1" => Ok(Wanted::NoWin),
        _ => Err(written!("not-an-answer")),
    }
}

fn count(text: &str) -> Result<u32, String> {
    const MOST: u32 = 1_000_000;
    let count = text.parse().ok().filter(|it| (1..=MOST).contains(it));
    count.ok_or_else(|| written!("not-a-count", most = MOST.to_string()))
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| written!("not-a-seed", most = u64::MAX.to_string()))
}
