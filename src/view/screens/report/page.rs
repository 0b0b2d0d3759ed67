//! What stands beside the page's editor before a program has run.

use super::{Dialect, Screen, about_the_input, as_input, say, tell};
use crate::puzzle::{Game, library};

pub fn invitation(game: Game) -> Screen<'static> {
    let mut screen = Screen::of(say!("site-invitation"));
    tell!(screen, "site-what-the-buttons-do");
    screen.say(about_the_input(Dialect::of(game)));
    screen.add(as_input(&library::first_of(game).puzzle().board));
    screen.hint(say!("site-invitation.hint"));
    screen
}

pub fn invitation_to_watch() -> Screen<'static> {
    let mut screen = Screen::of(say!("site-invitation-to-watch"));
    tell!(screen, "site-what-watch-does");
    tell!(screen, "site-only-a-solution");
    screen
}

pub fn opened() -> Screen<'static> {
    let mut screen = Screen::of(say!("site-program-opened"));
    tell!(screen, "site-what-the-buttons-do");
    screen
}
