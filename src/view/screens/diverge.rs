//! `diverge`: the first pop that the mistakes change, with and without them.

use super::{
    pop::{state_panel, trial_panel, verdict_because},
    tilt::roll,
};
use crate::{
    named::Named,
    puzzle::Marble,
    search::{
        Pop, Snapshot, Trial, Verdict,
        diverge::{Difference, Divergence, Fork},
    },
    view::{
        draw::{Panel, Picture, panels},
        page::Page,
        text::{Line, Tag},
        words::{self, grouped},
    },
};

pub fn diverge(page: &mut Page, now: Snapshot, divergence: &Divergence) {
    let mistakes = now.search.settings().mistakes;
    let first = mistakes.iter().next();
    let Some(Fork { pop, difference }) = &divergence.fork else {
        page.say("On this board every pop is the same with and without the mistake.");
        return first
            .into_iter()
            .for_each(|it| page.say(format!("`load {}` is a board where {} matters.", it.puzzle(), it.name())));
    };
    let answer = |answer: Option<i64>| answer.map_or("stopped".into(), |it| it.to_string());
    let (right, wrong) = (answer(divergence.right_answer), answer(divergence.wrong_answer));
    let answers = match right == wrong {
        true => format!("Here the answer is {right} either way."),
        false => format!("The correct answer is **{right}**. With the mistake it is **{wrong}**."),
    };
    let fix = first.map(|it| format!("`mistakes {}` shows the fix.", it.name())).unwrap_or_default();
    page.foot(Line::prose(&fix));
    page.foot(Line::prose(&answers));

    let number = grouped(pop);
    let shown = match difference {
        Difference::State { right, wrong } => {
            page.say(format!("**Pop {number}** is the first that differs: it takes another state."));
            contrast(
                page,
                Line::plain(format_args!("Take the oldest, state {}, at depth {}.", right.taken.id, right.taken.depth)),
                Line::plain(format_args!("Take the newest, state {}, at depth {}.", wrong.taken.id, wrong.taken.depth)),
            );
            let panel = |title, pop: &Pop| {
                Panel::new(title, Picture::of_state(pop.taken.state))
                    .caption(Line::plain(format_args!("state {}", pop.taken.id)))
            };
            vec![panel("correct", right), panel("with the mistake", wrong)]
        }
        Difference::Tilt { pop, right, wrong } => {
            page.say(format!(
                "**Pop {number}** is the first that differs: tilt {} from state {}.",
                right.tilt.toward, pop.taken.id
            ));
            match Marble::BOTH.into_iter().find(|&it| right.tilt.roll(it).to != wrong.tilt.roll(it).to) {
                Some(marble) => {
                    contrast(page, Line::prose(&roll(right.tilt, marble)), Line::prose(&roll(wrong.tilt, marble)))
                }
                None => contrast(page, right_reason(now, pop, right), verdict_because(now.search, pop, wrong)),
            }
            let panel = |title, Trial { tilt, verdict, .. }: &Trial| {
                Panel::new(title, Picture::of_tilt(*tilt)).caption(words::ends(*tilt)).caption(words::verdict(*verdict))
            };
            vec![state_panel(pop.taken.id, now), panel("correct", right), panel("with the mistake", wrong)]
        }
        Difference::Aborts(pop) => {
            let lost = &pop.trials[pop.trials.len() - 1];
            page.say(format!(
                "**Pop {number}** is the first that differs: tilt {} from state {}.",
                lost.tilt.toward, pop.taken.id
            ));
            contrast(
                page,
                Line::prose("Blue falls, so this tilt is dropped. The search goes on."),
                Line::prose("Blue falls, and the whole search ends with -1."),
            );
            vec![state_panel(pop.taken.id, now), trial_panel(lost.tilt.toward, now.search, lost)]
        }
        Difference::Length { wrong_ends_first } => {
            page.say(format!("The searches are the same up to **pop {number}**."));
            let (ends, goes_on) = (Line::plain("The search ends here."), Line::plain("The search goes on."));
            return if *wrong_ends_first { contrast(page, goes_on, ends) } else { contrast(page, ends, goes_on) };
        }
    };
    page.blank();
    page.extend(panels(now.search.board(), &shown, page.tight_room()));
}

/// Up to this tilt both searches hold the same states, so the mistaken one can explain both.
fn right_reason(now: Snapshot, pop: &Pop, right: &Trial) -> Line {
    let settings = now.search.settings();
    if right.verdict == Verdict::Queued && settings.rules().limit != settings.limit {
        let depth = pop.taken.depth + 1;
        return Line::plain(format_args!(
            "The new state is at depth {depth}, so it can still win within {} tilts.",
            settings.limit
        ));
    }
    verdict_because(now.search, pop, right)
}

fn contrast(page: &mut Page, right: Line, wrong: Line) {
    page.foot(Line::of(Tag::Bad, "Mistake: ").then(wrong));
    page.foot_apart(Line::of(Tag::Good, "Correct: ").then(right));
}
