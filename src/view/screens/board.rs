//! Screens that show one board: the first screen, a loaded board, the position.

use super::{Block, Line, Picture, Screen, Tag, Weight, message, say, short_path, tell, words};
use crate::{
    puzzle::{Game, Marble, Outcome, Piece, State, library},
    session::{
        Loaded, Origin, Scene,
        command::file_name,
        course::{Chapter, Example, Progress},
        reply::Saved,
    },
    view::blocks::{KeyEntry, Position, Sample, Table},
};

pub fn welcome<'a>(screen: &mut Screen<'a>, scene: &'a Scene, progress: &Progress) {
    tell!(screen, "welcome");
    tell!(screen, "welcome-goal");
    screen.gap();
    if scene.loaded.origin != Origin::BuiltIn(library::FIRST.name) {
        describe(screen, &scene.loaded);
    }
    screen.add(with_its_key(scene));
    screen.gap();
    screen.hint(say!("welcome-choose"));
    let course = match progress.next().filter(|_| progress.has_begun()).and_then(|it| Chapter::numbered(it.lesson)) {
        Some(Chapter { number, title, .. }) => ("lesson resume", say!("welcome-resume", number, title)),
        None if progress.has_begun() => ("predict", say!("welcome-predict")),
        None => ("lesson 1", say!("welcome-lesson")),
    };
    let choices = [
        ("left", say!(screen.dialect, "welcome-left")),
        ("step", say!("welcome-step")),
        ("load room", say!("welcome-room")),
        course,
    ];
    screen.table(choices.map(|(command, does)| [Line::of(Tag::Command, command).indented(2), does]));
    screen.hint(say!("welcome-help"));
}

pub fn loaded<'a>(screen: &mut Screen<'a>, scene: &'a Scene, breakpoints_dropped: usize) {
    let loaded = &scene.loaded;
    describe(screen, loaded);
    if !scene.settings.game.has_blue() {
        let floor = if let Game::Maze(form) = scene.settings.game { Some(form.into()) } else { None };
        let floor = floor.map(|form: &str| say!("maze-floor", form));
        screen.say(floor.unwrap_or_default().also(say!(screen.dialect, "the-game")));
    }
    screen.set_off(with_its_key(scene));
    let note = loaded.puzzle.note();
    match loaded.origin {
        Origin::Made => screen.hint(say!("new-board-advice")),
        Origin::BuiltIn(_) if note.contains('`') => screen.hint(Line::noted(&note)),
        _ if note.is_empty() => {}
        _ => screen.say(Line::noted(&note)),
    }
    if breakpoints_dropped > 0 {
        tell!(screen, "breakpoints-dropped", count = breakpoints_dropped);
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
    remarks(screen, loaded);
    if loaded.puzzle.board.hole().is_none() {
        tell!(screen, "no-hole");
    }
}

/// What else its source holds, and what of that could not be read.
pub fn remarks(screen: &mut Screen, loaded: &Loaded) {
    let (Loaded { number, count, .. }, file) = (loaded, &words::as_typed(&loaded.origin));
    if let Some(place) = &loaded.garbled {
        tell!(screen, "title-not-utf8", place);
    }
    if loaded.is_a_talk {
        return tell!(screen, "board-of-a-talk", file);
    }
    if *count > 1 {
        tell!(screen, "which-board", number, count);
    }
    if number < count {
        screen.hint(say!("next-board", file, number = (number + 1).to_string()));
    }
    if let Some(number) = loaded.damaged.first().map(usize::to_string) {
        tell!(screen, "others-damaged", count = loaded.damaged.len(), number, file);
    }
}

pub fn edited<'a>(screen: &mut Screen<'a>, scene: &'a Scene, news: Line) {
    screen.say(news.also(say!("search-restarts")));
    screen.set_off(with_its_key(scene));
}

pub fn position<'a>(screen: &mut Screen<'a>, scene: &'a Scene, news: Line) {
    screen.say(news.also(path_so_far(scene)));
    screen.set_off(with_its_key(scene));
}

/// `undo` of a tilt that the search made.
pub fn looked_back<'a>(screen: &mut Screen<'a>, scene: &'a Scene) {
    position(screen, scene, say!(screen.dialect, "looked-back"));
    tell!(screen, "undo-is-not-back", pop = scene.pop);
}

/// `back` with no pop to take back.
pub fn back_is_not_undo<'a>(screen: &mut Screen<'a>, scene: &'a Scene) {
    tell!(screen, "back-is-not-undo");
    screen.set_off(with_its_key(scene));
}

pub fn path_so_far(scene: &Scene) -> Line {
    let (dialect, path) = (scene.into(), short_path(&scene.path));
    match scene.path.len() {
        0 if scene.is_adrift => say!(dialect, "path-unknown"),
        0 => say!(dialect, "no-tilts"),
        tilts if scene.is_adrift => say!(dialect, "path-from-their-state", path, tilts).also(outcome(scene)),
        tilts => say!(dialect, "path", path, tilts).also(outcome(scene)),
    }
}

pub fn outcome(scene: &Scene) -> Line {
    match scene.outcome {
        Outcome::Playing => Line::default(),
        Outcome::Won => say!("has-won"),
        Outcome::Lost => say!("has-lost"),
    }
}

fn with_its_key(scene: &Scene) -> Block<'_> {
    let (board, state @ State { red, blue }) = (scene.board(), scene.position);
    let (is_a_maze, start) = (board.game().is_a_maze(), board.start().red);
    let [red_fell, blue_fell] = [red, blue].map(|it| board.is_hole(it));
    let entry = |symbol, name, text| KeyEntry::new(Some(Sample { symbol, name }), text);
    let of_a_piece = |piece: Piece, text| entry(piece.symbol(), piece.name(), text);
    let of_a_marble = |(marble, piece): (Marble, Piece)| match state.cell(marble) {
        at if board.is_hole(at) => of_a_piece(piece, say!("key-fallen", marble)),
        at => of_a_piece(piece, say!("key-marble", marble, at)),
    };
    let mut key: Vec<_> = if is_a_maze {
        let walker = (red != start && !red_fell).then(|| entry('@', "walker", say!("key-walker", at = red)));
        walker.into_iter().chain([entry('S', "start", say!("key-start", at = start))]).collect()
    } else {
        state.marbles().zip([Piece::Red, Piece::Blue]).map(of_a_marble).collect()
    };
    key.push(match board.hole() {
        Some(at) if is_a_maze => entry('G', "goal", say!("key-goal", at)),
        Some(at) => of_a_piece(Piece::Hole, say!("key-hole", at)),
        None => KeyEntry::new(None, say!("key-no-hole")),
    });
    key.extend([of_a_piece(Piece::Wall, say!("key-wall")), KeyEntry::new(None, say!("key-cell"))]);
    let in_a_sentence = match board.hole() {
        Some(hole) => say!(scene.into(), "key-in-a-sentence", red, blue, hole, red_fell, blue_fell),
        None => say!(scene.into(), "key-without-a-hole", red, blue),
    };
    let needed = if is_a_maze { 3 } else { 0 };
    Block::Position(Position { board, picture: Picture::of_state(state), key, needed, in_a_sentence })
}

const NOT_TEXT: &str = "png jpg jpeg gif bmp webp svg pdf html htm json dot csv doc docx ppt pptx xls xlsx hwp zip";

pub fn saved(screen: &mut Screen, saved: &Saved, scene: &Scene) {
    let file = &file_name::written(&saved.file);
    screen.say(match (saved.is_script, scene.finding.is_some()) {
        (true, true) => say!(screen.dialect, "saved-script-without-theirs"),
        (true, false) => say!("saved-script"),
        (false, _) => say!("saved-board"),
    });
    screen.hint(if saved.is_script { say!("saved-script.hint", file) } else { say!("saved-board.hint", file) });
    if let Some(place) = &scene.loaded.garbled {
        tell!(screen, "title-not-utf8", place);
    }
    let kind = saved.file.rsplit_once('.').map(|(_, kind)| kind.to_lowercase()).unwrap_or_default();
    if NOT_TEXT.split(' ').any(|it| it == kind) {
        tell!(screen, "saved-as-text", kind);
    }
}

pub fn puzzles(screen: &mut Screen) {
    let (mut left, mut right) = (Table::default(), Table::default());
    for group in library::BY_THEME {
        let table = if 2 * left.rows.len() < library::all().count() { &mut left } else { &mut right };
        table.rows.push(vec![message(screen.dialect, &format!("theme-{}", group.theme), &[])]);
        for it in group.puzzles {
            let title = Line::plain(it.puzzle().title().unwrap_or_default());
            table.rows.push(vec![Line::of(Tag::Command, it.name).indented(2), title]);
        }
    }
    screen.add(Block::Tables(vec![left, right]));
    screen.gap();
    let examples = Example::listed().map(|it| Line::of(Tag::Command, it.name)).fold(say!("theme-examples"), Line::also);
    screen.add_as(Weight::Lists, Block::Prose(vec![examples]));
    screen.hint_aside(say!("puzzles-advice"));
}
