//! A text of a program's run, such as a variable's name. There are few, and each is in a great many events.

use std::{borrow::Borrow, cell::RefCell, ops::Deref, sync::Arc};

use derive_more::Display;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(
    /// Half as wide as an `Arc<str>`.
    Arc<String>,
);

/// Equal texts share their memory.
impl<T: AsRef<str>> From<T> for Name {
    fn from(text: T) -> Self {
        const MOST_KEPT: usize = 10_000;
        thread_local!(static KNOWN: RefCell<FxHashSet<Name>> = RefCell::default());
        KNOWN.with_borrow_mut(|known| {
            if let Some(shared) = known.get(text.as_ref()) {
                return shared.clone();
            }
            if known.len() > MOST_KEPT {
                known.clear();
            }
            let new = Self(Arc::new(text.as_ref().into()));
            known.insert(new.clone());
            new
        })
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        self
    }
}
