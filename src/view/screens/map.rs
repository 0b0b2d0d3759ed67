//! `map`: the search by depth, as a tree or as bars, and the right search beside a mistaken one.

use itertools::Itertools;

use crate::{
    search::{End, QueueEnd},
    session::reply::Map,
    timeline::Frame,
    view::{
        Room,
        catalogue::say,
        draw::{
            COLUMN_GAP, Column,
            bars::{self, bars},
            card, side_by_side, tree, widest,
        },
        fit::Weight,
        screen::Screen,
        text::Line,
    },
};

/// Bars can do with this many lines, by sharing a row among depths.
const FEWEST_LINES: usize = 6;

pub fn map<'a>(screen: &mut Screen<'a>, map: &'a Map) {
    let Frame { moment, tape, .. } = &map.frame;
    let pop = moment.current_pop();
    screen.say(match map.right {
        Some(_) => say!("map-of-both", pop),
        None => say!("map", pop, states = tape.length(), waiting = tape.queue_length()),
    });
    screen.part(&[Weight::Essential, Weight::Picture], move |weight, room| {
        let height = if weight == Weight::Essential { 0 } else { room.height };
        with_key(map, Room { height: height.max(FEWEST_LINES), ..room })
    });
}

fn with_key(map: &Map, room: Room) -> Vec<Line> {
    let [tree_key, bars_key] = [card::key(), bars::key()].map(|key| key.wrapped(room.width));
    let room_above = |key: &[Line]| Room { height: room.height.saturating_sub(key.len()), ..room };
    let (mut lines, key) = match trees(map, room_above(&tree_key)) {
        Some(trees) => (trees, tree_key),
        None => (all_bars(map, room_above(&bars_key)), bars_key),
    };
    if lines.len() + key.len() + 2 <= room.height {
        lines.insert(0, Line::default());
        lines.push(Line::default());
    }
    [lines, key].concat()
}

/// Two trees stand side by side, or else one over the other.
fn trees(Map { frame, right }: &Map, room: Room) -> Option<Vec<Line>> {
    let Some(right) = right else { return tree(frame, room) };
    let both = |room: Room| {
        let room = Room { height: room.height.saturating_sub(1), ..room };
        Some(titled([tree(right, room)?, tree(frame, room)?], right, frame))
    };
    let shares = (room.width / 3..=room.width).rev().step_by(4);
    let mut pairs = shares.filter_map(|width| both(Room { width, ..room }));
    match pairs.find(|[left, right]| widest(left) + COLUMN_GAP + widest(right) <= room.width) {
        Some(pair) => Some(side_by_side(pair.map(|lines| Column { width: widest(&lines), lines }).into())),
        None => {
            let [above, below] = both(room)?;
            let lines = [above, below].join(&Line::default());
            (lines.len() <= room.height && widest(&lines) <= room.width).then_some(lines)
        }
    }
}

fn all_bars(Map { frame, right }: &Map, room: Room) -> Vec<Line> {
    let Some(right) = right else { return bars(&[&frame.tape], room).concat() };
    let half = Room { width: (room.width - COLUMN_GAP) / 2, height: room.height.saturating_sub(1) };
    let pair = bars(&[&right.tape, &frame.tape], half).into_iter().collect_array().expect("one for each tape");
    side_by_side(titled(pair, right, frame).map(|lines| Column { lines, width: half.width }).into())
}

fn titled([correct, mistaken]: [Vec<Line>; 2], right: &Frame, wrong: &Frame) -> [Vec<Line>; 2] {
    let titles = match wrong.takes_from {
        QueueEnd::Front => [say!("map-correct"), say!("map-mistaken")],
        QueueEnd::Back => [say!("map-correct-queue"), say!("map-mistaken-stack")],
    };
    let [over_correct, over_mistaken] = titles;
    [
        [vec![over_correct.also(news(right))], correct].concat(),
        [vec![over_mistaken.also(news(wrong))], mistaken].concat(),
    ]
}

/// How far a search has got.
fn news(frame: &Frame) -> Line {
    let pop = frame.moment.pops;
    match (frame.end, &frame.taken) {
        (Some(End::Won { .. }), Some(taken)) => say!("map-won", pop, tilts = taken.path.len() + 1),
        (Some(_), _) => say!("map-ended", pop),
        (None, _) => say!("map-waiting", waiting = frame.tape.queue_length()),
    }
}
