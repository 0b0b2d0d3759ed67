//! A tilt by hand: who moved first and why, the trails, and what stopped each marble.

use super::board::path_so_far;
use crate::{
    puzzle::{Board, Direction, Marble, Outcome, Path, Stop, Tilt, first_to_move, ordering::by_coordinates},
    search::Verdict,
    session::Debugger,
    view::{
        draw::{Panel, Picture, panels, strip},
        page::Page,
        text::{Line, Tag},
        words::{self, capital, count, short_path},
    },
};

pub fn tilted(page: &mut Page, debugger: &Debugger, tilts: &[Tilt], unplayed: &Path) {
    let Some(&last) = tilts.last() else { return };
    if !unplayed.is_empty() {
        page.foot(Line::plain(format_args!("The game ended there, so {} was not played.", short_path(unplayed))));
    }
    if let [only] = *tilts {
        page.foot(if only.moved() {
            result(debugger, only)
        } else {
            Line::prose(&format!("The path is unchanged. {}", path_so_far(debugger)))
        });
        return one(page, debugger.board(), only);
    }
    let (moved, idle): (Vec<Tilt>, Vec<Tilt>) = tilts.iter().partition(|tilt| tilt.moved());
    page.foot_apart(result(debugger, last));
    page.say(format!("Tilt {}.", short_path(&tilts.iter().map(|tilt| tilt.toward).collect::<Vec<_>>())));
    if !idle.is_empty() {
        page.say(format!("The path leaves out {} that moved nothing.", count(idle.len(), "tilt")));
    }
    if !moved.is_empty() {
        page.blank();
        page.extend(strip(debugger.board(), &moved, page.tight_room(), "`path` shows all."));
    }
}

pub fn one(page: &mut Page, board: &Board, tilt: Tilt) {
    let (first, second) = (tilt.first, tilt.first.other());
    page.foot(Line::prose(&roll(tilt, second)));
    page.foot_apart(Line::prose(&roll(tilt, first)));
    let mut shown = vec![Panel::new("before", Picture::of_state(tilt.before()))];
    if tilt.moved() {
        page.say(format!("**Tilt {}.** {}", tilt.toward, who_is_first(tilt)));
        let titled = |number, marble, picture| Panel {
            title: Line::prose(&format!("**{number}.** {marble}")),
            ..Panel::new("", picture)
        };
        shown.extend([titled(1, first, Picture::of_half_tilt(tilt)), titled(2, second, Picture::of_tilt(tilt))]);
    } else {
        page.say(format!("**Tilt {}.** Nothing moves.", tilt.toward));
        shown[0].title = Line::default();
    }
    page.blank();
    page.extend(panels(board, &shown, page.tight_room()));
}

pub fn axis(toward: Direction) -> &'static str {
    if toward.is_vertical() { "row" } else { "column" }
}

pub fn who_is_first(tilt: Tilt) -> String {
    let (state, toward, first) = (tilt.before(), tilt.toward, tilt.first);
    let (ahead, behind) = (state.cell(first).along(toward), state.cell(first.other()).along(toward));
    let axis = axis(toward);
    if by_coordinates(state, toward).is_none() {
        format!("A tie in {axis} {ahead}: the order does not matter. {} moves first.", capital(first))
    } else if first == first_to_move(state, toward) {
        let sign = if ahead < behind { '<' } else { '>' };
        format!("{} moves first: it is further {toward} ({axis} {ahead} {sign} {behind}).", capital(first))
    } else {
        format!("{} moves first by mistake: {} is further {toward}.", capital(first), first.other())
    }
}

pub fn roll(tilt: Tilt, marble: Marble) -> String {
    let (roll, other, name) = (tilt.roll(marble), marble.other(), capital(marble));
    let is_plugged =
        tilt.roll(other).fell() && roll.to.step(tilt.toward) == tilt.roll(other).to && marble != tilt.first;
    let obstacle = match roll.stop {
        Stop::Hole => return format!("{name} rolls {} -> {} and falls into the hole.", roll.from, roll.to),
        Stop::Wall => "a wall".into(),
        Stop::OtherMarble if is_plugged => format!("{other}, stuck in the hole"),
        Stop::OtherMarble => other.to_string(),
    };
    match (roll.moved(), roll.stop) {
        (false, _) => format!("{name} stays at {}, against {obstacle}.", roll.from),
        (true, Stop::Wall) => format!("{name} rolls {} -> {} and stops at {obstacle}.", roll.from, roll.to),
        (true, _) => format!("{name} rolls {} -> {} and stops against {obstacle}.", roll.from, roll.to),
    }
}

fn result(debugger: &Debugger, last: Tilt) -> Line {
    let (path, limit) = (debugger.path(), debugger.settings().limit);
    match debugger.outcome() {
        Outcome::Playing => Line::prose(&path_so_far(debugger)),
        Outcome::Won => {
            let remark = match () {
                _ if last.blue.fell() => " Blue fell too, so by the real rules you lose.".into(),
                _ if !limit.allows(path.len()) => format!(" But that is over the limit of {limit}."),
                _ => String::new(),
            };
            let win = format!(" in {}: {}.{remark}", count(path.len(), "tilt"), short_path(path));
            Line::of(Tag::Good, "You win").then(Line::prose(&win))
        }
        Outcome::Lost => {
            let why = if last.red.fell() { "red fell, but blue fell too" } else { "blue fell" };
            Line::of(Tag::Bad, "You lose:").then(Line::prose(&format!(" {why}. `undo` takes the tilt back.")))
        }
    }
}

pub fn peek(page: &mut Page, debugger: &Debugger, tilts: &[Tilt; 4]) {
    let now = tilts[0].before();
    let panel = |&tilt: &Tilt| {
        let result = match debugger.game().outcome(tilt) {
            Outcome::Won => words::verdict(Verdict::Won),
            Outcome::Lost => words::verdict(Verdict::Lost),
            Outcome::Playing if !tilt.moved() => words::verdict(Verdict::Unmoved),
            Outcome::Playing => Line::default(),
        };
        Panel::new(tilt.toward, Picture::of_tilt(tilt)).caption(words::ends(tilt)).caption(result)
    };
    let first = Panel::new("now", Picture::of_state(now)).caption(words::state(now));
    let shown: Vec<Panel> = [first].into_iter().chain(tilts.iter().map(panel)).collect();
    page.say("What each tilt would do. None of them is made.");
    page.blank();
    page.extend(panels(debugger.board(), &shown, page.tight_room()));
}
