//! `compare`: the three algorithms, as bars.

use crate::{
    named::Named,
    search::{Algorithm, Settings, Store, compare::Cost},
    view::{
        catalogue::{grouped, say},
        screen::Screen,
        text::{Line, Tag},
        words,
    },
};

pub struct Measure {
    pub name: fn() -> Line,
    pub of: fn(&Cost) -> u64,
}

pub const MEASURES: [Measure; 4] = [
    Measure { name: || say!("measure-pops"), of: |cost| cost.pops },
    Measure { name: || say!("measure-queue"), of: |cost| cost.largest_queue },
    Measure { name: || say!("measure-states"), of: |cost| cost.states },
    Measure { name: || say!("measure-comparisons"), of: |cost| cost.comparisons },
];
const MEASURE_WIDTH: usize = 15;
const NAME_WIDTH: usize = 13;

pub fn compare(screen: &mut Screen, costs: &[Cost], settings: Settings) {
    let figure = |cost: &Cost, value| Line::plain(grouped(value) + if cost.answer.is_none() { "+" } else { "" });
    let figures = MEASURES.iter().flat_map(|measure| costs.iter().map(|cost| figure(cost, (measure.of)(cost))));
    let figure_width = figures.chain([words::answer(settings.problem, None)]).map(|it| it.width()).max().unwrap_or(0);
    let longest_bar = screen.prose_width().saturating_sub(MEASURE_WIDTH + NAME_WIDTH + figure_width + 2).max(1);
    let row = |measure: Line, index: usize, figure: Line| {
        let label = if index == 0 { measure } else { Line::default() }.padded(MEASURE_WIDTH);
        let label = label.and(Tag::Plain, costs[index].algorithm.name());
        label.padded(MEASURE_WIDTH + NAME_WIDTH + figure_width - figure.width()).then(figure).and(Tag::Plain, " ")
    };

    screen.rows(costs.iter().enumerate().map(|(index, cost)| {
        let answer = row(say!("measure-answer"), index, words::answer(settings.problem, cost.answer));
        answer.then(what_else_differs(cost.algorithm, settings))
    }));
    for measure in MEASURES {
        let most = costs.iter().map(measure.of).max().unwrap_or(0).max(1);
        screen.gap();
        screen.rows(costs.iter().enumerate().map(|(index, cost)| {
            let value = (measure.of)(cost);
            let bar = "#".repeat((u128::from(value) * longest_bar as u128).div_ceil(most.into()) as usize);
            row((measure.name)(), index, figure(cost, value)).and(Tag::Bar, bar)
        }));
    }
    screen.gap();
    screen.aside(say!("compare-comparisons"));
    if costs.iter().any(|cost| cost.answer.is_none()) {
        screen.say(say!("compare-stopped", most = settings.max_states));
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
