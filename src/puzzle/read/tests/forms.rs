//! Any mix of the ways that people save boards, with and without a slip.

use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use super::read;
use crate::puzzle::{Board, read::decode, testing::*};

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
        |row| format!("list(\"{row}\"),"),
        |row| format!("\"{row}\".toCharArray(),"),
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

const SLIPS: &str = "#.ORB0X7*-?é가＃ ,'\"[]/|\\:<\u{1b}";

/// Every text that is one deletion, replacement or insertion away, at this offset.
fn slips_at(text: &str, offset: usize) -> impl Iterator<Item = String> {
    let (before, onward) = text.split_at(offset);
    let after = &onward[onward.chars().next().map_or(0, char::len_utf8)..];
    let others = SLIPS.chars().flat_map(move |it| [format!("{before}{it}{after}"), format!("{before}{it}{onward}")]);
    others.chain([format!("{before}{after}")])
}

/// The slip is reported, does no harm, or is an edit of one cell. The boards around it are untouched.
fn check_slip(text: &str, [first, second, third]: &[Board; 3]) {
    let got = read(text);
    let [Ok(before), slipped, Ok(after)] = &got[..] else {
        panic!("{text}\n{:?}", got.iter().map(Result::is_ok).collect_vec())
    };
    assert!(before == first && after == third, "{text}");
    if let Ok(board) = slipped {
        let changed = board.grid().pieces.iter().zip(&second.grid().pieces).filter(|(a, b)| a != b).count();
        assert!(board.size() == second.size() && changed <= 1, "{text}\n{board}");
    }
}

/// Half of them have spare rows of walls, which can be dropped and still leave a legal board.
fn walled_board() -> impl Strategy<Value = Board> {
    (any_board(), 0..3usize, any::<bool>()).prop_map(|(it, above, is_walled)| {
        let mut rows = it.rows();
        let spare = if is_walled { vec![rows[0].clone(); 2] } else { Vec::new() };
        rows.extend(spare.iter().skip(above).cloned());
        board(&spare.iter().take(above).chain(&rows).join(" "))
    })
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_mix_of_forms_reads_back_the_same(boards in vec(walled_board(), 1..4), form in any_form()) {
        let text = form.write(&boards.iter().map(Board::rows).collect_vec());
        let got = read(&text).into_iter().map(|it| it.map(|it| it.rows())).collect_vec();
        prop_assert_eq!(got, boards.iter().map(|it| Ok(it.rows())).collect_vec(), "{}", text);
    }

    #[test]
    fn no_bytes_make_the_reader_panic(
        bits in vec(prop_oneof![
            9 => select(vec!["#", "###", "#####", "#RBO#", ".", "R", "O", "0", " ", "\n", "\n", "3 5", "0 0", "'", ",", "\\n", "가", "# "]).prop_map(|it| it.as_bytes().to_vec()),
            1 => vec(any::<u8>(), 1..3),
        ], 0..60),
    ) {
        let text = decode(&bits.concat());
        for error in read(&text).into_iter().filter_map(Result::err) {
            prop_assert!(error.place.line <= text.lines().count() + 1);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn every_slip_in_a_cell_is_read_rightly_or_reported(
        boards in [walled_board(), walled_board(), walled_board()],
        form in any_form(),
        place in 0..1000usize,
    ) {
        let mut rows = boards.iter().map(Board::rows).collect_vec();
        let text = form.write(&rows);
        let cell = boards[1].size().cell(place % boards[1].size().area());
        let (row, column) = (&mut rows[1][usize::from(cell.row())], usize::from(cell.column()));
        row.replace_range(column..=column, "@");
        let offset = form.write(&rows).bytes().zip(text.bytes()).position(|(marked, plain)| marked != plain).unwrap();
        slips_at(&text, offset).for_each(|slipped| check_slip(&slipped, &boards));
    }
}
