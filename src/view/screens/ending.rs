//! How the search ended.

use super::{Block, Dialect, Line, Screen, Weight, path::win, say, short_path, tell, wave::wave, words};
use crate::{
    puzzle::Board,
    search::{End, Settings},
    timeline::{Ending, Frame},
};

/// The last line of the last pop. The ending is a screen of its own, so that both fit.
pub fn in_brief(screen: &mut Screen, end: End, weight: Weight) {
    let news = match end {
        End::Won { .. } => say!(screen.dialect, "brief-won"),
        End::RanDry => say!(screen.dialect, "brief-ran-dry"),
        End::CutShort => say!(screen.dialect, "brief-cut-short"),
        End::Aborted => say!("brief-aborted"),
        // That the next pop will be stopped is not known yet, when arriving forwards.
        End::Stopped => return,
    };
    screen.add_as(weight, Block::Prose(vec![news]));
    screen.add_as(weight, Block::Hint(say!("step-for-answer")));
}

/// Judges count a maze's way in both ways.
pub fn in_cells(dialect: Dialect, tilts: usize) -> Option<Line> {
    dialect.game.is_a_maze().then(|| say!(dialect, "moves-and-cells", tilts, cells = tilts + 1))
}

pub fn ending<'a>(screen: &mut Screen<'a>, board: &'a Board, settings: Settings, frame: &Frame, ending: &Ending) {
    let (pops, mistakes, path) = (ending.pops, settings.mistakes, ending.path().unwrap_or_default());
    let answer = words::answer(settings, ending.answer());
    match ending.end {
        End::Won { .. } => tell!(screen, "ended-won", answer, path = short_path(&path), pops),
        End::RanDry => tell!(screen, "ended-ran-dry", answer, pops),
        End::CutShort => tell!(screen, "ended-cut-short", answer, pops),
        End::Aborted => tell!(screen, "ended-aborted", answer, pop = pops),
        End::Stopped => {
            tell!(screen, "ended-stopped", pops, most = settings.max_states);
            screen.hint(say!("allow-more-states"));
        }
    }
    if let (End::Won { .. }, Some(tilts)) = (ending.end, &ending.win) {
        screen.say(in_cells(screen.dialect, path.len()));
        screen.gap();
        win(screen, board, tilts, &frame.wave, say!("see-path"));
        screen.gap();
    } else if matches!(ending.end, End::RanDry | End::CutShort) && !frame.wave.is_empty() {
        wave(screen, board, frame);
        screen.gap();
    }
    match ending.end {
        _ if !mistakes.is_empty() => tell!(screen, "ended-with-mistakes", mistakes, count = mistakes.iter().count()),
        End::Won { .. } => tell!(screen, "none-is-shorter"),
        End::RanDry => tell!(screen, "none-wins"),
        End::CutShort => tell!(screen, "longer-may-exist", tilts = settings.rules().limit.tilts().unwrap_or(0)),
        End::Aborted | End::Stopped => {}
    }
}
