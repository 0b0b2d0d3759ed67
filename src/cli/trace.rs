//! `marbles trace`.

use super::{
    arguments::{Format, TraceOptions},
    console::{Console, Status},
    system::System,
};
use crate::{
    puzzle::read::Hole,
    search::Search,
    timeline::{Ending, Extent, Timeline},
    view::{
        catalogue::say,
        export::{Finished, dot::dot, json},
        html::svg,
        screens, words,
    },
};

pub fn run(arguments: &TraceOptions, console: &mut Console) -> anyhow::Result<Status> {
    let mut system = System::new();
    let source = system.open(&arguments.board, arguments.search.game)?;
    let loaded = source.load(1, Hole::Needed)?;
    let settings = arguments.search.choose_settings(loaded.puzzle.board.game(), console)?;
    let name = words::origin(&loaded.origin);
    if loaded.count > 1 {
        console.remark(say!("traces-the-first", name, boards = loaded.count));
    }
    if let Some(place) = &loaded.garbled {
        console.remark(say!("title-not-utf8", place));
    }
    let title = loaded.puzzle.title();
    let title = title.as_deref();
    let mut search = Search::new(loaded.puzzle.board, settings);
    if let Format::Jsonl = arguments.format {
        json_lines(&mut search, console)?;
    } else {
        search.finish(&mut system)?;
        system.rest();
        let (frame, ending) = (&search.frame(search.last_moment(), Extent::Whole), &ending(&search));
        let finished = Finished { title, board: search.board(), settings: search.settings(), frame, ending };
        console.raw(&if let Format::Dot = arguments.format { dot(finished) } else { svg(finished) })?;
    }
    if search.answer().is_none() {
        console.complain(screens::failure(say!("trace-stopped", name, most = settings.max_states)));
        return Ok(Status::Failed);
    }
    Ok(Status::Done)
}

fn ending(search: &Search) -> Ending {
    search.ending().expect("it has run to its end")
}

fn json_lines(search: &mut Search, console: &mut Console) -> std::io::Result<()> {
    console.raw(&(json::trace_start(search.board(), search.settings()) + "\n"))?;
    while search.reach(search.pops() + 1) {
        let pop = search.pops();
        let lines = if search.rules().recurses {
            let call = search.taken_by(pop);
            json::trace_call(call, &search.nodes().path(call.id), &search.events(pop))
        } else {
            let (replayed, known) = (search.replay(pop), search.nodes().len_after(pop));
            let (queue, visited) = (known - pop, search.marked(known, pop).len());
            json::trace_pop(&replayed, &search.nodes().path(replayed.taken.id), queue, visited)
        };
        console.raw(&(lines + "\n"))?;
    }
    console.raw(&(json::trace_end(&ending(search)) + "\n"))
}
