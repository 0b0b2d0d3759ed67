//! The REPL's page: the parts that stay, and those that each command draws anew.
//!
//! Whatever can be tapped has its command in `data-run`, or the start of one in `data-type`.

mod actions;
mod boards;
mod position;
mod program;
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

pub struct Showing<'a> {
    pub echo: &'a str,
    pub remarks: Vec<Screen<'a>>,
    pub body: Body<'a>,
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

pub enum Body<'a> {
    Welcome(&'a Progress),
    /// A slide of text, with the notes if they were asked for.
    Words(Screen<'a>, &'a [String]),
    /// These two keep their boards in the text.
    Slide(Screen<'a>, &'a [String]),
    Lesson {
        screen: Screen<'a>,
        ends_with_a_hint: bool,
    },
    AfterALesson(Screen<'a>, &'a Progress),
    Quiz(Screen<'a>),
    Puzzles(Screen<'a>, Vec<KeptBoard<'a>>),
    FirstPop(Screen<'a>),
    /// Of a search, or a picture of one.
    Moment(Screen<'a>),
    /// The marbles roll through these.
    Tilted(Screen<'a>, &'a [Tilt]),
    /// With what has just been changed.
    Settings(Option<Screen<'a>>),
    /// About the program in the editor.
    Report(Screen<'a>),
    Other(Screen<'a>),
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

pub fn draw(
    Showing { echo, remarks, body, scene, show, rows, can_play, picture, page, task, width }: Showing,
) -> Parts {
    let room = match body {
        _ if width <= WIDEST_PHONE => Some((width.saturating_sub(PHONE_S_MARGINS) / PHONE_S_TYPE).max(NARROWEST_TAPE)),
        Body::Slide(..) => Some(TAPE_ON_A_SLIDE),
        _ => None,
    };
    let mut canvas = Canvas { room, ..Canvas::default() };
    let (mut layout, mut tilts) = (Vec::new(), &[][..]);
    let remarks = html! { @for remark in remarks { .remark { (canvas.screen(remark)) } } };
    let mut beside_the_board = |canvas: &mut Canvas, mut screen: Screen| {
        let is_the_position = |block: &Block| matches!(block, Block::Position(it) if it.picture.labels.is_empty() && it.picture.marbles == Picture::of_state(scene.position).marbles);
        layout.extend(screen.blocks.extract_if(.., |it| is_the_position(&it.block)).map(|_| "by-hand"));
        screen_of(canvas, screen, html! {})
    };
    let is_a_board = |block: &Block| matches!(block, Block::Position(_) | Block::Boards(..) | Block::Series(..));
    let asking = match &body {
        Body::Lesson { screen, .. } if !screen.blocks.iter().any(|it| is_a_board(&it.block)) => Asking::WithoutABoard,
        Body::Lesson { .. } | Body::Quiz(_) => Asking::WithABoard,
        _ => Asking::OutOfSight,
    };
    let has_won = matches!(body, Body::Tilted(..)) && scene.outcome == Outcome::Won;
    let ours = html! { @if scene.finding.is_none() { p.ours { (say!("site-our-search")) } } };
    let (kind, main) = match body {
        Body::Welcome(progress) => ("welcome by-hand", actions::welcome(scene.into(), progress)),
        Body::Words(screen, notes) => ("slide", html! { (canvas.words(screen)) (text::caption(notes)) }),
        Body::Slide(mut screen, caption) => {
            screen.blocks.retain(|it| !matches!(it.block, Block::Extras(_)));
            ("slide", canvas.slide(screen.without_hints(), text::caption(caption)))
        }
        Body::Lesson { screen, ends_with_a_hint } => (
            if ends_with_a_hint { "lesson ends-with-a-hint" } else { "lesson" },
            screen_of(&mut canvas, screen, html! {}),
        ),
        Body::AfterALesson(screen, progress) => (
            "",
            html! { (screen_of(&mut canvas, screen.without_hints(), html! {})) .ways { (actions::go_on_learning(progress)) } },
        ),
        Body::Quiz(screen) => ("quiz", screen_of(&mut canvas, screen, html! {})),
        Body::Puzzles(screen, own) => ("", html! { (boards::own(&mut canvas, &own)) (canvas.screen(screen)) }),
        Body::FirstPop(screen) => (
            "search",
            html! { (ours) (screen_of(&mut canvas, screen, html! { p.coach { (say!("site-first-pop")) } })) },
        ),
        Body::Moment(screen) => ("search", html! { (ours) (screen_of(&mut canvas, screen, html! {})) }),
        Body::Tilted(screen, made) => {
            tilts = made;
            ("by-hand", beside_the_board(&mut canvas, screen))
        }
        Body::Settings(news) => {
            ("", html! { (canvas.screen(news.unwrap_or_default())) (settings::settings(scene.settings)) })
        }
        Body::Report(screen) => ("report", screen_of(&mut canvas, screen, html! {})),
        Body::Other(screen) => ("", beside_the_board(&mut canvas, screen)),
    };
    layout.push(kind);
    layout.extend((kind == "search" && can_play).then_some("steps"));
    layout.extend((!scene.settings.game.has_blue()).then_some("one-marble"));
    layout.extend((!task.is_empty()).then_some("ends-with-a-hint"));
    layout.extend(has_won.then_some("won"));
    layout.extend(scene.finding.is_some().then_some("theirs"));
    layout.extend(show.map(|_| "talk"));
    layout.extend(scene.waiting.as_ref().filter(|_| kind != "slide").map(|waiting| match waiting {
        Waiting::Answer(Expects::Cell) if asking == Asking::WithABoard => "waits asks wants-a-cell",
        Waiting::Answer(_) | Waiting::ToGoOn | Waiting::Command(_) | Waiting::ACheck(_) => "waits asks",
        Waiting::AWin => "waits wants-a-win",
        Waiting::Wandering(_) | Waiting::ToResume => "waits",
    }));

    let screen = html! {
        @if !echo.is_empty() && kind != "slide" { p.echo { (PROMPT) b { (Line::plain(echo).clipped(LONGEST_ECHO)) } } }
        (remarks)
        @if let Some(rows) = rows.and_then(|it| it.of) { p.remark { (say!("type-the-rows", rows)) } }
        @for passage in task { @if let Passage::Paragraph(text) = passage { p.task { (Line::marked_up(text)) } } }
        section { (main) }
    };
    Parts {
        screen: screen.into_string(),
        position: position::position(&mut canvas, scene, tilts).into_string(),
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
        rows: scene.board().rows(),
    }
}

/// Under a pop, the tree and the code stand side by side.
fn screen_of(canvas: &mut Canvas, mut screen: Screen, caption: Markup) -> Markup {
    let extras: Vec<_> = screen.blocks.extract_if(.., |it| matches!(it.block, Block::Extras(_))).collect();
    html! {
        (canvas.slide(screen, caption))
        @for it in extras { @if let Block::Extras(Extras { code, cards, .. }) = it.block {
            .together {
                div role="group" aria-label=(say!("page-tree").to_string()) { (map::beside_the_code(&cards)) }
                div role="group" aria-label=(say!("page-code").to_string()) { (text::code(&code)) }
            }
        } }
    }
}
