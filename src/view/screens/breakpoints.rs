use crate::{
    session::reply::Breakpoint,
    view::{catalogue::say, screen::Screen},
};

pub fn set(screen: &mut Screen, Breakpoint { number, condition }: &Breakpoint) {
    screen.say(say!("breakpoint-set", number = number.to_string(), condition));
}

pub fn all(screen: &mut Screen, all: &[Breakpoint]) {
    if all.is_empty() {
        screen.say(say!("no-breakpoints"));
    }
    screen.rows(all.iter().map(|it| say!("breakpoint", number = it.number.to_string(), condition = it.condition)));
}

pub fn deleted(screen: &mut Screen, removed: &[Breakpoint]) {
    screen.say(match removed {
        [] => say!("deleted-none"),
        [Breakpoint { number, condition }] => say!("deleted-one", number = number.to_string(), condition),
        _ => say!("deleted-several", count = removed.len()),
    });
}
