//! `marbles trace`.

use super::{
    Status,
    arguments::{Format, Trace},
    console::Console,
    system::System,
};
use crate::{
    search::{Moment, Search},
    session,
    view::{
        self,
        catalogue::say,
        export::{dot::dot, json, svg::svg},
        words,
    },
};

pub fn run(arguments: &Trace, console: &mut Console) -> anyhow::Result<Status> {
    let settings = arguments.search.settings()?;
    let mut system = System::new();
    let loaded = session::open(&arguments.board, &mut system)?.load(1)?;
    let name = words::origin(&loaded.origin);
    if loaded.count > 1 {
        console.complain(view::notice(say!("traces-the-first", name, boards = loaded.count), console.room()));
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
    if search.answer().is_none() {
        console.complain(view::failure(say!("trace-stopped", name, most = settings.max_states), console.room()));
        return Ok(Status::Failed);
    }
    Ok(Status::Done)
}

fn json_lines(search: &mut Search, console: &mut Console) -> std::io::Result<()> {
    console.raw(&(json::trace_start(search) + "\n"))?;
    while search.reach(search.pops() + 1) {
        console.raw(&(json::trace_pop(search.at(Moment::after(search.pops()))) + "\n"))?;
    }
    console.raw(&(json::trace_end(search) + "\n"))
}
