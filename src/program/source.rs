//! One source file, and what it says about the files around it.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::bail;
use encoding_rs::Encoding;
use itertools::Itertools;
use regex_lite::Regex;

use crate::{
    judge::{
        Language,
        text::{Lexeme, ProgramText},
    },
    puzzle::read::{decode, with_plain_line_ends},
    view::catalogue::say,
};

pub const LONGEST_MIB: u64 = 4;
const HEADERS: [&str; 3] = ["h", "hpp", "hh"];
/// Modules of Python's own that a solution imports, and that people also name a file after.
const STANDARD: &str =
    "array bisect collections copy enum functools heapq io itertools math os queue random re string sys time typing";

#[derive(Clone)]
pub struct SourceCode {
    /// From the top of what was handed in.
    pub path: PathBuf,
    pub source: ProgramText,
}

/// A header counts as C++.
pub fn language_of(path: &Path) -> Option<Language> {
    Language::of_file(&path.to_string_lossy()).or(is_a_header(path).then_some(Language::Cpp))
}

pub fn is_a_header(path: &Path) -> bool {
    path.extension().is_some_and(|own| HEADERS.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

impl SourceCode {
    /// `name` is what the user calls it.
    pub fn of(path: &Path, bytes: &[u8], name: &str) -> anyhow::Result<Self> {
        let Some(language) = language_of(path) else { bail!(say!("no-such-file", name)) };
        if bytes.len() as u64 > LONGEST_MIB << 20 {
            bail!(say!("source-too-long", name, most = LONGEST_MIB));
        }
        let text = as_declared(bytes).filter(|_| language == Language::Python).unwrap_or_else(|| decode(bytes));
        Ok(Self { path: path.into(), source: ProgramText { language, text } })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// It starts at its top, and has no `main` to tell that it is a program.
    pub fn is_a_script(&self) -> bool {
        self.source.language.is_interpreted()
    }

    pub fn has_a_main(&self) -> bool {
        let mut triples = self.words().tuple_windows();
        !self.is_a_script() && triples.any(|(before, name, after)| before != "." && (name, after) == ("main", "("))
    }

    pub fn can_start(&self) -> bool {
        let has_statements = || self.words().next().is_some() && !self.path.ends_with("__init__.py");
        (self.has_a_main() && !is_a_header(&self.path)) || (self.is_a_script() && has_statements())
    }

    /// By what it imports and defines: `test.py` is many a beginner's solution.
    pub fn has_tests(&self) -> bool {
        self.words().any(|it| ["unittest", "pytest", "junit", "\"testing\""].contains(&it))
            && self.words().any(|it| it.starts_with("test") || it.starts_with("Test"))
    }

    pub fn reads_input(&self) -> bool {
        const WORDS: &str = "input stdin Stdin scanf getchar fgets cin Scanner BufferedReader readFileSync readLine \
            readln Scan Scanf Scanln";
        self.words().any(|word| WORDS.split(' ').any(|it| it == word))
            || self.words().tuple_windows().any(|it| matches!(it, ("System", ".", "in") | ("open", "(", "0")))
    }

    /// Such as another problem's `queue.py`, where a program means Python's own.
    pub fn is_a_solution_with_a_standard_name(&self) -> bool {
        let is_standard = |stem: &Path| STANDARD.split(' ').any(|it| stem.ends_with(it));
        let reads_or_prints = || self.reads_input() || self.source.text.lines().any(|it| it.starts_with("print("));
        self.source.language == Language::Python && is_standard(&self.path.with_extension("")) && reads_or_prints()
    }

    /// Python's `site` finds installed packages and defines `exit`. It can take far longer to load than a search to run.
    pub fn needs_site(&self) -> bool {
        const FROM_SITE: [&str; 5] = ["exit", "quit", "__import__", "exec", "eval"];
        let is_from_site = |(before, name): (&str, &str)| before != "." && FROM_SITE.contains(&name);
        let is_standard =
            |names: &Vec<&str>| !names.is_empty() && names.iter().all(|it| STANDARD.split(' ').contains(it));
        self.statements().map(imports).filter(is_standard).count() != self.words().filter(|&it| it == "import").count()
            || std::iter::once("").chain(self.words()).tuple_windows().any(is_from_site)
    }

    fn statements(&self) -> impl Iterator<Item = &str> {
        self.source.text.split(['\n', ';'])
    }

    /// The files and folders that it may mean by its imports. Most of them are not there.
    pub fn paths_named(&self) -> Vec<PathBuf> {
        let (words, lines) = (self.words(), self.source.text.lines().map(str::trim));
        let (names, endings): (Vec<&str>, &[&str]) = match self.source.language {
            Language::Python => (self.statements().flat_map(imports).collect(), &[".py", ""]),
            Language::C | Language::Cpp => {
                (lines.filter_map(included).collect(), &[".h", ".hpp", ".hh", ".c", ".cpp", ".cc", ".cxx"])
            }
            Language::JavaScript => {
                let quoted = self.source.tokens().into_iter().filter(|it| it.kind == Lexeme::Quoted);
                let texts = quoted.map(|it| it.text.trim_matches(['"', '\'']));
                (texts.filter(|it| it.starts_with('.') && it.contains('/')).collect(), &[".js", ""])
            }
            Language::Rust => (
                words.tuple_windows().filter(|it| matches!(it, ("mod", _, ";"))).map(|it| it.1).collect(),
                &[".rs", ""],
            ),
            Language::Java => {
                let pairs = self.words().tuple_windows().filter(|(kind, _)| *kind == "class");
                let own = pairs.map(|(_, name)| name).collect_vec();
                (words.filter(|it| it.starts_with(char::is_uppercase) && !own.contains(it)).collect(), &[".java"])
            }
            Language::Go | Language::Kotlin => (Vec::new(), &[]),
        };
        // Only a package of the program's own is a folder.
        let names = names.into_iter().unique().cartesian_product(endings);
        let names = names.filter(|(name, ending)| !ending.is_empty() || !STANDARD.split(' ').contains(name));
        names.map(|(name, ending)| self.folder().join(format!("{name}{ending}"))).collect()
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.source.tokens().into_iter().map(|it| it.text)
    }
}

/// Python that names its encoding in one of its first two lines. An editor may since have saved it as UTF-8.
fn as_declared(bytes: &[u8]) -> Option<String> {
    static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*(?i:(?:cp|ms)(\d+)|([-\w.]+))").expect("it is a pattern")
    });
    let Cow::Owned(text) = String::from_utf8_lossy(bytes) else { return None };
    let declared = DECLARATION.captures(&text)?;
    let encoding = match declared.get(1) {
        Some(page) => codepage::to_encoding(page.as_str().parse().ok()?),
        None => Encoding::for_label(declared[2].replace("euc_", "euc-").replace("euckr", "euc-kr").as_bytes()),
    };
    Some(with_plain_line_ends(encoding?.decode(bytes).0.into()))
}

/// The first name of each module in a statement of Python.
fn imports(statement: &str) -> Vec<&str> {
    let modules = match statement.trim().split_once(' ') {
        Some(("from", rest)) => vec![rest],
        Some(("import", rest)) => rest.split(',').collect(),
        _ => Vec::new(),
    };
    modules.into_iter().filter_map(|it| it.trim().split(['.', ' ']).next()).filter(|it| !it.is_empty()).collect()
}

/// Without its extension: what `board.h` declares, `board.c` defines.
fn included(line: &str) -> Option<&str> {
    let name = line.strip_prefix('#')?.trim().strip_prefix("include")?.split('"').nth(1)?;
    Some(name.rsplit_once('.')?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_is_read_in_the_encoding_that_it_declares() {
        for head in ["# coding: cp949", "#!/usr/bin/python\r\n# -*- coding: euc-kr -*-", "# 구슬 coding=MS949"] {
            let text = format!("{head}\r\n구슬 = 1");
            for bytes in [&*encoding_rs::EUC_KR.encode(&text).0, text.as_bytes()] {
                let read = SourceCode::of("a.py".as_ref(), bytes, "").unwrap();
                assert_eq!(read.source.text, text.replace('\r', ""));
            }
        }
    }

    #[test]
    fn only_a_program_of_standard_modules_does_without_site() {
        let needs_it = |text: &str| {
            let source = ProgramText { language: Language::Python, text: text.into() };
            SourceCode { path: "a.py".into(), source }.needs_site()
        };
        assert!(!needs_it("import sys, copy\nfrom collections import deque\nsys.exit() # import numpy"));
        for text in ["exit()", "import sys, numpy", "try: import numpy", "import sys\nif x: quit(0)"] {
            assert!(needs_it(text), "{text}");
        }
    }
}
