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

fn overview(page: &mut Page) {
    for group in TABLE.chunk_by(|a, b| a.group == b.group) {
        let tilts = (group[0].group == Group::ByHand).then(|| "u d l r".into());
        let entry = |line: Line, usage: String| line.and(Tag::Command, usage).and(Tag::Plain, "   ");
        let entries = tilts.into_iter().chain(group.iter().map(usage)).fold(Line::default(), entry);
        page.hang(Line::of(Tag::Strong, heading(group[0].group)).padded(9), entries);
        page.blank();
    }
    page.say("`help step` explains one command, with an example. `help words` explains pop, state and the verdicts. `help keys` lists the keys. To load a board, paste it.");
}

fn command(page: &mut Page, spec: &Spec) {
    let also =
        if spec.short.is_empty() { String::new() } else { format!("   (also: {})", spec.short.iter().join(", ")) };
    page.write(Line::of(Tag::Strong, usage(spec)).and(Tag::Plain, also));
    page.say(spec.does);
    page.say(format!("Example: `{}`", spec.example));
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
