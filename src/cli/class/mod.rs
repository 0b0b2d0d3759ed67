//! A class as it was handed in: who is in it, which programs each has, and the folder for their feedback.

mod file;

mod archive;

mod authors;

pub mod exports;

mod roster;

mod work;

mod feedback;

pub use self::{
    feedback::FeedbackFolder,
    file::{OTHER_ARCHIVES, has_an_extension_of, is_an_archive, paths_in},
    roster::{Roster, Student},
    work::{Work, not_run},
};
