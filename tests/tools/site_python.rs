//! A learner's Python in the page, as `cargo site --python` builds it.

use std::fs;

use itertools::Itertools;
use serde_json::json;

use crate::{
    lessons::{WITH_A_PROGRAM, edits},
    page::{Page, Server},
    place::{Place, in_project},
};

const BOX: &str = "document.querySelector('[aria-label=Program], [aria-label=프로그램]')";

fn tutorial(name: &str) -> String {
    fs::read_to_string(in_project(&format!("docs/tutorial/{name}"))).unwrap()
}

impl Page {
    pub fn with_the_editor() -> Self {
        let mut page = Self::served(1366);
        page.open("").click("#top .to-the-editor");
        page
    }

    pub fn paste(&mut self, program: &str) -> &mut Self {
        self.value(&format!("{BOX}.focus(); {BOX}.select()"));
        self.browser.insert(program);
        self
    }

    pub fn text_of(&mut self, expression: &str) -> String {
        self.value(expression).as_str().unwrap_or_else(|| panic!("{expression}")).into()
    }

    pub fn program(&mut self) -> String {
        self.text_of(&format!("{BOX}.value"))
    }

    fn marked_line(&mut self) -> String {
        self.text_of("document.querySelector('#source .current').textContent.trim()")
    }

    /// Each sentence, quoted text and line of source on its screen stands in that output too.
    #[track_caller]
    fn says_no_more_than(&mut self, output: &str) -> &mut Self {
        let bare = |text: &str| text.replace(|it: char| it.is_whitespace() || it == '`', "");
        let parts = "#screen section > :is(h2, p:not(.hint), pre), #screen .code tr";
        let parts = self.value(&format!("[...document.querySelectorAll('{parts}')].map(it => it.textContent)"));
        assert!(parts.as_array().unwrap().len() > 1, "{parts}");
        for part in parts.as_array().unwrap().iter().map(|it| it.as_str().unwrap()) {
            assert!(bare(output).contains(&bare(part)), "no `{part}` in {output}");
        }
        self
    }
}

pub fn its_reports_are_the_command_line_s() {
    let mut page = Page::with_the_editor();
    for name in ["solution.py", "starter.py", "mystery.py", "swapped.py", "shallow.py", "backtracking.py"] {
        let place = Place::new().with(name, tutorial(name));
        // The page has a menu where the command line has a flag.
        let checked = place
            .run(&["check", name])
            .output
            .replace("With `--game walk` or `--game roll`", "In the games walk and roll");
        page.paste(&tutorial(name)).click("#check").says_no_more_than(&checked);
        // The terminal wraps a long verdict.
        let verdict = page.text_of("document.querySelector('#screen h2').textContent");
        assert!(verdict.starts_with(checked.lines().next().unwrap()), "{verdict}");
        assert!(checked.lines().join(" ").starts_with(&verdict), "{verdict}");
        // After Check, Debug stays on its board.
        let rows = place.run(&["check", "--json", name]).json()[0]["fault"]["rows"].take();
        let board = rows.as_array().map(|it| format!("--board={}", it.iter().filter_map(|it| it.as_str()).join(" ")));
        let debug = |options: &[&str]| place.run(&[&["debug"], options, board.as_deref().as_slice(), &[name]].concat());
        // A terminal leaves the rest of a long story to `list`.
        let debugged = debug(&["-e", "list; dump"]);
        let refusal = debugged
            .errors
            .replace("add `--game walk` or `--game roll`", "choose the game walk or roll above the editor");
        page.click("#debug").says_no_more_than(&format!("{}{refusal}", debugged.output));
        if name == "shallow.py" {
            page.says("cannot be seen");
        } else {
            assert_eq!(page.dump(), debugged.json()[0], "{name}");
        }
        if name == "swapped.py" {
            let fixed = debug(&["--fix"]).output.replace("Your file", "Your program") + &debugged.output;
            page.enter("hint; hint").says("A fix").says_no_more_than(&fixed);
        }
    }
    page.is_quiet();
}

pub fn a_program_reads_and_ends_as_at_the_judge_and_leaves_nothing_behind() {
    let mut page = Page::with_the_editor();
    for [before, after] in [
        ["import sys\ninput = lambda: sys.stdin.readline().strip()", "exit()\nprint(5)"],
        ["lines = open(0)\ndef input(): return lines.readline().strip()", "import os\nos._exit(0)\nprint(5)"],
        ["lines = open('/dev/stdin').read().split('\\n')\ninput = lambda: lines.pop(0)", "raise SystemExit"],
        // What one board leaves behind would fail the next.
        [
            "import builtins, collections, heapq, json, math, os, sys, threading\n\
            assert sys.getrecursionlimit() == 1000\nsys.setrecursionlimit(10**6)\n\
            assert 'hole' not in globals() and not os.path.exists('x')\n\
            assert math.pi > 3 and not sys.path[-1] == 'x'\nheapq.heappush\n\
            threading.stack_size(1 << 26)\nthreading.Thread(target=int).start()",
            "builtins.input = open('x', 'w')\n\
            math.pi = json.dumps = collections.Counter.update = 0\nsys.path.append('x')\ndel heapq.heappush\n\
            sys.stdout.close()",
        ],
    ] {
        page.paste(&format!("{before}\n{}{after}", tutorial("solution.py"))).click("#check").says("Passed.");
    }
    page.paste(&format!("import sys\nsys.stdin = open('input.txt')\n{}", tutorial("solution.py")));
    page.click("#check").says("line 2 opens the file input.txt").says("it is right on all");
    page.is_quiet();
}

pub fn a_program_that_runs_away_is_told_how_and_the_next_one_runs() {
    const DEEP: &str = "import sys, functools\nsys.setrecursionlimit(10**5)\n";
    let mut page = Page::with_the_editor();
    let runs_away = "print('seen')\nwhile True:\n  try:\n    while True: pass\n  except: pass";
    // The host is given less time than the engine allows, so that the test need not wait as long.
    page.value("window.run = Python.prototype.run; Python.prototype.run = function (job) { return run.call(this, { ...job, seconds: job.seconds / 8 }) }, 0");
    // The worker must report the first itself, and only the host can end the second.
    page.value("Python.SECONDS_OF_GRACE = 600");
    page.paste(runs_away).click("#check").says("Time-out.").says("allows 8 seconds").says("seen");
    page.value("Python.SECONDS_OF_GRACE = 0");
    page.paste("import time\ntime.sleep(1000)").click("#check").says("Time-out.");
    page.reload();
    for (program, words) in [
        ("while True: print('again' * 20)".into(), "Endless output."),
        ("def f(): f()\nf()".into(), "RecursionError"),
        (format!("{DEEP}def f(): f()\nf()"), "The recursion overflowed."),
        (format!("{DEEP}@functools.cache\ndef f(n): f(n + 1)\nf(0)"), "The recursion overflowed."),
        ("a = []\nwhile True: a.append(bytes(10**8))".into(), "Out of memory."),
        (tutorial("solution.py"), "Passed."),
    ] {
        page.paste(&program).click("#check").says(words);
    }
}

pub fn stop_ends_the_fetching_and_a_run() {
    let mut page = Page::with_the_editor();
    page.enter("step 2").paste("while True: pass");
    // A download that never ends.
    page.value("window.real = fetch; fetch = (_, { signal }) => new Promise((_, no) => (signal.onabort = no)), 0");
    page.click_at("#check", [0.5, 0.5]).until("document.querySelector('#progress.fetching')?.offsetHeight");
    page.click("#stop").says("Stopped.").says("Pop 2");
    page.value("fetch = () => Promise.reject(new TypeError()), 0");
    page.click("#check").says("could not be fetched");
    page.value("fetch = real; new MutationObserver(() => progress.matches('.running') && byId('stop').click()).observe(progress, { attributes: true }), 0");
    page.click("#debug").says("Stopped.").says("Pop 2");
    assert_eq!(page.program(), "while True: pass");
    page.open("").paste(&tutorial("solution.py")).click("#check").says("Passed.");
    page.is_quiet();
}

pub fn a_bad_download_is_an_error_and_can_be_tried_again() {
    let mut page = Page::with_the_editor();
    page.paste("print(").value("window.real = fetch, 0");
    for name in ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"] {
        let half = "async (it) => new Response((await it.blob()).slice(0, 9000))";
        page.value(&format!("fetch = (path) => path.endsWith('{name}') ? real(path).then({half}) : real(path), 0"));
        page.click("#check").says("could not be fetched or started");
    }
    page.value("fetch = real, 0");
    page.click("#check").says("SyntaxError");
}

pub fn a_program_is_checked_and_debugged_and_our_search_is_not_taken_for_its_own() {
    let mut page = Page::with_the_editor();
    let is_labelled = "document.querySelector('.ours')?.offsetHeight > 0";
    page.paste(&tutorial("solution.py")).click("#check").says("right on all 136 boards");
    page.paste(&tutorial("mystery.py")).click("#debug").says("The marbles are swapped.");
    assert_eq!(page.click(".travel .main").value(is_labelled), false);
    assert_eq!(page.reload().click(".travel .main").says("Pop 1").value(is_labelled), true);
    page.is_quiet();
}

pub fn the_editor_indents_marks_the_line_and_keeps_its_text() {
    let mut page = Page::with_the_editor();
    page.paste("if input():").press("Enter").press("Tab");
    assert_eq!(page.program(), "if input():\n        ");
    page.paste("rows = input()\nif rows:\n    print(rows[99])\n\n").click("#check").click("#screen [data-line]");
    assert_eq!(page.value(&format!("document.activeElement == {BOX} && {BOX}.selectionStart")), 28);

    let is_stale = "byId('edited').offsetHeight > 0";
    assert_eq!(page.value(is_stale), false);

    let mystery = tutorial("mystery.py");
    assert_eq!(page.paste(&mystery).value(is_stale), true);
    assert_eq!(page.click("#debug").value(is_stale), false);
    assert_eq!(page.marked_line(), "queue.append((after, depth + 1))");
    assert_eq!(page.enter("goto 0; substep").marked_line(), "state, depth = queue.popleft()");
    page.paste(&tutorial("starter.py")).enter("step");
    assert_eq!(page.value("document.querySelectorAll('#source .marked').length"), 0, "it is another text now");
    assert_eq!(page.click("#debug").says("it printed -1").marked_line(), "if red == hole or blue == hole:");

    page.paste(&mystery).value(
        "{ const files = new DataTransfer(); files.items.add(new File([new Uint8Array([255, 254, 49, 0])], 'one.py'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer: files, bubbles: true })) }",
    );
    assert_eq!(page.until("byId('name').value == 'one.py'").settle().open("").program(), "1");
    page.value("byId('name').value = 'program.py'; byId('name').dispatchEvent(new Event('change', { bubbles: true }))");
    page.switch_language().until("byId('check').textContent == '채점'");
    assert_eq!(page.program(), mystery);
    page.value("HTMLAnchorElement.prototype.click = function () { window.saved = this.download }");
    assert_eq!(page.click("#download").value("saved"), "program.py");
    page.is_quiet();
}

pub fn the_game_and_the_problem_can_be_chosen_and_a_named_mistake_watched() {
    let mut page = Page::with_the_editor();
    let choose =
        |id, value| format!("{id}.value = '{value}'; {id}.dispatchEvent(new Event('change', {{ bubbles: true }}))");
    page.paste(&tutorial("solution.py").replace("popleft()", "pop()")).click("#check").says("mistake stack");
    page.click("#screen [data-run$=diverge]").says("a mistake on purpose: stack").value(&choose("problem", "13459"));
    page.paste(&tutorial("solution.py")).click("#check").says("right for problem 13460");
    page.value(&choose("game", "walk"));
    page.paste(include_str!("styles/maze.py")).click("#check").says("Passed.").says("the game walk");
    page.value(&choose("problem", "2178"));
    page.paste(&tutorial("maze.py")).click("#check").says("Passed.").says("problem 2178");
    page.paste(&tutorial("maze.py").replace("row < 0", "row < 1")).click("#debug").says("It never took that state");
    let link = page
        .enter("3 3\n101\n111\n001")
        .enter("step 2")
        .click("#share")
        .until("location.hash")
        .text_of("location.hash");
    let before = page.dump();
    assert_eq!((&Page::served(700).open(&link).dump(), &before["rows"][0]), (&before, &"101".into()));
    page.is_quiet();
}

pub fn the_lessons_with_a_program_are_played_to_their_ends() {
    for (language, folder, width) in [("en", "docs/tutorial", 1366), ("ko", "docs/ko/tutorial", 360)] {
        let mut page = Page::served(width);
        page.in_language(language).open("");
        for (number, name, file) in WITH_A_PROGRAM {
            let mut copy = Some(format!("copy {file}"));
            let mut diffs = edits(folder, name).into_iter();
            page.enter(&format!("lesson {number}"));
            for screen in 1.. {
                if page.value("document.body.matches('.waits')") != true {
                    break;
                }
                let text = page.text_of("byId('screen').textContent");
                assert!(screen < 60, "it does not get past {text}");
                let is_cut = "[...byId('screen').querySelectorAll('pre')].some(it => it.scrollWidth > it.clientWidth)";
                assert_eq!(page.value(is_cut), false, "{text}");
                assert!(
                    !["marbles check", "marbles debug", "terminal", "터미널"].iter().any(|it| text.contains(it)),
                    "{text}"
                );
                if page.value("Boolean(document.querySelector('#actions [data-run=check]'))") != true {
                    page.enter(&copy.take_if(|it| text.contains(&*it)).unwrap_or("next".into()));
                    continue;
                }
                // Past the first lesson, the Korean programs would only make the English ones' runs again.
                if language == "ko" && number != 4 {
                    diffs.next().unwrap();
                    page.enter("next");
                    continue;
                }
                let is_good = "Boolean(document.querySelector('#screen h2 .good'))";
                if number == 4 {
                    page.click("#check").says(if language == "en" { "Not yet." } else { "아직입니다." });
                    assert_eq!(page.enter("0").enter("lesson").value(is_good), false, "{text}");
                }
                let [old, new] = diffs.next().unwrap();
                let mended = page.program().replace(&old, &new);
                page.paste(&mended).click("#check").says(&format!("+{}", new.lines().next().unwrap()));
                assert_eq!(page.value(is_good), true, "{text}");
            }
            assert_eq!(diffs.next(), None);
            assert!(page.text_of("localStorage['marbles.progress']").contains(&format!("finished {name}")));
        }
        page.is_quiet();
    }
}

pub fn a_stranger_s_program_waits_for_a_button_and_reaches_no_storage_and_no_other_host() {
    let (mut page, other) = (Page::with_the_editor(), Server::start());
    let program = "from js import localStorage";
    page.paste(program).click("#share").until("location.hash");
    let link = page.text_of("location.hash").replace("run=", "run=check%0Adebug%0A");
    page.paste("# my own").open(&link).enter("check").enter("debug");
    assert_eq!(page.program(), program);
    assert_eq!(page.value("byId('from-a-link').offsetHeight > 0"), true);
    assert_eq!(page.value("performance.getEntriesByType('resource').some(it => it.name.includes('pyodide'))"), false);

    page.click("#check").says("ImportError");

    // What that worker could do if a program had all of its JavaScript.
    page.value(&format!(
        "{{ const Real = Worker; Worker = function (address, options) {{
            const probe = `const tried = (act) => Promise.resolve().then(act).then(() => 'reached', () => 'refused');
                Promise.all([() => localStorage.length, () => indexedDB.open('x'), () => caches.keys(), () => fetch('{0}index.html'),
                    () => import('{0}python/editor/index.js'), () => 0].map(tried)).then(postMessage)`;
            if (options) new Real(address + encodeURIComponent(probe), options).onmessage = (it) => (window.tried = it.data.join());
            return new Real(address, options) }} }}",
        other.address
    ));
    page.paste("bytes(1 << 30)").click("#check").click("#check").until("window.tried");
    assert_eq!(page.value("tried"), "refused,refused,refused,refused,refused,reached");
    assert_eq!(other.paths_asked_for.try_iter().collect_vec(), [""; 0]);
    assert_eq!(page.paste("# edited").reload().program(), "# edited");
    assert_eq!(page.open("").program(), "# my own");
}

pub fn from_a_disk_it_says_how_to_get_python_and_opens_what_format_1_stored() {
    let mut page = Page::new(360);
    let stored = json!(include_str!("../cli/saved/programs-1.json"));
    page.open("").value(&format!("localStorage['marbles.programs'] = {stored}"));
    assert_eq!(page.open("").program(), "# 미로\nprint(-1)\n");
    assert_eq!(page.value("[game.value, problem.value, byId('name').length]"), json!(["walk", "15653", 2]));
    assert_eq!(page.reload().value("localStorage['marbles.programs'] ?? byId('name').length"), 2);
    page.click("#flip").click("#check").says("has no Python").enter("step").says("Pop 1");
    assert_eq!(
        page.value("document.querySelector('main').scrollWidth"),
        page.value("document.querySelector('main').clientWidth")
    );
    page.is_quiet();
}
