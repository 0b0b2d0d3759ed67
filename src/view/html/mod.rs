//! The renderer for HTML and SVG, and what is made with it. No page needs the network.
//!
//! maud escapes all that is not marked as markup. Prose wraps, and only a picture may scroll sideways.

mod boards;
pub mod feedback;
mod graph;
mod handout;
mod map;
mod picture;
pub mod site;
mod snapshot;
mod tape;
mod text;
mod tree;
mod worksheet;

use itertools::Itertools;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::boards::Outlines;
pub use self::{handout::Handout, picture::svg, worksheet::worksheets};
use super::{
    blocks::{Block, Extras, Screen},
    catalogue::say,
    drawn::Listed,
    text::Line,
};

/// The looks of boards, cards and trees. Pages and the picture share it.
const PICTURES: &str = include_str!("pictures.css");
/// Of a series. Fewer are shown under a pop.
const MOST_BOARDS: usize = 36;
const NEXT_BOARDS: usize = 4;

/// What the screens of one page share.
#[derive(Default)]
pub(super) struct Canvas {
    outlines: Outlines,
    /// Each needs a name of its own.
    folds: usize,
    /// How wide a tape may be, in heights of its type, if that is less than on a laptop.
    room: Option<usize>,
}

impl Canvas {
    /// A slide of text is set larger.
    pub fn words(&mut self, screen: Screen) -> Markup {
        html! { .words { (self.slide(screen, html! {})) } }
    }

    /// The screen's first sentence is its heading, and `caption` stands under that.
    pub fn slide(&mut self, Screen { dialect, mut blocks }: Screen, caption: Markup) -> Markup {
        let banners =
            Screen { dialect, blocks: blocks.extract_if(.., |it| matches!(it.block, Block::Banner(_))).collect() };
        // What is more than the pop needs must not push its last sentence out of sight.
        blocks.sort_by_key(|it| matches!(it.block, Block::Extras(_)));
        let heading = match blocks.first_mut().map(|it| &mut it.block) {
            Some(Block::Prose(lines)) => std::mem::take(lines),
            _ => Vec::new(),
        };
        html! {
            (self.screen(banners))
            @for line in heading.iter().filter(|it| !it.is_empty()) { h2 { (line) } }
            (caption)
            (self.screen(Screen { dialect, blocks }))
        }
    }

    pub fn screen(&mut self, screen: Screen) -> Markup {
        let runs = screen.blocks.into_iter().chunk_by(|it| matches!(it.block, Block::Item(_)));
        html! { @for (are_items, run) in &runs {
            @let blocks = html! { @for it in run { (self.block(it.block)) } };
            @if are_items { ul.items { (blocks) } } @else { (blocks) }
        } }
    }

    fn block(&mut self, block: Block) -> Markup {
        match block {
            Block::Banner(line) => html! { p.banner { (line) } },
            Block::Prose(lines) => html! { @for line in lines.iter().filter(|it| !it.is_empty()) { p { (line) } } },
            Block::Hint(line) | Block::Pause(line) => text::hint(&line),
            Block::Gap => html! {},
            Block::Item(item) => text::item(&item),
            Block::Tables(tables) => html! { .tables { @for table in &tables { (text::table(table)) } } },
            Block::Source(lines) | Block::Verbatim(lines) => text::preformatted(lines),
            Block::Code(code) | Block::Story(code, _) => text::code(&code),
            Block::List(list) => text::list("list", Line::default(), list.items, list.count),
            Block::LongTable(table, count, _) => text::long_table(table, count),
            Block::Columns(it) => text::list("list columns", it.label, it.entries, it.count),
            Block::Charts(charts) => map::charts(&charts),
            Block::Position(position) => self.outlines.position(&position),
            Block::Boards(board, panels) => self.outlines.panels(board, &panels),
            Block::Series(series, truncation) => self.outlines.series(&*series, MOST_BOARDS, truncation.hint),
            Block::Tape(cards) => tape::tape(&cards, self.room, &mut self.folds),
            Block::Map(searches) => map::map(&searches, map::MOST_ROWS),
            Block::Tree(cards) => map::whole_tree(&cards, &mut self.outlines),
            Block::Graph(board, graph, placing) => graph::graph(board, &graph, placing),
            Block::Grid(grid, truncation) => map::grid(&grid, truncation.hint),
            Block::Snapshot(snapshot) => snapshot::snapshot(snapshot),
            Block::Extras(Extras { code, cards, queue, .. }) => html! {
                details.extra open { summary { (say!("page-tree")) } (map::under_a_pop(&cards)) }
                details.extra { summary { (say!("page-code")) } (text::code(&code)) }
                @if let Some(queue) = queue.filter(|it| it.count() > 0) {
                    details.extra { summary { (say!("page-queue")) } (self.outlines.series(&*queue, NEXT_BOARDS, Line::default())) }
                }
            },
        }
    }

    fn page(&self, title: &Line, style: &str, body: Markup) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(say!("page-language")) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    // Or a browser asks for one, and logs its failure.
                    link rel="icon" href="data:,";
                    title { (title.to_string()) }
                    style { (PreEscaped(PICTURES)) (PreEscaped(style)) }
                }
                body { svg.definitions aria-hidden="true" { (self.outlines.definitions()) } (body) }
            }
        };
        page.into_string() + "\n"
    }
}

/// What a tap on a state runs.
fn why<S>(state: &Listed<S>) -> String {
    format!("why {}", state.name())
}

/// A picture that is `width` pixels wide. Where it does not fit it scrolls, and says so.
fn scrolling(width: usize, picture: Markup) -> Markup {
    html! {
        .picture style={ "--width:" (width) "px" } { p.cue { (say!("page-scrolls")) } .scrolls tabindex="0" { (picture) } }
    }
}
