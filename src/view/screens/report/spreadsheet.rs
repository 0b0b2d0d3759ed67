//! `check --csv`.

use itertools::Itertools;

use super::{Dialect, Line, fault, say};
use crate::{
    judge::{Attempt, Checked, Exit, Fault, Printed, own_tests::FailedTest},
    named::Named,
    puzzle::Game,
    search::Problem,
    view::{export::verdicts::outcome, marks::HandedIn},
};

const COLUMNS: [&str; 8] = ["file", "verdict", "agreed", "boards", "mistakes", "student", "problem", "reason"];
/// Of a line that a program or a compiler printed.
const MOST_QUOTED: usize = 120;

/// Each row comes with its student's name. The table has a byte-order mark, or Excel would garble Korean.
pub fn csv<'a>(rows: impl IntoIterator<Item = (&'a str, &'a HandedIn)>, game: Game) -> String {
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let mut write = |cells: [String; 8]| table.write_record(cells).expect("it is written to memory");
    write(COLUMNS.map(String::from));
    for (student, row) in rows {
        let [agreed, boards] = row.score().unwrap_or_default();
        // A game with one marble is no problem of the judge's, unless one was asked for.
        let problem = row.problem.filter(|&it| game.has_blue() || it != Problem::usual_in(game));
        write([
            // After `./` it is still the file's path.
            as_text("./", &row.file),
            outcome(row).into(),
            agreed.to_string(),
            boards.to_string(),
            row.mistakes().iter().map(Named::name).join(" "),
            as_text("'", student),
            problem.map(Named::name).unwrap_or_default().into(),
            as_text("'", &reason(row).to_string()),
        ]);
    }
    String::from_utf8_lossy(&table.into_inner().unwrap_or_default()).into()
}

/// With a mark before what a spreadsheet would take for a formula.
fn as_text(mark: &str, text: &str) -> String {
    format!("{}{text}", if text.trim_start().starts_with(['=', '+', '-', '@']) { mark } else { "" })
}

/// Why it did not pass, in one line.
fn reason(row: &HandedIn) -> Line {
    match &row.checked {
        Err(why) => why.clone(),
        Ok(Checked::NotCompiled(messages)) => the_error_in(messages),
        Ok(Checked::Tested(_)) => {
            row.failed_test().map_or(Line::default(), |FailedTest { test, run, fault, .. }| {
                let error = (*fault == Fault::Crash).then(|| the_error_in(&run.errors));
                fault::headline(Dialect::default(), *fault).also(say!("reason-test", name = test.name)).also(error)
            })
        }
        Ok(Checked::Ran(report)) => match (&report.own_file, &report.failure) {
            (Some(file), _) => say!("reason-own-file", name = file.name, line = file.line.to_string()),
            (None, Some(_)) if report.never_read_input => say!("fault-unread"),
            (None, Some(failure)) => of_a_run(failure),
            (None, None) => Line::default(),
        },
    }
}

fn of_a_run(Attempt { board, fault, got, expected, run, .. }: &Attempt) -> Line {
    fault.map(|it| fault::headline(Dialect::of(board.game()), it)).unwrap_or_default().also(match (got, &run.exit) {
        (Some(got), _) => say!("reason-answers", got = got.on_one_line(), expected = expected.on_one_line()),
        (None, Exit::Crashed(how)) => say!("reason-crash", how).also(the_error_in(&run.errors)),
        (None, _) => Line::default(),
    })
}

/// The first line that speaks of one. A traceback's quoted lines are indented.
fn the_error_in(messages: &Printed) -> Line {
    let speaks_of_one =
        |line: &&str| !line.starts_with(' ') && ["error", "Error", "Exception"].iter().any(|it| line.contains(it));
    Line::plain(messages.lines().find(speaks_of_one).or(messages.lines().next_back()).unwrap_or_default())
        .clipped(MOST_QUOTED)
}
