//! Paths as strips of boards: `hint`, `solve` and `path`.

use super::{
    Block, Dialect, Line, Panel, Screen,
    board::{outcome, path_so_far},
    ending::in_cells,
    say, tell, wave,
};
use crate::{
    puzzle::{Board, Path, Tilt},
    session::Scene,
    timeline::{Extent, Reached},
    view::{
        blocks::{Series, Truncation},
        drawn::Ground,
    },
};

fn no_way(screen: &mut Screen, scene: &Scene) {
    if scene.path.is_empty() && !scene.is_adrift {
        return tell!(screen, "no-path-wins");
    }
    tell!(screen, "no-path-wins-from-here");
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
        Extent::Screenful => self::win(screen, scene.board(), win, &[], say!("see-solve-all")),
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

/// Of a path that is too long, its start and its end are shown. `hint` says how to see the rest.
pub fn strip<'a>(screen: &mut Screen<'a>, board: &'a Board, tilts: Vec<Tilt>, extent: Extent, hint: Line) {
    screen.add(Block::Series(Box::new(Strip { dialect: screen.dialect, board, tilts }), Truncation { extent, hint }));
}

/// A lone marble's win fits on one board, over what a search has `reached`.
pub fn win<'a>(screen: &mut Screen<'a>, board: &'a Board, tilts: &[Tilt], reached: &[Reached], hint: Line) {
    if board.game().has_blue() {
        strip(screen, board, tilts.into(), Extent::Screenful, hint);
    } else {
        wave::path(screen, board, tilts, reached);
    }
}

struct Strip<'a> {
    dialect: Dialect,
    board: &'a Board,
    tilts: Vec<Tilt>,
}

impl Series for Strip<'_> {
    fn board(&self) -> &dyn Ground {
        self.board
    }

    /// The first is the position before the first tilt.
    fn count(&self) -> usize {
        self.tilts.len() + 1
    }

    fn panel(&self, index: usize, most: usize) -> Option<Panel> {
        let number = if index + 1 == most { self.tilts.len() } else { index };
        Some(match number.checked_sub(1).map(|index| self.tilts[index]) {
            None => Panel::of_state(say!("title-before"), self.tilts.first()?.before()),
            Some(tilt) => Panel::of_tilt(say!("title-nth-tilt", number, direction = tilt.toward), tilt),
        })
    }

    fn left_out(&self, most: usize) -> Option<Line> {
        (most < self.count()).then(|| say!(self.dialect, "strip-left-out", tilts = self.count() - most))
    }
}
