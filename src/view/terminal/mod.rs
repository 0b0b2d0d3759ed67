//! The terminal's renderer: blocks to lines, fitted to the room that there is.

mod bars;
mod boards;
mod colour;
mod extras;
mod fit;
mod graph;
mod grid;
mod map;
mod prompt;
mod snapshot;
mod stage;
mod tape;
mod text;
mod tree;

use itertools::Itertools;

use self::fit::{Part, fit};
#[cfg(test)]
pub use self::tape::tape;
pub use self::{
    colour::Coloured,
    fit::Room,
    prompt::{PROMPT, echo, row_prompt},
    stage::{Stage, place_in, stage},
};
use super::{
    blocks::{Block, Bullet, Screen, Weight, Weighted},
    drawn::Extent,
    text::{Line, Lines},
};

/// A block, drawn.
enum Drawn<'a> {
    Fitted(Part<'a>),
    /// It is shown whole, however long.
    Long(Lines<'a>),
}

#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Prompt,
    /// It has the terminal to itself.
    Slide,
    /// It is read by scrolling, so nothing is squeezed.
    Report,
}

/// With the blank line before the next prompt. `may_pause` leaves room for a script's comment, and "Paused".
pub fn at_the_prompt(screen: Screen, may_pause: bool, room: Room) -> Lines {
    let blank = screen.blocks.last().filter(|it| !matches!(it.block, Block::Pause(_))).map(|_| Line::default());
    let room = room.high(room.height.saturating_sub(if may_pause { 2 } else { 0 }));
    Box::new(draw(screen, Medium::Prompt, room).chain(blank))
}

/// Each of its pictures may take two screens.
pub fn report(screen: Screen, room: Room) -> Lines {
    draw(screen, Medium::Report, room.high(2 * Room::STANDARD.height))
}

fn draw(screen: Screen, medium: Medium, room: Room) -> Lines {
    let mut blocks = with_hints_run_on(screen);
    blocks.retain(|it| it.weight != Weight::OnlyOnAPage);
    blocks.pop_if(|last| matches!(last.block, Block::Gap));
    let drawn = blocks.into_iter().flat_map(|it| draw_block(it, medium, room)).collect_vec();
    let lines: Lines = if medium == Medium::Report || drawn.iter().any(|it| matches!(it, Drawn::Long(_))) {
        Box::new(drawn.into_iter().flat_map(move |it| match it {
            Drawn::Fitted(part) => Box::new(fit(&[part], room, true).into_iter()),
            Drawn::Long(lines) => lines,
        }))
    } else {
        let parts = drawn.into_iter().filter_map(|it| if let Drawn::Fitted(part) = it { Some(part) } else { None });
        Box::new(fit(&parts.collect_vec(), room, false).into_iter())
    };
    Box::new(lines.map(Line::trimmed))
}

/// A hint goes on the line of the sentence before it.
fn with_hints_run_on(screen: Screen) -> Vec<Weighted> {
    let mut blocks: Vec<Weighted> = Vec::new();
    let mut rest = screen.blocks.into_iter().peekable();
    while let Some(Weighted { mut block, weight }) = rest.next() {
        if let Block::Prose(lines) = &mut block
            && let Some(next) = rest.next_if(|it| it.weight == weight && matches!(it.block, Block::Hint(_)))
            && let Block::Hint(hint) = next.block
        {
            let last = lines.pop().unwrap_or_default();
            lines.push(last.also(hint));
        }
        blocks.push(Weighted { block, weight });
    }
    blocks
}

fn draw_block(Weighted { block, weight }: Weighted, medium: Medium, room: Room) -> Vec<Drawn> {
    let fixed = |lines| Drawn::Fitted(Part::fixed(weight, lines));
    let is_a_slide = medium == Medium::Slide;
    vec![match block {
        Block::Banner(line) | Block::Hint(line) | Block::Pause(line) => fixed(text::prose(vec![line], room)),
        Block::Prose(lines) => fixed(text::prose(lines, room)),
        Block::Gap => Drawn::Fitted(Part::fixed(Weight::Gap, vec![Line::default()])),
        Block::Item(Bullet { text, level, number }) => {
            let mark = number.map_or("- ".into(), |it| format!("{it}. "));
            fixed(text::hang(Line::plain(mark).indented((2 + 3 * level).min(room.width / 4)), text, room))
        }
        Block::Tables(tables) => fixed(text::tables(&tables, room)),
        Block::Source(lines) => fixed(text::rows(lines, room)),
        Block::Verbatim(lines) => fixed(lines),
        Block::Code(code) => fixed(text::code(&code, room)),
        Block::Story(code, by_weight) => Drawn::Fitted(text::story(code, by_weight)),
        Block::List(list) => text::list(list, 1, room),
        Block::LongTable(table, count, truncation) => text::long_table(table, count, truncation, room),
        Block::Columns(columns) => Drawn::Long(text::columns(columns, room)),
        Block::Charts(charts) => fixed(bars::charts(&charts, room.prose_width()).join(&Line::default())),
        Block::Position(position) => return boards::position(position, is_a_slide, room).map(Drawn::Fitted).collect(),
        Block::Boards(board, panels) => Drawn::Fitted(boards::panels(board, panels, is_a_slide, room)),
        Block::Series(series, truncation) if truncation.extent == Extent::Whole => {
            Drawn::Long(boards::whole_series(series, room))
        }
        Block::Series(series, truncation) => Drawn::Fitted(boards::cut_series(series, truncation.hint, room)),
        Block::Tape(cards) => Drawn::Fitted(tape::part(cards, weight)),
        Block::Map(searches) => Drawn::Fitted(map::part(searches, room)),
        Block::Tree(cards) => Drawn::Long(tree::outline(cards, room)),
        Block::Graph(board, graph, placing) => Drawn::Fitted(graph::part(board, graph, placing)),
        Block::Grid(grid, truncation) => return grid::draw(grid, truncation, room),
        Block::Snapshot(snapshot) => Drawn::Fitted(snapshot::part(snapshot, room)),
        Block::Extras(extras) if room.is_large() => Drawn::Fitted(extras::part(extras)),
        Block::Extras(_) => return Vec::new(),
    }]
}
