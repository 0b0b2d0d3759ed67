//! The page without a browser: calls in, HTML out.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Marbles, app::App};
use crate::{
    locale::Locale,
    named::Named,
    session::{
        Permalink,
        course::{Chapter, Progress, TutorialProgram},
    },
    view::catalogue::say,
};

struct Tab {
    marbles: Marbles,
    update: Value,
    /// As the browser would have stored it.
    progress: String,
}

impl Tab {
    fn at(link: &str) -> Self {
        let mut tab = Self { marbles: Marbles(App::new()), update: Value::Null, progress: String::new() };
        tab.act(json!({"do": "open", "link": link, "is_stopped": false}), b"");
        tab
    }

    fn running(script: &str) -> Self {
        Self::at(&Permalink::to(script.into()).to_string())
    }

    fn ask(&mut self, mut call: Value, bytes: &[u8]) -> Value {
        call["progress"] = self.progress.clone().into();
        serde_json::from_str(&self.marbles.ask(&call.to_string(), bytes)).unwrap()
    }

    fn act(&mut self, call: Value, bytes: &[u8]) -> &mut Self {
        self.ask(call, bytes);
        self.update = self.ask(json!({"do": "look", "boards": [], "width": 1366}), b"");
        self.update["progress"].as_str().into_iter().for_each(|it| self.progress = it.into());
        self
    }

    fn enter(&mut self, line: &str) -> &mut Self {
        self.act(json!({"do": "enter", "line": line}), b"")
    }

    fn part(&self, name: &str) -> &str {
        self.update[name].as_str().unwrap()
    }

    fn text(&self) -> String {
        self.part("screen").split('<').filter_map(|it| Some(it.split_once('>')?.1)).collect()
    }

    #[track_caller]
    fn says(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no `{words}` in {}", self.text());
        self
    }

    fn taps(&self, part: &str) -> Vec<String> {
        self.part(part).split("data-run=\"").skip(1).map(|it| it.split('"').next().unwrap().into()).collect()
    }

    fn dump(&mut self) -> String {
        self.enter("dump").text()
    }
}

#[test]
fn a_link_leads_to_the_same_moment_and_the_same_screen() {
    for script in [
        "step 4; left",
        "step 4; undo; peek",
        "goto 3; substep; substep; why up",
        "set problem 15653; set order RLDU; set mistake stack; load tiny; break seen; continue; map",
        "put # 3,3; step 2; restart here; step",
        "new 4 6; set max-states 50; continue",
        "load room; set game roll; step",
        "load ice; put . 2,1; set limit 4; set algorithm backtracking; break won; continue; substep; queue",
        "set game walk; set algorithm marks-late; goto 5",
        "continue",
        "load only-blue; set mistake red-only-visited; diverge",
    ] {
        let mut own = Tab::at("");
        assert!(!own.enter(script).part("screen").contains("remark"), "{script}: {}", own.text());
        let mut friend = Tab::at(own.part("link"));
        assert_eq!(friend.part("link"), own.part("link"), "{script}");
        let section = |tab: &Tab| tab.part("screen").split_once("<section").unwrap().1.to_owned();
        // A link makes all tilts by hand at once.
        if !script.ends_with("left") {
            assert_eq!(section(&friend), section(&own), "{script}");
        }
        assert_eq!(friend.dump(), own.dump(), "{script}");
        assert_eq!(friend.enter("break").text(), own.enter("break").text(), "{script}");
    }
}

#[test]
fn the_settings_that_a_link_makes_do_not_show_as_typed() {
    let link = Tab::at("").enter("set limit 7; load tiny").part("link").to_owned();
    assert!(!Tab::at(&link).text().contains("set limit"), "{link}");
    assert!(!Tab::running("load tiny; set limit 7").text().contains("set limit"));
}

#[test]
fn a_board_keeps_its_walls_and_its_game_at_another_size() {
    let mut tab = Tab::running("load ice");
    let before = tab.update["rows"].as_array().unwrap().clone();
    tab.act(json!({"do": "resize", "size": "12 12"}), b"");
    let (old, new) = (before[1].as_str().unwrap(), tab.update["rows"][1].as_str().unwrap());
    assert_eq!(new, format!("{:.<11} ", &old[..old.len() - 1]));
    assert!(tab.dump().contains("roll"));
    tab.act(json!({"do": "resize", "size": "4 4"}), b"").says("would cut off");
    tab.act(json!({"do": "resize", "size": "4 "}), b"").says("error:");
}

#[test]
fn links_of_format_1_still_open() {
    let mut tabs = include_str!("../../tests/cli/saved/links-1.txt").lines().map(Tab::at).collect_vec();
    tabs[0].says("MISTAKE ON: stack").says("by depth").enter("dump").says(r#"&quot;path&quot;:&quot;L&quot;"#);
    tabs[1].says("Lesson 2").says("(3/");
    assert!(tabs[2].part("actions").contains("slide 6 of"));
    tabs[3].says("Second").says("Pop 1");
}

#[test]
fn a_link_that_cannot_be_read_says_why_and_leaves_the_first_screen() {
    Tab::at("run=step&v=2").says("has format 2").says("Start the lessons");
    Tab::at("run=%ED%95").says("damaged after run=");
    Tab::at("run=present&at=x").says("damaged after at=");
    Tab::at("run=present&at=999").says("999");
    Tab::at("run=lesson%2099&at=1").says("lesson 99");
}

#[test]
fn a_link_downloads_nothing_and_earns_no_progress() {
    let mut tab = Tab::running(&format!("save evil.bat; copy starter.py; lesson 1{}", "; next".repeat(40)));
    tab.says("which a link may not do");
    assert_eq!((&tab.update["downloads"], tab.progress.as_str()), (&json!([]), ""));
    assert_eq!(tab.enter("save mine.txt").update["downloads"][0][0], "mine.txt");
}

#[test]
fn markup_in_a_link_stays_text() {
    let markup = "<img src=x onerror=\"f()\">";
    for script in [
        format!("load {markup}"),
        format!("3 5\n// {markup}\n// `load {markup}`\n#####\n#BOR#\n#####"),
        format!("// t\n// {markup}\nstep\npause"),
    ] {
        let mut tab = Tab::running(&script);
        assert!(!tab.says("&lt;img").part("screen").contains("<img"), "{script}");
    }
}

#[test]
fn an_error_stands_over_the_screen_that_was_up() {
    Tab::running("step 2").enter("xyzzy").says("xyzzy").says("Pop 2");
    Tab::running("step").enter("3 5\n#####\n#RXO#\n#####").says("X").says("is not a cell").says("Pop 1");
}

#[test]
fn a_dropped_file_is_loaded_run_or_presented() {
    let dropped = |bytes: &[u8], words| {
        _ = Tab::at("").act(json!({"do": "give", "name": "my file.txt", "is_for_the_editor": false}), bytes).says(words)
    };
    let utf16 = "\u{feff}3 5\r\n#####\r\n#BOR#\r\n#####\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    dropped(&utf16, "my file.txt (3x5)");
    dropped(b"// marbles script, format 1\nload tiny\nstep 2\n", "Pop 2");
    dropped(b"// Title\n// A caption\nload tiny\npause\n", "A caption");
    dropped(&vec![b'.'; (64 << 20) + 1], "over the limit of 64 MiB");
}

#[test]
fn a_state_and_a_verdict_can_be_tapped_and_a_marble_s_letter_cannot() {
    let taps = Tab::running("step 4").taps("screen");
    assert!(
        ["why 4", "why 8", "why up", "why right"].iter().all(|it| taps.iter().contains(&it.to_string())),
        "{taps:?}"
    );
    assert_eq!(Tab::running("load room; step").taps("screen")[..2], ["why (4,4)", "why up"]);
    assert_eq!(Tab::running("puzzles").taps("screen")[0], "load intro");
    assert_eq!(Tab::at("").enter("3 5\n#####\n#RXO#\n#####").taps("screen")[0], "step");
}

#[test]
fn nothing_that_can_be_tapped_is_refused() {
    for script in [
        "",
        "step 4",
        "graph",
        "puzzles",
        "set mistake stack; mistakes",
        "set",
        "load room; step 5",
        "set algorithm backtracking; goto 9",
    ] {
        for tap in Tab::running(script).taps("screen").into_iter().unique() {
            let mut tab = Tab::running(script);
            assert!(!tab.enter(&tap).text().contains("error:"), "{script}, {tap}: {}", tab.text());
        }
    }
}

#[test]
fn every_lesson_and_a_quiz_can_be_finished_by_taps_in_both_languages() {
    let commands = (1..=Chapter::COUNT).map(|it| format!("lesson {it}")).chain(["predict".into()]);
    for (locale, command) in Locale::ALL.into_iter().cartesian_product(commands.collect_vec()) {
        locale.during(|| {
            let mut tab = Tab::at("");
            tab.enter(&command);
            for _ in 0..200 {
                let (screen, layout) = (tab.taps("screen"), tab.part("layout"));
                let has_a_board = !layout.contains("lesson") || tab.part("screen").contains("class=\"board\"");
                let tap = match tab.taps("actions").iter().find(|it| !it.starts_with("lesson ")) {
                    Some(tap) if tap == "check" => "skip".into(),
                    Some(tap) => tap.clone(),
                    None if screen.iter().any(|it| it == "A") => "A".into(),
                    None if layout.contains("wants-a-cell") && has_a_board => "1,1".into(),
                    None if tab.part("actions").contains("data-add=\",\"") => "1,1".into(),
                    None if tab.part("actions").contains("keypad") => "1".into(),
                    None if !layout.contains("asks") && screen.iter().any(|it| it == "skip") => "skip".into(),
                    None => break,
                };
                assert!(
                    !tab.enter(&tap).text().starts_with(&format!("(marbles) {tap}{}", say!("error-label"))),
                    "{command}: {}",
                    tab.text()
                );
            }
            let done = Progress::read(&tab.progress).done.iter().map(|it| format!("lesson {it}")).join("");
            assert!(!tab.part("layout").contains("asks"), "{command}: {}", tab.text());
            assert!(command == "predict" || done == command, "{command}: {}", tab.text());
        });
    }
}

#[test]
fn the_slider_ends_at_the_last_pop_only_once_that_is_reached() {
    let most = |script| Tab::running(script).update["most"].clone();
    assert_eq!(["step", "step 9", "continue; back 5", "load explosion; goto 16"].map(most), [16, 16, 10, 32]);
}

#[test]
fn the_marble_in_front_rolls_first() {
    let tab = Tab::running("left");
    assert!(tab.part("position").contains("red{0%{translate:40px 0px}0%{translate:40px 0px}50%{translate:0px 0px}}"));
    assert!(
        tab.part("position").contains("blue{0%{translate:40px 0px}50%{translate:40px 0px}100%{translate:0px 0px}}")
    );
    assert!(
        tab.part("position").contains("Row 2: red marble, blue marble, floor, floor, floor."),
        "{}",
        tab.part("position")
    );
}

#[test]
fn tab_completes_what_the_words_share_and_offers_the_rest() {
    let mut tab = Tab::at("");
    assert_eq!(tab.ask(json!({"do": "complete", "typed": "step; load expl"}), b"")["line"], "step; load explosion ");
    let several = tab.ask(json!({"do": "complete", "typed": "set mistake li"}), b"");
    assert_eq!(several["line"], "set mistake limit-");
    assert!(several["offers"].as_str().unwrap().contains("data-type=\"set mistake limit-ignored \""));
}

fn draft(text: &str) -> Value {
    json!({"name": "mine.py", "text": text, "game": "walk", "problem": "15644"})
}

#[test]
fn only_a_line_that_comes_with_a_program_runs_one() {
    let mut tab = Tab::at("");
    let link = tab.ask(json!({"do": "share", "draft": draft("print('한 & #')")}), b"");
    let link = link.as_str().unwrap().replace("run=", "run=check%3Bdebug");
    assert_eq!(tab.ask(json!({"do": "open", "link": link, "is_stopped": false}), b""), Value::Null);
    let news = &tab.ask(json!({"do": "look", "boards": [], "width": 1366}), b"")["editor"];
    assert_eq!(
        [&news["is"], &news["program"]["text"], &news["program"]["game"]],
        ["linked", "print('한 & #')", "walk"]
    );
    assert_eq!(tab.enter("check").says("Write or paste").update["editor"]["is"], "opened");

    assert_eq!(tab.ask(json!({"do": "enter", "line": "check; step", "draft": draft("(")}), b"")["text"], "(");
    let runs = json!([{"status": 1, "errors": "  File \"mine.py\", line 1\n<img>"}]);
    tab.act(json!({"do": "ran", "runs": runs}), b"").says("Pop 1");
    tab.ask(json!({"do": "enter", "line": "debug", "draft": draft("(")}), b"");
    tab.act(json!({"do": "ran", "runs": runs}), b"").says("Compile error").says("&lt;img");
    assert!(tab.part("screen").contains("data-line=\"1\""));
}

#[test]
fn a_link_with_a_program_of_format_1_still_opens() {
    let tab = Tab::at(include_str!("../../tests/cli/saved/link-1-program.txt").trim());
    let program = &tab.update["editor"]["program"];
    assert_eq!([&program["text"], &program["game"], &program["problem"]], ["input()\nprint(-1)\n", "roll", "15653"]);
    Tab::at("program=x&game=chess").says("damaged after game=");
}

#[test]
fn another_language_is_told_the_command_line_however_it_comes() {
    for program in TutorialProgram::ALL {
        let (name, text) = (program.name(), program.text());
        for call in [
            json!({"do": "enter", "line": text}),
            json!({"do": "give", "name": name, "is_for_the_editor": false}),
            json!({"do": "give", "name": "code.txt", "is_for_the_editor": true}),
        ] {
            let mut tab = Tab::at("");
            if name.ends_with(".py") {
                assert_eq!(tab.act(call, text.as_bytes()).update["editor"]["program"]["text"], text);
            } else {
                tab.act(call, text.as_bytes()).says(&format!("marbles check {name}"));
            }
        }
        let job = Tab::at("").ask(json!({"do": "enter", "line": "check", "draft": draft(text)}), b"");
        assert_eq!(job.is_object(), name.ends_with(".py"), "{name}");
    }
    let quotes_cpp = draft("# int main() in C++\nprint('using namespace std')");
    assert!(Tab::at("").ask(json!({"do": "enter", "line": "check", "draft": quotes_cpp}), b"").is_object());
}

#[test]
fn a_program_that_is_too_long_is_refused() {
    let long = "#".repeat((256 << 10) + 1);
    Tab::at("").act(json!({"do": "enter", "line": "check", "draft": draft(&long)}), b"").says("limit of 256 KiB");
    assert_eq!(Tab::at(&format!("program={long}")).says("limit of 256 KiB").update["editor"], Value::Null);
}

#[test]
fn in_korean_each_setting_and_each_view_has_a_korean_label() {
    Locale::Korean.during(|| {
        let mut tab = Tab::running("set");
        let shell = tab.ask(json!({"do": "shell"}), b"");
        let buttons =
            [tab.part("screen"), shell.as_str().unwrap()].into_iter().flat_map(|it| it.split("<button").skip(1));
        let labels = buttons.filter_map(|it| Some(it.split_once('>')?.1.split_once('<')?.0));
        let is_english = |label: &&str| label.is_ascii() && label.contains(char::is_alphabetic);
        assert_eq!(labels.filter(is_english).collect_vec(), ["English"]);
    });
}
