//! A talk's slide of text. HTML in it is only text, and so is a link.

use std::mem::take;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag as Opening, TagEnd};

use super::{Block, Line, Screen, Tag};
use crate::view::blocks::Bullet;

pub fn write(screen: &mut Screen, markdown: &str) {
    let mut writer = Writer::default();
    Parser::new_ext(markdown, Options::ENABLE_TABLES).for_each(|event| writer.read(event));
    screen.blocks.extend(writer.screen.blocks);
}

#[derive(Default)]
struct Writer {
    screen: Screen<'static>,
    line: Line,
    /// Inside a block whose lines are kept as they are.
    code: Option<String>,
    bold: usize,
    /// Of the link that is open.
    address: String,
    row: Vec<Line>,
    rows: Vec<Vec<Line>>,
    /// For each open list, the number of its next item, if it is numbered.
    lists: Vec<Option<u64>>,
}

impl Writer {
    fn read(&mut self, event: Event) {
        match event {
            Event::Text(text) | Event::Html(text) if let Some(code) = &mut self.code => *code += &text,
            Event::Text(text) | Event::InlineHtml(text) => self.add(&text),
            Event::SoftBreak | Event::HardBreak => self.add(" "),
            Event::Code(code) => self.line = take(&mut self.line).and(Tag::Command, code),
            Event::Start(Opening::Strong | Opening::Emphasis | Opening::Heading { .. }) => self.bold += 1,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.bold -= 1,
            Event::End(TagEnd::Heading(_)) => {
                self.bold -= 1;
                self.end_line();
            }
            Event::Start(Opening::CodeBlock(_) | Opening::HtmlBlock) => {
                self.end_line();
                self.code = Some(String::new());
            }
            Event::End(TagEnd::CodeBlock | TagEnd::HtmlBlock) => {
                self.screen.gap();
                self.screen.source(&self.code.take().unwrap_or_default().replace('\t', "    "));
            }
            Event::Start(Opening::List(first)) => {
                self.end_line();
                if self.lists.is_empty() {
                    self.screen.gap();
                }
                self.lists.push(first);
            }
            Event::Start(Opening::Link { link_type: LinkType::Inline, dest_url, .. }) => {
                self.address = format!(" ({dest_url})")
            }
            Event::End(TagEnd::Link) => self.line = take(&mut self.line).and(Tag::Faint, take(&mut self.address)),
            Event::End(TagEnd::TableCell) => self.row.push(take(&mut self.line)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => self.rows.push(take(&mut self.row)),
            Event::End(TagEnd::Table) => {
                self.screen.gap();
                self.screen.table(take(&mut self.rows));
            }
            Event::End(TagEnd::List(_)) => _ = self.lists.pop(),
            Event::End(TagEnd::Item) => self.end_line(),
            Event::End(TagEnd::Paragraph) if self.lists.is_empty() => self.end_line(),
            Event::Start(Opening::Paragraph) if !self.line.is_empty() => self.add(" "),
            _ => {}
        }
    }

    fn add(&mut self, text: &str) {
        self.line = take(&mut self.line).and(if self.bold > 0 { Tag::Strong } else { Tag::Plain }, text);
    }

    fn end_line(&mut self) {
        let (text, level) = (take(&mut self.line), self.lists.len().saturating_sub(1));
        match self.lists.last_mut() {
            _ if text.is_empty() => {}
            Some(next) => {
                self.screen.add(Block::Item(Bullet { text, level, number: *next }));
                *next = next.map(|it| it + 1);
            }
            None => {
                self.screen.gap();
                self.screen.say(text);
            }
        }
    }
}
