//! The games with one marble.

use itertools::Itertools;

use super::{check_says, lines, screen};
use crate::{
    locale::Locale,
    named::Named,
    puzzle::Game,
    search::Mistake,
    session::{Error, command::TABLE, testing::Repl},
    view::{
        screens,
        terminal::{Room, report},
    },
};

pub const SCRIPTS: &str = "board;left;right;dr;undo;reset;peek;hint;solve;solve all;goto 0;step 5;substep;substep;map;tree;graph;queue;\
    queue boards;visited;visited grid;list;why 2;why up;why 2,2;path;compare;break;predict 20;hint;next;next;hint;next;stop;continue;\
    set;help;help words;help tape;help rules;help games;help bfs;mistakes;put # 1,1;set mistake stack;diverge;map;continue;\
    set limit 4;set algorithm backtracking;step 3;substep;list;why 2;queue;continue;new 5 5";

#[test]
fn no_screen_speaks_of_blue() {
    for (locale, game) in Locale::ALL.into_iter().cartesian_product([Game::Walk, Game::Roll]) {
        let helps = TABLE.iter().map(|it| format!("help {}", it.name));
        let mistakes = Mistake::ALL.iter().filter(|it| it.fits(game)).map(|it| format!("mistakes {}", it.name()));
        locale.during(|| {
            let mut repl = Repl::on("intro");
            repl.run(&format!("set game {}", game.name()));
            for script in SCRIPTS.split(';').map(String::from).chain(helps).chain(mistakes) {
                let said = screen(&mut repl, &script).to_lowercase();
                assert!(!["blue", "b(", "파란", "파랑"].iter().any(|it| said.contains(it)), "{script}:\n{said}");
            }
        });
    }
}

#[test]
fn the_wave_has_each_cell_s_depth_and_its_standing() {
    let screen = screen(&mut Repl::on("room"), "step 7");
    let rows = screen.lines().filter(|it| it.contains("## ")).map(|it| it[4..36].split_whitespace().join(" "));
    let expected = [". . . [3] . . . .", ". . [3] 2 [3] . . .", ". [3] <2> 1 [2] . . .", ". [2] 1 0 1 [2] . ."];
    assert_eq!(rows.skip(1).take(4).collect_vec(), expected, "{screen}");
}

#[test]
fn copies_pile_up_on_their_cells_and_all_of_the_room_is_in_sight() {
    let screen = screen(&mut Repl::on("room"), "set game walk; set algorithm marks-late; new 12 12; step 300");
    assert!(screen.contains(" 6 ## 5   6   7  <8> x23") && screen.contains("## 3   4   5   6   7  x55"), "{screen}");
    assert!(screen.contains("more..") && !screen.contains("Part of"), "{screen}");
}

#[test]
fn a_large_terminal_gets_a_larger_wave() {
    let mut repl = Repl::on("room");
    let reply = repl.run("step 7");
    let height = |room| {
        lines(&reply, &repl, room)
            .iter()
            .take_while(|it| !it.starts_with("queue"))
            .filter(|it| it.contains('#'))
            .count()
    };
    assert_eq!([Room::STANDARD, Room::of_terminal(200, 50)].map(height), [9, 23]);
}

#[test]
fn the_graph_draws_tree_edges_and_those_that_close_a_cycle() {
    check_says("room", "step 4; graph", "[=3,3]<-- 3,4 -->[3,5] ^: ^|v [+4,2]<-- <4,3> <--> =4,4 -->[4,5]");
    check_says("intro", "step 9; graph", "| +-R> 6 R(1,4) B(1,5) <------------|-|---<-+ D>7");
}

#[test]
fn what_needs_another_game_or_search_says_so_and_changes_nothing() {
    for (puzzle, before, refused, words) in [
        ("room", "step 2", "order left", "second marble"),
        ("room", "step 2", "break blue 1,1", "second marble"),
        ("room", "step 2", "break lost", "second marble"),
        ("room", "step 2", "why 1,1 2,2", "second marble"),
        ("room", "step 2", "set game marbles", "`put B ROW,COLUMN`"),
        ("room", "step 2", "set mistake red-first", "needs two marbles"),
        ("room", "set algorithm backtracking", "set problem 15653", "needs a limit"),
        ("intro", "step 2", "why 2,3", "two cells"),
        ("intro", "step 2", "#### #R.# #.O# ####", "--game walk"),
        ("intro", "set mistake overlap", "load room", "needs two marbles"),
        ("intro", "set algorithm backtracking", "set limit none", "needs a limit"),
        ("intro", "set algorithm backtracking", "set mistake limit-ignored", "never return"),
        ("intro", "set algorithm backtracking", "level", "about a queue"),
        ("intro", "set algorithm backtracking", "predict", "about a queue"),
    ] {
        let mut repl = Repl::on(puzzle);
        repl.run(before);
        let (state, error): (_, Error) = (repl.state(), repl.attempt(refused).err().expect(refused));
        let said = report(screens::error((&repl.session.scene()).into(), &error), Room::STANDARD).join(" ");
        assert!(said.contains(words) && repl.state() == state, "{refused}: {said}");
    }
}

#[test]
fn backtracking_brings_a_limit_where_there_is_none() {
    for script in ["load room; set algorithm backtracking", "set algorithm backtracking; set game roll"] {
        assert!(screen(&mut Repl::on("intro"), script).contains("The limit is 10"), "{script}");
    }
    assert!(screen(&mut Repl::on("intro"), "set algorithm backtracking; load ice; step").contains("The limit is 10"));
}

#[test]
fn a_saved_script_gives_its_own_game_whatever_the_game_was() {
    let scripts = [
        "load room; step 3",
        "load room; set game roll; left",
        "set game walk; new 4 6; set problem 13460; step",
        "load room; put B 1,1; set game marbles; step 2",
        "set mistake overlap; new 5 5; step",
        "load detour; set limit 9; set algorithm backtracking; step 4; substep; substep",
        "load room; lesson 6; stop; left",
    ];
    for (script, elsewhere) in scripts.into_iter().cartesian_product(["load tiny", "load ice", "set game walk"]) {
        let (mut teacher, mut pupil) = (Repl::on("intro"), Repl::on("intro"));
        teacher.run(&format!("{script}; save script talk"));
        pupil.run(elsewhere);
        pupil.run(&teacher.host.files["talk"]);
        assert_eq!(pupil.state(), teacher.state(), "{script} after {elsewhere}");
    }
}
