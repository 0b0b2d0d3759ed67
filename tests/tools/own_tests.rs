//! `--tests DIR`: a teacher's own inputs and answers.

use serde_json::json;

use crate::{common::docs::read, place::Place};

fn homework() -> Place {
    let right = read("docs/tutorial/digits.py");
    Place::new()
        .with("tests/small.in", "2 2\r\n11\r\n01\r\n")
        .with("tests/small.OUT", "\u{feff}3 \r\n\r\n")
        .with("tests/room.in", format!("5 5\n{}", "11111\n".repeat(5)))
        .with("tests/room.ans", "9")
        .with("tests/._room.in", [0, 5, 22, 7])
        .with("class/right.py", &right)
        .with("class/stack.py", right.replace("popleft", "pop"))
        .with("class/crash.py", right.replace("0 <= a < n", "0 <= a <= n"))
}

pub fn a_class_is_marked_and_each_page_has_the_smallest_test_and_the_notes() {
    let place = homework();
    let rows = place.run(&["check", "class", "--tests", "tests", "--json", "--feedback", "pages"]).exits(1).json();
    let of = |row: usize| json!([rows[row]["agreed"], rows[row]["fault"]["kind"], rows[row]["fault"]["test"]]);
    assert_eq!(
        [0, 1, 2].map(of),
        [json!([0, "crash", "small"]), json!([2, null, null]), json!([1, "wrong-answer", "room"])]
    );
    let page = place.read("pages/stack.html");
    assert!(page.contains("q.pop()") && page.contains("Note") && !page.contains("13460"), "{page}");
    assert!(place.read("pages/crash.html").contains("IndexError"));
    assert!(!place.run(&["check", "class", "--tests", "tests"]).says("1 of 3 students").output.contains("format"));
}

pub fn one_program_is_led_from_check_to_its_search() {
    let place = homework();
    place.run(&["check", "--tests", "tests", "class/right.py"]).exits(0).says("every test: 2 tests");
    place.run(&["check", "--tests", "tests", "class/stack.py"]).exits(1).says("debug --tests tests class/stack.py");
    let debugged = place.run(&["debug", "--tests", "tests", "class/stack.py", "-e", "goto 2; dump"]).exits(1);
    assert_eq!(debugged.says("fails is room").json()[0]["watch"]["taken"], json!([0, 1]));
    place.run(&["debug", "--tests", "tests", "class/right.py"]).exits(0).says("Passed.");
}

pub fn an_output_is_compared_word_by_word() {
    let place = Place::new().with("t/1.in", "").with("t/1.out", "1 2\n3\n");
    let check =
        |printed: &str| place.run(&["check", "--tests", "t", "--", "python3", "-c", &format!("print('{printed}')")]);
    check(r"1\n2 3").exits(0);
    check("1 2 4").exits(1).says("word 3: 3 is right, and your program prints 4");
    check("1 2").exits(1).says("ends too soon");
    check("1 2 3 4").exits(1).says("where it should end");
    check("").exits(1).says("No output");
}

pub fn a_class_that_reads_another_format_is_told_so_first() {
    let place = homework().with("other/1.in", "2 2\n1 1\n1 1\n").with("other/1.out", "3");
    for (options, first) in
        [(&["--tests", "other"][..], "Every program fails every test"), (&[], "Every program fails on most")]
    {
        let marked = place.run(&[&["check", "class"], options].concat()).exits(1);
        assert!(marked.output.starts_with(first), "{}", marked.output);
    }
}

pub fn a_folder_that_is_no_set_of_tests_is_refused_with_the_file() {
    let place = homework().with("half/2.in", "").with("two/1.in", "").with("two/1.out", "1").with("two/1.ans", "2");
    let place = place.with("old/1.in", b"1\n\xb0\xa1").with("old/1.out", "1");
    for (folder, words) in [
        ("half", "2.in` has no answer"),
        ("two", "they differ"),
        ("old", "1.in:2: this line is not UTF-8"),
        ("class", "holds no tests"),
        ("none", "cannot read"),
    ] {
        place.run(&["check", "--tests", folder, "class/right.py"]).exits(2).complains(words);
    }
}
