//! The pages, in a browser.

use serde_json::{Value, json};

use crate::{chromium::Browser, place::Place};

fn with_page(name: &str, arguments: &[&str], place: Place) -> Place {
    let page = place.run(arguments).exits(0).output;
    place.with(name, page)
}

pub fn the_handout_plays_by_key_button_slider_touch_and_link() {
    let place = with_page("page.html", &["handout", "intro"], Place::new());
    let mut browser = Browser::start(&place);
    browser.call(
        "Emulation.setDeviceMetricsOverride",
        json!({"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": false}),
    );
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
    assert_eq!(browser.printed_pages(), 12);
    assert_eq!(browser.complaints, [(); 0].map(|()| Value::Null));
}

pub fn without_scripts_every_slide_shows_and_each_sheet_prints_on_one_page() {
    let place = with_page("page.html", &["handout", "tiny"], Place::new());
    let place = with_page("sheets.html", &["worksheet", "tiny", "explosion", "blocker"], place);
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
