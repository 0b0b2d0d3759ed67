//! A sheet on which to trace a search by hand, and its key.

use std::iter::once;

use itertools::Itertools;

use super::{Block, Line, Panel, Screen, Tag, mistakes::banner, pop::verdict_caption, say, words};
use crate::{
    puzzle::{Board, Direction},
    search::{Settings, Verdict},
    timeline::{Ending, Frame},
    view::blocks::Table,
};

/// On every sheet, so that their number gives nothing away.
pub const ROWS: usize = 14;

pub struct Sheet {
    pub board: Board,
    /// One for each of the first pops.
    pub frames: Vec<Frame>,
    pub ending: Ending,
}

impl Sheet {
    pub fn task(&self, settings: Settings) -> Screen<'_> {
        let (mut screen, start, limit) = (Screen::default(), self.board.start(), settings.limit);
        screen.boards(&self.board, vec![Panel::of_state(Line::default(), start)]);
        screen.say(say!("sheet-task", start, rows = ROWS));
        screen.say(say!("sheet-verdicts"));
        let skips_repeats = settings.rules().skips_repeats();
        let verdicts = [
            Some(say!("sheet-won")),
            Some(say!("sheet-lost")),
            Some(say!("sheet-unmoved")),
            Some(if skips_repeats { say!("sheet-repeat") } else { say!("sheet-seen") }),
            (!skips_repeats && limit.tilts().is_some()).then(|| say!("sheet-too-deep", limit)),
            Some(say!("sheet-queued")),
        ];
        verdicts.into_iter().flatten().for_each(|it| screen.add(Block::Item(it)));
        if settings.algorithm != Settings::default().algorithm {
            screen.say(say!("sheet-algorithm", algorithm = settings.algorithm));
        }
        screen.say(banner(settings).unwrap_or_default());
        screen
    }

    pub fn table(&self, settings: Settings, is_filled_in: bool) -> Screen<'_> {
        let order = settings.order().0;
        let tilts = order.map(|direction| say!("title-direction", direction));
        let head = [say!("sheet-pop"), say!("sheet-state")]
            .into_iter()
            .chain(tilts)
            .chain([say!("sheet-queue")])
            .collect_vec();
        let row = |index: usize| {
            let filled = self.frames.get(index).filter(|_| is_filled_in).and_then(|it| cells(it, order));
            once(Line::of(Tag::Strong, index + 1))
                .chain(filled.unwrap_or_default())
                .pad_using(head.len(), |_| Line::default())
                .collect()
        };
        let mut screen = Screen::default();
        screen.add(Block::Tables(vec![Table { rows: (0..ROWS).map(row).collect(), head }]));
        screen
    }
}

fn cells(frame: &Frame, order: [Direction; 4]) -> Option<Vec<Line>> {
    let node = frame.taken.as_ref()?.node;
    let tilt = |toward| {
        let Some(tried) = frame.tried().iter().find(|it| it.tilt.toward == toward) else { return say!("not-tried") };
        let has_moved = !matches!(tried.reason.verdict(), Verdict::Unmoved | Verdict::Repeat);
        let ends = if has_moved { words::ends(tried.tilt) } else { Line::default() };
        verdict_caption(tried.reason).tagged(Tag::Strong).also(ends)
    };
    let queue = match frame.tape.queue_length() {
        0 => say!("tape-empty"),
        _ => Line::plain(frame.tape.queue().map(|it| it.node.id).join(" ")),
    };
    let state = say!("title-state", id = node.id).also(words::state(node.state));
    Some(once(state).chain(order.map(tilt)).chain([queue]).collect())
}
