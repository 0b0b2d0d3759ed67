//! A talk as one page. Every slide is in it, drawn; the script only chooses which one shows.

use maud::{Markup, PreEscaped, html};

use super::{Canvas, text};
use crate::{
    session::talk::Slide,
    view::{catalogue::say, screens, text::Line},
};

const MOST_SLIDES: usize = 300;
/// With the last slide and the page around them, that is under 5 MB.
const MOST_BYTES: usize = 4_500_000;

pub struct Handout {
    title: Line,
    length: usize,
    /// Of the page, if each slide is to link into it.
    address: Option<String>,
    canvas: Canvas,
    slides: Vec<Markup>,
    last_added: usize,
}

impl Handout {
    pub fn new(title: Option<String>, length: usize, address: Option<String>) -> Self {
        Self {
            title: title.map_or_else(|| say!("picture-of-queue"), Line::plain),
            length,
            address,
            canvas: Canvas::default(),
            slides: Vec::new(),
            last_added: 0,
        }
    }

    /// The number of the slide to add next. When the page is full, that is the last.
    pub fn wants(&self) -> Option<usize> {
        let bytes = self.canvas.outlines.bytes() + self.slides.iter().map(|it| it.0.len()).sum::<usize>();
        let is_full = self.slides.len() + 1 >= MOST_SLIDES || bytes >= MOST_BYTES;
        (self.last_added < self.length).then_some(if is_full { self.length } else { self.last_added + 1 })
    }

    pub fn add(&mut self, number: usize, Slide { reply, scene, caption, link }: &Slide) {
        let (left_out, place) = (number - self.last_added - 1, self.slides.len() + 1);
        self.last_added = number;
        self.slides.push(html! {
            section #(place) {
                a.number href={ "#" (place) } { (place) }
                @if let Some(address) = &self.address { p.try { a href={ (address) "#" (link.to_string()) } { (say!("page-try-it")) } } }
                @if left_out > 0 { p.banner { (say!("page-left-out", count = left_out)) } }
                (self.canvas.slide(screens::reply(reply, scene).without_hints(), text::caption(caption)))
                @if place == 1 { p.goal { (say!("page-goal")) } }
            }
        });
    }

    pub fn left_out(&self) -> Option<usize> {
        Some(self.length - self.slides.len()).filter(|&count| count > 0)
    }

    pub fn finish(self) -> String {
        let body = html! {
            header #top { h1 { (self.title) } }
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
