//! One source file, and what it says about the files around it.

use std::{
    borrow::Cow,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use encoding_rs::Encoding;
use itertools::{Itertools, chain};
use regex_lite::Regex;

use super::syntax::Syntax;
use crate::{
    judge::{
        Language,
        text::{ProgramText, SourceToken},
    },
    puzzle::read::{decode, with_plain_line_ends},
    view::{Line, catalogue::say},
};

pub const LONGEST_MIB: u64 = 4;
const HEADERS: [&str; 3] = ["h", "hpp", "hh"];
/// Modules of Python's own that a solution imports, and that people also name a file after.
const STANDARD: &str =
    "array bisect collections copy enum functools heapq io itertools math os queue random re string sys time typing";
/// Python's `site` defines these, or they may import anything.
const FROM_SITE: [&str; 5] = ["exit", "quit", "__import__", "exec", "eval"];
const READS_INPUT: &str =
    "input stdin Stdin scanf getchar fgets cin Scanner BufferedReader readFileSync readLine readln Scan Scanf Scanln";

#[derive(Clone)]
pub struct SourceFile {
    /// From the top of what was handed in.
    pub path: PathBuf,
    pub source: ProgramText,
    pub has_a_main: bool,
    pub can_start: bool,
    /// By what it imports and defines: `test.py` is many a beginner's solution.
    pub has_tests: bool,
    pub reads_input: bool,
    /// Python's `site` finds installed packages and defines `exit`. It can take far longer to load than a search to run.
    pub needs_site: bool,
    /// The files and folders that it may mean by its imports. Most of them are not there.
    pub paths_named: Vec<PathBuf>,
}

/// One byte more than `most`, to tell that there are too many.
pub fn read_capped(source: impl Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// A header counts as C++.
pub fn language_of(path: &Path) -> Option<Language> {
    Language::of_file(&path.to_string_lossy()).or(is_a_header(path).then_some(Language::Cpp))
}

pub fn is_a_header(path: &Path) -> bool {
    path.extension().is_some_and(|own| HEADERS.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

impl SourceFile {
    /// `name` is what the user calls it.
    pub fn of(path: &Path, bytes: &[u8], name: &str) -> Result<Self, Line> {
        let language = language_of(path).ok_or_else(|| say!("no-such-file", name))?;
        if bytes.len() as u64 > LONGEST_MIB << 20 {
            return Err(say!("source-too-long", name, most = LONGEST_MIB));
        }
        let text = as_declared(bytes).filter(|_| language == Language::Python).unwrap_or_else(|| decode(bytes));
        let source = ProgramText { language, text };
        let tokens = source.tokens();
        let words = || tokens.iter().map(|it| it.text);
        // As `main`, but not as in `unittest.main`.
        let bare = || chain![[""], words(), [""]].tuple_windows().filter(|&(before, _, _)| before != ".");
        let (imports, endings) = imports(&source, &tokens);
        // Only a package of the program's own is a folder.
        let names = imports.iter().unique().cartesian_product(endings);
        let names = names.filter(|(name, ending)| !ending.is_empty() || !is_standard(name));
        let has_a_main = !language.is_interpreted() && bare().any(|it| matches!(it, (_, "main", "(")));
        let is_a_script = language.is_interpreted() && !tokens.is_empty() && !path.ends_with("__init__.py");
        Ok(Self {
            path: path.into(),
            has_a_main,
            can_start: is_a_script || (has_a_main && !is_a_header(path)),
            has_tests: words().any(|it| ["unittest", "pytest", "junit", "\"testing\""].contains(&it))
                && words().any(|it| it.starts_with("test") || it.starts_with("Test")),
            reads_input: words().any(|word| READS_INPUT.split(' ').contains(&word))
                || words().tuple_windows().any(|it| matches!(it, ("System", ".", "in") | ("open", "(", "0"))),
            needs_site: !imports.iter().all(|it| is_standard(it)) || bare().any(|(_, it, _)| FROM_SITE.contains(&it)),
            paths_named: names.map(|(name, ending)| path.with_file_name(format!("{name}{ending}"))).collect(),
            source,
        })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Such as another problem's `queue.py`, where a program means Python's own.
    pub fn is_a_solution_with_a_standard_name(&self) -> bool {
        let has_such_a_name = self.path.file_stem().is_some_and(|it| is_standard(&it.to_string_lossy()));
        let reads_or_prints = self.reads_input || self.source.text.lines().any(|it| it.starts_with("print("));
        self.source.language == Language::Python && has_such_a_name && reads_or_prints
    }
}

fn is_standard(module: &str) -> bool {
    STANDARD.split(' ').contains(&module)
}

/// The names by which a source refers to other files, and the endings that those may have.
fn imports<'a>(source: &'a ProgramText, tokens: &[SourceToken<'a>]) -> (Vec<&'a str>, &'static [&'static str]) {
    let words = || tokens.iter().map(|it| it.text);
    match source.language {
        Language::Python => (python_modules(source, tokens), &[".py", ""]),
        Language::C | Language::Cpp => {
            let syntax = Syntax::of(source);
            let paths = syntax.of_kind(&["preproc_include"]).filter_map(|it| syntax.field(it, "path"));
            // What `board.h` declares, `board.c` defines.
            let stems = paths.filter_map(|it| Some(it.strip_prefix('"')?.rsplit_once('.')?.0));
            (stems.collect(), &[".h", ".hpp", ".hh", ".c", ".cpp", ".cc", ".cxx"])
        }
        Language::JavaScript => {
            let texts = words().map(|it| it.trim_matches(['"', '\'']));
            (texts.filter(|it| it.starts_with('.') && it.contains('/')).collect(), &[".js", ""])
        }
        Language::Rust => {
            let modules = words().tuple_windows().filter(|it| matches!(it, ("mod", _, ";")));
            (modules.map(|(_, name, _)| name).collect(), &[".rs", ""])
        }
        Language::Java => {
            let own = words().tuple_windows().filter(|&(kind, _)| kind == "class").map(|(_, name)| name).collect_vec();
            (words().filter(|it| it.starts_with(char::is_uppercase) && !own.contains(it)).collect(), &[".java"])
        }
        Language::Go | Language::Kotlin => (Vec::new(), &[]),
    }
}

/// The first name of each. The lexer serves here because tree-sitter's Python overruns a buffer on a few hundred levels
/// of indentation, and this runs outside the sandbox.
fn python_modules<'a>(source: &ProgramText, tokens: &[SourceToken<'a>]) -> Vec<&'a str> {
    let statements = tokens.chunk_by(|one, next| {
        let is_continued = source.text[one.bytes.end..next.bytes.start].trim() == "\\";
        ![";", ":"].contains(&one.text) && (one.line == next.line || is_continued)
    });
    let pairs = statements.flat_map(|all| all.windows(2).map(|pair| (all[0].text, pair[0].text, pair[1].text)));
    let modules = pairs.filter(|it| matches!(it, ("from", "from", _) | ("import", "import" | ",", _)));
    modules.map(|(.., name)| name).filter(|&it| it != ".").collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_is_read_in_the_encoding_that_it_declares() {
        for head in ["# coding: cp949", "#!/usr/bin/python\r\n# -*- coding: euc-kr -*-", "# 구슬 coding=MS949"] {
            let text = format!("{head}\r\n구슬 = 1");
            for bytes in [&*encoding_rs::EUC_KR.encode(&text).0, text.as_bytes()] {
                let read = SourceFile::of("a.py".as_ref(), bytes, "").unwrap();
                assert_eq!(read.source.text, text.replace('\r', ""));
            }
        }
    }

    #[test]
    fn only_a_program_of_standard_modules_does_without_site() {
        let needs_it = |text: &str| SourceFile::of("a.py".as_ref(), text.as_bytes(), "").unwrap().needs_site;
        assert!(!needs_it("import sys, copy\nfrom collections import deque\nsys.exit() # import numpy"));
        for text in
            ["exit()", "import sys, numpy", "try: import numpy", "import os, \\\n numpy", "import sys\nif x: quit(0)"]
        {
            assert!(needs_it(text), "{text}");
        }
    }

    #[test]
    fn imports_are_found_in_code_and_not_in_comments() {
        let named = |name: &str, text: &str| {
            let file = SourceFile::of(name.as_ref(), text.as_bytes(), "").unwrap();
            file.paths_named.iter().map(|it| it.file_stem().unwrap().to_string_lossy()).unique().join(" ")
        };
        let python =
            "import a.x as y, b; from c.x import (y, z)\n\"\"\"\nimport x\n\"\"\"\nif y: import d\nfrom . import x";
        assert_eq!(named("main.py", python), "a b c d");
        let cpp = "#include <x.h>\n# include \"a.h\"\n/*\n#include \"x.h\"\n*/\n#ifdef X\n#include \"../b.c\"\n#endif\nint f( {";
        assert_eq!(named("main.cpp", cpp), "a b");
    }
}
