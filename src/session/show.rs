//! `present` without its terminal: which slide is up, and what a key or a typed line does.

use super::{
    Error, Host, Input, Reply,
    command::korean_mode,
    talk::{Refused, Slide, Talk},
};

pub struct Show {
    pub talk: Talk,
    /// From 1.
    pub number: usize,
    /// During a detour, its session and its reply are the detour's.
    pub slide: Slide,
    pub is_on_a_detour: bool,
    /// Why the last line was refused. The screen under it is as it was.
    pub refusal: Option<Error>,
    pub is_over: bool,
}

impl Show {
    /// The whole talk is run first, so that no error waits for the class.
    pub fn new(talk: Talk, host: &mut dyn Host) -> Result<Self, Refused> {
        talk.slide(talk.length(), host)?;
        let slide = talk.slide(1, host)?;
        Ok(Self { talk, number: 1, slide, is_on_a_detour: false, refusal: None, is_over: false })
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
            Ok(slide) => (self.number, self.slide, self.is_on_a_detour) = (number, slide, false),
            Err(Refused { error, .. }) => self.refusal = Some(error),
        }
    }

    pub fn enter(&mut self, line: &str, host: &mut dyn Host) {
        let mut input = Input::default();
        let keys = korean_mode::keys(line).filter(|keys| keys.starts_with("slide") || keys.trim() == "next");
        match keys.as_deref().unwrap_or(line).split_whitespace().collect::<Vec<_>>()[..] {
            [] if self.is_on_a_detour && self.slide.session.waiting().is_some() => input.press_enter(),
            [] => return self.go_on(host),
            ["next"] if self.slide.session.waiting().is_none() => return self.go_on(host),
            ["help", "keys"] => input.push_line("help talks"),
            ["slide"] => return self.go_to(self.number, host),
            ["slide", typed] => match typed.parse() {
                Ok(number @ 1..) if number <= self.talk.length() => return self.go_to(number, host),
                _ => return self.refusal = Some(Error::NoSuchSlide(typed.into())),
            },
            _ if line.trim().contains('\n') => input.push_paste(line),
            _ => input.push_line(line),
        }
        input.close();
        self.refusal = None;
        while let Some(turn) = self.slide.session.advance(&mut input, host) {
            match turn.result {
                Ok(Reply::Nothing) => {}
                Ok(Reply::Quit) => self.is_over = true,
                Ok(reply) => (self.slide.reply, self.is_on_a_detour) = (reply, true),
                Err(error) => self.refusal = Some(error),
            }
        }
    }
}
