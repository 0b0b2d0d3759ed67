//! The REPL in a browser. It runs in a worker, and the scripts in `host/` only carry its calls and put up its HTML.

mod bench;
#[cfg(target_family = "wasm")]
mod bindings;
mod desk;
mod files;
mod python;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::{
    bench::EditorNews,
    desk::Desk,
    files::Download,
    python::{PythonJob, PythonRun},
};
use crate::{
    session::{Draft, Permalink, command::complete, course::Progress},
    view::html::site::{self, Parts},
};

/// What the host asks. `host/types.d.ts` has the same types.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum HostCall {
    /// Starts a new session.
    Open {
        link: String,
        progress: String,
        /// Stop ended the first try, so this one goes no further than its first long run.
        #[serde(default)]
        is_stopped: bool,
    },
    /// With the program in the editor, if that may run.
    Enter {
        line: String,
        draft: Option<Draft>,
        progress: Option<String>,
    },
    /// Its bytes come beside the call.
    Give {
        name: String,
        is_for_the_editor: bool,
    },
    /// The board's rows and columns, as `new` takes them.
    Resize {
        size: String,
    },
    /// What came of the job that the last call was answered with.
    Ran {
        runs: Vec<PythonRun>,
    },
    /// Ctrl-C. A worker that was busy has been ended, and a new one has been told all that came before.
    Stop {
        cause: StopCause,
    },
    Shell,
    /// With what is stored now, which another tab may have changed.
    Look {
        progress: String,
        boards: Vec<String>,
        /// Of the window, in pixels.
        width: usize,
    },
    Share {
        draft: Option<Draft>,
    },
    Complete {
        typed: String,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StopCause {
    Idle,
    Busy,
    Crashed,
    NoPython,
    PythonFailed,
}

#[derive(Serialize)]
#[serde(untagged)]
enum HostAnswer {
    /// `None` once the call has been carried out.
    Job(Option<Box<PythonJob>>),
    Text(String),
    Look(Box<Outlook>),
    Completed {
        line: String,
        offers: String,
    },
}

#[derive(Serialize)]
struct Outlook {
    #[serde(flatten)]
    parts: Parts,
    link: String,
    /// The browser's Back button stops wherever this changes.
    place: String,
    /// As a script, unless it is a built-in puzzle.
    board: Option<String>,
    /// The reader has just brought or changed it.
    is_made: bool,
    /// To store, if the reader has got on.
    progress: Option<String>,
    downloads: Vec<Download>,
    editor: Option<EditorNews>,
    source: Option<String>,
}

/// Both are JSON.
fn ask(desk: &mut Desk, call: &str, bytes: &[u8]) -> String {
    let answer = answer(desk, serde_json::from_str(call).expect("the host makes the calls"), bytes);
    serde_json::to_string(&answer).expect("it is plain data")
}

fn answer(desk: &mut Desk, call: HostCall, bytes: &[u8]) -> HostAnswer {
    match call {
        HostCall::Open { link, progress, is_stopped } => {
            desk.open(Permalink::read(&link), Progress::read(&progress), is_stopped)
        }
        HostCall::Enter { line, draft, progress } => {
            progress.iter().for_each(|it| desk.catch_up(Progress::read(it)));
            desk.enter(&line, draft);
        }
        HostCall::Give { name, is_for_the_editor } => desk.give(&name, bytes, is_for_the_editor),
        HostCall::Resize { size } => desk.resize(&size),
        HostCall::Ran { runs } => desk.ran(runs),
        HostCall::Stop { cause } => desk.stop(cause),
        HostCall::Shell => return HostAnswer::Text(site::shell()),
        HostCall::Share { draft } => {
            return HostAnswer::Text(Permalink { program: draft, waiting: None, ..desk.link() }.to_string());
        }
        HostCall::Look { progress, boards, width } => {
            let link = desk.link();
            return HostAnswer::Look(Box::new(Outlook {
                parts: desk.draw(&boards, width),
                link: link.to_string(),
                place: desk.place(link),
                progress: desk.progress_over(Progress::read(&progress)).map(|it| it.to_string()),
                board: desk.own_board(),
                is_made: desk.has_made_a_board,
                downloads: desk.take_downloads(),
                editor: desk.editor.take(),
                source: desk.source(),
            }));
        }
        HostCall::Complete { typed } => {
            let found = complete(&typed);
            let lines: Vec<_> = found.words.iter().map(|word| format!("{}{word} ", &typed[..found.start])).collect();
            let offers = if lines.len() > 1 { site::offers(&lines) } else { String::new() };
            return HostAnswer::Completed { line: lines.into_iter().reduce(shared_start).unwrap_or(typed), offers };
        }
    }
    HostAnswer::Job(desk.take_job().map(Box::new))
}

fn shared_start(one: String, other: String) -> String {
    one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(same, _)| same).collect()
}
