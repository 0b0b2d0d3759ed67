mod forms;
mod mazes;

use std::{fs, path::Path};

use itertools::Itertools;
use proptest::prelude::*;
use snapbox::{Data, assert_data_eq};

use super::*;
use crate::puzzle::testing::*;

fn read(text: &str) -> Vec<Result<Board, ReadError>> {
    boards(text, Hole::Needed, Game::Marbles).map(|it| it.board.map_err(|damage| damage.placed_in(text))).collect()
}

/// Each file has a text, a rule, and a line for each board that is read from the text.
#[test]
fn the_cases_are_read_as_their_files_say() {
    const RULE: &str = "\n===== is read as =====\n";
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/boards")).unwrap().collect_vec();
    assert!(!files.is_empty());
    for path in files.into_iter().map(|it| it.unwrap().path()) {
        let whole = fs::read_to_string(&path).unwrap();
        let (text, _) = whole.split_once(RULE).unwrap();
        let line = |it: Result<Board, ReadError>| it.map_or_else(|error| error.to_string(), |it| it.rows().join(" "));
        let got = read(text).into_iter().map(line).join("\n");
        assert_data_eq!(format!("{text}{RULE}{got}\n"), Data::read_from(&path, None).raw());
    }
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "예제\n3 5\n#####\n#RBO#\n#####\n";
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let saved = [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{text}").into_bytes(),
        little(&format!("\u{feff}{text}")),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    saved.into_iter().for_each(|bytes| assert_eq!(decode(&bytes), text));
    let in_another = decode(&encoding_rs::EUC_KR.encode(text).0);
    assert!(in_another.starts_with(NOT_DECODED) && in_another.ends_with(&text["예제".len()..]));
}

#[test]
fn a_lone_row_is_a_sketch_only_where_no_hole_is_needed() {
    let sketch = |text| {
        boards(text, Hole::Optional, Game::Marbles).exactly_one().ok().unwrap().board.map(|it| it.rows().join(" "))
    };
    for text in ["#..BR#", " # . . b r #\n", "\"#..BR#\""] {
        assert_eq!(sketch(text).unwrap(), "###### #..BR# ######");
        assert_eq!(read(text)[0].as_ref().unwrap_err().cause, Cause::NoBoard);
    }
    assert_eq!(sketch("#.XBR#"), Err(UnplacedError::at(2, Cause::Stray('X'))));
    assert_eq!(sketch("see #..BR#"), Err(UnplacedError::at(0, Cause::NoBoard)));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_strict_reader_and_the_other_agree(board in any_board()) {
        let text = board.to_string();
        prop_assert_eq!(strict::judge_input(&text, Game::Marbles), Some((board.clone(), "")));
        let group = group::groups(&text, 0).exactly_one().ok().unwrap();
        prop_assert_eq!(assemble::assemble(&text, &group, Hole::Needed, Game::Marbles), Ok(board));
    }
}
