//! A program as it was given, and what follows from that alone.

use std::{ffi::OsString, path};

use itertools::{Itertools, chain};

use super::{Runner, project::Project};
use crate::{
    judge::Language,
    named::Named,
    program::exports,
    puzzle::Game,
    search::Problem,
    view::{
        marks::Remark,
        screens::report::{Call, CommandLine},
    },
};

pub enum Submission {
    Command(Vec<OsString>),
    Source(Project),
}

impl Submission {
    pub fn project(&self) -> Option<&Project> {
        if let Self::Source(project) = self { Some(project) } else { None }
    }

    /// A command is the user's own, and is never confined.
    pub fn runner(&self, no_sandbox: bool) -> anyhow::Result<Runner> {
        Runner::new(!no_sandbox && self.project().is_some())
    }

    fn words(&self) -> Vec<String> {
        match self {
            Self::Command(words) => words.iter().map(|it| it.display().to_string()).collect(),
            Self::Source(project) => vec![project.name.clone()],
        }
    }

    pub fn name(&self) -> String {
        self.words().join(" ")
    }

    pub fn language(&self) -> Option<Language> {
        Language::of_command(&self.words())
    }

    pub fn problem(&self, asked_for: Option<Problem>, game: Game) -> Problem {
        let of_the_path = || {
            let project = self.project()?;
            problem_in(&path::absolute(project.origin.join(&project.main.path)).ok()?.to_string_lossy())
        };
        asked_for.or_else(|| of_the_path().filter(|_| game.has_blue())).unwrap_or(Problem::usual_in(game))
    }

    pub fn remarks(&self, asked_for: Option<Problem>, game: Game, has_passed: bool) -> Vec<Remark> {
        let problem = self.problem(asked_for, game);
        let is_of_the_path = asked_for.is_none() && problem != Problem::usual_in(game);
        let files = self.project().filter(|_| !has_passed).into_iter().flat_map(|it| chain![[&it.main], &it.others]);
        let undecoded = files.filter_map(|it| {
            let name = it.path.file_name()?.display().to_string();
            Some(Remark::NotUtf8 { name, line: it.source.first_line_not_decoded()? })
        });
        let outside = self.project().filter(|it| it.reaches_outside && !has_passed).map(|_| Remark::ReachesOutside);
        chain![is_of_the_path.then_some(Remark::ProblemOfThePath(problem)), undecoded.take(1), outside].collect()
    }

    pub fn call(&self, game: Game) -> Call {
        let marbles = std::env::args_os().next().unwrap_or_default().to_string_lossy().into_owned();
        let is_a_command = self.project().is_none();
        let typed = CommandLine { marbles, program: self.words(), is_a_command, unasked: self.problem(None, game) };
        Call { game, language: self.language(), typed: Some(typed) }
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
