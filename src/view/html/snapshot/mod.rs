//! One moment of a program's search: the figure and the queues, and beside or under them the code and the variables.

mod figure;

use maud::{Markup, html};

use super::text;
use crate::view::{
    blocks::Code,
    catalogue::say,
    drawn::figure::Snapshot,
    layout::figure::{code_in_view, key, queue, variable},
};

const MOST_LINES: usize = 12;
const MOST_VARIABLES: usize = 40;
/// In characters.
const LONGEST_QUEUE: usize = 70;

pub fn snapshot(Snapshot { figure, code, variables, queues }: Snapshot) -> Markup {
    html! { .snapshot {
        div {
            @if let Some(figure) = &figure { (figure::figure(figure, code.is_none())) (text::key(key())) }
            @for it in &queues { p.states { @for (entry, command) in queue(it, LONGEST_QUEUE) { span data-run=[command] { (entry) } " " } } }
        }
        @if code.is_some() || !variables.is_empty() { div {
            @if let Some(code) = &code { (text::code(&Code(code_in_view(code, MOST_LINES)))) }
            p.states {
                @for it in variables.iter().take(MOST_VARIABLES) { span.variable { (variable(it)) } " " }
                @if variables.len() > MOST_VARIABLES { (say!("figure-more", count = variables.len() - MOST_VARIABLES)) }
            }
        } }
    } }
}
