//! `compare`: what each algorithm costs, and what that comes to on this board.

use itertools::Itertools;

use super::{Block, Line, Screen, Tag, Weight, say, tell, words};
use crate::{
    named::Named,
    search::{
        Algorithm, Settings,
        compare::{Compared, Cost},
    },
    view::{
        catalogue::grouped,
        layout::bars::{Bar, Chart, Segment},
    },
};

pub fn compare(screen: &mut Screen, all: &[Compared], settings: Settings) {
    let (mut rows, mut bars, mut ran) = (Vec::new(), Vec::new(), Vec::new());
    for &Compared { algorithm, cost } in all {
        let name = Line::plain(algorithm.name());
        let Some(cost) = cost else {
            rows.push(Bar { name, remark: say!("compare-needs-a-limit"), ..Bar::default() });
            continue;
        };
        let figure = |count| Line::plain(grouped(count) + if cost.answer.is_none() { "+" } else { "" });
        let mut figures = vec![words::answer(settings, cost.answer)];
        figures.extend([cost.pops, cost.largest_queue, cost.states, cost.comparisons].map(figure));
        rows.push(Bar { name: name.clone(), figures, ..Bar::default() });
        let segments = vec![Segment { tag: Tag::Bar, count: cost.pops }];
        bars.push(Bar { name, figures: vec![figure(cost.pops)], segments, ..Bar::default() });
        ran.push((algorithm, cost));
    }
    let head = vec![
        say!("measure-answer"),
        say!("measure-pops"),
        say!("measure-queue"),
        say!("measure-states"),
        say!("measure-comparisons"),
    ];
    let most = ran.iter().map(|(_, cost)| cost.pops).max().unwrap_or(0);
    let pops = Chart { title: say!("measure-pops"), bars, most, head: Vec::new() };

    screen.add_as(Weight::OnlyOnAPage, Block::Prose(vec![say!("compare")]));
    screen.add(Block::Charts(vec![Chart { head, bars: rows, ..Chart::default() }]));
    screen.gap();
    screen.add_as(Weight::Picture, Block::Charts(vec![pops]));
    screen.paragraph(meaning(&ran));
    if ran.iter().any(|(_, cost)| cost.answer.is_none()) {
        tell!(screen, "compare-stopped", most = settings.max_states);
    }
    // An algorithm brings more than its visited set, and the class must not blame the list for that.
    let order = Settings { algorithm: Algorithm::VisitedList, ..settings }.order();
    let other_order = settings.order.is_none().then(|| say!("compare-other-order", order));
    let calls = ran.iter().any(|&(it, _)| it == Algorithm::Backtracking).then(|| say!("compare-calls"));
    if let Some(note) = calls.into_iter().chain(other_order).reduce(Line::also) {
        screen.aside(note);
    }
}

/// Each is set against the first, which is the textbook's.
fn meaning(ran: &[(Algorithm, Cost)]) -> Line {
    let (_, textbook) = ran[0];
    let times = |cost: Cost, of: fn(Cost) -> u64| match of(cost) as f64 / of(textbook).max(1) as f64 {
        ..2.0 => None,
        few @ ..9.95 => Some(Line::plain(format_args!("{few:.1}"))),
        many => Some(Line::plain(grouped(many.round() as u64))),
    };
    let answers = match ran.iter().filter_map(|(_, cost)| cost.answer).unique().count() {
        0 => Line::default(),
        1 => say!("compare-same-answer"),
        _ => say!("compare-other-answers"),
    };
    let entry = |&(algorithm, cost): &(Algorithm, Cost)| {
        Some(say!("compare-times", algorithm, times = times(cost, |it| it.pops)?, is_stopped = cost.answer.is_none()))
    };
    let slow = ran.iter().filter_map(entry).reduce(|all, next| all.and(Tag::Plain, ",").also(next));
    let pops = slow.map_or_else(|| say!("compare-alike"), |list| say!("compare-more-pops", list));
    let list = ran.iter().find(|&&(it, _)| it == Algorithm::VisitedList);
    let scans = list.and_then(|&(_, cost)| times(cost, |it| it.comparisons)).map(|times| say!("compare-scans", times));
    answers.also(pops).also(scans)
}
