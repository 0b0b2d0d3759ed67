//! Every sentence that a user reads. They stand whole in the Fluent files of `en/` and `ko/`, and code asks
//! for one by its key, with [`say!`]. `README.md`, beside this file, says how to write one.

mod argument;
mod dialect;
mod particle;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

pub use argument::{Argument, grouped};
pub use dialect::Dialect;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::text::Line;
use crate::locale::Locale;

macro_rules! files_in {
    ($folder:literal) => {
        files_in!($folder: "words" "boards" "search" "pictures" "figure" "mistakes" "learning" "help" "errors" "prompt" "check"
            "class" "debug" "theirs" "watch" "examples" "talks" "site" "command-line" "system")
    };
    ($folder:literal: $($name:literal)*) => { &[$(include_str!(concat!($folder, "/", $name, ".ftl"))),*] };
}

fn files(locale: Locale) -> &'static [&'static str] {
    match locale {
        Locale::English => files_in!("en"),
        Locale::Korean => files_in!("ko"),
    }
}

/// Their messages replace those of the same key. See [`Dialect::variants`].
fn variants(locale: Locale) -> &'static [&'static str; 6] {
    match locale {
        Locale::English => files_in!("en/variants": "one-marble" "walk" "maze" "recursion" "browser" "feedback"),
        Locale::Korean => files_in!("ko/variants": "one-marble" "walk" "maze" "recursion" "browser" "feedback"),
    }
}

struct Catalogue {
    locale: Locale,
    dialect: Dialect,
    bundle: FluentBundle<FluentResource>,
}

thread_local! {
    /// Each is read when it is first needed.
    static CATALOGUES: RefCell<Vec<Catalogue>> = RefCell::default();
}

/// A message as a [`Line`]: `say!("key", name = value)`. A variable can stand for `name = name`.
/// One that differs by [`Dialect`] takes that first: `say!(dialect, "key")`.
macro_rules! say {
    ($($message:tt)*) => { $crate::view::text::Line::marked_up(&$crate::view::catalogue::written!($($message)*)) };
}

/// A message as it is written, line by line and with no marks read: for code and usage texts.
macro_rules! written {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal $($arguments:tt)*) => { $crate::view::catalogue::written!(Default::default(), $key $($arguments)*) };
    ($dialect:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::view::catalogue::format($dialect, $key, &[$(
            (stringify!($name), &$crate::view::catalogue::written!(@value $name $($value)?))
        ),*])
    };
}

pub(crate) use {say, written};

/// [`say!`], for a key that has the name of a variant or of a row in it. The tests list all such keys.
pub fn message(dialect: Dialect, key: &str, arguments: &[(&str, &dyn Argument)]) -> Line {
    Line::marked_up(&format(dialect, key, arguments))
}

/// The message about a row of a table, such as a command or a mistake: `KIND-NAME.PART`.
pub fn about(dialect: Dialect, kind: &str, name: &str, part: &str) -> Line {
    Line::marked_up(&written_about(dialect, kind, name, part))
}

pub fn written_about(dialect: Dialect, kind: &str, name: &str, part: &str) -> String {
    format(dialect, &format!("{kind}-{name}.{part}"), &[])
}

/// Tests hold every key and argument to the catalogue.
pub fn format(dialect: Dialect, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let text = look_up(dialect, key, arguments);
    debug_assert!(text.is_some(), "{key}");
    text.unwrap_or_else(|| key.into())
}

/// `key` is a message's, or `MESSAGE.ATTRIBUTE`.
pub fn look_up(dialect: Dialect, key: &str, arguments: &[(&str, &dyn Argument)]) -> Option<String> {
    let arguments: FluentArgs = arguments.iter().map(|&(name, argument)| (name, argument.value())).collect();
    let locale = Locale::current();
    CATALOGUES.with_borrow_mut(|catalogues| {
        let place =
            catalogues.iter().position(|it| (it.locale, it.dialect) == (locale, dialect)).unwrap_or_else(|| {
                catalogues.push(Catalogue { locale, dialect, bundle: bundle(locale, dialect) });
                catalogues.len() - 1
            });
        let bundle = &catalogues[place].bundle;
        let pattern = match key.split_once('.') {
            None => bundle.get_message(key)?.value()?,
            Some((id, part)) => bundle.get_message(id)?.get_attribute(part)?.value(),
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into())
    })
}

fn bundle(locale: Locale, dialect: Dialect) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![locale.code().parse().expect("a language tag")]);
    // The marks that isolate an argument are for right-to-left text. Terminals draw them as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64)),
        _ => None,
    }));
    bundle.add_function("JOSA", particle::josa).expect("it is the only function");
    let variants =
        variants(locale).iter().zip(dialect.variants()).filter_map(|(file, applies)| applies.then_some(file));
    for &file in files(locale).iter().chain(variants) {
        bundle.add_resource_overriding(FluentResource::try_new(file.into()).expect("a test reads the catalogue"));
    }
    bundle
}
