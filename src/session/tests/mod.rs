mod beginners;
mod boards;
mod commands;
mod learning;
mod modes;
mod predicting;
mod talks;

use super::{reply::Arrival, testing::Repl, *};
use crate::{
    puzzle::{Outcome, testing::built_in},
    search::{Limit, Problem, Settings},
};

#[track_caller]
fn check_path(puzzle: &str, script: &str, path: &str) {
    let mut repl = Repl::on(puzzle);
    repl.run(script);
    assert_eq!(repl.path(), path, "{script}");
}

#[track_caller]
fn check_pops(script: &str, pops: usize) {
    let mut repl = Repl::on("intro");
    repl.run(script);
    assert_eq!(repl.pops(), pops, "{script}");
}

#[test]
fn tilting_by_hand_changes_the_path() {
    check_path("intro", "l; down; tilt r u", "LDRU");
    check_path("intro", "lll", "L");
    check_path("intro", "ldrulddd", "LDRUL");
    check_path("intro", "ldr; undo; undo; redo", "LD");
    check_path("intro", "ldr; reset", "");
    check_path("intro", "l; peek; hint; solve; order d", "L");
}

#[test]
fn the_marbles_stand_where_the_path_leads_however_it_came_about() {
    let mut repl = Repl::on("intro");
    for command in "ldr; undo; u; reset; redo; redo; step 4; undo; r; back; continue; reset; ldrul; undo".split("; ") {
        repl.run(command);
        let scene = repl.session.scene();
        let last = scene.settings.rules().play.along(scene.board(), scene.board().start(), &scene.path).last();
        let expected = last.map_or((scene.board().start(), Outcome::Playing), |tilt| (tilt.after(), tilt.outcome()));
        assert_eq!((scene.position, scene.outcome), expected, "after {command}");
    }
}

#[test]
fn stepping_sets_the_path_and_tilting_leaves_the_search_alone() {
    check_path("intro", "r; step 4; d", "LD");
    check_pops("step 4; d; reset; step", 5);
}

#[test]
fn following_the_hints_wins_in_the_fewest_tilts() {
    let mut repl = Repl::on("zigzag");
    while repl.session.scene().outcome == Outcome::Playing {
        let Reply::Hint(Some(win)) = repl.run("hint") else { panic!("no hint after {}", repl.path()) };
        repl.run(win[0].toward.name());
    }
    assert_eq!((repl.session.scene().outcome, repl.path().len()), (Outcome::Won, 24));
}

#[test]
fn each_stepping_command_ends_on_its_pop() {
    check_pops("step; s 2", 3);
    check_pops("si; si; si; si", 0);
    check_pops("si; si; si; si; si", 1);
    check_pops("level; level", 5);
    check_pops("continue; back 3", 7);
    check_pops("goto 999", 10);
    check_pops("goto 3; back 999", 0);
    check_pops("c; restart", 0);
}

#[test]
fn a_breakpoint_stops_the_run_in_both_directions() {
    check_pops("break depth 2; c", 6);
    check_pops("break red 2,1 and lost; c", 4);
    check_pops("break queue 4; c; c", 2);
    check_pops("goto 9; break depth 1; rc", 5);
    check_pops("goto 9; break won; rc", 0);
    check_pops("break depth 1; break depth 2; delete 1; c", 6);
}

#[test]
fn a_board_is_built_in_three_commands() {
    let mut repl = Repl::on("intro");
    repl.run("step; new 3 7; put B 1,4; put # 1,2");
    assert_eq!((repl.session.scene().board().rows()[1].clone(), repl.pops()), ("#R#.BO#".into(), 0));
    repl.run("l; restart here");
    assert_eq!(repl.session.scene().board().rows()[1], "#R#B.O#");
}

#[test]
fn ctrl_c_keeps_the_search_where_it_got_to() {
    for script in ["c", "break won; c"] {
        let mut repl = Repl::on("explosion");
        repl.run("set algorithm no-visited");
        repl.host.interrupts_at = Some(5000);
        assert!(matches!(repl.run(script), Reply::Arrived(_, Arrival::Interrupted)));
        assert!((5000..10_000).contains(&repl.pops()));
        repl.host.interrupts_at = None;
        repl.run("c");
        assert_eq!(repl.pops(), 38_314);
    }
}

#[test]
fn a_saved_script_needs_no_other_file() {
    let mut teacher = Repl::on("tiny");
    teacher.host.files.insert("two.txt".into(), format!("{}{}", built_in("ten"), built_in("crowd")));
    teacher.run("set limit none; load two.txt 2; put . 1,3; break lost; c; si; predict; skip; stop; d; undo");
    teacher.run("save script talk");
    let mut elsewhere = Repl::on("maze");
    elsewhere.run("set mistake stack; break won; step 3");
    elsewhere.run(&teacher.host.files["talk"]);
    assert_eq!(elsewhere.state(), teacher.state());
}

#[test]
fn a_saved_script_keeps_the_problem_and_a_limit_that_is_not_its_own() {
    let settings = Settings { limit: Some(Limit::default()), ..Problem::NoLimit.settings() };
    let mut teacher = Repl::new(built_in("tiny"), settings);
    teacher.run("save script talk");
    let mut elsewhere = Repl::on("maze");
    elsewhere.run(&teacher.host.files["talk"]);
    assert_eq!(elsewhere.session.scene().settings, settings);
}

#[test]
fn a_script_of_format_1_still_runs() {
    let mut repl = Repl::on("intro");
    repl.run("// marbles script, format 1\nset defaults\nset order DURL\n4 6\n######\n#R..B#\n###O##\n######\ngoto 1\nsubstep\ntilt d\n");
    assert_eq!((repl.pops(), repl.path().as_str()), (1, "RD"));
}

#[test]
fn a_paste_is_a_script_or_text_with_boards() {
    let entries = |text: &str| {
        let mut input = Input::default();
        input.push_paste(text);
        std::iter::from_fn(|| input.next(false)).map(|it| matches!(it.entry, Entry::Board(_))).collect::<Vec<_>>()
    };
    assert_eq!(entries("3 5\n#####\n#RBO#\n#####\nstep; back"), [true, false, false]);
    assert_eq!(entries("3 5\n#####\n#RBO#\n#####\nstpe"), [true, false]);
    assert_eq!(entries("test 1\n3 5\n#####\n#RBO#\n#####"), [true]);
    assert_eq!(entries("예제 1\n// #####\n// #RBO#\n// #####\nanswer -1"), [true]);
}
