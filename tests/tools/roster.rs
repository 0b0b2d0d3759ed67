//! Who gets a row in a class, and for which files. Most programs here do not compile, which is the quickest verdict.

use encoding_rs::EUC_KR;
use itertools::Itertools;

use crate::{
    class::{BROKEN, GUESS, marks, renamed, zipped},
    place::{Place, Ran},
};

fn marked(place: &Place, class: &str) -> Ran {
    place.run(&["check", "--json", class])
}

fn column(ran: &Ran, name: &str) -> Vec<String> {
    ran.json().iter().map(|it| it[name].as_str().unwrap_or_default().replace('\\', "/")).collect()
}

pub fn an_export_s_entries_are_its_students() {
    let helper = b"def answer():\n    input()\n    return -1";
    let canvas = zipped(&[
        ("kim_15653_701_main.py", b"from helper import answer\nprint(answer())"),
        ("kim_15653_702_helper-1.py", helper),
        ("kim_15653_703_report.pdf", b""),
        ("lee_LATE_2_704_15644.py", BROKEN),
        ("lee_3_705_a.zip", &zipped(&[("a.py", BROKEN)])),
    ]);
    let ran = marked(&Place::new().with("a.zip", canvas), "a.zip").complains("Canvas: 5 entries belong to 3 students");
    assert_eq!(marks(&ran), ["kim wrong-answer", "lee (3) compile-error", "lee (2) compile-error"]);
    assert_eq!(column(&ran, "problem"), ["13460", "13460", "15644"]);

    let moodle = zipped(&[("김 철수_13459_assignsubmission_file/a.py", BROKEN)]);
    let ran = marked(&Place::new().with("a.zip", moodle), "a.zip");
    assert_eq!([column(&ran, "student"), column(&ran, "problem")], [["김 철수"], ["13460"]]);

    let mut place = Place::new();
    for (user, day, file) in [("s_1", 4, ".txt"), ("s_1", 4, "_a.py"), ("s_1", 5, "_a.py"), ("t_1", 4, ".txt")] {
        place = place.with(&format!("class/HW 3_{user}_attempt_2026-03-0{day}-10-11-12{file}"), BROKEN);
    }
    assert_eq!(marks(&marked(&place, "class")), ["s_1 compile-error", "s_1 compile-error", "t_1 not-run"]);
}

pub fn two_entries_are_never_one_student() {
    let names = ["main.py", "main.txt", "main/a.py", "a?/a.py", "a*/a.py", "b.py", "SAME"];
    let archive = renamed(zipped(&names.map(|it| (it, BROKEN))), "SAME", b"b.py");
    let ran = marked(&Place::new().with("a.zip", archive), "a.zip");
    let ran = ran.complains("`main.txt` share a name").complains("more than one `b.py`");
    assert_eq!(column(&ran, "student"), ["a*", "a?", "b (2)", "b", "main", "main.py", "main.txt"]);

    let place = Place::new().with("a/main.py", BROKEN).with("b/main.py", BROKEN);
    assert_eq!(
        column(&place.run(&["check", "--json", "a/main.py", "b/main.py"]), "student"),
        ["a/main.py", "b/main.py"]
    );
}

pub fn a_solution_is_found_wherever_it_lies() {
    let (reads, tested) = (b"input(", b"import unittest\nclass Test(unittest.TestCase): pass\ninput(");
    let files: &[(&str, &[u8])] = &[
        ("a/CMakeCache.txt", b""),
        ("a/CMakeFiles/id.py", reads),
        ("a/a.py", BROKEN),
        ("b/hw/pyvenv.cfg", b""),
        ("b/hw/bin/activate_this.py", reads),
        ("b/hw/b.py", BROKEN),
        ("c/c.py", tested),
        ("c/example.py", BROKEN),
        ("d/example.py", BROKEN),
        ("d/out/d.py", reads),
        ("e/.hidden/e.py", BROKEN),
        ("f/f.py", reads),
        ("f/test_f.py", b"import unittest, f\ndef test_it(stdin): pass"),
        ("f/.history/f_1.py", reads),
        ("venv/out/g.py", BROKEN),
    ];
    let expected = "a/a.py b/hw/b.py c/c.py c/example.py d/example.py d/out/d.py e/.hidden/e.py f/f.py venv/out/g.py";
    let place = files.iter().fold(Place::new(), |place, (name, text)| place.with(&format!("class/{name}"), text));
    let place = place.with("class.zip", zipped(files));
    for class in ["class", "class.zip"] {
        let ran = marked(&place, class).exits(1).complains("were not run: `test_f.py`");
        assert_eq!(column(&ran, "file").join(" ").replace(&format!("{class}/"), ""), expected);
    }
}

pub fn work_in_a_form_that_is_not_run_has_a_row_beside_a_source() {
    let mut place = Place::new();
    for (student, file) in [("a", "mine.py.txt"), ("b", "mine.7z"), ("c", "mine.ipynb"), ("d", "report.pdf")] {
        place = place.with(&format!("class/{student}/example.py"), BROKEN).with(&format!("class/{student}/{file}"), "");
    }
    place.run(&["check", "class"]).says("a: mine.py.txt not-run").says("Look at a, b, c yourself");
}

pub fn one_bad_file_in_a_class_s_archive_costs_no_classmate() {
    let long = vec![b'#'; 5 << 20];
    let inner = zipped(&[("what?.txt", b""), ("what*.txt", b""), ("a.py", BROKEN)]);
    let mut archive = zipped(&[("a.py", GUESS), ("b.py", &long), ("c.zip", &inner)]);
    // The first byte that is packed, after a head of 30 bytes and the name.
    archive[30 + "a.py".len()] ^= 0xff;
    let ran = marked(&Place::new().with("a.zip", archive), "a.zip").says("is damaged").says("too long");
    assert_eq!(marks(&ran), ["a not-run", "b not-run", "c compile-error"]);
}

pub fn a_korean_name_that_could_be_utf8_is_korean() {
    let students = |names: &[&[u8]], system: u8| {
        let stand_ins = ["FIRST_", "SECOND"];
        let files = stand_ins.map(|it| format!("{it}.py"));
        let mut archive = zipped(&files[..names.len()].iter().map(|it| (&**it, BROKEN)).collect_vec());
        for (stand_in, name) in stand_ins.iter().zip(names) {
            archive = renamed(archive, stand_in, name);
        }
        // In the archive's list, the sixth byte of an entry is the system that made it.
        for at in archive.windows(4).positions(|it| it == b"PK\x01\x02").collect_vec() {
            archive[at + 5] = system;
        }
        column(&marked(&Place::new().with("a.zip", archive), "a.zip"), "student")
    };
    let ([kim, hong], windows, unix) = (["김철수", "홍창호"].map(|it| EUC_KR.encode(it).0), 0, 3);
    assert_eq!(students(&[&hong], windows), ["홍창호"]);
    assert_eq!(students(&[&kim, &hong], unix), ["김철수", "홍창호"]);
    assert_eq!(students(&["구슬".as_bytes()], unix), ["구슬"]);
}

pub fn nothing_is_copied_from_outside_an_entry() {
    let (model, borrows) = ("int main() { return 0; }", "#include \"../lee/model.c\"");
    let place = Place::new()
        .with("class/kim.py", "import park")
        .with("class/park.py", GUESS)
        .with("class/choi/main.c", borrows)
        .with("class/lee/model.c", model);
    // It is marbles that does not copy them, with or without a sandbox.
    let ran = place.run(&["check", "--json", "--no-sandbox", "class"]).complains("outside its own folder");
    assert_eq!(marks(&ran), ["choi compile-error", "kim crash", "lee bad-output", "park wrong-answer"]);
    place.run(&["check", "class/choi/main.c"]).exits(1).says("Compile error").says("outside its own folder");
}

#[cfg(unix)]
pub fn no_link_is_followed_out_of_an_entry() {
    let place = Place::new().with("private/model.py", "canary(").with("class/b/main.py", "import model");
    let script = "cd class; ln -s ../private a; ln -s ../../private/model.py b/model.py; ln -s ../private/model.py c.py
        marbles check --json .; marbles check --json b/main.py";
    let ran = Ran::of(place.command("sh").args(["-c", script])).says("is a link");
    let kinds = ran.json().iter().map(|it| it["fault"]["kind"].as_str().unwrap().to_owned()).join(" ");
    assert_eq!((&*kinds, ran.output.contains("canary")), ("not-run crash not-run not-run crash", false));
}
