//! The tables in `docs/` that are made from the product's own.

use itertools::Itertools;

use crate::{
    named::Named,
    search::Mistake,
    session::command::{Spec, TABLE},
    view::screens::{
        help::{does, heading, usage},
        mistakes::gist,
    },
};

/// Compares what stands between the page's two `<!-- generated -->` marks.
fn check_generated(page: &str, expected: &str) {
    let file = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page);
    let text = std::fs::read_to_string(&file).unwrap();
    let mark = "<!-- generated -->";
    let (before, _, after) = text.split(mark).collect_tuple().unwrap();
    let current = format!("{before}{mark}\n\n{expected}\n\n{mark}{after}");
    snapbox::assert_data_eq!(current, snapbox::Data::read_from(&file, None).raw());
}

#[test]
fn the_command_reference_is_current() {
    let row = |spec: &Spec| {
        let short = spec.short.iter().map(|it| format!(", `{it}`")).join("");
        format!("| `{}`{short} | {} | `{}` |", usage(spec), does(spec), spec.example)
    };
    let table = |group: &[Spec]| {
        let rows = group.iter().map(row).join("\n");
        format!("## {}\n\n| command | does | example |\n|---|---|---|\n{rows}", heading(group[0].group))
    };
    check_generated("commands.md", &TABLE.chunk_by(|a, b| a.group == b.group).map(table).join("\n\n"));
}

#[test]
fn the_list_of_mistakes_is_current() {
    let row = |&it: &Mistake| format!("| `{}` | {} | `{}` |", it.name(), gist(it), it.puzzle());
    let rows = Mistake::ALL.iter().map(row).join("\n");
    check_generated("checking.md", &format!("| mistake | the bug | puzzle that shows it |\n|---|---|---|\n{rows}"));
}
