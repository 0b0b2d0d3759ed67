//! The REPL in a browser. It runs in a worker, and the scripts in `host/` only carry its calls and put up its HTML.

mod app;
mod files;
mod judging;
mod python;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::{Value, json};

use self::{
    app::{App, StopCause},
    python::PythonRun,
};
use crate::{
    locale::Locale,
    session::{Draft, command::complete, course::Progress},
    view::html::site,
};

/// What the host asks. `host/types.d.ts` has the same types.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Call {
    /// Starts a new session. If Stop ended the first try, this one goes no further than its first long run.
    Open { link: String, progress: String, is_stopped: bool },
    /// With the program in the editor, if that may run, and the stored progress, which another tab may have changed.
    Enter { line: String, draft: Option<Draft>, progress: String },
    /// A file. Its bytes come beside the call.
    Give { name: String, is_for_the_editor: bool },
    /// The board's rows and columns, as `new` takes them.
    Resize { size: String },
    /// What came of the job that the last call was answered with.
    Ran { runs: Vec<PythonRun> },
    /// Ctrl-C. A worker that was busy has been ended, and a new one has been told all that came before.
    Stop { cause: StopCause },
    /// For the parts of the page that no command changes.
    Shell,
    /// For the other parts, with what is stored now, and the window's width in pixels.
    Look { progress: String, boards: Vec<String>, width: usize },
    /// For a link to this moment.
    Share { draft: Option<Draft> },
    /// Tab.
    Complete { typed: String },
}

/// All that JavaScript sees of Rust. A worker has one, and so one language.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub struct Marbles(App);

// Only a browser calls these two. Every build reports what they do not reach.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
impl Marbles {
    pub fn start(language: &str) -> Self {
        Locale::from_code(language).unwrap_or_default().choose();
        Self(App::new())
    }

    /// The call and its answer are JSON.
    pub fn ask(&mut self, call: &str, bytes: &[u8]) -> String {
        answer(&mut self.0, serde_json::from_str(call).expect("the host makes the calls"), bytes).to_string()
    }
}

/// A call that changes the session is answered with a job for Python, or with null once it has been carried out.
fn answer(app: &mut App, call: Call, bytes: &[u8]) -> Value {
    match call {
        Call::Open { link, progress, is_stopped } => app.open(&link, Progress::read(&progress), is_stopped),
        Call::Enter { line, draft, progress } => app.enter(&line, draft, Progress::read(&progress)),
        Call::Give { name, is_for_the_editor } => app.give(&name, bytes, is_for_the_editor),
        Call::Resize { size } => app.resize(&size),
        Call::Ran { runs } => app.ran(runs),
        Call::Stop { cause } => app.stop(cause),
        Call::Shell => return site::shell().into(),
        Call::Look { progress, boards, width } => return json!(app.update(Progress::read(&progress), &boards, width)),
        Call::Share { draft } => return app.link_to_share(draft).to_string().into(),
        Call::Complete { typed } => {
            let found = complete(&typed);
            let lines: Vec<_> = found.words.iter().map(|word| format!("{}{word} ", &typed[..found.start])).collect();
            let offers = if lines.len() > 1 { site::offers(&lines) } else { String::new() };
            return json!({"line": lines.into_iter().reduce(shared_start).unwrap_or(typed), "offers": offers});
        }
    }
    json!(app.take_job())
}

fn shared_start(one: String, other: String) -> String {
    one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(same, _)| same).collect()
}
