//! `marbles check`, on one program or on a whole class.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use anyhow::bail;
use itertools::Itertools;
use pollster::FutureExt;

use super::{
    Status,
    arguments::{CheckOptions, LearnerOptions},
    console::Console,
    explain, open,
    program::{
        Guard, Solution, kill_orphans,
        source::{CompileError, is_a_source},
    },
    system::{System, expand_home},
};
use crate::{
    judge::{self, Checked, HandedIn, Language},
    puzzle::{Board, Game},
    search::Interrupted,
    view::{
        Line,
        catalogue::{Dialect, say},
        export::verdicts,
        screens::report::{self, Call, CommandLine},
    },
};

pub fn run(arguments: &CheckOptions, console: &mut Console) -> anyhow::Result<Status> {
    let (learner, words) = (&arguments.learner, &program(&arguments.learner));
    let game = learner.game.unwrap_or_default();
    Dialect::of(game).choose();
    let more = arguments.boards.as_deref().map(|name| judge_s_boards(name, game)).transpose()?.unwrap_or_default();
    let guard = Guard::new()?;
    if is_a_class(words) {
        return mark(&sources(words)?, arguments, &more, &guard, console);
    }
    let checked = check(words, learner, game, &more, &guard, say!("progress-checking"))?;
    let only = HandedIn { name: words.iter().map(|it| it.display()).join(" "), checked };
    if arguments.csv {
        console.raw(&verdicts::csv(std::slice::from_ref(&only)))?;
    } else if learner.json {
        console.raw(&(verdicts::checked(&only.checked, is_a_source(&words[0]).then_some(&only.name)) + "\n"))?;
    } else {
        console.report(report::checked(&only.checked, &call(words, game)))?;
    }
    Ok(if only.checked.has_passed() { Status::Done } else { Status::Failed })
}

/// A file that cannot be run, for want of a compiler, is reported and costs no other.
fn mark(
    files: &[PathBuf],
    arguments: &CheckOptions,
    more: &[Board],
    guard: &Guard,
    console: &mut Console,
) -> anyhow::Result<Status> {
    let (mut class, game) = (Vec::new(), arguments.learner.game.unwrap_or_default());
    for (file, number) in files.iter().zip(1_usize..) {
        let name = file.display().to_string();
        let label = say!("progress-marking", number, count = files.len(), name);
        match check(&[file.into()], &arguments.learner, game, more, guard, label) {
            Ok(checked) => class.push(HandedIn { name, checked }),
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => _ = explain(&error, console),
        }
    }
    if arguments.csv {
        console.raw(&verdicts::csv(&class))?;
    } else if arguments.learner.json {
        class.iter().try_for_each(|it| console.raw(&(verdicts::checked(&it.checked, Some(&it.name)) + "\n")))?;
    } else if !class.is_empty() {
        console.report(report::class::class(&class, game))?;
    }
    Ok(match class.iter().all(|it| it.checked.has_passed()) {
        _ if class.len() < files.len() => Status::BadInput,
        true => Status::Done,
        false => Status::Failed,
    })
}

/// At the prompt of `marbles debug`.
pub fn report(learner: &LearnerOptions, game: Game, console: &mut Console) -> anyhow::Result<Checked> {
    let words = program(learner);
    let checked = check(&words, learner, game, &[], &Guard::new()?, say!("progress-checking"))?;
    console.report(report::checked(&checked, &call(&words, game)))?;
    Ok(checked)
}

fn check(
    program: &[OsString],
    learner: &LearnerOptions,
    game: Game,
    more: &[Board],
    guard: &Guard,
    label: Line,
) -> anyhow::Result<Checked> {
    Ok(match Solution::new(program, learner.timeout, guard, label)? {
        Err(CompileError(messages)) => Checked::NotCompiled(messages),
        Ok(mut solution) => {
            let mut report = judge::check(learner.problem(game), game, more, &mut solution).block_on()?;
            report.left_children |= kill_orphans();
            Checked::Ran(report.into())
        }
    })
}

fn judge_s_boards(name: &str, game: Game) -> anyhow::Result<Vec<Board>> {
    let boards = open(name, Some(game), &mut System::new())?.all()?;
    boards.iter().try_for_each(refuse_if_too_large)?;
    Ok(boards.into_iter().map(Board::into_input).collect())
}

pub fn refuse_if_too_large(board: &Board) -> anyhow::Result<()> {
    let size = board.size();
    if !size.is_the_judge_s() {
        bail!(say!("larger-than-the-judge-s", size));
    }
    Ok(())
}

/// Whether the words name many programs, and not one command.
pub fn is_a_class(words: &[OsString]) -> bool {
    is_a_source(&words[0]) && (words.len() > 1 || Path::new(&words[0]).is_dir())
}

fn sources(words: &[OsString]) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for word in words {
        let (name, before) = (word.display().to_string(), files.len());
        if Path::new(word).is_dir() {
            add_folder(word.as_ref(), &mut files)?;
        } else if Language::of_file(&name).is_some() {
            files.push(word.into());
        } else {
            bail!(say!("not-a-source", name));
        }
        if files.len() == before {
            bail!(say!("no-sources", name));
        }
    }
    Ok(files)
}

/// Also its folders, as each student may have one. Not what is hidden, which archives are full of.
fn add_folder(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    let entries: Vec<_> = fs::read_dir(folder)?.try_collect()?;
    for entry in entries.into_iter().sorted_by_key(|it| it.file_name()) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name == "__MACOSX" {
            continue;
        } else if entry.file_type()?.is_dir() {
            add_folder(&entry.path(), files)?;
        } else if Language::of_file(&name).is_some() {
            files.push(entry.path());
        }
    }
    Ok(())
}

/// cmd and PowerShell pass `~` on as it is.
pub fn program(learner: &LearnerOptions) -> Vec<OsString> {
    learner.program.iter().map(|word| if cfg!(windows) { expand_home(word).into() } else { word.clone() }).collect()
}

pub fn call(program: &[OsString], game: Game) -> Call {
    let marbles = std::env::args_os().next().unwrap_or_default().to_string_lossy().into_owned();
    let program: Vec<String> = program.iter().map(|word| word.to_string_lossy().into()).collect();
    Call { game, language: Language::of_command(&program), typed: Some(CommandLine { marbles, program }) }
}
