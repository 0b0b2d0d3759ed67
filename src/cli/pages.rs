//! `marbles handout` and `marbles worksheet`.

use anyhow::ensure;
use itertools::Itertools;

use super::{
    arguments::{HandoutOptions, TalkOptions, WorksheetOptions},
    console::{Console, Status},
    system::System,
};
use crate::{
    search::Search,
    session::talk::{Talk, lecture, lecture_called},
    timeline::{Extent, Moment, Timeline},
    view::{
        catalogue::say,
        html::{Handout, worksheets},
        screens::{
            remarks_on,
            worksheet::{ROWS, Sheet},
        },
    },
};

/// What `present` and `handout` are given: a talk, a board, or nothing.
pub fn open_a_talk(arguments: &TalkOptions, system: &mut System, console: &mut Console) -> anyhow::Result<Talk> {
    let options = &arguments.search;
    let source = match &arguments.name {
        Some(name) => system.open(name, options.game).or_else(|error| lecture_called(name).ok_or(error))?,
        None => lecture(),
    };
    let settings = options.choose_settings(source.game, console)?;
    let talk = Talk::open(source, settings, system)?;
    system.rest();
    console.complain(remarks_on(&talk.start));
    Ok(talk)
}

pub fn handout(arguments: &HandoutOptions, console: &mut Console) -> anyhow::Result<Status> {
    let mut system = System::new();
    let mut talk = open_a_talk(&arguments.talk, &mut system, console)?;
    ensure!(!console.is_a_terminal, say!("page-to-a-terminal"));
    let mut handout = Handout::new(&talk, arguments.page.clone());
    while let Some(number) = handout.wants() {
        handout.add(number, &talk.slide(number, &mut system)?);
    }
    if let Some(count) = handout.left_out() {
        console.remark(say!("handout-left-out", count));
    }
    console.raw(&handout.finish())?;
    Ok(Status::Done)
}

pub fn worksheet(arguments: &WorksheetOptions, console: &mut Console) -> anyhow::Result<Status> {
    let (options, mut system, mut sheets) = (&arguments.search, System::new(), Vec::new());
    let sources: Vec<_> = arguments.boards.iter().map(|name| system.open(name, options.game)).try_collect()?;
    ensure!(!options.choose_settings(sources[0].game, console)?.rules().recurses, say!("worksheet-needs-a-queue"));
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
    ensure!(!console.is_a_terminal, say!("page-to-a-terminal"));
    if let count @ 1.. = sheets.iter().filter(|it| it.runs_out_of_rows()).count() {
        console.remark(say!("sheets-too-long", count, rows = ROWS));
    }
    console.raw(&worksheets(&sheets, arguments.key))?;
    Ok(Status::Done)
}
