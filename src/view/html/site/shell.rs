//! The parts of the page that no command changes.

use maud::{Markup, html};

use crate::{
    locale::Locale,
    named::Named,
    puzzle::{Direction, Game, Piece, read::MAX_INPUT_MIB},
    search::Problem,
    view::{catalogue::say, html::boards::icon, text::Line},
};

const VIEWS: [&str; 12] = [
    "continue",
    "restart",
    "substep",
    "map",
    "graph",
    "queue",
    "visited grid",
    "list",
    "compare",
    "peek",
    "solve",
    "save board.txt",
];

pub fn shell() -> String {
    let label = |line: Line| line.to_string();
    let other = if Locale::current() == Locale::English { Locale::Korean } else { Locale::English };
    let menu = [
        ("puzzles", say!("site-puzzles")),
        ("lesson list", say!("site-lessons")),
        ("present", say!("site-lecture")),
        ("predict", say!("site-quiz")),
        ("set", say!("site-settings")),
        ("help", say!("site-help")),
    ];
    let page = html! {
        svg #definitions .definitions aria-hidden="true" {}
        header #top {
            h1 { "marbles" }
            nav { @for (command, name) in menu { button data-run=(command) { (name) } } }
            button .to-the-editor { (say!("site-my-program")) }
            button #share { (say!("site-share")) }
            button #language lang=(other.code()) { (say!("site-other-language")) }
        }
        #notices role="alert" {
            p #copied hidden { (say!("site-copied")) }
            p #not-copied hidden { (say!("site-not-copied")) }
            p #not-kept hidden { (say!("site-not-kept")) }
        }
        main {
            #side {
                #position tabindex="0" role="group" aria-label=(label(say!("site-board"))) {}
                .by-hand-too { button data-run="undo" { (say!("site-undo")) } button data-run="reset" { (say!("site-reset")) } }
                (board_editor())
            }
            #screen role="log" aria-live="off" aria-label=(label(say!("site-screen"))) tabindex="-1" {}
            .views role="group" aria-label=(label(say!("site-views"))) { @for command in VIEWS { button data-run=(command) { (say!("site-label", name = command.split(' ').next().unwrap_or_default())) } } }
            (code_editor())
        }
        p #spoken .spoken role="status" {}
        footer {
            (progress())
            #offers {}
            #actions {}
            .pad { @for (direction, key, arrow) in arrows() {
                button data-run=(direction.name()) data-keys=(key) aria-label=(label(say!("site-tilt", direction))) { (arrow) }
            } }
            .travel {
                button data-run="back" { (say!("site-back")) }
                button.main data-run="step" { (say!("site-step")) }
                button #play { span { (say!("site-play")) } span { (say!("site-pause")) } }
                input #slider type="range" min="0" value="0" aria-label=(label(say!("site-slider")));
                output #pop for="slider" aria-live="off" {}
            }
            form #prompt {
                label #prompt-label for="command" aria-hidden="true" {}
                textarea #command rows="1" aria-label=(label(say!("site-command"))) placeholder=(label(say!("site-placeholder")))
                    autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="go" {}
                button #more type="button" hidden { (say!("site-more")) " ↓" }
                button #flip type="button" { span { (say!("site-to-the-editor")) " ↓" } span { (say!("site-screen")) " ↑" } }
                button #stop type="button" { (say!("site-stop")) }
            }
        }
    };
    page.into_string()
}

fn arrows() -> impl Iterator<Item = (Direction, String, char)> {
    let keys = ["Left", "Up", "Down", "Right"].map(|it| format!("Arrow{it}"));
    itertools::izip!([Direction::Left, Direction::Up, Direction::Down, Direction::Right], keys, "←↑↓→".chars())
}

/// While it is open, the chosen piece is drawn on the board.
fn board_editor() -> Markup {
    let side = |id: &str, label: Line| html! { label { (label) input #(id) type="number" min="3"; } };
    html! { details #board-editor {
        summary { (say!("site-edit")) }
        fieldset {
            legend { (say!("site-edit-advice")) }
            @for it in Piece::ALL { label {
                input type="radio" name="piece" value=(it.symbol()) checked[it == Piece::Wall];
                @if it != Piece::Floor { (icon(it.name())) }
                (say!("piece", piece = it))
            } }
        }
        .tools {
            (side("rows", say!("site-rows")))
            (side("columns", say!("site-columns")))
            button #undo-edit { (say!("site-undo")) }
            button #new { (say!("site-new")) }
            button #open { (say!("site-open")) }
        }
        input #file type="file" hidden data-most=(MAX_INPUT_MIB << 20);
    } }
}

fn code_editor() -> Markup {
    html! { #code-editor {
        .bar {
            button.main #check { (say!("site-check")) }
            button.main #debug { (say!("site-debug")) }
            button.main #watch { (say!("site-watch-it")) }
            select #game aria-label=(say!("site-game").to_string()) { @for &game in Game::ALL {
                option value=(game.name()) data-problem=(Problem::usual_in(game).name()) { (say!("site-game-choice", game)) }
            }
            option #any-problem value="" { (say!("site-any-problem")) } }
            select #problem aria-label=(say!("site-problem").to_string()) { @for &problem in Problem::ALL {
                option value=(problem.name()) data-game=[(problem == Problem::Maze).then(|| Game::MAZE.name())] selected[problem == Problem::default()] { (say!("site-problem-choice", kind = format!("{problem:?}"))) }
            } }
        }
        p.remark #from-a-link hidden { (say!("site-from-a-link")) }
        p.remark #no-python hidden { (say!("site-no-python")) }
        // Where there is Python, a better one takes its place.
        #source {
            textarea aria-label=(say!("site-program").to_string()) aria-describedby="program-keys"
                placeholder=(say!("site-program-placeholder").to_string()) wrap="off" autocapitalize="off" spellcheck="false" {}
        }
        label #input-box {
            span { (say!("site-input")) }
            textarea #input rows="4" placeholder=(say!("site-input-placeholder").to_string()) wrap="off" autocapitalize="off" spellcheck="false" {}
        }
        p.remark #edited { (say!("site-edited")) }
        p.spoken #program-keys { (say!("site-program-keys")) }
        .bar {
            select #name aria-label=(say!("site-file").to_string()) {}
            button #open-program { (say!("site-open")) }
            input #program-file type="file" hidden;
            button #start-again hidden { (say!("site-start-again")) }
            button #download { (say!("site-download")) }
            button #close aria-label=(say!("site-close").to_string()) title=(say!("site-close").to_string()) { "✕" }
        }
    } }
}

fn progress() -> Markup {
    html! { #progress {
        p role="status" {
            span.fetching { (say!("site-fetching-python")) }
            span.starting { (say!("site-starting-python")) }
            span.running { (say!("site-running")) }
        }
        progress {}
        output aria-live="off" {}
    } }
}
