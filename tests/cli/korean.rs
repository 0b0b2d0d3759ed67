//! The program in Korean, and how the language is chosen.

use std::fs;

use unicode_width::UnicodeWidthStr;

use crate::place::{Place, in_project, transcript};

fn has_korean(text: &str) -> bool {
    text.contains(|it| ('가'..='힣').contains(&it))
}

/// Outside what is to be typed.
#[track_caller]
fn check_is_korean(text: &str) {
    const ENGLISH: [&str; 11] =
        ["the", "of", "is", "with", "your", "usage", "error", "print", "default", "possible", "commands"];
    let prose = text.split('`').step_by(2).collect::<String>().replace("COMMANDS", "").to_lowercase();
    let left = prose.split(|it: char| !it.is_ascii_alphabetic()).find(|word| ENGLISH.contains(word));
    assert!(has_korean(text) && left.is_none(), "{left:?} in:\n{text}");
}

#[test]
fn the_flag_wins_over_the_variable_and_a_script_ignores_the_system() {
    let place = Place::new();
    let said = |variable: &str, arguments: &[&str]| {
        let mut command = place.marbles(arguments);
        command.env("MARBLES_LANG", variable).env("LANGUAGE", "ko_KR").env("LC_ALL", "ko_KR.UTF-8");
        transcript(command, "")
    };
    assert!(said("", &["-e", "step"]).contains("Pop 1"));
    assert!(said("ko", &["--lang", "en", "-e", "step"]).contains("Pop 1"));
    assert!(said("fr", &["--lang", "en", "-e", "step"]).contains("Pop 1"));
    assert!(said("fr", &["-e", "step"]).starts_with("error: MARBLES_LANG is `fr`"));
    check_is_korean(&said("ko", &["-e", "step"]));
    check_is_korean(&said("en", &["--lang", "ko", "solve", "nowhere"]));
    check_is_korean(&said("en", &["solve", "nowhere", "--lang=ko"]));
    place.run(&["--lang", "fr"]).exits(2).complains("en, ko");
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_follows_the_system() {
    let place = Place::new();
    let mut command = place.marbles(&[]);
    command.env_remove("MARBLES_LANG").env("LANGUAGE", "ko_KR");
    crate::pty::Terminal::start(command).shows("너비 우선 탐색").quit();
}

#[test]
fn help_and_usage_errors_are_korean() {
    let place = Place::new();
    for name in ["", "solve", "trace", "check", "debug", "generate", "present", "handout", "worksheet", "completions"] {
        let arguments: Vec<_> = [name, "--help", "--lang", "ko"].into_iter().filter(|it| !it.is_empty()).collect();
        check_is_korean(&place.run(&arguments).exits(0).says("사용법: marbles").output);
    }
    for (arguments, words) in [
        ("solve --problm 1", "`--problem`을 입력하려고 했나요?"),
        ("--problem 1", "2178 중에서 고르세요"),
        ("--limit", "값이 빠졌습니다"),
        ("generate --count 0", "1부터 1000000까지"),
        ("check", "필요한 인자가 빠졌습니다"),
        ("check --csv --json a.py", "`--csv`와 `--json`은 함께"),
        ("-i -i", "한 번만"),
        ("worksheet tiny --key=1", "값을 붙이지 않는데"),
        ("help nothing", "없는 하위 명령"),
        ("--limit 3 solve", "--limit보다 앞에"),
    ] {
        let arguments: Vec<_> = ["--lang", "ko"].into_iter().chain(arguments.split(' ')).collect();
        check_is_korean(&place.run(&arguments).exits(2).complains(words).errors);
    }
}

#[test]
fn what_a_program_reads_is_the_same_in_both_languages() {
    let place = Place::new();
    for arguments in [&["solve", "--problem", "15644", "intro"][..], &["trace", "tiny"], &["-e", "dump"]] {
        let [english, korean] = ["en", "ko"].map(|code| place.run(&[arguments, &["--lang", code]].concat()).exits(0));
        assert_eq!(english, korean);
    }
}

#[test]
fn what_is_saved_in_one_language_opens_whole_in_the_other() {
    for (saving, opening, title) in [("ko", "en", "가장 작은 예제"), ("en", "ko", "The smallest lesson")] {
        let place = Place::new();
        let script = "load tiny; save board; put # 1,4; step 2; save script script; dump";
        let saved = place.run(&["--lang", saving, "-e", script]).exits(0);
        place.run(&["--lang", opening, "-e", "load board"]).exits(0).says(title);
        assert_eq!(
            place.run(&["--lang", opening, "-e", "source script; dump"]).exits(0).json().last(),
            saved.json().last()
        );
    }
}

#[test]
fn both_languages_lectures_have_the_same_commands_and_each_caption_takes_one_line() {
    for name in ["lecture.txt", "problems.txt", "tilts.txt"] {
        let [english, korean] =
            ["docs", "docs/ko"].map(|it| fs::read_to_string(in_project(&format!("{it}/{name}"))).unwrap());
        let commands =
            |text: &str| text.lines().map(|it| it.split("//").next().unwrap().to_owned()).collect::<Vec<_>>();
        assert_eq!(commands(&english), commands(&korean));
        assert!(korean.split("pause\n").all(has_korean));
        english
            .lines()
            .chain(korean.lines())
            .filter(|it| !it.starts_with("// note:"))
            .for_each(|it| assert!(it.width() <= 81, "{it}"));
    }
}

#[test]
fn pages_and_pictures_are_korean() {
    let place = Place::new();
    place.run(&["handout", "--lang", "ko"]).exits(0).says(r#"<html lang="ko">"#).says("20분에 배우는");
    place.run(&["worksheet", "tiny", "--lang", "ko"]).exits(0).says(r#"<html lang="ko">"#).says("꺼낸 상태");
    place.run(&["trace", "tiny", "--format", "dot", "--lang", "ko"]).exits(0).says("가장 작은 예제");
    let svg = place.run(&["trace", "tiny", "--format", "svg", "--lang", "ko"]).exits(0).output;
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let is_css = |node: &roxmltree::Node| node.ancestors().any(|it| it.has_tag_name("style"));
    let texts = picture.descendants().filter(|it| !is_css(it)).filter_map(|it| it.text());
    check_is_korean(&texts.collect::<Vec<_>>().join(" "));
}
