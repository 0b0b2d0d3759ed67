//! The REPL's page: the parts that stay, and those that each command draws anew.
//!
//! Whatever can be tapped has its command in `data-run`, or the start of one in `data-type`.

mod actions;
mod position;
mod settings;
mod shell;

use maud::{Markup, html};
use serde::Serialize;

use self::actions::Asking;
pub use self::{actions::offers, shell::shell};
use super::{Canvas, map, text};
use crate::{
    puzzle::{Outcome, Puzzle, Tilt},
    session::{
        RowsSoFar, Scene,
        course::{Bookmark, Expects, Passage, Progress},
        reply::Waiting,
        talk::Show,
    },
    view::{
        blocks::{Block, Extras, Screen},
        catalogue::say,
        drawn::Picture,
        terminal::{PROMPT, row_prompt},
        text::Line,
    },
};

/// The slider is at least this long, and twice as long whenever it is used up.
const FEWEST_POPS: usize = 16;
const LONGEST_ECHO: usize = 200;
/// In pixels, as in `site.css`.
const WIDEST_PHONE: usize = 800;
const PHONE_S_MARGINS: usize = 16;
const PHONE_S_TYPE: usize = 11;
/// In heights of its type. The second fits a screen of 4 by 3.
const NARROWEST_TAPE: usize = 28;
const TAPE_ON_A_SLIDE: usize = 46;

/// What there is to draw besides the screen.
pub struct Contents<'a> {
    pub echo: &'a str,
    pub remarks: Vec<Screen<'a>>,
    pub kind: Kind<'a>,
    pub scene: &'a Scene,
    pub show: Option<&'a Show>,
    /// Of a board that is being typed.
    pub rows: Option<RowsSoFar>,
    pub can_play: bool,
    /// The command of the picture that is up, which Play keeps.
    pub picture: Option<&'a str>,
    /// Of a lesson, if one is up.
    pub page: Option<Bookmark>,
    /// The text of a lesson's page, which stays up while its board is played.
    pub task: &'a [Passage],
    /// Of the window, in pixels.
    pub width: usize,
}

/// One of the reader's own.
pub struct KeptBoard<'a> {
    pub script: &'a str,
    pub puzzle: Puzzle,
}

/// Of screen.
pub enum Kind<'a> {
    Welcome(&'a Progress),
    /// A slide of text, with the notes if they were asked for.
    Words(&'a [String]),
    /// These two keep their boards in the text.
    Slide(&'a [String]),
    Lesson {
        ends_with_a_hint: bool,
    },
    AfterALesson(&'a Progress),
    Quiz,
    Puzzles(Vec<KeptBoard<'a>>),
    /// Of a search, or a picture of one.
    Moment {
        is_the_first: bool,
    },
    /// The marbles roll through these.
    Tilted(&'a [Tilt]),
    /// The news is what has just been changed.
    Settings {
        has_news: bool,
    },
    /// About the program in the editor.
    Report,
    Other,
}

/// The first four are HTML.
#[derive(Serialize)]
pub struct Parts {
    screen: String,
    position: String,
    actions: String,
    definitions: String,
    /// Classes, by which the style chooses the layout.
    layout: String,
    prompt: String,
    pop: usize,
    /// The end of the slider. It is the end of the search only once that has been reached.
    most: usize,
    playable: bool,
    /// What Play runs for each step.
    play: String,
    rows: Vec<String>,
}

pub fn draw(mut screen: Screen, contents: Contents) -> Parts {
    let Contents { echo, remarks, kind, scene, show, rows, can_play, picture, page, task, width } = contents;
    let room = match kind {
        _ if width <= WIDEST_PHONE => Some((width.saturating_sub(PHONE_S_MARGINS) / PHONE_S_TYPE).max(NARROWEST_TAPE)),
        Kind::Slide(_) => Some(TAPE_ON_A_SLIDE),
        _ => None,
    };
    let (canvas, mut layout) = (&mut Canvas { room, ..Canvas::default() }, Vec::new());
    let remarks = html! { @for remark in remarks { .remark { (canvas.screen(remark)) } } };
    // These stand beside the board that is always there, and need not show it again.
    if let Kind::Tilted(_) | Kind::Other = kind {
        let is_the_position = |block: &Block| matches!(block, Block::Position(it) if it.picture.labels.is_empty() && it.picture.marbles == Picture::of_state(scene.position).marbles);
        layout.extend(screen.blocks.extract_if(.., |it| is_the_position(&it.block)).map(|_| "by-hand"));
    }
    let is_a_board = |block: &Block| matches!(block, Block::Position(_) | Block::Boards(..) | Block::Series(..));
    let asking = match kind {
        Kind::Lesson { .. } if !screen.blocks.iter().any(|it| is_a_board(&it.block)) => Asking::WithoutABoard,
        Kind::Lesson { .. } | Kind::Quiz => Asking::WithABoard,
        _ => Asking::OutOfSight,
    };
    let tilts = if let Kind::Tilted(tilts) = kind { tilts } else { &[] };
    let is_theirs = scene.finding.is_some() || scene.watched.is_some();
    let has_won = matches!(kind, Kind::Tilted(_)) && scene.outcome == Outcome::Won;
    let (class, main) = match kind {
        Kind::Welcome(progress) => ("welcome by-hand", actions::welcome(scene.into(), progress)),
        Kind::Words(notes) => ("slide", html! { (canvas.words(screen)) (text::caption(notes)) }),
        Kind::Slide(caption) => {
            screen.blocks.retain(|it| !matches!(it.block, Block::Extras(_)));
            ("slide", canvas.slide(screen.without_hints(), text::caption(caption)))
        }
        Kind::Lesson { ends_with_a_hint: true } => ("lesson ends-with-a-hint", screen_of(canvas, screen, false)),
        Kind::Lesson { .. } => ("lesson", screen_of(canvas, screen, false)),
        Kind::AfterALesson(progress) => {
            let words = screen_of(canvas, screen.without_hints(), false);
            ("", html! { (words) .ways { (actions::go_on_learning(progress)) } })
        }
        Kind::Quiz => ("quiz", screen_of(canvas, screen, false)),
        Kind::Puzzles(own) => ("", html! { (actions::own_boards(canvas, &own)) (canvas.screen(screen)) }),
        Kind::Moment { is_the_first } => {
            let ours = html! { @if !is_theirs { p.ours { (say!("site-our-search")) } } };
            ("search", html! { (ours) (screen_of(canvas, screen, is_the_first && !scene.is_a_recursion)) })
        }
        Kind::Tilted(_) => ("by-hand", screen_of(canvas, screen, false)),
        Kind::Settings { has_news } => {
            ("", html! { @if has_news { (canvas.screen(screen)) } (settings::settings(scene.settings)) })
        }
        Kind::Report => ("report", screen_of(canvas, screen, false)),
        Kind::Other => ("", screen_of(canvas, screen, false)),
    };
    layout.push(class);
    layout.extend((class == "search" && can_play).then_some("steps"));
    layout.extend((!scene.settings.game.has_blue()).then_some("one-marble"));
    layout.extend((!task.is_empty()).then_some("ends-with-a-hint"));
    layout.extend(has_won.then_some("won"));
    layout.extend(is_theirs.then_some("theirs"));
    layout.extend(scene.watched.as_ref().map(|_| "watched"));
    layout.extend(show.map(|_| "talk"));
    layout.extend(scene.waiting.as_ref().filter(|_| class != "slide").map(|waiting| match waiting {
        Waiting::Answer(Expects::Cell) if asking == Asking::WithABoard => "waits asks wants-a-cell",
        Waiting::Answer(_) | Waiting::ToGoOn | Waiting::Command(_) | Waiting::ACheck(_) => "waits asks",
        Waiting::AWin => "waits wants-a-win",
        Waiting::Wandering(_) | Waiting::ToResume => "waits",
    }));

    let screen = html! {
        @if !echo.is_empty() && class != "slide" { p.echo { (PROMPT) b { (Line::plain(echo).clipped(LONGEST_ECHO)) } } }
        (remarks)
        @if let Some(rows) = rows.and_then(|it| it.of) { p.remark { (say!("type-the-rows", rows)) } }
        @for passage in task { @if let Passage::Paragraph(text) = passage { p.task { (Line::marked_up(text)) } } }
        section { (main) }
    };
    Parts {
        screen: screen.into_string(),
        position: position::position(canvas, scene, tilts).into_string(),
        actions: html! { @if has_won { (actions::won(scene)) } (actions::actions(scene, show, page, asking)) }
            .into_string(),
        definitions: canvas.outlines.definitions().into_string(),
        layout: layout.join(" "),
        prompt: rows.map_or(PROMPT.into(), row_prompt),
        pop: scene.pop,
        most: if scene.has_reached_the_end {
            scene.reached
        } else {
            (scene.reached + 1).next_power_of_two().max(FEWEST_POPS)
        },
        playable: can_play,
        play: picture.map_or("step".into(), |it| format!("step; {it}")),
        rows: position::editable(scene.board()),
    }
}

/// Under a pop, the tree and the code stand side by side.
fn screen_of(canvas: &mut Canvas, mut screen: Screen, explains_a_pop: bool) -> Markup {
    let extras: Vec<_> = screen.blocks.extract_if(.., |it| matches!(it.block, Block::Extras(_))).collect();
    html! {
        (canvas.slide(screen, html! { @if explains_a_pop { p.coach { (say!("site-first-pop")) } } }))
        @for it in extras { @if let Block::Extras(Extras { code, cards, .. }) = it.block {
            .together {
                div role="group" aria-label=(say!("page-tree").to_string()) { (map::beside_the_code(&cards)) }
                div role="group" aria-label=(say!("page-code").to_string()) { (text::code(&code)) }
            }
        } }
    }
}
