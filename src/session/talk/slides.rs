//! A talk as slides. A script runs once, and its slides are kept, so no detour can spoil one.

use std::rc::Rc;

use crate::{
    locale::Locale,
    puzzle::{Game, library, read::Hole},
    search::Settings,
    session::{
        command,
        conversation::{Audience, Session},
        error::{Error, FileLine},
        host::{Fenced, Host, Origin},
        input::{Entry, HEADER, Input, Numbered, is_a_talk},
        link::Permalink,
        reply::{Reply, Scene},
        source::{Loaded, Source},
    },
};

pub fn lecture() -> Source {
    let text = match Locale::current() {
        Locale::English => include_str!("../../../docs/lecture.txt"),
        Locale::Korean => include_str!("../../../docs/ko/lecture.txt"),
    };
    Source::pasted(text.into(), Game::default())
}

pub struct Talk {
    /// The first line of a script, if that is a comment, or the board's title.
    pub title: Option<String>,
    pub start: Loaded,
    settings: Settings,
    slides: Slides,
}

enum Slides {
    Script {
        origin: Origin,
        parts: Vec<Vec<Numbered>>,
        slides: Vec<Slide>,
    },
    /// The board, each pop, and the ending. The session's search has run to its end.
    Pops(Box<Session>),
}

#[derive(Clone)]
pub struct Slide {
    /// Its last screen. A slide that is only a caption keeps the one before.
    pub reply: Rc<Reply>,
    pub scene: Scene,
    pub caption: Vec<String>,
    /// To its moment, outside the talk.
    pub link: Permalink,
}

impl Talk {
    /// All of it runs now, so that no error waits for the class.
    pub fn open(source: Source, settings: Settings, host: &mut dyn Host) -> Result<Self, Error> {
        if !is_a_talk(&source.text) {
            let start = source.load(1, Hole::Optional)?;
            let mut session = Session::new(start.clone(), settings, Audience::Nobody);
            session.debugger.search.finish(host)?;
            return Ok(Self { title: start.puzzle.title(), start, settings, slides: Slides::Pops(session.into()) });
        }
        let (start, parts) =
            (Source { game: source.game, ..library::FIRST.into() }.load(1, Hole::Needed)?, parts(&source.text));
        let title = parts[0].first().filter(|_| parts[0].len() > 1).and_then(caption);
        let mut session = Session::new(start.clone(), settings, Audience::Nobody);
        let (mut reply, mut slides) = (Rc::new(Reply::Loaded { breakpoints_dropped: 0 }), Vec::new());
        for part in &parts {
            reply = run(part, &source.origin, &mut session, host)?.map_or(reply, Rc::new);
            let caption = part.iter().skip(usize::from(slides.is_empty() && title.is_some())).filter_map(caption);
            slides.push(Slide {
                reply: reply.clone(),
                scene: session.scene(),
                caption: caption.collect(),
                link: session.link(),
            });
        }
        Ok(Self { title, start, settings, slides: Slides::Script { origin: source.origin, parts, slides } })
    }

    pub fn length(&self) -> usize {
        match &self.slides {
            Slides::Script { slides, .. } => slides.len(),
            Slides::Pops(session) => session.debugger.search.pops() + 2,
        }
    }

    /// Its length would give away how many pops are to come.
    pub fn is_a_search(&self) -> bool {
        matches!(self.slides, Slides::Pops(_))
    }

    /// From 1.
    pub fn slide(&mut self, number: usize, host: &mut dyn Host) -> Result<Slide, Error> {
        match &mut self.slides {
            Slides::Script { slides, .. } => Ok(slides[number - 1].clone()),
            Slides::Pops(session) => {
                let pop = go_to_slide(number, session, host)?;
                let reply = if number == 1 { Reply::Loaded { breakpoints_dropped: 0 } } else { pop };
                Ok(Slide { reply: reply.into(), scene: session.scene(), caption: Vec::new(), link: session.link() })
            }
        }
    }

    /// A session of its own for a detour, as that slide leaves it.
    pub(super) fn session_at(&self, number: usize, host: &mut dyn Host) -> Result<Session, Error> {
        let mut session = Session::new(self.start.clone(), self.settings, Audience::Nobody);
        match &self.slides {
            Slides::Script { origin, parts, .. } => _ = run(&parts[..number].concat(), origin, &mut session, host)?,
            Slides::Pops(_) => _ = go_to_slide(number, &mut session, host)?,
        }
        Ok(session)
    }
}

/// The entries of each slide.
fn parts(text: &str) -> Vec<Vec<Numbered>> {
    let (mut input, mut parts) = (Input::of(text), vec![Vec::new()]);
    while let Some(next) = input.next_in_a_talk() {
        match &next.entry {
            Entry::Words(words) if words.eq_ignore_ascii_case("pause") => parts.push(Vec::new()),
            Entry::Comment(text) if text.trim() == HEADER => {}
            _ => parts.last_mut().expect("it starts with one").push(next),
        }
    }
    parts.retain(|it| !it.is_empty());
    parts.resize_with(parts.len().max(1), Vec::new);
    parts
}

fn caption(Numbered { entry, .. }: &Numbered) -> Option<String> {
    let Entry::Comment(text) = entry else { return None };
    Some(text.trim_start_matches('/').trim().into())
}

/// Gives the last reply that has a screen.
fn run(part: &[Numbered], origin: &Origin, session: &mut Session, host: &mut dyn Host) -> Result<Option<Reply>, Error> {
    let mut last = None;
    for next in part {
        let refused = |error: Error| error.at(FileLine { origin: origin.clone(), number: next.line });
        if next.entry.is_garbled() {
            return Err(refused(Error::NotUtf8));
        }
        let mut input = Input::of_entry(next.clone());
        while let Some(turn) = session.advance(&mut input, &mut Fenced::SavesNothing(host)) {
            let reply = turn.result.map_err(refused)?;
            if !matches!(reply.last(), Reply::Nothing | Reply::Request(_) | Reply::Saved(_) | Reply::Copied(_)) {
                last = Some(reply);
            }
        }
    }
    Ok(last)
}

fn go_to_slide(number: usize, session: &mut Session, host: &mut dyn Host) -> Result<Reply, Error> {
    session.debugger.execute(&command::parse(&format!("goto {}", number - 1))?, host)
}
