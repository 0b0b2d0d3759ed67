//! Worksheets as pages to print.

use maud::html;

use super::Canvas;
use crate::view::{
    catalogue::say,
    screens::worksheet::{Sheet, SheetKey},
    text::Line,
};

/// A larger board would be too small beside the instructions, so it gets the page's width, and the table a page of its own.
const LARGEST_BESIDE_THE_TEXT: usize = 16;

pub fn worksheets(sheets: &[Sheet], is_the_key: bool) -> String {
    let mut canvas = Canvas::default();
    canvas.outlines.are_for_a_pencil = true;
    let filled = |line: Line| html! { span.blank { @if is_the_key { (line) } } };
    let body = html! { @for (sheet, number) in sheets.iter().zip(1_usize..) {
        section.wide[sheet.is_on_the_board() || sheet.board.size().longer_side() > LARGEST_BESIDE_THE_TEXT] {
            header {
                h1 { @if is_the_key { (say!("sheet-key", number)) } @else { (say!("sheet", number)) } }
                @if sheet.settings.algorithm != Default::default() { p { (say!("sheet-algorithm", algorithm = sheet.settings.algorithm)) } }
                @if !is_the_key { p { (say!("sheet-name")) span.blank.long {} } }
            }
            .task { (canvas.screen(sheet.picture(is_the_key))) div { (canvas.screen(sheet.task())) } }
            @if !sheet.is_on_the_board() { (canvas.screen(sheet.table(is_the_key))) }
            @let SheetKey { answer, path, remark } = sheet.key();
            p.answer { (say!("sheet-answer")) (filled(answer)) (say!("sheet-path")) (filled(path)) }
            @if is_the_key && !remark.is_empty() { p { (remark) } }
        }
    } };
    canvas.page(&if is_the_key { say!("sheets-key") } else { say!("sheets") }, include_str!("worksheet.css"), body)
}
