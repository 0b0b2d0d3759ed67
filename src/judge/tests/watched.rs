//! A [`Student`] as a source file that can be watched.

use std::convert::Infallible;

use itertools::Itertools;

use super::student::{Bug, Deed, Student, Style};
use crate::{
    judge::{Language, Program, Run, text::ProgramText},
    puzzle::Board,
    recording::{
        Act,
        report::{Focus, NotWatched},
    },
};

pub const TAKE_LINE: usize = 3;
pub const PUT_LINE: usize = 5;
const TEXT: &str = "def search():\n    while q:\n        now = q.popleft()\n        for new in moves(now):\n            q.append(new)\n";

pub struct Watched {
    bug: Bug,
    style: Style,
    text: ProgramText,
}

impl Watched {
    pub fn new(bug: Bug, style: Style) -> Self {
        Self { bug, style, text: ProgramText { language: Language::Python, text: TEXT.into() } }
    }

    fn run_for(&self, board: &Board, most_events: usize) -> Run {
        let mut student = Student::new(board.rows(), self.bug);
        let output = student.answer(self.style).to_string().into();
        let event = |Deed(act, marbles): &Deed| {
            let (kind, line) = match act {
                Act::Take => ("take", TAKE_LINE),
                Act::Put => ("put", PUT_LINE),
                Act::Call => ("call", PUT_LINE),
                Act::Return => ("return", PUT_LINE),
            };
            format!(r#"["{kind}","q",{line},0,1,0,{marbles:?}]"#)
        };
        let stop = (student.deeds.len() > most_events).then(|| r#"["stop","",0,0,0,0,null]"#.into());
        let events = student.deeds.iter().take(most_events).map(event).chain(stop).join("\n");
        Run { output, events, read_its_input: true, ..Run::default() }
    }
}

impl Program for Watched {
    type Error = Infallible;

    async fn run_suite(&mut self, boards: &[Board]) -> Result<Vec<Run>, Infallible> {
        Ok(boards.iter().map(|board| self.run_for(board, 0)).collect())
    }

    async fn run(&mut self, board: &Board) -> Result<Run, Infallible> {
        Ok(self.run_for(board, 0))
    }

    fn text(&self) -> Option<&ProgramText> {
        Some(&self.text)
    }

    async fn watch(&mut self, boards: &[Board], focus: &Focus) -> Result<Result<Vec<Run>, NotWatched>, Infallible> {
        Ok(Ok(boards.iter().map(|board| self.run_for(board, focus.most_events)).collect()))
    }
}
