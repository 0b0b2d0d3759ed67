//! The REPL's screens: one function for each [`Reply`].

pub(super) mod answer;
mod board;
mod breakpoints;
pub(super) mod compare;
mod diverge;
mod ending;
mod extras;
pub(super) mod finding;
mod grid;
pub(super) mod help;
mod lesson;
mod listing;
mod lists;
mod map;
pub(super) mod mistakes;
mod order;
mod path;
pub(super) mod pop;
mod quiz;
pub(super) mod reason;
mod settings;
mod tilt;
mod tree;
mod waiting;
mod why;
mod why_tilt;

pub use board::several_boards;
pub use mistakes::idle;

use super::{
    Lines, PROMPT, Room,
    catalogue::say,
    export,
    screen::Screen,
    text::{Line, Tag},
};
use crate::{
    named::Named,
    session::{Entry, Reply, Scene, command::ReadAs, course::Nudge},
};

/// Lines kept free under a script's screen: a comment for the class, and "Paused".
const QUESTION_AND_PAUSE: usize = 2;

pub fn reply<'a>(reply: &'a Reply, scene: &'a Scene, room: Room) -> Lines<'a> {
    whole(Screen::new(room), reply, scene)
}

/// The same, but it has the terminal to itself.
pub fn slide<'a>(reply: &'a Reply, scene: &'a Scene, room: Room) -> Lines<'a> {
    let mut screen = Screen::new(room);
    screen.is_a_slide = true;
    whole(screen, reply, scene)
}

fn whole<'a>(mut screen: Screen<'a>, reply: &'a Reply, scene: &'a Scene) -> Lines<'a> {
    if scene.may_pause {
        screen.leave_free(QUESTION_AND_PAUSE);
    }
    let is_a_screen = !matches!(reply.last(), Reply::Nothing | Reply::Paused | Reply::Request(_) | Reply::Dump(_));
    if let Some(banner) = mistakes::banner(scene.settings).filter(|_| is_a_screen) {
        screen.say(banner);
    }
    if scene.is_theirs
        && matches!(
            reply.last(),
            Reply::Map(_) | Reply::Tree(_) | Reply::Queue(_) | Reply::QueueBoards(..) | Reply::Why(_)
        )
    {
        screen.say(say!("banner-theirs"));
    }
    write(&mut screen, reply, scene);
    if let Some(waiting) = scene.waiting.clone().filter(|_| is_a_screen) {
        screen.gap();
        screen.say(answer::cue(&waiting));
    }
    screen.finish()
}

/// What a screen says in prose, without its pictures.
pub(super) fn sentences(reply: &Reply, scene: &Scene) -> Vec<Line> {
    let mut screen = Screen::new(Room::STANDARD);
    write(&mut screen, reply, scene);
    screen.sentences.into_iter().filter(|it| !it.is_empty()).collect()
}

fn write<'a>(screen: &mut Screen<'a>, reply: &'a Reply, scene: &'a Scene) {
    let (board, settings) = (scene.board(), scene.settings);
    match reply {
        Reply::Nothing | Reply::Request(_) => {}
        Reply::ReadAs(ReadAs::InOtherWords(command)) => screen.say(say!("read-in-other-words", command)),
        Reply::ReadAs(ReadAs::InKoreanMode(command)) => screen.say(say!("read-in-korean-mode", command)),
        Reply::NotUtf8(place) => screen.say(say!("comment-not-utf8", place)),
        Reply::Several(replies) => {
            for reply in replies {
                write(screen, reply, scene);
            }
        }
        Reply::Welcome(progress) => board::welcome(screen, scene, progress),
        Reply::Help(topic) => help::help(screen, *topic),
        Reply::Puzzles => board::puzzles(screen),
        Reply::Mistakes(None) => mistakes::list(screen),
        Reply::Mistakes(Some(mistake)) => mistakes::one(screen, *mistake, settings),

        Reply::Loaded { breakpoints_dropped } => board::loaded(screen, scene, *breakpoints_dropped),
        Reply::Put { piece, at } => board::edited(screen, scene, say!("put", piece, at)),
        Reply::StartMoved => board::edited(screen, scene, say!("start-moved")),
        Reply::Saved(saved) => board::saved(screen, saved, scene),

        Reply::Tilted { tilts, unplayed } => tilt::tilted(screen, scene, tilts, unplayed),
        Reply::Undone(direction) => board::position(screen, scene, say!("undone", direction)),
        Reply::LookedBack => board::looked_back(screen, scene),
        Reply::BackIsNotUndo => board::position(screen, scene, say!("back-is-not-undo")),
        Reply::Reset => board::position(screen, scene, say!("reset")),
        Reply::Hint(win) => path::hint(screen, scene, win.as_deref()),
        Reply::Solution(win, extent) => path::solution(screen, scene, win.as_deref(), *extent),
        Reply::Peek(tilts) => tilt::peek(screen, scene, tilts),
        Reply::Order { state, toward } => order::order(screen, board, *state, *toward),

        Reply::Arrived(frame, arrival) => pop::arrived(screen, board, settings, frame, arrival),
        Reply::Ended(end) => ending::ending(screen, board, settings, end),
        Reply::BreakpointSet(breakpoint) => breakpoints::set(screen, breakpoint),
        Reply::Deleted(removed) => breakpoints::deleted(screen, removed),
        Reply::Set(setting) => settings::changed(screen, setting, settings),

        Reply::Position => board::position(screen, scene, Line::default()),
        Reply::Breakpoints(all) => breakpoints::all(screen, all),
        Reply::Settings => settings::all(screen, settings),
        Reply::Queue(frame) => lists::whole_queue(screen, board, frame),
        Reply::Visited(frame) => lists::whole_visited(screen, board, frame),
        Reply::QueueBoards(frame, extent) => waiting::waiting(screen, board, frame, *extent),
        Reply::VisitedGrid(visited, extent) => grid::grid(screen, board, visited, *extent),
        Reply::Path { tilts, is_the_win } => path::path(screen, scene, tilts, *is_the_win),
        Reply::Tree(states) => tree::tree(screen, states),
        Reply::Map(map) => map::map(screen, map),
        Reply::Listing(frame) => listing::listing(screen, settings, frame),
        Reply::Dump(dump) => screen.unwrapped(vec![Line::plain(export::json::dump(scene, dump))]),
        Reply::Why(told) => why::why(screen, board, told),
        Reply::WhyTilt(frame, toward) => why_tilt::why_tilt(screen, board, settings, frame, *toward),
        Reply::Compare(costs) => compare::compare(screen, costs, settings),
        Reply::Forked(fork) => diverge::forked(screen, board, settings, fork),
        Reply::NoFork(advice) => diverge::no_fork(screen, settings, *advice),
        Reply::Found(found) => {
            finding::step(screen, found);
            screen.gap();
            screen.say(if scene.is_theirs { say!("debug-cue") } else { say!("debug-cue-without-states") });
        }
        Reply::TheirEnd(found) => finding::end(screen, found),

        Reply::Lessons(chapters, progress) => lesson::list(screen, chapters, progress),
        Reply::Page(shown, picture) => lesson::page(screen, shown, |screen| write(screen, picture, scene)),
        Reply::LessonHint(hint) => screen.say(answer::nudged(Nudge::AskedFor, Line::marked_up(hint))),
        Reply::SettingsDropped => screen.aside(say!("settings-dropped")),
        Reply::Copied(program) => screen.say(say!("copied", name = program.name())),
        Reply::AlreadyCopied(program) => screen.say(say!("already-copied", name = program.name())),
        Reply::NoLessonWaiting => screen.say(say!("no-lesson-waiting")),
        Reply::LessonOver { number, finished } => lesson::over(screen, *number, *finished),
        Reply::QuizFromTheStart => screen.aside(say!("quiz-from-the-start")),
        Reply::Asked(asked) => quiz::asked(screen, board, settings, asked),
        Reply::Feedback(feedback) => quiz::feedback(screen, board, feedback),
        Reply::Score(score) => quiz::score(screen, *score),
        Reply::AskAgain => screen.say(say!("ask-again")),
        Reply::NotAskedYet => screen.say(say!("not-asked-yet")),
        Reply::Paused => screen.say(answer::pointed(say!("paused"))),
        Reply::LeftScript => screen.say(say!("left-script")),
    }
}

/// A script's entry as if it had been typed.
pub fn echo(entry: &Entry) -> Lines<'static> {
    let tag = if matches!(entry, Entry::Comment(_)) { Tag::Warning } else { Tag::Strong };
    let mut prompt = Some(PROMPT);
    let mut screen = Screen::new(Room::STANDARD);
    screen.rows(entry.to_string().lines().map(|text| Line::plain(prompt.take().unwrap_or_default()).and(tag, text)));
    screen.finish()
}

/// A sentence from the command line itself.
pub fn notice(sentence: Line, room: Room) -> Lines<'static> {
    let mut screen = Screen::new(room);
    screen.say(sentence);
    screen.finish()
}
