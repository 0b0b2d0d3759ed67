//! A value of a learner's program, in any language.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    rc::Rc,
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::Name;

/// No screen has room for more.
pub(super) const MOST_ITEMS_SHOWN: usize = 40;

/// The plain values of a state, or the indexes of an entry, in the program's order.
pub type Flat = Rc<[Value]>;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "Json", try_from = "Json")]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Text(Name),
    /// The parts of an item: a tuple, a struct or a short list.
    List(Rc<[Value]>),
    /// Its length, and its first items. The last of those stands for all the rest.
    Array(u32, Rc<[Value]>),
    Set(Rc<BTreeSet<Flat>>),
    Map(Rc<BTreeMap<Flat, Value>>),
}

impl Value {
    pub fn int(&self) -> Option<i64> {
        if let Self::Int(number) = *self { Some(number) } else { None }
    }

    pub fn index(&self) -> Option<usize> {
        self.int()?.try_into().ok()
    }

    pub fn parts(&self) -> &[Self] {
        if let Self::List(parts) | Self::Array(_, parts) = self { parts } else { &[] }
    }

    pub fn flat(&self) -> Flat {
        match self {
            Self::List(parts) if parts.iter().all(|it| !matches!(it, Self::List(_))) => parts.clone(),
            Self::List(parts) => parts.iter().flat_map(|it| it.flat().to_vec()).collect(),
            plain => [plain.clone()].into(),
        }
    }

    /// One value stands for itself, and several are a list.
    pub fn of(flat: &[Self]) -> Self {
        if let [only] = flat { only.clone() } else { Self::List(flat.into()) }
    }

    /// C keeps small numbers in a `char`.
    fn of_a_char(symbol: char) -> Self {
        if symbol < ' ' { Self::Int(u32::from(symbol).into()) } else { Self::Text(symbol.to_string().into()) }
    }

    /// Of what has indexes from 0.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Array(length, _) => Some(*length as usize),
            Self::List(parts) => Some(parts.len()),
            Self::Text(text) => Some(text.chars().count()),
            _ => None,
        }
    }

    /// `None` outside an array. What a set or a map lacks is `Null`.
    pub fn at(&self, indexes: &[Self]) -> Option<Self> {
        let Some((first, rest)) = indexes.split_first() else { return Some(self.clone()) };
        match self {
            Self::Set(members) => Some(if members.contains(indexes) { Self::Bool(true) } else { Self::Null }),
            // A key may be a tuple, and so be several of the indexes.
            Self::Map(entries) => (1..=indexes.len())
                .find_map(|count| entries.get(&indexes[..count])?.at(&indexes[count..]))
                .or(Some(Self::Null)),
            Self::Text(text) => Some(Self::of_a_char(text.chars().nth(first.index().filter(|_| rest.is_empty())?)?)),
            _ => {
                let index = first.index().filter(|&it| Some(it) < self.length())?;
                self.parts().get(index).or(self.parts().last())?.at(rest)
            }
        }
    }

    /// An edge may be a node alone, or a node with a weight.
    pub fn items_or_itself(&self) -> Vec<Self> {
        if self.parts().is_empty() { vec![self.clone()] } else { self.items(3) }
    }

    /// The first items of a list, or members of a set.
    pub fn items(&self, most: usize) -> Vec<Self> {
        match self {
            Self::Set(members) => members.iter().take(most).map(|it| Self::of(it)).collect(),
            Self::Map(entries) => entries.keys().take(most).map(|it| Self::of(it)).collect(),
            _ => (0..most as i64).map_while(|index| self.at(&[Self::Int(index)])).collect(),
        }
    }
}

/// `5`, `ash` or `(2,3)`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => f.write_str("-"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(parts) => write!(f, "({})", parts.iter().format(",")),
            _ => {
                let mut items = self.items(MOST_ITEMS_SHOWN + 1).iter().map(Self::to_string).collect_vec();
                items.iter_mut().skip(MOST_ITEMS_SHOWN).for_each(|it| *it = "...".into());
                write!(f, "[{}]", items.join(","))
            }
        }
    }
}

impl TryFrom<Json> for Value {
    type Error = &'static str;

    fn try_from(json: Json) -> Result<Self, Self::Error> {
        // Whoever reads it says that the line is damaged.
        const UNKNOWN: &str = "value";
        let list = |json: Json| {
            if let Json::Array(items) = json { items.into_iter().map(Self::try_from).collect() } else { Err(UNKNOWN) }
        };
        Ok(match json {
            Json::Null => Self::Null,
            Json::Bool(flag) => Self::Bool(flag),
            Json::Number(number) => number.as_i64().map_or_else(|| Self::Text(number.to_string().into()), Self::Int),
            Json::String(text) if let Ok(only) = text.chars().exactly_one() => Self::of_a_char(only),
            Json::String(text) => Self::Text(text.into()),
            Json::Array(_) => Self::List(list(json)?),
            Json::Object(mut fields) => {
                let length = fields.get("length").and_then(Json::as_u64).and_then(|it| it.try_into().ok());
                let mut field = |name| fields.remove(name).map(list).transpose();
                let entry =
                    |it: &Self| it.parts().iter().collect_tuple().map(|(key, value)| (key.flat(), value.clone()));
                match (length, field("items")?, field("members")?, field("entries")?) {
                    (Some(length), Some(items), ..) => Self::Array(length, items),
                    (_, _, Some(members), _) => Self::Set(Rc::new(members.iter().map(Self::flat).collect())),
                    (.., Some(entries)) => {
                        Self::Map(Rc::new(entries.iter().map(entry).collect::<Option<_>>().ok_or(UNKNOWN)?))
                    }
                    _ => return Err(UNKNOWN),
                }
            }
        })
    }
}

impl From<Value> for Json {
    fn from(value: Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => flag.into(),
            Value::Int(number) => number.into(),
            Value::Text(text) => (*text).into(),
            Value::List(parts) => parts.iter().cloned().collect(),
            Value::Array(length, items) => json!({"length": length, "items": *items}),
            Value::Set(members) => json!({"members": members.iter().map(|it| Value::of(it)).collect_vec()}),
            Value::Map(entries) => {
                json!({"entries": entries.iter().map(|(key, it)| (Value::of(key), it)).collect_vec()})
            }
        }
    }
}
