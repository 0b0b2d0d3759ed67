//! What a file's name means to the system. Windows has rules of its own, which are plain functions
//! here, so that every system tests them.

use std::path::{Path, PathBuf};

use crate::session::Forbidden;

/// `~/` is read here: no shell stands between the prompt and us, and those of Windows pass it on.
pub fn expand_home(name: impl AsRef<Path>) -> PathBuf {
    let name = name.as_ref();
    let below = name.strip_prefix("~").ok().filter(|_| name.as_os_str() != "~");
    below.and_then(|below| Some(std::env::home_dir()?.join(below))).unwrap_or_else(|| name.into())
}

/// Why no file can have this name here.
pub fn forbidden(name: &str) -> Option<Forbidden> {
    if cfg!(windows) { forbidden_on_windows(name, |drive| Path::new(drive).is_dir()) } else { None }
}

fn forbidden_on_windows(name: &str, is_a_drive: impl Fn(&str) -> bool) -> Option<Forbidden> {
    const SEPARATORS: [char; 2] = ['\\', '/'];
    // Whoever writes one of these prefixes has switched the rules off.
    if name.starts_with(r"\\?\") || name.starts_with(r"\\.\") {
        return None;
    }
    let path = match name.as_bytes() {
        [letter, b':', b'\\' | b'/', ..] if letter.is_ascii_alphabetic() => &name[2..],
        [letter, b':', ..] if letter.is_ascii_alphabetic() && is_a_drive(&name[..2]) => &name[2..],
        _ => name,
    };
    if let Some(symbol) = path.chars().find(|&it| it < ' ' || r#"<>:"|?*"#.contains(it)) {
        return Some(Forbidden::Symbol(symbol));
    }
    let file = path.rsplit(SEPARATORS).next().filter(|it| !matches!(*it, "." | ".."))?;
    let stem = file.split('.').next()?.trim_end().to_uppercase();
    if is_a_device(&stem) {
        return Some(Forbidden::Device(stem));
    }
    file.ends_with(['.', ' ']).then_some(Forbidden::Ending)
}

fn is_a_device(stem: &str) -> bool {
    match stem.strip_prefix("COM").or(stem.strip_prefix("LPT")) {
        Some(port) => matches!(port.as_bytes(), [b'1'..=b'9']),
        None => ["CON", "CONIN$", "CONOUT$", "PRN", "AUX", "NUL"].contains(&stem),
    }
}

#[cfg(test)]
mod tests {
    use std::path::MAIN_SEPARATOR;

    use super::*;

    #[track_caller]
    fn check(names: &[&str], expected: Option<Forbidden>) {
        for name in names {
            assert_eq!(forbidden_on_windows(name, |drive| drive == "C:"), expected, "{name}");
        }
    }

    #[test]
    fn windows_forbids_some_symbols_devices_and_endings() {
        check(&["why?.txt", r"what?\board"], Some(Forbidden::Symbol('?')));
        check(&["a:b", "10:30.txt", r"C:\talks\week:3", "구:슬"], Some(Forbidden::Symbol(':')));
        check(&["con", "Con.txt", r"talks\CON .tar.gz"], Some(Forbidden::Device("CON".into())));
        check(&["com1.txt"], Some(Forbidden::Device("COM1".into())));
        check(&["board.", "talks/board "], Some(Forbidden::Ending));
    }

    #[test]
    fn windows_allows_the_rest() {
        check(&["내 구슬.txt", "console", "com10", "com", ".board", "..", r"..\a", r"~\a", ""], None);
        check(&[r"C:\a", "Q:/a", "C:a", r"\\server\share\a", r"\\?\C:\a"], None);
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
