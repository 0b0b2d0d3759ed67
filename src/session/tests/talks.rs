//! Talks, and giving one.

use crate::puzzle::Game;
use crate::{
    search::Settings,
    session::{
        Reply, Source, open,
        talk::{Show, Talk},
        testing::MemoryHost,
    },
};

#[test]
fn turning_a_slide_runs_nothing_again_and_a_detour_starts_from_its_slide() {
    let mut host = MemoryHost::default();
    host.files.insert("board".into(), "###### #R..B# ###O## ######".into());
    let talk = Source::pasted("load board\npause\nstep\npause\n".repeat(50), Game::Marbles);
    let mut show = Show::new(Talk::open(talk, Settings::default(), &mut host).unwrap(), &mut host).unwrap();
    let files = std::mem::take(&mut host.files);
    for number in (1..=100).chain((1..=100).rev()) {
        show.go_to(number, &mut host);
        assert!(show.refusal.is_none() && show.slide.scene.pop == (number + 1) % 2, "slide {number}");
    }
    host.files = files;
    show.enter("40", &mut host);
    assert!(show.refusal.as_ref().unwrap().to_string().contains("`slide 40`"));
    show.enter("slide 40", &mut host);
    show.enter("step", &mut host);
    assert!(matches!(*show.slide.reply, Reply::Arrived(..)) && show.slide.scene.pop == 2);
    show.go_back(&mut host);
    assert_eq!((show.number, show.slide.scene.pop), (40, 1));
}

fn give(text: &str, host: &mut MemoryHost) -> Show {
    host.files.insert("talk".into(), text.into());
    let source = open("talk", Game::Marbles, host).unwrap();
    Show::new(Talk::open(source, Settings::default(), host).unwrap(), host).unwrap()
}

#[test]
fn a_caption_keeps_its_indentation_and_notes_show_only_when_asked_for() {
    let mut host = MemoryHost::default();
    let mut show = give("step\n// if a:\n//     b\n// note: Wait.\npause\nstep", &mut host);
    assert_eq!(show.slide.caption, ["if a:", "    b"]);
    show.enter("notes", &mut host);
    assert_eq!(show.slide.caption, ["Wait."]);
    show.enter("", &mut host);
    show.enter("notes", &mut host);
    assert!(show.slide.caption.is_empty() && show.refusal.unwrap().to_string().contains("no notes"));
}

#[test]
fn reload_stays_on_the_slide_and_a_faulty_edit_loses_nothing() {
    let mut host = MemoryHost::default();
    let mut show = give("pause\nstep\npause\nstep\npause\nstep", &mut host);
    show.enter("slide 3", &mut host);
    for (edit, is_refused, slide, pop) in
        [("step; pause; step; pause; step 2", false, 3, 4), ("stpe; pause", true, 3, 4), ("step; pause", false, 1, 1)]
    {
        host.files.insert("talk".into(), edit.into());
        show.enter("reload", &mut host);
        assert_eq!((show.refusal.is_some(), show.number, show.slide.scene.pop), (is_refused, slide, pop), "{edit}");
    }
}

#[test]
fn a_quiz_waits_only_on_its_own_slide() {
    let mut host = MemoryHost::default();
    let mut show = give("predict 2\npause\nmap\npause\nskip", &mut host);
    assert!(show.slide.scene.waiting.is_some());
    show.go_on(&mut host);
    assert_eq!(show.slide.scene.waiting, None);
    show.enter("queue", &mut host);
    assert_eq!((show.is_on_a_detour, &show.slide.scene.waiting), (true, &None));
    show.go_on(&mut host);
    assert!(matches!(show.slide.reply.last(), Reply::Feedback(_)));
}
