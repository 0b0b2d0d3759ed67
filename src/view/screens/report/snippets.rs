//! Lines for learners to put into their programs, in their language.

use itertools::Itertools;

use super::{Call, printed::verbatim};
use crate::{
    judge::Language,
    view::screens::{Screen, say},
};

/// Those that read a board.
pub fn reading(screen: &mut Screen, language: Option<Language>) {
    let Some(language) = language else { return };
    let lines = include_str!("reading.txt").lines().skip_while(|&it| it != language.name()).skip(1);
    screen.say(say!("lines-that-read"));
    screen.gap();
    verbatim(screen, lines.take_while(|it| !it.is_empty()));
}

/// That which prints a state. If the language is not known, in each of the commonest.
pub fn line_to_add(screen: &mut Screen, call: &Call) {
    const COMMONEST: [Language; 4] = [Language::Python, Language::Cpp, Language::Java, Language::JavaScript];
    screen.say(say!(screen.dialect, "add-this-line"));
    screen.gap();
    let names: &[&str] = if call.game.has_blue() { &["rx", "ry", "bx", "by"] } else { &["x", "y"] };
    let (listed, each) = (names.join(", "), |form: &str| names.iter().map(|it| form.replace('_', it)).join(" "));
    let line = |language| match language {
        Language::Python => format!("import sys; print({listed}, file=sys.stderr)"),
        Language::C | Language::Cpp => format!(r#"fprintf(stderr, "{}\n", {listed});"#, each("%d")),
        Language::Java => format!("System.err.println({});", names.join(r#" + " " + "#)),
        Language::JavaScript => format!("console.error({listed});"),
        Language::Rust => format!(r#"eprintln!("{}");"#, each("{_}")),
        Language::Go => format!("println({listed})"),
        Language::Kotlin => format!(r#"System.err.println("{}")"#, each("$_")),
    };
    let lines = call.language.map_or(COMMONEST.into(), |it| vec![it]).into_iter().map(line).collect_vec();
    verbatim(screen, lines.iter().map(String::as_str));
}
