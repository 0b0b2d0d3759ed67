//! What only Windows has: its file names.

use std::fs;

use crate::place::Place;

#[test]
fn a_forbidden_name_is_refused_with_the_rules() {
    let place = Place::new();
    for name in ["a?b", "10:30", "con.txt", "a."] {
        place.run(&["-e", &format!("save {name}")]).exits(1).complains("Windows does not allow that name");
    }
    place.run(&["solve", "a?b"]).exits(2).complains("no file or puzzle");
    assert_eq!(fs::read_dir(place.path("")).unwrap().count(), 0);
}

#[test]
fn a_tilde_and_a_backslash_are_home() {
    let home = Place::new();
    let place = Place::new();
    let mut command = place.marbles(&["tiny", "-e", r"save ~\내 구슬.txt"]);
    assert!(command.env("USERPROFILE", home.path("")).output().unwrap().status.success());
    assert!(home.path("내 구슬.txt").is_file());
}
