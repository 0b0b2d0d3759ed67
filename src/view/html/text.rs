//! Lines, tables, code and lists.

use maud::{Markup, Render, html};

use crate::view::{
    blocks::{Bullet, Code, Table},
    catalogue::say,
    tap::{Tap, choices},
    text::{Line, Lines, Tag},
};

const MOST_ITEMS: usize = 400;
const MOST_COLUMNS_OF_TEXT: usize = 20_000;

/// Each meaning is a class.
impl Render for Line {
    fn render(&self) -> Markup {
        with_labels(self, &[])
    }
}

/// The ways out of a question are buttons, so they have a button's label.
pub fn hint(line: &Line) -> Markup {
    html! { p.hint { (with_labels(line, &["hint", "skip", "stop"])) } }
}

fn with_labels(line: &Line, labelled: &[&str]) -> Markup {
    html! {
        @for span in &line.spans {
            @match class(span.tag) {
                Some(class) if span.tag == Tag::Command => {
                    @let text = span.text.replace('`', "");
                    @let Tap { runs, types } = Tap::on(&text);
                    code class=(class) data-run=[runs] data-type=[types] {
                        @if labelled.contains(&&*text) { (say!("site-label", name = text)) }
                        @else if let Some(number) = text.strip_prefix("lesson ").filter(|_| line.spans.len() == 1) { (say!("site-lesson", number)) }
                        @else { (text) }
                    }
                },
                Some(class) => span class=(class) { (span.text) },
                None => (span.text),
            }
        }
    }
}

pub fn class(tag: Tag) -> Option<&'static str> {
    Some(match tag {
        Tag::Plain | Tag::Place => return None,
        Tag::Strong | Tag::Caption => "strong",
        Tag::Faint | Tag::Wall | Tag::OnAWall => "faint",
        Tag::Command => "typed",
        Tag::Bar => "waiting",
        Tag::Good => "good",
        Tag::Bad | Tag::BothMarbles => "bad",
        Tag::Warning | Tag::Hole => "warning",
        Tag::About(colour) | Tag::Marble(colour) => colour.name(),
        Tag::Ring(depth) => ["ring", "ring mid", "ring dark", "ring mid"][depth as usize % 4],
        Tag::Card(look) => look.into(),
    })
}

/// A lesson lists the answers to choose from as `A: ...`.
pub fn item(Bullet { text, level, number }: &Bullet) -> Markup {
    let choice = choices().find(|it| text.to_string().starts_with(&format!("{it}: ")));
    html! { li.item.numbered[number.is_some()] value=[number] style=[(*level > 0).then(|| format!("--level:{level}"))] data-run=[choice] { (text) } }
}

pub fn table(Table { head, rows }: &Table) -> Markup {
    html! {
        table {
            @if !head.is_empty() { thead { tr { @for cell in head { th { (cell) } } } } }
            tbody { @for row in rows { tr {
                @if let [heading] = &row[..] { th colspan="2" { (heading) } } @else { @for cell in row { td { (cell) } } }
            } } }
        }
    }
}

pub fn long_table(mut rows: Table, count: usize) -> Markup {
    rows.rows.truncate(MOST_ITEMS);
    html! {
        .scrolls.long { (table(&rows)) }
        @if count > rows.rows.len() { p { (say!("page-not-listed", count = count - rows.rows.len())) } }
    }
}

pub fn preformatted(lines: Vec<Line>) -> Markup {
    let is_cut = lines.iter().any(|it| it.width() > MOST_COLUMNS_OF_TEXT);
    html! {
        pre { @for line in lines {
            // A lesson may put the letters to choose from beside lines of code.
            @let text = line.to_string();
            @let choice = choices().find(|it| text.ends_with(&format!("  {it}")));
            @if let Some(number) = line_in_a_traceback(&text) { span data-line=(number) { (line) } }
            @else if let Some(letter) = choice { span.choice data-run=(letter) { (line) } }
            @else { (line.clipped(MOST_COLUMNS_OF_TEXT)) }
            "\n"
        } }
        @if is_cut { p { (say!("page-cut")) } }
    }
}

/// Of the learner's own file, which is the only one that has no folder.
fn line_in_a_traceback(text: &str) -> Option<usize> {
    let (file, rest) = text.trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
    rest.split(',').next()?.parse().ok().filter(|_| !file.contains(['/', '<']))
}

pub fn code(Code(lines): &Code) -> Markup {
    html! {
        table.code { @for line in lines { tr.current[line.is_current] data-line=(line.number) {
            th { @if line.is_current { ">" } (line.number) }
            td style=[(line.indent > 0).then(|| format!("--indent:{}", line.indent))] { (line.text) }
            td { (line.remark) }
        } } }
    }
}

pub fn list(class: &str, label: Line, items: Lines, count: usize) -> Markup {
    html! {
        @if !label.is_empty() { h3 { (label) } }
        ul class=(class) { @for item in items.take(MOST_ITEMS) { li { (item) } } }
        @if count > MOST_ITEMS { p { (say!("page-not-listed", count = count - MOST_ITEMS)) } }
    }
}

/// What a teacher says to the class.
pub fn caption(lines: &[String]) -> Markup {
    html! { @if !lines.is_empty() { aside { @for line in lines { p { (Line::plain(line)) } } } } }
}

pub fn key(entries: Vec<Line>) -> Markup {
    html! { p.key { @for entry in entries { span { (entry) } } } }
}
