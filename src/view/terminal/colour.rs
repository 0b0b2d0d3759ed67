//! How each meaning looks. The colours are fixed mid-tones of the 256-colour palette: they read on
//! both dark and white backgrounds, which the terminal's own sixteen do not.

use std::fmt;

use owo_colors::{OwoColorize, Style, XtermColors};

use crate::view::text::{Colour, Line, Look, Tag};

fn style(tag: Tag) -> Style {
    let ink = |colour: u8| Style::new().color(XtermColors::from(colour));
    let paint = |colour: u8, on: u8| ink(colour).on_color(XtermColors::from(on));
    match tag {
        Tag::Plain | Tag::Place => Style::new(),
        Tag::Strong => Style::new().bold(),
        Tag::Faint => ink(244),
        Tag::Command => ink(30).bold(),
        Tag::Good => ink(28).bold(),
        Tag::Bad => ink(163).bold(),
        Tag::Warning => ink(166).bold(),
        Tag::Caption => paint(16, 195).bold(),
        Tag::About(Colour::Red) => ink(196).bold(),
        Tag::About(Colour::Blue) => ink(33).bold(),
        Tag::Marble(Colour::Red) => paint(231, 160).bold(),
        Tag::Marble(Colour::Blue) => paint(231, 26).bold(),
        Tag::BothMarbles => paint(231, 127).bold(),
        Tag::Wall => paint(245, 243),
        Tag::OnAWall => paint(255, 243),
        Tag::Hole => paint(16, 220).bold(),
        Tag::Bar => paint(30, 30),
        Tag::Ring(depth) => paint(16, [195, 153, 111, 153][depth as usize % 4]),
        // What the pop changed is bright, and the rest is quiet.
        Tag::Card(Look::Done) => paint(255, 241),
        Tag::Card(Look::Waiting) => paint(231, 30),
        Tag::Card(Look::Taken) => paint(16, 226).bold(),
        Tag::Card(Look::New) => paint(16, 83).bold(),
        Tag::Card(Look::Seen) => paint(16, 209).bold(),
    }
}

/// A line with its colours.
pub struct Coloured<'a>(pub &'a Line);

impl fmt::Display for Coloured<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.spans.iter().try_for_each(|span| write!(f, "{}", span.text.style(style(span.tag))))
    }
}
