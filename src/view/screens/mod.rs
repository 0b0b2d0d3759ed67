//! Every screen, as blocks: one function for each [`Reply`], error and report.

pub(super) mod answer;
mod board;
mod breakpoints;
mod call;
mod compare;
mod debug;
mod diverge;
mod ending;
mod errors;
mod graph;
mod grid;
pub(super) mod help;
mod lesson;
mod listing;
mod lists;
mod map;
mod markdown;
pub(super) mod mistakes;
mod order;
mod path;
mod pop;
mod quiz;
mod reason;
pub mod report;
mod settings;
mod source;
mod strip;
mod takes;
mod tilt;
mod waiting;
mod watch;
mod wave;
mod why;
mod why_tilt;
pub mod worksheet;

pub use self::{
    errors::{error, failure, usage},
    lesson::not_yet,
    mistakes::idle,
};
use super::{
    blocks::{Block, Panel, Screen, Weight},
    catalogue::{Dialect, message, say},
    drawn::{Cards, Picture},
    export,
    text::{Line, Tag},
    words,
};
use crate::{
    named::Named,
    session::{Loaded, Reply, Scene, command::ReadAs, course::HintReason, reply::Showing},
    timeline::{Extent, Frame},
};

pub fn reply<'a>(reply: &'a Reply, scene: &'a Scene) -> Screen<'a> {
    let mut screen = Screen::new(scene.into());
    let is_a_screen = !matches!(
        reply.last(),
        Reply::Nothing | Reply::Paused | Reply::Request(_) | Reply::Dump(_) | Reply::Watched(Showing::Dump)
    );
    if let Some(banner) = mistakes::banner(scene.settings)
        .filter(|_| is_a_screen && scene.watched.is_none() && !matches!(reply, Reply::Text(_)))
    {
        screen.add(Block::Banner(banner));
    }
    if let Some(banner) = debug::banner(reply.last()).filter(|_| scene.finding.is_some()) {
        screen.add(Block::Banner(banner));
    }
    write(&mut screen, reply, scene);
    if let Some(waiting) = scene.waiting.as_ref().filter(|_| is_a_screen) {
        screen.gap();
        screen.hint(answer::cue(screen.dialect, waiting, scene.watched.is_none()));
    }
    screen
}

/// The position alone, for a page that always shows it.
pub fn position(scene: &Scene) -> Screen<'_> {
    let mut screen = Screen::new(scene.into());
    board::position(&mut screen, scene, Line::default());
    screen
}

/// What to know about a board that was given on the command line. It is empty for most.
pub fn remarks_on(loaded: &Loaded) -> Screen<'static> {
    let mut screen = Screen::new(Dialect::of(loaded.puzzle.board.game()));
    board::remarks(&mut screen, loaded);
    screen
}

fn write<'a>(screen: &mut Screen<'a>, reply: &'a Reply, scene: &'a Scene) {
    let (board, settings) = (scene.board(), scene.settings);
    match reply {
        Reply::Nothing | Reply::Request(_) => {}
        Reply::ReadAs(ReadAs::InOtherWords(command)) => screen.add(Block::Banner(say!("read-in-other-words", command))),
        Reply::ReadAs(ReadAs::InKoreanMode(command)) => screen.add(Block::Banner(say!("read-in-korean-mode", command))),
        Reply::NotUtf8(place) => screen.say(say!("comment-not-utf8", place)),
        Reply::Several(replies) => {
            for reply in replies {
                write(screen, reply, scene);
            }
        }
        Reply::Welcome(_) | Reply::Position if let Some(moment) = scene.moment() => {
            watch::show(screen, moment, &Showing::Pop)
        }
        Reply::Watched(Showing::Source)
            if let Some(finding) = scene.finding.as_ref().filter(|it| it.pop() == scene.pop)
                && let Some(story) =
                    finding.story.as_ref().filter(|_| scene.in_detail.is_some_and(|it| it.step.is_none())) =>
        {
            debug::story::story(screen, finding, story, Extent::Whole)
        }
        Reply::Watched(showing) => {
            scene.moment().or(scene.detail()).into_iter().for_each(|it| watch::show(screen, it, showing))
        }
        Reply::Welcome(progress) => board::welcome(screen, scene, progress),
        Reply::Help(topic) => help::help(screen, *topic),
        Reply::Puzzles => board::puzzles(screen),
        Reply::Mistakes(None) => mistakes::list(screen),
        Reply::Mistakes(Some(mistake)) => mistakes::one(screen, *mistake, settings),

        Reply::Loaded { breakpoints_dropped } => board::loaded(screen, scene, *breakpoints_dropped),
        Reply::Put { piece, at } => {
            board::edited(screen, scene, say!("put", piece = words::piece(screen.dialect, *piece), at))
        }
        Reply::StartMoved => board::edited(screen, scene, say!("start-moved")),
        Reply::EditUndone => board::edited(screen, scene, say!("edit-undone")),
        Reply::Saved(saved) => board::saved(screen, saved, scene),

        Reply::Tilted { tilts, unplayed } => tilt::tilted(screen, scene, tilts, unplayed),
        Reply::Undone(direction) => board::position(screen, scene, say!(screen.dialect, "undone", direction)),
        Reply::LookedBack => board::looked_back(screen, scene),
        Reply::BackIsNotUndo => board::back_is_not_undo(screen, scene),
        Reply::Reset => board::position(screen, scene, say!(screen.dialect, "reset")),
        Reply::Hint(win) => path::hint(screen, scene, win.as_deref()),
        Reply::Solution(win, extent) => path::solution(screen, scene, win.as_deref(), *extent),
        Reply::Peek(tilts) => tilt::peek(screen, scene, tilts),
        Reply::Order { state, toward } => order::order(screen, board, *state, *toward),

        Reply::Arrived(frame, arrival) => pop::arrived(screen, scene, frame, arrival),
        Reply::Ended(frame, end) => ending::ending(screen, board, settings, frame, end),
        Reply::BreakpointSet(breakpoint) => breakpoints::set(screen, breakpoint),
        Reply::Deleted(removed) => breakpoints::deleted(screen, removed),
        Reply::Set(setting) => settings::changed(screen, setting, settings),

        Reply::Position => board::position(screen, scene, Line::default()),
        Reply::Breakpoints(all) => breakpoints::all(screen, all),
        Reply::Settings => settings::all(screen, settings),
        Reply::Tree(frame) | Reply::Takes(frame) | Reply::Wave(frame) if frame.tape.length() == 0 => {
            pop::nothing_yet(screen, board)
        }
        Reply::Map(map) if map.frame.tape.length() == 0 => pop::nothing_yet(screen, board),
        Reply::Queue(Frame { stack: Some(stack), .. }) | Reply::QueueBoards(Frame { stack: Some(stack), .. }, _) => {
            call::whole_stack(screen, settings.order(), stack)
        }
        Reply::Queue(frame) => lists::whole_queue(screen, board, frame),
        Reply::Visited(frame) => lists::whole_visited(screen, board, frame),
        Reply::QueueBoards(frame, extent) => waiting::waiting(screen, board, frame, *extent),
        Reply::VisitedGrid(visited, extent) => grid::grid(screen, board, visited, *extent),
        Reply::Path { tilts, is_the_win } => path::path(screen, scene, tilts, *is_the_win),
        Reply::Wave(frame) => wave::depths(screen, board, frame),
        Reply::Tree(frame) => lists::tree(screen, board, frame),
        Reply::Takes(frame) => takes::all(screen, board, frame),
        Reply::Graph(graph) => graph::graph(screen, board, graph, scene.pop),
        Reply::Map(map) => map::map(screen, board, map),
        Reply::Listing(_) if scene.finding.is_some() => screen.say(say!("lines-unseen")),
        Reply::Listing(frame) => listing::listing(screen, settings, frame),
        Reply::Dump(dump) => screen.add(Block::Verbatim(vec![Line::plain(export::json::dump(scene, dump))])),
        Reply::Why(reply) => why::why(screen, board, reply),
        Reply::WhyTilt(frame, toward) => why_tilt::why_tilt(screen, board, settings, frame, *toward),
        Reply::Compare(costs) => compare::compare(screen, costs, settings),
        Reply::Forked(fork) => diverge::forked(screen, board, settings, fork),
        Reply::NoFork(advice) => diverge::no_fork(screen, settings, *advice),
        Reply::Found(found) => {
            debug::finding::step(screen, found);
            screen.gap();
            screen.hint(if found.is_right() { say!("debug-cue-when-right") } else { say!("debug-cue") });
        }
        Reply::NeverHolds(test) => breakpoints::never_holds(screen, *test),
        Reply::BugHint(found, hint) => debug::hint::hint(screen, found, hint),
        Reply::EndOfRecording(found) => debug::finding::end(screen, found),

        Reply::Lessons(chapters, progress) => lesson::list(screen, chapters, progress),
        Reply::Page(shown, picture) => lesson::page(screen, shown, |screen| write(screen, picture, scene)),
        Reply::LessonHint(hint) => screen.say(answer::nudged(HintReason::AskedFor, Line::marked_up(hint))),
        Reply::NotYet { allowed, hint } => screen.blocks.extend(not_yet(*allowed, hint).blocks),
        Reply::SettingsDropped => screen.aside(say!("settings-dropped")),
        Reply::Copied { program, is_new, is_input_new } => {
            let input = program.example.map(|it| (it.input_file, is_input_new));
            for (name, is_new) in std::iter::once((program.name(), is_new)).chain(input) {
                screen.say(if *is_new { say!("copied", name) } else { say!("already-copied", name) });
            }
            input.iter().for_each(|(input, _)| screen.hint(say!("copied-example", name = program.name(), input)));
        }
        Reply::LessonOver { number, finished } => lesson::over(screen, *number, *finished),
        Reply::QuizFromTheStart => screen.aside(say!("quiz-from-the-start")),
        Reply::Asked(asked) => quiz::asked(screen, board, settings, asked),
        Reply::Feedback(feedback) => quiz::feedback(screen, board, feedback),
        Reply::Score(score) => quiz::score(screen, *score),
        Reply::AskAgain => screen.say(say!("ask-again")),
        Reply::NotAskedYet => screen.say(say!("not-asked-yet")),
        Reply::Text(markdown) => markdown::write(screen, markdown),
        Reply::Paused => screen.add(Block::Pause(answer::pointed(say!("paused")))),
        Reply::LeftScript => screen.say(say!("left-script")),
    }
}
