//! The product's source code as tokens, without its tests and comments.

use std::{fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};

pub struct SourceFile {
    /// From `src/`.
    pub path: String,
    tokens: Vec<Token>,
}

#[derive(Clone, Debug)]
pub enum Token {
    /// A name, a number or one mark of punctuation.
    Word(String),
    /// What stands between the quotes of a string.
    Text(String),
    /// What stands between any brackets.
    Group(Vec<Token>),
}

impl Token {
    pub fn is(&self, word: &str) -> bool {
        matches!(self, Self::Word(it) if it == word)
    }

    pub fn word(&self) -> Option<String> {
        if let Self::Word(word) = self { Some(word.clone()) } else { None }
    }

    fn starts_with(&self, word: &str) -> bool {
        matches!(self, Self::Group(inside) if inside.first().is_some_and(|it| it.is(word)))
    }
}

impl SourceFile {
    pub fn new(path: &str, code: &str) -> Self {
        let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        Self { path: path.into(), tokens: tokens(code.parse().unwrap()) }
    }

    pub fn layer(&self) -> &str {
        self.path.split(['/', '.']).next().unwrap()
    }

    /// The file's tokens, and those of each pair of brackets in it.
    pub fn lists(&self) -> Vec<&[Token]> {
        let mut lists = vec![&self.tokens[..]];
        let mut next = 0;
        while let Some(&list) = lists.get(next) {
            lists.extend(
                list.iter().filter_map(|it| if let Token::Group(inside) = it { Some(&inside[..]) } else { None }),
            );
            next += 1;
        }
        lists
    }

    pub fn words(&self) -> impl Iterator<Item = String> {
        self.lists().into_iter().flatten().filter_map(Token::word)
    }

    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.lists()
            .into_iter()
            .flatten()
            .filter_map(|it| if let Token::Text(text) = it { Some(text.clone()) } else { None })
    }
}

/// Leaves out what only a programmer reads: doc comments, and the reason given to `expect`.
fn tokens(stream: TokenStream) -> Vec<Token> {
    let mut list: Vec<Token> = Vec::new();
    for tree in stream {
        let written = tree.to_string();
        let token = match (tree, written.split_once('"')) {
            (TokenTree::Group(group), _) => Token::Group(tokens(group.stream())),
            (TokenTree::Literal(_), Some((_, text))) => Token::Text(text.trim_end_matches(['"', '#']).into()),
            _ => Token::Word(written),
        };
        if !token.starts_with("doc") && !list.last().is_some_and(|last| last.is("expect")) {
            list.push(token);
        } else {
            list.push(Token::Group(Vec::new()));
        }
    }
    list
}

pub fn product() -> Vec<SourceFile> {
    const FOR_TESTS: [&str; 4] = ["tests", "tests.rs", "testing.rs", "main.rs"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut files, mut to_read) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = to_read.pop() {
        if FOR_TESTS.iter().any(|name| path.ends_with(name)) || path == root.join("site") {
            continue;
        } else if path.is_dir() {
            to_read.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "rs") {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            files.push(SourceFile::new(&name, &fs::read_to_string(&path).unwrap()));
        }
    }
    assert!(files.iter().any(|file| file.path == "search/pop.rs"));
    files
}
