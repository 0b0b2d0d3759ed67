//! An empty folder to run in.

use std::{
    env, fs,
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_marbles");

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Compares with a file of the project, or rewrites that file under `SNAPSHOTS=overwrite`.
#[track_caller]
pub fn check_current(path: &str, text: String) {
    snapbox::assert_data_eq!(text, snapbox::Data::read_from(&in_project(path), None).raw());
}

/// Its programs come before those on the path. It holds a Python that starts quickly, once a test has made one.
pub fn quick_tools() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("quick-python/bin")
}

pub struct Place(TempDir);

impl Place {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `marbles` is on the command's path, and none of the caller's settings reach it.
    pub fn command(&self, program: &str) -> Command {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [Path::new(BINARY).with_file_name(""), quick_tools()].into_iter().chain(env::split_paths(&path));
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("PATH", env::join_paths(folders).unwrap()).env("TERM", "xterm-256color");
        command.env("XDG_STATE_HOME", self.0.path()).env("MARBLES_LANG", "en");
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS", "LINES"] {
            command.env_remove(name);
        }
        command
    }

    pub fn marbles(&self, arguments: &[&str]) -> Command {
        let mut command = self.command("marbles");
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.marbles(arguments).stdin(file_of(input.as_ref())))
    }
}

/// Standard output and standard error together, as a terminal would show them.
pub fn transcript(mut command: Command, input: &str) -> String {
    let (mut reader, writer) = io::pipe().unwrap();
    command.stdin(file_of(input.as_bytes())).stdout(writer.try_clone().unwrap()).stderr(writer);
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut text = String::new();
    reader.read_to_string(&mut text).unwrap();
    child.wait().unwrap();
    text
}

fn file_of(bytes: &[u8]) -> fs::File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file.rewind().unwrap();
    file
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), output: text(output.stdout), errors: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}{}", self.output, self.errors);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(unwrapped(&self.output).contains(words), "no `{words}` in:\n{}", self.output);
        self
    }

    #[track_caller]
    pub fn complains(self, words: &str) -> Self {
        assert!(unwrapped(&self.errors).contains(words), "no `{words}` in:\n{}", self.errors);
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.output.lines().filter(|it| it.starts_with('{')).map(|it| serde_json::from_str(it).unwrap()).collect()
    }
}

pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
