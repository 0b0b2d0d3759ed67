//! HTML pages that need no network: the handout, and worksheets. maud escapes all that is not marked as markup.

mod boards;
mod handout;
mod search;
mod slide;
mod worksheet;

use itertools::Itertools;
use maud::{DOCTYPE, Markup, PreEscaped, Render, html};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub use self::{
    handout::Handout,
    worksheet::{ROWS, Sheet, worksheets},
};
use super::{
    catalogue::say,
    text::{Line, Look, Tag},
};
use crate::puzzle::Marble;

fn page(title: &Line, style: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(say!("page-language")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                // Or a browser asks for one, and logs its failure.
                link rel="icon" href="data:,";
                title { (title.to_string()) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// Each meaning is a class.
impl Render for Line {
    fn render(&self) -> Markup {
        classed(self, |text| html! { (text) })
    }
}

/// A line of a terminal's screen. Few fonts make Hangul just two columns wide, so each word is told its width.
fn in_columns(line: &Line) -> Markup {
    classed(line, |text| {
        let stretches = text.chars().chunk_by(|it| it.width() == Some(2));
        html! {
            @for (is_wide, letters) in &stretches {
                @let letters = String::from_iter(letters);
                @if is_wide { span.wide style={ "width:" (letters.width()) "ch" } { (letters) } } @else { (letters) }
            }
        }
    })
}

fn classed(line: &Line, write: impl Fn(&str) -> Markup) -> Markup {
    html! {
        @for span in &line.spans {
            @match class(span.tag) {
                Some(class) => span class=(class) { (write(&span.text)) },
                None => (write(&span.text)),
            }
        }
    }
}

fn class(tag: Tag) -> Option<&'static str> {
    Some(match tag {
        Tag::Plain => return None,
        Tag::Strong | Tag::Caption => "strong",
        Tag::Faint | Tag::Wall | Tag::OnAWall => "faint",
        Tag::Command | Tag::Bar => "typed",
        Tag::Good => "good",
        Tag::Bad | Tag::BothMarbles => "bad",
        Tag::Warning | Tag::Hole => "warning",
        Tag::About(Marble::Red) | Tag::Marble(Marble::Red) => "red",
        Tag::About(Marble::Blue) | Tag::Marble(Marble::Blue) => "blue",
        Tag::Card(look) => look_class(look),
    })
}

fn look_class(look: Look) -> &'static str {
    match look {
        Look::Done => "done",
        Look::Taken => "taken",
        Look::Waiting => "waiting",
        Look::New => "new",
        Look::Seen => "seen",
    }
}
