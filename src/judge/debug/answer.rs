//! The answer among a program's own prompts and prints.

use itertools::Itertools;

use crate::{
    judge::{Attempt, Run, attempt::read_ruling},
    puzzle::Board,
    search::Problem,
};

/// As if the answer were all that it printed.
pub fn judge_kindly(problem: Problem, board: Board, mut run: Run) -> Attempt {
    let lines = run.output.lines().collect_vec();
    let whole_lines = (0..lines.len()).rev().flat_map(|at| [lines.get(at..at + 2), lines.get(at..=at)]).flatten();
    let last = lines.len().saturating_sub(2);
    let after_a_label = (last..lines.len()).rev().filter_map(|at| {
        let (_, number) = lines[at].rsplit_once([':', '>', '?', '='])?;
        Some([number].iter().chain(&lines[at + 1..]).join("\n"))
    });
    let choices = whole_lines.map(|lines| lines.join("\n")).chain(after_a_label);
    let answer = choices.into_iter().find(|it| read_ruling(problem, it).is_some());
    if let Some(answer) = answer {
        run.output = answer.into();
    }
    Attempt::judge(problem, board, run)
}

/// The first line that is not the answer, if the answer is found only by passing over some.
pub fn extra_line(problem: Problem, board: &Board, run: &Run) -> Option<String> {
    let answer = judge_kindly(problem, board.clone(), run.clone()).got?;
    let is_clean = Attempt::judge(problem, board.clone(), run.clone()).got.is_some_and(|it| it == answer);
    let mut lines = run.output.lines().map(str::trim).filter(|it| !is_clean && !it.is_empty());
    lines.find(|line| !answer.to_string().lines().contains(line)).map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::built_in;

    #[test]
    fn prompts_and_prints_do_not_hide_the_answer() {
        let answer = |problem, output: &str| {
            let run = Run { output: output.to_owned().into(), ..Run::default() };
            judge_kindly(problem, built_in("blocker"), run).got.map(|it| it.to_string())
        };
        for output in ["2", "queue: []\n2\ndone", "size? row: row: 2\n", "7\n2", "answer = 2"] {
            assert_eq!(answer(Problem::FewestTilts, output).as_deref(), Some("2"), "{output}");
        }
        assert_eq!(answer(Problem::WithPath, "N M: 2\nRD").as_deref(), Some("2\nRD"));
        assert_eq!(answer(Problem::FewestTilts, "1 1 1 2"), None);
    }
}
