//! `trace` as pictures.

use crate::place::{Place, check_current};

const TITLE: &str = r#"</text><script>a & "b"\"];x->y"#;

fn picture(place: &Place, format: &str, arguments: &[&str]) -> String {
    place.run(&[&["trace", "--format", format], arguments].concat()).exits(0).output
}

fn titled() -> Place {
    Place::new().with("board.txt", format!("3 5\n#####\n#BOR#\n#####\n\n{TITLE}\n"))
}

#[test]
fn the_pictures_in_the_tutorial_are_current() {
    for puzzle in ["tiny", "blackboard"] {
        check_current(&format!("docs/tutorial/{puzzle}.svg"), picture(&Place::new(), "svg", &[puzzle]));
        let in_korean = picture(&Place::new(), "svg", &[puzzle, "--lang", "ko"]);
        check_current(&format!("docs/ko/tutorial/{puzzle}.svg"), in_korean);
    }
}

#[test]
fn a_title_stays_text_in_svg() {
    let svg = picture(&titled(), "svg", &["board.txt"]);
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|it| it.is_text() && it.text().unwrap().contains(TITLE)));
    assert!(!document.descendants().any(|it| it.has_tag_name("script")));
}

#[test]
fn a_search_with_a_stack_is_not_called_breadth_first() {
    let svg = |flags: &[&str]| picture(&Place::new(), "svg", &[&["##### #BOR# #####"], flags].concat());
    assert!(svg(&[]).contains("Breadth-first"));
    assert!(svg(&["--mistake", "stack"]).contains("Depth-first") && !svg(&["--mistake", "stack"]).contains("Breadth"));
}

#[test]
fn a_title_stays_text_in_dot() {
    let dot = picture(&titled(), "dot", &["board.txt"]);
    let bare = dot.replace(r"\\", "").replace(r#"\""#, "");
    let outside_quotes: String = bare.split('"').step_by(2).collect();
    assert!(dot.contains("x->y") && !outside_quotes.contains("x->y") && !outside_quotes.contains("script"), "{dot}");
}

#[test]
fn a_large_search_gives_a_small_picture_that_says_so() {
    for format in ["svg", "dot"] {
        let small = picture(&Place::new(), format, &["tiny"]);
        let large = picture(&Place::new(), format, &["explosion", "--algorithm", "no-visited"]);
        assert!(large.contains("Left out") && !small.contains("Left out") && large.len() < 100_000, "{format}");
    }
}
