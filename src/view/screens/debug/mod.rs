//! What `debug` found in a learner's program. Its search has the same screens as ours.

mod clues;
pub mod finding;
pub mod hint;
pub mod story;

use super::{Line, say};
use crate::session::Reply;

/// Whose a screen is, where its first sentence does not say.
pub fn banner(reply: &Reply) -> Option<Line> {
    use Reply::*;
    match reply {
        Queue(_) | QueueBoards(..) | Tree(_) | Takes(_) | Map(_) | Wave(_) | Why(_) | WhyTilt(..) => {
            Some(say!("banner-theirs"))
        }
        Tilted { .. } | Hint(_) | Peek(_) | Order { .. } | Solution(..) | Compare(_) => Some(say!("banner-ours")),
        _ => None,
    }
}
