//! Why a program did not start, when the system's own words would mislead.

use std::{ffi::OsString, fs::File, io, path::Path};

use crate::{
    judge::{Exit, Language, Run},
    program::source::read_capped,
    view::{Line, catalogue::say},
};

/// What follows a script's `#!`.
fn interpreter_line(path: &Path) -> Option<String> {
    const LONGEST: u64 = 256;
    let start = read_capped(path.is_file().then(|| File::open(path))?.ok()?, LONGEST).ok()?;
    Some(String::from_utf8_lossy(&start).strip_prefix("#!")?.split('\n').next()?.into())
}

pub fn refusal(program: &OsString, cause: &io::Error) -> Line {
    let (path, name) = (Path::new(program), program.display().to_string());
    match interpreter_line(path) {
        None if Language::of_file(&name).is_some() => say!("source-after-dashes", name),
        _ if cause.kind() != io::ErrorKind::NotFound => say!("cannot-start", name, cause),
        _ if path.is_file() && path.components().count() == 1 => {
            say!("no-such-program", name).also(say!("try-this-folder", name))
        }
        Some(line) if line.ends_with('\r') => say!("first-line-has-crlf", name),
        Some(line) => say!("no-interpreter", name, interpreter = line.trim()),
        None => say!("no-such-program", name),
    }
}

/// An interpreter starts well enough, and then fails as a crash would.
pub fn disguised_as_a_crash(words: &[OsString], run: &Run) -> Option<Line> {
    if run.read_its_input || !matches!(run.exit, Exit::Crashed(_)) {
        return None;
    }
    let mut names = words.iter().map(|word| word.display().to_string());
    let program = names.next()?;
    if interpreter_line(Path::new(&program)).is_some_and(|line| line.ends_with('\r')) {
        return Some(say!("first-line-has-crlf", name = program));
    }
    let is_missing = |name: &String| Language::of_file(name).is_some() && !Path::new(name).exists();
    let is_blamed = |name: &String| run.errors.start.contains(name.trim_start_matches("./"));
    names.filter(is_missing).find(is_blamed).map(|name| say!("no-such-file", name))
}
