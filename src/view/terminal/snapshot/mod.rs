//! One moment of a program's search.

use itertools::Itertools;

use super::{fit::Part, text};
use crate::view::{blocks::Weight, drawn::figure::Snapshot, text::Line};

pub fn part(Snapshot { code, variables, queues, .. }: Snapshot) -> Part {
    Part::new(&[Weight::Essential], move |_, room| {
        let mut lines = code.iter().flat_map(|it| text::code(it, room)).collect_vec();
        lines.push(Line::plain(variables.iter().map(|it| format!("{} {}", it.name, it.value)).join("   ")));
        for queue in &queues {
            let items = (0..queue.count.min(room.width)).map(|it| (queue.item)(it).text).join(" ");
            lines.push(Line::plain(format!("{}  {} {items} {}", queue.name, queue.ends[0], queue.ends[1])));
        }
        text::rows(lines, room)
    })
}
