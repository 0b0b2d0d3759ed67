//! Any program's search in the page.

use std::fs;

use serde_json::json;

use crate::{
    any_problem::LINE,
    common::docs::read,
    page::Page,
    place::{Place, in_project},
};

impl Page {
    fn input(&mut self) -> String {
        self.text_of("byId('input').value")
    }

    fn taken(&mut self) -> serde_json::Value {
        self.dump()["watch"]["taken"].take()
    }
}

pub fn a_program_is_watched_stepped_kept_and_shared() {
    let mut page = Page::served(1366);
    page.open("").click("[data-opens=watch]").paste(LINE).click("#watch").says("was given none");
    page.click("#input").browser.insert("5 17\n");
    page.click("#watch")
        .says("steps")
        .until("!byId('side').offsetParent && !document.querySelector('.pad').offsetParent");
    page.enter("goto 3").click("[data-run=step]").click("[data-run=back]");
    assert_eq!(page.taken(), json!([6]));
    let link = page.click("#share").until("location.hash").text_of("location.hash");
    assert_eq!((page.open("").program(), page.input()), (LINE.into(), "5 17\n".into()));
    page.is_quiet();

    let mut stranger = Page::served(700);
    stranger.open(&link).enter("watch").until("!byId('from-a-link').hidden && !document.querySelector('.watched')");
    assert_eq!(stranger.click("#watch").taken(), json!([6]));

    let place = Place::new().with("line.py", LINE);
    let recording = place.feed(&["watch", "line.py", "-", "--trace"], "9 1").exits(0).output;
    assert_eq!(stranger.drop_file("run.jsonl", &recording).enter("goto 1").taken(), json!([9]));
    stranger.until("!byId('code-editor').offsetParent");

    let saved = |name: &str| fs::read_to_string(in_project(&format!("tests/cli/saved/{name}"))).unwrap();
    page.value(&format!("localStorage.clear(); Object.assign(localStorage, {}), 0", saved("browser-2-watch.json")));
    assert_eq!(page.open("").until("byId('watch').offsetParent").input(), "5 17\n");
    assert_eq!(page.open(&format!("#{}", saved("link-1-watch.txt").trim())).input(), "1 2\n");
    stranger.is_quiet();
}

pub fn an_example_outlasts_a_reload_and_is_edited_and_watched() {
    let mut page = Page::served(1366);
    page.open("").enter("puzzles").click("[data-run='load number-line']").says("from 3 to 11").enter("goto 4");
    assert_eq!(page.open("").taken(), json!([6]));
    page.click("[data-run='copy number-line']").until("byId('watch').offsetParent");
    assert_eq!((page.program(), page.input()), (read("puzzles/examples/number-line.py"), "3 11\n".into()));
    page.click("#watch").says("It printed 3").is_quiet();
}
