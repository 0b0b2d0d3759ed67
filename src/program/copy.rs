//! The copy of a program that runs in its place, as a pasted one does at the judge.

use std::{
    fs, io,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use itertools::Itertools;
use tempfile::TempDir;

use super::source::{Project, SourceFile, java_file_stem};
use crate::judge::{
    Language, Printed,
    text::{Lexeme, ProgramText},
};

/// Nothing else is called so, no module can hide behind it, and any compiler can spell it.
pub const FOLDER: &str = "marbles-copy";
const MAIN: &str = "marbles-main";

macro_rules! helpers {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("watchers/", $name)))),*] };
}

/// Each file's name and text.
const HELPERS: [(&str, &str); 12] = helpers!(
    "watch.py" "trials.py"
    "watch.hpp" "describe.hpp" "json.hpp" "report.cpp" "bits/stdc++.h"
    "Watcher.java" "Scope.java" "Place.java" "Json.java" "Trials.java"
);

/// A temporary folder with the helpers at its top, and the program's files below [`FOLDER`].
pub struct BuildFolder {
    pub path: PathBuf,
    /// From `path`, as are the others.
    pub main: PathBuf,
    pub others: Vec<SourceFile>,
    pub original_name: String,
    _removed_on_drop: TempDir,
}

impl BuildFolder {
    /// `text` stands for the project's main file.
    pub fn new(project: &Project, text: &ProgramText) -> io::Result<Self> {
        let (folder, root) = (tempfile::tempdir()?, project.root());
        // Messages name a file by where links lead, and macOS's folder is behind one.
        let path = if cfg!(unix) { folder.path().canonicalize()? } else { folder.path().into() };
        let inside = |file: &SourceFile| {
            // A name out of an archive may be one that this system reads as a drive or a device.
            let names = file.path.strip_prefix(&root).unwrap_or(&file.path).iter();
            Path::new(FOLDER).join(names.map(|it| safe_name(&it.to_string_lossy(), cfg!(windows))).collect::<PathBuf>())
        };
        let stem = if text.language == Language::Java { java_file_stem(text) } else { MAIN };
        let main = inside(&project.main).with_file_name(format!("{stem}.{}", text.language.extension()));
        let others = project.others.iter().map(|it| SourceFile { path: inside(it), ..it.clone() });
        let original_name = project.main.path.file_name().unwrap_or_default().display().to_string();
        let others = others.filter(|it| it.path != main).collect();
        let build_folder = Self { path, main, others, original_name, _removed_on_drop: folder };
        HELPERS.iter().try_for_each(|(name, text)| build_folder.write(name.as_ref(), text))?;
        build_folder.others.iter().try_for_each(|it| build_folder.write(&it.path, &as_at_the_judge(&it.source)))?;
        build_folder.write(&build_folder.main, &as_at_the_judge(text)).map(|()| build_folder)
    }

    pub fn write(&self, name: &Path, text: &str) -> io::Result<()> {
        let path = self.path.join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, text)
    }

    /// A compiler's messages or a traceback, as if they were about the original.
    pub fn in_the_user_s_terms(&self, Printed { start, end }: Printed) -> Printed {
        let (outer, inner) = (format!("{}{MAIN_SEPARATOR}", self.path.display()), format!("{FOLDER}{MAIN_SEPARATOR}"));
        let copy = self.main.file_name().unwrap_or_default().to_string_lossy();
        let renamed = |text: String| text.replace(&outer, "").replace(&inner, "").replace(&*copy, &self.original_name);
        Printed { start: renamed(start), end: end.map(renamed) }
    }
}

/// One that a file can have, and on Windows too if that is asked for.
pub fn safe_name(name: &str, windows: bool) -> String {
    let options = sanitize_filename::Options { windows, truncate: true, replacement: "_" };
    sanitize_filename::sanitize_with_options(name, options)
}

/// Every line keeps its number.
fn as_at_the_judge(source: &ProgramText) -> String {
    match source.language {
        Language::Python => without_a_declared_encoding(&source.text),
        Language::JavaScript => as_on_linux(source, if cfg!(windows) { "0" } else { "'/dev/stdin'" }),
        _ => source.text.clone(),
    }
}

/// The copy is UTF-8, whatever the original was. Python heeds only a `coding` in small letters.
fn without_a_declared_encoding(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    let is_heeded = |number: usize, line: &str| number < 2 && line.trim_start().starts_with('#');
    lines
        .map(|(number, line)| if is_heeded(number, line) { line.replace("coding", "Coding") } else { line.into() })
        .join("")
}

/// Many read `input.txt` unless they are on Linux. The judge runs them in the top folder, so `dev/stdin` works there.
fn as_on_linux(source: &ProgramText, input: &str) -> String {
    let is_the_input = |text: &str| text.trim_matches(['"', '\'']).trim_start_matches(['.', '/']) == "dev/stdin";
    let tokens = source.tokens().into_iter().filter(|it| it.kind == Lexeme::Quoted && is_the_input(it.text));
    let copy = tokens.rev().fold(source.clone(), |copy, it| copy.with(&it.changed_to(input)));
    copy.text.replace("process.platform", "'linux'")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn javascript_reads_standard_input_where_there_is_no_dev() {
        let text = "read(process.platform === 'linux' ? \"/dev/stdin\" : 'in.txt');\nread('./dev/stdin') // dev/stdin";
        let source = ProgramText { language: Language::JavaScript, text: text.into() };
        assert_eq!(as_on_linux(&source, "0"), "read('linux' === 'linux' ? 0 : 'in.txt');\nread(0) // dev/stdin");
    }
}
