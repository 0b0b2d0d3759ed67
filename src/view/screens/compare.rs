//! `compare`: the three algorithms, as bars.

use crate::{
    named::Named,
    search::{Settings, compare::Cost},
    view::{
        page::Page,
        text::{Line, Tag},
        words::grouped,
    },
};

struct Measure {
    name: &'static str,
    of: fn(&Cost) -> u64,
}

const MEASURES: [Measure; 4] = [
    Measure { name: "pops", of: |cost| cost.pops },
    Measure { name: "largest queue", of: |cost| cost.largest_queue },
    Measure { name: "states stored", of: |cost| cost.states },
    Measure { name: "comparisons", of: |cost| cost.comparisons },
];
const MEASURE_WIDTH: usize = 15;
const NAME_WIDTH: usize = 13;

pub fn compare(page: &mut Page, costs: &[Cost], settings: Settings) {
    let figure =
        |cost: &Cost, value: u64| format!("{}{}", grouped(value), if cost.answer.is_none() { "+" } else { "" });
    let figures = MEASURES.iter().flat_map(|measure| costs.iter().map(|cost| figure(cost, (measure.of)(cost)).len()));
    let figure_width = figures.max().unwrap_or(0).max("stopped".len());
    let longest_bar = page.width().min(100).saturating_sub(MEASURE_WIDTH + NAME_WIDTH + figure_width + 2).max(1) as u64;
    let row = |measure: &str, index: usize, figure: String| {
        let label = Line::of(Tag::Strong, if index == 0 { measure } else { "" }).padded(MEASURE_WIDTH);
        label.and(Tag::Plain, format_args!("{:NAME_WIDTH$}{figure:>figure_width$} ", costs[index].algorithm.name()))
    };

    for (index, cost) in costs.iter().enumerate() {
        page.extend([row("answer", index, cost.answer.map_or("stopped".into(), |it| it.to_string()))]);
    }
    for measure in MEASURES {
        page.blank();
        let most = costs.iter().map(measure.of).max().unwrap_or(0).max(1);
        for (index, cost) in costs.iter().enumerate() {
            let value = (measure.of)(cost);
            let bar = "#".repeat((u128::from(value) * u128::from(longest_bar)).div_ceil(most.into()) as usize);
            page.extend([row(measure.name, index, figure(cost, value)).and(Tag::Bar, bar)]);
        }
    }
    page.blank();
    page.say("Comparisons ask \"is it in visited?\". A set needs 1; a list, 1 for each entry.");
    if costs.iter().any(|cost| cost.answer.is_none()) {
        page.say(format!(
            "A + means stopped at {} states. `set max-states N` allows more.",
            grouped(settings.max_states)
        ));
    }
}
