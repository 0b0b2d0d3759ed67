//! Every sentence that a user reads. They stand whole in the Fluent files of `en/`, and code asks for
//! one by its key, with [`say!`]. `docs/architecture.md` says how to write one.

mod argument;
#[cfg(test)]
mod tests;

pub use argument::{Argument, grouped};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Line;

const ENGLISH: [&str; 13] = [
    include_str!("en/words.ftl"),
    include_str!("en/boards.ftl"),
    include_str!("en/search.ftl"),
    include_str!("en/pictures.ftl"),
    include_str!("en/mistakes.ftl"),
    include_str!("en/learning.ftl"),
    include_str!("en/help.ftl"),
    include_str!("en/errors.ftl"),
    include_str!("en/prompt.ftl"),
    include_str!("en/check.ftl"),
    include_str!("en/debug.ftl"),
    include_str!("en/talks.ftl"),
    include_str!("en/command-line.ftl"),
];

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle();
}

/// A message as a [`Line`]: `say!("key", name = value)`. A variable can stand for `name = name`.
macro_rules! say {
    ($($message:tt)*) => { $crate::view::Line::marked_up(&$crate::view::catalogue::written!($($message)*)) };
}

/// A message as it is written, line by line and with no marks read: for code and usage texts.
macro_rules! written {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::view::catalogue::format($key, &[$(
            (stringify!($name), &$crate::view::catalogue::written!(@value $name $($value)?))
        ),*])
    };
}

pub(crate) use {say, written};

/// The message about a row of a table, such as a command or a mistake: `KIND-NAME.PART`.
pub(super) fn about(kind: &str, name: &str, part: &str) -> Line {
    Line::marked_up(&written_about(kind, name, part))
}

pub(super) fn written_about(kind: &str, name: &str, part: &str) -> String {
    format(&format!("{kind}-{name}.{part}"), &[])
}

/// `key` is a message's, or `MESSAGE.ATTRIBUTE`. Tests hold every key and argument to the catalogue.
pub fn format(key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = arguments.iter().map(|&(name, argument)| (name, argument.value())).collect();
    BUNDLE.with(|bundle| {
        let pattern = match key.split_once('.') {
            None => bundle.get_message(key).and_then(|it| it.value()),
            Some((id, part)) => bundle.get_message(id).and_then(|it| it.get_attribute(part)).map(|it| it.value()),
        };
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.map_or(key.into(), String::from)
    })
}

fn bundle() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
    // The marks that isolate an argument are for right-to-left text. Terminals draw them as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64)),
        _ => None,
    }));
    for file in ENGLISH {
        let resource = FluentResource::try_new(file.into()).expect("a test reads the catalogue");
        bundle.add_resource(resource).expect("a test holds that no key is there twice");
    }
    bundle
}
