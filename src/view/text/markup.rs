//! The marks in a sentence, which say what its parts mean: `<red>Red</red> moves first`. Something to
//! type stands between backticks, which stay on the screen. A backslash makes the next character plain.

use super::{Colour, Line, Span, Tag, printable};

const TAGS: [(&str, Tag); 8] = [
    ("b", Tag::Strong),
    ("faint", Tag::Faint),
    ("typed", Tag::Command),
    ("good", Tag::Good),
    ("bad", Tag::Bad),
    ("warning", Tag::Warning),
    ("red", Tag::About(Colour::Red)),
    ("blue", Tag::About(Colour::Blue)),
];

impl Line {
    /// A line break in the text is only a space.
    pub fn marked_up(text: &str) -> Self {
        let mut line = Self::default();
        let mut open = Vec::new();
        let mut rest = text.chars();
        while let Some(symbol) = rest.next() {
            let tag = open.last().copied().unwrap_or(Tag::Plain);
            match symbol {
                '\\' => line.push_symbol(tag, rest.next().unwrap_or(symbol)),
                '\n' => line.push_symbol(tag, ' '),
                '`' => {
                    if open.pop_if(|tag| *tag == Tag::Command).is_none() {
                        open.push(Tag::Command);
                    }
                    line.push_symbol(Tag::Command, symbol);
                }
                '<' if let Some((name, after)) = rest.as_str().split_once('>')
                    && let Some(&(_, known)) = TAGS.iter().find(|(it, _)| *it == name.trim_start_matches('/')) =>
                {
                    if name.starts_with('/') {
                        open.pop();
                    } else {
                        open.push(known);
                    }
                    rest = after.chars();
                }
                _ => line.push_symbol(tag, symbol),
            }
        }
        line
    }

    /// Text from outside the catalogue, such as a puzzle's note. Only its backticks are read.
    pub fn noted(text: &str) -> Self {
        Self::marked_up(&escaped(text).replace("\\`", "`"))
    }

    /// The text that [`Self::marked_up`] reads as this line.
    pub fn markup(&self) -> String {
        let marked = |span: &Span| match TAGS.iter().find(|(_, tag)| *tag == span.tag) {
            Some((name, _)) => format!("<{name}>{}</{name}>", escaped(&span.text)),
            None => escaped(&span.text),
        };
        self.spans.iter().map(marked).collect()
    }
}

pub fn escaped(text: &str) -> String {
    String::from_iter(text.chars().map(printable)).replace('\\', r"\\").replace('`', r"\`").replace('<', r"\<")
}
