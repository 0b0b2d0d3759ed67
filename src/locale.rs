//! The language that the user reads. One run of the program has one.

use std::{cell::Cell, sync::OnceLock};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Locale {
    #[default]
    English,
    Korean,
}

static CHOSEN: OnceLock<Locale> = OnceLock::new();

thread_local! {
    /// Tests share a process, so each has a language of its own.
    static OF_THIS_TEST: Cell<Option<Locale>> = const { Cell::new(None) };
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// English until one is chosen.
    pub fn current() -> Self {
        OF_THIS_TEST.get().or(CHOSEN.get().copied()).unwrap_or_default()
    }

    /// For every thread. The first choice stands.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    /// As `--lang` takes it.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.code().eq_ignore_ascii_case(code))
    }
}

#[cfg(test)]
mod tests {
    use super::{
        Locale::{self, English, Korean},
        OF_THIS_TEST,
    };

    impl Locale {
        /// Runs `work` in this language, on the current thread only.
        pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
            /// proptest goes on after a panic, on the same thread.
            struct Restore(Option<Locale>);

            impl Drop for Restore {
                fn drop(&mut self) {
                    OF_THIS_TEST.set(self.0);
                }
            }

            let _restore = Restore(OF_THIS_TEST.replace(Some(self)));
            work()
        }
    }

    #[test]
    fn a_test_s_language_lasts_for_its_work_and_stays_on_its_thread() {
        Korean.during(|| {
            assert_eq!(English.during(Locale::current), English);
            assert_eq!(Locale::current(), Korean);
            assert_eq!(std::thread::spawn(Locale::current).join().unwrap(), English);
        });
        assert_eq!(Locale::current(), English);
    }
}
