//! `why` on a recording: how a state was put, or where the search passed it by.

use std::iter::successors;

use itertools::Itertools;

use super::{Line, Screen, entry, say, written};
use crate::recording::{Flat, Value, moment::Moment, routine::Shape, watched::Held};

/// With no words, about the state taken.
pub fn why(screen: &mut Screen, moment: Moment, words: &[String]) {
    const MOST_PUTS: usize = 8;
    const MOST_STEPS: usize = 12;
    let watched = moment.watched;
    let all = moment.search.held.iter().map(|&it| &watched.held[it]);
    let puts = match moment.taken().filter(|_| words.is_empty()) {
        Some(taken) => vec![taken],
        None => all.filter(|it| moment.is_written_as(it, words)).collect_vec(),
    };
    let Some(&first) = puts.first() else { return never_put(screen, moment, words) };
    let path =
        successors(Some(first), |it| Some(&watched.held[it.parent?])).take(MOST_STEPS).map(|it| written(&it.state));
    let path = path.chain((first.depth as usize >= MOST_STEPS).then(|| "...".into())).collect_vec();
    screen.say(say!(
        "watch-path",
        state = written(&first.state),
        depth = first.depth,
        path = path.iter().rev().join(" -> ")
    ));
    for held in puts.iter().take(MOST_PUTS) {
        screen.item(how_it_came(moment, held).also(match held.pop {
            _ if moment.is_a_recursion() => None,
            Some(pop) => Some(say!("watch-taken-at", pop = pop.to_string())),
            None => Some(say!("watch-never-taken")),
        }));
    }
    screen.say((puts.len() > MOST_PUTS).then(|| say!("watch-put-so-often", count = puts.len())));
    screen.say(its_number(moment, first));
}

/// The one that the picture gets for it. A right depth beside a wrong distance leads to the line that wrote that.
fn its_number(moment: Moment, held: &Held) -> Option<Line> {
    let (table, place) = (moment.table(moment.routine().tables.first()?), moment.place_of(held));
    let end = moment.watched.pops[*moment.search.pops.last()?].span.end;
    let write = table.last_write(&place, end).filter(|it| it.time > moment.search.began)?;
    let (line, value) = (write.line.to_string(), write.value.int()?);
    Some(say!("watch-its-number", line, entry = entry(&table.name, &place), value))
}

fn how_it_came(moment: Moment, held: &Held) -> Line {
    let (line, state) = (held.line.to_string(), written(&held.state));
    match held.parent.map(|it| &moment.watched.held[it]) {
        _ if moment.is_a_recursion() => say!("watch-called-at", line, state, pop = held.pop.unwrap_or(0).to_string()),
        Some(parent) => say!(
            "watch-put-by",
            line,
            state,
            parent = written(&parent.state),
            pop = parent.pop.unwrap_or(0).to_string()
        ),
        None if held.line == 0 => say!("watch-put-unseen", state),
        None => say!("watch-put-as-a-start", line, state),
    }
}

/// With another search that takes it, or else the pops from which one of the program's own moves leads there.
fn never_put(screen: &mut Screen, moment: Moment, words: &[String]) {
    let typed: Flat = words.iter().map(|it| Value::Text(it.into())).collect();
    let watched = moment.watched;
    let own = || moment.search.held.iter().map(|&it| &watched.held[it]);
    let is_alike =
        |name: &Flat| name.iter().map(|it| it.int().is_some()).eq(words.iter().map(|it| it.parse::<i64>().is_ok()));
    if let Some(first) = own().next().filter(|_| !own().any(|it| moment.names_of(it).iter().any(is_alike))) {
        return screen.say(say!("watch-no-such-form", typed = written(&typed), state = written(&first.state)));
    }
    screen.say(say!("watch-never-put", state = written(&typed)));
    if let Some(near) = own().map(|it| written(&it.state)).find(|it| it.eq_ignore_ascii_case(&written(&typed))) {
        return screen.hint(say!("did-you-mean", name = format!("why {near}")));
    }
    let others = watched.searches.iter().filter(|it| it.routine == moment.search.routine).flat_map(|it| &it.held);
    if let Some(pop) =
        others.map(|&it| &watched.held[it]).filter(|it| moment.is_written_as(it, words)).find_map(|it| it.pop)
    {
        return screen.say(say!("watch-in-another-search", pop = pop.to_string()));
    }
    let numbers: Option<Vec<i64>> = words.iter().map(|it| it.parse().ok()).collect();
    let plain = [vec![0, 1], vec![1, 0]];
    let steps = moment.routine().moves.keys().chain(&plain).filter(|it| it.len() == words.len());
    // The move that is missing may be the very one, so each is tried backwards too.
    let beside = steps.cartesian_product([-1, 1]).filter_map(|(step, sign)| {
        let place =
            numbers.as_ref()?.iter().zip(step).map(|(at, by)| Value::Int(at.saturating_add(by.saturating_mul(sign))));
        moment.held_at(&place.collect()).find_map(|it| Some((it.pop?, written(&it.state))))
    });
    let beside = beside.sorted().dedup().take(8).collect_vec();
    screen.say(
        (beside.is_empty() && matches!(moment.routine().shape, Shape::Grid { layer: None, .. }))
            .then(|| say!("watch-nothing-near")),
    );
    for (pop, state) in beside {
        screen.item(say!("watch-taken-beside", state, pop = pop.to_string()));
    }
}
