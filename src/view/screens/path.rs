//! Paths: `hint`, `solve` and `path`.

use super::{
    Line, Screen,
    board::{outcome, path_so_far},
    ending::in_cells,
    say,
    strip::{self, strip},
};
use crate::{
    puzzle::{Path, Tilt},
    session::Scene,
    timeline::Extent,
};

fn no_way(screen: &mut Screen, scene: &Scene) {
    if scene.path.is_empty() && !scene.is_adrift {
        return screen.say(say!(screen.dialect, "no-path-wins"));
    }
    screen.say(say!("no-path-wins-from-here"));
    screen.hint(say!(screen.dialect, "no-path-wins-from-here.hint"));
}

/// The tilts from the start, if they are more than the limit allows.
fn too_many(scene: &Scene, win: &[Tilt]) -> Option<usize> {
    Some(scene.path.len() + win.len()).filter(|&total| !scene.settings.limit().allows(total))
}

pub fn hint(screen: &mut Screen, scene: &Scene, win: Option<&[Tilt]>) {
    let Some(win) = win else { return no_way(screen, scene) };
    let warning = too_many(scene, win).map(|_| say!("hint-is-late"));
    screen.say(say!(screen.dialect, "hint", direction = win[0].toward).also(warning));
}

pub fn solution<'a>(screen: &mut Screen<'a>, scene: &'a Scene, win: Option<&[Tilt]>, extent: Extent) {
    let Some(win) = win else { return no_way(screen, scene) };
    let warning = too_many(scene, win).map(|total| say!("solution-is-late", total, limit = scene.settings.limit()));
    screen.say(say!(screen.dialect, "solution", tilts = win.len(), path = Path::of(win)).also(warning));
    if !scene.path.is_empty() {
        screen.hint(say!("see-solve-from-the-start"));
    }
    screen.say(in_cells(screen.dialect, win.len()).filter(|_| scene.path.is_empty()));
    screen.gap();
    match extent {
        Extent::Screenful => strip::win(screen, scene.board(), win, &[], say!("see-solve-all")),
        Extent::Whole => strip(screen, scene.board(), win.into(), extent, Line::default()),
    }
}

pub fn path<'a>(screen: &mut Screen<'a>, scene: &'a Scene, played: &[Tilt], is_the_win: bool) {
    let (path, tilts) = (Path::of(played), played.len());
    if played.is_empty() {
        return screen.say(if scene.is_adrift { path_so_far(scene) } else { say!(screen.dialect, "at-the-start") });
    }
    screen.say(if is_the_win {
        say!(screen.dialect, "winning-path", path, tilts)
    } else if scene.is_adrift {
        path_so_far(scene)
    } else {
        say!(screen.dialect, "path", path, tilts).also(outcome(scene))
    });
    screen.gap();
    strip(screen, scene.board(), played.into(), Extent::Whole, Line::default());
}
