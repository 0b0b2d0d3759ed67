//! Reading an answer as people type it, in English or in Korean.

use itertools::Itertools;

use super::{Answer, Choice, Expects};
use crate::{
    named::Named,
    puzzle::{Direction, Marble},
    search::Verdict,
    session::korean_mode,
};

/// For a kind of question, an answer and the words for it, without their spaces.
const WORDS: &[(Expects, Answer, &[&str])] = &[
    (Expects::Number, Answer::Number(0), &["none", "passed", "없음", "통과"]),
    (Expects::Cell, Answer::Falls, &["falls", "fall", "fell", "hole", "fallshole", "o", "구멍", "빠짐"]),
    (Expects::Marble, Answer::Marble(Marble::Red), &["r", "red", "빨강", "빨간", "빨간색", "빨간구슬"]),
    (Expects::Marble, Answer::Marble(Marble::Blue), &["b", "blue", "파랑", "파란", "파란색", "파란구슬"]),
    (Expects::Marble, Answer::Tie, &["t", "tie", "either", "neither", "both", "same"]),
    (Expects::Marble, Answer::Tie, &["상관없음", "상관없어", "같음", "동시", "둘다"]),
    (Expects::YesOrNo, Answer::YesOrNo(true), &["y", "yes", "yeah", "예", "네", "넵", "응", "맞아", "ㅇㅇ"]),
    (Expects::YesOrNo, Answer::YesOrNo(false), &["n", "no", "nope", "아뇨", "아님", "ㄴㄴ"]),
    (Expects::Verdict, Answer::Verdict(Verdict::Won), &["win", "wins", "성공"]),
    (Expects::Verdict, Answer::Verdict(Verdict::Lost), &["lose", "loses", "loss", "실패"]),
    (Expects::Verdict, Answer::Verdict(Verdict::Unmoved), &["nothing", "그대로", "제자리", "안움직임", "움직이지않음"]),
    (Expects::Verdict, Answer::Verdict(Verdict::Seen), &["방문", "방문함", "이미방문", "중복"]),
    (Expects::Verdict, Answer::Verdict(Verdict::Queued), &["new", "새", "새상태", "넣음", "큐에넣음"]),
    (Expects::Direction, Answer::Direction(Direction::Up), &["위쪽"]),
    (Expects::Direction, Answer::Direction(Direction::Down), &["아래쪽", "밑"]),
];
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
        let joined = text.replace(' ', "");
        if let Some((_, answer, _)) = WORDS.iter().find(|(kind, _, words)| *kind == self && words.contains(&&*joined)) {
            return Some(*answer);
        }
        match self {
            Self::Choice => {
                Choice::ALL.into_iter().find(|it| text.to_uppercase() == it.0.to_string()).map(Answer::Choice)
            }
            Self::Number => number(text).map(Answer::Number),
            Self::Cell => text.trim_start_matches(['r', 'b']).parse().ok().map(Answer::Cell),
            Self::Marble => None,
            Self::YesOrNo => {
                let is_a_no = !text.contains(' ') && (text.starts_with("아니") || text.starts_with("아닙"));
                is_a_no.then_some(Answer::YesOrNo(false))
            }
            Self::Verdict => {
                let name = text.split(" as ").next()?.split(':').next()?;
                Verdict::from_name(&name.replace([' ', '_'], "-")).ok().map(Answer::Verdict)
            }
            Self::Direction => text.parse().ok().map(Answer::Direction),
        }
    }
}

fn number(text: &str) -> Option<i64> {
    let mut names = KOREAN_NUMBERS.into_iter().chain([ENGLISH_NUMBERS]);
    let named = names.find_map(|names| names.split(' ').position(|name| name == text));
    let has_thousands = text.split(',').skip(1).all(|it| it.len() == 3);
    named.map(|it| it as i64).or_else(|| text.replace(',', "").parse().ok().filter(|_| has_thousands))
}

/// Whether the learner says that they do not know.
pub fn gives_up(typed: &str) -> bool {
    let typed = typed.to_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|it| typed.contains(it));
    let is_denied = typed.split(|it: char| !it.is_alphabetic()).any(|word| DENIALS.contains(&word));
    has(&["idk", "dunno", "몰라", "모르", "모름"]) || (is_denied && has(&["know", "idea", "sure"]))
}
