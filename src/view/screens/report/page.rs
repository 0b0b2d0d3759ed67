//! What stands beside the page's editor before a program has run.

use super::{about_the_input, as_input};
use crate::{
    puzzle::{Game, library},
    view::screens::{Dialect, Screen, say},
};

pub fn invitation(game: Game) -> Screen<'static> {
    let mut screen = Screen::of(say!("site-invitation"));
    screen.say(say!("site-what-the-buttons-do"));
    screen.say(about_the_input(Dialect::of(game)));
    screen.add(as_input(&library::first_of(game).puzzle().board));
    screen.hint(say!("site-invitation.hint"));
    screen
}

pub fn invitation_to_watch() -> Screen<'static> {
    let mut screen = Screen::of(say!("site-invitation-to-watch"));
    screen.say(say!("site-what-watch-does"));
    screen.say(say!("site-only-a-solution"));
    screen
}

pub fn opened() -> Screen<'static> {
    let mut screen = Screen::of(say!("site-program-opened"));
    screen.say(say!("site-what-the-buttons-do"));
    screen
}
