//! The one place where a process that builds or runs a learner's source is made.

use std::{
    env,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::Command,
    sync::OnceLock,
};

use itertools::chain;

use super::tool::Tool;
use crate::{
    judge::Language,
    program::{
        process::{Starter, Unconfined, signals::SignalGuard},
        sandbox::{self, Access},
    },
    view::Line,
};

const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
/// Of the user's environment, what a tool may need to find its own parts.
const PASSED_ON: [&str; 4] = ["LD_LIBRARY_PATH", "CONDA_PREFIX", "DEVELOPER_DIR", "SDKROOT"];

/// This computer, as a learner's program gets it: its tools, and its sandbox.
pub struct Machine {
    _guard: SignalGuard,
    /// If one was wanted: that it works, or why there is none.
    pub sandbox: Option<Result<(), Line>>,
    /// By language. Each is looked for once.
    tools: [OnceLock<Option<Tool>>; Language::ALL.len()],
}

impl Machine {
    pub fn new(wants_a_sandbox: bool) -> anyhow::Result<Self> {
        let _guard = SignalGuard::new()?;
        let sandbox = wants_a_sandbox.then(sandbox::test).transpose()?;
        Ok(Self { _guard, sandbox, tools: Default::default() })
    }

    pub fn is_confining(&self) -> bool {
        matches!(self.sandbox, Some(Ok(())))
    }

    /// `None` if it is not installed.
    pub fn tool(&self, language: Language) -> anyhow::Result<Option<&Tool>> {
        let tool = &self.tools[language as usize];
        if tool.get().is_none() {
            let _ = tool.set(Tool::find(language)?);
        }
        Ok(tool.get().and_then(Option::as_ref))
    }

    /// Its programs may use their tool's files, and `access`.
    pub fn starter(&self, tool: &Tool, mut access: Access) -> io::Result<Box<dyn Starter>> {
        access.read.extend_from_slice(&tool.files);
        if self.is_confining() { sandbox::starter(access) } else { Ok(Box::<Unconfined>::default()) }
    }

    /// For such a starter. In the sandbox it has only the variables that are set on it.
    pub fn command(&self, tool: &Tool, words: &[OsString], folder: &Path) -> Command {
        let mut command = as_typed(words);
        if self.is_confining() {
            let programs = chain![tool.folders_of_programs.clone(), SYSTEM_PATH.map(PathBuf::from)];
            command.env("PATH", env::join_paths(programs).unwrap_or_default());
            command.env("HOME", folder).env("TMPDIR", folder);
            command.env("LANG", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
            command.envs(PASSED_ON.into_iter().filter_map(|name| Some((name, env::var_os(name)?))));
        }
        command.current_dir(folder).envs(tool.variables.iter().cloned());
        command
    }
}

pub fn as_typed(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    // Python would else lose what it printed before a time-out, and write beside the source.
    command.args(&words[1..]).env("PYTHONUNBUFFERED", "1").env("PYTHONDONTWRITEBYTECODE", "1");
    // On Windows it would write to a pipe in the system's code page, and crash on a letter that is not in it.
    command.env("PYTHONIOENCODING", "utf-8");
    command
}
