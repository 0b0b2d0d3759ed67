//! A tool that cannot work in the sandbox would make every program look wrong. So before a program is blamed for not
//! compiling or not starting, one that is known to be right is tried.

use anyhow::bail;
use indicatif::ProgressBar;

use super::{Job, Limits};
use crate::{
    judge::{Exit, Language},
    program::{
        build::{Build, CompileError, Helper, Machine, TO_COMPILE},
        source::{Project, SourceFile},
    },
    view::catalogue::say,
};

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

/// It is done once for each tool that passes.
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
