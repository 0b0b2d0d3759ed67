//! `check` on a whole class: a row for each program, and what most of them got wrong.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    judge::{Checked, HandedIn},
    named::Named,
    search::Mistake,
    view::{
        Line, Lines, Room, catalogue::say, draw::widest, export::verdicts::outcome, screen::Screen,
        screens::mistakes::gist, text::Tag,
    },
};

pub fn class(class: &[HandedIn], room: Room) -> Lines<'static> {
    let mut screen = Screen::new(Room { height: usize::MAX, ..room });
    let heading = [say!("column-file"), say!("column-verdict"), say!("column-right"), say!("column-mistakes")];
    let rows = std::iter::once(heading).chain(class.iter().map(row)).collect_vec();
    let widths = [0, 1, 2].map(|column| widest(&rows.iter().map(|row| row[column].clone()).collect_vec()) + 2);
    let joined = |[file, verdict, right, mistakes]: [Line; 4]| {
        [file, verdict, right]
            .into_iter()
            .zip(widths)
            .fold(Line::default(), |line, (cell, width)| line.then(cell.padded(width)))
            .then(mistakes)
    };
    screen.unwrapped(rows.into_iter().map(joined).collect());
    screen.gap();
    screen.say(say!(
        "class-passed",
        passed = class.iter().filter(|it| it.checked.has_passed()).count(),
        count = class.len()
    ));

    let made_by = |&mistake: &Mistake| {
        (mistake, class.iter().filter(|it| it.checked.mistakes().iter().contains(&mistake)).count())
    };
    let common = Mistake::ALL
        .iter()
        .map(made_by)
        .filter(|&(_, count)| count > 0)
        .sorted_by_key(|&(_, count)| Reverse(count))
        .collect_vec();
    if !common.is_empty() {
        screen.gap();
        screen.say(say!("class-mistakes"));
    }
    for (mistake, count) in common {
        screen.hang(
            Line::of(Tag::Strong, format_args!("{count:>4}  ")),
            say!("class-mistake", mistake, gist = gist(mistake)),
        );
        screen.unwrapped(vec![
            Line::of(
                Tag::Command,
                format_args!("marbles {} --mistake {} -e diverge -i", mistake.puzzle(), mistake.name()),
            )
            .indented(6),
        ]);
    }
    if class.iter().any(|it| !it.checked.has_passed()) {
        screen.gap();
        screen.say(say!("class-advice"));
    }
    screen.finish()
}

fn row(HandedIn { name, checked }: &HandedIn) -> [Line; 4] {
    let right = match checked {
        Checked::Ran(report) => say!("right-on", agreed = report.agreed, boards = report.boards),
        Checked::NotCompiled(_) => Line::default(),
    };
    let verdict =
        say!("outcome", outcome = outcome(checked)).tagged(if checked.has_passed() { Tag::Good } else { Tag::Bad });
    [Line::plain(name), verdict, right, Line::plain(checked.mistakes().iter().map(Named::name).join(", "))]
}
