//! A tilt by hand: who moves first and why, the trails, and what stops each marble.

use std::iter::once;

use super::{
    Dialect, Line, Panel, Screen, board::path_so_far, ending, path::strip, pop::tilt_panel, say, short_path, tell,
    words,
};
use crate::{
    puzzle::{
        Board, Cell, Direction, Marble, Outcome, Path, Roll, State, Stop, Tilt, first_to_move,
        ordering::{by_coordinates, each_alone, one_by_one, pushed_back},
    },
    search::Verdict,
    session::Scene,
    timeline::Extent,
};

pub fn tilted<'a>(screen: &mut Screen<'a>, scene: &'a Scene, tilts: &[Tilt], unplayed: &Path) {
    match *tilts {
        [] => {}
        [only] => {
            one(screen, scene.board(), only);
            let unchanged = say!("path-unchanged").also(path_so_far(scene));
            screen.say(if only.moved() { result(scene, only) } else { unchanged });
        }
        [.., last] => {
            several(screen, scene.board(), tilts);
            screen.paragraph(result(scene, last));
        }
    }
    if scene.outcome == Outcome::Lost {
        screen.hint(say!("you-lose.hint"));
    }
    if !unplayed.is_empty() {
        tell!(screen, "not-played", path = short_path(unplayed));
    }
}

fn several<'a>(screen: &mut Screen<'a>, board: &'a Board, tilts: &[Tilt]) {
    let (moved, idle): (Vec<Tilt>, Vec<Tilt>) = tilts.iter().partition(|tilt| tilt.moved());
    tell!(screen, "tilt-word", path = short_path(&Path::of(tilts)));
    if !idle.is_empty() {
        tell!(screen, "tilts-left-out", tilts = idle.len());
    }
    if !moved.is_empty() {
        screen.gap();
        strip(screen, board, moved, Extent::Screenful, say!("see-path"));
    }
}

pub fn one<'a>(screen: &mut Screen<'a>, board: &'a Board, tilt: Tilt) {
    let (first, second, before) = (tilt.first, tilt.first.other(), tilt.before());
    let at_first = Panel::of_state(say!("title-before"), before);
    let (news, shown) = if !tilt.moved() {
        (say!("nothing-moves"), vec![Panel::of_state(Line::default(), before)])
    } else if before.has_blue() {
        let waiting = Roll { to: before.cell(second), stop: Stop::Wall, ..tilt.roll(second) };
        let halfway = Panel::of_tilt(say!("title-first-marble", marble = first), tilt.with_roll(second, waiting));
        let at_last = Panel::of_tilt(say!("title-second-marble", marble = second), tilt);
        (who_is_first(tilt), vec![at_first, halfway, at_last])
    } else {
        (Line::default(), vec![at_first, Panel::of_tilt(say!("title-now"), tilt)])
    };
    screen.say(say!(screen.dialect, "tilt", direction = tilt.toward).also(news));
    screen.boards(board, shown);
    screen.gap();
    tilt.marbles().for_each(|marble| screen.say(roll(screen.dialect, tilt, marble)));
}

fn who_is_first(tilt: Tilt) -> Line {
    let (state, direction, marble) = (tilt.before(), tilt.toward, tilt.first);
    let (ahead, behind) = (state.cell(marble).along(direction), state.cell(marble.other()).along(direction));
    if by_coordinates(state, direction).is_none() {
        say!("first-in-a-tie", direction, ahead, marble)
    } else if marble == first_to_move(state, direction) {
        say!("first-is-ahead", marble, direction, ahead, behind, sign = if ahead < behind { '<' } else { '>' })
    } else {
        say!("first-by-mistake", marble, direction)
    }
}

pub fn roll(dialect: Dialect, tilt: Tilt, marble: Marble) -> Line {
    let (Roll { from, to, stop }, other) = (tilt.roll(marble), tilt.roll(marble.other()));
    let is_plugged = marble != tilt.first && other.fell() && to.step(tilt.toward) == other.to;
    let stays = from == to;
    match stop {
        Stop::Hole => say!(dialect, "rolls-into-hole", marble, from, to),
        Stop::Wall if stays => say!(dialect, "stays-at-wall", marble, from),
        Stop::Wall => say!(dialect, "rolls-to-wall", marble, from, to),
        Stop::OtherMarble if is_plugged && stays => say!("stays-at-plug", marble, from),
        Stop::OtherMarble if is_plugged => say!("rolls-to-plug", marble, from, to),
        Stop::OtherMarble if stays => say!("stays-at-marble", marble, from),
        Stop::OtherMarble => say!("rolls-to-marble", marble, from, to),
    }
}

fn result(scene: &Scene, last: Tilt) -> Line {
    let (path, limit) = (&scene.path, scene.settings.limit());
    let win = || say!(scene.into(), "you-win", tilts = path.len(), path = short_path(path));
    match scene.outcome {
        Outcome::Playing => path_so_far(scene),
        Outcome::Won if last.blue.fell() => win().also(say!("win-is-false")),
        Outcome::Won if !limit.allows(path.len()) => win().also(say!("win-is-late", limit)),
        Outcome::Won => win().also(ending::in_cells(scene.into(), path.len())),
        Outcome::Lost if last.red.fell() => say!("you-lose-both"),
        Outcome::Lost => say!("you-lose"),
    }
}

pub fn peek<'a>(screen: &mut Screen<'a>, scene: &'a Scene, tilts: &[Tilt; 4]) {
    let now = tilts[0].before();
    let panel = |&tilt: &Tilt| {
        let result = match scene.settings.rules().play.outcome(tilt) {
            Outcome::Won => words::verdict(Verdict::Won),
            Outcome::Lost => words::verdict(Verdict::Lost),
            Outcome::Playing if !tilt.moved() => words::verdict(Verdict::Unmoved),
            Outcome::Playing => Line::default(),
        };
        tilt_panel(tilt).caption(result)
    };
    let first = Panel::of_state(say!("title-now"), now).with_cells();
    tell!(screen, "peek");
    screen.boards(scene.board(), once(first).chain(tilts.iter().map(panel)).collect());
}

/// `order`: who moves first, and what the wrong order would give.
pub fn order<'a>(screen: &mut Screen<'a>, board: &'a Board, state: State, direction: Direction) {
    let marble = first_to_move(state, direction);
    let [right, wrong] = [marble, marble.other()].map(|first| one_by_one(board, state, direction, first));
    let matters = right.after() != wrong.after();
    let is_a_tie = by_coordinates(state, direction).is_none();

    screen.say(if is_a_tie { say!("order-tie", direction) } else { say!("order-first", direction, marble) });
    screen.gap();
    screen.table(three_ways(board, state, direction));

    let titles = if matters {
        [say!("title-right-order", marble), say!("title-wrong-order", marble = marble.other())]
    } else {
        [say!("title-order", marble), say!("title-order", marble = marble.other())]
    };
    let before = Panel::of_state(say!("title-before"), state).with_cells();
    let after = titles.into_iter().zip([right, wrong]).map(|(title, tilt)| Panel::of_tilt(title, tilt).with_cells());
    screen.boards(board, once(before).chain(after).collect());
    screen.aside(if matters {
        say!("order-matters", marble)
    } else if state.red.lane(direction) != state.blue.lane(direction) {
        say!("order-in-lanes", direction)
    } else {
        say!("order-is-moot")
    });
}

/// To work out who moves first, each with its numbers.
fn three_ways(board: &Board, state @ State { red, blue }: State, direction: Direction) -> [[Line; 2]; 4] {
    let (by, first) = (direction.vector(), by_coordinates(state, direction).map_or("tie", |marble| marble.name()));
    let [down, across] = [by.rows, by.columns].map(|it| if it < 0 { format!("({it})") } else { it.to_string() });
    let worked = |cell: Cell| format!("{}*{down} + {}*{across} = {}", cell.row(), cell.column(), cell.dot(direction));
    let coordinates =
        say!("by-coordinates", direction, red = red.along(direction), blue = blue.along(direction), first);
    let rule = say!("dot-product-rule", direction, rows = by.rows, columns = by.columns, down, across);
    [
        [say!("way-coordinates"), coordinates],
        [say!("way-dot-product"), rule],
        [Line::default(), say!("by-dot-product", red = worked(red), blue = worked(blue), first)],
        [say!("way-push-back"), push_back(each_alone(board, state, direction))],
    ]
}

fn push_back(alone @ Tilt { red, blue, toward, .. }: Tilt) -> Line {
    match pushed_back(alone) {
        Some(marble) => {
            let (shared, back) = (red.to, red.to.step(toward.opposite()));
            say!("pushed-back", shared, red = red.distance(), blue = blue.distance(), marble, back)
        }
        None if red.fell() && blue.fell() => say!("both-fall-alone"),
        None => say!("apart-alone", ends = words::ends(alone)),
    }
}
