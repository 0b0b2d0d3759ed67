//! A link into the page: what follows its `#`. The browser keeps a session in the same form.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const FORMAT: usize = 1;
/// A chat program takes a dot at a link's end for a full stop, but a link ends with its format.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Permalink {
    /// It runs in a new session.
    pub script: String,
    /// The slide of a talk, or the page of a lesson. From 1.
    pub at: Option<usize>,
}

#[derive(Debug, PartialEq)]
pub enum BadLink {
    /// With the format that it names.
    Newer(String),
    Damaged(String),
}

impl Permalink {
    /// Without a format it has the first, so that one can be written by hand. Parts with other names are passed over.
    pub fn read(fragment: &str) -> Result<Self, BadLink> {
        let mut link = Self::default();
        for (name, value) in fragment.trim_start_matches('#').split('&').filter_map(|it| it.split_once('=')) {
            let damaged = || BadLink::Damaged(name.into());
            match name {
                "run" => link.script = percent_decode_str(value).decode_utf8().map_err(|_| damaged())?.into(),
                "at" => link.at = Some(value.parse().ok().filter(|&it| it > 0).ok_or_else(damaged)?),
                "v" if value.parse() != Ok(FORMAT) => return Err(BadLink::Newer(value.into())),
                _ => {}
            }
        }
        Ok(link)
    }
}

impl fmt::Display for Permalink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "run={}", utf8_percent_encode(&self.script, ESCAPED))?;
        self.at.iter().try_for_each(|at| write!(f, "&at={at}"))?;
        write!(f, "&v={FORMAT}")
    }
}
