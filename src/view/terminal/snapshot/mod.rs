//! One moment of a program's search: the figure beside the code or above it, then the queues and the key.

mod grid;
mod network;
mod number_line;

use itertools::Itertools;

use super::{
    fit::{Part, Room},
    text::{self, COLUMN_GAP, Column, numbered, side_by_side},
};
use crate::view::{
    blocks::{CodeLine, Weight},
    catalogue::say,
    drawn::figure::{Figure, Shape, Snapshot},
    layout::figure::{self, shortened},
    text::{Line, Tag, widest},
};

const FEWEST_LINES: usize = 7;
/// With fewer there is no key.
const USEFUL_LINES: usize = 12;
/// These are left to a pop's sentences even if it has fewer, so that its picture keeps its size.
const FOR_SENTENCES: usize = 6;
/// Of a longer line, our own search would not list enough states.
const WIDEST_QUEUE: usize = 200;
const NARROWEST_CODE: usize = 33;
const NARROWEST_FIGURE: usize = 24;
/// Of the code with its variables: under a figure, and where no figure is higher.
const LOWEST_CODE: usize = 6;
const HIGHEST_CODE: usize = 18;

/// A figure, drawn.
struct Drawing {
    lines: Vec<Line>,
    is_whole: bool,
}

pub fn part(snapshot: Snapshot, terminal: Room) -> Part {
    let most = terminal.height.saturating_sub(if snapshot.code.is_some() { FOR_SENTENCES } else { 0 });
    Part::new(&[Weight::Essential, Weight::Whole, Weight::Picture], move |weight, room| {
        let height = match weight {
            Weight::Essential => FEWEST_LINES,
            Weight::Whole => room.height.clamp(FEWEST_LINES, USEFUL_LINES),
            _ => room.height.min(most.max(USEFUL_LINES)).max(FEWEST_LINES),
        };
        draw(&snapshot, room.high(height)).into_iter().map(|it| shortened(it.trimmed(), room.width)).collect()
    })
}

fn draw(snapshot: &Snapshot, room: Room) -> Vec<Line> {
    let queue = |it| {
        figure::queue(it, room.width.min(WIDEST_QUEUE)).into_iter().fold(Line::default(), |line, (it, _)| line.also(it))
    };
    let mut foot = snapshot.queues.iter().map(queue).collect_vec();
    if snapshot.figure.is_some() && room.height >= USEFUL_LINES {
        foot.extend(Some(text::key(figure::key(), room)).filter(|it| it.len() == 1).into_iter().flatten());
    }
    [body(snapshot, room.high(room.height.saturating_sub(foot.len()))), foot].concat()
}

fn body(snapshot: &Snapshot, room: Room) -> Vec<Line> {
    let low = |room: Room, beside: usize| room.high(room.height.min(HIGHEST_CODE.max(beside)));
    let Some(figure) = &snapshot.figure else { return program(snapshot, low(room, 0)) };
    let for_the_code =
        if snapshot.code.is_some() { LOWEST_CODE.min(room.height / 2) } else { program(snapshot, room).len() };
    let above = drawing(figure, room.high(room.height.saturating_sub(for_the_code)));
    let width = room.width.saturating_sub(NARROWEST_CODE + COLUMN_GAP);
    if snapshot.code.is_some() && width >= NARROWEST_FIGURE && !matches!(figure.shape, Shape::NumberLine(_)) {
        let beside = drawing(figure, Room { width, ..room });
        let has_stacked_layers = matches!(figure.shape, Shape::Grid(_)) && beside.lines.len() > above.lines.len();
        // A graph that is too wide for its half shows more of itself above the code.
        let is_wide = matches!(figure.shape, Shape::Network(_)) && beside.lines.len() <= above.lines.len();
        if (!above.is_whole && !is_wide) || (beside.is_whole && !has_stacked_layers) {
            let left = Column { width: widest(&beside.lines).max(NARROWEST_FIGURE), lines: beside.lines };
            let rest = low(Room { width: room.width - left.width - COLUMN_GAP, ..room }, left.lines.len());
            return side_by_side([left, Column::snug(program(snapshot, rest))]);
        }
    }
    let mut lines = above.lines;
    if for_the_code > 0 && room.height > lines.len() + LOWEST_CODE + 1 {
        lines.push(Line::default());
    }
    lines.extend(program(snapshot, low(room.high(room.height - lines.len()), 0)));
    lines
}

fn drawing(Figure { title, shape }: &Figure, room: Room) -> Drawing {
    let Drawing { lines, is_whole } = match shape {
        Shape::Grid(grid) => grid::draw(title, grid, room),
        Shape::NumberLine(line) => number_line::draw(title, line, room),
        Shape::Network(network) => network::draw(title, network, room),
    };
    Drawing { lines: lines.into_iter().take(room.height).map(|it| shortened(it, room.width)).collect(), is_whole }
}

/// The code, and the variables under it. With code it fills the room, so that all else stays in place.
fn program(Snapshot { code, variables, when, .. }: &Snapshot, room: Room) -> Vec<Line> {
    let variables = when.iter().cloned().chain(variables.iter().map(figure::variable)).collect_vec();
    let for_variables = room.high((room.height / 5).clamp(1, 3).min(room.height));
    let mut variables = flowed(variables, COLUMN_GAP, for_variables);
    let Some(code) = code else { return variables };
    variables.resize(for_variables.height, Line::default());
    let height = room.height - variables.len();
    let in_view = figure::code_in_view(code, height);
    let mut drawn = in_view.iter().map(|it| vec![code_line(it, room.width)]).collect_vec();
    // Spare lines go to what was cut, and first to the tests, where most bugs are.
    for (at, line) in in_view
        .iter()
        .enumerate()
        .sorted_by_key(|(_, it)| (!it.is_current || it.remark.is_empty(), it.remark.is_empty()))
    {
        let whole = whole_line(line, room.width);
        if drawn.iter().map(Vec::len).sum::<usize>() + whole.len() <= height + 1 && whole.len() > 1 {
            drawn[at] = whole;
        }
    }
    let mut lines = drawn.concat();
    lines.resize(height, Line::default());
    [lines, variables].concat()
}

/// The remark is the last to be cut.
fn code_line(line: &CodeLine, width: usize) -> Line {
    let remark = shortened(line.remark.clone(), width / 2);
    let remark = if remark.is_empty() { remark } else { remark.indented(2) };
    shortened(numbered(line, if width > 2 * NARROWEST_CODE { 2 } else { 1 }), width - remark.width()).then(remark)
}

fn whole_line(line: &CodeLine, width: usize) -> Vec<Line> {
    let label = numbered(
        &CodeLine { text: String::new(), remark: Line::default(), ..*line },
        if width > 2 * NARROWEST_CODE { 2 } else { 1 },
    );
    let text = Line::of(if line.is_current { Tag::Strong } else { Tag::Plain }, &line.text);
    let (indent, remark) = (label.width(), line.remark.clone().indented(2));
    let mut lines = text::hang(label, text, Room { width, height: 0 });
    // A remark is never broken.
    let last = lines.pop_if(|it| line.remark.is_empty() || it.width() + remark.width() <= width);
    lines.push(last.unwrap_or(Line::default().padded(indent)).then(remark));
    lines
}

/// As words fill a paragraph. Those that do not fit are counted.
fn flowed(entries: Vec<Line>, gap: usize, room: Room) -> Vec<Line> {
    let (mut lines, count) = (Vec::<Line>::new(), entries.len());
    let for_the_rest = say!("figure-more", count).width() + 1;
    for (index, entry) in entries.into_iter().enumerate() {
        let is_last_line = lines.len() == room.height;
        let kept = if is_last_line && index + 1 < count { for_the_rest } else { 0 };
        match lines.pop() {
            Some(last) if last.width() + gap + entry.width() + kept <= room.width => {
                lines.push(last.then(entry.indented(gap)))
            }
            last if is_last_line => {
                let last = last.map(|it| shortened(it, room.width.saturating_sub(for_the_rest)));
                lines.extend(last.map(|it| it.also(say!("figure-more", count = count - index))));
                break;
            }
            last => lines.extend(last.into_iter().chain([shortened(entry, room.width)])),
        }
    }
    lines
}
