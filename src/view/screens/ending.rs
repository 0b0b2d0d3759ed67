//! Answers and paths: how the search ended, `hint`, `solve` and `path`.

use super::board::path_so_far;
use crate::{
    puzzle::{Path, Tilt},
    search::{End, Snapshot},
    session::Debugger,
    view::{
        draw::{full_strip, strip},
        page::Page,
        text::{Line, Tag},
        words::{count, grouped, short_path, the_mistakes},
    },
};

/// The last line of the last pop. The ending is a screen of its own, so that both fit.
pub fn in_brief(end: End) -> Option<Line> {
    let (tag, news) = match end {
        End::Won { .. } => (Tag::Good, "A win! The search ends here."),
        End::RanDry => (Tag::Bad, "The queue is empty, so the search ends."),
        End::CutShort => (Tag::Bad, "No state within the limit is left, so the search ends."),
        End::Aborted => (Tag::Bad, "Blue fell, and the mistake ends the search."),
        // That the next pop will be stopped is not known yet, when arriving forwards.
        End::Stopped => return None,
    };
    Some(Line::of(tag, news).then(Line::prose(" `step` shows the answer.")))
}

pub fn ending(page: &mut Page, now: Snapshot, end: End) {
    let (search, settings) = (now.search, now.search.settings());
    let pops = count(search.pops(), "pop");
    let doubt = (!settings.mistakes.is_empty()).then(|| {
        format!("That is with {}. `diverge` compares it with the right search.", the_mistakes(settings.mistakes))
    });
    let no_win = |page: &mut Page, why: String| page.write(Line::of(Tag::Bad, "Answer: -1.").then(Line::prose(&why)));
    match end {
        End::Won { .. } => {
            let path = search.winning_path().unwrap_or_default();
            let found = format!(" The search found the win {} after {pops}.", short_path(&path));
            page.write(Line::of(Tag::Good, format_args!("Answer: {}.", path.len())).and(Tag::Plain, found));
            let sure = "No shorter win exists: every state at a smaller depth was tried first.";
            page.foot_apart(Line::prose(doubt.as_deref().unwrap_or(sure)));
            page.blank();
            let tilts: Vec<Tilt> = search.rules().game.play(search.board(), search.board().start(), &path).collect();
            return page.extend(strip(search.board(), &tilts, page.tight_room(), "`path` shows all."));
        }
        End::RanDry => {
            no_win(page, format!(" The queue ran dry after {pops}."));
            if doubt.is_none() {
                page.say("Every state that can be reached was tried, so no path of any length wins.");
            }
        }
        End::CutShort => {
            no_win(page, format!(" The limit cut the search short after {pops}."));
            let most = count(settings.rules().limit.tilts().unwrap_or(0) as usize, "tilt");
            page.say(format!("It found no win in {most} or fewer. A longer one may exist: `set limit none`, then `continue`, looks for it."));
        }
        End::Aborted => no_win(page, format!(" Blue fell in pop {}, and the search gave up.", grouped(search.pops()))),
        End::Stopped => {
            let most = grouped(settings.max_states);
            page.write(
                Line::of(Tag::Warning, "Stopped, with no answer.")
                    .and(Tag::Plain, format_args!(" After {pops} the search would hold more than {most} states.")),
            );
            page.say("`set max-states N`, or the flag `--max-states N`, allows more.");
        }
    }
    doubt.into_iter().for_each(|doubt| page.say(doubt));
}

fn no_way(page: &mut Page, debugger: &Debugger) {
    page.say(match debugger.path().is_empty() {
        true => "No path of any length wins on this board.",
        false => "No path wins from here. `undo` takes a tilt back, and `reset` starts again.",
    });
}

fn over_the_limit(debugger: &Debugger, rest: &Path) -> String {
    let (limit, total) = (debugger.settings().limit, debugger.path().len() + rest.len());
    if limit.allows(total) { String::new() } else { format!(" That makes {total} in all, over the limit of {limit}.") }
}

pub fn hint(page: &mut Page, debugger: &Debugger, path: Option<&Path>) {
    let Some(path) = path else { return no_way(page, debugger) };
    let is_late = !over_the_limit(debugger, path).is_empty();
    let warning = if is_late { " Even the shortest win from here is over the limit." } else { "" };
    page.say(format!("Try **{}**.{warning}", path[0]));
}

pub fn solution<'a>(page: &mut Page<'a>, debugger: &'a Debugger, path: Option<&Path>) {
    let Some(path) = path else { return no_way(page, debugger) };
    page.say(format!(
        "A shortest win from here takes {}: **{path}**.{}",
        count(path.len(), "tilt"),
        over_the_limit(debugger, path)
    ));
    page.blank();
    let rules = debugger.game();
    let tilts = rules.play(debugger.board(), debugger.position(), path).collect();
    page.long_list(full_strip(debugger.board(), tilts, page.room()));
}

pub fn path<'a>(page: &mut Page<'a>, debugger: &'a Debugger) {
    let (now, here) = (debugger.now(), debugger.path());
    // After a win the marbles stand on the last state taken, one tilt short of the hole.
    let win = now.end().and(now.search.winning_path()).filter(|win| win[..win.len() - 1] == here[..]);
    match &win {
        Some(win) => page.say(format!("The search's win: **{win}** ({}).", count(win.len(), "tilt"))),
        None if here.is_empty() => return page.say("No tilts so far: the marbles are at the start."),
        None => page.say(path_so_far(debugger).replace(&short_path(here), &here.to_string())),
    }
    page.blank();
    let board = debugger.board();
    let tilts = debugger.game().play(board, board.start(), win.as_ref().unwrap_or(here)).collect();
    page.long_list(full_strip(board, tilts, page.room()));
}
