//! A talk as one page. Every slide is in it, drawn; the script only chooses which one shows.

use maud::{Markup, PreEscaped, html};

use super::{Canvas, boards::icon, text};
use crate::{
    puzzle::Piece,
    session::talk::{Slide, Talk},
    view::{
        blocks::Block,
        catalogue::{Dialect, say},
        layout::card,
        screens,
        text::Line,
    },
};

const MOST_SLIDES: usize = 300;
/// With the last slide and the page around them, that is under 5 MB.
const MOST_BYTES: usize = 4_400_000;
const WIDEST_IN_THE_CONTENTS: usize = 90;

#[derive(Default)]
pub struct Handout {
    title: Line,
    length: usize,
    /// Its slides are the pops of one search, so each pop's number leads to one.
    is_a_search: bool,
    /// Of the page, if each slide is to link into it.
    address: Option<String>,
    canvas: Canvas,
    slides: Vec<Markup>,
    /// A line for each slide.
    contents: Vec<Line>,
    last_added: usize,
    has_the_legend: bool,
}

impl Handout {
    pub fn new(talk: &Talk, address: Option<String>) -> Self {
        let title = talk.title.as_ref().map(Line::plain).unwrap_or_default();
        Self { title, length: talk.length(), is_a_search: talk.is_a_search(), address, ..Self::default() }
    }

    /// The number of the slide to add next. When the page is full, that is the last.
    pub fn wants(&self) -> Option<usize> {
        let bytes = self.canvas.outlines.bytes() + self.slides.iter().map(|it| it.0.len()).sum::<usize>();
        let is_full = self.slides.len() + 1 >= MOST_SLIDES || bytes >= MOST_BYTES;
        (self.last_added < self.length).then_some(if is_full { self.length } else { self.last_added + 1 })
    }

    pub fn add(&mut self, number: usize, slide @ Slide { reply, scene, caption, notes, link }: &Slide) {
        let dialect = Dialect::from(scene);
        let (left_out, place) = (number - self.last_added - 1, self.slides.len() + 1);
        let (screen, is_text) = (screens::reply(reply, scene).without_hints(), slide.is_text());
        let heading = screen
            .blocks
            .iter()
            .find_map(|it| if let Block::Prose(lines) = &it.block { lines.first().cloned() } else { None });
        self.contents
            .push(caption.first().map(Line::plain).or(heading).unwrap_or_default().clipped(WIDEST_IN_THE_CONTENTS));
        let is_of_a_board = !is_text && scene.watched.is_none();
        let needs_the_legend = is_of_a_board && !std::mem::replace(&mut self.has_the_legend, true);
        if self.title.is_empty() {
            self.title = say!(dialect, "picture-of-queue");
        }
        self.last_added = number;
        self.slides.push(html! {
            section #(place) {
                @let pop = (self.is_a_search && (2..self.length).contains(&number)).then(|| format!("pop-{}", number - 1));
                a.number id=[pop] href={ "#" (place) } { (place) }
                @if let Some(address) = self.address.as_ref().filter(|_| is_of_a_board) {
                    p.try { a href={ (address) "#" (link.to_string()) } { (say!("page-try-it")) } }
                }
                @if left_out > 0 { p.banner { (say!("page-left-out", count = left_out)) } }
                @if is_text { (self.canvas.words(screen)) } @else { (self.canvas.slide(screen, text::caption(caption))) }
                @if needs_the_legend { p.goal { (say!(dialect, "page-goal")) } (legend(dialect)) }
                @if !notes.is_empty() { details.notes { summary { (say!("page-notes")) } @for note in notes { p { (Line::plain(note)) } } } }
            }
        });
    }

    pub fn left_out(&self) -> Option<usize> {
        Some(self.length - self.slides.len()).filter(|&count| count > 0)
    }

    pub fn finish(self) -> String {
        let body = html! {
            // Before the slides, so that those not shown are never laid out.
            script { (PreEscaped(r#"document.documentElement.classList.add("plays")"#)) }
            header #top {
                h1 { (self.title) }
                details #contents {
                    summary { (say!("page-contents")) }
                    ol { @for (line, place) in self.contents.iter().zip(1_usize..) { li { a href={ "#" (place) } { (line.to_string()) } } } }
                }
                @if self.is_a_search && self.slides.len() > 2 { form #jump { label {
                    (say!("page-go-to-pop")) " " input #pop type="number" required min="1" max=(self.slides.len() - 2);
                } } }
            }
            main { @for slide in &self.slides { (slide) } }
            nav hidden {
                button #back aria-label=(say!("page-back").to_string()) { "←" }
                input #slider type="range" min="1" max=(self.slides.len()) value="1" aria-label=(say!("page-slider").to_string());
                output #place aria-live="polite" {}
                button #on aria-label=(say!("page-on").to_string()) { "→" }
            }
            script { (PreEscaped(include_str!("player.js"))) }
        };
        self.canvas.page(&self.title, concat!(include_str!("screens.css"), include_str!("handout.css")), body)
    }
}

/// On a screen, each picture has its key within reach. On paper it stands once, under the first board.
fn legend(dialect: Dialect) -> Markup {
    let pieces = [Piece::Red, Piece::Blue, Piece::Hole, Piece::Wall]
        .map(|piece| html! { span { (icon(piece.name())) (say!("page-piece", piece)) } });
    html! { .legend.on-paper { p.key { @for it in pieces { (it) } } (text::key(card::key(dialect, None))) } }
}
