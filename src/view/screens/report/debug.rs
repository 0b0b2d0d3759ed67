//! What `debug` says around its finding: how it saw the search, or why it could not.

use itertools::Itertools;

use super::{Call, Dialect, Line, Screen, about_the_input, as_input, call, fault, printed, say, tell};
use crate::{
    judge::{
        Exit, Fault, OwnFile,
        debug::{Finding, Method, Numbering, PrintedLayout, Unseen},
    },
    recording::{Form, report::NotWatched},
    search::Problem,
    view::screens::debug,
};

pub fn preamble(finding: &Finding) -> Screen<'static> {
    let mut screen = Screen::new(Dialect::of(finding.sample.board().game()));
    screen.say(finding.own_file.as_ref().map(own_file));
    let how_it_is_seen = match &finding.method {
        Method::Watched(layout) => {
            let names = layout.queue.names().iter().map(|it| it.trim_end_matches("[]")).join(", ");
            let watched = match finding.sample.history().form {
                Form::Calls => say!("watching-calls", names),
                _ => say!("watching-queue", names),
            };
            watched.also(numbering(screen.dialect, layout.numbering))
        }
        Method::Printed(layout, why) => why_not_watched(screen.dialect, why)
            .also(say!("reading-prints", example = layout.example))
            .also(numbering(screen.dialect, layout.numbering)),
    };
    screen.say(how_it_is_seen);
    if !finding.is_right() {
        screen.paragraph(say!("the-board"));
        screen.set_off(as_input(finding.sample.board()));
    }
    screen
}

pub fn own_file(OwnFile { name, line, .. }: &OwnFile) -> Line {
    say!("opens-its-own-file", name, line = line.to_string())
}

fn numbering(dialect: Dialect, Numbering { is_blue_first, is_column_first, counts_from_one }: Numbering) -> Line {
    say!(dialect, "numbering", blue_first = is_blue_first, column_first = is_column_first, from_one = counts_from_one)
}

fn why_not_watched(dialect: Dialect, why: &NotWatched) -> Line {
    match why {
        NotWatched::NoSource => say!("unwatched-command"),
        NotWatched::OtherLanguage => say!("unwatched-language"),
        NotWatched::CopyDoesNotCompile => say!("unwatched-copy"),
        NotWatched::NoSearch => say!(dialect, "unwatched-no-search"),
        NotWatched::AnswersDiffer => say!("unwatched-answers-differ"),
    }
}

pub fn finding(finding: &Finding) -> Screen<'_> {
    let mut screen = Screen::new(Dialect::of(finding.sample.board().game()));
    debug::step(&mut screen, finding);
    screen
}

pub fn unseen(Unseen { why, probe, own_file: file, passed }: &Unseen, call: &Call) -> Screen<'static> {
    let dialect = Dialect::of(probe.board.game());
    let mut screen = Screen::new(dialect);
    if let Some((boards, problem)) = passed {
        tell!(screen, "passed", boards, problem);
        screen.say(say!("right-but-unseen").also(why_not_watched(dialect, why)));
        return screen;
    }
    if probe.fault.is_some() && call.offer_to_watch(&mut screen) {
        screen.say(about_the_input(dialect));
        printed::errors(&mut screen, &probe.run);
        return screen;
    }
    let (start, near_miss) = (probe.board.start(), PrintedLayout::near_miss(&probe.board, &probe.run));
    // It is most likely the reason, so it comes first.
    let fault = probe.fault.filter(|_| probe.run.exit != Exit::Clean);
    if let Some(kind) = fault {
        screen.say(fault::headline(dialect, kind));
        screen.say(fault::advice(dialect, kind, Problem::default(), probe));
        printed::errors(&mut screen, &probe.run);
        screen.gap();
    }
    screen.say(say!("error-label").also(say!("search-unseen")).also(why_not_watched(dialect, why)));
    screen.say(match &near_miss {
        Some(line) => say!("misreads-the-start", start, line),
        None => say!(dialect, "prints-no-states", start),
    });
    screen.say(file.as_ref().map(own_file));
    screen.set_off(as_input(&probe.board));
    if near_miss.is_some() {
        return screen;
    }
    if fault.is_none() {
        printed::errors(&mut screen, &probe.run);
    }
    if probe.fault == Some(Fault::Crash) && probe.run.read_its_input {
        screen.say(about_the_input(dialect));
    }
    if !probe.run.read_its_input && probe.fault.is_some() && fault.is_none() && file.is_none() {
        tell!(screen, "never-read-input");
        call::reading(&mut screen, call.language);
    }
    screen.gap();
    call::line_to_add(&mut screen, call);
    if call.game.has_blue() {
        screen.paragraph(say!("maybe-one-marble"));
    }
    screen
}
