//! Searches that have nothing to do with marbles.

use itertools::Itertools;

use super::{Form, History, Values, queue::Queue, report::parse};
use crate::node::QueueEnd;

/// A watcher's lines, from `KIND NAME VALUE` for each.
fn reported(short: &str) -> String {
    let line = |(index, report): (usize, &str)| {
        let (kind, name, value) = report.split_whitespace().collect_tuple().unwrap();
        format!(r#"["{kind}", "{name}", {}, 0, 0, 0, {value}]"#, index + 1)
    };
    short.split(';').enumerate().map(line).join("\n")
}

/// Of the candidate that has these names, and puts if any has.
fn history(short: &str, start: &[i64], names: &[&str]) -> History<Values> {
    let lines = reported(short);
    let reports = parse(&lines);
    let (queue, _) = Queue::candidates(&reports, start)
        .into_iter()
        .rfind(|it| it.0.names().iter().map(|it| &**it).eq(names.iter().copied()))
        .unwrap();
    History::of(&queue.record(&reports).read(|it| Some(it.clone())))
}

/// Each state's numbers, with its depth.
fn taken(history: &History<Values>) -> Vec<(Vec<i64>, u32)> {
    let numbers = |state: &Values| state.places_where(&|_| true).iter().filter_map(|it| state.number_at(it)).collect();
    history.taken().map(|it| (numbers(&it.node.state), it.node.depth)).collect()
}

#[test]
fn a_number_line_is_a_queue_with_depths() {
    let history = history(
        "put q 5; take q 5; put seen 4; put q 4; put q 10; take q 4; put q 8; take q 10; take q 8",
        &[5],
        &["q"],
    );
    assert_eq!(history.form, Form::Queue(Some(QueueEnd::Front)));
    assert_eq!(taken(&history), [(vec![5], 0), (vec![4], 1), (vec![10], 1), (vec![8], 2)]);
    assert_eq!(history.put_in(1).iter().map(|it| it.line).collect_vec(), [Some(4), Some(5)]);
}

#[test]
fn queues_side_by_side_make_one_state() {
    let history =
        history("put x 1; put y 2; take x 1; take y 2; put x 3; put y 4; take x 3; take y 4", &[1, 2], &["x", "y"]);
    assert_eq!(taken(&history), [(vec![1, 2], 0), (vec![3, 4], 1)]);
}

#[test]
fn a_return_closes_the_last_call_that_is_open() {
    let history = history("call f [7]; call f [8]; return f null; call f [9]; call f [6]", &[7], &["f"]);
    assert_eq!(history.form, Form::Calls);
    assert_eq!(taken(&history), [(vec![7], 0), (vec![8], 1), (vec![9], 1), (vec![6], 2)]);
}

#[test]
fn a_take_of_what_was_never_put_leaves_only_takes() {
    let history = history("put q 1; take q 1; put q 2; take q 3", &[1], &["q"]);
    assert_eq!((history.form, taken(&history)), (Form::Takes, vec![(vec![1], 0), (vec![3], 0)]));
    assert_eq!(history.never_put.unwrap().number_at(&vec![0]), Some(3));
}
