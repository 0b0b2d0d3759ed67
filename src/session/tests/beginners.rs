//! What people type who have not read `help`, or whose keyboard is in Korean mode.

use crate::session::{
    Reply,
    command::{ReadAs, TABLE, parse, rewording::REWORDINGS},
    korean_mode::keys,
    testing::Repl,
};

/// Each row is `TYPED -> EXPECTED`, with `;` between rows.
fn rows(table: &str) -> impl Iterator<Item = [&str; 2]> {
    table.split(';').map(|row| row.split_once(" -> ").map(|(typed, it)| [typed.trim(), it.trim()]).unwrap())
}

#[test]
fn a_listed_rewording_is_done() {
    let table =
        "show queue -> queue; print visited -> visited; show -> board; show me the map -> map;
        move left -> tilt left; go up -> tilt up; roll to the right -> tilt right; north -> tilt up; go back -> back;
        step back -> back; step back 2 -> back 2; next step -> step; pop -> step; pop 3 -> step 3;
        step to 4 -> goto 4; go back to 1 -> goto 1; undo all -> reset; back all -> restart;
        tutorial -> lesson; quiz -> predict; list puzzles -> puzzles; open My.txt -> load My.txt;
        --help -> help; help me -> help; what is bfs -> help bfs; quit() -> quit; limit 5 -> set limit 5;
         what is a state -> help state;
        how to play -> help rules; mistake off -> set mistake none; set mistake off -> set mistake none; 도움말 -> help; 레슨 목록 -> lesson; 보드 보여줘 -> board;
        오른쪽으로 기울여 -> tilt right; 왼쪽으로 -> tilt left";
    for [typed, command] in rows(table) {
        let parsed = parse(typed).unwrap_or_else(|error| panic!("{typed}: {error:?}"));
        assert_eq!(parsed.read_as, Some(ReadAs::InOtherWords(command.into())), "{typed}");
    }
}

#[test]
fn the_rest_is_answered_with_the_command_that_was_wanted() {
    let table = "is it right? -> `tilt right`; left? -> `tilt left`; show reset -> `reset`;
        see right -> `tilt right`; is it a step -> `step`; please quit -> `quit`; move red -> `left`; print(queue) -> `queue`;
        step3 -> `step 3`; lesson2 -> `lesson 2`; `step` -> `step`; solve it -> `solve`; what is bfs? -> `help bfs`;
        set limit=5 -> `limit`; can I undo that? -> `undo`; where is blue -> `board`; what does pop mean -> `help pop`;
        what's next? -> `help next`; start -> `lesson 1`; run -> `continue`; go -> `step`; play -> `left`; move -> `left`; clear -> Ctrl-L;
        ls -> `puzzles`; setp -> `step`; test -> `marbles check FILE`; check -> `marbles check solution.py`; check A.java -> `marbles check A.java`;
        python3 my.py -> `marbles check my.py`; debug my.py -> `marbles debug my.py`;
        marbles solve x -> `marbles solve x`; set algorithm dfs -> `set mistake stack`; dfs -> `set mistake stack`;
        set algorithm bfs -> `set defaults`; tiny -> `load tiny`; red-first -> `set mistake red-first`;
        move red left -> `left`; answer -> `solve`; step all -> `continue`; del one -> `one` is not; 1 -> `lesson 1`; 큐가 뭐예요 -> `help words`; teach me -> `lesson 1`; move red to hole -> `left`;
        if red == hole: -> editor; ㄴㅅㄷㅅㅔ -> `step`; ㄴㅅ데 x -> `x` is not; 바나나 -> `바나나`";
    let mut repl = Repl::on("intro");
    repl.run("step 2; down");
    let before = repl.state();
    for [typed, advice] in rows(table) {
        let error = repl.attempt(typed).err().unwrap_or_else(|| panic!("`{typed}` was done")).to_string();
        assert!(error.contains(advice), "{typed}: {error}");
        assert_eq!(repl.state(), before);
    }
}

#[test]
fn every_rewording_reads_as_its_command() {
    for &(ours, theirs) in REWORDINGS {
        let arguments =
            ["", " 3", " tiny", " textbook"].into_iter().find(|it| parse(&format!("{ours}{it}")).is_ok()).unwrap();
        let command = |start: &str| parse(&format!("{start}{arguments}")).ok().map(|it| it.command);
        theirs.iter().for_each(|theirs| assert_eq!(command(theirs), command(ours), "{theirs}"));
    }
}

#[test]
fn other_words_tilt_in_a_lesson_and_after_one() {
    let mut repl = Repl::on("intro");
    repl.run("lesson 9; move right");
    assert_eq!(repl.path(), "R");
    repl.run("stop; 아래로");
    assert_eq!(repl.path(), "RD");
}

#[test]
fn a_command_is_never_taken_for_another() {
    TABLE.iter().for_each(|spec| assert_eq!(parse(spec.example).unwrap().read_as, None));
}

#[test]
fn undo_leads_to_back_only_if_the_search_made_the_tilt() {
    let mut repl = Repl::on("intro");
    assert!(repl.attempt("step; undo").err().unwrap().to_string().contains("`back`"));
    assert!(matches!(repl.run("step; d; undo"), Reply::Undone(_)));
    assert!(matches!(repl.run("undo"), Reply::LookedBack));
    assert_eq!((repl.pops(), repl.path()), (2, "".into()));
    assert!(matches!(repl.run("l; undo"), Reply::Undone(_)));
}

#[test]
fn back_before_any_pop_keeps_the_game_for_redo() {
    let mut repl = Repl::on("intro");
    assert!(matches!(repl.run("ld; back"), Reply::BackIsNotUndo));
    assert_eq!(repl.path(), "");
    repl.run("redo; redo");
    assert_eq!(repl.path(), "LD");
}

#[test]
fn korean_is_read_by_its_keys() {
    assert_eq!(keys("값 닭 왜 의 ㄳ ㅄ ㅘ ㅎ ㅣ 힣 ㄲ 2,3").unwrap(), "rkqt ekfr dho dml rt qt hk g l glg R 2,3");
    let table = "ㄴㅅ데 3 -> step 3; 여ㅡㅔ -> dump; ㅣㅇ겨 -> tilt ldru; ㅣㅐㅁㅇ 샤ㅜㅛ -> load tiny;
        ㅣㅐㅁㅇ 숙제.txt -> load 숙제.txt; ㄴㅁㅍㄷ ㄴㅊ갸ㅔㅅ ㅁ.ㅅㅌㅅ -> save script a.txt; set ㅣㅑㅡㅑㅅ 3 -> set limit 3; ㅔㅕㅅ ㄲ 1,1 -> put R 1,1;
        노ㅐㅈ 벼뎓 -> queue; 샤ㅣㅅ 하우 -> tilt 하우";
    for [typed, command] in rows(table) {
        let parsed = parse(typed).unwrap_or_else(|error| panic!("{typed}: {error:?}"));
        assert_eq!(parsed.read_as, Some(ReadAs::InKoreanMode(command.into())), "{typed}");
    }
}

#[test]
fn korean_directions_tilt() {
    let mut repl = Repl::on("intro");
    repl.run("왼쪽; 하우; tilt 위; order 오른쪽; ㅔㅕㅅ # 4,4; 좌; 아래 우 상");
    assert_eq!(repl.path(), "LDRU");
}
