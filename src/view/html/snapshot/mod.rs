//! One moment of a program's search.

use maud::{Markup, html};

use super::text;
use crate::view::drawn::figure::Snapshot;

pub fn snapshot(snapshot: &Snapshot) -> Markup {
    html! { @if let Some(code) = &snapshot.code { (text::code(code)) } }
}
