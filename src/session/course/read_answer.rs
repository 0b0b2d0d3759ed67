//! Reading an answer as people type it, in English or in Korean.

use itertools::Itertools;

use super::{Answer, Choice, Expects};
use crate::{
    named::Named,
    puzzle::{Direction, Marble},
    search::Verdict,
    session::korean_mode,
};

const PADDING: &[&str] = &[
    "it", "is", "a", "the", "at", "in", "to", "on", "go", "move", "state", "states", "tilt", "tilts", "pops", "depth",
    "line", "boards", "moves", "cells", "minutes", "first", "marble", "상태", "구슬", "먼저", "깊이", "칸",
];
/// What Korean puts after an answer, the last first: a polite ending, a particle, and a word for what is counted.
const ENDINGS: &[&str] = &["이에요", "이요", "요", "으로", "로", "에", "줄", "번", "개", "칸", "회", "가지", "분"];
/// `t` is what is left of "isn't".
const DENIALS: &[&str] = &["no", "not", "t", "cannot", "dont", "never", "안", "아닌", "아님", "말고"];
const ENGLISH_NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven";
const KOREAN_NUMBERS: [&str; 2] = ["영 하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉 열", "영 한 두 세 네"];

impl Expects {
    pub const ALL: [Self; 7] =
        [Self::Choice, Self::Number, Self::Cell, Self::Marble, Self::YesOrNo, Self::Verdict, Self::Direction];

    pub fn read(self, typed: &str) -> Option<Answer> {
        self.read_as_typed(typed).or_else(|| self.read_as_typed(&korean_mode::keys(typed)?))
    }

    /// Whether it answers a question of some kind.
    pub fn any_reads(typed: &str) -> bool {
        Self::ALL.iter().any(|expects| expects.read(typed).is_some())
    }

    /// The one answer in a sentence, such as "the blue one" or "row 3, column 4".
    pub fn find_in(self, sentence: &str) -> Option<Answer> {
        let sentence = sentence.to_lowercase();
        let words = sentence.split(|it: char| !it.is_alphanumeric() && it != '-').filter(|it| !it.is_empty());
        let numbers = sentence.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        let is_denied = words.clone().any(|word| DENIALS.contains(&word));
        match self {
            Self::Cell if let Some([first, second]) = numbers.collect_array() => {
                let place = |names: [&str; 2]| names.iter().find_map(|name| sentence.find(name));
                let is_column_first = place(["row", "행"]).zip(place(["col", "열"])).is_some_and(|(r, c)| c < r);
                self.read(&if is_column_first { format!("{second},{first}") } else { format!("{first},{second}") })
            }
            Self::YesOrNo => self.read_as_typed(words.clone().next()?),
            Self::Choice => None,
            _ if is_denied => None,
            _ => words.filter_map(|word| self.read_as_typed(word)).all_equal_value().ok(),
        }
    }

    fn read_as_typed(self, typed: &str) -> Option<Answer> {
        let typed = typed.to_lowercase();
        let words = typed.trim_end_matches(['.', '!', '?', ':']).split_whitespace();
        let is_padding = |word: &&str| PADDING.contains(word) && (self, *word) != (Self::Choice, "a");
        let text = words.filter(|word| !is_padding(word)).join(" ");
        let bare = ENDINGS.iter().fold(text.as_str(), |text, it| text.strip_suffix(it).unwrap_or(text).trim_end());
        self.read_bare(&text).or_else(|| self.read_bare(bare))
    }

    fn read_bare(self, text: &str) -> Option<Answer> {
        match self {
            Self::Choice => {
                Choice::ALL.into_iter().find(|it| text.to_uppercase() == it.0.to_string()).map(Answer::Choice)
            }
            Self::Number => number(text).map(Answer::Number),
            Self::Cell => match text {
                "falls" | "fall" | "fell" | "hole" | "falls hole" | "o" | "구멍" | "빠짐" => Some(Answer::Falls),
                _ => text.trim_start_matches(['r', 'b']).parse().ok().map(Answer::Cell),
            },
            Self::Marble => marble(text),
            Self::YesOrNo => yes_or_no(text).map(Answer::YesOrNo),
            Self::Verdict => verdict(text).map(Answer::Verdict),
            Self::Direction => direction(text).map(Answer::Direction),
        }
    }
}

fn number(text: &str) -> Option<i64> {
    if matches!(text, "none" | "passed" | "없음" | "통과") {
        return Some(0);
    }
    let mut names = KOREAN_NUMBERS.into_iter().chain([ENGLISH_NUMBERS]);
    let named = names.find_map(|names| names.split(' ').position(|name| name == text));
    let has_thousands = text.split(',').skip(1).all(|it| it.len() == 3);
    named.map(|it| it as i64).or_else(|| text.replace(',', "").parse().ok().filter(|_| has_thousands))
}

fn marble(text: &str) -> Option<Answer> {
    match text.replace(' ', "").as_str() {
        "r" | "red" | "빨강" | "빨간" | "빨간색" | "빨간구슬" => Some(Answer::Marble(Marble::Red)),
        "b" | "blue" | "파랑" | "파란" | "파란색" | "파란구슬" => Some(Answer::Marble(Marble::Blue)),
        "t" | "tie" | "either" | "neither" | "both" | "same" => Some(Answer::Tie),
        "상관없음" | "상관없어" | "같음" | "동시" | "둘다" => Some(Answer::Tie),
        _ => None,
    }
}

fn yes_or_no(text: &str) -> Option<bool> {
    match text {
        "y" | "yes" | "yeah" | "예" | "네" | "넵" | "응" | "맞아" | "ㅇㅇ" => Some(true),
        "n" | "no" | "nope" | "아뇨" | "아님" | "ㄴㄴ" => Some(false),
        _ => (!text.contains(' ') && (text.starts_with("아니") || text.starts_with("아닙"))).then_some(false),
    }
}

fn verdict(text: &str) -> Option<Verdict> {
    match text.replace(' ', "").as_str() {
        "win" | "wins" | "성공" => Some(Verdict::Won),
        "lose" | "loses" | "loss" | "실패" => Some(Verdict::Lost),
        "nothing" | "그대로" | "제자리" | "안움직임" | "움직이지않음" => Some(Verdict::Unmoved),
        "방문" | "방문함" | "이미방문" | "중복" => Some(Verdict::Seen),
        "new" | "새" | "새상태" | "넣음" | "큐에넣음" => Some(Verdict::Queued),
        _ => Verdict::from_name(&text.split(" as ").next()?.split(':').next()?.replace([' ', '_'], "-")).ok(),
    }
}

fn direction(text: &str) -> Option<Direction> {
    match text {
        "위쪽" => Some(Direction::Up),
        "아래쪽" | "밑" => Some(Direction::Down),
        _ => text.parse().ok(),
    }
}

/// Whether the learner says that they do not know.
pub fn gives_up(typed: &str) -> bool {
    let typed = typed.to_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|it| typed.contains(it));
    let is_denied = typed.split(|it: char| !it.is_alphabetic()).any(|word| DENIALS.contains(&word));
    has(&["idk", "dunno", "몰라", "모르", "모름"]) || (is_denied && has(&["know", "idea", "sure"]))
}
