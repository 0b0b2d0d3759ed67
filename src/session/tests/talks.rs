//! Talks, and giving one.

use crate::puzzle::Game;
use crate::{
    search::Settings,
    session::{
        Reply, Source,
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
