//! Every screen, as blocks: one function for each [`Reply`], error and report.

pub(super) mod answer;
mod board;
mod call;
mod compare;
mod debug;
mod diverge;
mod ending;
mod errors;
pub(super) mod help;
mod lesson;
mod listing;
mod lists;
mod markdown;
pub(super) mod mistakes;
mod path;
mod pictures;
mod pop;
mod quiz;
pub mod report;
mod settings;
mod source;
mod tilt;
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
    catalogue::{Argument, Dialect, look_up, message, say},
    drawn::{Cards, Picture},
    export,
    text::{Line, Tag},
    words::{self, short_path},
};
use crate::{
    named::Named,
    session::{
        Loaded, Reply, Scene,
        command::ReadAs,
        course::{Chapter, HintReason},
        reply::{Breakpoint, Showing},
    },
    timeline::{Extent, Frame},
};

/// Like [`say!`], but puts the message on a screen, in that screen's dialect, and then its hint if it has one.
macro_rules! tell {
    ($screen:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $screen.tell($key, &[$((stringify!($name), &$crate::view::catalogue::written!(@value $name $($value)?))),*])
    };
}
use tell;

impl<'a> Screen<'a> {
    fn tell(&mut self, key: &str, arguments: &[(&str, &dyn Argument)]) {
        self.say(message(self.dialect, key, arguments));
        if let Some(hint) = look_up(self.dialect, &format!("{key}.hint"), arguments) {
            self.hint(Line::marked_up(&hint));
        }
    }

    /// With a gap above it.
    fn paragraph(&mut self, sentences: Line) {
        self.gap();
        self.say(sentences);
    }

    /// With a gap above it and below.
    fn set_off(&mut self, block: Block<'a>) {
        self.gap();
        self.add(block);
        self.gap();
    }
}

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
    if let Some(banner) = whose(reply.last()).filter(|_| scene.finding.is_some()) {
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
        Reply::NotUtf8(place) => tell!(screen, "comment-not-utf8", place),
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
        Reply::Order { state, toward } => tilt::order(screen, board, *state, *toward),

        Reply::Arrived(frame, arrival) => pop::arrived(screen, scene, frame, arrival),
        Reply::Ended(frame, end) => ending::ending(screen, board, settings, frame, end),
        Reply::BreakpointSet(Breakpoint { number, condition }) => {
            tell!(screen, "breakpoint-set", number = number.to_string(), condition)
        }
        Reply::Deleted(removed) => settings::deleted(screen, removed),
        Reply::Set(setting) => settings::changed(screen, setting, settings),

        Reply::Position => board::position(screen, scene, Line::default()),
        Reply::Breakpoints(all) => settings::breakpoints(screen, all),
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
        Reply::QueueBoards(frame, extent) => lists::queue_boards(screen, board, frame, *extent),
        Reply::VisitedGrid(visited, extent) => pictures::grid(screen, board, visited, *extent),
        Reply::Path { tilts, is_the_win } => path::path(screen, scene, tilts, *is_the_win),
        Reply::Wave(frame) => wave::depths(screen, board, frame),
        Reply::Tree(frame) => pictures::tree(screen, board, frame),
        Reply::Takes(frame) => lists::takes(screen, board, frame),
        Reply::Graph(graph) => pictures::graph(screen, board, graph, scene.pop),
        Reply::Map(map) => pictures::map(screen, board, map),
        Reply::Listing(_) if scene.finding.is_some() => tell!(screen, "lines-unseen"),
        Reply::Listing(frame) => listing::listing(screen, settings, frame),
        Reply::Dump(dump) => screen.add(Block::Verbatim(vec![Line::plain(export::json::dump(scene, dump))])),
        Reply::Why(reply) => why::why(screen, board, reply),
        Reply::WhyTilt(frame, toward) => why_tilt::why_tilt(screen, board, settings, frame, *toward),
        Reply::Compare(costs) => compare::compare(screen, costs, settings),
        Reply::Forked(fork) => diverge::forked(screen, board, settings, fork),
        Reply::NoFork(advice) => diverge::no_fork(screen, settings, *advice),
        Reply::Found(found) => {
            debug::step(screen, found);
            screen.gap();
            screen.hint(if found.is_right() { say!("debug-cue-when-right") } else { say!("debug-cue") });
        }
        Reply::NeverHolds(test) => settings::never_holds(screen, *test),
        Reply::BugHint(found, hint) => debug::hint::hint(screen, found, hint),
        Reply::EndOfRecording(found) => debug::end(screen, found),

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
        Reply::LessonOver { number, finished: false } => tell!(screen, "lesson-left", number),
        Reply::LessonOver { number: Chapter::COUNT.., .. } => tell!(screen, "course-ended"),
        Reply::LessonOver { number, .. } => tell!(screen, "lesson-ended", number, next = number + 1),
        Reply::QuizFromTheStart => screen.aside(say!("quiz-from-the-start")),
        Reply::Asked(asked) => quiz::asked(screen, board, settings, asked),
        Reply::Feedback(feedback) => quiz::feedback(screen, board, feedback),
        Reply::Score(score) => quiz::score(screen, *score),
        Reply::AskAgain => tell!(screen, "ask-again"),
        Reply::NotAskedYet => tell!(screen, "not-asked-yet"),
        Reply::Text(markdown) => markdown::write(screen, markdown),
        Reply::Paused => screen.add(Block::Pause(answer::pointed(say!("paused")))),
        Reply::LeftScript => tell!(screen, "left-script"),
    }
}

/// Whose a screen is, where its first sentence does not say.
fn whose(reply: &Reply) -> Option<Line> {
    use Reply::*;
    match reply {
        Queue(_) | QueueBoards(..) | Tree(_) | Takes(_) | Map(_) | Wave(_) | Why(_) | WhyTilt(..) => {
            Some(say!("banner-theirs"))
        }
        Tilted { .. } | Hint(_) | Peek(_) | Order { .. } | Solution(..) | Compare(_) => Some(say!("banner-ours")),
        _ => None,
    }
}
