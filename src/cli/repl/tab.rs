//! What Tab offers: the session's words, and the files that are there.

use std::{fs, path::is_separator};

use rustyline::{
    Context, Helper, Highlighter, Hinter, Validator,
    completion::{Completer, Pair},
};

use crate::{
    cli::system::expand_home,
    session::command::{complete, file_name},
};

#[derive(Helper, Highlighter, Hinter, Validator)]
pub struct Tab;

impl Completer for Tab {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let found = complete(&line[..cursor]);
        let start = found.file_from.unwrap_or(found.start);
        let words = found.words.into_iter().filter(|_| start == found.start);
        let words = words.map(|word| Pair { replacement: format!("{word} "), display: word });
        Ok((start, words.chain(found.file_from.map_or(Vec::new(), |from| files(&line[from..cursor]))).collect()))
    }
}

/// Either all are in quotes or none is, so that Tab can fill in what they share.
fn files(typed: &str) -> Vec<Pair> {
    let so_far = file_name::read(typed);
    let (folder, start) = so_far.split_at(so_far.rfind(is_separator).map_or(0, |at| at + 1));
    let entries =
        fs::read_dir(expand_home(if folder.is_empty() { "." } else { folder })).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| Some(entry.file_name().into_string().ok()? + if entry.path().is_dir() { "/" } else { "" }))
        .filter(|name| begins(name, start) && !name.contains(char::is_control))
        .collect();
    names.sort();
    let needs_quotes =
        typed.starts_with('"') || names.iter().any(|it| file_name::written(&format!("{folder}{it}")).starts_with('"'));
    let pair = |name: String| {
        let replacement = match needs_quotes {
            true if name.ends_with('/') => format!("\"{folder}{name}"),
            true => format!("\"{folder}{name}\""),
            false => format!("{folder}{name}"),
        };
        Pair { replacement, display: name }
    };
    names.into_iter().map(pair).collect()
}

/// Windows does not tell capitals from small letters in a file's name.
fn begins(name: &str, start: &str) -> bool {
    if cfg!(windows) { name.to_lowercase().starts_with(&start.to_lowercase()) } else { name.starts_with(start) }
}
