//! `present` without its terminal: which slide is up, and what a key or a typed line does.

use super::{Slide, Talk};
use crate::session::{
    command::{Advice, ParseError},
    conversation::Session,
    error::Error,
    host::Host,
    input::Input,
    korean_mode,
    reply::{Reply, Request},
};

pub struct Show {
    pub talk: Talk,
    /// From 1.
    pub number: usize,
    /// During a detour, its reply and its scene are the detour's.
    pub slide: Slide,
    /// That of a detour. It may be there with none on screen, after a line that showed nothing.
    session: Option<Session>,
    pub is_on_a_detour: bool,
    /// Why the last line was refused. The screen under it is as it was.
    pub refusal: Option<Error>,
    pub is_over: bool,
}

impl Show {
    pub fn new(mut talk: Talk, host: &mut dyn Host) -> Result<Self, Error> {
        let slide = talk.slide(1, host)?;
        Ok(Self { talk, number: 1, slide, session: None, is_on_a_detour: false, refusal: None, is_over: false })
    }

    pub fn go_on(&mut self, host: &mut dyn Host) {
        self.go_to(self.talk.length().min(self.number + 1), host);
    }

    /// From a detour, that is back to its slide.
    pub fn go_back(&mut self, host: &mut dyn Host) {
        self.go_to((self.number - usize::from(!self.is_on_a_detour)).max(1), host);
    }

    pub fn go_to(&mut self, number: usize, host: &mut dyn Host) {
        self.refusal = None;
        match self.talk.slide(number, host) {
            Ok(slide) => (self.number, self.slide, self.session, self.is_on_a_detour) = (number, slide, None, false),
            Err(error) => self.refusal = Some(error),
        }
    }

    pub fn enter(&mut self, line: &str, host: &mut dyn Host) {
        let mut input = Input::default();
        let is_ours = |keys: &String| keys.starts_with("slide") || ["next", "notes", "reload"].contains(&keys.trim());
        let keys = korean_mode::keys(line).filter(is_ours);
        match keys.as_deref().unwrap_or(line).split_whitespace().collect::<Vec<_>>()[..] {
            [] if self.is_on_a_detour && self.slide.scene.waiting.is_some() => input.push_typed(""),
            [] => return self.go_on(host),
            ["next"] if self.slide.scene.waiting.is_none() => return self.go_on(host),
            ["help", "keys"] => input.push_line("help talks"),
            [typed] if self.slide.scene.waiting.is_none() && typed.parse::<usize>().is_ok() => {
                let advice = Advice::Try(format!("slide {typed}"));
                return self.refusal = Some(ParseError::Advised { typed: typed.into(), advice }.into());
            }
            ["notes"] => return self.show_the_notes(host),
            ["reload"] => return self.reload(host),
            ["slide"] => return self.go_to(self.number, host),
            ["slide", typed] => match typed.parse() {
                Ok(number @ 1..) if number <= self.talk.length() => return self.go_to(number, host),
                _ => return self.refusal = Some(Error::NoSuchSlide(typed.into())),
            },
            _ => input.push_typed(line),
        }
        input.close();
        self.refusal = self.take_a_detour(input, host).err();
    }

    /// They take the caption's place, until the slide is turned or shown afresh.
    fn show_the_notes(&mut self, host: &mut dyn Host) {
        self.go_to(self.number, host);
        if self.slide.notes.is_empty() {
            self.refusal = Some(Error::NoNotes);
        } else {
            self.slide.caption = self.slide.notes.clone();
        }
    }

    /// If the file is now at fault, the talk goes on as it was.
    fn reload(&mut self, host: &mut dyn Host) {
        match self.talk.again(host) {
            Ok(talk) => {
                self.talk = talk;
                self.go_to(self.number.min(self.talk.length()), host);
            }
            Err(error) => self.refusal = Some(error),
        }
    }

    fn take_a_detour(&mut self, mut input: Input, host: &mut dyn Host) -> Result<(), Error> {
        let session = self.session.take().map_or_else(|| self.talk.session_at(self.number, host), Ok)?;
        let (session, mut result) = (self.session.insert(session), Ok(()));
        while let Some(turn) = session.advance(&mut input, host) {
            match turn.result {
                Ok(Reply::Nothing) => {}
                Ok(Reply::Request(Request::Quit)) => self.is_over = true,
                Ok(Reply::Request(_)) => result = Err(Error::NoProgram("check".into())),
                Ok(reply) => (self.slide.reply, self.is_on_a_detour) = (reply.into(), true),
                Err(error) => result = Err(error),
            }
        }
        self.slide.scene = session.scene();
        result
    }
}
