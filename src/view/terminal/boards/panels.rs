//! Boards side by side. They are narrowed, then stacked, then cut down to the marbles, to fit. On a
//! large terminal they grow.

use super::{
    cell_size::{CellSize, panels_that_fit, ruler_width},
    row::Arrangement,
};
use crate::view::{
    blocks::{Content, KeyEntry, Panel, Position, Weight},
    drawn::Ground,
    terminal::{
        fit::{Part, Room},
        text::prose,
    },
    text::{Line, widest},
};

/// Room for "R(2,1) B(2,2)".
pub const CAPTION: usize = 13;

/// The sizes that boards come in.
pub const SIZES: [Weight; 5] = [Weight::Essential, Weight::Ruler, Weight::Border, Weight::Whole, Weight::Picture];

/// Only the last size stretches. The others are as low as they can be.
pub fn room_at(weight: Weight, room: Room) -> Room {
    if weight == Weight::Picture { room } else { room.high(0) }
}

pub fn panels(board: &dyn Ground, panels: Vec<Panel>, is_a_slide: bool, terminal: Room) -> Part<'_> {
    // A pop keeps its size from slide to slide, and has a tape to leave room for.
    let large = cell_size(board, panels.len(), is_a_slide && panels.len() <= 3, terminal);
    Part::new(&SIZES, move |weight, room| {
        let room = room_at(weight, room);
        enlarged(board, &panels, large, room).unwrap_or_else(|| small(board, &panels, weight, room))
    })
}

/// With its key beside it where there is room, or else under it.
pub fn position(position: Position, is_a_slide: bool, terminal: Room) -> impl Iterator<Item = Part> {
    /// The rows' numbers, and a gap before the key.
    const BESIDE_THE_CELLS: usize = 8;
    /// A heading, and the least of a tape or a call stack.
    const BELOW_THE_LABELS: usize = 8;
    let Position { board, picture, key, needed, in_a_sentence } = position;
    let entry =
        |KeyEntry { piece, text, .. }| piece.map(|it| Line::plain(it.symbol).padded(3)).unwrap_or_default().then(text);
    let key: Vec<Line> = key.into_iter().map(entry).collect();
    let beside = BESIDE_THE_CELLS + widest(&key);
    let [large, least] = match picture.labels.values().map(Line::width).max() {
        Some(label) => CellSize::labelled(board, label, beside, terminal).map(Some),
        // The key takes as much room as a second board.
        None => [cell_size(board, 2, is_a_slide, terminal), None],
    };
    let key_fits = least.unwrap_or(CellSize::SQUARE).board_width(board.size()) + beside <= terminal.width;
    let panel = [Panel::new(Line::default(), Content::Board(picture))];
    let picture = Part::new(&SIZES, move |weight, room| {
        // Labels are what their screen is about, so the board is never cut down to the marble.
        let room = match room_at(weight, room) {
            low if least.is_some() => room.high(low.height.max(terminal.height.saturating_sub(BELOW_THE_LABELS))),
            room => room,
        };
        let (cell, mut lines) = large
            .filter(|_| large != least)
            .and_then(|it| Some((it, enlarged(board, &panel, large, room_at(weight, room))?)))
            .unwrap_or_else(|| {
                let arrangement = Arrangement { per_row: 1, narrowest: CAPTION + 1, weight, large: least };
                (least.unwrap_or(CellSize::SQUARE), arrangement.draw(board, &panel, room))
            });
        if key_fits {
            let left = cell.board_width(board.size()) + BESIDE_THE_CELLS;
            let (first, rows) =
                (usize::from(cell.board_height(board.size()) >= key.len()), cell.board_height(board.size()) + 1);
            lines.resize(lines.len().max(first + needed), Line::default());
            for (line, entry) in lines[first..].iter_mut().take(rows.max(needed)).zip(key.clone()) {
                *line = line.clone().padded(left).then(entry);
            }
        }
        lines
    });
    let sentence = (!key_fits).then(|| Part::fixed(Weight::Essential, prose(vec![in_a_sentence], terminal)));
    [picture].into_iter().chain(sentence)
}

fn cell_size(board: &dyn Ground, count: usize, fills_a_slide: bool, terminal: Room) -> Option<CellSize> {
    CellSize::filling(board, count, terminal).filter(|_| fills_a_slide).or(CellSize::large(board, terminal))
}

/// All the panels in large cells, if there are such cells and they fit.
pub fn enlarged(board: &dyn Ground, panels: &[Panel], large: Option<CellSize>, room: Room) -> Option<Vec<Line>> {
    let size = board.size();
    let most = panels_that_fit(board, large?.board_width(size).max(CAPTION), room);
    let rows = panels.len().div_ceil(most);
    if rows * large?.board_height(size) > room.height || large?.board_width(size) + ruler_width(board) > room.width {
        return None;
    }
    let per_row = if panels.iter().any(|it| it.starts_a_row) { most } else { panels.len().div_ceil(rows) };
    let arrangement = Arrangement { per_row, narrowest: CAPTION + 1, weight: Weight::Whole, large };
    Some(arrangement.draw(board, panels, room)).filter(|lines| lines.len() <= room.height)
}

pub fn small(board: &dyn Ground, panels: &[Panel], weight: Weight, room: Room) -> Vec<Line> {
    let per_row = panels_that_fit(board, CAPTION, room).min(panels.len());
    Arrangement { per_row, narrowest: CAPTION + 1, weight, large: None }.draw(board, panels, room)
}
