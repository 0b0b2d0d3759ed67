//! Writes out the macros that stand for statements, such as `rep(i, n)`, or that index an array. No parser could read the
//! source otherwise.

use itertools::Itertools;

use super::Syntax;
use crate::judge::text::{Edit, ProgramText, SourceToken};

struct Macro<'a> {
    name: &'a str,
    parameters: Option<Vec<&'a str>>,
    body: ProgramText,
}

/// Every line keeps its number.
pub fn written_out(source: &ProgramText) -> ProgramText {
    let syntax = Syntax::of(source);
    let definitions = syntax.of_kind(&["preproc_def", "preproc_function_def"]).collect_vec();
    let mut macros = Vec::<(Macro, usize)>::new();
    for &definition in &definitions {
        let (Some(name), Some(text)) = (syntax.field(definition, "name"), syntax.field(definition, "value")) else {
            continue;
        };
        let parameters = syntax.field(definition, "parameters");
        let is_the_only_one = definitions.iter().filter(|&&it| syntax.field(it, "name") == Some(name)).count() == 1;
        let is_plain = !text.contains('#') && !syntax.text(definition).contains("...") && !definition.has_error();
        let body = ProgramText { text: text.lines().map(|it| it.trim_end_matches('\\')).join(" "), ..*source };
        let tokens = body.tokens();
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { continue };
        let is_a_statement = ["for", "while", "if"].contains(&first.text)
            || tokens
                .iter()
                .any(|token| [";", "["].contains(&token.text) || macros.iter().any(|(it, _)| it.name == token.text));
        if is_a_statement && is_plain && is_the_only_one {
            let parameters = parameters.map(|it| it.trim_matches(['(', ')']).split(',').map(str::trim).collect());
            let body = ProgramText { text: body.text[..last.bytes.end].into(), ..*source };
            macros.push((Macro { name, parameters, body }, definition.start_position().row));
        }
    }
    // The lexer takes the further lines of a long definition for code.
    let is_code = |row| !definitions.iter().any(|it| (it.start_position().row..it.end_position().row).contains(&row));
    // A macro may use those before it.
    macros.iter().rev().fold(source.clone(), |mut copy, (it, defined_at)| {
        for at in copy.tokens().iter().positions(|token| token.text == it.name).rev().collect_vec() {
            let edit = it.edit(&copy, &copy.tokens()[at..]);
            if let Some(edit) = edit.filter(|it| it.line > *defined_at && is_code(it.line - 1)) {
                copy = copy.with(&edit);
            }
        }
        copy
    })
}

impl Macro<'_> {
    /// For the use that the tokens begin with, if it is on one line.
    fn edit(&self, source: &ProgramText, tokens: &[SourceToken]) -> Option<Edit> {
        let (mut arguments, mut depth, mut last) = (Vec::new(), 0, &tokens[0]);
        if self.parameters.is_some() {
            last = tokens.get(1).filter(|it| it.text == "(")?;
            for token in &tokens[2..] {
                depth += i32::from(token.text == "(") - i32::from(token.text == ")");
                if depth < 0 || (depth == 0 && token.text == ",") {
                    arguments.push(&source.text[last.bytes.end..token.bytes.start]);
                    last = token;
                }
                if depth < 0 {
                    break;
                }
            }
        }
        let mut body = self.body.clone();
        for token in self.body.tokens().iter().rev() {
            if let Some(at) = self.parameters.iter().flatten().position(|&it| it == token.text) {
                body = body.with(&token.changed_to(format!(" {} ", arguments.get(at)?)));
            }
        }
        let (bytes, line) = (tokens[0].bytes.start..last.bytes.end, tokens[0].line);
        // The parser takes `(a = 1, b = 2);` for something else, and a statement needs no brackets.
        let is_a_statement = source.text[..bytes.start].trim_end().ends_with([';', '{', '}', ')'])
            && source.text[bytes.end..].trim_start().starts_with(';');
        if is_a_statement && is_in_brackets(&body) {
            body.text = body.text.trim()[1..body.text.trim().len() - 1].into();
        }
        (last.line == line).then(|| Edit { bytes, line, text: format!(" {} ", body.text) })
    }
}

fn is_in_brackets(code: &ProgramText) -> bool {
    let tokens = code.tokens();
    let mut depths = tokens.iter().scan(0, |depth, token| {
        *depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        Some(*depth)
    });
    tokens.len() > 1 && depths.position(|it| it == 0) == Some(tokens.len() - 1) && code.text.trim().starts_with('(')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Language;

    #[test]
    fn only_macros_for_statements_are_written_out() {
        let head =
            "#define X first\n#define FOR(i, a, b) \\\n for (i = a; i < b; i++)\n#define rep(i, n) FOR(i, 0, n)\n";
        let source =
            ProgramText { language: Language::Cpp, text: format!("{head}void f() {{ rep(k, g(1, 2)) p.X++; }}") };
        let code = written_out(&source).text.strip_prefix(head).unwrap().replace(' ', "");
        assert_eq!(code, "voidf(){for(k=0;k<g(1,2);k++)p.X++;}");
    }
}
