//! A sheet on which to trace a search by hand, and its key.

use std::iter::once;

use itertools::Itertools;

use super::{Block, Line, Panel, Screen, Tag, mistakes::banner, pop::verdict_caption, say, words};
use crate::{
    puzzle::{Board, Direction},
    search::{Settings, Store, Verdict},
    timeline::{Ending, Frame},
    view::{blocks::Table, catalogue::Dialect},
};

/// On every sheet, so that their number gives nothing away.
pub const ROWS: usize = 14;

pub struct Sheet {
    pub board: Board,
    pub settings: Settings,
    /// One for each of the first pops.
    pub frames: Vec<Frame>,
    pub ending: Ending,
}

impl Sheet {
    pub fn task(&self) -> Screen<'_> {
        let (mut screen, start, settings) = (Screen::default(), self.board.start(), self.settings);
        let (rules, limit) = (settings.rules(), settings.limit());
        Dialect::of(settings.game).choose();
        screen.boards(&self.board, vec![Panel::of_state(Line::default(), start)]);
        screen.say(say!("sheet-task", start, rows = ROWS));
        screen.say(say!("sheet-verdicts"));
        let verdicts = [
            Some(say!("sheet-won")),
            start.has_blue().then(|| say!("sheet-lost")),
            Some(say!("sheet-unmoved")),
            rules.skips_repeats.then(|| say!("sheet-repeat")),
            rules.store.map(|it| if it == Store::Late { say!("sheet-seen-late") } else { say!("sheet-seen") }),
            rules.store.and(limit.tilts()).map(|_| say!("sheet-too-deep", limit)),
            Some(say!("sheet-queued")),
        ];
        verdicts.into_iter().flatten().for_each(|it| screen.add(Block::Item(it)));
        if settings.algorithm != Settings::default().algorithm {
            screen.say(say!("sheet-algorithm", algorithm = settings.algorithm));
        }
        screen.say(banner(settings).unwrap_or_default());
        screen
    }

    pub fn table(&self, is_filled_in: bool) -> Screen<'_> {
        let order = self.settings.order().0;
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
