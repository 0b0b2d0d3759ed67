//! Telling a search for some other problem from one for ours that has a bug.

use super::text::{Lexeme, ProgramText, SourceToken};

/// Parts of the names that a search has.
const OF_A_SEARCH: [&str; 7] = ["queue", "deque", "heap", "pop", "bfs", "dfs", "visit"];

/// Whether these files have a search, and look for neither the red marble nor the hole. No typo loses both.
pub fn searches_for_no_piece<'a>(sources: impl IntoIterator<Item = &'a ProgramText>) -> bool {
    let tokens: Vec<_> = sources.into_iter().flat_map(ProgramText::tokens).collect();
    let is_of_a_search = |it: &SourceToken| OF_A_SEARCH.iter().any(|part| it.text.to_lowercase().contains(part));
    tokens.iter().any(is_of_a_search) && !tokens.iter().any(names_a_piece)
}

/// By its letter, alone or in a board, or by that letter's code.
fn names_a_piece(token: &SourceToken) -> bool {
    let letters = token.text.replace("\\n", "").replace(|it: char| !it.is_alphabetic(), "");
    let is_of_a_board = letters.contains(['R', 'O']) && letters.chars().all(|it| "RBO".contains(it));
    (token.kind == Lexeme::Quoted && is_of_a_board) || ["82", "79"].contains(&token.text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Language;

    #[test]
    fn a_search_that_names_red_or_the_hole_is_ours() {
        let is_another =
            |text: &str| searches_for_no_piece([&ProgramText { language: Language::Python, text: text.into() }]);
        for text in ["deque(); cell == '#'; print('NO')", "def BFS(R, C): # 'R'"] {
            assert!(is_another(text), "{text}");
        }
        for text in ["deque(); 'R'; '0'", "deque(); 'r'; 'O'", "bfs('#RBO#\\n')", "bfs(chr(82))", "print(-1)"] {
            assert!(!is_another(text), "{text}");
        }
    }
}
