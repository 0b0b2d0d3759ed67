//! How the search ended.

use super::{Block, Dialect, Line, Screen, Weight, say, strip::win, wave::wave, words};
use crate::{
    puzzle::Board,
    search::{End, Settings},
    timeline::{Ending, Frame},
    view::words::short_path,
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
    let (pops, mistakes) = (ending.pops, settings.mistakes);
    let answer = words::answer(settings, ending.answer());
    match ending.end {
        End::Won { .. } => {
            let path = ending.path().unwrap_or_default();
            screen.say(say!(screen.dialect, "ended-won", answer, path = short_path(&path), pops));
            screen.say(in_cells(screen.dialect, path.len()));
            screen.gap();
            win(screen, board, ending.win.as_deref().unwrap_or_default(), &frame.wave, say!("see-path"));
            screen.gap();
            if mistakes.is_empty() {
                screen.say(say!(screen.dialect, "none-is-shorter"));
            }
        }
        End::RanDry | End::CutShort => {
            let is_dry = ending.end == End::RanDry;
            screen.say(if is_dry {
                say!(screen.dialect, "ended-ran-dry", answer, pops)
            } else {
                say!(screen.dialect, "ended-cut-short", answer, pops)
            });
            if !frame.wave.is_empty() {
                wave(screen, board, frame);
                screen.gap();
            }
            if mistakes.is_empty() && is_dry {
                screen.say(say!(screen.dialect, "none-wins"));
            } else if mistakes.is_empty() {
                screen.say(say!(
                    screen.dialect,
                    "longer-may-exist",
                    tilts = settings.rules().limit.tilts().unwrap_or(0)
                ));
                screen.hint(say!(screen.dialect, "longer-may-exist.hint"));
            }
        }
        End::Aborted => screen.say(say!(screen.dialect, "ended-aborted", answer, pop = pops)),
        End::Stopped => {
            screen.say(say!(screen.dialect, "ended-stopped", pops, most = settings.max_states));
            screen.hint(say!("allow-more-states"));
        }
    }
    if !mistakes.is_empty() {
        screen.say(say!("ended-with-mistakes", mistakes, count = mistakes.iter().count()));
        screen.hint(say!("ended-with-mistakes.hint"));
    }
}
