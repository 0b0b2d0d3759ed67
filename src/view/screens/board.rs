//! Screens that show one board: the first screen, a loaded board, the position.

use super::{Block, Line, Picture, Screen, Tag, Weight, message, say, words};
use crate::{
    puzzle::{
        Game, Marble, Outcome, Piece, State,
        library::{self, BuiltIn, ThemeGroup},
    },
    session::{
        Loaded, Origin, Scene,
        command::file_name,
        course::{Chapter, Example, Progress},
        reply::Saved,
    },
    view::{
        blocks::{KeyEntry, Position, Sample, Table},
        words::short_path,
    },
};

pub fn welcome<'a>(screen: &mut Screen<'a>, scene: &'a Scene, progress: &Progress) {
    screen.say(say!("welcome"));
    screen.say(say!(screen.dialect, "welcome-goal"));
    screen.gap();
    if scene.loaded.origin != Origin::BuiltIn(library::FIRST.name) {
        describe(screen, &scene.loaded);
    }
    draw(screen, scene);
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
    screen.gap();
    draw(screen, scene);
    if loaded.origin == Origin::Made {
        screen.gap();
        screen.hint(say!("new-board-advice"));
    } else if !loaded.puzzle.note().is_empty() {
        screen.gap();
        let note = loaded.puzzle.note();
        let says_what_to_type = matches!(loaded.origin, Origin::BuiltIn(_)) && note.contains('`');
        if says_what_to_type { screen.hint(Line::noted(&note)) } else { screen.say(Line::noted(&note)) }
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
    remarks(screen, loaded);
    if loaded.puzzle.board.hole().is_none() {
        screen.say(say!("no-hole"));
        screen.hint(say!("no-hole.hint"));
    }
}

/// What else its source holds, and what of that could not be read.
pub fn remarks(screen: &mut Screen, loaded: &Loaded) {
    let (Loaded { number, count, .. }, file) = (loaded, &words::as_typed(&loaded.origin));
    if let Some(place) = &loaded.garbled {
        screen.say(say!("title-not-utf8", place));
    }
    if loaded.is_a_talk {
        screen.say(say!("board-of-a-talk"));
        return screen.hint(say!("board-of-a-talk.hint", file));
    }
    if *count > 1 {
        screen.say(say!("which-board", number, count));
    }
    if number < count {
        screen.hint(say!("next-board", file, number = (number + 1).to_string()));
    }
    if let Some(number) = loaded.damaged.first().map(usize::to_string) {
        screen.say(say!("others-damaged", count = loaded.damaged.len(), number));
        screen.hint(say!("others-damaged.hint", file, number));
    }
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
    position(screen, scene, say!(screen.dialect, "looked-back"));
    screen.gap();
    screen.say(say!(screen.dialect, "undo-is-not-back", pop = scene.pop));
    screen.hint(say!(screen.dialect, "undo-is-not-back.hint"));
}

/// `back` with no pop to take back.
pub fn back_is_not_undo<'a>(screen: &mut Screen<'a>, scene: &'a Scene) {
    screen.say(say!(screen.dialect, "back-is-not-undo"));
    screen.hint(say!(screen.dialect, "back-is-not-undo.hint"));
    screen.gap();
    draw(screen, scene);
}

pub fn path_so_far(scene: &Scene) -> Line {
    match scene.path.len() {
        0 if scene.is_adrift => say!(scene.into(), "path-unknown"),
        tilts if scene.is_adrift => {
            say!(scene.into(), "path-from-their-state", path = short_path(&scene.path), tilts).also(outcome(scene))
        }
        0 => say!(scene.into(), "no-tilts"),
        tilts => say!(scene.into(), "path", path = short_path(&scene.path), tilts).also(outcome(scene)),
    }
}

pub fn outcome(scene: &Scene) -> Line {
    match scene.outcome {
        Outcome::Playing => Line::default(),
        Outcome::Won => say!("has-won"),
        Outcome::Lost => say!("has-lost"),
    }
}

fn draw<'a>(screen: &mut Screen<'a>, scene: &'a Scene) {
    let (board, state @ State { red, blue }) = (scene.board(), scene.position);
    let entry = |piece: Piece, text| KeyEntry::new(Some(Sample { symbol: piece.symbol(), name: piece.name() }), text);
    let place = |marble: Marble| match state.cell(marble) {
        at if board.is_hole(at) => say!("key-fallen", marble),
        at => say!("key-marble", marble, at),
    };
    let marbles = state.marbles().zip([Piece::Red, Piece::Blue]).map(|(marble, piece)| entry(piece, place(marble)));
    let (of_a_maze, start) =
        (|symbol, name, text| KeyEntry::new(Some(Sample { symbol, name }), text), board.start().red);
    let walker = (red != start && !board.is_hole(red)).then(|| of_a_maze('@', "walker", say!("key-walker", at = red)));
    let ends = walker.into_iter().chain([of_a_maze('S', "start", say!("key-start", at = start))]);
    let marbles: Vec<_> = if board.game().is_a_maze() { ends.collect() } else { marbles.collect() };
    let others = [
        match board.hole() {
            Some(at) if board.game().is_a_maze() => of_a_maze('G', "goal", say!("key-goal", at)),
            Some(at) => entry(Piece::Hole, say!("key-hole", at)),
            None => KeyEntry::new(None, say!("key-no-hole")),
        },
        entry(Piece::Wall, say!("key-wall")),
        KeyEntry::new(None, say!("key-cell")),
    ];
    let [red_fell, blue_fell] = [red, blue].map(|it| board.is_hole(it));
    let in_a_sentence = match board.hole() {
        Some(hole) => say!(screen.dialect, "key-in-a-sentence", red, blue, hole, red_fell, blue_fell),
        None => say!(screen.dialect, "key-without-a-hole", red, blue),
    };
    screen.add(Block::Position(Position {
        board,
        picture: Picture::of_state(state),
        key: marbles.into_iter().chain(others).collect(),
        needed: if board.game().is_a_maze() { 3 } else { 0 },
        in_a_sentence,
    }));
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
        screen.say(say!("title-not-utf8", place));
    }
    let kind = saved.file.rsplit_once('.').map(|(_, kind)| kind.to_lowercase()).unwrap_or_default();
    if NOT_TEXT.split(' ').any(|it| it == kind) {
        screen.say(say!("saved-as-text", kind));
        screen.hint(say!("saved-as-text.hint"));
    }
}

pub fn puzzles(screen: &mut Screen) {
    let rows = |shelf: &ThemeGroup| {
        let heading = message(screen.dialect, &format!("theme-{}", shelf.theme), &[]);
        let row = |it: &BuiltIn| {
            vec![Line::of(Tag::Command, it.name).indented(2), Line::plain(it.puzzle().title().unwrap_or_default())]
        };
        std::iter::once(vec![heading]).chain(shelf.puzzles.iter().map(row))
    };
    let (mut left, mut right) = (Table::default(), Table::default());
    for shelf in library::BY_THEME {
        let is_in_the_first_half = 2 * left.rows.len() < library::all().count();
        if is_in_the_first_half { &mut left } else { &mut right }.rows.extend(rows(shelf));
    }
    screen.add(Block::Tables(vec![left, right]));
    screen.gap();
    let examples = Example::listed().map(|it| Line::of(Tag::Command, it.name)).fold(say!("theme-examples"), Line::also);
    screen.add_as(Weight::Lists, Block::Prose(vec![examples]));
    screen.hint_aside(say!("puzzles-advice"));
}
