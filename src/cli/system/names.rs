//! What a file's name means to the system. Windows' rules are a plain function here, so that every system tests them.

use std::path::{Path, PathBuf};

use typed_path::{Utf8Component, Utf8WindowsPath};

use crate::program::copy::safe_name;

/// `~/` is read here: no shell stands between the prompt and us, and those of Windows pass it on.
pub fn expand_home(name: impl AsRef<Path>) -> PathBuf {
    let name = name.as_ref();
    let below = name.strip_prefix("~").ok().filter(|_| name.as_os_str() != "~");
    below.and_then(|below| Some(std::env::home_dir()?.join(below))).unwrap_or_else(|| name.into())
}

pub fn is_forbidden_on_windows(name: &str) -> bool {
    let mut parts = Utf8WindowsPath::new(name).components().filter(|it| it.is_normal());
    parts.any(|it| safe_name(it.as_str(), true) != it.as_str())
}

#[cfg(test)]
mod tests {
    use std::path::MAIN_SEPARATOR;

    use super::*;

    #[track_caller]
    fn check(names: &[&str], expected: bool) {
        for name in names {
            assert_eq!(is_forbidden_on_windows(name), expected, "{name}");
        }
    }

    #[test]
    fn windows_forbids_some_symbols_devices_and_endings() {
        check(&["why?.txt", r"what?\board", "10:30.txt", r"C:\talks\week:3", "구:슬"], true);
        check(&["con", "Con.txt", r"talks\CON.tar.gz", "com1.txt"], true);
        check(&["board.", "talks/board "], true);
    }

    #[test]
    fn windows_allows_the_rest() {
        check(&["내 구슬.txt", "console", "com10", "com", ".board", "..", r"..\a", r"~\a", ""], false);
        check(&[r"C:\a", "Q:/a", "C:a", r"\\server\share\a", r"\\?\C:\a"], false);
    }

    #[test]
    fn a_tilde_is_home_only_before_a_separator() {
        let home = std::env::home_dir().unwrap();
        for separator in ['/', MAIN_SEPARATOR] {
            assert_eq!(expand_home(format!("~{separator}a")), home.join("a"));
            assert_eq!(expand_home(format!("~{separator}")), home);
        }
        for name in ["~", "~a", "a/~/b"] {
            assert_eq!(expand_home(name), Path::new(name));
        }
    }
}
