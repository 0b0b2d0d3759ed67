//! What a whole text is for, when it is typed, pasted, dropped or linked to where a talk or a program may come too.

use super::{
    command::{Command, Which, file_name, parse},
    error::Error,
    host::{Host, Origin},
    input::{has_a_pause, is_a_talk},
    link::{Draft, Permalink},
    source::{self, Source},
    talk::{Show, Talk, lecture, lecture_called},
};
use crate::{
    judge::Language,
    puzzle::{Game, read::has_board},
    search::Settings,
};

/// In bytes. A longer text is taken for boards, and not searched for the words of a language.
const LONGEST_GUESSED: usize = 1 << 20;

pub enum Intent {
    /// Commands and boards.
    Run(String),
    /// With the script that gives it again.
    Present(Box<Show>, String),
    Edit(Draft),
}

impl Intent {
    pub fn of_text(text: &str, host: &mut dyn Host) -> Result<Self, Error> {
        if text.trim().contains('\n') && is_a_program(text) {
            return Ok(Self::to_edit("pasted.py", text));
        }
        Self::of_script(text, host)
    }

    /// A program is edited, a talk is given, a saved script is run, and anything else is loaded.
    pub fn of_file(name: &str, host: &mut dyn Host) -> Result<Self, Error> {
        let text = host.read(name)?;
        if Language::of_file(name).is_some() || is_a_program(&text) {
            return Ok(Self::to_edit(name, &text));
        }
        let command = match [has_a_pause(&text), is_a_talk(&text)] {
            [true, _] => "present",
            [false, true] => "source",
            [false, false] => "load",
        };
        Self::of_script(&format!("{command} {}", file_name::written(name)), host)
    }

    /// Its script is never taken for a program, which would then pass for the reader's own.
    pub fn of_link(Permalink { script, at, .. }: &Permalink, host: &mut dyn Host) -> Result<Self, Error> {
        if let (Ok(Command::Lesson(Which::Number(lesson))), Some(page)) = (parse(script).map(|it| it.command), at) {
            return Ok(Self::Run(format!("lesson {lesson} {page}")));
        }
        let mut intent = Self::of_script(script, host)?;
        if let (Self::Present(show, _), Some(slide)) = (&mut intent, at) {
            show.enter(&format!("slide {slide}"), host);
        }
        Ok(intent)
    }

    pub fn to_edit(name: &str, text: &str) -> Self {
        Self::Edit(Draft { name: name.into(), text: text.into(), ..Draft::default() })
    }

    /// A talk is the command `present`, or a text with a `pause`.
    fn of_script(text: &str, host: &mut dyn Host) -> Result<Self, Error> {
        let (word, name) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let source = match (word.eq_ignore_ascii_case("present") && !name.contains('\n'), name.trim()) {
            (true, "") => lecture(),
            (true, name) => source::open(&file_name::read(name), Game::default(), host)
                .or_else(|error| lecture_called(name).ok_or(error))?,
            _ if has_a_pause(text) && !word.eq_ignore_ascii_case("pause") => {
                Source::pasted(text.into(), Game::default())
            }
            _ => return Ok(Self::Run(text.into())),
        };
        // A link cannot name a file.
        let is_of_a_file = matches!(source.origin, Origin::File(_)) && has_a_pause(&source.text);
        let script = if is_of_a_file { source.text.clone() } else { text.into() };
        let settings = Settings::default().in_game(source.game)?;
        let talk = Talk::open(source, settings, host)?;
        Ok(Self::Present(Show::new(talk, host)?.into(), script))
    }
}

/// Python may have a board in a comment. In another language, which a page cannot run, that board is all that is of use.
fn is_a_program(text: &str) -> bool {
    let is_meant = |language| language == Language::Python || !has_board(text);
    text.len() <= LONGEST_GUESSED && !is_a_talk(text) && Language::of_text(text).is_some_and(is_meant)
}
