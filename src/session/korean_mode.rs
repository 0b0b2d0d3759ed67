//! A keyboard that was left in Korean mode. On the usual two-set layout, the keys of `step` write ㄴㅅ데.

use crate::puzzle::library;

/// The keys of a syllable's three parts, each in Unicode's order.
const INITIALS: [&str; 19] =
    ["r", "R", "s", "e", "E", "f", "a", "q", "Q", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g"];
const VOWELS: [&str; 21] =
    ["k", "o", "i", "O", "j", "p", "u", "P", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b", "m", "ml", "l"];
const FINALS: [&str; 28] = [
    "", "r", "R", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "qt", "t", "T",
    "d", "w", "c", "z", "x", "v", "g",
];
/// Those of a consonant that stands alone, from ㄱ to ㅎ.
const CONSONANTS: [&str; 30] = [
    "r", "R", "rt", "s", "sw", "sg", "e", "E", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "Q", "qt", "t",
    "T", "d", "w", "W", "c", "z", "x", "v", "g",
];

/// The keys that were pressed. `None` if the text has no Korean.
pub fn keys(text: &str) -> Option<String> {
    let keys: String = text.chars().map(keys_of).collect();
    (keys != text).then_some(keys)
}

fn keys_of(letter: char) -> String {
    let after = |first: char| letter as usize - first as usize;
    match letter {
        'ㄱ'..='ㅎ' => CONSONANTS[after('ㄱ')].into(),
        'ㅏ'..='ㅣ' => VOWELS[after('ㅏ')].into(),
        '가'..='힣' => {
            let (start, last) = (after('가') / FINALS.len(), after('가') % FINALS.len());
            [INITIALS[start / VOWELS.len()], VOWELS[start % VOWELS.len()], FINALS[last]].concat()
        }
        _ => letter.into(),
    }
}

/// The lines that it may stand for. Korean after the command may be meant, so that comes first.
pub fn readings(line: &str) -> Vec<String> {
    let Some(whole) = keys(line) else { return Vec::new() };
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let names_a_puzzle = whole.split_whitespace().nth(1).is_some_and(|name| library::find(name).is_some());
    // No Korean word has a letter that stands alone.
    let is_korean = !names_a_puzzle && !rest.contains(|letter| ('ㄱ'..='ㅣ').contains(&letter));
    let first_only = keys(first).filter(|_| is_korean).map(|first| format!("{first} {rest}"));
    first_only.into_iter().chain([whole]).collect()
}
