//! `check` on a whole class: a row for each program, and what most of them got wrong.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    judge::{Checked, HandedIn},
    named::Named,
    puzzle::Game,
    search::Mistake,
    view::{
        blocks::Table,
        export::verdicts::outcome,
        screens::{Block, Line, Screen, Tag, mistakes::gist, say},
    },
};

pub fn class(class: &[HandedIn], game: Game) -> Screen<'static> {
    let mut screen = Screen::default();
    let head = vec![say!("column-file"), say!("column-verdict"), say!("column-right"), say!("column-mistakes")];
    screen.add(Block::Tables(vec![Table { head, rows: class.iter().map(row).collect() }]));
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
        screen.table([[
            Line::of(Tag::Strong, format_args!("{count:>4}")),
            say!("class-mistake", mistake, gist = gist(mistake)),
        ]]);
        let algorithm = if mistake.needs_a_recursion() { " --algorithm backtracking" } else { "" };
        let command = format!("marbles {}{algorithm} --mistake {} -e diverge -i", mistake.puzzle(game), mistake.name());
        screen.add(Block::Verbatim(vec![Line::of(Tag::Command, command).indented(6)]));
    }
    if class.iter().any(|it| !it.checked.has_passed()) {
        screen.gap();
        screen.hint(say!("class-advice"));
    }
    screen
}

fn row(HandedIn { name, checked }: &HandedIn) -> Vec<Line> {
    let right = match checked {
        Checked::Ran(report) => say!("right-on", agreed = report.agreed, boards = report.boards),
        Checked::NotCompiled(_) => Line::default(),
    };
    let verdict =
        say!("outcome", outcome = outcome(checked)).tagged(if checked.has_passed() { Tag::Good } else { Tag::Bad });
    vec![Line::plain(name), verdict, right, Line::plain(checked.mistakes().iter().map(Named::name).join(", "))]
}
