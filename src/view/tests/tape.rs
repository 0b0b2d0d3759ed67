//! The tape, read back from the screen and held against the whole search.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use proptest::{prelude::*, sample::select};

use super::check_says;
use crate::{
    puzzle::{library, testing::*},
    search::{QueueEnd, Store, tests::any_search},
    session::{Reply, testing::Repl},
    timeline::{Frame, Listed, Standing},
    view::{
        Line,
        drawn::Cards,
        terminal::{Room, tape},
        text::Tag,
    },
};

/// A card or a fold, as a reader sees it.
#[derive(Debug)]
struct Seen {
    columns: Range<usize>,
    depths: RangeInclusive<u32>,
    /// Its number with its marks, red's cell and blue's. Or a count in brackets.
    rows: [String; 3],
    in_queue: bool,
    /// `None` where the copies have its row, or it is only counted.
    in_visited: Option<bool>,
}

impl Seen {
    fn number(&self) -> Option<usize> {
        self.rows[0].trim_matches(['<', '>', '[', ']', '+', '=']).parse().ok()
    }

    fn count(&self) -> usize {
        if self.number().is_some() { 1 } else { self.rows[0].trim_matches(['(', ')']).parse().unwrap() }
    }
}

fn read(lines: &[Line]) -> Vec<Seen> {
    let find = |label: &str| lines.iter().find(|line| line.to_string().starts_with(label));
    let row = |label| format!("{:400}", find(label).map(Line::to_string).unwrap_or_default());
    let is_under = |brace: String, column: usize| brace[..=column].rfind('\\') > brace[..column].rfind('/');
    let (mut seen, mut end, mut depths) = (Vec::new(), 0, 0..=0);
    for span in &find("state").unwrap().spans {
        let columns = end..end + span.text.len();
        end = columns.end;
        if matches!(span.tag, Tag::Card(_)) {
            let text = |label| row(label)[columns.clone()].trim().to_string();
            let label = text("depth").split('-').filter_map(|it| it.parse().ok()).collect_vec();
            depths = label.first().zip(label.last()).map_or(depths, |(&least, &most)| least..=most);
            let [in_queue, in_visited] = ["queue", "visited"].map(|label| is_under(row(label), columns.start));
            let in_visited = (find("copy of").is_none()
                && !row("visited")[8..].starts_with(|it: char| it.is_ascii_digit()))
            .then_some(in_visited);
            let rows = ["state", "red", "blue"].map(text);
            seen.push(Seen { columns, depths: depths.clone(), rows, in_queue, in_visited });
        }
    }
    seen
}

fn on_screen(repl: &mut Repl, script: &str, width: usize) -> Option<Vec<Seen>> {
    let Reply::Arrived(frame, _) = repl.run(script) else { return None };
    Some(read(&tape(&Cards::of(Default::default(), repl.session.scene().board(), &frame), Room { width, height: 6 })))
}

fn check_card(card: &Seen, truth: &Listed) {
    let Listed { node, standing, is_new, is_met_again, .. } = *truth;
    let has = |mark| card.rows[0].contains(mark);
    assert_eq!(card.depths, node.depth..=node.depth);
    assert_eq!(
        card.rows[1..],
        node.state
            .cells()
            .map(|it| format!("{},{}", it.row(), it.column()))
            .pad_using(2, |_| String::new())
            .collect_vec()
    );
    assert_eq!([has('<'), has('[')], [standing == Standing::Taken, standing == Standing::Waiting]);
    assert_eq!([has('+'), has('=')], [is_new, is_met_again && !is_new]);
    assert_eq!(card.in_queue, has('['));
    assert!(card.in_visited.is_none_or(|it| it == truth.marked_as.is_some()), "{card:?}");
}

fn check_tape(seen: &[Seen], whole: &Frame) {
    let (cards, folds): (Vec<&Seen>, Vec<&Seen>) = seen.iter().partition(|it| it.number().is_some());
    let numbers = cards.iter().filter_map(|it| it.number()).collect_vec();
    assert!(numbers.is_sorted_by(|a, b| a < b));
    cards.iter().zip(&numbers).for_each(|(card, number)| check_card(card, &whole.tape.states[number - 1]));

    let is_shown = |state: &Listed| numbers.contains(&state.node.id.number());
    let touched = whole.tape.states.iter().filter(|it| it.is_new || it.is_met_again || it.standing == Standing::Taken);
    let next_out = match whole.takes_from {
        QueueEnd::Front => whole.tape.queue().next(),
        QueueEnd::Back => whole.tape.queue().next_back(),
    };
    assert!(touched.chain(next_out).chain(whole.tape.queue().next_back()).all(is_shown));

    let hidden = whole.tape.states.iter().filter(|it| !is_shown(it)).collect_vec();
    let count = |fold: &&Seen| fold.count();
    for fold in &folds {
        let is_its_own =
            |it: &&&Listed| fold.depths.contains(&it.node.depth) && fold.in_queue == (it.standing == Standing::Waiting);
        assert_eq!(count(fold), hidden.iter().filter(is_its_own).count());
        let is_visited = hidden.iter().filter(is_its_own).all(|it| it.marked_as.is_some());
        assert!(fold.in_visited.is_none_or(|it| it == is_visited || whole.store == Some(Store::List) && it));
    }
    assert_eq!(folds.iter().map(count).sum::<usize>(), hidden.len());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_tape_tells_the_truth_and_keeps_what_the_pop_touched(
        (board, settings) in any_search(prop_oneof![boards_from(8), select(library::all().map(|it| it.puzzle().board).collect_vec())], 2).prop_filter("it has a tape", |(_, it)| !it.rules().recurses && it.game.has_blue()),
        pop in prop_oneof![0..12usize, 0..60usize, 0..400usize],
        substeps in 0..5usize,
        width in 80..220usize,
    ) {
        let mut repl = Repl::new(board, settings);
        repl.run(&format!("goto {pop}; back"));
        let pops = repl.pops();
        let script = format!("goto {pops}{}", "; substep".repeat(substeps));
        if let Some(seen) = on_screen(&mut repl, &script, width) {
            let Reply::Queue(whole) = repl.run("queue") else { unreachable!() };
            check_tape(&seen, &whole);
        }
    }
}

#[test]
fn hidden_states_are_counted_under_their_own_depth() {
    let seen = on_screen(&mut Repl::on("explosion"), "goto 61", 80).unwrap();
    let at = |depth| seen.iter().filter(move |it| it.in_queue && it.depths == (depth..=depth));
    assert_eq!([5, 6].map(|depth| at(depth).map(Seen::count).sum::<usize>()), [2, 35]);
}

/// Of the states that are on the tape in two pops in a row, the share that stays in its column.
fn stillness(puzzle: &str, width: usize) -> f64 {
    let mut repl = Repl::on(puzzle);
    let tapes = std::iter::from_fn(|| on_screen(&mut repl, "step", width)).collect_vec();
    let pairs = tapes.iter().tuple_windows().flat_map(|(before, after)| before.iter().cartesian_product(after));
    let kept = pairs.filter(|(a, b)| a.number().is_some() && a.number() == b.number()).collect_vec();
    kept.iter().filter(|(a, b)| a.columns == b.columns).count() as f64 / kept.len() as f64
}

#[test]
fn a_state_keeps_its_column_until_the_tape_is_wound_on() {
    for puzzle in ["tiny", "intro", "blackboard"] {
        assert_eq!([80, 120, 200].map(|width| stillness(puzzle, width)), [1.0; 3], "{puzzle}");
    }
    let long = [80, 120, 200].map(|width| stillness("explosion", width));
    assert!(long[0] > 0.6 && long[1] > 0.8 && long[2] > 0.85, "{long:?}");
}

#[test]
fn a_list_starts_without_the_start_and_a_copy_names_its_original() {
    check_says("tiny", "set algorithm visited-list; restart", "visited empty");
    check_says("tiny", "set algorithm no-visited; step", "visited none");
    check_says("tiny", "set algorithm no-visited; step 2", "copy of | | 3 queue");
}

#[test]
fn a_full_size_pop_still_names_which_state_left_and_which_joined() {
    check_says("explosion", "step", "TAKEN NEW NEW NEW NEW depth 0 | 1");
    check_says("explosion", "step", "0 #12345678# #12345678#");
}
