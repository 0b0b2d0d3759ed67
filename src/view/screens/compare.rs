//! `compare`: what each algorithm costs, and what that comes to on this board.

use itertools::Itertools;

use super::{Block, Line, Screen, Tag, Weight, say, words};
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
    let figure = |cost: Cost, count| Line::plain(grouped(count) + if cost.answer.is_none() { "+" } else { "" });
    let named = |it: &Compared| Bar { name: Line::plain(it.algorithm.name()), ..Bar::default() };
    let row = |it: &Compared| {
        let Some(cost) = it.cost else { return Bar { remark: say!("compare-needs-a-limit"), ..named(it) } };
        let counts = [cost.pops, cost.largest_queue, cost.states, cost.comparisons].map(|it| figure(cost, it));
        Bar { figures: [words::answer(settings, cost.answer)].into_iter().chain(counts).collect(), ..named(it) }
    };
    let head = [
        say!("measure-answer"),
        say!("measure-pops"),
        say!("measure-queue"),
        say!("measure-states"),
        say!("measure-comparisons"),
    ];
    let ran = all.iter().filter_map(|it| Some(Ran { algorithm: it.algorithm, cost: it.cost? })).collect_vec();
    let bar = |&Ran { algorithm, cost }: &Ran| Bar {
        name: Line::plain(algorithm.name()),
        figures: vec![figure(cost, cost.pops)],
        segments: vec![Segment { tag: Tag::Bar, count: cost.pops }],
        remark: Line::default(),
    };
    let most = ran.iter().map(|it| it.cost.pops).max().unwrap_or(0);

    screen.add_as(Weight::OnlyOnAPage, Block::Prose(vec![say!("compare")]));
    screen.add(Block::Charts(vec![Chart {
        head: head.into(),
        bars: all.iter().map(row).collect(),
        ..Chart::default()
    }]));
    screen.gap();
    let pops = Chart { title: say!("measure-pops"), bars: ran.iter().map(bar).collect(), most, head: Vec::new() };
    screen.add_as(Weight::Picture, Block::Charts(vec![pops]));
    screen.gap();
    screen.say(meaning(&ran));
    if ran.iter().any(|it| it.cost.answer.is_none()) {
        screen.say(say!("compare-stopped", most = settings.max_states));
        screen.hint(say!("compare-stopped.hint"));
    }
    // An algorithm brings more than its visited set, and the class must not blame the list for that.
    let order = Settings { algorithm: Algorithm::VisitedList, ..settings }.order();
    let other_order = settings.order.is_none().then(|| say!("compare-other-order", order));
    let calls = ran.iter().any(|it| it.algorithm == Algorithm::Backtracking).then(|| say!("compare-calls"));
    if let Some(note) = calls.into_iter().chain(other_order).reduce(Line::also) {
        screen.aside(note);
    }
}

struct Ran {
    algorithm: Algorithm,
    cost: Cost,
}

/// Each is set against the first, which is the textbook's.
fn meaning(ran: &[Ran]) -> Line {
    let textbook = ran[0].cost;
    let times = |it: &Ran, of: fn(Cost) -> u64| match of(it.cost) as f64 / of(textbook).max(1) as f64 {
        ..2.0 => None,
        few @ ..9.95 => Some(Line::plain(format_args!("{few:.1}"))),
        many => Some(Line::plain(grouped(many.round() as u64))),
    };
    let answers = match ran.iter().filter_map(|it| it.cost.answer).unique().count() {
        0 => Line::default(),
        1 => say!("compare-same-answer"),
        _ => say!("compare-other-answers"),
    };
    let entry = |it: &Ran| {
        let (times, is_stopped) = (times(it, |cost| cost.pops)?, it.cost.answer.is_none());
        Some(say!("compare-times", algorithm = it.algorithm, times, is_stopped))
    };
    let slow = ran.iter().filter_map(entry).reduce(|all, next| all.and(Tag::Plain, ",").also(next));
    let pops = slow.map_or_else(|| say!("compare-alike"), |list| say!("compare-more-pops", list));
    let list = ran.iter().find(|it| it.algorithm == Algorithm::VisitedList);
    let scans = list.and_then(|it| times(it, |cost| cost.comparisons)).map(|times| say!("compare-scans", times));
    answers.also(pops).also(scans)
}
