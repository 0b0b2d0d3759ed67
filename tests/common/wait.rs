//! Waiting for another process.

use std::{
    thread,
    time::{Duration, Instant},
};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(300);

/// It asks ever more seldom, to leave the processor to the one that it waits for.
#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    const SHORTEST_PAUSE: Duration = Duration::from_millis(5);
    const LONGEST_PAUSE: Duration = Duration::from_millis(200);
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never came about: {what}");
        thread::sleep((began.elapsed() / 4).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
    }
}
