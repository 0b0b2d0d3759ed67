//! A sheet on which to trace a search by hand, and its key. The rules that it states are those that made the key.

use itertools::{Itertools, chain};

use super::{
    Block, Dialect, Line, Panel, Picture, Screen, Tag, message, mistakes::gist, pop::verdict_caption, say, short_path,
    tell, words,
};
use crate::{
    puzzle::{Board, Direction},
    search::{Settings, Verdict},
    timeline::{Ending, Frame},
    view::blocks::{Content, Table},
};

/// On every sheet, so that their number gives nothing away.
pub const ROWS: usize = 14;

pub struct Sheet {
    pub board: Board,
    pub settings: Settings,
    /// One for each of the first pops.
    pub frames: Vec<Frame>,
    pub last: Frame,
    pub ending: Ending,
}

impl Sheet {
    /// The plain search of a maze needs no table: its depths are written into the cells.
    pub fn is_on_the_board(&self) -> bool {
        let Settings { game, algorithm, mistakes, .. } = self.settings;
        let is_plain = algorithm == Settings::default().algorithm && mistakes.is_empty();
        !game.rolls() && is_plain && self.settings.limit().tilts().is_none()
    }

    pub fn runs_out_of_rows(&self) -> bool {
        !self.is_on_the_board() && self.ending.pops > ROWS
    }

    pub fn picture(&self, is_filled_in: bool) -> Screen<'_> {
        let is_before_the_win = |depth: u32| self.ending.win.as_ref().is_none_or(|it| (depth as usize) < it.len());
        let cells = self.last.wave.iter().filter(|_| is_filled_in && self.is_on_the_board());
        let labels = cells
            .filter(|it| it.depth > 0 && is_before_the_win(it.depth))
            .map(|it| (it.cell.into(), Line::of(Tag::Strong, it.depth)));
        let picture = Picture { labels: labels.collect(), ..Picture::of_state(self.board.start()) };
        let mut screen = Screen::default();
        screen.boards(&self.board, vec![Panel::new(Line::default(), Content::Board(picture))]);
        screen
    }

    pub fn task(&self) -> Screen<'_> {
        let dialect = Dialect::of(self.settings.game);
        let (mut screen, start, settings) = (Screen::new(dialect), self.board.start(), self.settings);
        tell!(screen, "sheet-goal");
        if self.is_on_the_board() {
            tell!(screen, "sheet-wave");
            return screen;
        }
        let (rules, limit) = (settings.rules(), settings.limit());
        screen.say(say!(dialect, "sheet-task", start).also(say!(dialect, "sheet-verdicts")));

        let verdicts = [
            rules.skips_repeats.then(|| say!(dialect, "sheet-repeat")),
            Some(say!(dialect, "sheet-won")),
            start.has_blue().then(|| say!("sheet-lost")),
            Some(say!(dialect, "sheet-unmoved")),
            rules.store.map(|it| message(dialect, &format!("sheet-seen-{it}"), &[])),
            rules.store.and(limit.tilts()).map(|_| say!("sheet-too-deep", limit)),
            rules.store.map(|_| say!(dialect, "sheet-queued")),
            rules.store.is_none().then(|| say!(dialect, "sheet-queued-again")),
        ];
        verdicts.into_iter().flatten().for_each(|it| screen.item(it));
        let at_the_limit =
            limit.tilts().filter(|_| rules.store.is_none()).map(|_| say!("sheet-stop-at-the-limit", limit));
        screen.say(say!("sheet-stop", rows = ROWS).also(at_the_limit));
        for mistake in settings.acting_mistakes() {
            tell!(screen, "sheet-mistake", mistake, gist = gist(dialect, mistake));
        }
        screen
    }

    pub fn table(&self, is_filled_in: bool) -> Screen<'_> {
        let order = self.settings.order().0;
        let tilts = order.map(|direction| say!("title-direction", direction));
        let about_the_state = [say!("sheet-pop"), say!("sheet-state"), say!("sheet-depth"), say!("sheet-parent")];
        let head = chain![about_the_state, tilts, [say!("sheet-queue")]].collect_vec();
        let row = |index: usize| {
            let frame = self.frames.get(index).filter(|_| is_filled_in);
            let mut row = frame.and_then(|it| cells(Dialect::of(self.settings.game), it, order)).unwrap_or_default();
            row.insert(0, Line::of(Tag::Strong, index + 1));
            row.resize(head.len(), Line::default());
            row
        };
        let mut screen = Screen::default();
        screen.add(Block::Tables(vec![Table { rows: (0..ROWS).map(row).collect(), head }]));
        screen
    }

    /// What a student who follows the sheet writes at its foot.
    pub fn key(&self) -> SheetKey {
        let path = self.ending.path().map_or_else(|| say!("sheet-no-path"), |it| Line::plain(short_path(&it)));
        let not_yet = |remark| SheetKey { answer: say!("sheet-not-yet"), path: Line::default(), remark };
        let Some(answer) = self.ending.answer().map(Line::plain) else { return not_yet(Line::default()) };
        if self.runs_out_of_rows() {
            return not_yet(say!("sheet-goes-on", pops = self.ending.pops, answer, path));
        }
        let has_others = self.is_on_the_board() && self.ending.win.is_some();
        SheetKey { answer, path, remark: if has_others { say!("sheet-other-paths") } else { Line::default() } }
    }
}

pub struct SheetKey {
    pub answer: Line,
    pub path: Line,
    /// For the teacher.
    pub remark: Line,
}

fn cells(dialect: Dialect, frame: &Frame, order: [Direction; 4]) -> Option<Vec<Line>> {
    let (node, edge) = (frame.taken.as_ref()?.node, frame.tape.taken()?.edge);
    let tilt = |toward| {
        let Some(tried) = frame.tried().iter().find(|it| it.tilt.toward == toward) else { return say!("not-tried") };
        let has_moved = !matches!(tried.reason.verdict(), Verdict::Unmoved | Verdict::Repeat);
        let ends = if has_moved && !dialect.names_cells() { words::ends(tried.tilt) } else { Line::default() };
        verdict_caption(dialect, *tried).tagged(Tag::Strong).also(ends)
    };
    let queue = match frame.tape.queue_length() {
        0 => say!("tape-empty"),
        _ => Line::plain(frame.tape.queue().map(|it| words::name(dialect, it.node)).join(" ")),
    };
    let state = say!(dialect, "title-state", id = words::name(dialect, node))
        .also((!dialect.names_cells()).then(|| words::state(node.state)));
    let parent = edge
        .and_then(|it| Some(format!("{} {}", words::name(dialect, frame.tape[it.parent].node), it.letter?)))
        .unwrap_or("-".into());
    Some(chain![[state, Line::plain(node.depth), Line::plain(parent)], order.map(tilt), [queue]].collect())
}
