//! Each way in which the page could lose what a person has made.

use serde_json::{Value, json};

use crate::page::Page;

const STARTER: &str = "#program=print(1)";

impl Page {
    /// The texts, in the order of their names.
    fn stored_programs(&mut self) -> Value {
        let keys = "Object.keys(localStorage).filter(it => it.startsWith('marbles.program.')).sort()";
        self.value(&format!("{keys}.map(it => JSON.parse(localStorage[it]).text)"))
    }

    fn paste_on_the_page(&mut self, text: &str) -> &mut Self {
        self.value(&format!("enter({}).then(() => 0)", json!(text)));
        self.settle()
    }

    pub fn drop_file(&mut self, name: &str, text: &str) -> &mut Self {
        self.value(&format!("window.old = shown; give(new File([{}], '{name}'), document.body)", json!(text)));
        self.until("window.old !== shown").settle()
    }

    fn own_boards(&mut self) -> Value {
        self.enter("puzzles").value("document.querySelectorAll('.own-boards figure').length")
    }

    fn rows(&mut self) -> Value {
        self.dump()["rows"].take()
    }
}

pub fn work_on_a_link_is_kept_beside_the_reader_s_own() {
    let mut page = Page::with_the_editor();
    page.paste("# own").enter("new 5 5");
    page.open(STARTER).paste("# work");
    assert_eq!(page.open(STARTER).program(), "# work");
    assert_eq!(page.click("#start-again").until("byId('start-again').hidden").program(), "print(1)");
    assert_eq!(page.stored_programs(), json!(["print(1)", "# work", "# own"]));

    let drawn = page.open("#run=new%204%206").enter("put # 1,3").rows();
    assert_eq!(page.open("").program(), "# own");
    assert_eq!(page.rows().as_array().unwrap().len(), 5);
    assert_eq!(page.own_boards(), 2);
    assert_eq!(page.click(".own-boards figure").rows(), drawn);
    page.is_quiet();
}

pub fn a_tab_writes_only_what_was_changed_in_it() {
    let mut page = Page::with_the_editor();
    let another_tab_writes = |page: &mut Page, text: &str| {
        let program = json!({"name": "program.py", "text": text, "game": "walk", "problem": "15653"});
        page.value(&format!("localStorage['marbles.program.program.py'] = {}", json!(program.to_string())));
    };
    another_tab_writes(page.paste("# older"), "# newer");
    assert_eq!(page.click("#top .to-the-editor").program(), "# newer");
    another_tab_writes(&mut page, "# unseen");
    assert_eq!(page.paste("# here").stored_programs(), json!(["# here", "# unseen"]));

    page.enter("lesson 2").value("localStorage['marbles.progress'] = 'reading the-queue 7'");
    page.enter("stop").enter("lesson 3").switch_language().enter("lesson 2").says("7/");
    page.is_quiet();
}

pub fn a_paste_or_a_file_replaces_no_program() {
    const WITH_A_BOARD: &str = "\"\"\"\n3 5\n#####\n#RBO#\n#####\n\"\"\"\nrows = input()\n";
    let mut page = Page::served(1366);
    page.open("").paste_on_the_page("a = input()\nb = 1").paste("# edited");
    assert_eq!(page.paste_on_the_page(WITH_A_BOARD).program(), WITH_A_BOARD);
    page.drop_file("a.py", "# a").paste("# a, edited").drop_file("a.py", "# a").drop_file("a.py", "# a");
    assert_eq!(page.stored_programs(), json!(["# a", "# a, edited", WITH_A_BOARD, "# edited"]));
    assert_eq!(page.open(STARTER).drop_file("from-the-link.py", "# a file").program(), "# a file");
    page.is_quiet();
}

pub fn a_board_that_is_replaced_comes_back_by_back_and_from_the_list() {
    let mut page = Page::served(1366);
    let drawn = page.open("").enter("load room").enter("put # 1,1").enter("put # 1,2").dump();
    let pasted = page.paste_on_the_page("3 5\n#####\n#RBO#\n#####").rows();
    page.click("#board-editor summary").value("byId('rows').value = byId('columns').value = 7");
    page.click("#new");
    assert_eq!(page.go_back().open("").rows(), pasted);
    assert_eq!(page.own_boards(), 3);
    assert_eq!(page.click(".own-boards > :last-child figure").dump(), drawn);
    assert_eq!(page.reload().enter("new 7 7").dump()["search"]["game"], "marbles");
    page.enter("puzzles").value("confirm = () => true, 0");
    assert_eq!(page.click("[data-forget]").own_boards(), 2);
    page.is_quiet();
}

pub fn stop_during_a_slow_reload_keeps_the_board() {
    let mut page = Page::served(1366);
    let drawn = page.open("").enter("load explosion; put # 1,1").rows();
    // Each of them makes two million calls, so together they outlast the browser's time-out.
    let slow = "set algorithm backtracking;".to_owned() + &"set limit 30; continue;".repeat(9000);
    let slower =
        format!("localStorage['marbles.session'].replace('&v=1', `%0A${{encodeURIComponent({})}}`)", json!(slow));
    page.value(&format!("localStorage['marbles.session'] = {slower}, 0"));
    page.go("").until("document.querySelector('.busy #stop')").click("#stop").says("opened only this far");
    assert_eq!(page.enter("set defaults").open("").rows(), drawn);
}

pub fn each_lesson_keeps_its_place_and_a_reload_stays_in_it() {
    let mut page = Page::served(1366);
    page.open("").enter("lesson 10; next; next").enter("lesson 4; next").open("").enter("stop").enter("lesson");
    page.says("at page 3 of").says("at page 2 of").click("[data-run='lesson 10']").says("3/");
    page.enter("load tiny; step").reload().says("Pop 1").click("#actions .main").says("Lesson 10").says("3/");
    page.click(".turn-back").reload();
    assert_eq!(page.value("document.querySelector('.turn-back').dataset.run"), "lesson 10 1");
    page.is_quiet();
}

pub fn with_storage_full_work_lasts_as_long_as_the_tab() {
    let mut page = Page::with_the_editor();
    page.paste("# stored").enter("new 5 5");
    page.value("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }, 0");
    page.paste("# not stored").click("#close").enter("put # 2,2").enter("load tiny").click("#top .to-the-editor");
    assert_eq!(page.program(), "# not stored");
    assert_eq!((page.stored_programs(), page.own_boards()), (json!(["# stored"]), json!(2)));
    assert_eq!(page.value("byId('not-kept').offsetHeight > 0"), true);
    assert_eq!(page.value("dispatchEvent(new Event('beforeunload', { cancelable: true }))"), false);
}

pub fn what_each_format_stored_still_opens() {
    let mut page = Page::served(1366);
    let board = "run=3%205%0A%23%23%23%23%23%0A%23RBO%23%0A%23%23%23%23%23&v=1";
    page.open("").value(&format!("localStorage.clear(); localStorage['marbles.session'] = '{board}'"));
    assert_eq!(page.open("").enter("load tiny").own_boards(), 1);
    let linked = json!({"name": "from-the-link.py", "text": "# edited", "game": "roll", "problem": "15653"});
    page.value(&format!("history.replaceState({{ link: '', place: '', isGuest: true, program: {linked} }}, '')"));
    assert_eq!((page.reload().program(), page.stored_programs()), ("# edited".into(), json!(["# edited"])));

    let stored = include_str!("../cli/saved/browser-2.json");
    page.value(&format!("localStorage.clear(); Object.assign(localStorage, {stored}), 0"));
    assert_eq!(page.open("").says("Lesson 4").program(), "# work\n");
    assert_eq!(page.click("#start-again").until("byId('start-again').hidden").program(), "print(1)\n");
    assert_eq!(page.own_boards(), 1);
    assert_eq!(page.click(".own-boards figure").dump()["search"]["game"], "walk");
    page.is_quiet();
}
