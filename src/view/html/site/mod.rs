//! The REPL's page: the parts that stay, and those that each command draws anew.
//!
//! Whatever can be tapped has its command in `data-run`, or the start of one in `data-type`.

mod actions;
mod position;
mod program;
mod shell;

use maud::{Markup, html};
use serde::Serialize;

pub use self::{actions::offers, shell::shell};
use super::{Canvas, map, text};
use crate::{
    puzzle::Tilt,
    session::{
        RowsSoFar, Scene,
        course::{Expects, Progress},
        reply::Waiting,
        talk::Show,
    },
    view::{
        blocks::{Block, Extras, Screen},
        catalogue::say,
        terminal::{PROMPT, row_prompt},
        text::Line,
    },
};

/// The slider is at least this long, and twice as long whenever it is used up.
const FEWEST_POPS: usize = 16;
const LONGEST_ECHO: usize = 200;

pub struct Showing<'a> {
    pub echo: &'a str,
    pub remarks: Vec<Screen<'a>>,
    pub body: Body<'a>,
    pub scene: &'a Scene,
    pub show: Option<&'a Show>,
    /// Of a board that is being typed.
    pub rows: Option<RowsSoFar>,
    pub can_play: bool,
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
    FirstPop(Screen<'a>),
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
}

pub fn draw(Showing { echo, remarks, body, scene, show, rows, can_play }: Showing) -> Parts {
    let mut canvas = Canvas::default();
    let (mut layout, mut tilts) = (Vec::new(), &[][..]);
    let remarks = html! { @for remark in remarks { .remark { (canvas.screen(remark)) } } };
    let mut beside_the_board = |canvas: &mut Canvas, mut screen: Screen| {
        let is_the_position = |block: &Block| matches!(block, Block::Position(it) if it.picture.labels.is_empty() && it.picture.state == scene.position);
        layout.extend(screen.blocks.extract_if(.., |it| is_the_position(&it.block)).map(|_| "by-hand"));
        screen_of(canvas, screen, html! {})
    };
    let wants_a_cell = scene.waiting == Some(Waiting::Answer(Expects::Cell));
    let is_a_board = |block: &Block| matches!(block, Block::Position(_) | Block::Boards(..) | Block::Series(..));
    let (kind, main) = match body {
        Body::Welcome(progress) => ("welcome by-hand", actions::welcome(progress)),
        Body::Words(screen, notes) => ("slide", html! { (canvas.words(screen)) (text::caption(notes)) }),
        Body::Slide(screen, caption) => {
            ("slide", screen_of(&mut canvas, screen.without_hints(), text::caption(caption)))
        }
        // A cell cannot be tapped without a board.
        Body::Lesson { screen, .. } if wants_a_cell && !screen.blocks.iter().any(|it| is_a_board(&it.block)) => {
            ("by-hand", screen_of(&mut canvas, screen, html! {}))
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
        Body::FirstPop(screen) => ("", screen_of(&mut canvas, screen, html! { p.coach { (say!("site-first-pop")) } })),
        Body::Tilted(screen, made) => {
            tilts = made;
            ("by-hand", beside_the_board(&mut canvas, screen))
        }
        Body::Settings(news) => {
            ("", html! { (canvas.screen(news.unwrap_or_default())) (actions::settings(scene.settings)) })
        }
        Body::Report(screen) => ("report", screen_of(&mut canvas, screen, html! {})),
        Body::Other(screen) => ("", beside_the_board(&mut canvas, screen)),
    };
    layout.push(kind);
    layout.extend(scene.is_theirs.then_some("theirs"));
    layout.extend(show.map(|_| "talk"));
    layout.extend(scene.waiting.as_ref().filter(|_| kind != "slide").map(|waiting| match waiting {
        Waiting::Answer(Expects::Cell) => "waits asks wants-a-cell",
        Waiting::Answer(_) | Waiting::ToGoOn | Waiting::Command(_) | Waiting::ACheck(_) => "waits asks",
        Waiting::AWin => "waits wants-a-win",
        Waiting::Wandering(_) | Waiting::ToResume => "waits",
    }));

    let screen = html! {
        @if !echo.is_empty() && kind != "slide" { p.echo { (PROMPT) b { (Line::plain(echo).clipped(LONGEST_ECHO)) } } }
        (remarks)
        @if let Some(rows) = rows.and_then(|it| it.of) { p.remark { (say!("type-the-rows", rows)) } }
        section { (main) }
    };
    Parts {
        screen: screen.into_string(),
        position: position::position(&mut canvas, scene, tilts).into_string(),
        actions: actions::actions(scene, show).into_string(),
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
    }
}

/// Under a pop, the tree and the code stand side by side.
fn screen_of(canvas: &mut Canvas, mut screen: Screen, caption: Markup) -> Markup {
    let extras: Vec<_> = screen.blocks.extract_if(.., |it| matches!(it.block, Block::Extras(_))).collect();
    html! {
        (canvas.slide(screen, caption))
        @for it in extras { @if let Block::Extras(Extras { code, frame, .. }) = it.block {
            .together {
                div role="group" aria-label=(say!("page-tree").to_string()) { (map::beside_the_code(frame)) }
                div role="group" aria-label=(say!("page-code").to_string()) { (text::code(&code)) }
            }
        } }
    }
}
