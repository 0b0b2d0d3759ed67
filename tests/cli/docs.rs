//! The docs' links, programs and picture. Their transcripts are replayed in `tests/tools`.

use std::fs;

use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag};

use crate::{
    common::{docs::*, screenshot::film},
    place::{Place, check_current, in_project},
};

#[test]
fn the_picture_of_a_pop_is_current() {
    let output = Place::new().run(&["--color", "always", "room", "-e", &"step;".repeat(25)]).exits(0).output;
    let starts = output.match_indices("(marbles) ").map(|it| it.0).chain([output.len()]);
    let screens = starts.tuple_windows().map(|(start, end)| output[start..end].trim_end()).collect_vec();
    check_current("docs/pop.svg", film(&screens));
}

#[test]
fn the_python_in_the_tutorial_is_from_its_programs() {
    let files = ["docs/tutorial", "docs/ko/tutorial", "puzzles/examples"].into_iter().flat_map(files_in);
    let programs = code(&files.filter(|it| it.ends_with(".py")).map(|it| read(&it)).join("\n"));
    for page in pages().iter().map(|path| read(path)) {
        for block in blocks(&page).into_iter().filter(|it| it.language == "python") {
            assert!(programs.contains(&code(&page[block.text.clone()])), "{}", &page[block.text]);
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-").replace(['`', ',', ':', '.'], "")
    };
    for page in pages() {
        for event in Parser::new(&read(&page)) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else { continue };
            if dest_url.starts_with("https://") {
                continue;
            }
            let (file, heading) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = if file.is_empty() { in_project(&page) } else { in_project(&page).with_file_name(file) };
            let bytes = fs::read(target).unwrap_or_else(|error| panic!("{page}: {dest_url}: {error}"));
            let text = String::from_utf8_lossy(&bytes);
            let is_there = text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            assert!(heading.is_empty() || is_there, "{page}: {dest_url}");
        }
    }
}
