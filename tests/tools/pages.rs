//! The pages, in a browser.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::{chromium::Browser, place::Place};

fn with_page(name: &str, arguments: &[&str], place: Place) -> Place {
    let page = place.run(arguments).exits(0).output;
    place.with(name, page)
}

pub fn the_handout_plays_by_key_button_slider_touch_and_link() {
    let place = with_page("page.html", &["handout", "intro"], Place::new());
    let mut browser = Browser::start(&place);
    browser.resize(360, 740);
    browser.open(&place, "page.html#7");
    assert_eq!(browser.visible(), "7");
    assert_eq!(browser.value("document.documentElement.scrollWidth <= innerWidth"), true);
    assert_eq!(
        ["ArrowRight", "PageDown", "ArrowLeft", "End", "ArrowRight", "Home", "PageUp"].map(|key| browser.press(key)),
        ["8", "9", "8", "12", "12", "1", "1"]
    );
    assert_eq!(
        [browser.click("on", 0.5), browser.click("slider", 0.99), browser.click("back", 0.5)],
        ["2", "12", "11"]
    );
    assert_eq!(browser.value("location.hash"), "#11");
    assert_eq!(browser.value("scrollTo(0, 200); back.click(); on.click(); scrollY"), 0);

    browser.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
    // Chromium answers for a touch before the page has heard of it.
    browser.value("void (window.lifted = new Promise(done => addEventListener('touchend', () => done())))");
    for (kind, points) in [
        ("touchStart", json!([{"x": 300, "y": 150}])),
        ("touchMove", json!([{"x": 100, "y": 150}])),
        ("touchEnd", json!([])),
    ] {
        browser.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}));
    }
    browser.value("lifted");
    assert_eq!(browser.visible(), "12");
    browser.value("new Promise(done => { addEventListener('hashchange', done); location.hash = '#3' })");
    assert_eq!(browser.visible(), "3");
    assert_eq!([browser.click("back", 0.5), browser.press(" ")], ["2", "3"]);
    browser.value("new Promise(done => { addEventListener('hashchange', done); history.back() })");
    assert_eq!(browser.visible(), "2");
    browser.value("pop.value = 8; jump.requestSubmit()");
    assert_eq!(browser.value("document.querySelector('.current h2').textContent.startsWith('Pop 8')"), true);
    browser.value("new Promise(done => { addEventListener('hashchange', done); location.hash = '#pop-4' })");
    assert_eq!(browser.visible(), "5");
    browser.value(
        "new Promise(done => { addEventListener('hashchange', done); contents.querySelectorAll('a')[9].click() })",
    );
    assert_eq!(browser.visible(), "10");
    assert_eq!(browser.printed_pages(), 12);
    assert_eq!(browser.complaints, [(); 0].map(|()| Value::Null));
}

pub fn without_scripts_every_slide_shows_and_each_sheet_prints_on_one_page() {
    let place = with_page("page.html", &["handout", "tiny"], Place::new());
    let place = with_page("sheets.html", &["worksheet", "tiny", "explosion", "room"], place);
    let place = with_page(
        "key.html",
        &["worksheet", "tiny", "explosion", "blocker", "--key", "--algorithm", "no-visited"],
        place,
    );
    let mut browser = Browser::start(&place);
    for name in ["sheets.html", "key.html"] {
        browser.open(&place, name);
        assert_eq!(browser.printed_pages(), 3, "{name}");
    }
    browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    browser.open(&place, "page.html");
    assert_eq!(browser.visible(), "1,2,3,4,5,6,7");
}

/// What is wrong with the slide on screen. A cue must show just where a picture scrolls.
const FAULTS: &str = r#"{
    const slide = document.querySelector('.current'), all = (it) => [...slide.querySelectorAll(it)];
    all('details').forEach((it) => it.open = true);
    const overflows = (it) => it.scrollWidth > it.clientWidth + 1, inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1;
    [
        ...[document.documentElement, ...all('p, pre, figure, .state, .fold, .brace, .grid td, .row > div')].filter((it) => it.clientWidth && overflows(it)),
        ...all('.picture').filter((it) => overflows(it.querySelector('.scrolls')) !== it.querySelector('.cue').offsetHeight > 0),
        ...all('.tree rect').filter((it) => !inside(it.nextSibling.getBoundingClientRect(), it.getBoundingClientRect())),
    ].map((it) => `${slide.id}: ${it.outerHTML.slice(0, 200)}`)
}"#;

pub fn every_kind_of_slide_fits_a_phone_and_a_laptop() {
    let place = Place::new().with("talk", include_str!("../common/every-slide.txt"));
    let place = with_page("en.html", &["handout", "talk"], place);
    let place = with_page("ko.html", &["handout", "talk", "--lang", "ko"], place);
    let mut browser = Browser::start(&place);
    for (page, width) in ["en.html", "ko.html"].into_iter().cartesian_product([360, 1366]) {
        browser.resize(width, 740);
        browser.open(&place, page);
        browser.press("Home");
        for _ in 0..browser.value("slider.max").as_str().unwrap().parse().unwrap() {
            assert_eq!(browser.value(FAULTS), json!([]), "{page} at {width}");
            browser.value("on.click()");
        }
    }
}

pub fn a_fold_opens_to_the_states_that_it_counts() {
    let place = with_page("page.html", &["handout", "explosion"], Place::new());
    let mut browser = Browser::start(&place);
    browser.open(&place, "page.html#31");
    let shown = "[...document.querySelectorAll('.current :is(.state, .unfolded li) b')].filter(it => it.offsetHeight)
        .map(it => Number(it.textContent.match(/\\d+/)))";
    let mut states = Vec::<u64>::new();
    for fold in 0..browser.value("document.querySelectorAll('.current .fold').length").as_u64().unwrap() {
        browser.value(&format!("document.querySelectorAll('.current .fold')[{fold}].click()"));
        states.extend(serde_json::from_value::<Vec<u64>>(browser.value(shown)).unwrap());
    }
    assert_eq!(states.into_iter().sorted().dedup().collect_vec(), (1..=49).collect_vec());
    assert_eq!(browser.value("document.querySelectorAll('.current .tree rect').length >= 49"), true);
}
