//! `diverge`: the first pop that the mistakes change, with and without them.

use super::{
    Line, Panel, Screen,
    mistakes::{idle, idle_with_advice, watching},
    pop::{state_panel, tilt_panel, tried_panel},
    say, tell,
    tilt::roll,
    why_tilt::because,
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

pub fn forked<'a>(screen: &mut Screen<'a>, board: &'a Board, settings: Settings, fork: &Fork) {
    let pop = fork.moment.pops;
    match fork.difference {
        Difference::State { .. } => tell!(screen, "fork-at-state", pop),
        Difference::Tilt { taken, right: Tried { tilt, .. }, .. }
        | Difference::Aborts { taken, lost: Tried { tilt, .. } } => {
            tell!(screen, "fork-at-tilt", pop, direction = tilt.toward, state = words::name(screen.dialect, taken))
        }
        Difference::Length { .. } => tell!(screen, "fork-at-end", pop),
    }
    if let Some(shortcut) = &fork.hidden {
        hidden(screen, board, shortcut);
    } else {
        let [right, wrong] = side_by_side(screen, board, settings, fork);
        screen.paragraph(say!("label-correct").also(right));
        screen.say(say!("label-mistake").also(wrong));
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
    tell!(screen, "shortcut-is-at", id = from.id, direction);
    let dropped = tilt_panel(tilt).caption(say!(dialect, "seen-as", id = marked_by.id));
    screen.boards(board, vec![state_panel(dialect, from), dropped]);
    screen.gap();
    tell!(screen, "shortcut-is-needed", state, tilts = short_way.len(), path = short_path(short_way));
    tell!(screen, "shortcut-is-hidden", id = marked_by.id, tilts = long_way.len(), path = short_path(long_way));
}

pub fn no_fork(screen: &mut Screen, settings: Settings, advice: Option<NoForkAdvice>) {
    idle_with_advice(screen, settings);
    let Some(advice) = advice else { return };
    tell!(screen, "no-fork");
    match advice {
        NoForkAdvice::LoadItsPuzzle(mistake) => {
            screen.hint(say!("try-puzzle", puzzle = mistake.puzzle(settings.game), mistake))
        }
        NoForkAdvice::UseDefaults(mistake) => {
            tell!(screen, "try-defaults", commands = watching(mistake, settings.game, true).join("; "))
        }
    }
}

/// Draws what the two searches do, and gives that in words: the right one first.
fn side_by_side<'a>(screen: &mut Screen<'a>, board: &'a Board, settings: Settings, fork: &Fork) -> [Line; 2] {
    let (dialect, correct, mistaken) = (screen.dialect, say!("title-correct"), say!("title-mistaken"));
    let name = |node| words::name(dialect, node);
    match fork.difference {
        Difference::State { right, wrong } => {
            let panel =
                |title, it: Node| Panel::of_state(title, it.state).caption(say!("caption-state", state = name(it)));
            screen.boards(board, vec![panel(correct, right), panel(mistaken, wrong)]);
            let oldest = say!("takes-oldest", state = name(right), depth = right.depth);
            [oldest, say!("takes-newest", state = name(wrong), depth = wrong.depth)]
        }
        Difference::Tilt { taken, right, wrong } => {
            let panel = |title, Tried { tilt, reason, .. }| {
                Panel::of_tilt(title, tilt).with_cells().caption(words::verdict(reason.verdict()))
            };
            screen.boards(board, vec![state_panel(dialect, taken), panel(correct, right), panel(mistaken, wrong)]);
            match Marble::BOTH.into_iter().find(|&it| right.tilt.roll(it).to != wrong.tilt.roll(it).to) {
                Some(marble) => [right, wrong].map(|it| roll(dialect, it.tilt, marble)),
                None if right.reason.verdict().goes_on() && wrong.reason == Reason::NoTiltLeft => [
                    say!(dialect, "can-still-win", depth = taken.depth + 1, limit = settings.limit()),
                    because(dialect, taken, wrong),
                ],
                None => [right, wrong].map(|it| because(dialect, taken, it)),
            }
        }
        Difference::Aborts { taken, lost } => {
            screen.boards(board, vec![state_panel(dialect, taken), tried_panel(dialect, taken, lost)]);
            [say!("drops-the-tilt"), say!("drops-the-search", no_win = settings.problem.no_win())]
        }
        Difference::Length { wrong_ends_first: true } => [say!("search-goes-on"), say!("search-ends")],
        Difference::Length { wrong_ends_first: false } => [say!("search-ends"), say!("search-goes-on")],
    }
}
