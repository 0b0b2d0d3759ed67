//! Korean particles. Which form follows a word depends on the last sound of the word as it is read aloud.

use fluent_bundle::{FluentArgs, FluentValue};

use crate::view::text::Line;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sound {
    Vowel,
    /// ㄹ. It is a consonant to every particle but 으로.
    Rieul,
    Consonant,
}

/// Each as it follows a consonant, and as it follows a vowel.
const PARTICLES: [[&str; 2]; 5] = [["이", "가"], ["을", "를"], ["은", "는"], ["과", "와"], ["으로", "로"]];

/// Fluent's `JOSA($word, "을")`: the particle alone, so that a mark or a backtick can close before it.
pub fn josa<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let chosen = match arguments {
        [FluentValue::String(word), FluentValue::String(form)] => after(&Line::marked_up(word).to_string(), form),
        [FluentValue::Number(count), FluentValue::String(form)] => after(&count.as_string(), form),
        _ => None,
    };
    chosen.map_or(FluentValue::Error, FluentValue::from)
}

/// `form` is either form of the particle. `None` if it is no particle.
pub(super) fn after(word: &str, form: &str) -> Option<&'static str> {
    let [after_consonant, after_vowel] = PARTICLES.into_iter().find(|it| it.contains(&form))?;
    Some(match last_sound(word) {
        Sound::Vowel => after_vowel,
        Sound::Rieul if after_vowel == "로" => after_vowel,
        Sound::Rieul | Sound::Consonant => after_consonant,
    })
}

/// Brackets and other punctuation are not read, so the cell (2,3) ends as 3 does.
fn last_sound(text: &str) -> Sound {
    let spoken = text.trim_end_matches(|it: char| !it.is_alphanumeric());
    let before = |is_part: fn(char) -> bool| spoken.trim_end_matches(is_part).len();
    match spoken.chars().next_back() {
        None => of_symbol(text),
        Some('0'..='9') => of_number(&spoken[before(|it| it.is_ascii_digit())..]),
        Some('a'..='z' | 'A'..='Z') => of_english(&spoken[before(|it| it.is_ascii_alphabetic())..]),
        Some(letter) => of_hangul(letter),
    }
}

fn of_hangul(letter: char) -> Sound {
    /// Syllables are numbered by their parts, the final consonant last. Final 0 is none.
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;
    match letter {
        '가'..='힣' => match (u32::from(letter) - u32::from('가')) % FINALS {
            0 => Sound::Vowel,
            RIEUL => Sound::Rieul,
            _ => Sound::Consonant,
        },
        // A lone consonant is read by its name, like 니은. macOS writes a file's name with its finals apart.
        'ㄹ' | '\u{11af}' => Sound::Rieul,
        'ㄱ'..='ㅎ' | '\u{11a8}'..='\u{11c2}' => Sound::Consonant,
        _ => Sound::Vowel,
    }
}

fn of_number(digits: &str) -> Sound {
    match digits.chars().next_back() {
        // 이, 사, 오, 구
        Some('2' | '4' | '5' | '9') => Sound::Vowel,
        // 일, 칠, 팔
        Some('1' | '7' | '8') => Sound::Rieul,
        // 삼, 육, and for a last 0: 영, 십, 백, 천, 만, 억
        _ => Sound::Consonant,
    }
}

fn of_symbol(text: &str) -> Sound {
    match text.chars().next_back() {
        // 샵, 점, 세미콜론, 콜론
        Some('#' | '.' | ';' | ':') => Sound::Consonant,
        // 별
        Some('*') => Sound::Rieul,
        _ => Sound::Vowel,
    }
}

/// As Korean borrows it: `step` is 스텝, `hint` 힌트, and `undo` 언두. For a word of the user's this is a fair guess.
fn of_english(word: &str) -> Sound {
    let lower = word.to_ascii_lowercase();
    let is_a_path = lower.chars().all(|it| "udlr".contains(it));
    let is_spelled_out = is_a_path || !lower.contains(is_a_vowel) || word == word.to_ascii_uppercase();
    let ends = |endings: &[&str]| endings.iter().any(|it| lower.ends_with(it));
    if is_spelled_out {
        // 엘 and 알; 엠 and 엔.
        return match lower.chars().next_back() {
            Some('l' | 'r') => Sound::Rieul,
            Some('m' | 'n') => Sound::Consonant,
            _ => Sound::Vowel,
        };
    }
    // After a short vowel, p, t and k close the syllable. After a long one or a consonant they get one of their own.
    let is_closed = lower.strip_suffix(['p', 't', 'k', 'b', 'c']).is_some_and(|it| it.ends_with(is_a_vowel));
    if ends(&["l", "le"]) {
        Sound::Rieul
    } else if ends(&["m", "me", "n", "ne", "ng", "ck"]) || is_closed && !ends(&["eak", "eat"]) {
        Sound::Consonant
    } else {
        Sound::Vowel
    }
}

fn is_a_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}

#[cfg(test)]
mod tests {
    use super::after;

    /// Each is a word with its particle, as it should be written.
    #[track_caller]
    fn check(written: &str) {
        for both in written.split(' ') {
            let (word, particle) = both.split_once('+').unwrap();
            assert_eq!(after(word, particle), Some(particle), "{both}");
        }
    }

    #[test]
    fn a_number_is_read_in_korean() {
        check("0+을 1+을 2+를 3+을 4+를 5+를 6+을 7+을 8+을 9+를 10+을 20+이 1,000+은 -1+을 13459+는 13460+은");
        check("0+으로 1+로 2+로 3+으로 6+으로 7+로 8+로 10+으로");
    }

    #[test]
    fn a_cell_and_a_state_end_as_their_last_number_does() {
        check("(2,3)+으로 (3,2)+로 (2,1)+로 (2,1)+은 (1,4)+는 B(2,10)+과 2,5+와 7x7+은");
    }

    #[test]
    fn a_path_and_an_abbreviation_are_spelled_out() {
        check("LDR+을 LDR+로 LDRUL+이 RD+를 DU+가 ldr+은 dul+은 q+는 rc+는 N+을 B+가 O+가 a.txt+를 a.html+을 a.py+를");
    }

    #[test]
    fn a_command_or_a_name_is_read_as_korean_borrows_it() {
        check("step+은 map+으로 back+을 put+은 reset+을 peek+은 level+로 level+은 lesson+을 none+으로 all+을");
        check("hint+는 undo+를 queue+가 continue+로 break+는 help+를 list+를 order+는 tree+를 path+와 repeat+는");
        check("overlap+과 red-first+와 plugged-hole+과 stack+은 limit-plus-one+은 split-visited+는 textbook+으로");
    }

    #[test]
    fn hangul_and_symbols_have_their_own_sounds() {
        check("구슬+이 구슬+로 구멍+으로 보드+를 위+로 왼쪽+으로 ㄴ+은 ㄹ+로 ㅏ+는 \u{1107}\u{1161}\u{11ab}+을");
        check("#+은 .+을 *+로 ?+는 +는");
    }

    #[test]
    fn either_form_asks_for_the_particle_and_nothing_else_does() {
        assert_eq!([after("3", "를"), after("3", "을"), after("3", "에")], [Some("을"), Some("을"), None]);
    }
}
