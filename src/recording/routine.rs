//! What all the searches of one loop or function share: the tables that its states index, and so its picture.

use std::{cmp::Reverse, collections::BTreeMap, hash::Hash};

use itertools::{Itertools, chain};

use super::{
    Flat, Value, Watched,
    table::{Table, Write, as_indexes, reach},
    watched::{Held, Pop, Time},
};

/// So many pops settle a question.
const SAMPLE: usize = 400;
/// Of a state, and of a table, that are tried in every order.
const MOST_VALUES: usize = 8;
const MOST_INDEXES: usize = 4;
const MOST_LAYERS_OF_A_SET: usize = 4;

#[derive(Default)]
pub struct Routine {
    /// The one to draw comes first.
    pub tables: Vec<Binding>,
    pub shape: Shape,
    /// On a grid: each step from a state taken to a state put, and how often it was made.
    pub moves: BTreeMap<Vec<i64>, usize>,
}

/// A table that is written at the places that the states give.
pub struct Binding {
    pub table: usize,
    key: Key,
    /// It is mostly written for the state taken, and not for those put.
    pub is_at_the_take: bool,
    /// What an entry mostly holds before it is first written.
    pub blank: Option<Value>,
}

#[derive(Clone, PartialEq)]
enum Key {
    /// Of the state's values.
    Places(Vec<usize>),
    /// So many at its end, as a path has the place that it has come to.
    Last(usize),
    /// One value is `row * width + column`.
    Packed { place: usize, width: i64 },
}

#[derive(Default)]
pub enum Shape {
    #[default]
    Tree,
    NumberLine,
    Graph(Neighbours),
    /// With three indexes, one of them chooses the layer.
    Grid {
        layer: Option<usize>,
        walls: Option<Walls>,
    },
}

/// Where the program looks a state's neighbours up.
#[derive(Clone, Copy)]
pub struct Neighbours {
    pub table: usize,
    form: Form,
}

#[derive(Clone, Copy)]
enum Form {
    /// A list for each node. The neighbour is at this place of an item, which may have a weight too.
    Lists(usize),
    Matrix,
    Pairs,
}

/// A grid that the program read, and the value in it that its marks keep clear of.
pub struct Walls {
    pub table: usize,
    /// `None` in a grid of letters that are all entered, such as colours.
    pub value: Option<Value>,
    /// It has no index for the layer.
    pub is_flat: bool,
}

impl Binding {
    /// Empty if the state has no such values.
    pub fn indexes(&self, state: &Flat) -> Flat {
        self.key.of(state)
    }

    pub fn is_indexed_like(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Key {
    fn of(&self, state: &Flat) -> Flat {
        let indexes = match *self {
            Self::Places(ref places) if places.iter().copied().eq(0..state.len()) => Some(state.clone()),
            Self::Places(ref places) => places.iter().map(|&it| state.get(it).cloned()).collect(),
            Self::Last(count) => state.len().checked_sub(count).map(|it| state[it..].into()),
            Self::Packed { place, width } => {
                state.get(place).and_then(Value::int).map(|it| [it / width, it % width].map(Value::Int).into())
            }
        };
        as_indexes(indexes.unwrap_or_default())
    }
}

impl Routine {
    /// That of the grid which has the walls, for each index of the table that is drawn. Empty if there is none.
    pub fn ground_extent(&self, watched: &Watched, time: Time) -> Vec<usize> {
        let Shape::Grid { layer, walls: Some(walls) } = &self.shape else { return Vec::new() };
        let mut extent = watched.tables[walls.table].extent(time, &[]);
        if let Some(layer) = layer.filter(|_| walls.is_flat) {
            extent.insert(layer.min(extent.len()), 1);
        }
        extent
    }

    pub(super) fn of(watched: &Watched, pops: &[usize]) -> Self {
        let pops = pops.iter().map(|&it| &watched.pops[it]).collect_vec();
        let mut tables = (0..watched.tables.len()).filter_map(|it| bind(watched, it, &pops)).collect_vec();
        if tables.is_empty() {
            tables.extend((0..watched.tables.len()).filter_map(|it| bind_by_the_start(watched, it, &pops)));
        }
        // Distances make a better picture than flags, and parents are no picture at all.
        let worth = |it: &Binding| {
            let (table, start) = (&watched.tables[it.table], &watched.taken_in(pops[0]).state);
            let values = table.writes_in(pops[0].taken, Time::MAX).iter().take(SAMPLE).map(|it| &it.value);
            let (are_plain, values) = (values.clone().all(|it| it.parts().is_empty()), values.map(Value::int));
            let grows =
                values.clone().all(|it| it.is_some()) && values.clone().is_sorted() && !values.clone().all_equal();
            // A goal that is struck off the map is written where a state is too, but seldom.
            let is_often = values.len() * 4 >= pops.len().min(SAMPLE);
            Reverse((
                it.indexes(start).len(),
                is_often,
                are_plain,
                grows,
                !table.is_listed,
                values.flatten().unique().count() <= 1,
            ))
        };
        let mut routine = Self { tables: tables.into_iter().sorted_by_cached_key(worth).collect(), ..Self::default() };
        let Some(main) = routine.tables.first() else { return routine };
        let searches = pops.iter().map(|it| it.search).dedup().map(|it| &watched.searches[it]);
        let edges = searches
            .flat_map(|search| search.held.iter().map(move |&it| (search, &watched.held[it])))
            .filter_map(|(search, it)| {
                Some((main.indexes(&watched.held[it.parent?].state), main.indexes(&it.state), search.began + 1))
            });
        let (table, time) = (&watched.tables[main.table], pops[0].taken + 1);
        let marks =
            table.writes_in(time, Time::MAX).iter().take(SAMPLE * 4).map(|it| table.wrapped(&it.indexes, it.time));
        let start = main.indexes(&watched.taken_in(pops[0]).state);
        let is_on_a_grid = table.is_an_array(time) || marks.clone().all(|it| it.iter().all(|it| it.index().is_some()));
        routine.shape = match start.len() {
            1 if let Some(it) = neighbours(watched, main, &edges.clone().take(SAMPLE).collect_vec()) => {
                Shape::Graph(it)
            }
            1 if start[0].int().is_some() => Shape::NumberLine,
            2 if is_on_a_grid => Shape::Grid { layer: None, walls: walls(watched, main, None, &pops) },
            3 if is_on_a_grid => {
                let used = reach(marks.chain([start]));
                let extent = Some(table.extent(time, &used)).filter(|it| it.len() == 3).unwrap_or(used);
                let layer = if extent[2] < extent[0] && extent[2] <= extent[1] { 2 } else { 0 };
                // Three jugs in a set would be a dozen layers with a state or two on each.
                let is_sparse = !table.is_an_array(time) && extent[layer] > MOST_LAYERS_OF_A_SET;
                let layer = Some(layer);
                if is_sparse { Shape::Tree } else { Shape::Grid { layer, walls: walls(watched, main, layer, &pops) } }
            }
            _ => Shape::Tree,
        };
        if matches!(routine.shape, Shape::Grid { .. }) {
            let step = |(from, to, _): (Flat, Flat, _)| {
                from.iter()
                    .zip(to.iter())
                    .map(|(from, to)| to.int()?.checked_sub(from.int()?))
                    .collect::<Option<Vec<_>>>()
            };
            routine.moves = edges.filter_map(step).filter(|it| !it.is_empty()).counts().into_iter().collect();
        }
        routine
    }
}

/// The way to make indexes of a state that explains the writes of most pops, if that is over half of those that write.
fn bind(watched: &Watched, number: usize, pops: &[&Pop]) -> Option<Binding> {
    let table = &watched.tables[number];
    // A pop may run another search, and write its own table only after that.
    let end = |pop: &Pop| {
        let own = &watched.searches[pop.search].pops;
        let next = own.get(own.partition_point(|&it| watched.pops[it].taken <= pop.taken));
        next.map_or(pop.span.end, |&it| watched.pops[it].span.start)
    };
    let with_writes =
        pops.iter().map(|&it| (it, table.writes_in(it.span.start, end(it)))).filter(|it| !it.1.is_empty());
    let sample: Vec<(Vec<&Held>, &[Write])> = with_writes
        .take(SAMPLE)
        .map(|(pop, writes)| {
            let queues = &watched.searches[pop.search].queues;
            let puts = watched.put_during(pop.taken..end(pop) + 1).iter();
            let puts = puts.filter(|it| queues.is_empty() || queues.contains(&it.queue));
            (chain![[watched.taken_in(pop)], puts].collect(), writes)
        })
        .collect();
    let (states, writes) = sample.first()?;
    let (count, values) = (writes[0].indexes.len(), states[0].state.len().min(MOST_VALUES));
    let in_any_order = (0..values).permutations(count.min(MOST_INDEXES)).filter(|_| count <= MOST_INDEXES);
    let in_a_row = [(0..count).collect()];
    let cells = sample
        .iter()
        .take(MOST_VALUES)
        .flat_map(|(states, writes)| states.iter().cartesian_product(*writes).take(SAMPLE));
    let packed = cells.cartesian_product(0..values).filter_map(|((held, write), place)| {
        let (row, column) = write.indexes.iter().filter_map(Value::int).collect_tuple()?;
        let width = held.state.get(place)?.int()?.checked_sub(column)?.checked_div(row)?;
        (width > 1).then_some((place, width))
    });
    let keys = chain![in_a_row, in_any_order]
        .map(Key::Places)
        .chain([Key::Last(count)])
        .chain(packed.unique().map(|(place, width)| Key::Packed { place, width }));
    let explained = |key: &Key| {
        let fits = |(states, writes): &&(Vec<&Held>, &[Write])| {
            let places: rustc_hash::FxHashSet<_> = states.iter().map(|it| key.of(&it.state)).collect();
            writes.iter().all(|it| places.contains(&it.indexes))
        };
        sample.iter().filter(fits).count()
    };
    let (Reverse(best), key) = keys.map(|it| (Reverse(explained(&it)), it)).min_by_key(|it| it.0)?;
    let at_the_take =
        sample.iter().filter(|(states, writes)| writes.iter().all(|it| it.indexes == key.of(&states[0].state)));
    let first_writes = sample.iter().flat_map(|it| it.1).filter(|it| table.last_write(&it.indexes, it.time).is_none());
    let blank = commonest(first_writes.filter_map(|it| table.get(&it.indexes, it.time)));
    let is_at_the_take = at_the_take.count() * 2 > sample.len();
    (best * 2 > sample.len() && count > 0).then_some(Binding { table: number, key, is_at_the_take, blank })
}

/// A bug may keep a search from marking anything but its start. That is enough if it leaves no doubt about any state.
fn bind_by_the_start(watched: &Watched, number: usize, pops: &[&Pop]) -> Option<Binding> {
    let (table, first) = (&watched.tables[number], pops.first()?);
    let (mark, start) = (table.writes_in(0, first.span.start).last()?, &watched.taken_in(first).state);
    let keys = (0..start.len().min(MOST_VALUES)).permutations(mark.indexes.len().min(MOST_INDEXES)).map(Key::Places);
    // A state may carry its count. With more values than that, one of them may be an index by chance.
    let keys = keys.filter(|it| it.of(start) == mark.indexes && start.len() <= mark.indexes.len() + 1).collect_vec();
    let is_clear =
        pops.iter().take(SAMPLE).all(|&pop| keys.iter().map(|it| it.of(&watched.taken_in(pop).state)).all_equal());
    let rest = std::iter::successors(table.version(first.taken).map(|it| &it.contents), |it| it.parts().last()).last();
    let blank = rest.filter(|it| **it != mark.value && matches!(it, Value::Int(_) | Value::Bool(_))).cloned();
    let key = keys.into_iter().next().filter(|_| is_clear && blank.is_some())?;
    Some(Binding { table: number, key, is_at_the_take: false, blank })
}

fn commonest<T: Ord + Hash>(values: impl Iterator<Item = T>) -> Option<T> {
    values.counts().into_iter().map(|(value, count)| (count, value)).max().map(|it| it.1)
}

impl Neighbours {
    pub fn of(self, watched: &Watched, node: &Value, time: Time) -> Vec<Value> {
        const MOST: usize = 10_000;
        let table = &watched.tables[self.table];
        let Some(all) = table.version(time).map(|it| &it.contents) else { return Vec::new() };
        let written = table.last_write(&node.flat(), time).map(|it| it.value.clone());
        let row = || written.or_else(|| all.at(std::slice::from_ref(node))).unwrap_or_default().items(MOST).into_iter();
        match self.form {
            Form::Lists(place) => row().filter_map(|it| it.items_or_itself().get(place).cloned()).collect(),
            Form::Matrix => {
                let is_an_edge =
                    |it: Value| it.parts().is_empty() && !matches!(&*it.to_string(), "0" | "false" | "N" | "-");
                row().positions(is_an_edge).map(|it| Value::Int(it as i64)).collect()
            }
            Form::Pairs => {
                let pairs = all.items(MOST).into_iter().filter_map(|it| it.items_or_itself().into_iter().next_tuple());
                pairs.filter_map(|(a, b)| if a == *node { Some(b) } else { (b == *node).then_some(a) }).collect()
            }
        }
    }

    /// Every node that has a row, of the first so many.
    pub fn nodes(self, watched: &Watched, time: Time, most: usize) -> Vec<Value> {
        match (self.form, watched.tables[self.table].version(time).map(|it| &it.contents)) {
            (Form::Pairs, Some(all)) => all.items(most).iter().flat_map(|it| it.items(2)).collect(),
            (_, Some(all)) => {
                all.length().map_or_else(|| all.items(most), |it| (0..it.min(most) as i64).map(Value::Int).collect())
            }
            (_, None) => Vec::new(),
        }
    }
}

/// A table that holds every step that was made.
fn neighbours(watched: &Watched, main: &Binding, edges: &[(Flat, Flat, Time)]) -> Option<Neighbours> {
    let forms = [Form::Lists(0), Form::Lists(1), Form::Matrix, Form::Pairs].into_iter();
    let all = forms.cartesian_product(0..watched.tables.len()).map(|(form, table)| Neighbours { table, form });
    all.filter(|it| it.table != main.table && !edges.is_empty()).find(|it| {
        edges.iter().all(|(from, to, time)| it.of(watched, &Value::of(from), *time).contains(&Value::of(to)))
    })
}

/// Without the layer.
pub fn on_one_layer(indexes: &Flat, layer: Option<usize>) -> Flat {
    indexes.iter().enumerate().filter(|it| Some(it.0) != layer).map(|it| it.1.clone()).collect()
}

/// Of the grids that cover every mark, the one whose commonest value that is never marked lies most often beside a mark.
fn walls(watched: &Watched, main: &Binding, layer: Option<usize>, pops: &[&Pop]) -> Option<Walls> {
    let drawn = &watched.tables[main.table];
    let writes =
        pops.iter().flat_map(|&pop| drawn.writes_in(pop.span.start, pop.span.end).iter().map(move |it| (pop, it)));
    let marks = writes.take(SAMPLE * 10).flat_map(|(pop, write)| {
        let began = watched.searches[pop.search].began + 1;
        [write.indexes.clone(), main.indexes(&watched.taken_in(pop).state)].map(|it| (drawn.wrapped(&it, began), began))
    });
    let began = watched.searches[pops[0].search].began + 1;
    let marks = marks.unique().pad_using(1, |_| (main.indexes(&watched.taken_in(pops[0]).state), began)).collect_vec();
    // A wall that may be broken is one only on the layer of the start.
    let first_layer = layer.and_then(|it| main.indexes(&watched.taken_in(pops[0]).state).get(it).cloned());
    let candidate = |(number, is_flat): (usize, bool)| {
        let table: &Table = &watched.tables[number];
        let is_counted = |it: &&(Flat, Time)| !is_flat || layer.and_then(|at| it.0.get(at)) == first_layer.as_ref();
        let cells =
            marks.iter().filter(is_counted).map(|(it, time)| (on_one_layer(it, layer.filter(|_| is_flat)), *time));
        let get = |cell: &Flat, time: Time| {
            table.get(cell, time).filter(|it| it.parts().is_empty() && table.is_an_array(time))
        };
        let entered: rustc_hash::FxHashSet<_> =
            cells.clone().map(|(cell, time)| get(&cell, time)).collect::<Option<_>>()?;
        // What earlier searches have marked is no wall.
        let beside = cells.filter(|it| number != main.table || it.1 == began).flat_map(|(cell, time)| {
            let moved = move |(axis, by): (usize, i64)| {
                let mut next = cell.to_vec();
                *next.get_mut(axis)? = Value::Int(next.get(axis)?.int()?.checked_add(by).filter(|&it| it >= 0)?);
                get(&next.into(), time)
            };
            (0..3).cartesian_product([-1, 1]).filter_map(moved)
        });
        let others = beside
            .filter(|it| !entered.contains(it) && (number != main.table || Some(it) != main.blank.as_ref()))
            .collect_vec();
        let value = commonest(others.iter()).cloned();
        let has_letters = number != main.table && entered.iter().any(|it| matches!(it, Value::Text(_)));
        let count = others.iter().filter(|&it| Some(it) == value.as_ref()).count();
        let is_as_read = table.writes_in(watched.pops[0].taken, began).is_empty();
        let worth = (count > 0, number != main.table, is_as_read, count);
        (count > 0 || has_letters).then_some((worth, Walls { table: number, value, is_flat }))
    };
    let all = (0..watched.tables.len()).cartesian_product([true, false]).filter(|it| it.1 || layer.is_some());
    all.filter_map(candidate).max_by_key(|it| it.0).map(|it| it.1)
}
