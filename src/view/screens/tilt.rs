//! A tilt by hand: who moved first and why, the trails, and what stopped each marble.

use std::iter::once;

use super::{Dialect, Line, Panel, Screen, board::path_so_far, ending, say, strip::strip, words};
use crate::{
    puzzle::{Board, Marble, Outcome, Path, Roll, Stop, Tilt, first_to_move, ordering::by_coordinates},
    search::Verdict,
    session::Scene,
    timeline::Extent,
    view::words::short_path,
};

pub fn tilted<'a>(screen: &mut Screen<'a>, scene: &'a Scene, tilts: &[Tilt], unplayed: &Path) {
    match *tilts {
        [] => {}
        [only] => {
            one(screen, scene.board(), only);
            screen.say(if only.moved() {
                result(scene, only)
            } else {
                say!("path-unchanged").also(path_so_far(scene))
            });
        }
        [.., last] => {
            several(screen, scene.board(), tilts);
            screen.gap();
            screen.say(result(scene, last));
        }
    }
    if scene.outcome == Outcome::Lost {
        screen.hint(say!("you-lose.hint"));
    }
    if !unplayed.is_empty() {
        screen.say(say!(screen.dialect, "not-played", path = short_path(unplayed)));
    }
}

fn several<'a>(screen: &mut Screen<'a>, board: &'a Board, tilts: &[Tilt]) {
    let (moved, idle): (Vec<Tilt>, Vec<Tilt>) = tilts.iter().partition(|tilt| tilt.moved());
    screen.say(say!(screen.dialect, "tilt-word", path = short_path(&Path::of(tilts))));
    if !idle.is_empty() {
        screen.say(say!(screen.dialect, "tilts-left-out", tilts = idle.len()));
    }
    if !moved.is_empty() {
        screen.gap();
        strip(screen, board, moved, Extent::Screenful, say!("see-path"));
    }
}

pub fn one<'a>(screen: &mut Screen<'a>, board: &'a Board, tilt: Tilt) {
    let (first, second, before) = (tilt.first, tilt.first.other(), tilt.before());
    let news = match tilt.moved() {
        true if before.has_blue() => who_is_first(tilt),
        true => Line::default(),
        false => say!("nothing-moves"),
    };
    screen.say(say!(screen.dialect, "tilt", direction = tilt.toward).also(news));
    let waiting = Roll { to: before.cell(second), stop: Stop::Wall, ..tilt.roll(second) };
    let shown = match tilt.moved() {
        true if before.has_blue() => vec![
            Panel::of_state(say!("title-before"), before),
            Panel::of_tilt(say!("title-first-marble", marble = first), tilt.with_roll(second, waiting)),
            Panel::of_tilt(say!("title-second-marble", marble = second), tilt),
        ],
        true => vec![Panel::of_state(say!("title-before"), before), Panel::of_tilt(say!("title-now"), tilt)],
        false => vec![Panel::of_state(Line::default(), before)],
    };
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
        let title = say!("title-direction", direction = tilt.toward);
        Panel::of_tilt(title, tilt).with_cells().caption(result)
    };
    let first = Panel::of_state(say!("title-now"), now).with_cells();
    screen.say(say!(scene.into(), "peek"));
    screen.boards(scene.board(), once(first).chain(tilts.iter().map(panel)).collect());
}
