//! `check` on a class, as it is handed in.

use std::{
    fs,
    io::{Cursor, Write},
};

use encoding_rs::EUC_KR;
use itertools::Itertools;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    place::{Place, Ran},
    sources::tutorial,
};

pub const GUESS: &[u8] = b"input()\nprint(-1)";
pub const BROKEN: &[u8] = b"def (";

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// With a name that its writer would refuse, or would mark as UTF-8. Both have one length.
pub fn renamed(mut archive: Vec<u8>, stand_in: &str, name: &[u8]) -> Vec<u8> {
    while let Some(at) = archive.windows(name.len()).position(|it| it == stand_in.as_bytes()) {
        archive[at..at + name.len()].copy_from_slice(name);
    }
    archive
}

pub fn marks(ran: &Ran) -> Vec<String> {
    let mark = |row: &serde_json::Value| {
        format!("{} {}", row["student"].as_str().unwrap(), row["fault"]["kind"].as_str().unwrap_or("passed"))
    };
    ran.json().iter().map(mark).collect()
}

pub fn every_student_has_a_row_and_none_stops_the_rest() {
    let nested = (0..4).fold(zipped(&[("a.py", GUESS)]), |inner, _| zipped(&[("in.zip", &inner)]));
    let place = Place::new()
        .with("class/a.py", "while True: print('x' * 9999)")
        .with("class/b/src/main.py", "from board import answer\nprint(answer())")
        .with("class/b/src/board.py", "def answer():\n    input()\n    return -1")
        .with("class/b/env/pyvenv.cfg", "")
        .with("class/b/env/six.py", BROKEN)
        .with("class/b/build/made.py", BROKEN)
        .with("class/c.zip", zipped(&[("hw/a.py", BROKEN), ("__MACOSX/a.py", GUESS), ("../../out.py", GUESS)]))
        .with("class/d.c.txt", "")
        .with("class/e.zip", "PK cut short")
        .with("class/f.zip", zipped(&[("a.py", &vec![b'#'; 65 << 20])]))
        .with("class/g.zip", nested)
        .with("class/h/first.py", BROKEN)
        .with("class/h/last.py", tutorial("solution.py"));
    let ran = place.run(&["check", "class", "--json", "--timeout", "600"]).exits(1);
    let not_run = ["d.c", "e", "f", "g"].map(|it| format!("{it} not-run")).join(", ");
    let rows = format!("a bad-output, b wrong-answer, c compile-error, {not_run}, h compile-error, h passed");
    assert_eq!(marks(&ran).join(", "), rows);
    ran.says("only `d.c.txt`").says("is damaged").says("over 64 MiB").says("too deep").complains("../../out.py");
    assert_eq!(fs::read_dir(place.path("class")).unwrap().count(), 8);
}

pub fn several_files_of_java_or_cpp_are_one_program() {
    let main = "public class Main { public static void main(String[] a) { System.out.println(new Word().text); } }";
    let place = Place::new()
        .with("class/a/src/Main.java", main)
        .with("class/a/src/Word.java", "class Word { String text = \"no\"; }")
        .with("class/b/main.cpp", "#include \"word.h\"\nint main() { return word(); }")
        .with("class/b/include/word.h", "int word();")
        .with("class/b/word.cpp", "int word() { return 3; }");
    assert_eq!(marks(&place.run(&["check", "class", "--json"])), ["a bad-output", "b crash"]);
}

pub fn korean_names_survive_windows_and_a_mac_and_a_formula_stays_text() {
    let apart = "week 3/\u{1102}\u{1161}/a.py";
    let archive = zipped(&[("week 3/=1+1.py", BROKEN), ("week 3/KOREAN/a.py", BROKEN), (apart, BROKEN)]);
    let archive = renamed(archive, "KOREAN", &EUC_KR.encode("홍길동").0);
    let place = Place::new().with("all.zip", archive).with("=1+1.py", BROKEN);
    let table = place.run(&["check", "--csv", "all.zip"]).exits(1).output;
    assert_eq!(table.lines().flat_map(|it| it.split(',').nth(5)).collect_vec(), ["student", "'=1+1", "나", "홍길동"]);
    let table = place.run(&["check", "--csv", "=1+1.py"]).exits(1).output;
    let head = "\u{feff}file,verdict,agreed,boards,mistakes,student,problem,reason";
    assert_eq!(table, format!("{head}\n./=1+1.py,compile-error,0,0,,'=1+1,13460,SyntaxError: invalid syntax\n"));
}

pub fn the_table_gives_the_problem_and_the_reason() {
    let place = Place::new()
        .with("class/a-13459.py", GUESS)
        .with("class/b.py", "input()\nraise SystemExit('=1+1')")
        .with("class/c.pdf", "");
    let table = place.run(&["check", "--csv", "class"]).exits(1).output;
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap).collect_vec();
    assert_eq!(rows.iter().map(|it| &it[6]).collect_vec(), ["13459", "13460", ""]);
    assert_eq!(&rows[0][7], "Wrong answer. On one board it prints -1, and the answer is 0.");
    assert_eq!(&rows[1][7], "Crash. It ended with exit status 1. =1+1");
    assert!(rows[2][7].contains("only `c.pdf`"));
}

pub fn a_student_with_a_pass_among_other_verdicts_is_counted_apart() {
    let empties_its_folder = "import os\nfor name in os.listdir(): os.remove(name)\n";
    let place = Place::new()
        .with("class/kim/example.py", format!("{empties_its_folder}{}", tutorial("solution.py")))
        .with("class/kim/mine.py", BROKEN)
        .with("class/lee.py", BROKEN);
    let ran = place.run(&["check", "class"]).exits(1).says("kim: example.py passed");
    ran.says("0 of 2 students passed. Look at kim yourself.");
}

pub fn a_later_marking_loses_no_page_and_names_the_stale_ones() {
    let place = Place::new().with("class/kim.py", BROKEN).with("class/lee.py", BROKEN);
    let mark = |what: &str| place.run(&["check", what, "--feedback", "pages"]);
    mark("class").exits(1);
    assert!(!mark("class").exits(1).errors.contains("earlier"));
    let (index, page) = (place.read("pages/index.html"), place.read("pages/lee.html"));

    mark("class/kim.py").exits(1).complains("were not written again: `lee.html`").complains("new-index.html");
    assert_eq!((place.read("pages/index.html"), place.read("pages/lee.html")), (index, page.clone()));
    assert!(place.read("pages/new-index.html").contains("lee.html"));
    mark("class").exits(1).complains("were not written again: `new-index.html`");

    for edited in [
        page.replace("<main>", "<main>See me."),
        page.clone() + "See me.",
        include_str!("../cli/saved/feedback-unsealed.html").into(),
    ] {
        fs::write(place.path("pages/lee.html"), &edited).unwrap();
        mark("class").exits(2).complains("lee.html` may have been edited");
        assert_eq!(place.read("pages/lee.html"), edited);
    }
    fs::write(place.path("pages/lee.html"), include_str!("../cli/saved/feedback-1.html")).unwrap();
    mark("class").exits(1);
    assert_eq!(place.read("pages/lee.html"), page);
}

pub fn a_late_namesake_gets_a_page_of_their_own() {
    let place = Place::new()
        .with("class/kim_1_1001_a.py", BROKEN)
        .with("kim_LATE_2_1002_b.py", BROKEN)
        .with("kim_LATE_1_1003_c.py", BROKEN);
    for late in ["class", "kim_LATE_2_1002_b.py", "kim_LATE_1_1003_c.py"] {
        place.run(&["check", late, "--feedback", "pages"]).exits(1);
    }
    assert!(place.read("pages/kim.html").contains("c.py") && place.read("pages/kim-2.html").contains("b.py"));
}

pub fn a_maze_s_page_and_row_name_no_problem() {
    let place = Place::new().with("class/kim.py", GUESS);
    let table = place.run(&["check", "--game", "walk", "--csv", "class", "--feedback", "pages"]).exits(1).output;
    let page = place.read("pages/kim.html");
    assert!(page.contains("a solution of the game walk") && !(page + &table).contains("15653"));
}

pub fn feedback_has_the_step_and_the_line_and_neither_the_fix_nor_a_classmate() {
    let wrong = tutorial("solution.py").replace("red == hole and blue != hole", "red == hole");
    let place = Place::new()
        .with("class/kim.py", wrong.replace("queue.popleft()", "queue.popleft() # <script>"))
        .with("class/own.py", "open('in.txt').read()\nprint(-1)")
        .with("class/index.py", BROKEN);
    place
        .run(&["check", "class", "--feedback", "pages"])
        .exits(1)
        .says("0 of 3 students passed")
        .says("own: it opens `in.txt`");
    let page = place.read("pages/kim.html");
    for part in ["<svg", "The first wrong step", "queue.popleft() # &lt;script&gt;", "both-fall-wins"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!["blue != hole", "index.py", "marbles debug"].iter().any(|it| page.contains(it)));
    let index = place.read("pages/index.html");
    assert!(index.contains("--mistake both-fall-wins") && index.contains("href=\"kim.html\""));
    assert!(place.read("pages/index-2.html").contains("Compile error"));

    place.run(&["check", "class", "--feedback", "class/pages"]).exits(2).complains("inside the class");
    let place = place.with("pages/kim.html", "my notes");
    place.run(&["check", "class", "--feedback", "pages"]).exits(2).complains("is no page of feedback");
    assert_eq!(place.read("pages/kim.html"), "my notes");
}

#[cfg(unix)]
pub fn a_script_first_a_link_and_a_missing_compiler_each_have_their_row() {
    let place = Place::new().with("class/a.py", format!("#!/usr/bin/env python3\n{}", tutorial("solution.py")));
    let place =
        place.with("kept.py", BROKEN).with("class/d.kt", "fun main() {}").with("bin/kotlinc", "#!/bin/sh\nexit 1");
    let script = "chmod +x class/a.py bin/*; ln -s ../kept.py class/b.py; ln -s gone.py class/c.py
        PATH=$PWD/bin:$PATH marbles check --json class/*";
    let ran = Ran::of(place.command("sh").args(["-c", script])).exits(2).says("needs `kotlinc`");
    assert_eq!(marks(&ran), ["a passed", "b not-run", "c not-run", "d not-run"]);
}

#[cfg(unix)]
pub fn ctrl_c_keeps_the_rows_so_far() {
    let presses_it = "import os, time\nos.kill(os.getppid(), 2)\ntime.sleep(600)";
    let place = Place::new().with("class/a.py", BROKEN).with("class/b.py", presses_it).with("class/c.py", BROKEN);
    let ran =
        place.run(&["check", "class", "--json", "--no-sandbox", "--timeout", "600", "--feedback", "pages"]).exits(130);
    assert_eq!(marks(&ran.complains("after 1 of 3")), ["a compile-error"]);
    assert!(place.read("pages/index.html").contains("Stopped after 1 of 3"));
}
