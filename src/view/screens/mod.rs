//! The REPL's screens: one function for each [`Reply`].

mod board;
mod compare;
mod diverge;
mod ending;
pub(super) mod help;
mod lesson;
mod listing;
mod lists;
pub(super) mod mistakes;
mod order;
mod pop;
mod quiz;
mod settings;
mod tilt;
mod tree;
mod why;

use super::{
    Lines, PROMPT, Room, export,
    page::Page,
    text::{Line, Tag},
};
use crate::session::{Debugger, Entry, Reply, Session, command::Look};

pub fn reply<'a>(reply: &Reply, session: &'a Session, room: Room) -> Lines<'a> {
    let mut page = Page::new(room);
    let is_a_screen =
        !matches!(reply, Reply::Nothing | Reply::Source(_) | Reply::Pause | Reply::Quit | Reply::Look(Look::Dump));
    let mistakes = session.debugger().settings().mistakes;
    if is_a_screen && !mistakes.is_empty() {
        let label = if mistakes.iter().count() == 1 { "MISTAKE" } else { "MISTAKES" };
        page.write(Line::of(Tag::Warning, format_args!("{label} ON: {mistakes}")));
    }
    if let Some(waiting) = session.waiting().filter(|_| is_a_screen) {
        page.foot_apart(lesson::cue(&waiting));
    }
    write(&mut page, reply, session.debugger());
    page.finish()
}

fn write<'a>(page: &mut Page<'a>, reply: &Reply, debugger: &'a Debugger) {
    match reply {
        Reply::Nothing | Reply::Source(_) | Reply::Pause | Reply::Quit => {}
        Reply::Several(replies) => match &replies[..] {
            // The score is placed first, so that the screen above it leaves it room.
            [screen, Reply::Score(score)] => {
                page.foot(quiz::score(*score));
                write(page, screen, debugger);
            }
            _ => replies.iter().for_each(|reply| write(page, reply, debugger)),
        },
        Reply::Welcome => board::welcome(page, debugger),
        Reply::Help(topic) => help::help(page, *topic),
        Reply::Puzzles => board::puzzles(page),
        Reply::Mistakes(None) => mistakes::list(page),
        Reply::Mistakes(Some(mistake)) => mistakes::one(page, *mistake),

        Reply::Loaded { breakpoints_dropped } => board::loaded(page, debugger, *breakpoints_dropped),
        Reply::Put { piece, at } => {
            board::edited(page, debugger, &format!("Put: {} at {at}.", crate::view::catalogue::say!("piece", piece)))
        }
        Reply::StartMoved => board::edited(page, debugger, "This position is now the start."),
        Reply::Saved(saved) => board::saved(page, saved),

        Reply::Tilted { tilts, unplayed } => tilt::tilted(page, debugger, tilts, unplayed),
        Reply::Undone(toward) => board::position(page, debugger, &format!("Took back the tilt {toward}.")),
        Reply::Reset => board::position(page, debugger, "The marbles are back at the start."),
        Reply::Hint(path) => ending::hint(page, debugger, path.as_ref()),
        Reply::Solution(path) => ending::solution(page, debugger, path.as_ref()),
        Reply::Peek(tilts) => tilt::peek(page, debugger, tilts),
        Reply::Order { state, toward } => order::order(page, debugger.board(), *state, *toward),

        Reply::Arrived(arrival) => pop::arrived(page, debugger.now(), arrival),
        Reply::BreakpointSet(breakpoint) => settings::breakpoint_set(page, breakpoint),
        Reply::Deleted(breakpoints) => settings::deleted(page, breakpoints),
        Reply::Set(setting) => settings::changed(page, setting, debugger.settings()),
        Reply::Look(what) => look(page, *what, debugger),
        Reply::Why(story) => why::why(page, debugger.now(), story),
        Reply::Compare(costs) => compare::compare(page, costs, debugger.settings()),
        Reply::Diverge(divergence) => diverge::diverge(page, debugger.now(), divergence),

        Reply::Lessons(chapters) => lesson::list(page, chapters),
        Reply::Page(shown) => lesson::page(page, shown),
        Reply::Marked(marked) => lesson::marked(page, marked),
        Reply::BackInLesson => page.write(Line::of(Tag::Faint, "The board is back as the lesson left it.")),
        Reply::TypedForYou(command) => page.extend(echo(&Entry::Words(command.clone()))),
        Reply::LessonOver { number, finished } => lesson::over(page, *number, *finished),
        Reply::Asked(asked) => quiz::asked(page, debugger.now(), asked),
        Reply::Feedback(feedback) => quiz::feedback(page, debugger.now(), feedback),
        Reply::Score(score) => page.write(quiz::score(*score)),
        Reply::AskAgain => page.say("That is not an answer that I can read, so it does not count. Try again."),
    }
}

fn look<'a>(page: &mut Page<'a>, what: Look, debugger: &'a Debugger) {
    match what {
        Look::Board => board::position(page, debugger, ""),
        Look::Queue => lists::whole_queue(page, debugger.now()),
        Look::Visited => lists::whole_visited(page, debugger.now()),
        Look::Path => ending::path(page, debugger),
        Look::Tree => tree::tree(page, debugger.now()),
        Look::List => listing::listing(page, debugger.now()),
        Look::Breakpoints => settings::breakpoints(page, debugger.breakpoints()),
        Look::Settings => settings::all(page, debugger.settings()),
        Look::Dump => page.write(Line::of(Tag::Verbatim, export::json::dump(debugger))),
    }
}

/// A script's entry as if it had been typed.
pub fn echo(entry: &Entry) -> Lines<'static> {
    let tag = if matches!(entry, Entry::Comment(_)) { Tag::Warning } else { Tag::Strong };
    let mut prompt = Some(PROMPT);
    let mut page = Page::new(Room::STANDARD);
    for text in entry.to_string().lines() {
        page.extend([Line::plain(prompt.take().unwrap_or_default()).and(tag, text)]);
    }
    page.finish()
}

pub fn paused(room: Room) -> Lines<'static> {
    Box::new(
        lesson::pointed("Paused. Press Enter or type `next` to go on. `stop` leaves the script.")
            .wrapped(room.width)
            .into_iter(),
    )
}

/// A sentence from the command line itself.
pub fn notice(sentence: Line, room: Room) -> Lines<'static> {
    let mut page = Page::new(room);
    page.write(sentence);
    page.finish()
}

pub use board::several_boards;
