//! One picture of a search for a slide: a column for each depth, and a small board for each state.
//! Shapes and letters carry every meaning, so it also reads in black and white.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::{
    outline::{Caps, Finished, Outline},
    shapes::{PIECES, Point, symbol, walls},
};
use crate::{
    named::Named,
    puzzle::{Cell, Piece, State},
    search::{NodeId, QueueEnd, Verdict},
    timeline::Listed,
    view::{
        catalogue::{say, written},
        text::{Line, printable},
    },
};

/// More would be too small to read from the back of a room.
const CAPS: Caps = Caps { levels: 11, per_level: 5 };
const MARGIN: f64 = 24.0;
const COLUMN_GAP: f64 = 76.0;
const ROW_GAP: f64 = 42.0;
const LINE: f64 = 30.0;
const LEGEND_WIDTH: f64 = 900.0;
const GREEN: &str = "#007a33";
const GREY: &str = "#777";

struct Drawing<'a> {
    outline: Outline<'a>,
    /// The side of one cell, and the size of one board.
    cell: f64,
    width: f64,
    height: f64,
    /// Where the columns start, and how many boards the tallest has.
    top: f64,
    rows: usize,
}

pub fn svg(search: Finished) -> String {
    let outline = Outline::new(search, CAPS);
    let kind = match search.settings.rules().take {
        QueueEnd::Front => say!("picture-of-queue"),
        QueueEnd::Back => say!("picture-of-stack"),
    };
    let title = search.title.map_or_else(|| kind.to_string(), |it| it.chars().map(printable).collect());
    let summary = outline.summary();
    let size = search.board.size();
    let cell = (150.0 / size.rows().max(size.columns()) as f64).min(20.0);
    let mut drawing = Drawing {
        cell,
        width: cell * size.columns() as f64,
        height: cell * size.rows() as f64,
        top: MARGIN + LINE * (summary.len() + 2) as f64 + ROW_GAP,
        rows: 0,
        outline,
    };
    drawing.rows = (0..drawing.columns()).map(|column| drawing.boards_in(column)).max().unwrap_or(1);

    let text_width = summary.iter().map(|line| 12.0 * line.width() as f64).fold(17.0 * title.width() as f64, f64::max);
    let width = (drawing.left(drawing.columns()) - COLUMN_GAP).max(LEGEND_WIDTH).max(MARGIN + text_width) + MARGIN;
    let bottom = drawing.top + drawing.rows as f64 * (drawing.height + ROW_GAP);
    let height = bottom + LINE + MARGIN;
    let fonts = written!("fonts-of-svg");
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 {width:.0} {height:.0}" width="{width:.0}" height="{height:.0}" font-family="{fonts}" font-size="20">"#
        ),
        format!("<title>{}</title>", escape(&title)),
        format!("<defs><path id=\"walls\" d=\"{}\" fill=\"#b4b4b4\"/>\n{PIECES}</defs>", walls(search.board)),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
        text(Point { x: MARGIN, y: MARGIN + 22.0 }, r#"font-size="28" font-weight="bold""#, &title),
    ];
    parts.extend(
        summary
            .iter()
            .zip(1..)
            .map(|(line, row)| text(Point { x: MARGIN, y: MARGIN + 24.0 + LINE * f64::from(row) }, "", line)),
    );
    parts.extend((0..drawing.columns()).map(|column| drawing.column_labels(column)));
    parts.extend(drawing.outline.shown().map(|state| drawing.state(state)));
    parts.extend(drawing.win());
    parts.push(legend(bottom + LINE - 6.0));
    parts.join("\n") + "\n</svg>\n"
}

impl Drawing<'_> {
    /// A win that is deeper than the picture goes gets a column of its own.
    fn win_column(&self) -> Option<usize> {
        self.outline.win.as_ref().map(|win| win.depth.min(self.outline.levels.len()))
    }

    fn columns(&self) -> usize {
        self.outline.levels.len().max(self.win_column().map_or(0, |column| column + 1))
    }

    fn boards_in(&self, column: usize) -> usize {
        self.outline.levels.get(column).map_or(0, |level| level.shown.len())
            + usize::from(self.win_column() == Some(column))
    }

    fn left(&self, column: usize) -> f64 {
        MARGIN + column as f64 * (self.width.max(100.0) + COLUMN_GAP)
    }

    fn corner(&self, column: usize, row: usize) -> Point {
        let spare = (self.rows - self.boards_in(column)) as f64 / 2.0;
        Point { x: self.left(column), y: self.top + (spare + row as f64) * (self.height + ROW_GAP) }
    }

    fn corner_of(&self, id: NodeId) -> Point {
        let depth = self.outline.depth(id);
        self.corner(depth, self.outline.levels[depth].shown.iter().take_while(|&&it| it != id).count())
    }

    fn column_labels(&self, column: usize) -> String {
        let level = self.outline.levels.get(column);
        let depth = self.outline.win.as_ref().filter(|_| level.is_none()).map_or(column, |win| win.depth);
        let heading = text(
            Point { x: self.left(column), y: self.top - ROW_GAP - 2.0 },
            r#"font-weight="bold""#,
            &say!("depth-label", depth).to_string(),
        );
        let Point { x, y } = self.corner(column, self.boards_in(column));
        let mut notes = level
            .filter(|level| level.left_out > 0)
            .map(|level| say!("more-in-level", count = level.left_out))
            .into_iter()
            .collect_vec();
        if column + 1 == self.outline.levels.len() && self.outline.deeper > 0 {
            notes.push(say!("more-below", count = self.outline.deeper));
        }
        let note = |(index, note): (usize, &Line)| {
            text(
                Point { x, y: y - 18.0 + 20.0 * index as f64 },
                r#"font-size="17" font-style="italic""#,
                &note.to_string(),
            )
        };
        heading + &notes.iter().enumerate().map(note).join("")
    }

    fn state(&self, Listed { node, edge, .. }: Listed) -> String {
        let (at, on_path) = (self.corner_of(node.id), self.outline.is_on_path(node.id));
        let edge = edge.map(|it| self.edge(self.corner_of(it.parent), at, &it.toward.letter().to_string(), on_path));
        edge.unwrap_or_default() + &self.board(at, &node.id.to_string(), node.state, on_path)
    }

    fn win(&self) -> Option<String> {
        let (win, column, from) = (self.outline.win.as_ref()?, self.win_column()?, self.outline.last_on_path()?);
        let at = self.corner(column, self.boards_in(column) - 1);
        let label = if from == win.from { win.tilt.toward.letter().into() } else { String::from("...") };
        Some(
            self.edge(self.corner_of(from), at, &label, true)
                + &self.board(at, Verdict::Won.name(), win.tilt.after(), true),
        )
    }

    fn edge(&self, parent: Point, child: Point, label: &str, on_path: bool) -> String {
        let from = Point { x: parent.x + self.width, y: parent.y + self.height / 2.0 };
        let to = Point { x: child.x - 20.0, y: child.y + self.height / 2.0 };
        let (colour, thickness) = if on_path { (GREEN, 7) } else { (GREY, 2) };
        format!(
            r#"<path d="M{:.1} {:.1}L{:.1} {y:.1}H{:.1}" fill="none" stroke="{colour}" stroke-width="{thickness}" stroke-linejoin="round"/><circle cx="{:.1}" cy="{y:.1}" r="13" fill="white" stroke="{colour}" stroke-width="2"/>{}"#,
            from.x,
            from.y,
            to.x - 12.0,
            child.x,
            to.x,
            text(Point { y: to.y + 6.5, ..to }, r#"font-size="18" font-weight="bold" text-anchor="middle""#, label),
            y = to.y,
        )
    }

    fn board(&self, at: Point, label: &str, state: State, on_path: bool) -> String {
        let Self { cell, width, height, .. } = *self;
        let hole = self.outline.search.board.hole();
        let piece = |piece: Piece, place: Cell| {
            let centre = Point {
                x: at.x + cell * (f64::from(place.column()) + 0.5),
                y: at.y + cell * (f64::from(place.row()) + 0.5),
            };
            // On a large board a true-size marble would be a speck.
            symbol(piece, centre, cell.max(14.0) * if piece != Piece::Hole && Some(place) == hole { 0.7 } else { 1.0 })
        };
        let frame = format!(
            r#"<rect x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}" fill="white" stroke="{GREEN}" stroke-width="6"/>"#,
            at.x - 3.0,
            at.y - 3.0,
            width + 6.0,
            height + 6.0
        );
        [
            if on_path { frame } else { String::new() },
            format!(r##"<use xlink:href="#walls" transform="translate({:.1} {:.1}) scale({cell:.4})"/>"##, at.x, at.y),
            hole.map(|hole| piece(Piece::Hole, hole)).unwrap_or_default(),
            piece(Piece::Blue, state.blue),
            piece(Piece::Red, state.red),
            text(Point { y: at.y - 11.0, ..at }, r#"font-weight="bold""#, label),
        ]
        .concat()
    }
}

fn legend(y: f64) -> String {
    /// Half of the font's size, which is what a Hangul letter takes for each of its two columns.
    const COLUMN: f64 = 9.0;
    let mut x = MARGIN;
    // `indent` leaves room for the sample. Longer words than `narrowest` allows push the next entry on.
    let mut entry = |sample: &dyn Fn(f64) -> String, indent: f64, narrowest: f64, words: Line| {
        let drawn = sample(x) + &text(Point { x: x + indent, y: y + 6.0 }, r#"font-size="18""#, &words.to_string());
        x += narrowest.max(indent + COLUMN * (words.width() + 1) as f64);
        drawn
    };
    let piece = |piece| move |x| symbol(piece, Point { x: x + 11.0, y }, 22.0);
    let path = |x| format!(r#"<path d="M{x} {y:.1}h36" stroke="{GREEN}" stroke-width="7"/>"#);
    [
        entry(&piece(Piece::Red), 28.0, 76.0, say!("marble", marble = Piece::Red)),
        entry(&piece(Piece::Blue), 28.0, 86.0, say!("marble", marble = Piece::Blue)),
        entry(&piece(Piece::Hole), 28.0, 88.0, say!("piece", piece = Piece::Hole)),
        entry(&path, 44.0, 186.0, say!("legend-path")),
        entry(&|_| String::new(), 0.0, 170.0, say!("legend-tilts")),
        entry(&|_| String::new(), 0.0, 0.0, say!("legend-numbers")),
    ]
    .concat()
}

fn text(Point { x, y }: Point, attributes: &str, content: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{}</text>"#, escape(content))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
