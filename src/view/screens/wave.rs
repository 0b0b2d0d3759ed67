//! With one marble a state is a cell, so the search is drawn on the board: each cell that it has reached holds its depth.

use itertools::{Itertools, chain};

use super::{Block, Dialect, Line, Panel, Picture, Screen, Tag, say, tell};
use crate::{
    puzzle::{Board, Direction, State, Tilt},
    timeline::{Frame, Listed, Reached, Standing},
    view::{
        blocks::{Content, KeyEntry, Position},
        drawn::Cell,
        layout::card,
        text::{Look, widest},
    },
};

/// A moment's boards. With one marble the wave takes their place, and their words stand beside it.
pub fn or_boards<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &Frame, panels: Vec<Panel>) {
    if frame.wave.is_empty() {
        return screen.boards(board, panels);
    }
    draw(screen, board, of_frame(board, frame), panels, key(screen.dialect, frame));
}

/// The wave alone.
pub fn wave<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &Frame) {
    or_boards(screen, board, frame, Vec::new());
}

/// `wave`: the depths, with nothing of the queue. The deepest stand out.
pub fn depths<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &Frame) {
    let depth = frame.wave.iter().map(|it| it.depth).max().unwrap_or_default();
    let tag = |it: &Reached| if it.depth == depth { Tag::Card(Look::New) } else { Tag::Ring(it.depth) };
    let labels = frame.wave.iter().map(|it| (it.cell.into(), Line::of(tag(it), it.depth))).collect();
    let key = vec![hole(board).also(say!(screen.dialect, "wave-hole"))];
    tell!(screen, "wave-so-far", depth);
    draw(screen, board, Picture { labels, ..Picture::of_state(board.start()) }, Vec::new(), key);
}

/// A path over the cells that the search is done with. Its cells hold the moves made so far.
pub fn path<'a>(screen: &mut Screen<'a>, board: &'a Board, tilts: &[Tilt], under: &[Reached]) {
    let Some(last) = tilts.last() else { return };
    let done = under.iter().map(|it| (it.cell.into(), Line::of(Tag::Ring(it.depth), it.depth)));
    let mark = |moves: String| Line::of(Tag::Card(Look::New), format_args!("*{moves}"));
    let stops = tilts.iter().enumerate().map(|(moves, it)| (it.red.from.into(), mark(moves.to_string())));
    let labels = chain![done, tilts.iter().flat_map(trail), stops, [(last.red.to.into(), hole(board))]].collect();
    let mut key = vec![mark("n ".into()).also(say!("wave-path")), hole(board).also(say!(screen.dialect, "wave-hole"))];
    key.extend((!under.is_empty()).then(|| Line::of(Tag::Ring(0), " n ").also(say!("wave-off-the-path"))));
    draw(screen, board, Picture { labels, ..Picture::of_state(last.after()) }, Vec::new(), key);
}

fn hole(board: &Board) -> Line {
    Line::of(Tag::Hole, if board.game().is_a_maze() { "(G)" } else { "(O)" })
}

/// Beside the board stand the words of the `panels`, and then the `key`.
fn draw<'a>(screen: &mut Screen<'a>, board: &'a Board, picture: Picture, panels: Vec<Panel>, key: Vec<Line>) {
    // Beside a call stack there is no room for more than the board has.
    let needed = panels.len() + if screen.dialect.names_cells() && !panels.is_empty() { 2 + key.len() } else { 0 };
    let margin = widest(&Direction::ALL.map(|direction| say!("title-direction", direction)));
    let (mut entries, mut so_far) = (Vec::new(), Line::default());
    for Panel { title, content, captions, command, .. } in panels {
        // The wave shows where a tilt ends.
        let (words, left_out) = match content {
            Content::Words(words) => (words, 0),
            Content::Board(picture) => (Line::default(), usize::from(!picture.trails.is_empty())),
        };
        let words = captions.into_iter().skip(left_out).fold(words, Line::also);
        so_far = so_far.also(title.clone().also(words.clone())).and(Tag::Plain, ";");
        entries.push(KeyEntry { piece: None, text: title.padded(margin).also(words), command });
    }
    let numbers = say!(screen.dialect, "wave-numbers");
    let in_a_sentence = so_far.also(numbers.clone());
    entries.extend(chain![(needed > 0).then(Line::default), [numbers], key].map(|text| KeyEntry::new(None, text)));
    screen.gap();
    screen.add(Block::Position(Position { board, picture, key: entries, needed, in_a_sentence }));
}

fn of_frame(board: &Board, frame: &Frame) -> Picture {
    let cells_where = |holds: fn(&Listed) -> bool| {
        frame.tape.states.iter().filter(|it| holds(it)).map(|it| it.node.state.red).collect_vec()
    };
    let (new, seen) = (cells_where(|it| it.is_new), cells_where(|it| it.is_met_again));
    let label = |&Reached { cell, depth, standing, waiting }: &Reached| {
        let tag = match standing {
            Standing::Taken => Tag::Card(Look::Taken),
            _ if new.contains(&cell) => Tag::Card(Look::New),
            _ if seen.contains(&cell) => Tag::Card(Look::Seen),
            Standing::Waiting => Tag::Card(Look::Waiting),
            Standing::Done => Tag::Ring(depth),
        };
        let text = match standing {
            Standing::Taken => format!("<{depth}>"),
            Standing::Waiting if waiting > 1 => format!("x{waiting}"),
            Standing::Waiting => format!("[{depth}]"),
            Standing::Done => depth.to_string(),
        };
        (cell.into(), Line::of(tag, text))
    };
    let trails = frame.tried().iter().flat_map(|it| trail(&it.tilt));
    let fall = frame.tried().last().map(|it| it.tilt.after()).filter(|it| board.is_hole(it.red));
    let state = fall.or(frame.taken.as_ref().map(|it| it.node.state)).unwrap_or(State::alone(frame.wave[0].cell));
    Picture { labels: trails.chain(frame.wave.iter().map(label)).collect(), ..Picture::of_state(state) }
}

/// The cells that red rolled over.
fn trail(tilt: &Tilt) -> impl Iterator<Item = (Cell, Line)> + use<> {
    let trail = Picture::of_tilt(*tilt).trails[0];
    trail.cells().map(move |cell| (cell, Line::of(Tag::About(trail.colour), trail.arrow)))
}

fn key(dialect: Dialect, frame: &Frame) -> Vec<Line> {
    let sample = |look| if look == Look::Taken { "<n>" } else { "[n]" };
    let has_copies = frame.wave.iter().any(|it| it.waiting > 1);
    let copies = has_copies.then(|| Line::of(Tag::Card(Look::Waiting), "xn ").also(say!(dialect, "wave-copies")));
    let done = Line::of(Tag::Ring(0), " n ").also(say!(dialect, "key-done"));
    let marks = card::key_to(dialect, &[Look::Taken, Look::Waiting], sample, None);
    chain![copies, marks, [done]].collect()
}
