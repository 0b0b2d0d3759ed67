//! `diverge`: the first pop that the mistakes change, with and without them.

use super::{
    Dialect, Line, Panel, Screen,
    mistakes::{idle, idle_with_advice, watching},
    pop::{state_panel, tried_panel},
    reason::because,
    say,
    tilt::roll,
    words::{self, short_path},
};
use crate::{
    puzzle::{Board, Marble},
    search::{Node, Settings},
    session::reply::NoForkAdvice,
    timeline::{
        Reason, Tried,
        diverge::{Difference, Fork, Shortcut},
    },
};

/// One difference: where it is, its boards, and what each search does there.
struct Comparison {
    heading: Line,
    panels: Vec<Panel>,
    right: Line,
    wrong: Line,
}

pub fn forked<'a>(screen: &mut Screen<'a>, board: &'a Board, settings: Settings, fork: &Fork) {
    let comparison = comparison(screen.dialect, fork, settings);
    screen.say(comparison.heading);
    if let Some(shortcut) = &fork.hidden {
        hidden(screen, board, shortcut);
    } else {
        if !comparison.panels.is_empty() {
            screen.boards(board, comparison.panels);
        }
        screen.gap();
        screen.say(say!("label-correct").also(comparison.right));
        screen.say(say!("label-mistake").also(comparison.wrong));
    }
    let [right, wrong] = [fork.right_answer, fork.wrong_answer].map(|it| words::answer(settings, it));
    let is_the_same = right.to_string() == wrong.to_string();
    screen.say(if is_the_same { say!("same-answer", right) } else { say!("other-answer", right, wrong) });
    for sentence in idle(settings) {
        screen.aside(sentence);
    }
    for mistake in settings.acting_mistakes() {
        screen.hint_aside(say!("see-the-fix", mistake));
    }
}

fn hidden<'a>(screen: &mut Screen<'a>, board: &'a Board, shortcut: &Shortcut) {
    let Shortcut { from, tilt, ref short_way, marked_by, ref long_way } = *shortcut;
    let (dialect, direction, state) = (screen.dialect, tilt.toward, tilt.after());
    screen.say(say!(dialect, "shortcut-is-at", id = from.id, direction));
    let dropped = Panel::of_tilt(say!("title-direction", direction), tilt).with_cells();
    screen
        .boards(board, vec![state_panel(dialect, from), dropped.caption(say!(dialect, "seen-as", id = marked_by.id))]);
    screen.gap();
    screen.say(say!(dialect, "shortcut-is-needed", state, tilts = short_way.len(), path = short_path(short_way)));
    screen.say(say!(
        dialect,
        "shortcut-is-hidden",
        id = marked_by.id,
        tilts = long_way.len(),
        path = short_path(long_way)
    ));
}

pub fn no_fork(screen: &mut Screen, settings: Settings, advice: Option<NoForkAdvice>) {
    idle_with_advice(screen, settings);
    let Some(advice) = advice else { return };
    screen.say(say!(screen.dialect, "no-fork"));
    match advice {
        NoForkAdvice::LoadItsPuzzle(mistake) => {
            screen.hint(say!("try-puzzle", puzzle = mistake.puzzle(settings.game), mistake))
        }
        NoForkAdvice::UseDefaults(mistake) => {
            screen.say(say!("try-defaults"));
            screen.hint(say!("try-defaults.hint", commands = watching(mistake, settings.game, true).join("; ")));
        }
    }
}

fn comparison(dialect: Dialect, &Fork { moment, ref difference, .. }: &Fork, settings: Settings) -> Comparison {
    let pop = moment.pops;
    let at_tilt = |taken: Node, tried: Tried| {
        say!(dialect, "fork-at-tilt", pop, direction = tried.tilt.toward, state = words::name(dialect, taken))
    };
    match *difference {
        Difference::State { right, wrong } => {
            let panel = |title, node: Node| {
                Panel::of_state(title, node.state).caption(say!("caption-state", state = words::name(dialect, node)))
            };
            Comparison {
                heading: say!("fork-at-state", pop),
                panels: vec![panel(say!("title-correct"), right), panel(say!("title-mistaken"), wrong)],
                right: say!("takes-oldest", state = words::name(dialect, right), depth = right.depth),
                wrong: say!("takes-newest", state = words::name(dialect, wrong), depth = wrong.depth),
            }
        }
        Difference::Tilt { taken, right, wrong } => {
            let panel = |title, Tried { tilt, reason, .. }| {
                Panel::of_tilt(title, tilt).with_cells().caption(words::verdict(reason.verdict()))
            };
            let elsewhere = Marble::BOTH.into_iter().find(|&it| right.tilt.roll(it).to != wrong.tilt.roll(it).to);
            let is_in_time = right.reason.verdict().goes_on() && wrong.reason == Reason::NoTiltLeft;
            Comparison {
                heading: at_tilt(taken, right),
                panels: vec![
                    state_panel(dialect, taken),
                    panel(say!("title-correct"), right),
                    panel(say!("title-mistaken"), wrong),
                ],
                right: match elsewhere {
                    Some(marble) => roll(dialect, right.tilt, marble),
                    None if is_in_time => {
                        say!(dialect, "can-still-win", depth = taken.depth + 1, limit = settings.limit())
                    }
                    None => because(dialect, taken, right),
                },
                wrong: elsewhere
                    .map_or_else(|| because(dialect, taken, wrong), |marble| roll(dialect, wrong.tilt, marble)),
            }
        }
        Difference::Aborts { taken, lost } => Comparison {
            heading: at_tilt(taken, lost),
            panels: vec![state_panel(dialect, taken), tried_panel(dialect, taken, lost)],
            right: say!("drops-the-tilt"),
            wrong: say!("drops-the-search", no_win = settings.problem.no_win()),
        },
        Difference::Length { wrong_ends_first } => {
            let (ends, goes_on) = (say!("search-ends"), say!("search-goes-on"));
            let (right, wrong) = if wrong_ends_first { (goes_on, ends) } else { (ends, goes_on) };
            Comparison { heading: say!("fork-at-end", pop), panels: Vec::new(), right, wrong }
        }
    }
}
