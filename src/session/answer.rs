//! Answers to questions, read as people type them, in English or in Korean.

use itertools::Itertools;

use super::command::korean_mode;
use crate::{
    named::Named,
    puzzle::{Board, Cell, Direction, Marble},
    search::Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Choice(Choice),
    Number(i64),
    Cell(Cell),
    Falls,
    Marble(Marble),
    Tie,
    YesOrNo(bool),
    Verdict(Verdict),
    Direction(Direction),
}

impl Answer {
    /// To stop on the hole's cell is to fall.
    pub(super) fn on(self, board: &Board) -> Self {
        if board.hole().map(Self::Cell) == Some(self) { Self::Falls } else { self }
    }
}

/// One of a few things that are offered, by its capital letter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice(pub char);

impl Choice {
    pub const ALL: [Self; 4] = [Self('A'), Self('B'), Self('C'), Self('D')];
}

/// What became of a question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Right,
    Wrong(Answer),
    Skipped,
}

impl Mark {
    pub(super) fn of(given: Option<Answer>, is_right: impl FnOnce(Answer) -> bool) -> Self {
        given.map_or(Self::Skipped, |given| if is_right(given) { Self::Right } else { Self::Wrong(given) })
    }
}

/// Why a question is shown with its hint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nudge {
    AskedFor,
    After(Answer),
}

impl Nudge {
    pub fn wrong_answer(self) -> Option<Answer> {
        if let Self::After(answer) = self { Some(answer) } else { None }
    }
}

/// How the question that is open has gone so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Tries {
    pub nudge: Option<Nudge>,
    /// The next answer is the last.
    pub has_missed: bool,
}

impl Tries {
    pub fn note(&mut self, nudge: Nudge) {
        self.has_missed |= nudge != Nudge::AskedFor;
        self.nudge = Some(nudge);
    }
}

/// The kind of answer that a question takes. It settles whether `r` is red or right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expects {
    Choice,
    Number,
    Cell,
    Marble,
    YesOrNo,
    Verdict,
    Direction,
}

const PADDING: [&str; 25] = [
    "it", "is", "a", "the", "at", "in", "to", "on", "go", "move", "state", "states", "tilt", "tilts", "pops", "depth",
    "line", "boards", "first", "marble", "상태", "구슬", "먼저", "깊이", "칸",
];
/// What Korean puts after a number.
const COUNTERS: [char; 7] = ['번', '개', '칸', '회', '줄', '가', '지'];
const POLITE_ENDINGS: [&str; 2] = ["이에요", "이요"];
const NUMBERS: [&str; 12] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"];

impl Expects {
    pub const ALL: [Self; 7] =
        [Self::Choice, Self::Number, Self::Cell, Self::Marble, Self::YesOrNo, Self::Verdict, Self::Direction];

    pub fn read(self, typed: &str) -> Option<Answer> {
        self.read_as_typed(typed).or_else(|| self.read_as_typed(&korean_mode::keys(typed)?))
    }

    /// The one answer in a sentence, such as "the blue one" or "row 3, column 4".
    pub(super) fn find_in(self, sentence: &str) -> Option<Answer> {
        let sentence = sentence.to_lowercase();
        let words = sentence.split(|it: char| !it.is_alphanumeric() && it != '-').filter(|it| !it.is_empty());
        let numbers = sentence.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        let is_denied = words.clone().any(|word| ["not", "t", "never", "아닌", "아님", "말고"].contains(&word));
        match self {
            Self::Cell if let Some([first, second]) = numbers.collect_array() => {
                let [row, column] =
                    [["row", "행"], ["col", "열"]].map(|it| it.iter().find_map(|name| sentence.find(name)));
                let is_column_first = row.is_some() && column.is_some() && column < row;
                self.read(&if is_column_first { format!("{second},{first}") } else { format!("{first},{second}") })
            }
            Self::YesOrNo => self.read(words.clone().next()?),
            Self::Choice => None,
            _ if is_denied => None,
            _ => words.filter_map(|word| self.read_as_typed(word)).all_equal_value().ok(),
        }
    }

    /// Whether it answers a question of some kind.
    pub(super) fn any_reads(typed: &str) -> bool {
        Self::ALL.iter().any(|expects| expects.read(typed).is_some())
    }

    fn read_as_typed(self, typed: &str) -> Option<Answer> {
        let typed = typed.to_lowercase();
        let typed = typed.trim_end_matches(['.', '!', '?', ':']);
        let words = POLITE_ENDINGS.iter().find_map(|it| typed.strip_suffix(it)).unwrap_or(typed).split_whitespace();
        let is_padding = |word: &&str| PADDING.contains(word) && (self, *word) != (Self::Choice, "a");
        let text = words.filter(|word| !is_padding(word)).collect::<Vec<_>>().join(" ");
        Some(match (self, text.as_str()) {
            (Self::Choice, _) => {
                Answer::Choice(Choice::ALL.into_iter().find(|it| text.to_uppercase() == it.0.to_string())?)
            }
            (Self::Number, "none" | "passed" | "없음") => Answer::Number(0),
            (Self::Number, _) if let Some(number) = NUMBERS.iter().position(|it| *it == text) => {
                Answer::Number(number as i64)
            }
            (Self::Number, _) => Answer::Number(text.trim_end_matches(COUNTERS).trim_end().parse().ok()?),
            (Self::Cell, "falls" | "fall" | "fell" | "hole" | "falls hole" | "o" | "구멍" | "빠짐") => {
                Answer::Falls
            }
            (Self::Cell, _) => Answer::Cell(text.trim_start_matches(['r', 'b']).parse().ok()?),
            (Self::Marble, "r" | "red" | "빨강" | "빨간" | "빨간색" | "빨간구슬") => {
                Answer::Marble(Marble::Red)
            }
            (Self::Marble, "b" | "blue" | "파랑" | "파란" | "파란색" | "파란구슬") => {
                Answer::Marble(Marble::Blue)
            }
            (Self::Marble, "t" | "tie" | "either" | "neither" | "both" | "same") => Answer::Tie,
            (Self::Marble, "상관없음" | "상관 없음" | "같음" | "동시" | "둘 다") => Answer::Tie,
            (Self::YesOrNo, "y" | "yes" | "예" | "네" | "응" | "ㅇㅇ") => Answer::YesOrNo(true),
            (Self::YesOrNo, "n" | "no" | "아니요" | "아니오" | "아니" | "아뇨" | "ㄴㄴ") => {
                Answer::YesOrNo(false)
            }
            (Self::Verdict, "win" | "wins" | "성공") => Answer::Verdict(Verdict::Won),
            (Self::Verdict, "lose" | "loses" | "loss" | "실패") => Answer::Verdict(Verdict::Lost),
            (Self::Verdict, "nothing" | "그대로") => Answer::Verdict(Verdict::Unmoved),
            (Self::Verdict, "new") => Answer::Verdict(Verdict::Queued),
            (Self::Verdict, _) => {
                let name = text.split(" as ").next()?.split(':').next()?.replace([' ', '_'], "-");
                Answer::Verdict(Verdict::from_name(&name).ok()?)
            }
            (Self::Direction, "위쪽" | "아래쪽") => Answer::Direction(text.trim_end_matches('쪽').parse().ok()?),
            (Self::Direction, _) => Answer::Direction(text.trim_end_matches(['으', '로']).parse().ok()?),
            _ => return None,
        })
    }
}

/// Whether the learner says that they do not know.
pub(super) fn gives_up(typed: &str) -> bool {
    let typed = typed.to_lowercase();
    ["know", "idk", "dunno", "idea", "unsure", "sure", "몰라", "모르", "모름"].iter().any(|it| typed.contains(it))
}
