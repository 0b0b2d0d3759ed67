//! Boards that are typed, sketched, picked from a file and saved.

use crate::{
    puzzle::Game,
    session::{Input, testing::Repl},
};

/// An empty line is Enter.
fn type_in(repl: &mut Repl, input: &mut Input, lines: &str) {
    for line in lines.split('\n') {
        input.push_typed(line);
        repl.feed(input).unwrap();
    }
}

#[test]
fn a_sketch_can_be_tilted_and_given_a_hole() {
    let mut repl = Repl::on("intro");
    repl.run("#..BR#\nleft; restart here");
    assert_eq!(repl.rows(), "###### #BR..# ######");
    repl.run("put O 1,4");
    assert_eq!(repl.rows(), "###### #BR.O# ######");
}

#[test]
fn enter_leaves_the_prompt_for_rows_and_repeats_nothing() {
    let (mut repl, mut input) = (Repl::on("intro"), Input::default());
    type_in(&mut repl, &mut input, "step\n3 5");
    assert!(input.board_so_far().is_some());
    type_in(&mut repl, &mut input, "");
    assert!(input.board_so_far().is_none() && repl.pops() == 1);
    type_in(&mut repl, &mut input, "step");
    assert_eq!(repl.pops(), 2);
}

#[test]
fn a_paste_that_comes_line_by_line_may_have_an_empty_line_after_each() {
    let mut repl = Repl::on("intro");
    type_in(&mut repl, &mut Input::default(), "3 5\n\n#####\n\n#RBO#\n\n#####");
    assert_eq!(repl.rows(), "##### #RBO# #####");
}

#[test]
fn a_damaged_board_keeps_its_number_and_costs_no_other() {
    let mut repl = Repl::on("intro");
    repl.host.files.insert("notes".into(), "#####\n#RXO#\n#####\n\n#####\n#OBR#\n#####\n".into());
    assert!(repl.attempt("load notes").err().unwrap().to_string().starts_with("notes:2:3:"));
    repl.run("load notes 2");
    assert_eq!((repl.rows().as_str(), &repl.session.scene().loaded.damaged[..]), ("##### #OBR# #####", &[1][..]));
    assert!(repl.attempt("put R 1,3; save notes").err().unwrap().to_string().contains("holds 2 boards"));
}

#[test]
fn a_title_and_a_note_outlive_an_edit_and_a_saved_script() {
    let about = format!("3\n제목; with // marks\n\n  indented\n{}#..RB# is a sketch\n", "A long note.\n".repeat(500));
    let mut repl = Repl::on("intro");
    repl.host.files.insert("mine".into(), format!("3 6\n######\n#RB.O#\n######\n\n{about}"));
    repl.run("load mine; put R 1,3; save edited; save script talk; load tiny; source talk");
    repl.run("save replayed");
    for file in ["edited", "replayed"] {
        assert_eq!(repl.host.files[file], format!("3 6\n######\n#.BRO#\n######\n\n{about}"));
    }
}

#[test]
fn only_a_saved_script_prefers_a_puzzle_to_a_file_of_its_name() {
    let mut repl = Repl::on("intro");
    repl.run("load tiny; save script talk");
    let tiny = repl.rows();
    repl.host.files.insert("tiny".into(), "##### #RBO# #####".into());
    repl.run("source talk");
    assert_eq!(repl.rows(), tiny);
    repl.run("load tiny");
    assert_eq!(repl.rows(), "##### #RBO# #####");
}

#[test]
fn a_name_is_read_bare_or_quoted_with_its_option_on_either_side() {
    let mut repl = Repl::on("intro");
    repl.run(r#"save --force a b; save "c -f" --force; save script 'd'; save e - f; save "g h"#);
    let mut names: Vec<_> = repl.host.files.keys().collect();
    names.sort();
    assert_eq!(names, ["a b", "c -f", "d", "e - f", "g h"]);
}

#[cfg(unix)]
#[test]
fn a_name_may_have_a_shell_s_backslashes() {
    let mut repl = Repl::on("intro");
    repl.host.files.insert("my (own) 2".into(), "##### #RBO# #####".into());
    repl.run(r"load my\ \(own\)\ 2");
    assert_eq!(repl.rows(), "##### #RBO# #####");
}

const TWO_MARBLES: &str = "3 6\n######\n#RB.O#\n######";

fn game_after(script: &str) -> Game {
    let mut repl = Repl::on("intro");
    repl.run(script);
    repl.session.scene().settings.game
}

#[test]
fn a_puzzle_s_game_is_for_that_board_alone_and_a_chosen_one_lasts() {
    for next in [TWO_MARBLES, "new 5 5"] {
        for before in ["load room", "load ice; put # 1,1", "lesson 1; stop", "load room; set game roll; set defaults"] {
            assert_eq!(game_after(&format!("{before}\n{next}")), Game::Marbles, "{before}");
        }
        assert_eq!(game_after(&format!("set game roll; load room; load tiny\n{next}")), Game::Roll);
    }
}

#[test]
fn a_script_that_was_saved_when_a_puzzle_s_game_lasted_replays_as_it_was() {
    let mut repl = Repl::on("intro");
    repl.run(include_str!("../../../tests/cli/saved/script-1-after-a-maze.txt"));
    assert_eq!((repl.session.scene().settings.game, repl.path()), (Game::Walk, "RRR".into()));
    repl.run(TWO_MARBLES);
    assert_eq!(repl.session.scene().settings.game, Game::Marbles);
}

#[test]
fn a_script_and_a_link_bring_back_the_board_s_game_and_choose_no_other() {
    let pasted = format!("load room\n{TWO_MARBLES}");
    for script in ["load room", "load ice; put # 1,1", &pasted, "set game roll; load room; put # 2,2"] {
        let mut own = Repl::on("intro");
        own.run(&format!("{script}\nsave script saved"));
        let (link, state) = (own.session.link().script, own.state());
        own.run(TWO_MARBLES);
        for replayed in [&own.host.files["saved"], &link] {
            let mut other = Repl::on("intro");
            other.run(replayed);
            assert_eq!(other.state(), state, "{replayed}");
            other.run(TWO_MARBLES);
            assert_eq!(other.state(), own.state(), "{replayed}");
        }
    }
}

#[test]
fn edits_are_undone_one_by_one_and_only_on_their_own_board() {
    let mut repl = Repl::on("intro");
    repl.run("new 3 7; put # 1,3; put R 1,4; undo edit");
    assert_eq!(repl.rows(), "####### #RB#.O# #######");
    repl.run("undo edit");
    assert_eq!(repl.rows(), "####### #RB..O# #######");
    assert!(repl.attempt("undo edit").is_err() && repl.attempt("put # 1,3; load tiny; undo edit").is_err());
}
