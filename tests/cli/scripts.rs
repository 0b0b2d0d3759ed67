//! Scripts, and the files that the REPL reads and writes.

use std::fs;

use crate::place::{Place, check_current, in_project, transcript};

const SCRIPT: &str = "// 구슬\n3 6\n######\n#B.OR#\n######\nleft; step\ndump\n";

#[test]
fn a_script_runs_the_same_however_it_was_saved() {
    let marked = format!("\u{feff}{}", SCRIPT.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let clean = Place::new().feed(&[], SCRIPT).exits(0);
    assert_eq!(clean.json()[0]["search"]["answer"], 1);
    for bytes in [marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), SCRIPT.trim_end().into()] {
        assert_eq!(Place::new().feed(&[], &bytes), clean);
        let sourced = Place::new().with("talk", &bytes).run(&["-e", "source talk"]).exits(0);
        assert_eq!(sourced.output, format!("(marbles) source talk\n{}", clean.output));
    }
}

/// 구슬, in CP949.
const NOT_UTF8: &[u8] = b"\xb1\xb8\xbd\xbd";

#[test]
fn text_that_is_not_utf8_is_named_with_its_line_and_never_run_or_saved() {
    let board = [b"3 5\n#####\n#BOR#\n#####\n\nA title\n", NOT_UTF8].concat();
    let script = [b"step\n// ", NOT_UTF8, b"\npause\nsave ", NOT_UTF8].concat();
    let place = Place::new().with("board", &board).with("talk", &script);
    assert_eq!(place.run(&["solve", "board"]).exits(0).errors, "");
    place.run(&["-e", "load board"]).exits(0).says("board:7:").says("as UTF-8");
    for subcommand in ["trace", "handout"] {
        place.run(&[subcommand, "board"]).exits(0).complains("board:7:");
    }
    place.run(&["-e", "load board; save ./board --force"]).exits(1).complains("would be lost");
    let unmarked: Vec<u8> = "step\npause\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    place.feed(&["handout", "-"], &unmarked).exits(2).complains("as UTF-8");
    place.feed(&[], &unmarked).exits(1).complains("as UTF-8");
    place.run(&["-e", "source talk"]).exits(1).says("talk:2:").complains("talk:4:").complains("as UTF-8");
    place.feed(&[], &script).exits(1).says("input:2:").complains("input:4:");
    place.run(&["handout", "talk"]).exits(2).complains("talk:2:").complains("as UTF-8");
    assert_eq!((fs::read(place.path("board")).unwrap(), fs::read_dir(place.path("")).unwrap().count()), (board, 2));
}

#[test]
fn a_refused_command_says_why_and_changes_nothing() {
    let refused = "stpe; ```; q; step many; step 1 2; goto last; back -1; tilt x; load nowhere; load tiny 2; new 2 2; \
        put R 0,0; put # 2,3; put X 1,1; put R 9,9; break depth; break colour 1; delete 4; set limit soon; \
        set algorithm dfs; set algorithm fast; why 99; why 0,0 1,1; lesson 21; help you; source nothing; save no/such/folder; redo; diverge";
    let ran = Place::new().run(&["-e", &format!("step 2; r; dump; {refused}; dump")]).exits(1);
    assert_eq!(ran.json()[0], ran.json()[1]);
    let place = Place::new();
    check_current("tests/cli/snapshots/refused.txt", transcript(place.marbles(&["-e", refused]), ""));
}

#[test]
fn a_saved_script_needs_no_other_file() {
    let home = Place::new().with("mine.txt", "4 6\n######\n#R..B#\n###O##\n######\n");
    let talk = "load mine.txt; put # 1,2; set algorithm visited-list; step; left; save script talk; dump";
    let given = home.run(&["-e", talk]).exits(0);
    let replayed = Place::new().with("talk", home.read("talk")).run(&["-e", "source talk; dump"]).exits(0);
    assert_eq!(replayed.json(), given.json());
}

/// Users keep files like these, so they must never be changed to suit the code.
#[test]
fn files_saved_in_format_1_still_open() {
    let script = include_str!("saved/script-1.txt");
    let place = Place::new().with("talk", script).with("board", include_str!("saved/board-1.txt"));
    let dumps = place.run(&["-e", "source talk; dump; load board; dump"]).exits(0).json();
    assert_eq!((&dumps[0]["path"], &dumps[0]["search"]["pops"]), (&"DL".into(), &2.into()));
    assert_eq!(dumps[0]["rows"], dumps[1]["rows"]);
    let titled = Place::new().with("talk", include_str!("saved/script-1-titled.txt"));
    titled.run(&["-e", "source talk"]).exits(0).says("Your board: A title").says("A note; with // marks");
}

#[test]
fn save_replaces_a_file_only_when_told_to() {
    let place = Place::new().with("old", "precious");
    place.run(&["-e", "save old"]).exits(1).complains("--force");
    assert_eq!(place.read("old"), "precious");
    place.run(&["blocker", "-e", "save old --force"]).exits(0);
    assert_eq!(place.run(&["solve", "old"]).output, "2\n");
}

#[cfg(unix)]
#[test]
fn a_save_that_fails_halfway_leaves_the_old_file_whole() {
    let place = Place::new().with("old", "precious");
    let mut shell = place.command("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 1; marbles -e 'new 99 99; save old --force'"]);
    assert!(transcript(shell, "").contains("cannot write"));
    assert_eq!(place.read("old"), "precious");
    assert_eq!(fs::read_dir(place.path("")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn save_leaves_a_broken_link_as_it_is() {
    let place = Place::new();
    std::os::unix::fs::symlink("gone", place.path("link")).unwrap();
    place.run(&["-e", "save link --force"]).exits(1).complains("a link");
    assert!(place.path("link").is_symlink());
}

#[test]
fn save_says_that_it_made_no_picture() {
    Place::new().run(&["-e", "save pop.PNG"]).exits(0).says("not a .png file");
}

#[test]
fn scripts_that_source_each_other_are_stopped() {
    let place = Place::new().with("a", "source b\nleft\n").with("b", "\nsource ./a\n");
    let ran = place.run(&["-e", "source a; dump"]).exits(1).complains("b:2");
    assert_eq!(ran.json()[0]["path"], "L");
}

#[test]
fn the_lecture_runs() {
    let lecture = fs::read(in_project("docs/lecture.txt")).unwrap();
    Place::new().feed(&[], lecture).exits(0).says("RRRRRRDDDD").says("244").says("38,314");
}
