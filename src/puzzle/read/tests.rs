use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::puzzle::{Board, testing::*};

const SMALL: &str = "##### #RBO# #####";

fn read(text: &str) -> Result<Vec<Board>, ReadError> {
    Boards::new(text).collect()
}

#[track_caller]
fn check_reads(text: &str, boards: &[&str]) {
    assert_eq!(read(text).unwrap().iter().map(|it| it.rows().join(" ")).collect_vec(), boards);
}

#[track_caller]
fn check_refuses(text: &str, start_of_error: &str) {
    let error = read(text).unwrap_err().to_string();
    assert!(error.starts_with(start_of_error), "{error}");
}

#[test]
fn a_damaged_board_is_reported_at_its_place() {
    check_refuses("4 5\n#####\n#RXB#\n#..O#\n#####", "3:3: 'X' is not a cell");
    check_refuses("4 5\n#####\n#R*B#\n#..O#\n#####", "3:3: '*' is not a cell");
    check_refuses("4 5\n#####\n#R B#\n#..O#\n#####", "3:3: a space is not a cell");
    check_refuses("#######\n#R…BO#\n#######", "2:3: the character U+2026 is not a cell");
    check_refuses("# # # # #\n# R * B #\n# . . O #\n# # # # #", "2:5: '*' is not a cell");
    check_refuses("4 5\n#####\n#RB#\n#..O#\n#####", "3:5: this row has 4 cells, but the board is 5 wide");
    check_refuses("4 5\n#####\n#R.B.#\n#..O#\n#####", "3:6: this row has 6 cells");
    check_refuses("4 5\n#####\n#R.B.\n#..O#\n#####", "3:5: the border is open at (1,4)");
    check_refuses("4 5\n#####\n#R.B#\n#R.O#\n#####", "4:2: a second red marble at (2,1)");
    check_refuses("x\n3 5\n#####\n#R.O#\n#####", "2:1: this board has no blue marble");
    check_refuses("4 5\n#####\n#RBO#\n#####", "1:1: the size line says 4 rows, but the board has 3");
    check_refuses("3 5\n#####\n#RBO#\n#...#\n#####", "1:1: the size line says 3 rows, but the board has 4");
    check_refuses("3 5\n#####\n#RBO#\n#####\n#####", "1:1: the size line says 3 rows, but the board has 4");
    check_refuses("3 6\n#####\n#RBO#\n#####", "1:1: the size line says 6 columns, but the rows have 5");
    check_refuses("3 5\n...\nRBO\n...", "1:1: no board found");
    check_refuses("3 5\n.....\n.RBO.\n.....", "2:1: the border is open");
    check_refuses("999 5\n#####\n#RBO#\n#####", "1:1: a board has at most 256 cells a side");
    check_refuses("#####\n*ORB#\n#####", "2:1: '*' is not a cell");
    check_refuses("#####\n#BR0R\n#####", "2:5: the border is open");
    check_refuses("##### #-BR# #####", "1:8: '-' is not a cell");
    check_refuses("", "1:1: no board found");
}

#[test]
fn code_is_no_board() {
    let code = r########"
#include <bits/stdc++.h>
#define MAX 10 10
##################
#  BOJ 13460     #
##################
if (a[i][j] == '#' || a[i][j + 1] == '#') continue;
cells = ['#', '.', 'O', 'R', 'B']
assert c in "#.ORB"
// #..RB.#  tilt left
// #RB...#
### Example 1 2
DecimalFormat("#.##");
"########;
    check_refuses(code, "1:1: no board found");
    check_reads(&format!("{code}\n# 3 5\n# #####\n# #RBO#\n# #####\n{code}"), &[SMALL]);
}

#[test]
fn banners_and_headings_are_not_rows() {
    check_reads("############\n#####\n#RBO#\n#####\n############", &[SMALL]);
    check_reads("##### One\n#####\n#RBO#\n#####\n\n##### Two\n\n#####\n#RBO#\n#####", &[SMALL, SMALL]);
    check_reads("### In\n###\n#R#\n#B#\n#O#\n###\n### Out\n-1", &["### #R# #B# #O# ###"]);
}

#[test]
fn rarer_forms_are_read() {
    check_reads("#3 5\n######\n##RBO#\n######", &[SMALL]);
    check_reads("3 5 # # # # # # R B O # # # # # #", &[SMALL]);
    check_reads("#####/#RBO#/#####", &[SMALL]);
    check_reads("3 5<br>#####<br>#RBO#<br>#####", &[SMALL]);
    check_reads("/*3 5\n#####\n#RBO#\n#####*/", &[SMALL]);
    check_reads("  0 1 2 3 4\n0 # # # # #\n1 # R B O #\n2 # # # # #", &[SMALL]);
    check_reads("|#|#|#|#|#|\n|#|R|B|O|#|\n|#|#|#|#|#|", &[SMALL]);
    check_reads("in = \"3 5\\n\" +\n \"#####\\n\" +\n \"#RBO#\\n\" +\n \"#####\\n\";", &[SMALL]);
    check_reads("#####\n#RBO#  <- was #R.O#\n#####\n#####\n#RBO#\n#####", &[SMALL, SMALL]);
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "예제\n3 5\n#####\n#RBO#\n#####\n";
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let saved = [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{text}").into_bytes(),
        encoding_rs::EUC_KR.encode(text).0.into_owned(),
        little(text),
        little(&format!("\u{feff}{text}")),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    saved.into_iter().for_each(|bytes| assert_eq!(decode(bytes), text));
}

#[test]
fn a_puzzle_file_keeps_its_title_and_note() {
    let text = "3 5\n#####\n#RBO#\n#####\n\nA title\nA note.\n";
    assert_eq!(pick(text, 1).unwrap().puzzle.unwrap().to_string(), text);
}

/// One way of saving boards: a choice for each habit that people have.
#[derive(Clone, Debug)]
struct Form {
    cells: fn(&str) -> String,
    case: fn(&str) -> String,
    has_size: bool,
    between_rows: &'static str,
    prefix: &'static str,
    suffix: &'static str,
    note: &'static str,
    around: [&'static str; 2],
}

fn any_form() -> impl Strategy<Value = Form> {
    let cells: Vec<fn(&str) -> String> = vec![
        |row| row.into(),
        |row| format!("\"{row}\","),
        |row| row.chars().join(" "),
        |row| format!("[{}],", row.chars().map(|it| format!("'{it}'")).join(", ")),
        |row| format!("{{{}}},", row.chars().map(|it| format!("'{it}'")).join(",")),
    ];
    let case: Vec<fn(&str) -> String> = vec![|row| row.into(), str::to_lowercase, |row| row.replace('O', "0")];
    let around = vec![
        ["", "\n\n\n"],
        ["예제 입력 1\n", "\n예제 출력 1\n7\n"],
        ["### Example 2\n\n```text\n", "\n```\n\n"],
        ["case = \"\"\"", "\"\"\"\n"],
        ["input : ", "\n=> -1\n"],
        ["board = [\n", "\n]\n"],
        ["run(\"", "\");\n"],
        ["Test\n", "\n#answer 10\n"],
    ];
    let prefix = vec!["", "\t  ", "// ", " * ", "# ", "> ", "> // "];
    let note = vec!["", "   <- 여기서 틀림", "  # red is here", " // 2 tilts"];
    let layout =
        (select(vec!["\n", "\n\n", " ", "\\n"]), select(prefix), select(vec!["", "  ", "\u{a0}"]), select(note));
    let form = (select(cells), select(case), any::<bool>(), layout, select(around));
    form.prop_map(|(cells, case, has_size, (between_rows, prefix, suffix, note), around)| {
        // Spaced cells on one line have only the size to say where the rows end.
        let has_size = has_size || (between_rows == " " && cells("##") == "# #");
        // Before spaced cells, `# ` looks like a wall. It can be told apart only if every row has it.
        let is_on_every_row = between_rows.starts_with('\n') && (has_size || !around[0].ends_with(['"', ' ']));
        let prefix = if prefix == "# " && cells("##") == "# #" && !is_on_every_row { "" } else { prefix };
        let note = if between_rows.starts_with('\n') { note } else { "" };
        Form { cells, case, has_size, between_rows, prefix, suffix, note, around }
    })
}

impl Form {
    fn write(&self, boards: &[Vec<String>]) -> String {
        let one = |rows: &Vec<String>| {
            let size = self.has_size.then(|| format!("{} {}", rows.len(), rows[0].chars().count()));
            let row = |row: &String| (self.cells)(&(self.case)(row)) + if row.contains('R') { self.note } else { "" };
            format!(
                "{}{}{}",
                self.around[0],
                size.into_iter().chain(rows.iter().map(row)).join(self.between_rows),
                self.around[1]
            )
        };
        boards.iter().map(one).join("").lines().map(|line| format!("{}{line}{}\n", self.prefix, self.suffix)).join("")
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_mix_of_forms_reads_back_the_same(boards in vec(any_board(), 1..4), form in any_form()) {
        let text = form.write(&boards.iter().map(Board::rows).collect_vec());
        let got = read(&text).map(|it| it.iter().map(Board::rows).collect_vec());
        prop_assert_eq!(got, Ok(boards.iter().map(Board::rows).collect_vec()), "{}", text);
    }

    #[test]
    fn one_damaged_cell_is_reported_or_is_a_legal_board(
        [first, second, third] in [any_board(), any_board(), any_board()],
        form in any_form(),
        place in 0..100usize,
        symbol in select("#.ORBX7*-?é".chars().collect_vec()),
    ) {
        // Two kinds of damage leave a legal board behind: to a spare row of walls, and to a wall
        // that the `# ` of a comment can stand in for.
        prop_assume!(second.rows().iter().filter(|row| !row.contains(|it| it != '#')).count() == 2);
        prop_assume!(form.prefix != "# " || (form.cells)("##") != "# #");
        let cell = second.size().cell(place % second.size().area());
        let mut rows = second.rows();
        let column = usize::from(cell.column());
        rows[usize::from(cell.row())].replace_range(column..=column, &symbol.to_string());
        let written = [first.rows(), rows, third.rows()];
        let text = form.write(&written);
        if let Ok(boards) = read(&text) {
            prop_assert_eq!(boards.iter().map(Board::rows).collect_vec(), written, "{}", text);
        }
    }

    #[test]
    fn no_bytes_make_the_reader_panic(
        bits in vec(prop_oneof![
            9 => select(vec!["#", "###", "#####", "#RBO#", ".", "R", "O", "0", " ", "\n", "\n", "3 5", "0 0", "'", ",", "\\n", "가", "# "]).prop_map(|it| it.as_bytes().to_vec()),
            1 => vec(any::<u8>(), 1..3),
        ], 0..60),
    ) {
        let text = decode(bits.concat());
        if let Err(error) = read(&text) {
            prop_assert!(error.place.line <= text.lines().count() + 1);
        }
    }
}
