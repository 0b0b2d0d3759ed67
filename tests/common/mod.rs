//! What the tests of the binary share. Neither of their two programs uses all of it.
#![allow(dead_code)]

pub mod docs;
pub mod place;
pub mod screenshot;
pub mod wait;
