//! The program that `check` or `debug` is given, and what follows from the words that name it.

use std::path::{self, Path, PathBuf};

use anyhow::{Result, bail, ensure};
use itertools::{Itertools, chain};
use pollster::FutureExt;

use super::{
    arguments::LearnerOptions,
    class::{OTHER_ARCHIVES, Student, Work, exports, has_an_extension_of, is_an_archive},
    console::Console,
};
use crate::{
    judge::{
        self, Checked, Language,
        debug::first_wrong_step,
        own_tests::{Test, run_tests},
        watch::watch,
    },
    named::Named,
    program::{Built, Code, CompileError, Machine, Solution, kill_orphans, source::Project},
    puzzle::{Board, Game},
    search::Problem,
    view::{
        Line,
        catalogue::say,
        export::verdicts,
        marks::{HandedIn, Remark},
        screens::report::{Call, CommandLine, Shell, handed_in, watch::ran_out},
    },
};

/// What a program is run on.
pub enum Inputs {
    /// With a teacher's own boards.
    SuiteAnd(Vec<Board>),
    Tests(Vec<Test>),
}

pub struct Submission<'a> {
    pub code: Code,
    pub options: &'a LearnerOptions,
    /// The one that was asked for. A problem in the path may bring another.
    pub game: Game,
}

impl<'a> Submission<'a> {
    /// As its files now are.
    pub fn read(options: &'a LearnerOptions, game: Game) -> Result<Self> {
        let code = match (&options.sources[..], is_a_class(&options.sources)?) {
            ([], _) => Code::Command(options.command.clone()),
            ([file], false) => Code::Source(Project::read(file)?),
            ([folder], true) => {
                let Work { mut programs, mut not_run, .. } = Work::of(Student::at(folder))?;
                match programs.len() {
                    0 if let Err(why) = not_run.remove(0).checked => bail!(why),
                    1 => Code::Source(programs.remove(0)),
                    _ => bail!(say!("one-source-only")),
                }
            }
            _ => bail!(say!("one-source-only")),
        };
        Ok(Self { code, options, game })
    }

    pub fn project(&self) -> Option<&Project> {
        if let Code::Source(project) = &self.code { Some(project) } else { None }
    }

    /// A command is the user's own, and is never confined.
    pub fn machine(&self) -> Result<Machine> {
        Machine::new(!self.options.no_sandbox && self.project().is_some())
    }

    /// `label` stands before the progress.
    pub fn build(&'a self, machine: &'a Machine, label: Line) -> Built<Solution<'a>> {
        let usual = Language::of_command(&self.words()).map_or(Language::USUAL_TIME, Language::time_allowed);
        Solution::new(&self.code, self.options.timeout.unwrap_or(usual), machine, label)
    }

    /// [`Self::check`], outside a class.
    pub fn check_alone(&self, inputs: &Inputs, looks_closer: bool) -> Result<HandedIn> {
        self.check(&self.machine()?, inputs, looks_closer, say!("progress-checking"))
    }

    pub fn report(&self, only: &HandedIn, console: &mut Console) -> std::io::Result<()> {
        if self.options.json {
            return console.raw(&(verdicts::json_of_one(only, self.project().is_some()) + "\n"));
        }
        console.report(handed_in(only, &self.call()))
    }

    /// `looks_closer` asks for the first wrong step too, or for the search on the test that fails.
    pub fn check(&self, machine: &Machine, inputs: &Inputs, looks_closer: bool, label: Line) -> Result<HandedIn> {
        let (problem, mut finding) = (self.problem(), None);
        let checked = match (self.build(machine, label)?, inputs) {
            (Err(CompileError(messages)), _) => Checked::NotCompiled(messages),
            (Ok(mut solution), Inputs::Tests(tests)) => {
                let mut tested = run_tests(tests, &mut solution).block_on()?;
                let watchable = self.project().filter(|it| looks_closer && it.language().can_be_watched());
                if let Some((failure, Project { name, main, .. })) = tested.failure.as_mut().zip(watchable) {
                    let watched = watch(name, &main.source, Some(&failure.test.input), ran_out, &mut solution);
                    failure.watched = watched.block_on()?.ok();
                }
                if !machine.is_confining() {
                    kill_orphans();
                }
                Checked::Tested(tested.into())
            }
            (Ok(mut solution), Inputs::SuiteAnd(more)) => {
                let game = problem.game(self.game);
                let more = more.iter().filter(|it| it.game() == game).cloned().collect_vec();
                let mut report = judge::check(problem, game, &more, &mut solution).block_on()?;
                // In the sandbox no process can leave its group.
                report.left_children |= !machine.is_confining() && kill_orphans();
                if looks_closer {
                    finding = first_wrong_step(&report, &mut solution).block_on()?;
                }
                Checked::Ran(report.into())
            }
        };
        Ok(HandedIn {
            file: self.words().join(" "),
            path: self.project().map(|it| it.main.path.clone()).unwrap_or_default(),
            language: Language::of_command(&self.words()),
            problem: self.options.tests.is_none().then_some(problem),
            remarks: self.remarks(checked.has_passed()),
            checked: Ok(checked),
            finding,
        })
    }

    fn words(&self) -> Vec<String> {
        match &self.code {
            Code::Command(words) => words.iter().map(|it| it.display().to_string()).collect(),
            Code::Source(project) => vec![project.name.clone()],
        }
    }

    pub fn problem(&self) -> Problem {
        let of_a_maze = self.game.is_a_maze().then_some(Problem::Maze);
        self.options.problem.or(of_a_maze).unwrap_or_else(|| self.problem_unasked())
    }

    fn problem_unasked(&self) -> Problem {
        let path = self.project().and_then(|it| path::absolute(it.origin.join(&it.main.path)).ok());
        let of_the_path = path
            .filter(|_| self.game.has_blue() && self.options.tests.is_none())
            .and_then(|it| problem_in(&it.to_string_lossy()));
        of_the_path.unwrap_or(Problem::usual_in(self.game))
    }

    pub fn remarks(&self, has_passed: bool) -> Vec<Remark> {
        let (problem, failed) = (self.problem(), self.project().filter(|_| !has_passed));
        let is_of_the_path =
            self.options.problem.is_none() && problem != Problem::usual_in(self.game) && !self.game.is_a_maze();
        let undecoded = failed.iter().flat_map(|it| chain![[&it.main], &it.others]).find_map(|it| {
            let name = it.path.file_name()?.display().to_string();
            Some(Remark::NotUtf8 { name, line: it.source.first_line_not_decoded()? })
        });
        let outside = failed.filter(|it| it.reaches_outside).map(|_| Remark::ReachesOutside);
        chain![is_of_the_path.then_some(Remark::ProblemOfThePath(problem)), undecoded, outside].collect()
    }

    pub fn call(&self) -> Call {
        let marbles = std::env::args_os().next().unwrap_or_default().to_string_lossy().into_owned();
        let is_a_command = self.project().is_none();
        let tests = self.options.tests.as_ref().map(|it| it.display().to_string());
        let typed =
            CommandLine { marbles, program: self.words(), is_a_command, unasked: self.problem_unasked(), tests };
        let files = self.project().into_iter().flat_map(|it| chain![[&it.main], &it.others]);
        let searches_for_no_piece = judge::searches_for_no_piece(files.map(|it| &it.source));
        Call {
            game: self.problem().game(self.game),
            language: Language::of_command(&self.words()),
            searches_for_no_piece,
            typed: Some(typed),
        }
    }
}

/// A folder or an archive of students, or else a path for each. What is neither that nor a source is refused.
pub fn is_a_class(paths: &[PathBuf]) -> Result<bool, Line> {
    let Some(first) = paths.first() else { return Ok(false) };
    let (name, can_start) = (first.display().to_string(), which::which(first).is_ok());
    // The first path of `class/*` may be any file, and on some disks every file can be started.
    let is_a_student_s =
        first.symlink_metadata().is_ok() && (!can_start || paths.iter().map(|it| it.parent()).all_equal());
    if first.is_dir() || is_an_archive(first) || (paths.len() > 1 && is_a_student_s) {
        Ok(true)
    } else if Language::of_file(&name).is_some() {
        Ok(paths.len() > 1)
    } else {
        Err(refusal(first, paths, can_start))
    }
}

/// Of words that begin with no source.
fn refusal(first: &Path, words: &[PathBuf], can_start: bool) -> Line {
    let name = first.display().to_string();
    let is_a_program = first.extension().is_none() || has_an_extension_of(first, "out") || can_start;
    if !first.exists() && !is_a_program {
        say!("no-such-file", name)
    } else if has_an_extension_of(first, "md markdown txt ipynb pdf doc docx hwp hwpx rtf html") {
        say!("note-as-a-source", name)
    } else if has_an_extension_of(first, OTHER_ARCHIVES) {
        say!("another-archive", name)
    } else if is_a_program {
        let command = words.iter().map(|it| Shell::HERE.argument(&it.to_string_lossy())).join(" ");
        say!("command-needs-dashes", name, command)
    } else {
        say!("another-language", name)
    }
}

/// As a program for that game reads it.
pub fn as_the_judge_s(board: Board, game: Game) -> Result<Board> {
    let (size, problem) = (board.size(), if game.is_a_maze() { Problem::Maze } else { Problem::default() });
    let most = problem.longest_side();
    ensure!(size.longer_side() <= most, say!("larger-than-the-judge-s", size, most));
    match [board.game().is_a_maze(), game.is_a_maze()] {
        [false, false] => Ok(board.into_input()),
        [true, false] => bail!(say!("maze-needs-its-problem")),
        [true, true] if board.goes_from_corner_to_corner() && problem.solve(&board).number > 0 => {
            Ok(Board::new(board.grid().clone(), Game::MAZE).expect("only its form differs"))
        }
        [_, true] => bail!(say!("not-the-judge-s-maze")),
    }
}

/// That of the last name in the path that has one. A name that has two chooses neither, and
/// a platform's ID chooses none.
fn problem_in(path: &str) -> Option<Problem> {
    let in_name = |name: &str| {
        let name = exports::label(name).map_or(name.into(), |it| it.path.unwrap_or_default().display().to_string());
        let numbers = name.split(|it: char| !it.is_ascii_digit()).collect_vec();
        Problem::ALL.iter().copied().filter(|it| numbers.contains(&it.name())).collect_vec()
    };
    path.rsplit(['/', '\\']).map(in_name).find(|it| !it.is_empty())?.into_iter().exactly_one().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_is_a_whole_number_and_the_nearest_to_the_file() {
        let found = |path| problem_in(path).map(Named::name);
        assert_eq!(found("boj/15653. 구슬 탈출 4/main.py"), Some("15653"));
        assert_eq!(found(r"13459\BOJ_15644.java"), Some("15644"));
        assert_eq!(found("boj_15653_4_a.py"), Some("15653"));
        assert_eq!(found("Kim_15653_assignsubmission_file/a.py").or(found("kim_15653_9011_a.py")), None);
        assert_eq!(found("class/2015653/a.py"), None);
        assert_eq!(found("15653/13459_13460.py"), None);
    }
}
