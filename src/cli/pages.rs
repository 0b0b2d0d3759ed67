//! `marbles handout` and `marbles worksheet`.

use std::io::{self, IsTerminal};

use anyhow::bail;
use itertools::Itertools;

use super::{
    arguments,
    console::{Console, Status},
    system::System,
    talk,
};
use crate::{
    search::Search,
    timeline::{Extent, Moment, Timeline},
    view::{
        Screen,
        catalogue::say,
        html::{Handout, worksheets},
        screens::worksheet::{ROWS, Sheet},
    },
};

pub fn handout(arguments: &arguments::HandoutOptions, console: &mut Console) -> anyhow::Result<Status> {
    let mut system = System::new();
    let mut talk = talk::open(&arguments.talk, &mut system, console)?;
    check_is_sent_on()?;
    let mut handout = Handout::new(&talk, arguments.page.clone());
    while let Some(number) = handout.wants() {
        handout.add(number, &talk.slide(number, &mut system)?);
    }
    if let Some(count) = handout.left_out() {
        console.complain(Screen::of(say!("handout-left-out", count)));
    }
    console.raw(&handout.finish())?;
    Ok(Status::Done)
}

pub fn worksheet(arguments: &arguments::WorksheetOptions, console: &mut Console) -> anyhow::Result<Status> {
    let (options, mut system, mut sheets) = (&arguments.search, System::new(), Vec::new());
    let sources: Vec<_> = arguments.boards.iter().map(|name| system.open(name, options.game)).try_collect()?;
    if options.choose_settings(sources[0].game, console)?.rules().recurses {
        bail!(say!("worksheet-needs-a-queue"));
    }
    for source in sources {
        for board in source.all()? {
            let settings = options.settings(board.game())?;
            let mut search = Search::new(board.clone(), settings);
            search.finish(&mut system)?;
            let frames =
                (1..=search.pops().min(ROWS)).map(|pop| search.frame(Moment::after(pop), Extent::Whole)).collect();
            let (last, ending) = (search.frame(Moment::after(search.pops()), Extent::Screenful), search.ending());
            sheets.push(Sheet { board, settings, frames, last, ending: ending.expect("it has run to its end") });
        }
    }
    system.rest();
    check_is_sent_on()?;
    if let count @ 1.. = sheets.iter().filter(|it| it.runs_out_of_rows()).count() {
        console.complain(Screen::of(say!("sheets-too-long", count, rows = ROWS)));
    }
    console.raw(&worksheets(&sheets, arguments.key))?;
    Ok(Status::Done)
}

fn check_is_sent_on() -> anyhow::Result<()> {
    if io::stdout().is_terminal() {
        bail!(say!("page-to-a-terminal"));
    }
    Ok(())
}
