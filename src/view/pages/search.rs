//! The tape and the tree on a page. Each state has the marks that it has in the terminal, so colour is never alone.

use itertools::Itertools;
use maud::{Markup, html};

use super::look_class;
use crate::{
    timeline::{Frame, Listed, Standing},
    view::{
        catalogue::{grouped, say},
        draw::{
            card::{self, card},
            layout::{Placed, Tile, lay_out},
        },
        text::Look,
        words,
    },
};

const SLOTS: usize = 16;
/// A wider search is drawn as bars.
const WIDEST_TREE: usize = 10;
const DEEPEST_TREE: u32 = 11;

pub fn tape(frame: &Frame) -> Markup {
    let placed = lay_out(frame, SLOTS);
    let under = |stretch: &[Placed]| {
        format!("grid-column:{}/{}", stretch[0].slots.start + 1, stretch[stretch.len() - 1].slots.end + 1)
    };
    let waits = |it: &Placed| it.entry.standing() == Standing::Waiting;
    let marked = &placed[placed.partition_point(|it| it.entry.index() < frame.tape.marked.start)..];
    html! {
        .scrolls tabindex="0" { .tape {
            @for level in placed.chunk_by(|a, b| a.entry.depths() == b.entry.depths()) {
                .depth style=(under(level)) { (say!("page-depth", depth = card::depths(&level[0].entry.depths()))) }
            }
            @for one in placed.chunks(1) {
                @match &one[0].entry {
                    Tile::Card(state) => .state.(look_class(card::look(state))).again[state.is_met_again] style=(under(one)) {
                        b { (card(state, 0).to_string()) }
                        span { "R " (words::bare(state.node.state.red)) }
                        span { "B " (words::bare(state.node.state.blue)) }
                    },
                    Tile::Fold(fold) => .state.fold.(look_class(fold.standing.into())) style=(under(one)) {
                        b { (grouped(fold.count as u64)) } span { (say!("tape-more")) }
                    },
                }
            }
            @for stretch in placed.chunk_by(|a, b| waits(a) == waits(b)).filter(|it| waits(&it[0])) {
                .brace.queue style=(under(stretch)) { (say!("page-queue")) }
            }
            @if frame.store.is_some() && !marked.is_empty() {
                .brace.visited style=(under(marked)) { (say!("page-visited", count = frame.tape.marked.len())) }
            }
        } }
    }
}

pub fn tree(frame: &Frame) -> Markup {
    let levels = frame.tape.states.iter().into_group_map_by(|it| it.node.depth);
    let widest = levels.values().map(Vec::len).max().unwrap_or(1);
    if !frame.tape.is_whole() || widest > WIDEST_TREE || frame.tape.deepest() > DEEPEST_TREE {
        return bars(frame);
    }
    // A state's place depends only on those before it, so the tree grows and never moves.
    let (pitch, line, width, height) = (88, 32, 48, 24);
    let corner = |state: &Listed| {
        let row = levels[&state.node.depth].iter().take_while(|it| it.node.id != state.node.id).count();
        [4 + state.node.depth as usize * pitch, 26 + row * line]
    };
    let size = [(frame.tape.deepest() as usize) * pitch + width + 16, 26 + widest * line];
    html! {
        .scrolls tabindex="0" { svg.tree viewBox={ "0 0 " (size[0]) " " (size[1]) } width=(size[0]) role="img" aria-label=(say!("page-tree").to_string()) {
            @for depth in 0..=frame.tape.deepest() {
                text.level x=(4 + depth as usize * pitch + width / 2) y="14" { (say!("page-depth", depth = depth.to_string()).to_string()) }
            }
            @for state in &frame.tape.states {
                @let [x, y] = corner(state);
                @if let Some(edge) = state.edge {
                    @let [from_x, from_y] = corner(&frame.tape[edge.parent]);
                    path.edge.fresh[state.is_new] d={ "M" (from_x + width) " " (from_y + height / 2) "c16 0 10 " (y as i64 - from_y as i64) " 26 " (y as i64 - from_y as i64) } {}
                    text.letter x=(x - 7) y=(y + 16) { (edge.toward.letter()) }
                }
                g.node.(look_class(card::look(state))).again[state.is_met_again] {
                    rect x=(x) y=(y) width=(width) height=(height) rx="7" {}
                    text x=(x + width / 2) y=(y + 17) { (card(state, 0).to_string()) }
                }
            }
        } }
    }
}

fn bars(frame: &Frame) -> Markup {
    const MOST_BARS: u32 = 12;
    let together = frame.tape.deepest() / MOST_BARS + 1;
    let levels = frame
        .tape
        .runs
        .iter()
        .into_group_map_by(|run| run.depth / together)
        .into_iter()
        .sorted_by_key(|(level, _)| *level);
    let count = |runs: &[&crate::timeline::Stretch], waits: bool| -> usize {
        runs.iter().filter(|run| (run.standing == Standing::Waiting) == waits).map(|run| run.indices.len()).sum()
    };
    let levels = levels.map(|(level, runs)| (level * together, count(&runs, false), count(&runs, true))).collect_vec();
    let most = levels.iter().map(|(_, done, waiting)| done + waiting).max().unwrap_or(1) as u64;
    html! {
        .bars {
            @for (depth, done, waiting) in levels {
                span { (say!("page-depth", depth = card::depths(&(depth..=depth + together - 1)))) }
                .bar { (bar(Look::Done, done as u64, most)) (bar(Look::Waiting, waiting as u64, most)) }
                span { (say!("page-bar", done, waiting)) }
            }
        }
    }
}

pub fn bar(look: Look, value: u64, most: u64) -> Markup {
    html! { @if value > 0 { i.(look_class(look)) style=(format!("width:{:.1}%", 100.0 * value as f64 / most as f64)) {} } }
}
