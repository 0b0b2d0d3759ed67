//! A learner's source, and its tokens. The languages are alike enough at this level to share one lexer.

use std::ops::Range;

use logos::Logos;

use super::Language;
use crate::puzzle::read::NOT_DECODED;

/// What joins the parts of a test.
pub const JOINS: [&str; 4] = ["&&", "||", "and", "or"];

#[derive(Clone, Debug)]
pub struct ProgramText {
    pub language: Language,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Logos, PartialEq)]
#[logos(extras = bool, skip r"\s+")]
pub enum Lexeme {
    /// Beyond ASCII all but a space is a letter, which spares the page Unicode's tables.
    #[regex(r"[a-zA-Z_$[^\x00-\x7f\s]][a-zA-Z0-9_$[^\x00-\x7f\s]]*")]
    Word,
    #[regex(r"[0-9][0-9a-zA-Z_.]*")]
    Number,
    #[regex(r#""([^"\\\n]|\\.)*"|'([^'\\\n]|\\.)*'"#)]
    #[token(r#"""""#, |lexer| skip_past(lexer, r#"""""#))]
    #[token("'''", |lexer| skip_past(lexer, "'''"))]
    Quoted,
    /// Outside Python, a line that starts with `#` is the preprocessor's, and as little to be edited.
    #[token("#", |lexer| skip_past(lexer, "\n"))]
    #[token("//", |lexer| if !lexer.extras { skip_past(lexer, "\n") })]
    #[token("/*", |lexer| skip_past(lexer, "*/"))]
    Comment,
    #[regex(r"[-+*/%<>=!]=|\+\+|--|&&|\|\||<<|>>|->|[-+*/%<>=!&|^~?:;,.@()\[\]{}]")]
    Sign,
}

fn skip_past(lexer: &mut logos::Lexer<Lexeme>, end: &str) {
    let rest = lexer.remainder();
    lexer.bump(rest.find(end).map_or(rest.len(), |at| at + end.len()));
}

#[derive(Clone, Debug)]
pub struct SourceToken<'a> {
    pub kind: Lexeme,
    pub text: &'a str,
    pub bytes: Range<usize>,
    /// From 1.
    pub line: usize,
}

/// A change within one line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub line: usize,
    pub text: String,
}

impl SourceToken<'_> {
    pub fn changed_to(&self, text: impl Into<String>) -> Edit {
        Edit { bytes: self.bytes.clone(), line: self.line, text: text.into() }
    }
}

impl ProgramText {
    /// Without its comments.
    pub fn tokens(&self) -> Vec<SourceToken<'_>> {
        let (mut line, mut counted) = (1, 0);
        let lexer = Lexeme::lexer_with_extras(&self.text, self.language == Language::Python).spanned();
        let tokens = lexer.filter_map(|(kind, bytes)| {
            let kind = kind.ok().filter(|&it| it != Lexeme::Comment)?;
            line += self.text[counted..bytes.start].matches('\n').count();
            counted = bytes.start;
            Some(SourceToken { kind, text: &self.text[bytes.clone()], bytes, line })
        });
        tokens.collect()
    }

    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// Comments and docstrings aside, where it does no harm.
    pub fn first_line_not_decoded(&self) -> Option<usize> {
        let is_a_docstring = |text: &str| [r#"""""#, "'''"].iter().any(|it| text.starts_with(it));
        self.tokens().iter().find(|it| it.text.contains(NOT_DECODED) && !is_a_docstring(it.text)).map(|it| it.line)
    }

    /// As `trials.py` takes it. Python counts in characters.
    pub fn as_argument(&self, edit: &Edit) -> String {
        let [start, end] = [edit.bytes.start, edit.bytes.end].map(|at| self.text[..at].chars().count());
        format!("{start}:{end}:{}", edit.text)
    }

    pub fn with(&self, edit: &Edit) -> Self {
        let mut copy = self.clone();
        copy.text.replace_range(edit.bytes.clone(), &edit.text);
        copy
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn tokens(language: Language, text: &str) -> String {
        ProgramText { language, text: text.into() }
            .tokens()
            .iter()
            .map(|it| format!("{}:{}", it.line, it.text))
            .join(" ")
    }

    #[test]
    fn comments_are_left_out_and_texts_are_whole() {
        assert_eq!(tokens(Language::Python, "a <= '#' # b < c\n'''d\n<''' 구슬"), "1:a 1:<= 1:'#' 2:'''d\n<''' 3:구슬");
        assert_eq!(tokens(Language::Cpp, "#include <a>\nb++; // c\n/* d\n*/ \"//\" 1"), "2:b 2:++ 2:; 4:\"//\" 4:1");
        assert_eq!(tokens(Language::Python, "a // 2"), "1:a 1:2");
    }
}
