//! The REPL's page, as `cargo site` builds it, in a browser.

use std::fs;

use itertools::Itertools;
use serde_json::json;

use crate::{page::Page, place::Place};

pub fn taps_keys_and_a_swipe_do_what_their_commands_do_at_the_prompt() {
    let mut page = Page::new(1366);
    page.open("").press("ArrowLeft").settle().says("Tilt left.");
    let animation = "getComputedStyle(document.querySelector(`#position .board > [*|href='#red']`)).animationName";
    assert_eq!(page.value(animation), "red");
    page.chromium().call(
        "Emulation.setEmulatedMedia",
        json!({"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]}),
    );
    assert_eq!(page.value(animation), "none");
    page.click(".travel .main").click(".travel .main").click(".travel .main").click("[data-run=back]").says("Pop 2");
    page.click("figure[data-run='why down']").says("why down");
    page.enter("goto 4").click(".tape [data-run='why 5']").says("why 5");
    let cell = page.click("#board-editor summary").point_on([4, 5]);
    page.tap(cell).settle().says("put # 4,5");
    page.click("#board-editor summary").click_at("#slider", [0.2, 0.5]).settle().says("Pop 3");
    let corner = page.value(
        "{ const it = document.querySelector('#position .board').getBoundingClientRect(); [it.x + 60, it.y + 40] }",
    );
    for (kind, down) in [("mousePressed", 0.0), ("mouseReleased", 70.0)] {
        let event = json!({"type": kind, "x": corner[0], "y": corner[1].as_f64().unwrap() + down, "button": "left"});
        page.chromium().call("Input.dispatchMouseEvent", event);
    }
    page.settle().says("(marbles) down");
    let at_the_prompt = Place::new().run(&["-e", "put # 4,5; goto 3; down; dump"]).json().remove(0);
    assert_eq!(page.dump(), at_the_prompt);
    page.is_quiet();
}

pub fn the_box_has_a_history_completes_and_sends_a_korean_line_once() {
    let mut page = Page::new(1366);
    let typed = "document.getElementById('command').value";
    page.open("").enter("step").enter("").says("Pop 2");
    assert_eq!(page.press("ArrowUp").value(typed), "step");
    assert_eq!(page.press("ArrowDown").write("load expl").press("Tab").settle().value(typed), "load explosion ");
    page.press("Enter").settle().write("ㄴㅅ");
    page.chromium().call("Input.imeSetComposition", json!({"text": "데", "selectionStart": 1, "selectionEnd": 1}));
    page.press("Enter").settle().says("load explosion");
    page.write("데").press("Enter").settle().says("Pop 1");
    page.is_quiet();
}

pub fn a_reload_back_and_a_shared_link_keep_the_moment_and_a_link_keeps_off_what_is_stored() {
    let mut page = Page::new(1366);
    page.open("").enter("load tiny; step 2").enter("load room").enter("step 3");
    page.go_back().says("goto 2").says("Pop 2");
    page.enter("step").click("#share").until("location.hash");
    let link = page.value("location.hash").as_str().unwrap().to_owned();
    page.enter("load ice; step").open(&link).says("Pop 3").enter("step");
    page.reload().says("Pop 4");
    assert_eq!(page.open("").dump()["search"]["game"], "roll");
    page.is_quiet();
}

pub fn share_copies_its_link_and_its_notice_goes_with_the_next_command() {
    let mut page = Page::new(1366);
    page.open("").enter("step 2").click("#share").until("!byId('copied').hidden");
    page.write("").chromium().call("Input.dispatchKeyEvent", json!({"type": "keyDown", "commands": ["paste"]}));
    assert_eq!(page.until("command.value").value("command.value"), page.value("location.href"));
    assert_eq!(page.click(".travel .main").value("byId('copied').hidden"), true);
    page.is_quiet();
}

pub fn what_format_1_stored_still_opens() {
    let mut page = Page::new(1366);
    page.open("").value(&format!(
        "localStorage.clear(); Object.assign(localStorage, {}), 0",
        include_str!("../cli/saved/browser-1.json")
    ));
    page.open("").says("9단계").write("").press("ArrowUp");
    assert_eq!(page.value("document.getElementById('command').value"), "goto 9");
    assert_eq!(page.press("ArrowDown").enter("new 5 5").dump()["search"]["game"], "marbles");
    page.enter("lesson resume")
        .says("레슨 7")
        .switch_language()
        .until("document.body.textContent.includes('Lesson 7')");
    page.is_quiet();
}

pub fn forbidden_storage_is_said_and_all_else_works() {
    let mut page = Page::new(1366);
    let forbid =
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })";
    page.chromium().call("Page.addScriptToEvaluateOnNewDocument", json!({"source": forbid}));
    page.open("").enter("step 2").says("Pop 2");
    assert_eq!(page.value("document.getElementById('not-kept').offsetHeight > 0"), true);
    page.is_quiet();
}

pub fn storage_is_not_touched_while_chromium_may_give_an_empty_one() {
    let mut page = Page::new(1366);
    page.open("").enter("step 2");
    // Chromium loses this race only now and then. Here it loses every time, and `sessionStorage` is the empty one.
    let race = "{ let isRegistered = false, given;
        const [real, answer] = [Object.getOwnPropertyDescriptor(window, 'localStorage').get, navigator.storage.persisted()];
        navigator.storage.persisted = () => answer.finally(() => (isRegistered = true));
        Object.defineProperty(window, 'localStorage', { get: () => (given ??= isRegistered ? real() : sessionStorage) }) }";
    page.chromium().call("Page.addScriptToEvaluateOnNewDocument", json!({"source": race}));
    page.open("").says("Pop 2").write("").press("ArrowUp");
    assert_eq!(page.value("command.value"), "step 2");
}

pub fn stop_ends_a_long_run_and_a_long_link_and_loses_nothing() {
    // Each of them makes two million calls, so together they outlast the browser's time-out.
    let endless = "load explosion; set limit 30; set algorithm backtracking;".to_owned()
        + &"continue; set limit 30;".repeat(9000);
    let mut page = Page::new(1366);
    page.open("").enter("step 2; predict").enter("hint").write(&endless).press("Enter");
    page.until("engine.isBusy").click("#stop").says("Everything is as it was").says("Question 1 of").says("Hint:");
    page.go(&format!("#run={}", endless.replace(' ', "%20"))).until("document.querySelector('.busy #stop')");
    page.click("#stop").says("Stopped.").open("").says("Pop");
    page.is_quiet();
}

pub fn every_kind_of_screen_fits_a_phone_and_a_laptop() {
    const TOO_WIDE: &str = "[...document.querySelectorAll('html, header, footer, main, #screen, #top nav')]
        .filter(it => it.scrollWidth > it.clientWidth + 1).map(it => it.id || it.tagName)";
    let talk = include_str!("../common/every-slide.txt");
    let lines =
        talk.lines().filter(|it| !it.starts_with("//")).map(|it| it.replace("; pause", "")).filter(|it| it != "pause");
    let lines =
        lines.chain(["set defaults; mistakes", "stop; present", "slide 6", "slide 11"].map(String::from)).collect_vec();
    for (width, language) in [360, 1366].into_iter().cartesian_product(["en", "ko"]) {
        let mut page = Page::new(width);
        page.in_language(language).open("");
        for line in &lines {
            assert_eq!(page.enter(line).value(TOO_WIDE), json!([]), "{line} at {width} in {language}");
        }
        page.is_quiet();
    }
}

pub fn a_handout_s_slide_links_to_its_moment() {
    let mut page = Page::new(1366);
    let handout = page.place.run(&["handout", "tiny", "--page", "index.html"]).exits(0).output;
    fs::write(page.place.path("handout.html"), handout).unwrap();
    page.browser.navigate(&page.address.replace("index.html", "handout.html#4"));
    page.until("document.querySelector('.current .try a')");
    page.click(".current .try a").says("Pop 3");
    assert_eq!(page.dump(), Place::new().run(&["tiny", "-e", "goto 3; dump"]).json()[0]);
    page.place.run(&["handout", "tiny", "--page", "javascript:f()"]).exits(2).complains("https://");
}
