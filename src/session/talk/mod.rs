//! A talk as slides. A script runs once, and its slides are kept, so no detour can spoil one.

mod show;

use std::{mem::take, rc::Rc};

pub use self::show::Show;
use crate::{
    locale::Locale,
    puzzle::{
        Game, library,
        read::{Hole, has_board},
    },
    search::Settings,
    session::{
        command,
        conversation::{Audience, Session},
        error::{Error, FileLine},
        host::{Host, Origin, RestrictedHost},
        input::{Entry, HEADER, Input, Numbered, is_a_talk, note},
        link::Permalink,
        reply::{Reply, Scene},
        source::{Loaded, Source},
    },
};

macro_rules! built_in {
    ($file:literal) => {
        Source::pasted(
            match Locale::current() {
                Locale::English => include_str!(concat!("../../../docs/", $file)).into(),
                Locale::Korean => include_str!(concat!("../../../docs/ko/", $file)).into(),
            },
            Game::default(),
        )
    };
}

pub fn lecture() -> Source {
    built_in!("lecture.txt")
}

/// The other lectures have names, for which no file or puzzle was found.
pub fn lecture_called(name: &str) -> Option<Source> {
    match name {
        "problems" => Some(built_in!("problems.txt")),
        "tilts" => Some(built_in!("tilts.txt")),
        _ => None,
    }
}

pub struct Talk {
    /// The first line of a script, if that is a comment, or the board's title.
    pub title: Option<String>,
    pub start: Loaded,
    origin: Origin,
    settings: Settings,
    slides: Slides,
}

enum Slides {
    Script {
        parts: Vec<Vec<Numbered>>,
        slides: Vec<Slide>,
    },
    /// Of a board or a recording: its start, each pop, and the ending. The session's search has run to its end.
    Pops(Box<Session>),
}

#[derive(Clone)]
pub struct Slide {
    /// Its last screen. A slide that is only a caption keeps the one before.
    pub reply: Rc<Reply>,
    pub scene: Scene,
    pub caption: Vec<String>,
    /// For the speaker.
    pub notes: Vec<String>,
    /// To its moment, outside the talk.
    pub link: Permalink,
}

impl Slide {
    pub fn is_text(&self) -> bool {
        matches!(*self.reply, Reply::Text(_))
    }
}

impl Talk {
    /// All of it runs now, so that no error waits for the class.
    pub fn open(source: Source, settings: Settings, host: &mut dyn Host) -> Result<Self, Error> {
        let origin = source.origin.clone();
        // A puzzle's game is not for a board that is pasted in a detour.
        let game = if matches!(origin, Origin::BuiltIn(_)) { Game::default() } else { settings.game };
        let settings = Settings { game, ..settings };
        if let Some(recorded) = source.recording()? {
            let (title, start) = (Some(recorded.watched.start.name.clone()), Loaded::built_in(library::FIRST));
            let mut session = Session::new(start.clone(), settings, Audience::Nobody);
            session.watch(recorded);
            return Ok(Self { title, start, origin, settings, slides: Slides::Pops(session.into()) });
        } else if !is_a_talk(&source.text) {
            let is_a_command = |it: &Numbered| it.entry.words().is_some_and(command::is_known);
            if !has_board(&source.text) && parts(&source.text)[0].iter().any(is_a_command) {
                return Err(Error::NoPause(origin));
            }
            let start = source.load(1, Hole::Optional)?;
            settings.in_game(start.puzzle.board.game())?;
            let mut session = Session::new(start.clone(), settings, Audience::Nobody);
            session.debugger.search.finish(host)?;
            let slides = Slides::Pops(session.into());
            return Ok(Self { title: start.puzzle.title(), start, origin, settings, slides });
        }
        let (start, parts) =
            (Source { game: source.game, ..library::FIRST.into() }.load(1, Hole::Needed)?, parts(&source.text));
        let first = parts[0].first().filter(|_| parts[0].len() > 1).and_then(comment);
        let title = first.filter(|it| note(it).is_none()).map(|it| it.trim().to_owned());
        let mut session = Session::new(start.clone(), settings, Audience::Nobody);
        let (mut last, mut slides) = (Rc::new(Reply::Loaded { breakpoints_dropped: 0 }), Vec::new());
        for part in &parts {
            last = run(part, &origin, &mut session, host)?.map_or(last, Rc::new);
            let comments = part.iter().skip(usize::from(slides.is_empty() && title.is_some())).filter_map(comment);
            let notes = comments.clone().filter_map(note).map(String::from).collect();
            let mut caption: Vec<_> = comments.filter(|it| note(it).is_none()).map(String::from).collect();
            let is_text = part.iter().any(|it| is_the_word(it, "text"));
            let reply = if is_text { Reply::Text(take(&mut caption).join("\n")).into() } else { last.clone() };
            let scene = Scene { waiting: session.waiting().filter(|_| reply.waits()), ..session.scene() };
            slides.push(Slide { reply, scene, caption, notes, link: session.link() });
        }
        Ok(Self { title, start, origin, settings, slides: Slides::Script { parts, slides } })
    }

    /// As its file is now.
    fn again(&self, host: &mut dyn Host) -> Result<Self, Error> {
        let Origin::File(name) = &self.origin else { return Err(Error::NothingToReload) };
        let source = Source { origin: self.origin.clone(), text: host.read(name)?, game: self.settings.game };
        Self::open(source, self.settings, host)
    }

    pub fn length(&self) -> usize {
        match &self.slides {
            Slides::Script { slides, .. } => slides.len(),
            Slides::Pops(session) => session.scene().reached + 2,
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
                let is_the_board = number == 1 && session.debugger.watching.is_none();
                let reply = if is_the_board { Reply::Loaded { breakpoints_dropped: 0 } } else { pop };
                let (scene, link) = (session.scene(), session.link());
                Ok(Slide { reply: reply.into(), scene, caption: Vec::new(), notes: Vec::new(), link })
            }
        }
    }

    /// A session of its own for a detour, as that slide leaves it.
    fn session_at(&self, number: usize, host: &mut dyn Host) -> Result<Session, Error> {
        let mut session = Session::new(self.start.clone(), self.settings, Audience::Nobody);
        match &self.slides {
            Slides::Script { parts, slides } => {
                run(&parts[..number].concat(), &self.origin, &mut session, host)?;
                if slides[number - 1].scene.waiting.is_none() {
                    session.stop_asking();
                }
            }
            Slides::Pops(own) => {
                session.debugger.watching = own.debugger.watching.clone();
                go_to_slide(number, &mut session, host)?;
            }
        }
        Ok(session)
    }
}

/// The entries of each slide.
fn parts(text: &str) -> Vec<Vec<Numbered>> {
    let (mut input, mut parts) = (Input::of(text), vec![Vec::new()]);
    while let Some(next) = input.next_in_a_talk() {
        match &next.entry {
            _ if is_the_word(&next, "pause") => parts.push(Vec::new()),
            Entry::Comment(text) if text.trim() == HEADER => {}
            _ => parts.last_mut().expect("it starts with one").push(next),
        }
    }
    parts.retain(|it| !it.is_empty());
    parts.resize_with(parts.len().max(1), Vec::new);
    parts
}

fn is_the_word(Numbered { entry, .. }: &Numbered, word: &str) -> bool {
    matches!(entry, Entry::Words(words) if words.eq_ignore_ascii_case(word))
}

/// With its indentation, but for the one space that follows the slashes.
fn comment(Numbered { entry, .. }: &Numbered) -> Option<&str> {
    let Entry::Comment(text) = entry else { return None };
    let text = text.trim_start_matches('/').trim_end();
    Some(text.strip_prefix(' ').unwrap_or(text))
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
        while let Some(turn) = session.advance(&mut input, &mut RestrictedHost::SavesNothing(host)) {
            let reply = turn.result.map_err(refused)?;
            if !matches!(reply.last(), Reply::Nothing | Reply::Request(_) | Reply::Saved(_) | Reply::Copied { .. }) {
                last = Some(reply);
            }
        }
    }
    Ok(last)
}

fn go_to_slide(number: usize, session: &mut Session, host: &mut dyn Host) -> Result<Reply, Error> {
    session.debugger.execute(&command::parse(&format!("goto {}", number - 1))?, host)
}
