//! `marbles trace`.

use super::{
    Status,
    arguments::{Format, Trace},
    console::Console,
    solve::stopped,
    system::System,
};
use crate::{
    search::{Moment, Search},
    session,
    view::{
        self,
        export::{dot::dot, json, svg::svg},
    },
};

pub fn run(arguments: &Trace, console: &mut Console) -> anyhow::Result<Status> {
    let settings = arguments.search.settings()?;
    let mut system = System::new();
    let loaded = session::open(&arguments.board, &mut system)?.load(1)?;
    if loaded.count > 1 {
        let note = format!("{} has {} boards. This traces the first.", loaded.origin.name(), loaded.count);
        console.complain(view::notice(&note, console.room()));
    }
    let mut search = Search::new(loaded.puzzle.board, settings);
    let draw = match arguments.format {
        Format::Jsonl => None,
        Format::Dot => Some(dot as fn(&Search, Option<&str>) -> String),
        Format::Svg => Some(svg as _),
    };
    match draw {
        None => json_lines(&mut search, console)?,
        Some(draw) => {
            search.finish(&mut system)?;
            system.rest();
            console.raw(&draw(&search, loaded.puzzle.title.as_deref()))?;
        }
    }
    Ok(if search.answer().is_some() { Status::Done } else { stopped(loaded.origin.name(), settings, console) })
}

fn json_lines(search: &mut Search, console: &mut Console) -> std::io::Result<()> {
    console.raw(&(json::trace_start(search) + "\n"))?;
    while search.reach(search.pops() + 1) {
        console.raw(&(json::trace_pop(search.at(Moment::after(search.pops()))) + "\n"))?;
    }
    console.raw(&(json::trace_end(search) + "\n"))
}
