//! The editor in which a program is written.

use maud::{Markup, html};

use crate::{named::Named, puzzle::Game, search::Problem, view::catalogue::say};

pub fn editor() -> Markup {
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

pub fn progress() -> Markup {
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
