use proptest::prelude::*;

use super::{
    Direction::{Down, Left, Right, Up},
    ordering::{by_coordinates, each_alone, one_by_one, pushed_back},
    testing::*,
    *,
};

/// Tilts one lane of a board, written as a row. It is tried as a column too.
#[track_caller]
fn check_tilt(toward: Direction, before: &str, after: &str) {
    let walls = "#".repeat(before.len());
    let spare_hole = if before.contains('O') { walls.clone() } else { walls.replacen("##", "#O", 1) };
    let flat = board(&format!("{walls} {before} {walls} {spare_hole} {walls}"));
    let size = Size::new(before.len(), 5).unwrap();
    let pieces = size.cells().map(|cell| flat.grid()[Cell::new(cell.column(), cell.row())]).collect();
    let upright = Board::new(Grid { size, pieces }, Game::Marbles).unwrap();

    for (board, toward) in [(flat, toward), (upright, if toward == Left { Up } else { Down })] {
        let tilt = tilt(&board, board.start(), toward);
        let mut lane: Vec<char> = before.replace(['R', 'B'], ".").chars().collect();
        for marble in Marble::BOTH {
            if let Some(cell) = tilt.roll(marble).rest() {
                lane[usize::from(cell.along(toward))] = marble.letter();
            }
        }
        assert_eq!(String::from_iter(lane), after, "tilting {toward}");
    }
}

#[test]
fn the_marble_behind_stops_against_the_one_ahead() {
    check_tilt(Left, "#..RB.#", "#RB...#");
    check_tilt(Left, "#.B.R.#", "#BR...#");
    check_tilt(Right, "#R...B#", "#...RB#");
}

#[test]
fn a_wall_between_them_keeps_them_apart() {
    check_tilt(Left, "#.R#.B#", "#R.#B.#");
}

#[test]
fn marbles_at_the_wall_stay() {
    check_tilt(Left, "#RB...#", "#RB...#");
}

#[test]
fn a_marble_falls_as_it_passes_the_hole() {
    check_tilt(Right, "#R.O.B#", "#..O.B#");
    check_tilt(Left, "#R.O.B#", "#R.O..#");
}

#[test]
fn a_fallen_marble_does_not_plug_the_hole() {
    check_tilt(Right, "#BR.O.#", "#...O.#");
    check_tilt(Left, "#OB.R.#", "#O....#");
}

#[test]
fn cells_are_read_as_people_type_them() {
    for typed in ["2,1", "(2, 1)", "2 1", " [2,1] "] {
        assert_eq!(typed.parse::<Cell>().unwrap(), Cell::new(2, 1));
    }
    for typed in ["", "2", "2,1,0", "-1,2", "256,1", "a,b"] {
        assert!(typed.parse::<Cell>().is_err(), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_tilt_matches_the_oracle(board in any_board()) {
        for toward in Direction::ALL {
            let tilt = tilt(&board, board.start(), toward);
            let ours = Marbles { red: tilt.red.rest(), blue: tilt.blue.rest() };
            prop_assert_eq!(ours, oracle_tilt(&board, board.start().into(), toward));
        }
    }

    #[test]
    fn the_table_of_stops_holds_what_rolling_gives(board in any_board()) {
        for from in board.inside().filter(|&cell| !board.is_wall(cell)) {
            for toward in Direction::ALL {
                prop_assert_eq!(board.roll(from, toward), stops::roll(board.grid(), from, toward, None));
            }
        }
    }

    #[test]
    fn the_three_ways_of_ordering_agree(board in any_board()) {
        let start = board.start();
        for toward in Direction::ALL {
            let right = tilt(&board, start, toward);
            let by_dot_product = first_to_move(start, toward);
            prop_assert_eq!(one_by_one(&board, start, toward, by_dot_product).after(), right.after());
            match by_coordinates(start, toward) {
                Some(first) => prop_assert_eq!(first, by_dot_product),
                None => prop_assert_eq!(one_by_one(&board, start, toward, Marble::Red).after(), right.after()),
            }
            let alone = each_alone(&board, start, toward);
            let pushed = pushed_back(alone).map(|it| alone.with_roll(it, alone.roll(it).against(alone.red.to, toward)));
            prop_assert_eq!(pushed.unwrap_or(alone), right);
        }
    }
}
