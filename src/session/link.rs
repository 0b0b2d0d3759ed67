//! A link into the page: what follows its `#`. The browser keeps a session in the same form.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::course::Bookmark;
use crate::{
    named::{Named, by_name},
    puzzle::Game,
    search::Problem,
};

const FORMAT: usize = 1;
/// A chat program takes a dot at a link's end for a full stop, but a link ends with its format.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Permalink {
    /// It runs in a new session.
    pub script: String,
    /// The slide of a talk, the page of a lesson, or the pop of a program that is to be watched. From 1.
    pub at: Option<usize>,
    /// A lesson that the reader has wandered off from.
    pub waiting: Option<Bookmark>,
    pub program: Option<Draft>,
}

/// A program in the page's editor, and what it is to solve.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// A link does not hold it.
    pub name: String,
    pub text: String,
    #[serde(with = "by_name")]
    pub game: Game,
    #[serde(with = "by_name")]
    pub problem: Problem,
    /// It is for some other problem, and runs on `input`.
    #[serde(default)]
    pub is_watched: bool,
    #[serde(default)]
    pub input: String,
}

#[derive(Debug, PartialEq)]
pub enum BadLink {
    /// With the format that it names.
    Newer(String),
    Damaged(String),
}

impl Permalink {
    pub fn to(script: String) -> Self {
        Self { script, ..Self::default() }
    }

    /// Without a format it has the first, so that one can be written by hand. Parts with other names are passed over.
    pub fn read(fragment: &str) -> Result<Self, BadLink> {
        let (mut link, mut text, mut game, mut problem) = (Self::default(), None, Game::default(), None);
        let mut input = None;
        for (name, value) in fragment.trim_start_matches('#').split('&').filter_map(|it| it.split_once('=')) {
            let damaged = || BadLink::Damaged(name.into());
            let decoded = || percent_decode_str(value).decode_utf8().map(String::from).map_err(|_| damaged());
            let positive = |text: &str| text.parse().ok().filter(|&it: &usize| it > 0).ok_or_else(damaged);
            match name {
                "run" => link.script = decoded()?,
                "program" => text = Some(decoded()?),
                "input" => input = Some(decoded()?),
                "game" => game = Game::from_name(value).map_err(|_| damaged())?,
                "problem" => problem = Some(Problem::from_name(value).map_err(|_| damaged())?),
                "at" => link.at = Some(positive(value)?),
                "waiting" => {
                    let (lesson, page) = value.split_once('.').ok_or_else(damaged)?;
                    link.waiting = Some(Bookmark { lesson: positive(lesson)?, page: positive(page)? });
                }
                "v" if value.parse() != Ok(FORMAT) => return Err(BadLink::Newer(value.into())),
                _ => {}
            }
        }
        let problem = problem.unwrap_or(Problem::usual_in(game));
        let (name, is_watched, input) = ("from-the-link.py".into(), input.is_some(), input.unwrap_or_default());
        Ok(Self { program: text.map(|text| Draft { name, text, game, problem, is_watched, input }), ..link })
    }
}

impl fmt::Display for Permalink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let encoded = |text| utf8_percent_encode(text, ESCAPED);
        write!(f, "run={}", encoded(&self.script))?;
        self.at.iter().try_for_each(|at| write!(f, "&at={at}"))?;
        self.waiting.iter().try_for_each(|it| write!(f, "&waiting={}.{}", it.lesson, it.page))?;
        if let Some(Draft { text, game, problem, .. }) = &self.program {
            write!(f, "&game={}&problem={}&program={}", game.name(), problem.name(), encoded(text))?;
        }
        if let Some(Draft { is_watched: true, input, .. }) = &self.program {
            write!(f, "&input={}", encoded(input))?;
        }
        write!(f, "&v={FORMAT}")
    }
}
