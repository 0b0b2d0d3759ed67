//! What there is to say about each mistake.

use crate::{
    named::Named,
    search::Mistake,
    view::{
        page::Page,
        text::{Line, Tag},
        words::capital,
    },
};

pub struct Entry {
    pub bug: &'static str,
    pub harm: &'static str,
    /// In Python, with the names of the tutorial's solution.
    pub wrong: &'static str,
    pub right: &'static str,
}

pub fn entry(mistake: Mistake) -> Entry {
    match mistake {
        Mistake::Overlap => Entry {
            bug: "each marble rolls as if alone, so both can end on one cell",
            harm: "The marble behind must stop against the one in front. Throwing the state away is no fix: it loses the same wins.",
            wrong: "red, blue = roll(red, d), roll(blue, d)\nif red == blue: continue",
            right: "if red == blue and red != hole:\n    step back the one that rolled further",
        },
        Mistake::RedFirst => Entry {
            bug: "red always moves first",
            harm: "When blue is in front, red stops against it too early, and then blue rolls away. Move the one in front first.",
            wrong: "red = roll(red, d, blue)\nblue = roll(blue, d, red)",
            right: "if dot(red, d) > dot(blue, d): roll red, then blue\nelse:                          roll blue, then red",
        },
        Mistake::PluggedHole => Entry {
            bug: "the first marble to fall blocks the hole",
            harm: "A marble that has fallen is gone. The other one can fall after it, in the same tilt.",
            wrong: "if red == blue: step one of them back",
            right: "if red == blue and red != hole: step one of them back",
        },
        Mistake::BothFallWins => Entry {
            bug: "red falling wins, even if blue falls too",
            harm: "When both fall, you lose. Look at blue before you look at red.",
            wrong: "if red == hole: return depth + 1\nif blue == hole: continue",
            right: "if blue == hole: continue\nif red == hole: return depth + 1",
        },
        Mistake::BlueAborts => Entry {
            bug: "blue falling ends the whole search with -1",
            harm: "Only that one tilt is lost. Another tilt, or another state in the queue, may still win.",
            wrong: "if blue == hole: return -1",
            right: "if blue == hole: continue",
        },
        Mistake::RedMustMove => Entry {
            bug: "a tilt that leaves red in place is skipped",
            harm: "Moving only blue makes a new state too, and some wins need it. Skip a tilt only if neither marble moved.",
            wrong: "if red == old_red: continue",
            right: "if red == old_red and blue == old_blue: continue",
        },
        Mistake::RedOnlyVisited => Entry {
            bug: "visited remembers only red's cell",
            harm: "Red on the same cell, with blue somewhere else, is another state. Remember the pair.",
            wrong: "if red in visited: continue",
            right: "if (red, blue) in visited: continue",
        },
        Mistake::SplitVisited => Entry {
            bug: "there is one visited grid for each marble",
            harm: "Each marble may have been on its cell before, but never both at once. Remember the pair.",
            wrong: "if red in red_visited and blue in blue_visited: continue",
            right: "if (red, blue) in visited: continue",
        },
        Mistake::Stack => Entry {
            bug: "states are taken from the back of the queue",
            harm: "That follows one path deep before trying the short ones, so the first win need not be a shortest. Take from the front.",
            wrong: "red, blue, depth = queue.pop()",
            right: "red, blue, depth = queue.popleft()",
        },
        Mistake::LimitPlusOne => Entry {
            bug: "it allows one tilt too many",
            harm: "A state at depth 10 has used all 10 tilts. A win from there is the 11th.",
            wrong: "if depth > 10: break     # just after taking a state",
            right: "if depth >= 10: break",
        },
        Mistake::LimitMinusOne => Entry {
            bug: "it allows one tilt too few",
            harm: "A win on the 10th tilt counts. This often comes from starting the count at 1.",
            wrong: "queue = deque([(red, blue, 1)])   # and later: if depth >= 10: break",
            right: "queue = deque([(red, blue, 0)])   # and a win returns depth + 1",
        },
        Mistake::LimitIgnored => Entry {
            bug: "it allows any number of tilts",
            harm: "A win that takes more than 10 tilts must print -1. Only problem 15653 has no limit.",
            wrong: "red, blue, depth = queue.popleft()",
            right: "red, blue, depth = queue.popleft()\nif depth >= 10: break",
        },
    }
}

pub fn list(page: &mut Page) {
    page.say("Bugs that learners really write. Each can be switched on in our search.");
    page.blank();
    for &mistake in Mistake::ALL {
        page.hang(Line::of(Tag::Command, mistake.name()).padded(18), Line::prose(entry(mistake).bug));
    }
    page.blank();
    page.say("`mistakes overlap` shows one in code, with its fix.");
    page.say("`set mistake overlap` switches it on. Then `diverge` shows where it bites.");
}

pub fn one(page: &mut Page, mistake: Mistake) {
    explain(page, mistake);
    page.blank();
    page.say("To watch it happen:");
    page.code(Tag::Command, &format!("load {}; set mistake {}; diverge", mistake.puzzle(), mistake.name()));
}

pub fn explain(page: &mut Page, mistake: Mistake) {
    let Entry { bug, harm, wrong, right, .. } = entry(mistake);
    page.write(
        Line::of(Tag::Strong, format_args!("{}: ", mistake.name())).then(Line::prose(&format!("{}.", capital(bug)))),
    );
    page.say(harm);
    page.blank();
    page.write(Line::of(Tag::Bad, "It often looks like this:"));
    page.code(Tag::Plain, wrong);
    page.write(Line::of(Tag::Good, "The fix:"));
    page.code(Tag::Plain, right);
}
