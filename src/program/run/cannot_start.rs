//! Why a program did not start, when the system's own words would mislead.

use std::{ffi::OsString, fs::File, io, path::Path};

use anyhow::bail;
use indicatif::ProgressBar;

use super::{Job, Limits};
use crate::{
    judge::{Exit, Language, Run},
    program::{
        build::{Build, CompileError, Helper, Machine, TO_COMPILE},
        source::{Project, SourceFile, read_capped},
    },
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

fn right_program(language: Language) -> &'static str {
    match language {
        Language::Python => "import collections\ninput()",
        Language::C => "#include <stdio.h>\nint main() { getchar(); }",
        Language::Cpp => "#include <iostream>\nint main() { std::cin.get(); }",
        Language::Java => "class Main { public static void main(String[] x) throws Exception { System.in.read(); } }",
        Language::JavaScript => "require('fs').readFileSync('/dev/stdin')",
        Language::Rust => "fn main() { std::io::stdin().lines().count(); }",
        Language::Go => "package main\nimport \"fmt\"\nfunc main() { fmt.Scanln() }",
        Language::Kotlin => "fun main() { readLine() }",
    }
}

/// A tool that cannot work in the sandbox would make every program look wrong. So before a program is blamed for not
/// compiling or not starting, one that is known to be right is tried. That is done once for each tool that passes.
pub fn check_the_tool(language: Language, machine: &Machine) -> anyhow::Result<()> {
    let Some(tool) = machine.tool(language)?.filter(|it| machine.is_confining() && it.works.get().is_none()) else {
        return Ok(());
    };
    let name = language.usual_file();
    let main = SourceFile::of(name.as_ref(), right_program(language).as_bytes(), &name)?;
    let project = Project::gather(name, main, |_| Vec::new());
    let errors = match Build::of(&project, machine, Helper::None)? {
        Err(CompileError(messages)) => messages,
        Ok(runnable) => {
            let run = Job::new(&runnable, "1\n", Limits::of_a_tool(TO_COMPILE, 16 << 10)).run(&ProgressBar::hidden())?;
            if run.exit == Exit::Clean {
                tool.works.get_or_init(|| ());
                return Ok(());
            }
            run.errors
        }
    };
    let words = errors.lines().next().map(|words| say!("the-system-said", words)).unwrap_or_default();
    bail!(say!("tool-fails-in-the-sandbox", tool = tool.program.display().to_string()).also(words))
}
