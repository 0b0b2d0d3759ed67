//! A program's search as it was seen: the states that it put and took, or called itself with.
//!
//! Nothing here knows a puzzle. A state is a list of values, and whoever knows what they mean reads them with
//! [`Recording::read`].

mod name;

mod value;

pub mod report;

pub mod streams;

pub mod queue;

mod history;

mod scopes;

pub mod plan;

pub mod trace;

mod table_names;

mod record;

pub mod watched;

pub mod table;

pub mod routine;

pub mod notes;

pub mod moment;

#[cfg(test)]
mod tests;

pub use history::{Form, Held, History};
pub use name::Name;
use serde::Serialize;
pub use trace::{End, Fault, FaultKind, Start};
pub use value::{Flat, Value};
pub use watched::Watched;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording<S = Values> {
    pub events: Vec<Event<S>>,
    /// If not, there would be no put among the events even if the program had made one.
    pub has_puts: bool,
}

/// One thing that the program did with a state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event<S> {
    pub act: Act,
    pub state: S,
    /// Of its source. A printed state has none.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Put,
    Take,
    Call,
    Return,
}

impl<S> Recording<S> {
    /// The same events, with what each state means in its place.
    pub fn read<T>(&self, meaning: impl Fn(&S) -> T) -> Recording<T> {
        let read = |it: &Event<S>| Event { act: it.act, state: meaning(&it.state), line: it.line };
        Recording { events: self.events.iter().map(read).collect(), has_puts: self.has_puts }
    }
}

/// A state as the program has it. A value may be a list itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Values(Vec<Value>);

/// Which of a state's values, and then which part of it at each level. A list that grows, such as a path, thus moves
/// no other value.
pub type Place = Vec<usize>;

impl Values {
    pub fn number_at(&self, place: &Place) -> Option<i64> {
        place[1..].iter().try_fold(self.0.get(place[0])?, |value, &part| value.parts().get(part))?.int()
    }

    pub fn flat(&self) -> Flat {
        Value::of(&self.0).flat()
    }

    /// Of the numbers that are wanted.
    pub fn places_where(&self, is_wanted: &dyn Fn(i64) -> bool) -> Vec<Place> {
        places_among(&self.0, is_wanted)
    }
}

fn places_among(values: &[Value], is_wanted: &dyn Fn(i64) -> bool) -> Vec<Place> {
    let places = |(index, value): (usize, &Value)| match value {
        Value::List(parts) => places_among(parts, is_wanted).into_iter().map(|it| [vec![index], it].concat()).collect(),
        _ => Vec::from_iter(value.int().is_some_and(is_wanted).then(|| vec![index])),
    };
    values.iter().enumerate().flat_map(places).collect()
}
