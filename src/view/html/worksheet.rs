//! Worksheets as pages to print.

use maud::html;

use super::Canvas;
use crate::view::{
    catalogue::say,
    screens::worksheet::{ROWS, Sheet},
    text::Line,
    words::{self, short_path},
};

pub fn worksheets(sheets: &[Sheet], is_the_key: bool) -> String {
    let mut canvas = Canvas::default();
    let filled = |line: Line| html! { span.blank { @if is_the_key { (line) } } };
    let body = html! { @for (sheet @ Sheet { ending, settings, .. }, number) in sheets.iter().zip(1_usize..) { section {
        header {
            h1 { @if is_the_key { (say!("sheet-key", number)) } @else { (say!("sheet", number)) } }
            @if !is_the_key { p { (say!("sheet-name")) span.blank.long {} } }
        }
        .task { (canvas.screen(sheet.task())) }
        (canvas.screen(sheet.table(is_the_key)))
        p.answer {
            (say!("sheet-answer")) (filled(words::answer(settings.problem, ending.answer())))
            (say!("sheet-path")) (filled(ending.path().map_or_else(|| say!("sheet-no-path"), |it| Line::plain(short_path(&it)))))
            @if is_the_key && ending.pops > ROWS { (say!("sheet-goes-on", pops = ending.pops)) }
        }
    } } };
    canvas.page(&if is_the_key { say!("sheets-key") } else { say!("sheets") }, include_str!("worksheet.css"), body)
}
