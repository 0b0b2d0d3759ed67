//! The page on a projector and on a phone.

use serde_json::{Value, json};

use crate::page::{Mouse, Page};

impl Page {
    fn on_a_phone(language: &str) -> Self {
        let mut page = Self::new(800);
        page.browser.resize(360, 640);
        page.in_language(language).open("");
        page
    }

    /// Those of the selectors that match nothing, or something that is not all in view.
    fn out_of_view(&mut self, selectors: &[&str]) -> Value {
        self.value(&format!(
            "{{ const edge = document.querySelector('main').getBoundingClientRect();
            const isOut = (it) => it.top < edge.top - 1 || it.bottom > edge.bottom + 1 || it.left < 0 || it.right > innerWidth;
            const boxes = (it) => [...document.querySelectorAll(it)].map(it => it.getBoundingClientRect());
            {}.filter(it => !boxes(it).some(it => it.height) || boxes(it).some(isOut)) }}",
            json!(selectors)
        ))
    }
}

pub fn every_slide_fits_in_large_type() {
    // Without its first comment and its last semicolon, it is an expression.
    let faults = include_str!("slide-faults.js").split_once('\n').unwrap().1.trim_end().trim_end_matches(';');
    let mut page = Page::new(1024);
    let sizes = [(1024, 768), (1280, 720), (1920, 1080)];
    let talks = [("present", 20), ("present%20problems", 22)];
    for ((talk, slides), language, (width, height)) in itertools::iproduct!(talks, ["en", "ko"], sizes) {
        page.browser.resize(width, height);
        page.in_language(language).open(&format!("#run={talk}"));
        for slide in 1..=slides {
            assert_eq!(page.value("history.state.link"), format!("run={talk}&at={slide}&v=1"));
            assert_eq!(page.value(faults), json!([]), "slide {slide} of {talk} at {width} in {language}");
            page.press("PageDown").settle();
        }
        assert_eq!(page.value("history.state.link"), format!("run={talk}&at={slides}&v=1"), "there are more slides");
    }
    page.is_quiet();
}

pub fn a_slide_is_turned_by_space_and_tilted_by_a_button_and_esc_returns_to_it() {
    let mut page = Page::new(1280);
    page.open("#run=present&at=12").value("byId('full-screen').focus()");
    page.press("Space").settle().says("Who sees a win?");
    page.click(".pad [data-run=down]").says("Tilt down.");
    page.press("Escape").settle().says("Who sees a win?");
    page.is_quiet();
}

pub fn on_a_phone_the_board_and_the_queue_are_in_view_and_a_step_keeps_the_view() {
    const QUEUE: &str = ":is(.row.queue, .states)";
    for language in ["en", "ko"] {
        let mut page = Page::on_a_phone(language);
        for puzzle in ["intro", "tiny", "explosion", "room", "garden", "ice"] {
            page.enter(&format!("load {puzzle}"));
            for pop in 1..=4 {
                page.click(".travel .main");
                let hidden = page.out_of_view(&["#screen .board", QUEUE, ":is(.state, .states > span)"]);
                assert_eq!(hidden, json!([]), "pop {pop} of {puzzle} in {language}");
            }
        }
        let cards = "[...document.querySelectorAll('.tape .state b')].map(it => it.textContent)";
        assert_eq!(page.enter("load tiny; goto 3").value(cards), json!(["<3>", "[4]", "[5]", "[6]", "[+7]"]));
        for puzzle in ["tiny", "intro", "garden"] {
            page.enter(&format!("load {puzzle}; set algorithm backtracking; goto 8"));
            for call in 9..=14 {
                let hidden = page
                    .click(".travel .main")
                    .out_of_view(&["#screen :is(figure:last-child, .wave) .board", ".long tr"]);
                assert_eq!(hidden, json!([]), "call {call} of {puzzle} in {language}");
            }
        }
        page.enter("set defaults; load ice; goto 4");
        let scrolled = "document.querySelector('main').scrollTop";
        page.value(&format!("{scrolled} = 120"));
        assert_eq!(page.click(".travel .main").value(scrolled), 120);
        assert_eq!(page.enter("help").value(scrolled), 0);
        let floats = "[...document.querySelectorAll('footer *')].filter(it => it.offsetHeight)
            .some(it => it.getBoundingClientRect().top < document.querySelector('footer').offsetTop)";
        assert_eq!(page.value(&format!("[byId('more').hidden, {floats}]")), json!([false, false]));

        page.enter("lesson 1").enter("copy starter.py");
        for puzzle in ["crossroads", "room"] {
            let hidden = page.enter(&format!("load {puzzle}; goto 3")).out_of_view(&[".ours", "#screen .board", QUEUE]);
            assert_eq!(hidden, json!([]), "{puzzle} beside a program and a lesson, in {language}");
        }
        assert_eq!(page.click("#flip").value("document.scrollingElement.scrollTop"), 0, "the menu has slid away");
        page.enter("load crossroads").click("#board-editor summary");
        assert_eq!(page.click("#undo-edit").out_of_view(&["#screen .remark .bad"]), json!([]), "in {language}");
        page.is_quiet();
    }
}

pub fn on_a_phone_a_board_to_win_stays_in_view_with_its_task() {
    for (language, task) in [("en", "First find any way"), ("ko", "우선 아무 길이나")] {
        let mut page = Page::on_a_phone(language);
        page.enter("lesson 1");
        for tilt in ["up", "right", "right"] {
            assert_eq!(
                page.says(task).out_of_view(&["#screen :is(.task, section > p)", "#position .board"]),
                json!([]),
                "in {language}"
            );
            let screen =
                "[byId('more').hidden, [...document.querySelectorAll('.board')].filter(it => it.clientHeight).length]";
            assert_eq!(page.value(screen), json!([true, 1]), "in {language}");
            page.click(&format!(".pad [data-run={tilt}]"));
        }
        page.is_quiet();
    }
}

pub fn play_keeps_its_picture_to_the_end_and_a_win_offers_the_next_puzzle() {
    let mut page = Page::on_a_phone("en");
    page.enter("load tiny; step 3; graph")
        .click_at("#play", [0.5, 0.5])
        .until("shown.pop > 3 && playing === undefined");
    assert_eq!(page.value("[shown.pop, Boolean(document.querySelector('#screen .graph'))]"), json!([5, true]));
    assert_eq!(
        page.enter("load only-blue; tilt dl").text_of("document.querySelector('.victory').textContent"),
        "You won in 2 tilts!"
    );
    page.click("#actions .main").says("load no-path");
    page.is_quiet();
}

pub fn a_question_outlasts_a_double_tap_and_a_tap_on_its_picture() {
    let mut page = Page::new(1366);
    let place = "history.state.link";
    page.open("").enter("lesson 1 2");
    let [x, y] = page.point_in("#actions .main", [0.5, 0.5]);
    for time in [1e9, 1e9 + 0.2] {
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": time});
            page.chromium().call("Input.dispatchMouseEvent", event);
        }
        page.settle().says("(marbles) ");
        assert_eq!(page.value(place), "run=lesson%201&at=3&v=1");
        // Whatever is there now would turn the page.
        page.value("Object.assign(byId('actions').parentElement.dataset, { run: 'next' }), 0");
    }
    let question = page.open("").enter("load tiny; step 2; predict").text_of("byId('screen').textContent");
    page.click("#screen .state").says(&question);

    for (lesson, answer) in [("lesson 4 2", "2,3"), ("lesson 15 2", "3,4"), ("lesson 11 3", "2,1")] {
        assert_eq!(page.enter(lesson).value("byId('position').offsetHeight"), 0, "{lesson}");
        for key in answer.chars() {
            page.click(&format!("[data-add='{key}']"));
        }
        page.click("#actions .main").says("Correct!");
    }
    page.is_quiet();
}

pub fn the_editor_draws_by_dragging_clears_and_undoes() {
    let mut page = Page::new(1366);
    let row = |page: &mut Page| page.settle().value("shown.rows[3]");
    page.open("").enter("board").click("#board-editor summary");
    page.value("byId('rows').value = byId('columns').value = 8");
    page.click("#new");
    let [from, to] = [[3, 1], [3, 5]].map(|cell| page.point_on(cell));
    for (what, at) in [(Mouse::Down, from), (Mouse::Drag, to), (Mouse::Up, to)] {
        page.browser.mouse(what, at);
    }
    assert_eq!(row(page.until("shown.rows[3][5] == '#'")), " #####. ");
    assert_eq!(row(page.tap(to).until("shown.rows[3][5] == '.'")), " ####.. ");
    assert_eq!(row(page.click("#undo-edit")), " #####. ");
    assert_eq!(row(page.click("#undo-edit")), " ...... ");

    let resize = |columns| {
        format!("byId('columns').value = {columns}; columns.dispatchEvent(new Event('change', {{bubbles: true}}))")
    };
    page.enter("put # 3,2").value(&resize(10));
    assert_eq!(row(&mut page), " .#...... ");
    page.value(&resize(3));
    assert_eq!(row(page.settle().says("would cut off")), " .#...... ");

    let offers_blue = "document.querySelector('#board-editor [value=B]').offsetHeight > 0";
    assert_eq!([page.value(offers_blue), page.enter("load room").value(offers_blue)], [true, false]);
    page.enter("set").click("[data-run='set algorithm backtracking']").says("The limit is 10 moves.");
    page.is_quiet();
}
