use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    puzzle::testing::seeded,
    session::{
        command::{TABLE, complete, parse},
        testing::Repl,
    },
};

#[test]
fn every_example_is_its_own_command() {
    for spec in TABLE {
        assert!(parse(spec.example).unwrap().spelled_out.starts_with(spec.name), "{}", spec.example);
    }
}

#[test]
fn a_command_is_saved_under_its_whole_name() {
    assert_eq!(parse("mi stack").unwrap().spelled_out, "mistakes stack");
}

#[test]
fn a_refused_command_says_why_and_changes_nothing() {
    let refusals = [
        ("stpe", "Did you mean `step`?"),
        ("q", "`queue` or `quit`"),
        ("g 4", "`goto` or `graph`"),
        ("step -1", "`-1` is not a whole number"),
        ("step 99999999999999999999999", "too large"),
        ("goto", "a number is missing"),
        ("undo 2", "takes nothing after it"),
        ("queue grid", "only `boards` or `boards all`"),
        ("tilt lx", "`lx` is not a direction"),
        ("load blokcer", "Did you mean `blocker`?"),
        ("load tiny 2", "has 1 board"),
        ("load bad.txt", "bad.txt:3:3: 'X' is not a cell"),
        ("3 5\n#####\n#R.O#\n#####", "no blue marble"),
        ("1 3", "numbers alone are no command"),
        ("(1, 4)", "numbers alone are no command"),
        ("#..R.#", "no blue marble"),
        ("save a -f", "`-f` is not an option"),
        ("save script --froce a", "`--froce` is not an option"),
        ("new 2 2", "too small"),
        ("new 300 5", "at most 256"),
        ("put . 0,0", "on the border"),
        ("put # 2,3", "the red marble is at (2,3)"),
        ("put R 9,9", "not on this 6x7 board"),
        ("break red 0,0", "is a wall"),
        ("break lost and", "is missing"),
        ("break dpeth 2", "Did you mean `depth`?"),
        ("delete 7", "no breakpoint 7"),
        ("set order UUDL", "not an order"),
        ("set problem 1", "not a problem"),
        ("set limit 0", "not a limit"),
        ("set mistake overlap red-first", "cannot both be on"),
        ("why 99", "no state 99 yet"),
        ("why sideways", "not a state or a direction"),
        ("why 0 0 2 1", "(0,0) is a wall"),
        ("diverge", "no mistake is on"),
        ("lesson 21", "no lesson 21"),
        ("copy startr.py", "Did you mean `starter.py`?"),
        ("redo", "no tilt to redo"),
    ];
    let mut repl = Repl::on("intro");
    repl.host.files.insert("bad.txt".into(), "3 5\n#####\n#RXO#\n#####".into());
    repl.run("break lost; step 4; substep; d");
    let before = repl.state();
    for (typed, expected) in refusals {
        let error = repl.attempt(typed).err().unwrap_or_else(|| panic!("`{typed}` was accepted")).to_string();
        assert!(error.contains(expected), "`{typed}`: {error}");
        assert_eq!(repl.state(), before, "{typed}");
    }
}

#[test]
fn tab_offers_what_fits() {
    let offers = |typed| complete(typed).words.join(" ");
    assert_eq!(offers("co"), "compare continue copy");
    assert_eq!(offers("step; load bl"), "blackboard blocker blue-ahead blue-falls blue-then-red");
    assert_eq!(offers("set algorithm "), "backtracking marks-late no-visited textbook visited-list");
    assert_eq!(offers("break lost and d"), "depth");
    assert!(complete("step ").file_from.is_none());
    assert_eq!(
        ["source ", "l; load my fi", "save script \"a b"].map(|it| complete(it).file_from),
        [7, 8, 12].map(Some)
    );
}

#[test]
fn tab_knows_the_arguments_of_every_command() {
    for spec in TABLE {
        let offered = complete(&format!("{} ", spec.name));
        let cannot_be_guessed = ["", "N", "[N]", "N M", "NAME"].contains(&spec.arguments);
        assert_eq!(offered.words.is_empty() && offered.file_from.is_none(), cannot_be_guessed, "{}", spec.name);
    }
    let offers = |typed| complete(typed).words.join(" ");
    assert_eq!(["undo ", "predict ", "queue ", "queue boards "].map(offers), ["edit", "search", "boards", "all"]);
    assert_eq!(["undo edit ", "save ", "lesson r", "why u"].map(offers), ["", "script", "resume", "up"]);
}

fn any_line() -> impl Strategy<Value = String> {
    let names = TABLE.iter().map(|spec| spec.name).chain(["l", "ur", "red", "3 5", "#####", "#RBO#"]).collect_vec();
    let values =
        "0 1 2 7 2,1 1,3 (2, -1 # R O and depth lost limit none mistake stack overlap here tiny script ; // \" 가";
    let value = prop_oneof![9 => select(values.split(' ').map(String::from).collect_vec()), 1 => ".{0,4}"];
    (select(names), vec(value, 0..3)).prop_map(|(name, values)| format!("{name} {}", values.join(" ")))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_lines_make_the_session_panic_or_lose_its_state(lines in vec(any_line(), 1..30)) {
        let mut repl = Repl::on("intro");
        for line in lines {
            let before = repl.state();
            prop_assert!(line.is_char_boundary(complete(&line).start));
            if repl.attempt(&line).is_err() && !line.contains(';') {
                prop_assert_eq!(repl.state(), before, "{}", line);
            }
        }
    }
}
