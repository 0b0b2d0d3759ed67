//! A text of a program's run, such as a variable's name. There are few, and each is in a great many events.

use std::{borrow::Borrow, cell::RefCell, sync::Arc};

use derive_more::{Deref, Display};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deref, Display, Serialize, Deserialize)]
#[deref(forward)]
#[serde(from = "String")]
pub struct Name(Arc<str>);

/// Equal texts share their memory.
impl<T: AsRef<str>> From<T> for Name {
    fn from(text: T) -> Self {
        const MOST_KEPT: usize = 10_000;
        thread_local!(static KNOWN: RefCell<FxHashSet<Arc<str>>> = RefCell::default());
        KNOWN.with_borrow_mut(|known| {
            if known.len() > MOST_KEPT {
                known.clear();
            }
            let shared = known.get(text.as_ref()).cloned().unwrap_or_else(|| text.as_ref().into());
            known.insert(shared.clone());
            Self(shared)
        })
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        self
    }
}
