//! Whether a compiler or an interpreter is really there. Windows has a `python3` that only points to
//! its shop, and macOS has such stand-ins for compilers: they start, and then fail whatever they are asked.

use std::{ffi::OsStr, io::ErrorKind, path::Path, process::Command, time::Duration};

use anyhow::bail;

use super::{
    Guard,
    child::{self, Bounds},
};
use crate::{
    judge::{Exit, Language},
    search::Interrupted,
    view::catalogue::say,
};

const TIME_TO_ANSWER: Duration = Duration::from_secs(60);

pub fn is_installed(tool: &OsStr, guard: &Guard) -> anyhow::Result<bool> {
    let mut command = Command::new(tool);
    command.arg(match tool.to_str() {
        Some("javac" | "kotlinc" | "kotlinc.bat") => "-version",
        Some("go") => "version",
        _ => "--version",
    });
    match child::run(command, "", Bounds::of_a_tool(TIME_TO_ANSWER, 0), || guard.is_interrupted()) {
        Ok(run) => Ok(!matches!(run.ok_or(Interrupted)?.exit, Exit::Crashed(_))),
        Err(error) => Ok(error.kind() != ErrorKind::NotFound),
    }
}

/// Refuses a command that starts with a Python that is not installed, and names one that is.
pub fn check_python(program: &OsStr, guard: &Guard) -> anyhow::Result<()> {
    let name = program.display().to_string();
    let is_python = Language::PYTHONS.contains(&name.to_lowercase().trim_end_matches(".exe"));
    if !is_python || Path::new(program).is_file() || is_installed(program, guard)? {
        return Ok(());
    }
    for &other in Language::PYTHONS {
        if is_installed(other.as_ref(), guard)? {
            bail!(say!("python-has-another-name", name, other));
        }
    }
    bail!(say!("no-python", name))
}
