//! A program that opens an input file of its own fails at the judge. Its other bugs are still worth finding.

use itertools::{Itertools, chain};

use super::{
    Attempt, Program, Run, suite,
    text::{Edit, Lexeme, ProgramText, SourceToken},
};
use crate::{
    puzzle::{Game, library},
    search::Problem,
};

/// A copy of a program finds the board in this file too, in the folder that it runs in.
pub const BOARD_FILE: &str = "marbles-board.txt";

const OPENERS: &str =
    "open Open freopen fopen ifstream fstream File FileInputStream FileReader get readFileSync ReadFile read_to_string";

#[derive(Clone, Debug)]
pub struct OwnFile {
    pub name: String,
    pub line: usize,
    /// How it fails as it stands.
    pub failure: Attempt,
}

/// If the program reads such a file, a copy that reads [`BOARD_FILE`] takes its place.
pub async fn redirect<P: Program>(problem: Problem, game: Game, program: &mut P) -> Result<Option<OwnFile>, P::Error> {
    let Some(original) = program.text().cloned() else { return Ok(None) };
    let edits = redirections(&original);
    if edits.is_empty() {
        return Ok(None);
    }
    // C goes on after a file fails to open, and what it then prints may be right for one board, but not for two.
    let first = library::first_of(game).puzzle().board;
    let other = suite::boards(game).into_iter().find(|it| problem.solve(it) != problem.solve(&first));
    let boards = chain![[first], other].collect_vec();
    let runs = program.run_suite(&boards).await?;
    let attempts = boards.iter().zip(&runs).map(|(board, run)| Attempt::judge(problem, board.clone(), run.clone()));
    // Many open it only where it exists, or unless they are at the judge.
    let Some(failure) = { attempts }.find(|it| it.fault.is_some()).filter(|it| !it.run.read_its_input) else {
        return Ok(None);
    };
    let differs =
        |(new, old): (&Run, &Run)| new.read_its_input || new.exit != old.exit || new.output.start != old.output.start;
    for edit in edits {
        if program.replace_text(original.with(&edit).text).await?
            && program.run_suite(&boards).await?.iter().zip(&runs).any(differs)
        {
            let name = original.text[edit.bytes].trim_matches(['"', '\'']).into();
            return Ok(Some(OwnFile { name, line: edit.line, failure }));
        }
    }
    program.replace_text(original.text).await.map(|_| None)
}

/// One for each file that it names and may open to read.
pub(super) fn redirections(source: &ProgramText) -> Vec<Edit> {
    const LOOKED_BACK: usize = 3;
    let tokens = source.tokens();
    let is_a_file = |at: usize, name: &SourceToken| {
        let is_opened =
            tokens[at.saturating_sub(LOOKED_BACK)..at].iter().any(|it| OPENERS.split(' ').any(|name| name == it.text));
        let is_written = tokens.get(at + 2).is_some_and(|mode| mode.kind == Lexeme::Quoted && !mode.text.contains('r'));
        let is_text = tokens.get(at + 2).is_some_and(|it| it.text.contains("utf"));
        let is_a_mode = at > 0 && tokens[at - 1].text == ",";
        let is_in_a_variable = name.kind == Lexeme::Word && at > 1 && tokens[at - 2].text == "freopen";
        let is_a_key = at > 1 && tokens[at - 2].text == "get" && !name.text.contains('.');
        (name.kind == Lexeme::Quoted || is_in_a_variable)
            && is_opened
            && !is_a_mode
            && !is_a_key
            && (!is_written || is_text)
            && !name.text.contains("dev/")
    };
    let files = tokens.iter().enumerate().filter(|&(at, name)| is_a_file(at, name));
    files.map(|(_, name)| name.changed_to(format!("\"{BOARD_FILE}\""))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Language;

    #[test]
    fn a_file_that_is_opened_to_be_read_is_found() {
        let cases = [
            (Language::Python, r"sys.stdin = open(r'C:\a\in.txt', 'r') # open('old.txt')", Some(r"'C:\a\in.txt'")),
            (Language::Python, "open('out.txt', 'w'); open(0); open('/dev/stdin'); print('a.txt')", None),
            (Language::Cpp, r#"freopen("in", "r", stdin); freopen("out", "w", stdout);"#, Some(r#""in""#)),
            (Language::C, r#"freopen(INPUT, "r", stdin); freopen(OUTPUT, "w", stdout);"#, Some("INPUT")),
            (Language::Cpp, r#"ifstream cin("../in.txt");"#, Some(r#""../in.txt""#)),
            (Language::Java, r#"System.setIn(new FileInputStream("res/in.txt"));"#, Some(r#""res/in.txt""#)),
            (Language::Java, r#"graph.get("A"); Paths.get("in.txt");"#, Some(r#""in.txt""#)),
            (Language::Rust, r#"let text = fs::read_to_string("in.txt").unwrap();"#, Some(r#""in.txt""#)),
            (Language::Go, r#"file, _ := os.Open("in.txt")"#, Some(r#""in.txt""#)),
            (Language::JavaScript, "fs.readFileSync('in.txt', 'utf8')", Some("'in.txt'")),
        ];
        for (language, text, name) in cases {
            let edits = redirections(&ProgramText { language, text: text.into() });
            assert_eq!(Vec::from_iter(edits.into_iter().map(|it| &text[it.bytes])), Vec::from_iter(name), "{text}");
        }
    }
}
