//! `break` and `delete`.

use super::{Screen, say};
use crate::{
    search::{Test, Verdict},
    session::reply::Breakpoint,
};

pub fn set(screen: &mut Screen, Breakpoint { number, condition }: &Breakpoint) {
    screen.say(say!(screen.dialect, "breakpoint-set", number = number.to_string(), condition));
    screen.hint(say!(screen.dialect, "breakpoint-set.hint"));
}

pub fn all(screen: &mut Screen, all: &[Breakpoint]) {
    if all.is_empty() {
        screen.say(say!(screen.dialect, "no-breakpoints"));
        screen.hint(say!(screen.dialect, "no-breakpoints.hint"));
    }
    for Breakpoint { number, condition } in all {
        screen.say(say!("breakpoint", number = number.to_string(), condition));
    }
}

pub fn deleted(screen: &mut Screen, removed: &[Breakpoint]) {
    screen.say(match removed {
        [] => say!("deleted-none"),
        [Breakpoint { number, condition }] => say!("deleted-one", number = number.to_string(), condition),
        _ => say!("deleted-several", count = removed.len()),
    });
}

pub fn never_holds(screen: &mut Screen, test: Test) {
    screen.say(match test {
        Test::Depth(_) => say!("depths-unseen"),
        Test::Queue(_) | Test::Verdict(Verdict::Queued) => say!("queue-unseen"),
        Test::Verdict(_) | Test::At(..) => say!(screen.dialect, "verdicts-unseen"),
    });
}
