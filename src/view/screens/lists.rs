//! The queue and the visited set: cut to fit under a pop, or whole.

use std::iter::from_fn;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    puzzle::State,
    search::{Algorithm, NodeId, Snapshot},
    view::{
        page::Page,
        text::{Line, Tag},
        words::{self, count, grouped},
    },
};

/// Two depths of the queue, and one line of the visited set.
pub const FEWEST_LINES: usize = 3;
const GAP: usize = 2;

/// How a list of states is written.
struct Table<'a> {
    now: Snapshot<'a>,
    /// Columns taken by the labels at the left.
    margin: usize,
    /// Columns from one entry to the next.
    pitch: usize,
    per_line: usize,
    met_again: Vec<NodeId>,
    /// How often a state is in the queue, for a search that lets it in more than once.
    copies: FxHashMap<State, usize>,
}

impl<'a> Table<'a> {
    fn new(now: Snapshot<'a>, margin: usize, width: usize) -> Self {
        let size = now.search.board().size();
        let digits = |number: usize| number.to_string().len();
        let state = "R(,) B(,)".len() + 2 * (digits(size.rows() - 2) + digits(size.columns() - 2));
        let stars = usize::from(!now.search.settings().rules().store.is_some());
        let pitch = "+ ".len() + digits(now.known) + state + stars + GAP;
        let per_line = ((width + GAP).saturating_sub(margin) / pitch).max(1);
        Self { now, margin, pitch, per_line, met_again: Vec::new(), copies: FxHashMap::default() }
    }

    fn count_copies(&mut self, of: impl Iterator<Item = NodeId>) {
        let now = self.now;
        if !now.search.settings().rules().store.is_some() {
            self.copies = of.map(|id| (now.node(id).state, 0)).collect();
            now.queue().for_each(|id| _ = self.copies.get_mut(&now.node(id).state).map(|copies| *copies += 1));
        }
    }

    fn entry(&self, id: NodeId) -> Line {
        let (mark, tag) = match () {
            _ if self.now.is_new(id) => ("+", Tag::Good),
            _ if self.met_again.contains(&id) => ("=", Tag::Warning),
            _ => ("", Tag::Strong),
        };
        let state = self.now.node(id).state;
        let number = format!("{:>1$} ", format!("{mark}{id}"), self.now.known.to_string().len() + 1);
        let star = if self.copies.get(&state).is_some_and(|&copies| copies > 1) { "*" } else { "" };
        Line::of(tag, number).then(words::state(state)).and(Tag::Warning, star)
    }

    fn line(&self, label: Line, entries: impl IntoIterator<Item = Line>) -> Line {
        let place = |line: Line, (index, entry)| line.padded(self.margin + index * self.pitch).then(entry);
        entries.into_iter().enumerate().fold(label, place)
    }

    fn depth_label(&self, depth: u32) -> Line {
        let label = format!("depth {depth} ");
        Line::plain(&label).indented(self.margin.saturating_sub(label.len()))
    }

    /// As many of `wanted` as fit in so many lines, in the list's order, with a count of the rest.
    fn cut(&self, list: &List, wanted: &[NodeId], lines: usize) -> Vec<Line> {
        let lay_out = |shown: usize| {
            let ids = wanted[..shown].iter().copied().sorted().collect_vec();
            let group = |id: NodeId| list.by_depth.then(|| self.now.node(id).depth);
            let mut entries = ids.iter().map(|&id| (group(id), self.entry(id))).collect_vec();
            if shown < list.length {
                let at = ids
                    .windows(2)
                    .position(|pair| pair[0].number() + 1 != pair[1].number())
                    .filter(|_| list.by_depth)
                    .map_or(shown, |at| at + 1);
                let rest = Line::prose(&format!("({} more: `{}`)", grouped(list.length - shown), list.name));
                entries.insert(at, (at.checked_sub(1).and_then(|before| entries[before].0), rest));
            }
            let mut rows = Vec::new();
            for run in entries.chunk_by(|a, b| a.0 == b.0) {
                let mut label = run[0].0.map(|depth| self.depth_label(depth));
                for row in run.chunks(self.per_line) {
                    // The count is wider than a state, so it may push its neighbours along.
                    let spaced = row.iter().map(|(_, entry)| entry.clone().and(Tag::Plain, " "));
                    rows.push(self.line(label.take().unwrap_or_default(), spaced).trimmed());
                }
            }
            rows
        };
        let width = self.margin + self.per_line * self.pitch;
        let fits =
            |rows: &Vec<Line>| rows.len() <= lines && rows.iter().all(|row| row.width() <= width.min(list.width));
        let mut rows = (1..=wanted.len()).rev().map(lay_out).find(fits).unwrap_or_else(|| lay_out(0));
        if rows.is_empty() {
            rows.push(self.line(Line::default(), [Line::of(Tag::Faint, " empty")]));
        }
        rows[0] = rows[0].clone().over_padding(list.label());
        rows
    }
}

struct List {
    /// Also the command that shows it whole.
    name: &'static str,
    length: usize,
    by_depth: bool,
    width: usize,
}

impl List {
    fn label(&self) -> Line {
        Line::of(Tag::Strong, self.name).and(Tag::Plain, format_args!(" ({})", grouped(self.length)))
    }
}

/// Both lists, in the room that is left. The front of the queue and what this pop touched come first.
pub fn both(page: &mut Page, now: Snapshot, met_again: &[NodeId]) {
    let settings = now.search.settings();
    let is_a_stack = settings.rules().take == crate::search::QueueEnd::Back;
    let queue = List { name: "queue", length: now.queue_len(), by_depth: !is_a_stack, width: page.width() };
    let visited = List { name: "visited", length: now.visited().len(), by_depth: false, width: page.width() };
    let deepest = now.node(NodeId::at(now.known - 1)).depth;
    let margin = (queue.label().width() + format!(" depth {deepest} ").len()).max(visited.label().width() + 1);
    let mut table = Table::new(now, margin, page.width());

    let lines = page.room().height.max(FEWEST_LINES + 1).min(page.tight_room().height);
    let most = lines.max(FEWEST_LINES) * table.per_line;
    let waiting = now.queue();
    let new = waiting.clone().rev().take_while(|&id| now.is_new(id)).collect_vec();
    let next_out = if is_a_stack { waiting.rev().take(most).collect_vec() } else { waiting.take(most).collect_vec() };
    let wanted = next_out.iter().take(1).chain(new.iter().rev()).chain(&next_out).copied().unique().collect_vec();
    table.count_copies(wanted.iter().copied());
    let keeps_visited = settings.rules().store.is_some();
    let queue_lines =
        table.cut(&queue, &wanted, if keeps_visited { lines / 2 } else { lines.saturating_sub(2) }.max(2));
    let lines_left = lines.saturating_sub(queue_lines.len()).max(1);
    page.extend(queue_lines);

    if !keeps_visited {
        let has_copies = table.copies.values().any(|&copies| copies > 1);
        let text = if has_copies {
            " none, so a state with * is in the queue more than once"
        } else {
            " none: this search keeps no visited set"
        };
        return page.extend_apart(vec![table.line(Line::of(Tag::Strong, "visited"), [Line::plain(text)])]);
    }
    table.met_again = met_again.into();
    let wanted =
        met_again.iter().chain(new.iter().rev()).copied().chain(now.visited().take(most)).unique().collect_vec();
    let mut visited_lines = table.cut(&visited, &wanted, lines_left);

    let key = [(!new.is_empty()).then_some("+ new in this pop"), (!met_again.is_empty()).then_some("= seen again")];
    if key.iter().any(Option::is_some) && page.room().height > visited_lines.len() {
        visited_lines.push(Line::of(Tag::Faint, key.into_iter().flatten().join("   ")).indented(margin));
    }
    page.extend_apart(visited_lines);
}

pub fn whole_queue<'a>(page: &mut Page<'a>, now: Snapshot<'a>) {
    if now.queue_len() == 0 {
        return page.say("The queue is empty.");
    }
    let end =
        if now.search.rules().take == crate::search::QueueEnd::Back { " The mistake takes from the back." } else { "" };
    page.say(format!("The queue holds {}, front first.{end}", count(now.queue_len(), "state")));
    let deepest = now.queue().map(|id| now.node(id).depth).max().unwrap_or(0);
    let mut table = Table::new(now, format!("depth {deepest} ").len(), page.width());
    table.count_copies(now.queue());
    if table.copies.len() < now.queue_len() && !table.copies.is_empty() {
        page.say(format!(
            "They are copies of only {}: * marks one that is there more than once.",
            count(table.copies.len(), "state")
        ));
    }
    page.blank();
    let mut waiting = now.queue().peekable();
    let mut above = None;
    page.long_list(from_fn(move || {
        let depth = now.node(*waiting.peek()?).depth;
        let label = if above.replace(depth) == Some(depth) { Line::default() } else { table.depth_label(depth) };
        let row = from_fn(|| waiting.next_if(|&id| now.node(id).depth == depth)).take(table.per_line);
        Some(table.line(label, row.map(|id| table.entry(id))))
    }));
}

pub fn whole_visited<'a>(page: &mut Page<'a>, now: Snapshot<'a>) {
    let states = count(now.visited().len(), "state");
    page.say(match now.search.settings().algorithm {
        Algorithm::Textbook => format!("The visited set holds {states}, in the order marked."),
        Algorithm::VisitedList => {
            format!("The visited list holds {states}, in the order scanned. The start was not marked.")
        }
        Algorithm::NoVisited => "This search keeps no visited set. `set algorithm textbook` gives it one.".into(),
    });
    if now.visited().len() > 0 {
        page.blank();
        let table = Table::new(now, 0, page.width());
        let mut marked = now.visited().peekable();
        page.long_list(from_fn(move || {
            marked.peek()?;
            Some(table.line(Line::default(), marked.by_ref().take(table.per_line).map(|id| table.entry(id))))
        }));
    }
}
