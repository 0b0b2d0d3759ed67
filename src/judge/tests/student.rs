//! Programs as learners write them, each with one bug. They use nothing of ours but a board's text, and
//! they note what a watcher would see.

use std::collections::{HashMap, VecDeque};

use crate::recording::Act;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    None,
    WrongOneStepsBack,
    WrongOneStepsBackGoingDown,
    NobodyStepsBack,
    StartIsAWall,
    RollsOverTheHole,
    CarriesOn,
    BreaksOnALoss,
    NeverLeft,
    RedOnlyKey,
    BothFallWins,
    /// Blue stops against a red that has fallen, and red wins if it falls after blue. So its answers are those of
    /// `BothFallWins`.
    HalfPluggedHole,
    BlueRollsOn,
    TakesTheNewest,
    NeverUnmarks,
    /// It tests visited at the top of the call, and never unmarks.
    ReturnsIfSeen,
    KeepsTheLastWin,
    OneTooMany,
    OneTooFew,
    CountsFromOne,
    /// As when the loop over a level runs on into the next.
    CountsTooFewAtTimes,
    BlueStartIsAWall,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Usual,
    StartUnmarked,
    WinOnTaking,
    Recursive,
}

type At = [i32; 2];
pub type Marbles = [At; 2];

pub struct Student {
    rows: Vec<String>,
    bug: Bug,
    pub deeds: Vec<Deed>,
}

#[derive(Clone, Copy)]
pub struct Deed(pub Act, pub Marbles);

impl Student {
    pub fn new(rows: Vec<String>, bug: Bug) -> Self {
        Self { rows, bug, deeds: Vec::new() }
    }

    pub fn taken(&self) -> Vec<Marbles> {
        self.deeds.iter().filter(|it| matches!(it.0, Act::Take | Act::Call)).map(|it| it.1).collect()
    }

    pub fn answer(&mut self, style: Style) -> i32 {
        let find =
            |letter| self.rows.iter().zip(0..).find_map(|(row, at)| Some([at, row.find(letter)? as i32])).unwrap();
        let start = [find('R'), find('B')];
        let tilts = match style {
            Style::Recursive => self.backtrack(start, 0, &mut HashMap::from([(start, 0)])),
            _ => self.search(start, style),
        };
        let tilts = tilts.map(|it| if self.bug == Bug::CountsTooFewAtTimes { (it + 1) / 2 } else { it });
        tilts.map_or(-1, |it| it + i32::from(self.bug == Bug::CountsFromOne))
    }

    fn cell(&self, [row, column]: At) -> u8 {
        self.rows[row as usize].as_bytes()[column as usize]
    }

    fn limit(&self) -> i32 {
        10 + i32::from(self.bug == Bug::OneTooMany) - i32::from(self.bug == Bug::OneTooFew)
    }

    fn roll(&self, mut at: At, by: At) -> (At, i32) {
        let walls: &[u8] = match self.bug {
            Bug::StartIsAWall => b"#RB",
            Bug::BlueStartIsAWall => b"#B",
            _ => b"#",
        };
        let mut far = 0;
        while !walls.contains(&self.cell([at[0] + by[0], at[1] + by[1]]))
            && (self.cell(at) != b'O' || self.bug == Bug::RollsOverTheHole || far == 0)
        {
            (at, far) = ([at[0] + by[0], at[1] + by[1]], far + 1);
        }
        (at, far)
    }

    fn moves(&self, mut from: Marbles) -> Vec<Marbles> {
        let mut moves = Vec::new();
        for by in
            [[0, 1], [1, 0], [0, -1], [-1, 0]].into_iter().filter(|&it| self.bug != Bug::NeverLeft || it != [0, -1])
        {
            let [(red, red_far), (blue, blue_far)] = from.map(|at| self.roll(at, by));
            let mut to = [red, blue];
            let is_plugged = self.bug == Bug::HalfPluggedHole && red_far < blue_far;
            if red == blue && (self.cell(red) != b'O' || is_plugged) && self.bug != Bug::NobodyStepsBack {
                let is_wrong =
                    self.bug == Bug::WrongOneStepsBack || (self.bug == Bug::WrongOneStepsBackGoingDown && by == [1, 0]);
                to[usize::from((red_far > blue_far) == is_wrong)] = [red[0] - by[0], red[1] - by[1]];
            }
            let goes_on =
                if red == blue { &[Bug::BothFallWins, Bug::HalfPluggedHole][..] } else { &[Bug::BlueRollsOn] };
            if self.cell(to[1]) != b'O' || goes_on.contains(&self.bug) {
                moves.push(to);
                from = if self.bug == Bug::CarriesOn { to } else { from };
            } else if self.bug == Bug::BreaksOnALoss {
                break;
            }
        }
        moves
    }

    fn search(&mut self, start: Marbles, style: Style) -> Option<i32> {
        let bug = self.bug;
        let key = |marbles: Marbles| if bug == Bug::RedOnlyKey { [marbles[0]; 2] } else { marbles };
        let mut seen = Vec::from_iter((style != Style::StartUnmarked).then(|| key(start)));
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((marbles, depth)) = if bug == Bug::TakesTheNewest { queue.pop_back() } else { queue.pop_front() }
        {
            self.deeds.push(Deed(Act::Take, marbles));
            if self.cell(marbles[0]) == b'O' {
                return Some(depth);
            }
            for next in if depth < self.limit() { self.moves(marbles) } else { Vec::new() } {
                if self.cell(next[0]) == b'O' && style != Style::WinOnTaking {
                    return Some(depth + 1);
                } else if !seen.contains(&key(next)) {
                    seen.push(key(next));
                    self.deeds.push(Deed(Act::Put, next));
                    queue.push_back((next, depth + 1));
                }
            }
        }
        None
    }

    fn backtrack(&mut self, marbles: Marbles, depth: i32, fewest: &mut HashMap<Marbles, i32>) -> Option<i32> {
        self.deeds.push(Deed(Act::Call, marbles));
        let mut wins = Vec::new();
        let returns_if_seen = self.bug == Bug::ReturnsIfSeen;
        let is_turned_away = returns_if_seen && depth > 0 && fewest.insert(marbles, depth).is_some();
        for next in if depth < self.limit() && !is_turned_away { self.moves(marbles) } else { Vec::new() } {
            if self.cell(next[0]) == b'O' {
                wins.push(depth + 1);
            } else if returns_if_seen {
                wins.extend(self.backtrack(next, depth + 1, fewest));
            } else if fewest.get(&next).is_none_or(|&it| it > depth + 1 && self.bug != Bug::NeverUnmarks) {
                fewest.insert(next, depth + 1);
                wins.extend(self.backtrack(next, depth + 1, fewest));
            }
        }
        self.deeds.push(Deed(Act::Return, marbles));
        if self.bug == Bug::KeepsTheLastWin { wins.pop() } else { wins.into_iter().min() }
    }
}
