//! A talk as slides. A slide is always what the talk gives from its top, so no detour can spoil it.

use super::{Audience, Entry, Error, FileError, Host, Input, Loaded, Reply, Session, journal::HEADER};
use crate::{
    locale::Locale,
    puzzle::library,
    search::{Interrupted, Search, Settings, Watch},
};

pub fn lecture() -> &'static str {
    match Locale::current() {
        Locale::English => include_str!("../../docs/lecture.txt"),
        Locale::Korean => include_str!("../../docs/ko/lecture.txt"),
    }
}

pub struct Talk {
    start: Loaded,
    settings: Settings,
    slides: Slides,
}

enum Slides {
    Script(Vec<Vec<Written>>),
    /// The board, each pop, and the ending.
    Pops(usize),
}

struct Written {
    line: usize,
    entry: Entry,
}

pub struct Slide {
    /// As the slide leaves it.
    pub session: Session,
    /// Its last screen. A slide that is only a caption keeps the one before.
    pub reply: Reply,
    pub caption: Vec<String>,
}

/// A command of the talk was refused.
pub struct Refused {
    pub line: usize,
    pub error: Error,
}

pub fn is_a_talk(text: &str) -> bool {
    let has_a_pause = |line: &str| {
        line.split("//").next().is_some_and(|it| it.split(';').any(|words| words.trim().eq_ignore_ascii_case("pause")))
    };
    text.lines().any(|line| line.trim() == HEADER || has_a_pause(line))
}

impl Talk {
    pub fn of_script(text: &str, settings: Settings) -> Self {
        let (mut input, mut slides) = (Input::of(text), vec![Vec::new()]);
        while let Some(next) = input.next_in_a_talk() {
            match next.entry {
                Entry::Words(words) if words.eq_ignore_ascii_case("pause") => slides.push(Vec::new()),
                Entry::Comment(text) if text.trim() == HEADER => {}
                entry => slides.last_mut().expect("it starts with one").push(Written { line: next.line, entry }),
            }
        }
        slides.retain(|it| !it.is_empty());
        slides.resize_with(slides.len().max(1), Vec::new);
        Self { start: Loaded::built_in(library::FIRST), settings, slides: Slides::Script(slides) }
    }

    pub fn of_board(start: Loaded, settings: Settings, watch: &mut dyn Watch) -> Result<Self, Interrupted> {
        let mut search = Search::new(start.puzzle.board.clone(), settings);
        search.finish(watch)?;
        Ok(Self { start, settings, slides: Slides::Pops(search.pops()) })
    }

    pub fn length(&self) -> usize {
        match &self.slides {
            Slides::Script(slides) => slides.len(),
            Slides::Pops(pops) => pops + 2,
        }
    }

    /// Its length would give away how many pops are to come.
    pub fn is_a_search(&self) -> bool {
        matches!(self.slides, Slides::Pops(_))
    }

    /// The first line of a script, if that is a comment, or the board's title.
    pub fn title(&self) -> Option<String> {
        match &self.slides {
            Slides::Script(slides) => {
                slides[0].first().filter(|_| slides[0].len() > 1).and_then(|it| caption(&it.entry))
            }
            Slides::Pops(_) => self.start.puzzle.title(),
        }
    }

    /// From 1.
    pub fn slide(&self, number: usize, host: &mut dyn Host) -> Result<Slide, Refused> {
        let session = Session::new(self.start.clone(), self.settings, Audience::Nobody);
        let mut slide = Slide { session, reply: Reply::Loaded { breakpoints_dropped: 0 }, caption: Vec::new() };
        match &self.slides {
            Slides::Pops(_) if number == 1 => {}
            Slides::Pops(_) => {
                slide.run(&Written { line: 0, entry: Entry::Words(format!("goto {}", number - 1)) }, host)?
            }
            Slides::Script(slides) => {
                slides[..number].iter().flatten().try_for_each(|it| slide.run(it, host))?;
                let title = usize::from(number == 1 && self.title().is_some());
                slide.caption = slides[number - 1].iter().skip(title).filter_map(|it| caption(&it.entry)).collect();
            }
        }
        Ok(slide)
    }
}

fn caption(entry: &Entry) -> Option<String> {
    let Entry::Comment(text) = entry else { return None };
    Some(text.trim_start_matches('/').trim().into())
}

impl Slide {
    fn run(&mut self, Written { line, entry }: &Written, host: &mut dyn Host) -> Result<(), Refused> {
        let mut input = Input::of_entry(entry.clone());
        while let Some(turn) = self.session.advance(&mut input, &mut WithoutSaving(host)) {
            match turn.result.map_err(|error| Refused { line: *line, error })? {
                Reply::Nothing | Reply::Quit | Reply::Saved(_) | Reply::Copied(_) => {}
                reply => self.reply = reply,
            }
        }
        Ok(())
    }
}

/// A talk is replayed for every slide, so its `save` and `copy` do nothing.
struct WithoutSaving<'a>(&'a mut dyn Host);

impl Watch for WithoutSaving<'_> {
    fn look(&mut self, pops: usize) -> Result<(), Interrupted> {
        self.0.look(pops)
    }
}

impl Host for WithoutSaving<'_> {
    fn read(&mut self, name: &str) -> Result<String, FileError> {
        self.0.read(name)
    }

    fn identity(&self, name: &str) -> std::path::PathBuf {
        self.0.identity(name)
    }

    fn write(&mut self, _: &str, _: &str, _: bool) -> Result<(), FileError> {
        Ok(())
    }
}
