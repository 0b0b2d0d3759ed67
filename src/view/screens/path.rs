//! Paths: `hint`, `solve` and `path`.

use super::board::outcome;
use crate::{
    puzzle::{Path, Tilt},
    session::Scene,
    timeline::Extent,
    view::{
        catalogue::say,
        draw::{full_strip, strip},
        screen::Screen,
    },
};

fn no_way(screen: &mut Screen, scene: &Scene) {
    screen.say(if scene.path.is_empty() { say!("no-path-wins") } else { say!("no-path-wins-from-here") });
}

/// The tilts from the start, if they are more than the limit allows.
fn too_many(scene: &Scene, win: &[Tilt]) -> Option<usize> {
    Some(scene.path.len() + win.len()).filter(|&total| !scene.settings.limit.allows(total))
}

pub fn hint(screen: &mut Screen, scene: &Scene, win: Option<&[Tilt]>) {
    let Some(win) = win else { return no_way(screen, scene) };
    let warning = too_many(scene, win).map(|_| say!("hint-is-late"));
    screen.say(say!("hint", direction = win[0].toward).also(warning.unwrap_or_default()));
}

pub fn solution<'a>(screen: &mut Screen<'a>, scene: &'a Scene, win: Option<&[Tilt]>, extent: Extent) {
    let Some(win) = win else { return no_way(screen, scene) };
    let warning = too_many(scene, win).map(|total| say!("solution-is-late", total, limit = scene.settings.limit));
    screen.say(say!("solution", tilts = win.len(), path = Path::of(win)).also(warning.unwrap_or_default()));
    screen.gap();
    match extent {
        Extent::Screenful => strip(screen, scene.board(), win.into(), say!("see-solve-all")),
        Extent::Whole => full_strip(screen, scene.board(), win.into()),
    }
}

pub fn path<'a>(screen: &mut Screen<'a>, scene: &'a Scene, played: &[Tilt], is_the_win: bool) {
    let (path, tilts) = (Path::of(played), played.len());
    if played.is_empty() {
        return screen.say(say!("at-the-start"));
    }
    screen.say(if is_the_win {
        say!("winning-path", path, tilts)
    } else {
        say!("path", path, tilts).also(outcome(scene))
    });
    screen.gap();
    full_strip(screen, scene.board(), played.into());
}
