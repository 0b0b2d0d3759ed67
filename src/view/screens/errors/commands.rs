//! Why a command, or a value in it, is refused.

use super::Explain;
use crate::{
    named::UnknownName,
    puzzle::EditError,
    puzzle::NotAnOrder,
    recording::trace::Cause,
    search::{Conflict, Interrupted, MaxStates, NotALimit, NotAMaximum, SettingsError},
    session::{
        Error,
        command::{Advice, BadArguments, ParseError},
    },
    view::{
        catalogue::message,
        screens::{Dialect, Line, Tag, say, words},
    },
};

impl Error {
    pub(super) fn explain(&self, dialect: Dialect) -> Line {
        match self {
            Self::At(line, error) => words::file_line(line).and(Tag::Plain, ":").also(error.explain(dialect)),
            Self::WouldLoseText(name) => say!("would-lose-text", name),
            Self::NotUtf8 => say!("not-utf8"),
            Self::Parse(error) => error.explain(dialect),
            Self::Edit(EditError::Taken { at, piece }) if dialect.game.is_a_maze() => say!("cell-is-an-end", at, piece),
            Self::Edit(error) => error.explain(),
            Self::Size(error) => error.explain(),
            Self::MazeIsWalked => say!("maze-is-walked"),
            Self::Conflict(error) => error.explain(),
            Self::File(error) => error.explain(),
            Self::Interrupted(error) => error.explain(),
            Self::Read { origin, error, .. } => words::origin(origin).and(Tag::Plain, ":").then(error.explain()),
            Self::NoSuchSource { name, near: Some(near) } => say!("no-such-source", name).also(did_you_mean(near)),
            Self::NoSuchSource { name, near: None } => say!("no-such-source", name).also(say!("see-puzzles")),
            Self::NoSuchBoard { origin, number, count } => {
                say!("no-such-board", name = words::origin(origin), number = number.to_string(), count)
            }
            Self::HoldsOtherBoards { name, count } => say!("file-has-other-boards", name, boards = count),
            Self::SettingsError(SettingsError::NeedsBlue(mistake, game)) => {
                say!("mistake-needs-two-marbles", mistake, game)
            }
            Self::SettingsError(SettingsError::NeedsALimit) => say!("recursion-needs-a-limit"),
            Self::SettingsError(SettingsError::IgnoresTheLimit(mistake)) => {
                say!("recursion-ignores-the-limit", mistake)
            }
            Self::OneMarble => say!("needs-two-marbles"),
            Self::NoBlueOnTheBoard => say!("board-has-one-marble"),
            Self::HalfAState => say!("half-a-state"),
            Self::NoQueue => say!("needs-a-queue"),
            Self::GameOver => say!(dialect, "game-over"),
            Self::Overlapping => say!("marbles-overlap"),
            Self::NothingToUndo => say!(dialect, "nothing-to-undo"),
            Self::NoEditToUndo => say!("no-edit-to-undo"),
            Self::UndoIsNotBack => say!(dialect, "nothing-to-undo").also(say!("see-back")),
            Self::NothingToRedo => say!(dialect, "nothing-to-redo"),
            Self::Stopped(most) => say!("hint-stopped", most),
            Self::NoSuchBreakpoint(number) => say!("no-such-breakpoint", number = number.to_string()),
            Self::NoSuchState { number, known } => {
                say!("no-such-state", number = number.to_string(), last = known.to_string())
            }
            Self::NoProgram(command) => say!("no-program", command),
            Self::NotSeen => say!("not-seen"),
            Self::NotInPlay(state) => say!(dialect, "not-in-play", state),
            Self::NoSuchSlide(typed) => say!("no-such-slide", typed),
            Self::NoNotes => say!("no-notes"),
            Self::NothingToReload => say!("nothing-to-reload"),
            Self::NoPause(origin) => say!("no-pause", file = words::as_typed(origin)),
            Self::IsATalk(origin) => say!("is-a-talk", file = words::as_typed(origin)),
            Self::IsARecording(origin) => say!("is-a-recording", file = words::as_typed(origin)),
            Self::NoPopYet => say!(dialect, "no-pop-yet"),
            Self::OnAWall(at) => say!(dialect, "cell-is-wall", at),
            Self::NothingWatched => say!("nothing-watched"),
            Self::NeedsABoard => say!("needs-a-board"),
            Self::NoSuchVariable { name, known } => say!("no-such-variable", name, known = known.join(", ")),
            Self::LinesNotKept => say!("lines-not-kept"),
            Self::DamagedRecording(Cause::NoEvent) => say!("damaged-no-event"),
            Self::DamagedRecording(Cause::NewerFormat) => say!("damaged-newer-format"),
            Self::DamagedRecording(Cause::NoEnd) => say!("damaged-no-end"),
            Self::DamagedRecording(Cause::OutsideASearch) => say!("damaged-outside-a-search"),
            Self::DamagedRecording(Cause::NoPop) => say!("damaged-no-pop"),
            Self::NoMistake => say!(dialect, "no-mistake-on"),
            Self::NoSuchLesson(number) => say!("no-such-lesson", number = number.to_string()),
            Self::NothingWaiting => say!("nothing-waiting"),
            Self::SourcesItself(name) => say!("sources-itself", name),
            Self::NothingToPredict => say!("nothing-to-predict"),
        }
    }
}

impl ParseError {
    pub(super) fn explain(&self, dialect: Dialect) -> Line {
        match self {
            Self::Unknown { word, near } => say!("no-such-command", word).also(match near {
                Some(near) => did_you_mean(near),
                None if word.starts_with('#') => say!("wall-is-no-comment"),
                None => say!("see-help"),
            }),
            Self::Advised { typed, advice } => say!("not-for-here", typed).also(advice.explain(dialect)),
            Self::Numbers => say!("only-numbers"),
            Self::Ambiguous { word, names } => {
                let commands = names.iter().map(|name| Line::of(Tag::Command, format_args!("`{name}`")));
                say!("ambiguous-command", word, commands = words::one_of(commands))
            }
            // These name the values that would do, and the example is about another setting.
            Self::Arguments { spec, cause: cause @ (BadArguments::Order(_) | BadArguments::Name(_)) }
                if spec.name == "set" =>
            {
                cause.explain(dialect)
            }
            Self::Arguments { spec, cause } => cause.explain(dialect).also(say!("example", command = spec.example)),
        }
    }
}

impl Advice {
    pub(super) fn explain(&self, dialect: Dialect) -> Line {
        match self {
            Self::Try(command) => did_you_mean(command),
            Self::Begin => say!("advice-begin"),
            Self::Run => say!("advice-run"),
            Self::Play => say!(dialect, "advice-play"),
            Self::Clear => say!("advice-clear"),
            Self::Lists => say!("advice-lists"),
            Self::Answer => say!(dialect, "advice-answer"),
            Self::DepthFirst => say!("advice-depth-first"),
            Self::BreadthFirst => say!("advice-breadth-first"),
            Self::BothRoll(toward) => say!(dialect, "advice-both-roll", command = toward.name()),
            Self::InAnEditor => say!("advice-in-an-editor"),
            Self::InAShell(command) => say!("advice-in-a-shell", command),
        }
    }
}

impl BadArguments {
    pub(super) fn explain(&self, dialect: Dialect) -> Line {
        match self {
            Self::Missing(needed) => message(dialect, &format!("needs-{needed}"), &[]),
            Self::Unexpected(typed) => say!("takes-nothing", typed),
            Self::HugeNumber(typed) => say!("huge-number", typed),
            Self::NotANumber { typed, least } => say!("not-a-number", typed, least),
            Self::NotAPiece(typed) => say!("not-a-piece", typed),
            Self::NotHere(typed) => say!("only-here", typed),
            Self::NotAll(typed) => say!("only-all", typed),
            Self::NotAnOption(typed) => say!("not-an-option", typed),
            Self::NotAPicture { typed, word } => say!("only-picture", typed, word),
            Self::NoAnd { before, after } => say!("and-missing", before, after),
            Self::NotAState(typed) => say!(dialect, "not-a-state", typed),
            Self::LongQuiz { asked, most } => say!("quiz-too-long", asked = asked.to_string(), most),
            Self::Cell(error) => say!("not-a-cell", typed = error.0),
            Self::Direction(error) => say!("not-a-direction", typed = error.0),
            Self::Order(error) => error.explain(),
            Self::Size(error) => error.explain(),
            Self::Limit(error) => error.explain(),
            Self::Maximum(error) => error.explain(),
            Self::Name(error) => error.explain(),
            Self::Command(error) => error.explain(dialect),
        }
    }
}

impl Explain for UnknownName {
    fn explain(&self) -> Line {
        let refusal = message(Dialect::default(), &format!("unknown-{}", self.category), &[("typed", &self.given)]);
        refusal.also(self.nearest().map_or_else(|| say!("choose-from", names = self.names.join(", ")), did_you_mean))
    }
}

impl Explain for NotAnOrder {
    fn explain(&self) -> Line {
        say!("not-an-order", typed = self.0)
    }
}

impl Explain for NotALimit {
    fn explain(&self) -> Line {
        say!("not-a-limit", typed = self.0, most = u32::MAX.to_string())
    }
}

impl Explain for NotAMaximum {
    fn explain(&self) -> Line {
        say!("not-a-maximum", typed = self.0, most = MaxStates::HIGHEST.to_string())
    }
}

impl Explain for Conflict {
    fn explain(&self) -> Line {
        say!("mistakes-conflict", on = self.on, added = self.added)
    }
}

impl Explain for Interrupted {
    fn explain(&self) -> Line {
        say!("interrupted")
    }
}

fn did_you_mean(name: &str) -> Line {
    say!("did-you-mean", name)
}
