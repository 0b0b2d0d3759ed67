//! Screens that show one board: the first screen, a loaded board, the position.

use itertools::Itertools;

use crate::{
    puzzle::{Outcome, Size, library},
    session::{Debugger, Loaded, Origin, Saved},
    view::{
        draw::{Panel, Picture, panels},
        page::Page,
        text::{Line, Tag},
        words::{count, short_path},
    },
};

pub fn welcome(page: &mut Page, debugger: &Debugger) {
    page.say("**marbles** shows breadth-first search, one step at a time.");
    page.say("Tilt the board until red falls into the hole. If blue falls, you lose.");
    page.blank();
    let three_things = [
        ("left", "tilt the board (or up, down, right; the first letter is enough)"),
        ("step", "watch the search take one step"),
        ("lesson 1", "learn it all from the start"),
    ];
    page.foot(Line::prose("`help` lists every command. To use a board of your own, paste it here."));
    for (command, does) in three_things.into_iter().rev() {
        page.foot(Line::of(Tag::Command, format_args!("  {command:<10}")).and(Tag::Plain, does));
    }
    page.foot_apart(Line::plain("Type one of these, then press Enter:"));
    if debugger.loaded().origin != Origin::BuiltIn(library::FIRST.name) {
        describe(page, debugger.loaded());
    }
    draw(page, debugger);
}

pub fn loaded(page: &mut Page, debugger: &Debugger, breakpoints_dropped: usize) {
    let loaded = debugger.loaded();
    if breakpoints_dropped > 0 {
        page.foot(Line::plain(format_args!("Removed the old board's {}.", count(breakpoints_dropped, "breakpoint"))));
    }
    if loaded.origin == Origin::Made {
        page.foot_apart(Line::prose("Change it with `put`, like `put # 2,2` for a wall or `put R 1,3` to move red."));
    } else if !loaded.puzzle.note.is_empty() {
        page.foot_apart(Line::prose(&loaded.puzzle.note));
    }
    describe(page, loaded);
    page.blank();
    draw(page, debugger);
}

fn describe(page: &mut Page, loaded: &Loaded) {
    let size = loaded.puzzle.board.size();
    let name = match &loaded.origin {
        Origin::Pasted => "Your board".into(),
        Origin::Made => "A new board".into(),
        origin => crate::view::words::origin(origin).to_string(),
    };
    let title = loaded.puzzle.title.iter().map(|title| format!(": {title}")).join("");
    page.write(Line::of(Tag::Strong, format_args!("{name}{title}")).and(Tag::Plain, format_args!(" ({size})")));
    several_boards(loaded).into_iter().for_each(|sentence| page.write(sentence));
}

/// How to get at the next board of a source that has several.
pub fn several_boards(loaded: &Loaded) -> Option<Line> {
    let Loaded { number, count, .. } = *loaded;
    let name = match &loaded.origin {
        Origin::File(name) => quoted(name),
        _ => "-".into(),
    };
    let next = if number < count { format!(" `load {name} {}` loads the next.", number + 1) } else { String::new() };
    (count > 1).then(|| Line::prose(&format!("This is board {number} of {count}.{next}")))
}

fn quoted(file: &str) -> String {
    if file.contains([' ', ';']) || file.contains("//") { format!("\"{file}\"") } else { file.into() }
}

pub fn edited(page: &mut Page, debugger: &Debugger, what: &str) {
    page.say(format!("{what} The search starts again."));
    page.blank();
    draw(page, debugger);
}

pub fn position(page: &mut Page, debugger: &Debugger, what: &str) {
    page.say(format!("{what} {}", path_so_far(debugger)).trim_start());
    page.blank();
    draw(page, debugger);
}

pub fn path_so_far(debugger: &Debugger) -> String {
    let path = debugger.path();
    let outcome = match debugger.outcome() {
        Outcome::Playing => "",
        Outcome::Won => " You won.",
        Outcome::Lost => " You lost.",
    };
    match path.len() {
        0 => "No tilts so far.".into(),
        tilts => format!("Path: {} ({}).{outcome}", short_path(path), count(tilts, "tilt")),
    }
}

/// The position, with a key beside it where there is room, or else under it.
fn draw(page: &mut Page, debugger: &Debugger) {
    let (board, state) = (debugger.board(), debugger.position());
    let place = |cell| if cell == board.hole() { "in the hole".into() } else { format!("at {cell}") };
    let key = [
        Line::prose(&format!("R  red marble, {}", place(state.red))),
        Line::prose(&format!("B  blue marble, {}", place(state.blue))),
        Line::plain(format_args!("O  hole, at {}", board.hole())),
        Line::plain("#  wall"),
        Line::of(Tag::Faint, "A cell is (row,column)."),
    ];
    let margin = key_margin(board.size());
    let key_fits = key.iter().all(|line| margin + line.width() <= page.width());
    let room = page.tight_room().less(usize::from(!key_fits));
    let mut lines = panels(board, &[Panel::new("", Picture::of_state(state))], room);
    if key_fits {
        let first = usize::from(board.size().rows() >= key.len());
        for (line, entry) in lines[first..].iter_mut().take(board.size().rows() + 1).zip(key) {
            *line = line.clone().padded(margin).then(entry);
        }
    } else {
        lines.push(Line::prose(&format!(
            "Red is {}, blue {}, the hole at {}.",
            place(state.red),
            place(state.blue),
            board.hole()
        )));
    }
    page.extend(lines);
}

fn key_margin(size: Size) -> usize {
    2 * size.columns() + 8
}

pub fn saved(page: &mut Page, saved: &Saved) {
    let file = quoted(&saved.file);
    page.say(match saved.is_script {
        true => format!("Saved everything so far. `source {file}` replays it."),
        false => format!("Saved the start board. `load {file}` loads it."),
    });
}

pub fn puzzles(page: &mut Page) {
    const ENTRY: usize = 39;
    let per_line = (page.width() / ENTRY).clamp(1, 2);
    for shelf in library::SHELVES {
        page.write(Line::of(Tag::Strong, shelf.heading));
        page.extend(shelf.puzzles.chunks(per_line).map(|row| {
            row.iter().enumerate().fold(Line::default(), |line, (index, puzzle)| {
                let name = line.padded(index * ENTRY).and(Tag::Command, format_args!("  {:<15}", puzzle.name));
                name.and(Tag::Plain, puzzle.puzzle().title.unwrap_or_default())
            })
        }));
    }
    page.blank();
    page.say("Type `load` and a name, like `load blocker`.");
}
