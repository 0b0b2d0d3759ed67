//! Why a program did not start, when the system's own words would mislead.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, ErrorKind, Read},
    path::Path,
};

use crate::{
    judge::{Exit, Language, Run},
    view::{Line, catalogue::say},
};

pub const OTHER_ARCHIVES: &str = "7z rar tar gz tgz egg alz";

/// What follows a script's `#!`.
fn interpreter_line(path: &Path) -> Option<String> {
    const LONGEST: u64 = 256;
    let mut start = Vec::new();
    path.is_file().then(|| File::open(path).ok()?.take(LONGEST).read_to_end(&mut start).ok())??;
    Some(String::from_utf8_lossy(&start).strip_prefix("#!")?.split('\n').next()?.into())
}

/// A script that is named by its path, and that the system can start.
pub fn starts_itself(path: &Path) -> bool {
    path.components().count() > 1
        && may_be_started(path)
        && interpreter_line(path).is_some_and(|it| !it.ends_with('\r'))
}

pub fn may_be_started(path: &Path) -> bool {
    #[cfg(unix)]
    return path.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::mode(&it) & 0o111 != 0);
    #[cfg(not(unix))]
    return has_an_extension_of(path, "exe bat cmd com");
}

pub fn has_an_extension_of(path: &Path, extensions: &str) -> bool {
    path.extension().is_some_and(|own| extensions.split(' ').any(|it| own.eq_ignore_ascii_case(it)))
}

/// Of a file that is neither a source nor a program.
fn another_kind(path: &Path) -> Option<Line> {
    let name = path.display().to_string();
    if !path.is_file() {
        None
    } else if has_an_extension_of(path, "md markdown txt ipynb pdf doc docx hwp hwpx rtf html") {
        Some(say!("note-as-a-source", name))
    } else if has_an_extension_of(path, OTHER_ARCHIVES) {
        Some(say!("another-archive", name))
    } else {
        let is_a_program = path.extension().is_none() || has_an_extension_of(path, "exe bat cmd com out");
        (!is_a_program && interpreter_line(path).is_none()).then(|| say!("another-language", name))
    }
}

pub fn refusal(program: &OsString, cause: &io::Error) -> Line {
    let (path, name) = (Path::new(program), program.display().to_string());
    match interpreter_line(path) {
        _ if let Some(advice) = another_kind(path) => advice,
        _ if cause.kind() != ErrorKind::NotFound => say!("cannot-start", name, cause),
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
    if run.errors.start.contains("java.lang.UnsupportedClassVersionError") {
        return Some(say!("java-is-older-than-javac"));
    }
    let is_missing = |name: &String| Language::of_file(name).is_some() && !Path::new(name).exists();
    let is_blamed = |name: &String| run.errors.start.contains(name.trim_start_matches("./"));
    names.filter(is_missing).find(is_blamed).map(|name| say!("no-such-file", name))
}
