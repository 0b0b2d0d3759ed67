use itertools::Itertools;

use super::{has_board, read};

const MAZE: [&str; 3] = ["10111", "10101", "11101"];
const IN_LETTERS: [&str; 3] = ["S#...", ".#.#.", "...#G"];

fn rows_of(text: &str) -> Vec<String> {
    read(text).into_iter().map(|it| it.map_or_else(|error| error.to_string(), |it| it.rows().join(" "))).collect()
}

#[test]
fn a_maze_is_the_same_however_it_is_saved() {
    for rows in [MAZE, IN_LETTERS] {
        let with = |between: &str| rows.map(|it| it.chars().join(between));
        let as_lists = |between: &str| rows.iter().map(|it| format!("{:?}", it.chars().collect_vec())).join(between);
        let plain = rows.join("\n");
        for text in [
            plain.clone(),
            plain.to_lowercase(),
            format!("3 5\n{plain}\n13\n"),
            format!("Maze 1\n\n3, 5\n\n{}\n\nThe answer is 12.", rows.join("\n\n")),
            format!("### 미로 ###\n```\n  {}  \n```", rows.join("  \n  ")),
            rows.join("\n\n"),
            with(" ").join("\n"),
            with("\t").join("\n"),
            format!("Homework,,,,\n3,5,,,\n,,,,\n{}\n,,,,\n", with(",").join("\n")),
            format!("maze = [{}]", as_lists(", ")),
            format!("maze = [\n    {},\n]", as_lists(",\n    ")),
            format!("[\n\"{}\"\n]", rows.join("\",\n\"")),
            read(&plain)[0].as_ref().unwrap().on_one_line(),
        ] {
            assert_eq!(rows_of(&text), [rows.join(" ")], "{text}");
        }
    }
}

#[test]
fn each_form_has_its_own_floor() {
    for (text, rows) in [
        ("0 1\n0 0", "01 00"),
        ("2\n1 0\n1 1", "10 11"),
        ("int a[2][2] = {{1,1},{0,1}};", "11 01"),
        ("#A#\n# #\n#B#", "#S# #.# #G#"),
        ("S #\n   \n# E", "S.# ... #.G"),
        ("  S #\n    #\n  # E", "S.# ..# #.G"),
        ("2 3\n S#\n  E", ".S# ..G"),
        ("S,,#\n#,,E", "S.# #.G"),
        ("E.\n.S", "G. .S"),
    ] {
        assert_eq!(rows_of(text), [rows], "{text}");
    }
    assert_eq!(
        rows_of("2 2\n11\n01\n2 2\n1x\n11\n\n2 2\n00\n00").iter().map(|it| &it[..4]).join("|"),
        "11 0|5:2:|00 0"
    );
    assert_eq!(rows_of("S.\n.G\n\nS#\n.G"), ["S. .G", "S# .G"]);
}

#[test]
fn damage_has_its_place_and_its_cause() {
    for (text, error) in [
        ("2 3\n111\n110", "3:3: the first cell and the last have different digits"),
        ("3 3\n111\n11\n111", "3:3: this row has 2 cells, but the board is 3 wide"),
        ("3 3\n111\n1l1\n111", "3:2: 'l' is not a cell of this maze"),
        ("1111 <- start\n1111\n1111", "1:6: '<' is not a cell of this maze"),
        ("NaN,0,1\n1,1,1\n0,0,1", "1:1: 'N' is not a cell of this maze"),
        ("first row: 1111\n1111\n1111", "1:1: 'f' is not a cell of this maze"),
        ("S..#\n.#,#\n...E", "2:3: ',' is not a cell of this maze"),
        ("3 3\nlll\n111\n111", "1:1: the size line says 3 rows, but the board has 2"),
        ("4 3\n111\n111", "1:1: the size line says 4 rows, but the board has 2"),
        ("2 4\n111\n111", "1:1: the size line says 4 columns, but the rows have 3"),
        ("111\n111\n\n111\n111", "4:1: an empty line stands above this row"),
        ("3 2\n0 0 1\n0 -1 0", "3:3: these numbers are no board"),
        ("1 1 1\n1 10 1", "2:3: these numbers are no board"),
        ("5 17", "1:1: these numbers are no board"),
        ("S..\n.#.", "1:1: this maze has no goal"),
        ("..#\n.#E", "1:1: this maze has no start"),
        ("S.#\n.SE", "2:2: this is a second start: the maze already has one at (0,0)"),
        ("S.#\n.xE", "2:2: 'x' is not a cell of this maze"),
        ("S #\n#\n# E", "2:2: this row has 1 cells"),
        ("1 3\n111", "1:1: a maze has from 2 to 255 cells a side"),
    ] {
        assert!(matches!(&rows_of(text)[..], [only] if only.starts_with(error)), "{text}: {:?}", rows_of(text));
    }
}

#[test]
fn no_slip_in_one_cell_passes_for_a_sound_maze() {
    for (rows, size_line) in [MAZE, IN_LETTERS].into_iter().cartesian_product(["", "3 5\n"]) {
        let text = rows.join("\n");
        for (at, slip) in text.match_indices(|it| it != '\n').cartesian_product(["", "x", "2", "?", "11", "가"]) {
            let slipped = format!("{size_line}{}{slip}{}", &text[..at.0], &text[at.0 + 1..]);
            assert!(read(&slipped).iter().all(Result::is_err), "{slipped}: {:?}", rows_of(&slipped));
        }
    }
}

#[test]
fn the_largest_maze_is_read_and_a_larger_one_is_refused() {
    let room = |side: usize| rows_of(&format!("{}\n", "1".repeat(side)).repeat(side)).remove(0);
    assert_eq!(room(255).len(), 256 * 255 - 1);
    assert!(room(256).contains("from 2 to 255") && room(300).contains("this one has 300"));
}

#[test]
fn numbers_beside_a_board_and_in_a_program_are_no_maze() {
    assert_eq!(rows_of("11\n11\n\n3 5\n#####\n#RBO#\n#####\n0 1\n1 0"), ["##### #RBO# #####"]);
    assert!(!has_board("dx = [0, 1, 0, -1]\ndy = [1, 0, -1, 0]\nfar[0][0] = 1\nsteps = [[0, 1], [0, -1]]"));
}
