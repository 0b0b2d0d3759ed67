//! What `watch` says when it has no search to show.

use super::{fault, printed};
use crate::{
    judge::{Exit, Fault, Resource, watch::Unwatched},
    recording::report::NotWatched,
    view::screens::{Screen, failure, say},
};

pub fn ran_out(resource: Resource) -> String {
    fault::headline(Default::default(), Fault::RanOutOf(resource)).to_string()
}

pub fn unwatched(unwatched: &Unwatched) -> Screen<'static> {
    let (why, run) = match unwatched {
        Unwatched::NoInput => return failure(say!("watch-needs-input")),
        Unwatched::NotJson(line) => return failure(say!("watch-input-is-not-json", line = line.to_string())),
        Unwatched::NoMethod => return failure(say!("watch-no-method")),
        Unwatched::Because(why, run) => (why, run),
    };
    let mut screen = failure(match why {
        NotWatched::NoSource | NotWatched::OtherLanguage => say!("unwatched-language"),
        NotWatched::CopyDoesNotCompile => say!("unwatched-copy"),
        NotWatched::AnswersDiffer => say!("watch-outputs-differ"),
        NotWatched::NoSearch if run.exit == Exit::Clean => say!("watch-no-search"),
        NotWatched::NoSearch => say!("watch-no-search-yet"),
    });
    screen.gap();
    screen.say(Fault::of(&run.exit).map(|it| fault::headline(screen.dialect, it)));
    screen.say(if let Exit::Crashed(how) = &run.exit { Some(say!("fault-crash.advice", how)) } else { None });
    printed::output(&mut screen, &run.output);
    printed::errors(&mut screen, run);
    screen
}
