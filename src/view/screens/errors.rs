//! The core's typed errors as sentences: what is wrong, and what to do about it.

use std::fmt;

use super::{Block, Dialect, Line, Screen, Tag, message, say, words};
use crate::{
    named::UnknownName,
    puzzle::{
        EditError, GridError, NotAnOrder, Piece, Size, SizeError,
        read::{Cause, MAX_INPUT_MIB, MazeError, Place, ReadError},
    },
    recording::trace,
    search::{Conflict, Interrupted, MaxStates, NotALimit, NotAMaximum, SettingsError},
    session::{
        Error, FileError, WriteFailure,
        command::{Advice, BadArguments, ParseError},
    },
};

/// `anyhow` and `clap` pass these errors on, so they must print themselves.
macro_rules! standard_errors {
    ($($error:ty => |$it:pat_param| $sentence:expr;)*) => {
        $(impl $error {
            fn explain(&self) -> Line {
                let $it = self;
                $sentence
            }
        }

        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.explain().fmt(f)
            }
        }

        impl std::error::Error for $error {})*
    };
}

standard_errors! {
    // One that ends the program is about no game.
    Error => |it| refusal(Dialect::default(), it);
    ReadError => |it| Line::plain(format_args!("{}:{}:", it.place.line, it.place.column)).also(in_a_text(&it.cause));
    SizeError => |it| of_a_size(it);
    UnknownName => |it| of_a_name(it);
    NotAnOrder => |it| say!("not-an-order", typed = it.0);
    NotALimit => |it| say!("not-a-limit", typed = it.0, most = u32::MAX.to_string());
    NotAMaximum => |it| say!("not-a-maximum", typed = it.0, most = MaxStates::HIGHEST.to_string());
    Conflict => |it| say!("mistakes-conflict", on = it.on, added = it.added);
    Interrupted => |_| say!("interrupted");
}

pub fn error(dialect: Dialect, error: &Error) -> Screen<'static> {
    let place = |place: String| Line::of(Tag::Place, format_args!("{place}:"));
    let (in_a_script, error) = match error {
        Error::At(line, error) => (place(words::file_line(line).to_string()), &**error),
        _ => (Line::default(), error),
    };
    let Error::Read { origin, error, sound } = error else { return failure(in_a_script.also(refusal(dialect, error))) };
    let in_the_text = place(format!("{}:{}:{}", words::origin(origin), error.place.line, error.place.column));
    let mut screen = failure(in_a_script.also(in_the_text).also(in_a_text(&error.cause)));
    screen.add(Block::Verbatim(snippet(&error.place)));
    if let Some(number) = sound {
        screen.hint(say!("sound-board", number = number.to_string(), file = words::as_typed(origin)));
    }
    screen
}

pub fn failure(sentence: Line) -> Screen<'static> {
    Screen::of(say!("error-label").also(sentence))
}

/// The forms that the command line takes.
pub fn usage(forms: &str) -> Screen<'static> {
    let mut screen = Screen::default();
    screen.add(Block::Verbatim(forms.lines().map(Line::noted).collect()));
    screen
}

/// The line of the text, with a mark under the place.
fn snippet(place: &Place) -> Vec<Line> {
    if place.before.is_empty() && place.onward.trim().is_empty() {
        return Vec::new();
    }
    let before = Line::of(Tag::Faint, format_args!("{:>4} | ", place.line)).and(Tag::Plain, &place.before);
    let mark = Line::of(Tag::Bad, "^").indented(before.width());
    vec![before.and(Tag::Plain, &place.onward), mark]
}

fn refusal(dialect: Dialect, error: &Error) -> Line {
    match error {
        Error::At(line, error) => words::file_line(line).and(Tag::Plain, ":").also(refusal(dialect, error)),
        Error::WouldLoseText(name) => say!("would-lose-text", name),
        Error::NotUtf8 => say!("not-utf8"),
        Error::Parse(error) => of_a_line(dialect, error),
        Error::Edit(EditError::Taken { at, piece }) if dialect.game.is_a_maze() => say!("cell-is-an-end", at, piece),
        Error::Edit(error) => of_an_edit(error),
        Error::Size(error) => of_a_size(error),
        Error::MazeIsWalked => say!("maze-is-walked"),
        Error::Conflict(error) => error.explain(),
        Error::File(error) => of_a_file(error),
        Error::Interrupted(error) => error.explain(),
        Error::Read { origin, error, .. } => words::origin(origin).and(Tag::Plain, ":").then(error.explain()),
        Error::NoSuchSource { name, near: Some(near) } => say!("no-such-source", name).also(did_you_mean(near)),
        Error::NoSuchSource { name, near: None } => say!("no-such-source", name).also(say!("see-puzzles")),
        Error::NoSuchBoard { origin, number, count } => {
            say!("no-such-board", name = words::origin(origin), number = number.to_string(), count)
        }
        Error::HoldsOtherBoards { name, count } => say!("file-has-other-boards", name, boards = count),
        Error::SettingsError(error) => match error {
            SettingsError::NeedsBlue(mistake, game) => say!("mistake-needs-two-marbles", mistake, game),
            SettingsError::NeedsALimit => say!("recursion-needs-a-limit"),
            SettingsError::IgnoresTheLimit(mistake) => say!("recursion-ignores-the-limit", mistake),
        },
        Error::OneMarble => say!("needs-two-marbles"),
        Error::NoBlueOnTheBoard => say!("board-has-one-marble"),
        Error::HalfAState => say!("half-a-state"),
        Error::NoQueue => say!("needs-a-queue"),
        Error::GameOver => say!(dialect, "game-over"),
        Error::Overlapping => say!("marbles-overlap"),
        Error::NothingToUndo => say!(dialect, "nothing-to-undo"),
        Error::NoEditToUndo => say!("no-edit-to-undo"),
        Error::UndoIsNotBack => say!(dialect, "nothing-to-undo").also(say!("see-back")),
        Error::NothingToRedo => say!(dialect, "nothing-to-redo"),
        Error::Stopped(most) => say!("hint-stopped", most),
        Error::NoSuchBreakpoint(number) => say!("no-such-breakpoint", number = number.to_string()),
        Error::NoSuchState { number, known } => {
            say!("no-such-state", number = number.to_string(), last = known.to_string())
        }
        Error::NoProgram(command) => say!("no-program", command),
        Error::NotSeen => say!("not-seen"),
        Error::NotInPlay(state) => say!(dialect, "not-in-play", state),
        Error::NoSuchSlide(typed) => say!("no-such-slide", typed),
        Error::NoNotes => say!("no-notes"),
        Error::NothingToReload => say!("nothing-to-reload"),
        Error::NoPause(origin) => say!("no-pause", file = words::as_typed(origin)),
        Error::IsATalk(origin) => say!("is-a-talk", file = words::as_typed(origin)),
        Error::IsARecording(origin) => say!("is-a-recording", file = words::as_typed(origin)),
        Error::NoPopYet => say!(dialect, "no-pop-yet"),
        Error::OnAWall(at) => say!(dialect, "cell-is-wall", at),
        Error::NothingWatched => say!("nothing-watched"),
        Error::NeedsABoard => say!("needs-a-board"),
        Error::TableNotFollowed { name } => say!("table-not-followed", name),
        Error::NoSuchVariable { name, known } => say!("no-such-variable", name, known = known.join(", ")),
        Error::NoPopFits(condition) => say!("no-pop-fits", condition),
        Error::NoSuchLine { count } => say!("no-such-line", last = count.to_string()),
        Error::ScriptOfAProgram => say!("script-of-a-program"),
        Error::LinesNotKept => say!("lines-not-kept"),
        Error::DamagedRecording(trace::Cause::NoEvent) => say!("damaged-no-event"),
        Error::DamagedRecording(trace::Cause::NewerFormat) => say!("damaged-newer-format"),
        Error::DamagedRecording(trace::Cause::NoEnd) => say!("damaged-no-end"),
        Error::DamagedRecording(trace::Cause::OutsideASearch) => say!("damaged-outside-a-search"),
        Error::DamagedRecording(trace::Cause::NoPop) => say!("damaged-no-pop"),
        Error::NoMistake => say!(dialect, "no-mistake-on"),
        Error::NoSuchLesson(number) => say!("no-such-lesson", number = number.to_string()),
        Error::NothingWaiting => say!("nothing-waiting"),
        Error::SourcesItself(name) => say!("sources-itself", name),
        Error::NothingToPredict => say!("nothing-to-predict"),
    }
}

fn of_a_line(dialect: Dialect, error: &ParseError) -> Line {
    match error {
        ParseError::Unknown { word, near } => say!("no-such-command", word).also(match near {
            Some(near) => did_you_mean(near),
            None if word.starts_with('#') => say!("wall-is-no-comment"),
            None => say!("see-help"),
        }),
        ParseError::Advised { typed, advice } => say!("not-for-here", typed).also(advise(dialect, advice)),
        ParseError::Numbers => say!("only-numbers"),
        ParseError::Ambiguous { word, names } => {
            let commands = names.iter().map(|name| Line::of(Tag::Command, format_args!("`{name}`")));
            say!("ambiguous-command", word, commands = words::one_of(commands))
        }
        // These name the values that would do, and the example is about another setting.
        ParseError::Arguments { spec, cause: cause @ (BadArguments::Order(_) | BadArguments::Name(_)) }
            if spec.name == "set" =>
        {
            of_arguments(dialect, cause)
        }
        ParseError::Arguments { spec, cause } => {
            of_arguments(dialect, cause).also(say!("example", command = spec.example))
        }
    }
}

fn advise(dialect: Dialect, advice: &Advice) -> Line {
    match advice {
        Advice::Try(command) => did_you_mean(command),
        Advice::Begin => say!("advice-begin"),
        Advice::Run => say!("advice-run"),
        Advice::Play => say!(dialect, "advice-play"),
        Advice::Clear => say!("advice-clear"),
        Advice::Lists => say!("advice-lists"),
        Advice::Answer => say!(dialect, "advice-answer"),
        Advice::DepthFirst => say!("advice-depth-first"),
        Advice::BreadthFirst => say!("advice-breadth-first"),
        Advice::BothRoll(toward) => say!(dialect, "advice-both-roll", command = toward.name()),
        Advice::InAnEditor => say!("advice-in-an-editor"),
        Advice::InAShell(command) => say!("advice-in-a-shell", command),
    }
}

fn of_arguments(dialect: Dialect, error: &BadArguments) -> Line {
    match error {
        BadArguments::Missing(needed) => message(dialect, &format!("needs-{needed}"), &[]),
        BadArguments::Unexpected(typed) => say!("takes-nothing", typed),
        BadArguments::HugeNumber(typed) => say!("huge-number", typed),
        BadArguments::NotANumber { typed, least } => say!("not-a-number", typed, least),
        BadArguments::NotAPiece(typed) => say!("not-a-piece", typed),
        BadArguments::NotHere(typed) => say!("only-here", typed),
        BadArguments::NotAll(typed) => say!("only-all", typed),
        BadArguments::NotAnOption(typed) => say!("not-an-option", typed),
        BadArguments::NotAPicture { typed, word } => say!("only-picture", typed, word),
        BadArguments::NoAnd { before, after } => say!("and-missing", before, after),
        BadArguments::NotAState(typed) => say!(dialect, "not-a-state", typed),
        BadArguments::LongQuiz { asked, most } => say!("quiz-too-long", asked = asked.to_string(), most),
        BadArguments::Cell(error) => say!("not-a-cell", typed = error.0),
        BadArguments::Direction(error) => say!("not-a-direction", typed = error.0),
        BadArguments::Order(error) => error.explain(),
        BadArguments::Size(error) => of_a_size(error),
        BadArguments::Limit(error) => error.explain(),
        BadArguments::Maximum(error) => error.explain(),
        BadArguments::Name(error) => error.explain(),
        BadArguments::Command(error) => of_a_line(dialect, error),
    }
}

fn of_a_name(error: &UnknownName) -> Line {
    let refusal = message(Dialect::default(), &format!("unknown-{}", error.category), &[("typed", &error.given)]);
    refusal.also(error.nearest().map_or_else(|| say!("choose-from", names = error.names.join(", ")), did_you_mean))
}

fn did_you_mean(name: &str) -> Line {
    say!("did-you-mean", name)
}

fn in_a_text(cause: &Cause) -> Line {
    match *cause {
        Cause::NoBoard => say!("no-board"),
        Cause::SideBySide => say!("side-by-side"),
        Cause::Stray(' ') => say!("stray-space"),
        Cause::Stray(symbol) if symbol.is_ascii_graphic() => say!("stray-symbol", symbol),
        Cause::Stray(symbol) => say!("stray-character", code = code_of(symbol)),
        Cause::RowWidth { found, expected } => say!("row-width", found, expected),
        Cause::Rows { said, found } => say!("size-line-rows", said, found),
        Cause::Columns { said, found } => say!("size-line-columns", said, found),
        Cause::Size(ref error) => of_a_size(error),
        Cause::GridError(error) => of_a_grid(&error),
        Cause::Maze(MazeError::OtherNumbers) => say!("other-numbers"),
        Cause::Maze(MazeError::Stray(symbol, form)) => {
            let symbol = if symbol.is_ascii_graphic() { format!("'{symbol}'") } else { code_of(symbol) };
            say!("maze-stray", symbol, form = <&str>::from(form))
        }
        Cause::Maze(MazeError::CornersDiffer) => say!("maze-corners-differ"),
        Cause::Maze(MazeError::EmptyLine) => say!("maze-empty-line"),
        Cause::Maze(MazeError::Missing(piece)) => say!("maze-missing", piece),
        Cause::Maze(MazeError::Second(piece, first)) => say!("maze-second", piece, first),
    }
}

fn code_of(symbol: char) -> String {
    format!("U+{:04X}", u32::from(symbol))
}

fn of_a_size(error: &SizeError) -> Line {
    match error {
        SizeError::TooLarge { side } => say!("board-too-large", most = Size::MAX_SIDE, side = side.to_string()),
        SizeError::TooSmall { rows, columns, pieces } => say!("board-too-small", rows, columns, pieces),
        SizeError::NoMaze { rows, columns } => say!("maze-size", rows, columns, most = Size::MAX_SIDE - 1),
        SizeError::Unreadable(typed) => say!("not-a-size", typed),
    }
}

fn of_a_grid(error: &GridError) -> Line {
    match *error {
        GridError::OpenBorder(at) => say!("open-border", at),
        GridError::Second { piece, at, first } => say!("second-piece", piece, at, first),
        GridError::Missing(Piece::Blue) => say!("missing-blue"),
        GridError::Missing(piece) => say!("missing-piece", piece, symbol = piece.symbol()),
    }
}

fn of_an_edit(error: &EditError) -> Line {
    match *error {
        EditError::Outside { at, size } => say!("cell-outside", at, size, last = size.cell(size.area() - 1)),
        EditError::Border(at) => say!("cell-on-border", at),
        EditError::Taken { at, piece } => say!("cell-taken", at, piece, symbol = piece.symbol()),
    }
}

fn of_a_file(error: &FileError) -> Line {
    match error {
        FileError::Missing(name) => say!("no-such-file", name),
        FileError::Folder(name) => say!("file-is-folder", name),
        FileError::TooLarge(name) => say!("file-too-large", name, most = MAX_INPUT_MIB),
        FileError::InputInUse => say!("input-in-use"),
        FileError::Interrupted => say!("interrupted"),
        FileError::Unreadable { name, cause } => say!("cannot-read", name, cause),
        FileError::Unwritable { name, cause } => match cause {
            WriteFailure::Exists => say!("file-exists", name),
            WriteFailure::NotOrdinary => say!("file-not-ordinary", name),
            WriteFailure::ReadOnly => say!("file-read-only", name),
            WriteFailure::NoFolder => say!("no-such-folder", name),
            WriteFailure::ByALink => say!("saved-by-a-link", name),
            WriteFailure::BrokenLink => say!("broken-link", name),
            WriteFailure::Forbidden => say!("name-is-forbidden", name, symbols = r#"< > : " | ? *"#),
            WriteFailure::System(cause) => say!("cannot-write", name, cause),
        },
    }
}
