//! The README's picture: what a terminal would show, as SVG.

use itertools::Itertools;
use vt100::{Cell, Color};

const COLUMNS: u16 = 80;
const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 21;
const MARGIN: usize = 16;
const PAPER: &str = "#16181d";
const INK: &str = "#e6e6e6";

pub fn emulator(rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), COLUMNS.try_into().unwrap(), 0)
}

/// The screens show in turn, over and over. Where nothing may move, the last one stays.
pub fn film(screens: &[&str]) -> String {
    const MILLISECONDS_A_SCREEN: usize = 800;
    let rows = screens.iter().map(|it| it.lines().count()).max().unwrap();
    let (width, height) = (usize::from(COLUMNS) * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN);
    let (length, share) = (screens.len() * MILLISECONDS_A_SCREEN, 100.0 / screens.len() as f64);
    let frame = |(number, screen): (usize, &&str)| {
        let delay = length - number * MILLISECONDS_A_SCREEN;
        format!("<g class=\"frame\" style=\"animation-delay:-{delay}ms\">\n{}</g>\n", drawn(screen, rows as u16))
    };
    let frames = screens.iter().enumerate().map(frame).join("");
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" text-anchor="middle" shape-rendering="crispEdges">
<style>
.frame:not(:last-of-type) {{ visibility: hidden }}
@media (prefers-reduced-motion: no-preference) {{ .frame {{ animation: turn {length}ms step-end infinite }} }}
@keyframes turn {{ 0% {{ visibility: visible }} {share}%, 100% {{ visibility: hidden }} }}
</style>
<rect width="{width}" height="{height}" fill="{PAPER}"/>
{frames}</svg>
"#
    )
}

fn drawn(output: &str, rows: u16) -> String {
    let (mut terminal, mut svg) = (emulator(rows), String::new());
    terminal.process(output.replace('\n', "\r\n").as_bytes());
    for row in 0..rows {
        let cells = (0..COLUMNS).map(|column| terminal.screen().cell(row, column).unwrap());
        for (look, run) in &cells.enumerate().chunk_by(|(_, cell)| Look::of(cell)) {
            svg += &look.draw(MARGIN + usize::from(row) * CELL_HEIGHT, &run.collect_vec());
        }
    }
    svg + "\n"
}

#[derive(PartialEq)]
struct Look {
    ink: Option<String>,
    paper: Option<String>,
    is_bold: bool,
}

impl Look {
    fn of(cell: &Cell) -> Self {
        Self { ink: css(cell.fgcolor()), paper: css(cell.bgcolor()), is_bold: cell.bold() }
    }

    /// Each character is placed on its own, so that the columns line up in any font.
    fn draw(&self, top: usize, run: &[(usize, &Cell)]) -> String {
        let left = |column: usize| MARGIN + column * CELL_WIDTH;
        let (x, width) = (left(run[0].0), run.len() * CELL_WIDTH);
        let paper = self
            .paper
            .iter()
            .map(|fill| format!(r#"<rect x="{x}" y="{top}" width="{width}" height="{CELL_HEIGHT}" fill="{fill}"/>"#));
        let letters = run.iter().filter(|(_, cell)| !cell.contents().trim().is_empty());
        let places = letters.clone().map(|(column, _)| left(*column) + CELL_WIDTH / 2).join(" ");
        let letters = letters.map(|(_, cell)| cell.contents().replace('&', "&amp;").replace('<', "&lt;"));
        let (ink, baseline) = (self.ink.as_deref().unwrap_or(INK), top + CELL_HEIGHT * 3 / 4);
        let weight = if self.is_bold { r#" font-weight="bold""# } else { "" };
        let text = Some(letters.collect::<String>()).filter(|it| !it.is_empty());
        paper
            .chain(text.map(|it| format!(r#"<text fill="{ink}" x="{places}" y="{baseline}"{weight}>{it}</text>"#)))
            .collect()
    }
}

/// The 256-colour palette is a 6x6x6 cube from 16, and greys from 232.
fn css(colour: Color) -> Option<String> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Default => return None,
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(index @ 16..) => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        other => panic!("{other:?} is not in the fixed palette"),
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}
