//! A talk's slide of text. HTML in it is only text, and a link is its words.

use std::mem::take;

use pulldown_cmark::{Event, Parser, Tag as Opening, TagEnd};

use super::{Block, Line, Screen, Tag};
use crate::view::blocks::Bullet;

pub fn write(screen: &mut Screen, markdown: &str) {
    let mut writer = Writer { screen, line: Line::default(), code: None, bold: 0, lists: Vec::new() };
    Parser::new(markdown).for_each(|event| writer.read(event));
}

struct Writer<'a, 'b> {
    screen: &'a mut Screen<'b>,
    line: Line,
    /// Inside a block whose lines are kept as they are.
    code: Option<String>,
    bold: usize,
    /// For each open list, the number of its next item, if it is numbered.
    lists: Vec<Option<u64>>,
}

impl Writer<'_, '_> {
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
