//! What can be put into a sentence.

use std::io;

use fluent_bundle::FluentValue;
use itertools::Itertools;

use crate::{
    named::Named,
    puzzle::{Cell, Direction, Game, Marble, Order, Path, Piece, Size},
    search::{Algorithm, Condition, Limit, MaxStates, Mistake, Mistakes, NodeId, Problem},
    view::{
        catalogue::say,
        text::{Colour, Line, escaped},
    },
};

pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        (**self).value()
    }
}

/// It may have been typed or read from a file, so it is never taken for marks, and may be of any length.
impl Argument for str {
    fn value(&self) -> FluentValue<'static> {
        const KEPT_AT_EACH_END: usize = 300;
        let head = self.floor_char_boundary(KEPT_AT_EACH_END);
        let tail = self.floor_char_boundary(self.len().saturating_sub(KEPT_AT_EACH_END));
        if head < tail { escaped(&format!("{} ... {}", &self[..head], &self[tail..])) } else { escaped(self) }.into()
    }
}

macro_rules! arguments {
    ($($($type:ty),* => |$it:ident| $value:expr;)*) => {
        $($(impl Argument for $type {
            fn value(&self) -> FluentValue<'static> {
                let $it = self;
                $value.into()
            }
        })*)*
    };
}

arguments! {
    // Counts choose a plural, and are written like 1,234.
    u8, u32, u64, usize => |count| *count;
    MaxStates => |most| most.0;
    // These are written as they are typed, in every language.
    i8, i64, char, Cell, Condition, Limit, Mistakes, NodeId, Order, Path, Size => |it| escaped(&it.to_string());
    Algorithm, Game, Mistake, Problem => |it| it.name();
    // These only choose among the catalogue's own words.
    Colour, Direction, Marble, Piece => |it| it.name();
    bool => |holds| if *holds { "yes" } else { "no" };

    String => |text| text.as_str().value();
    Line => |line| line.markup();
    io::Error => |error| say!("system-says", kind = format!("{:?}", error.kind()), words = error.to_string()).markup();
}

/// 1234567 as "1,234,567".
pub fn grouped(number: u64) -> String {
    let digits = number.to_string().chars().collect_vec();
    digits.rchunks(3).rev().map(String::from_iter).join(",")
}
