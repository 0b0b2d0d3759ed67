//! Reading what follows a command's name.

use itertools::Itertools;

use super::{
    Command, ParseError, Predict, Query, Setting, Showing, Topic, Travel, Which, Why, file_name, parse::find,
    typed_state,
};
use crate::{
    named::{Category, Named, UnknownName},
    puzzle::{Cell, Direction, Game, Marble, NotACell, NotADirection, NotAnOrder, Piece, SizeError},
    search::{Algorithm, Condition, Mistake, NotALimit, NotAMaximum, Problem, Test, Verdict},
    session::course::{Bookmark, TutorialProgram},
    timeline::Extent,
};

/// What is wrong after a command's name. A `String` is the text as it was typed.
#[derive(Debug, derive_more::From)]
pub enum BadArguments {
    Missing(Needed),
    Unexpected(String),
    HugeNumber(String),
    NotANumber {
        typed: String,
        least: usize,
    },
    NotAPiece(String),
    NotHere(String),
    NotAll(String),
    NotAnOption(String),
    NotAPicture {
        typed: String,
        word: &'static str,
    },
    NoAnd {
        before: String,
        after: String,
    },
    NotAState(String),
    LongQuiz {
        asked: usize,
        most: usize,
    },
    #[from]
    Cell(NotACell),
    #[from]
    Direction(NotADirection),
    #[from]
    Order(NotAnOrder),
    #[from]
    Size(SizeError),
    #[from]
    Limit(NotALimit),
    #[from]
    Maximum(NotAMaximum),
    #[from]
    Name(UnknownName),
    Command(Box<ParseError>),
}

/// What a command cannot do without. The catalogue has `needs-NAME` for each.
#[derive(Clone, Copy, Debug, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Needed {
    Algorithm,
    Cell,
    Condition,
    Direction,
    Game,
    Limit,
    Maximum,
    Mistake,
    Name,
    Number,
    Order,
    Piece,
    Problem,
    Size,
    State,
}

pub(super) type Read<T = Command> = Result<T, BadArguments>;

pub(super) const SETTINGS: [&str; 8] =
    ["game", "algorithm", "order", "limit", "mistake", "problem", "max-states", "defaults"];
pub(super) const TESTS: [&str; 4] = ["depth", "red", "blue", "queue"];

fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_lowercase(), rest.trim())
}

pub(super) fn nothing(text: &str, command: Command) -> Read {
    if text.is_empty() { Ok(command) } else { Err(BadArguments::Unexpected(text.into())) }
}

pub(super) fn required(text: &str, needed: Needed) -> Read<&str> {
    if text.is_empty() { Err(BadArguments::Missing(needed)) } else { Ok(text) }
}

pub(super) fn number(text: &str, least: usize) -> Read<usize> {
    use std::num::IntErrorKind::PosOverflow;
    // Screens write 1,000, so that is read too. But `2,1` is a cell, not 21.
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    match if is_grouped { required(text, Needed::Number)?.replace(',', "") } else { text.into() }.parse::<usize>() {
        Ok(number) if number >= least => Ok(number),
        Err(error) if *error.kind() == PosOverflow => Err(BadArguments::HugeNumber(text.into())),
        _ => Err(BadArguments::NotANumber { typed: text.into(), least }),
    }
}

pub(super) fn optional_number(text: &str) -> Read<Option<usize>> {
    (!text.is_empty()).then(|| number(text, 1)).transpose()
}

/// 1 if none is given.
pub(super) fn count(text: &str) -> Read<usize> {
    Ok(optional_number(text)?.unwrap_or(1))
}

pub(super) fn file(text: &str) -> Read<String> {
    required(&file_name::read(text), Needed::Name).map(Into::into)
}

pub(super) fn load(text: &str) -> Read {
    let is_number = |word: &str| word.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    Ok(match text.rsplit_once(char::is_whitespace).filter(|(name, last)| is_number(last) && !name.ends_with('\\')) {
        Some((name, last)) => Command::Load { name: file(name.trim())?, number: number(last, 1)? },
        None => Command::Load { name: file(text)?, number: 1 },
    })
}

pub(super) fn save(text: &str) -> Read {
    // Options stand before the name or after it. In quotes, a name may look like one.
    let is_option = |word: &str| word.len() > 1 && word.starts_with('-') && !word.ends_with(['"', '\'']);
    let (mut rest, mut is_script, mut replace) = (text, false, false);
    loop {
        let (first, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let (before, last) = rest.rsplit_once(char::is_whitespace).unwrap_or(("", rest));
        match (first, last) {
            ("--force", _) => (rest, replace) = (after.trim(), true),
            (_, "--force") => (rest, replace) = (before.trim(), true),
            _ if !is_script && first.eq_ignore_ascii_case("script") => (rest, is_script) = (after.trim(), true),
            _ if is_option(first) || rest == "-" => return Err(BadArguments::NotAnOption(first.into())),
            _ if is_option(last) && !before.ends_with('\\') => return Err(BadArguments::NotAnOption(last.into())),
            _ => return Ok(Command::Save { file: file(rest)?, is_script, replace }),
        }
    }
}

pub(super) fn put(text: &str) -> Read {
    let (word, place) = first_word(required(text, Needed::Piece)?);
    // As a maze's screens call them.
    let word = match word.as_str() {
        "s" | "start" => "red".into(),
        "g" | "goal" => "hole".into(),
        _ => word,
    };
    let by_symbol = || word.chars().exactly_one().ok().and_then(Piece::from_char);
    let piece = Piece::ALL.into_iter().find(|piece| piece.name() == word).or_else(by_symbol);
    Ok(Command::Put(piece.ok_or(BadArguments::NotAPiece(word))?, cell(place)?))
}

fn cell(text: &str) -> Read<Cell> {
    Ok(required(text, Needed::Cell)?.parse()?)
}

pub(super) fn undo(text: &str) -> Read {
    if text.eq_ignore_ascii_case("edit") { Ok(Command::UndoEdit) } else { nothing(text, Command::Undo) }
}

pub(super) fn restart(text: &str) -> Read {
    match text.to_lowercase().as_str() {
        "" => Ok(Command::Travel(Travel::Goto(0))),
        "here" => Ok(Command::RestartHere),
        _ => Err(BadArguments::NotHere(text.into())),
    }
}

pub(super) fn breakpoint(text: &str) -> Read {
    if text.is_empty() {
        return Ok(Command::Query(Query::Breakpoints));
    }
    Ok(Command::Break(Condition(conditions(text).iter().map(|it| test(it)).try_collect()?)))
}

/// Those that are joined with `and`.
pub(super) fn conditions(text: &str) -> Vec<String> {
    let words = text.split_whitespace().collect_vec();
    words.split(|word| word.eq_ignore_ascii_case("and")).map(|words| words.join(" ")).collect()
}

fn test(text: &str) -> Read<Test> {
    let (word, rest) = first_word(required(text, Needed::Condition)?);
    match (word.as_str(), Verdict::from_name(&word)) {
        ("depth", _) => Ok(Test::Depth(number(rest, 0)?)),
        ("queue", _) => Ok(Test::Queue(number(rest, 0)?)),
        ("red", _) => Ok(Test::At(Marble::Red, cell(rest)?)),
        ("blue", _) => Ok(Test::At(Marble::Blue, cell(rest)?)),
        (_, Ok(verdict)) if rest.is_empty() => Ok(Test::Verdict(verdict)),
        (_, Ok(_)) => Err(BadArguments::NoAnd { before: word, after: rest.into() }),
        _ => {
            let names = TESTS.into_iter().chain(Verdict::names()).collect();
            Err(UnknownName { given: word, category: Category::Condition, names }.into())
        }
    }
}

pub(super) fn set(text: &str) -> Read {
    let (name, rest) = first_word(text);
    let value = |needed| required(rest, needed);
    Ok(Command::Set(match name.as_str() {
        "" => return Ok(Command::Query(Query::Settings)),
        "defaults" => return nothing(rest, Command::Set(Setting::Defaults)),
        "game" => Setting::Game(Game::from_name(value(Needed::Game)?)?),
        "problem" => Setting::Problem(Problem::from_name(value(Needed::Problem)?)?),
        "algorithm" => Setting::Algorithm(Algorithm::from_name(value(Needed::Algorithm)?)?),
        "order" if value(Needed::Order)? == "default" => Setting::Order(None),
        "order" => Setting::Order(Some(value(Needed::Order)?.parse()?)),
        "limit" => Setting::Limit(value(Needed::Limit)?.parse()?),
        "max-states" => Setting::MaxStates(value(Needed::Maximum)?.parse()?),
        "mistake" | "mistakes" if value(Needed::Mistake)?.eq_ignore_ascii_case("none") => Setting::NoMistakes,
        "mistake" | "mistakes" => Setting::Mistakes(rest.split_whitespace().map(Mistake::from_name).try_collect()?),
        _ => return Err(UnknownName { given: name, category: Category::Setting, names: SETTINGS.into() }.into()),
    }))
}

/// The text without a last word `all`, and whether it had one.
fn extent(text: &str) -> (&str, Extent) {
    let (rest, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
    if last.eq_ignore_ascii_case("all") { (rest.trim_end(), Extent::Whole) } else { (text, Extent::Screenful) }
}

pub(super) fn solve(text: &str) -> Read {
    let (text, extent) = extent(text);
    if text.is_empty() { Ok(Command::Solve(extent)) } else { Err(BadArguments::NotAll(text.into())) }
}

/// A list, or with `word` after it, its picture.
pub(super) fn list(typed: &str, plain: Query, word: &'static str, picture: fn(Extent) -> Query) -> Read {
    match extent(typed) {
        ("", _) => Ok(Command::Query(plain)),
        (text, extent) if text.eq_ignore_ascii_case(word) => Ok(Command::Query(picture(extent))),
        _ => Err(BadArguments::NotAPicture { typed: typed.into(), word }),
    }
}

pub(super) fn listing(text: &str) -> Read {
    Ok(optional_number(text)?.map_or(Command::Query(Query::List), |line| Command::Show(Showing::Line(line))))
}

pub(super) fn why(text: &str) -> Read {
    let (text, extent) = extent(text);
    let text = required(text, Needed::State)?;
    let about = number(text, 1).ok().map(Why::Number).or_else(|| text.parse().ok().map(Why::Tilt));
    let about = about.or_else(|| typed_state::read(text).map(Why::State));
    // As a class asks it: `why wasn't down queued?`
    let is_named = |it: &Direction| text.split(|c: char| !c.is_alphabetic()).any(|word| word == it.name());
    let about = about.or_else(|| Direction::ALL.into_iter().filter(is_named).exactly_one().ok().map(Why::Tilt));
    Ok(Command::Why(about.ok_or_else(|| BadArguments::NotAState(text.into()))?, extent))
}

/// On a board, `print queue` is other words for `queue`.
pub(super) fn print(text: &str) -> Read {
    if super::is_known(text) { Err(BadArguments::Unexpected(text.into())) } else { super::on_a_recording::print(text) }
}

pub(super) fn mistakes(text: &str) -> Read {
    Ok(Command::Mistakes((!text.is_empty()).then(|| Mistake::from_name(text)).transpose()?))
}

pub(super) fn lesson(text: &str) -> Read {
    let (lesson, page) = text.split_once(' ').unwrap_or((text, ""));
    Ok(Command::Lesson(match text.to_lowercase().as_str() {
        "" => Which::Current,
        "resume" | "continue" | "next" => Which::Resume,
        "list" => Which::List,
        _ if page.is_empty() => Which::Number(number(lesson, 1)?),
        _ => Which::Page(Bookmark { lesson: number(lesson, 1)?, page: number(page.trim(), 1)? }),
    }))
}

pub(super) fn copy(text: &str) -> Read {
    let name = required(text, Needed::Name)?;
    Ok(Command::Copy(TutorialProgram::from_name(&format!("{name}.py")).or_else(|_| TutorialProgram::from_name(name))?))
}

pub(super) fn predict(text: &str) -> Read {
    const USUAL: usize = 6;
    const MOST: usize = 100;
    if ["search", "all"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
        return Ok(Command::Predict(Predict::WholeSearch));
    }
    match optional_number(text)?.unwrap_or(USUAL) {
        count @ ..=MOST => Ok(Command::Predict(Predict::Questions(count))),
        asked => Err(BadArguments::LongQuiz { asked, most: MOST }),
    }
}

pub(super) fn help(text: &str) -> Read {
    let (word, _) = first_word(text);
    Ok(Command::Help(match word.as_str() {
        "" => None,
        "tape" | "marks" => Some(Topic::Tape),
        "talk" | "talks" | "present" | "slide" | "slides" => Some(Topic::Talks),
        "keys" => Some(Topic::Keys),
        "games" | "walk" | "roll" | "wave" | "maze" | "mazes" => Some(Topic::Games),
        "rules" | "game" | "goal" | "hole" | "marble" | "marbles" | "wall" => Some(Topic::Rules),
        "bfs" | "search" | "breadth-first" | "algorithm" => Some(Topic::Bfs),
        "words" | "verdict" | "verdicts" | "pop" | "state" | "depth" | "cell" | "limit" => Some(Topic::Words),
        _ if let Ok(mistake) = Mistake::from_name(&word) => return Ok(Command::Mistakes(Some(mistake))),
        _ if Verdict::from_name(&word).is_ok() => Some(Topic::Words),
        _ => Some(Topic::Command(find(&word).map_err(|it| BadArguments::Command(it.into()))?)),
    }))
}
