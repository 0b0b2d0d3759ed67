//! `compare`: the three algorithms, as bars.

use super::{Block, Line, Screen, Tag, Weight, say, words};
use crate::{
    named::Named,
    search::{Algorithm, Settings, Store, compare::Cost},
    view::{
        catalogue::grouped,
        layout::bars::{Bar, Chart, Segment},
    },
};

pub fn compare(screen: &mut Screen, costs: &[Cost], settings: Settings) {
    let bar =
        |cost: &Cost, figure| Bar { name: Line::plain(cost.algorithm.name()), figures: vec![figure], ..Bar::default() };
    let answer = |cost: &Cost| Bar {
        remark: what_else_differs(cost.algorithm, settings),
        ..bar(cost, words::answer(settings.problem, cost.answer))
    };
    let measure = |title, of: fn(&Cost) -> u64| {
        let counted = |cost: &Cost| {
            let figure = Line::plain(grouped(of(cost)) + if cost.answer.is_none() { "+" } else { "" });
            Bar { segments: vec![Segment { tag: Tag::Bar, count: of(cost) }], ..bar(cost, figure) }
        };
        Chart {
            title,
            bars: costs.iter().map(counted).collect(),
            most: costs.iter().map(of).max().unwrap_or(0),
            head: Vec::new(),
        }
    };
    screen.add_as(Weight::OnlyOnAPage, Block::Prose(vec![say!("compare")]));
    screen.add(Block::Charts(vec![
        Chart { title: say!("measure-answer"), bars: costs.iter().map(answer).collect(), ..Chart::default() },
        measure(say!("measure-pops"), |cost| cost.pops),
        measure(say!("measure-queue"), |cost| cost.largest_queue),
        measure(say!("measure-states"), |cost| cost.states),
        measure(say!("measure-comparisons"), |cost| cost.comparisons),
    ]));
    screen.gap();
    screen.aside(say!("compare-comparisons"));
    if costs.iter().any(|cost| cost.answer.is_none()) {
        screen.say(say!("compare-stopped", most = settings.max_states));
        screen.hint(say!("compare-stopped.hint"));
    }
}

/// An algorithm brings more than its visited set, and the class must not blame the list for that.
fn what_else_differs(algorithm: Algorithm, settings: Settings) -> Line {
    let [textbook, own] = [Algorithm::Textbook, algorithm].map(|algorithm| Settings { algorithm, ..settings });
    let order = own.order();
    if order != textbook.order() {
        say!("compare-other-order", order)
    } else if own.rules().store == Some(Store::List) {
        say!("compare-unmarked-start", order)
    } else {
        say!("compare-order", order)
    }
}
