//! The tables in `docs/` that are made from the product's own.

use itertools::Itertools;

use crate::puzzle::Game;
use crate::{
    named::Named,
    search::Mistake,
    session::command::{Spec, TABLE},
    view::{
        Line,
        screens::{
            help::{does, heading, keys, usage, verdicts},
            mistakes::gist,
        },
    },
};

/// Compares what stands between the page's two marks `<!-- generated: NAME -->`.
fn check_generated(page: &str, tables: &[Generated]) {
    let file = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page);
    let mut current = std::fs::read_to_string(&file).unwrap();
    for Generated { name, text } in tables {
        let mark = format!("<!-- generated: {name} -->");
        let (before, _, after) = current.split(&mark).collect_tuple().unwrap();
        current = format!("{before}{mark}\n\n{text}\n\n{mark}{after}");
    }
    snapbox::assert_data_eq!(current, snapbox::Data::read_from(&file, None).raw());
}

struct Generated {
    name: &'static str,
    text: String,
}

fn glossary(name: &'static str, header: &str, rows: Vec<[Line; 2]>) -> Generated {
    let rows = rows.iter().map(|[term, meaning]| format!("| `{term}` | {meaning} |")).join("\n");
    Generated { name, text: format!("{header}\n|---|---|\n{rows}") }
}

#[test]
fn the_command_reference_is_current() {
    let row = |spec: &Spec| {
        let short = spec.short.iter().map(|it| format!(", `{it}`")).join("");
        format!("| `{}`{short} | {} | `{}` |", usage(spec), does(Default::default(), spec), spec.example)
    };
    let table = |group: &[Spec]| {
        let rows = group.iter().map(row).join("\n");
        format!(
            "## Commands: {}\n\n| command | does | example |\n|---|---|---|\n{rows}",
            heading(group[0].group).to_string().to_lowercase()
        )
    };
    let text = TABLE.chunk_by(|a, b| a.group == b.group).map(table).join("\n\n");
    let tables = [
        Generated { name: "commands", text },
        glossary("keys", "| key | does |", keys()),
        glossary("verdicts", "| verdict | meaning |", verdicts(Default::default())),
    ];
    check_generated("commands.md", &tables);
}

#[test]
fn the_list_of_mistakes_is_current() {
    let row = |&it: &Mistake| {
        format!("| `{}` | {} | `{}` |", it.name(), gist(Default::default(), it), it.puzzle(Game::Marbles))
    };
    let rows = Mistake::ALL.iter().map(row).join("\n");
    let text = format!("| mistake | the bug | puzzle that shows it |\n|---|---|---|\n{rows}");
    check_generated("checking.md", &[Generated { name: "mistakes", text }]);
}
