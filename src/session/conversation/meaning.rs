//! What typed words are, when they may be an answer as well as a command.

use crate::{
    puzzle::Marble,
    session::{
        command::{self, Advice, Command, ParseError, Parsed},
        course::{Answer, Expects, gives_up},
    },
};

pub(super) enum Meaning {
    Answer(Answer),
    /// The learner wants the open question's hint.
    Hint,
    /// It is meant for a question, but answers none that is open.
    Stray,
    Command(Result<Parsed, ParseError>),
}

impl Meaning {
    pub fn of(words: &str, question: Option<Expects>) -> Self {
        if let Some(answer) = question.and_then(|expects| expects.read(words)) {
            return Self::Answer(answer);
        }
        let parsed = command::parse(words);
        // `red` is the start of `redo`, but here it is a marble.
        if words.eq_ignore_ascii_case(Marble::Red.name()) || (parsed.is_err() && Expects::any_reads(words)) {
            return Self::Stray;
        }
        match (question, parsed) {
            (Some(_), Ok(Parsed { command: Command::Hint, .. })) => Self::Hint,
            (Some(expects), Err(error)) if !is_meant_as_a_command(words, &error) => {
                Self::of_sentence(words, expects, error)
            }
            (_, parsed) => Self::Command(parsed),
        }
    }

    fn of_sentence(words: &str, expects: Expects, error: ParseError) -> Self {
        match error {
            _ if gives_up(words) => Self::Hint,
            _ if let Some(answer) = expects.find_in(words) => Self::Answer(answer),
            ParseError::Advised { .. } | ParseError::Arguments { .. } => Self::Command(Err(error)),
            _ => Self::Stray,
        }
    }
}

fn is_meant_as_a_command(words: &str, error: &ParseError) -> bool {
    match error {
        ParseError::Arguments { spec, .. } => words.starts_with(spec.name),
        ParseError::Advised { advice, .. } => matches!(advice, Advice::InAShell(_) | Advice::InAnEditor),
        _ => false,
    }
}
