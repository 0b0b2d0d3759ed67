//! Screens that show one board: the first screen, a loaded board, the position.

use crate::{
    puzzle::{
        Board, Marble, Outcome, State,
        library::{self, Theme},
    },
    session::{
        Loaded, Origin, Scene,
        command::file_name,
        course::{Chapter, Progress},
        reply::Saved,
    },
    view::{
        catalogue::say,
        draw::{CellSize, Panel, Picture, SIZES, draw_panels, enlarged, room_at},
        screen::Screen,
        text::{Line, Tag},
        words::{self, short_path},
    },
};

pub fn welcome<'a>(screen: &mut Screen<'a>, scene: &'a Scene, progress: &Progress) {
    screen.say(say!("welcome"));
    screen.say(say!("welcome-goal"));
    screen.gap();
    if scene.loaded.origin != Origin::BuiltIn(library::FIRST.name) {
        describe(screen, &scene.loaded);
    }
    draw(screen, scene);
    screen.gap();
    screen.say(say!("welcome-choose"));
    let course = match progress.next().filter(|_| progress.has_begun()).and_then(|it| Chapter::numbered(it.lesson)) {
        Some(Chapter { number, title, .. }) => ("lesson resume", say!("welcome-resume", number, title)),
        None if progress.has_begun() => ("predict", say!("welcome-predict")),
        None => ("lesson 1", say!("welcome-lesson")),
    };
    let width = course.0.len() + 2;
    let choices = [("left", say!("welcome-left")), ("step", say!("welcome-step")), course];
    screen.rows(choices.map(|(command, does)| Line::of(Tag::Command, format_args!("  {command:<width$}")).then(does)));
    screen.say(say!("welcome-help"));
}

pub fn loaded<'a>(screen: &mut Screen<'a>, scene: &'a Scene, breakpoints_dropped: usize) {
    let loaded = &scene.loaded;
    describe(screen, loaded);
    screen.gap();
    draw(screen, scene);
    if loaded.origin == Origin::Made {
        screen.gap();
        screen.say(say!("new-board-advice"));
    } else if !loaded.puzzle.note().is_empty() {
        screen.gap();
        screen.say(Line::noted(&loaded.puzzle.note()));
    }
    if breakpoints_dropped > 0 {
        screen.say(say!("breakpoints-dropped", count = breakpoints_dropped));
    }
}

fn describe(screen: &mut Screen, loaded: &Loaded) {
    let size = loaded.puzzle.board.size();
    let name = match &loaded.origin {
        Origin::Pasted => say!("your-board"),
        Origin::Made => say!("new-board"),
        origin => words::origin(origin),
    };
    screen.say(match loaded.puzzle.title() {
        Some(title) => say!("board-titled", name, title, size),
        None => say!("board-untitled", name, size),
    });
    if let Some(sentence) = several_boards(loaded) {
        screen.say(sentence);
    }
    if loaded.puzzle.board.hole().is_none() {
        screen.say(say!("no-hole"));
    }
}

/// How to get at the next board of a source that has several.
pub fn several_boards(loaded: &Loaded) -> Option<Line> {
    let Loaded { number, count, .. } = *loaded;
    let file = &words::as_typed(&loaded.origin);
    if let Some(place) = &loaded.garbled {
        return Some(say!("title-not-utf8", place));
    }
    if loaded.is_a_talk {
        return Some(say!("board-of-a-talk", file));
    }
    let next = (number < count).then(|| say!("next-board", file, number = (number + 1).to_string()));
    let damage = loaded
        .damaged
        .first()
        .map(|first| say!("others-damaged", count = loaded.damaged.len(), file, number = first.to_string()));
    (count > 1)
        .then(|| say!("which-board", number, count).also(next.unwrap_or_default()).also(damage.unwrap_or_default()))
}

pub fn edited<'a>(screen: &mut Screen<'a>, scene: &'a Scene, news: Line) {
    screen.say(news.also(say!("search-restarts")));
    screen.gap();
    draw(screen, scene);
}

pub fn position<'a>(screen: &mut Screen<'a>, scene: &'a Scene, news: Line) {
    screen.say(news.also(path_so_far(scene)));
    screen.gap();
    draw(screen, scene);
}

/// `undo` of a tilt that the search made.
pub fn looked_back<'a>(screen: &mut Screen<'a>, scene: &'a Scene) {
    position(screen, scene, say!("looked-back"));
    screen.gap();
    screen.say(say!("undo-is-not-back", pop = scene.pop));
}

pub fn path_so_far(scene: &Scene) -> Line {
    match scene.path.len() {
        0 => say!("no-tilts"),
        tilts => say!("path", path = short_path(&scene.path), tilts).also(outcome(scene)),
    }
}

pub fn outcome(scene: &Scene) -> Line {
    match scene.outcome {
        Outcome::Playing => Line::default(),
        Outcome::Won => say!("has-won"),
        Outcome::Lost => say!("has-lost"),
    }
}

/// The position, with a key beside it where there is room, or else under it.
fn draw<'a>(screen: &mut Screen<'a>, scene: &'a Scene) {
    /// The rows' numbers, and a gap before the key.
    const BESIDE_THE_CELLS: usize = 8;
    let (board, state) = (scene.board(), scene.position);
    let key = key(board, state);
    let margin = 2 * board.size().columns() + BESIDE_THE_CELLS;
    let key_fits = key.iter().all(|line| margin + line.width() <= screen.width());
    // The key takes as much room as a second board.
    let filling = CellSize::filling(board, 2, screen.room()).filter(|_| screen.is_a_slide);
    let large = filling.or(CellSize::large(board, screen.room()));
    screen.part(&SIZES, move |weight, room| {
        let panel = [Panel::new(Line::default(), Picture::of_state(state))];
        let (mut lines, margin) = match large.zip(enlarged(board, &panel, large, room_at(weight, room))) {
            Some((cell, lines)) => (lines, cell.board_width(board.size()) + BESIDE_THE_CELLS),
            None => (draw_panels(board, &panel, weight, room), margin),
        };
        if key_fits {
            let first = usize::from(board.size().rows() >= key.len());
            for (line, entry) in lines[first..].iter_mut().take(board.size().rows() + 1).zip(key.clone()) {
                *line = line.clone().padded(margin).then(entry);
            }
        }
        lines
    });
    if !key_fits {
        let State { red, blue } = state;
        let [red_fell, blue_fell] = [red, blue].map(|it| board.is_hole(it));
        screen.say(match board.hole() {
            Some(hole) => say!("key-in-a-sentence", red, blue, hole, red_fell, blue_fell),
            None => say!("key-without-a-hole", red, blue),
        });
    }
}

fn key(board: &Board, state: State) -> [Line; 5] {
    let place = |marble: Marble| match state.cell(marble) {
        at if board.is_hole(at) => say!("key-fallen", letter = marble.letter(), marble),
        at => say!("key-marble", letter = marble.letter(), marble, at),
    };
    let hole = board.hole().map_or_else(|| say!("key-no-hole"), |at| say!("key-hole", at));
    [place(Marble::Red), place(Marble::Blue), hole, say!("key-wall"), say!("key-cell")]
}

const NOT_TEXT: &str = "png jpg jpeg gif bmp webp svg pdf html htm json dot csv doc docx ppt pptx xls xlsx hwp zip";

pub fn saved(screen: &mut Screen, saved: &Saved, scene: &Scene) {
    let file = &file_name::written(&saved.file);
    screen.say(if saved.is_script { say!("saved-script", file) } else { say!("saved-board", file) });
    if let Some(place) = &scene.loaded.garbled {
        screen.say(say!("title-not-utf8", place));
    }
    let kind = saved.file.rsplit_once('.').map(|(_, kind)| kind.to_lowercase()).unwrap_or_default();
    if NOT_TEXT.split(' ').any(|it| it == kind) {
        screen.say(say!("saved-as-text", kind));
    }
}

pub fn puzzles(screen: &mut Screen) {
    const ENTRY: usize = 39;
    let per_line = (screen.width() / ENTRY).clamp(1, 2);
    for shelf in library::SHELVES {
        screen.say(match shelf.theme {
            Theme::Searches => say!("shelf-searches"),
            Theme::Tilts => say!("shelf-tilts"),
            Theme::Hole => say!("shelf-hole"),
            Theme::Limit => say!("shelf-limit"),
        });
        screen.rows(shelf.puzzles.chunks(per_line).map(|row| {
            row.iter().enumerate().fold(Line::default(), |line, (index, puzzle)| {
                let name = line.padded(index * ENTRY).and(Tag::Command, format_args!("  {:<15}", puzzle.name));
                name.and(Tag::Plain, puzzle.puzzle().title().unwrap_or_default())
            })
        }));
    }
    screen.gap();
    screen.aside(say!("puzzles-advice"));
}
