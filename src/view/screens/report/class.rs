//! `check` on a whole class: a row for each student, and what most of them got wrong.

use std::cmp::Reverse;

use itertools::{Itertools, chain};

use super::remark;
use crate::{
    judge::Checked,
    named::Named,
    puzzle::Game,
    search::Mistake,
    view::{
        blocks::Table,
        export::verdicts::outcome,
        marks::{HandedIn, Student},
        screens::{Block, Dialect, Line, Screen, Tag, mistakes::gist, say, tell, words},
    },
};

pub fn class(class: &[Student], game: Game, has_pages: bool) -> Screen<'static> {
    let mut screen = Screen::new(Dialect::of(game)).then(other_format(class));
    screen.add(Block::Tables(vec![table(class)]));
    screen.gap();
    screen = screen.then(notes(class));
    screen.gap();
    screen = screen.then(summary(class, game));
    if !has_pages && !class.iter().all(Student::has_passed) {
        screen.gap();
        screen.hint(say!("class-advice"));
    }
    screen
}

/// If every program that ran fails every test, or most boards: on some of those, a -1 is right by chance.
pub fn other_format(class: &[Student]) -> Screen<'static> {
    let ran = rows(class).filter(|it| it.score().is_some());
    let sentence = |row: &HandedIn| match row.score()? {
        [agreed, _] if is_tested(row) => (agreed == 0).then(|| say!("class-fails-every-test")),
        [agreed, boards] if agreed * 3 < boards => {
            Some(say!("class-fails-most-boards").also(say!("other-ways-to-check")))
        }
        _ => None,
    };
    let mut screen = Screen::default();
    if let Some([first, _, ..]) = ran.map(sentence).collect::<Option<Vec<_>>>().as_deref() {
        screen.say(first.clone());
        screen.gap();
    }
    screen
}

/// A row for each of a student's.
pub fn table(class: &[Student]) -> Table {
    let last = if rows(class).any(is_tested) { say!("column-test") } else { say!("column-mistakes") };
    let head = vec![say!("column-student"), say!("column-verdict"), say!("column-right"), last];
    let cells = |(label, row): (String, &HandedIn)| {
        let right = row.score().map(|[agreed, boards]| say!("right-on", agreed, boards));
        let tag = match &row.checked {
            Ok(checked) if checked.has_passed() => Tag::Good,
            Ok(_) => Tag::Bad,
            Err(_) => Tag::Warning,
        };
        let mistakes = Line::plain(match row.failed_test() {
            Some(failure) => failure.test.name.clone(),
            None => row.mistakes().iter().map(Named::name).join(", "),
        });
        let verdict = say!("outcome", outcome = outcome(row)).tagged(tag);
        vec![Line::plain(label), verdict, right.unwrap_or_default(), mistakes]
    };
    Table { head, rows: labelled(class).map(cells).collect() }
}

fn rows(class: &[Student]) -> impl Iterator<Item = &HandedIn> {
    class.iter().flat_map(|it| &it.rows)
}

fn is_tested(row: &HandedIn) -> bool {
    matches!(row.checked, Ok(Checked::Tested(_)))
}

/// Each row, with its path if the student has several.
fn labelled(class: &[Student]) -> impl Iterator<Item = (String, &HandedIn)> {
    class.iter().flat_map(|Student { name, rows, .. }| {
        rows.iter().map(move |row| match rows.len() {
            1 => (name.clone(), row),
            _ => (format!("{name}: {}", row.path.display()), row),
        })
    })
}

/// Why a row was not run, and other remarks. Those who share one are named together.
pub fn notes(class: &[Student]) -> Screen<'static> {
    let of_rows = labelled(class).flat_map(|(label, row)| {
        let reason = row.checked.as_ref().err().map(|it| say!("not-run-because", reason = it));
        let own_file = row.report().and_then(|it| Some(say!("class-own-file", name = it.own_file.as_ref()?.name)));
        let marks_late = row.has_passed() && row.report().is_some_and(|it| it.marks_late.is_some());
        let is_late = marks_late.then(|| say!("class-marks-late"));
        chain![reason, own_file, is_late, row.remarks.iter().map(remark)].map(move |note| (label.clone(), note))
    });
    let of_students = class.iter().flat_map(|it| it.notes.iter().map(|note| (it.name.clone(), note.clone())));
    let (notes, mut screen) = (of_rows.chain(of_students).collect_vec(), Screen::default());
    for note in notes.iter().map(|(_, note)| note).unique_by(|it| it.to_string()) {
        let names =
            notes.iter().filter(|(_, it)| it.to_string() == note.to_string()).map(|(name, _)| Line::plain(name));
        screen.item(match names.collect_vec() {
            all if all.len() > 1 && all.len() == class.len() => note.clone(),
            some => say!("note-on", names = words::all_of(some), note),
        });
    }
    screen
}

pub fn summary(class: &[Student], game: Game) -> Screen<'static> {
    let passed = class.iter().filter(|it| it.has_passed()).count();
    let mut screen = Screen::of(say!("class-passed", passed, count = class.len()));
    let divided = class.iter().filter(|it| !it.rows.iter().map(outcome).all_equal()).collect_vec();
    if !divided.is_empty() {
        let names = words::all_of(divided.iter().map(|it| Line::plain(&it.name)));
        tell!(screen, "class-has-divided", count = divided.len(), names);
    }
    if let [only] = class
        && only.rows.len() > 1
    {
        tell!(screen, "class-of-one", name = only.name);
    }
    let mistakes = most_first(class);
    if !mistakes.is_empty() {
        screen.paragraph(say!("class-mistakes"));
    }
    for (mistake, count) in mistakes {
        let tally = Line::of(Tag::Strong, format_args!("{count:>4}"));
        screen.table([[tally, say!("class-mistake", mistake, gist = gist(Dialect::of(game), mistake))]]);
        let algorithm = if mistake.needs_a_recursion() { " --algorithm backtracking" } else { "" };
        let command = format!("marbles {}{algorithm} --mistake {} -e diverge -i", mistake.puzzle(game), mistake.name());
        screen.add(Block::Verbatim(vec![Line::of(Tag::Command, command).indented(6)]));
    }
    screen
}

/// With the number of students who have each.
fn most_first(class: &[Student]) -> Vec<(Mistake, usize)> {
    let of_each = class.iter().flat_map(|it| it.rows.iter().flat_map(|it| it.mistakes().iter()).unique());
    let counts = of_each.clone().counts();
    of_each.unique().map(|it| (it, counts[&it])).sorted_by_key(|&(_, count)| Reverse(count)).collect()
}
