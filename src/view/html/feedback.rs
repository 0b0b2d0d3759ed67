//! The pages of `check --feedback`.

use itertools::Itertools;
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Canvas;
use crate::{
    puzzle::Game,
    view::{
        blocks::Table,
        catalogue::{Dialect, say},
        marks::{Class, Student},
        screens::report::{
            class,
            feedback::{Section, sections},
        },
        text::Line,
    },
};

pub fn of_a_student(student: &Student, game: Game) -> String {
    let mut canvas = Canvas::default();
    let body = html! {
        @for note in &student.notes { p { (note) } }
        @for row in student.rows.iter().sorted_by_key(|it| !it.has_passed()) { article { @for Section { title, screen } in sections(Dialect { is_handed_back: true, ..Dialect::of(game) }, row) {
            section { h2 { (title) } (canvas.screen(screen)) }
        } } }
    };
    page(&canvas, &say!("feedback-title", name = student.name), body)
}

/// `pages` has a file's name for each student, also for those whom Ctrl-C left unmarked.
pub fn of_the_class(Class { students, notes }: &Class, pages: &[String], game: Game, warning: Option<Line>) -> String {
    let (mut canvas, Table { head, rows }) = (Canvas::default(), class::table(students));
    let links = students.iter().zip(pages).flat_map(|(student, page)| student.rows.iter().map(move |_| page));
    let body = html! {
        @if students.len() < pages.len() {
            p { strong { (say!("marking-stopped", marked = students.len(), count = pages.len())) } }
        }
        @if let Some(warning) = warning { p { strong { (warning) } } }
        section { (canvas.screen(class::other_format(students).then(class::summary(students, game)))) }
        section.students {
            table {
                thead { tr { @for cell in head { th { (cell) } } } }
                tbody { @for (cells, page) in rows.iter().zip(links) { tr {
                    td { a href=(utf8_percent_encode(page, NON_ALPHANUMERIC).to_string().replace("%2E", ".")) { (cells[0]) } }
                    @for cell in &cells[1..] { td { (cell) } }
                } } }
            }
            (canvas.screen(class::notes(students)))
            @for note in notes { p { (note) } }
        }
        p.faint { (say!("feedback-index.advice")) }
    };
    page(&canvas, &say!("feedback-index"), body)
}

fn page(canvas: &Canvas, title: &Line, body: Markup) -> String {
    let style = concat!(include_str!("screens.css"), include_str!("feedback.css"));
    canvas.page(title, style, html! { h1 { (title) } main { (body) } })
}
