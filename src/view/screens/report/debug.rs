//! What `debug` says around its finding: the line to add, and what it made of that line.

use itertools::Itertools;

use super::{Call, as_input, fault, printed};
use crate::{
    judge::{
        Attempt, Exit, Language,
        debug::{Finding, Layout},
    },
    search::Problem,
    view::screens::{Screen, finding, say},
};

pub fn preamble(finding: &Finding) -> Screen<'static> {
    let (mut screen, layout) = (Screen::default(), &finding.layout);
    let (blue_first, column_first, from_one) =
        (layout.is_blue_first(), layout.is_column_first(), layout.counts_from_one);
    screen.say(say!("layout-learned", example = layout.example, blue_first, column_first, from_one));
    if !finding.has_passed() {
        screen.gap();
        screen.say(say!("the-board"));
        screen.gap();
        screen.add(as_input(finding.sample.board()));
    }
    screen
}

pub fn finding(finding: &Finding) -> Screen<'_> {
    let mut screen = Screen::default();
    finding::step(&mut screen, finding);
    screen
}

/// The program printed no state on the first board.
pub fn silent(probe: &Attempt, call: &Call) -> Screen<'static> {
    let mut screen = Screen::default();
    let (start, near_miss) = (probe.board.start(), Layout::near_miss(&probe.board, &probe.run));
    screen.say(say!("error-label").also(match &near_miss {
        Some(line) => say!("misreads-the-start", start, line),
        None => say!("prints-no-states", start),
    }));
    screen.gap();
    screen.add(as_input(&probe.board));
    screen.gap();
    if near_miss.is_some() {
        screen.say(say!("look-at-input"));
        return screen;
    }
    if let Some(kind) = probe.fault.filter(|_| probe.run.exit != Exit::Clean) {
        screen.say(fault::headline(kind).also(fault::advice(kind, Problem::default(), probe).unwrap_or_default()));
    }
    if !probe.run.errors.is_empty() {
        screen.say(say!("end-of-errors"));
        printed::last_lines(&mut screen, &probe.run.errors);
    }
    if !probe.run.read_its_input && probe.fault.is_some() {
        screen.say(say!("never-read-input"));
    }
    screen.gap();
    line_to_add(&mut screen, call.language);
    screen
}

/// In every language, if it is not known which.
pub fn line_to_add(screen: &mut Screen, language: Option<Language>) {
    screen.say(say!("add-this-line"));
    screen.gap();
    let languages = Language::ALL.into_iter().filter(|&it| language.is_none_or(|own| own == it));
    printed::verbatim(
        screen,
        languages
            .map(|language| match language {
                Language::Python => r#"import sys; print(rx, ry, bx, by, file=sys.stderr)"#,

                Language::C | Language::Cpp => r#"fprintf(stderr, "%d %d %d %d\n", rx, ry, bx, by);"#,
                Language::Java => r#"System.err.println(rx + " " + ry + " " + bx + " " + by);"#,
                Language::JavaScript => r#"console.error(rx, ry, bx, by);"#,
            })
            .dedup(),
    );
}
