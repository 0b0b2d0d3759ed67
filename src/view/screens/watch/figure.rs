//! A table as a grid, layers or a number line, with the search on it.

use itertools::Itertools;

use super::{Line, network, say, written};
use crate::{
    recording::{
        Flat, Value,
        moment::Moment,
        routine::{self, Binding, Walls, on_one_layer},
        table::Table,
        watched::{Held, Time},
    },
    view::{
        drawn::{
            Cell, Size,
            figure::{Figure, Grid, NumberLine, Paint, Shape, Spot},
        },
        text::Look,
    },
};

/// So many are never shown at once, and a damaged recording may claim any number.
const MOST_LAYERS: usize = 1 << 12;

pub fn main(moment: Moment) -> Figure {
    let table = moment.routine().tables.first().map(|it| moment.table(it));
    let drawn = match moment.routine().shape {
        routine::Shape::Tree => None,
        routine::Shape::Graph(_) => network::graph(moment),
        _ => table.and_then(|it| of_a_table(moment, it)),
    };
    drawn.unwrap_or_else(|| network::tree(moment))
}

/// `None` unless the search can be drawn on this table.
fn binding_of<'a>(moment: Moment<'a>, table: &Table) -> Option<&'a Binding> {
    let routine = moment.routine();
    let binding = routine.tables.iter().find(|it| std::ptr::eq(moment.table(it), table));
    binding.filter(|it| it.is_indexed_like(&routine.tables[0]) && !matches!(routine.shape, routine::Shape::Tree))
}

/// `None` unless it has up to three indexes that are numbers.
pub fn of_a_table<'a>(moment: Moment<'a>, table: &'a Table) -> Option<Figure<'a>> {
    let routine = moment.routine();
    let binding = binding_of(moment, table);
    let (layer, walls) = match &routine.shape {
        routine::Shape::Grid { layer, walls } if binding.is_some() => (*layer, walls.as_ref()),
        _ => (None, None),
    };
    let extent = match binding {
        Some(_) => moment.places().extent.clone(),
        None => table.is_an_array(moment.time).then(|| table.extent_in_use(moment.time))?,
    };
    let painter = Painter {
        moment,
        table,
        has_the_search: binding.is_some(),
        blank: binding.and_then(|it| it.blank.as_ref()),
        layer,
        walls,
    };
    let first = moment.taken().unwrap_or(&moment.watched.held[moment.search.held[0]]);
    let centre = binding.map(|_| moment.place_of(first)).unwrap_or_default();
    let index = |at: usize| centre.get(at).and_then(Value::index).unwrap_or(0);
    let numbers = |indexes: &[usize]| indexes.iter().map(|&it| Value::Int(it as i64)).collect::<Flat>();
    let shape = match extent[..] {
        [length] => {
            let number = |it: &Held| moment.place_of(it).first()?.int();
            let lowest = moment.search.held.iter().filter(|_| !table.is_an_array(moment.time));
            let lowest = lowest.filter_map(|&it| number(&moment.watched.held[it])).min().unwrap_or(0).min(0);
            let puts =
                moment.pop().filter(|_| binding.is_some()).into_iter().flat_map(|it| moment.watched.children(it));
            Shape::NumberLine(NumberLine {
                range: lowest..length as i64,
                centre: centre.first().and_then(Value::int).unwrap_or(0),
                jumps: puts.filter(|it| moment.is_new(it)).filter_map(number).collect(),
                spot: Box::new(move |it| painter.spot(&[Value::Int(it)].into())),
            })
        }
        [rows, columns] => Shape::Grid(Grid {
            size: Size { rows, columns },
            layers: vec![String::new()],
            centre: (0, Cell { row: index(0), column: index(1) }),
            spot: Box::new(move |_, Cell { row, column }| painter.spot(&numbers(&[row, column]))),
        }),
        [_, _, _] => {
            let (layer, [row, column]) = if layer == Some(2) { (2, [0, 1]) } else { (0, [1, 2]) };
            let title = |it: usize| {
                if layer == 0 {
                    format!("{}[{it}][..][..]", table.name)
                } else {
                    format!("{}[..][..][{it}]", table.name)
                }
            };
            Shape::Grid(Grid {
                size: Size { rows: extent[row], columns: extent[column] },
                layers: (0..extent[layer].min(MOST_LAYERS)).map(title).collect(),
                centre: (index(layer), Cell { row: index(row), column: index(column) }),
                spot: Box::new(move |it, Cell { row, column }| {
                    painter.spot(&numbers(&if layer == 0 { [it, row, column] } else { [row, column, it] }))
                }),
            })
        }
        _ => return None,
    };
    Some(Figure { title: table.name.to_string(), shape })
}

#[derive(Clone, Copy)]
struct Painter<'a> {
    moment: Moment<'a>,
    table: &'a Table,
    has_the_search: bool,
    blank: Option<&'a Value>,
    layer: Option<usize>,
    walls: Option<&'a Walls>,
}

impl Painter<'_> {
    fn spot(self, place: &Flat) -> Spot {
        let Self { moment, table, .. } = self;
        let value = table.get(place, moment.time);
        let text = value.as_ref().map_or(" ".into(), |it| symbol(moment, table, it));
        if !self.has_the_search {
            return Spot { text, ..Spot::default() };
        }
        // A search may take its cells out of a set.
        let is_a_member = table.has_only_members(moment.time) && value == Some(Value::Bool(true));
        let (paint, is_blank) =
            (paint(moment, place), value.is_none() || (value.as_ref() == self.blank && !is_a_member));
        let ground_of = |began: Time| {
            let walls = self.walls?;
            let cell = on_one_layer(place, self.layer.filter(|_| walls.is_flat));
            Some((moment.watched.tables[walls.table].get(&cell, began + 1)?, walls))
        };
        let latest = table.latest_write(place, moment.time);
        // Some programs put a wall, and throw it away when they take it.
        let is_marked = latest.is_some_and(|it| it.time > moment.search.began);
        // No wall may hide a mark that is left from a search on another ground.
        let mark = latest.filter(|it| !is_blank && Some(&it.value) == value.as_ref());
        let then =
            mark.and_then(|it| ground_of(moment.watched.searches[moment.watched.pop_at(it.time)?.1.search].began));
        let is_stale = then.is_some_and(|(value, walls)| {
            Some(value) != walls.value && !std::ptr::eq(&moment.watched.tables[walls.table], table)
        });
        let is_left = matches!(paint, Paint::Untouched | Paint::Reached(Look::Done, _)) && !is_marked && !is_stale;
        let (text, paint) = match ground_of(moment.search.began) {
            Some((value, walls)) if is_left && walls.value.as_ref() == Some(&value) => (wall(&value), Paint::Wall),
            Some((Value::Text(letter), _)) if paint == Paint::Untouched && is_blank && !is_a_number(&letter) => {
                (letter.to_string(), paint)
            }
            _ if paint == Paint::Untouched && is_blank => (".".into(), paint),
            _ => (text, paint),
        };
        Spot { text, paint, command: Some(format!("why {}", place.iter().format(","))) }
    }
}

fn is_a_number(text: &str) -> bool {
    text.chars().all(|it| it.is_ascii_digit())
}

/// A letter stands for itself.
fn wall(value: &Value) -> String {
    match value {
        Value::Text(text) if !is_a_number(text) => text.to_string(),
        _ => "#".into(),
    }
}

/// What a table holds, in a few columns.
pub fn symbol(moment: Moment, table: &Table, value: &Value) -> String {
    match value {
        Value::Null | Value::Bool(false) => ".".into(),
        Value::Bool(true) if table.has_only_members(moment.time) => "*".into(),
        Value::Bool(true) => "T".into(),
        other => other.to_string(),
    }
}

fn look(moment: Moment, held: &Held) -> Look {
    match moment.taken() {
        Some(taken) if std::ptr::eq(taken, held) => Look::Taken,
        _ if moment.time > held.span.end => Look::Done,
        _ if moment.is_new(held) => Look::New,
        _ => Look::Waiting,
    }
}

/// A place may have been put several times. What is happening there now counts most.
pub fn paint(moment: Moment, place: &Flat) -> Paint {
    let so_far = moment.held_at(place).filter(|it| it.span.start < moment.time).map(|it| (look(moment, it), it.depth));
    let rank = |look| [Look::Taken, Look::New, Look::Waiting].iter().position(|&it| it == look).unwrap_or(usize::MAX);
    so_far.min_by_key(|it| rank(it.0)).map_or(Paint::Untouched, |(look, depth)| Paint::Reached(look, depth))
}

pub fn of_a_state(moment: Moment, held: &Held) -> Spot {
    let command = Some(format!("why {}", held.state.iter().format(",")));
    Spot { text: written(&held.state), paint: Paint::Reached(look(moment, held), held.depth), command }
}

/// What the signs in the picture stand for in the program's own tables.
pub fn legend(moment: Moment, drawn: &Table) -> Line {
    let Some(main) = binding_of(moment, drawn) else { return Line::default() };
    let table = &*drawn.name;
    let signs = match &main.blank {
        _ if drawn.has_only_members(moment.time) => say!("watch-legend-members", table),
        Some(Value::Bool(false)) => say!("watch-legend-flags", table),
        Some(value) if symbol(moment, drawn, value) != "." => {
            say!("watch-legend-blank", table, value = value.to_string())
        }
        _ => Line::default(),
    };
    signs.also(match &moment.routine().shape {
        routine::Shape::Grid { walls: Some(Walls { table, value: Some(value), .. }), .. }
            if wall(value) != value.to_string() =>
        {
            Some(say!("watch-legend-walls", table = &*moment.watched.tables[*table].name, value = value.to_string()))
        }
        _ => None,
    })
}
