//! A tool that cannot work in the sandbox would make every program look wrong. So before a program is blamed for not
//! compiling or not starting, one that is known to be right is tried.

use anyhow::bail;
use indicatif::ProgressBar;

use super::{
    Runner,
    child::Bounds,
    launch::{Launch, Launcher},
    project::Project,
    source::SourceCode,
    toolchain::{Builder, CompileError, Helper},
};
use crate::{
    judge::{Exit, Language, text::ProgramText},
    puzzle::{Game, library},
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
pub fn check_the_tool(language: Language, runner: &Runner) -> anyhow::Result<()> {
    let Some(tool) = runner.tool(language)?.filter(|it| runner.is_confining() && it.works.get().is_none()) else {
        return Ok(());
    };
    let source = ProgramText { language, text: right_program(language).into() };
    let project = Project::alone(SourceCode { path: language.usual_file().into(), source });
    let errors = match Builder::new(&project, runner).build(&project.main.source, Helper::None)? {
        Err(CompileError(messages)) => messages,
        Ok(runnable) => {
            let (board, bounds) = (library::first_of(Game::Walk).puzzle().board, Bounds::OF_A_COMPILER);
            let run = Launcher { runner, bar: ProgressBar::hidden() }.run(Launch::new(&runnable, &board, bounds))?;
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
