use std::iter::once;

use itertools::Itertools;

use crate::{
    named::Named,
    search::Verdict,
    session::command::{Group, Spec, TABLE, Topic},
    view::{
        page::Page,
        text::{Line, Tag},
        words,
    },
};

pub fn help(page: &mut Page, topic: Option<Topic>) {
    match topic {
        None => overview(page),
        Some(Topic::Command(spec)) => command(page, spec),
        Some(Topic::Words) => vocabulary(page),
        Some(Topic::Keys) => keys(page),
    }
}

pub fn heading(group: Group) -> &'static str {
    match group {
        Group::Boards => "Boards",
        Group::ByHand => "By hand",
        Group::Search => "Search",
        Group::Look => "Look",
        Group::Learn => "Learn",
    }
}

pub fn usage(spec: &Spec) -> String {
    format!("{} {}", spec.name, spec.arguments).trim_end().into()
}

/// Commands that belong together share a line, so that all of them fit one screen.
fn summary(group: Group) -> &'static [[&'static str; 2]] {
    match group {
        Group::Boards => &[
            ["puzzles", "list the built-in ones"],
            ["load NAME", "or just paste a board"],
            ["new, put", "make a board, edit it"],
            ["save, source", "keep work, replay it"],
            ["pause", "wait, in a script"],
        ],
        Group::ByHand => &[
            ["u d l r, tilt", "tilt the board"],
            ["undo, redo", "take a tilt back"],
            ["reset", "back to the start"],
            ["peek", "see all four tilts"],
            ["order left", "who moves first?"],
            ["hint, solve", "how to win from here"],
        ],
        Group::Learn => &[
            ["lesson", "the tutorial"],
            ["predict", "guess the next pop"],
            ["next, stop", "go on, or leave one"],
            ["help, quit", ""],
        ],
        Group::Search => &[
            ["step, substep", "one pop, or a part"],
            ["level", "finish this depth"],
            ["continue", "run to the end"],
            ["back", "go back one pop"],
            ["goto N, restart", "jump to pop N, or 0"],
            ["break, delete", "stops for continue"],
            ["reverse-continue", "back to a stop"],
            ["set", "algorithm, limit, ..."],
        ],
        Group::Look => &[
            ["board, path", "where the marbles are"],
            ["queue, visited", "the whole lists"],
            ["tree", "the search so far"],
            ["list", "the search as code"],
            ["why N", "how state N was found"],
            ["compare", "three searches"],
            ["mistakes, diverge", "common bugs at work"],
            ["dump", "everything, as JSON"],
        ],
    }
}

fn column(groups: &[Group]) -> Vec<Line> {
    let rows = || groups.iter().flat_map(|&group| summary(group));
    let width = rows().map(|[commands, _]| commands.len()).max().unwrap_or(0) + 2;
    let row = |[commands, gist]: &[&str; 2]| Line::of(Tag::Command, commands).padded(width).and(Tag::Plain, gist);
    let section = |&group: &Group| once(Line::of(Tag::Strong, heading(group))).chain(summary(group).iter().map(row));
    groups.iter().flat_map(section).collect()
}

fn overview(page: &mut Page) {
    let left = column(&[Group::Boards, Group::ByHand, Group::Learn]);
    let right = column(&[Group::Search, Group::Look]);
    let width = |lines: &[Line]| lines.iter().map(Line::width).max().unwrap_or(0);
    let second = width(&left) + 3;
    if second + width(&right) <= page.width() {
        let pairs = left.into_iter().zip_longest(right).map(|pair| pair.or_default());
        page.extend(pairs.map(|(left, right)| left.padded(second).then(right)));
    } else {
        page.extend(left.into_iter().chain(right));
    }
    page.blank();
    page.say("`help step` explains one command, with an example. `help words` explains pop, state and the verdicts. `help keys` lists the keys.");
}

fn command(page: &mut Page, spec: &Spec) {
    let also =
        if spec.short.is_empty() { String::new() } else { format!("   (also: {})", spec.short.iter().join(", ")) };
    page.write(Line::of(Tag::Strong, usage(spec)).and(Tag::Plain, also));
    page.say(spec.does);
    page.say(format!("Example: `{}`", spec.example));
    let mut others = TABLE.iter().filter(|&it| it.group == spec.group && it != spec).map(|it| it.name);
    page.write(Line::of(Tag::Faint, format_args!("See also: {}.", others.join(", "))));
}

fn table(page: &mut Page, rows: &[(&str, &str)]) {
    let width = rows.iter().map(|(name, _)| name.len() + 2).max().unwrap_or(0).max(10);
    rows.iter().for_each(|(name, text)| page.hang(Line::of(Tag::Strong, name).padded(width), Line::prose(text)));
}

fn vocabulary(page: &mut Page) {
    table(
        page,
        &[
            ("cell", "a place on the board: (row,column), counted from 0"),
            ("state", "where both marbles are, like R(2,1) B(2,2)"),
            ("path", "the tilts from the start, like LDR"),
            ("depth", "the number of tilts in a state's path"),
            ("queue", "states that wait to be tried; the oldest is at the front"),
            ("visited", "every state that has ever been in the queue"),
            ("pop", "take the state at the front of the queue and try its tilts"),
            ("limit", "the most tilts that a win may take"),
        ],
    );
    page.blank();
    page.say("Each tilt of a pop gets the first **verdict** that applies:");
    for &verdict in Verdict::ALL {
        page.hang(
            words::verdict(verdict).padded(10),
            Line::prose(match verdict {
                Verdict::Repeat => "the same direction as the last tilt; only no-visited skips it",
                Verdict::Won => "red fell and blue did not; the search ends",
                Verdict::Lost => "blue fell",
                Verdict::Unmoved => "neither marble moved",
                Verdict::Seen => "the state is in visited",
                Verdict::TooDeep => "the state would be at the limit, with no tilt left to win with",
                Verdict::Queued => "a new state; it joins the back of the queue, and visited",
            }),
        );
    }
}

fn keys(page: &mut Page) {
    table(
        page,
        &[
            ("Enter", "repeats the last stepping command, or goes on in a lesson"),
            ("Shift+arrow", "tilts the board"),
            ("Tab", "completes commands, puzzles, files and values"),
            ("Up, Down", "bring back earlier commands"),
            ("Ctrl-C", "stops a long run, or clears the line; nothing is lost"),
            ("Ctrl-D", "quits"),
            (";", "separates commands on one line"),
            ("//", "starts a comment"),
        ],
    );
}
