//! The names that a learning platform gives to what was handed in.

use std::{path::PathBuf, sync::LazyLock};

use itertools::Itertools;
use regex_lite::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Canvas,
    Moodle,
    Blackboard,
}

/// What the name of an entry at the top of an export says.
#[derive(Debug)]
pub struct Label {
    pub platform: Platform,
    pub student: String,
    /// It tells namesakes apart.
    pub id: String,
    /// Where the entry stands among that student's files. The platform's own receipt is none of them.
    pub path: Option<PathBuf>,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is a pattern")
}

static MOODLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)$"));
static BLACKBOARD: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+_.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$"));
static CANVAS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(|\d*[^\d_].*?)(?:_LATE|_late)?_(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$"));
/// What Canvas adds to a file that it has seen before. A longer number may be a problem's.
static AGAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"-\d\d?(\.\w+)$"));

/// What the name of one of these files says. Some of its meaning depends on the others.
pub fn labels_among<'a>(files: &[&'a str]) -> impl Fn(&str) -> Option<Label> + use<'a> {
    let (title, on_canvas) = (blackboard_s_title(files), files.iter().filter_map(|it| canvas_parts(it)).collect_vec());
    move |name| moodle(name).or_else(|| blackboard(name, title)).or_else(|| canvas(name, &on_canvas))
}

/// Of a name with no others beside it. `boj_15653_4_a.py` is then more likely the learner's own than Canvas's.
pub fn label(name: &str) -> Option<Label> {
    const SHORTEST_FILE_ID: usize = 4;
    let is_doubtful = canvas_parts(name).and_then(|it| it.file_id).is_some_and(|it| it.len() < SHORTEST_FILE_ID);
    labels_among(&[name])(name).filter(|it| it.platform != Platform::Canvas || !is_doubtful)
}

/// A folder for each student, or else the file's own name after it. No other platform names a folder.
pub fn moodle(name: &str) -> Option<Label> {
    let (_, [student, id, file]) = MOODLE.captures(name)?.extract();
    Some(Label { platform: Platform::Moodle, student: student.into(), id: id.into(), path: Some(file.into()) })
}

/// With the `_` after it. A title and a student's name may both have more, so it is what all of the names begin with.
fn blackboard_s_title<'a>(files: &[&'a str]) -> &'a str {
    let heads = files.iter().filter_map(|it| Some(BLACKBOARD.captures(it)?.get(1)?.as_str())).collect_vec();
    let first = heads.first().copied().unwrap_or_default();
    let mut titles = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    titles.find(|title| heads.iter().all(|it| it.starts_with(title))).unwrap_or_default()
}

/// Each attempt is a folder, as its files may have the names of another's.
fn blackboard(name: &str, title: &str) -> Option<Label> {
    let parts = BLACKBOARD.captures(name)?;
    let path = parts.get(3).map(|file| PathBuf::from(&parts[2]).join(file.as_str()));
    let student = parts[1].strip_prefix(title)?.into();
    Some(Label { platform: Platform::Blackboard, student, id: parts[1].into(), path })
}

struct CanvasParts<'a> {
    student: &'a str,
    id: &'a str,
    /// Text that was typed in has none.
    file_id: Option<&'a str>,
    file: &'a str,
}

fn canvas_parts(name: &str) -> Option<CanvasParts<'_>> {
    let parts = CANVAS.captures(name)?;
    let part = |at| parts.get(at).map(|it| it.as_str());
    Some(CanvasParts { student: part(1)?, id: part(2)?, file_id: part(3), file: part(4).unwrap_or(name) })
}

fn canvas(name: &str, all: &[CanvasParts]) -> Option<Label> {
    let CanvasParts { student, id, file_id, file } = canvas_parts(name)?;
    // No two files on Canvas have one number, but `hw_3_1_kim.py` and `hw_3_1_lee.py` do.
    if file_id.is_some() && all.iter().filter(|it| it.file_id == file_id).count() > 1 {
        return None;
    }
    let own = AGAIN.replace(file, "$1");
    let is_the_only_one = all.iter().filter(|it| it.id == id && AGAIN.replace(it.file, "$1") == own).count() == 1;
    let (student, path) = (if student.is_empty() { id } else { student }, if is_the_only_one { &own } else { file });
    Some(Label { platform: Platform::Canvas, student: student.into(), id: id.into(), path: Some(path.into()) })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A name that ends in `/` is a folder's.
    #[track_caller]
    fn check(cases: &[(&str, &str)]) {
        let files = cases.iter().map(|it| it.0).filter(|it| !it.ends_with('/')).collect_vec();
        let label = |name: &str| name.strip_suffix('/').map_or_else(|| labels_among(&files)(name), moodle);
        let written = |it: Label| {
            format!("{}: {}", it.student, it.path.unwrap_or_default().iter().map(|it| it.display()).join("/"))
        };
        let read = cases.iter().map(|it| label(it.0).map(written).unwrap_or_default());
        assert_eq!(read.collect_vec(), cases.iter().map(|it| it.1).collect_vec());
    }

    #[test]
    fn canvas_gives_files_their_names_back() {
        check(&[
            ("kim_15653_701_main.py", "kim: main.py"),
            ("kim_15653_702_my_helper-2.py", "kim: my_helper.py"),
            ("de_la_o_LATE_7_703_13460_1_a.py", "de_la_o: 13460_1_a.py"),
            ("lee_8_704_a.py", "lee: a.py"),
            ("lee_8_705_a-1.py", "lee: a-1.py"),
            ("_9_706_boj-15653.py", "9: boj-15653.py"),
            ("park_10_text.html", "park: park_10_text.html"),
        ]);
    }

    #[test]
    fn names_that_only_look_like_canvas_s_are_left_alone() {
        check(&[
            ("hw_3_1_kim.py", ""),
            ("hw_3_1_lee.py", ""),
            ("hw_4_2_park/", ""),
            ("kim_15653.py", ""),
            ("13460_20261201_1030_kim.c", ""),
        ]);
    }

    #[test]
    fn moodle_has_a_folder_or_a_prefix() {
        check(&[
            ("Kim A_12_assignsubmission_file/", "Kim A: "),
            ("a_1_13_assignsubmission_onlinetext_/", "a_1: "),
            ("나_14_assignsubmission_file_my_a.py", "나: my_a.py"),
        ]);
    }

    #[test]
    fn blackboard_s_title_is_what_all_names_share() {
        check(&[
            ("HW_3_1_kim_a_attempt_2026-03-04-10-11-12_a.py", "kim_a: 2026-03-04-10-11-12/a.py"),
            ("HW_3_1_lee_a_attempt_2026-03-05-10-11-12_b_c.py", "lee_a: 2026-03-05-10-11-12/b_c.py"),
        ]);
    }
}
