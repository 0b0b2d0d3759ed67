//! Words written so that the user's shell reads them back.

#[derive(Clone, Copy)]
pub enum Shell {
    Posix,
    /// cmd or PowerShell. A program cannot tell which, so a command must suit both.
    Windows,
}

impl Shell {
    pub const HERE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    pub fn argument(self, word: &str) -> String {
        match self {
            _ if self.is_plain(word) => word.into(),
            Self::Posix => format!("'{}'", word.replace('\'', r"'\''")),
            Self::Windows => {
                // Before the closing quote, a backslash would make it part of the word.
                let backslashes = &word[word.trim_end_matches('\\').len()..];
                format!("\"{}{backslashes}\"", word.replace('"', "\"\""))
            }
        }
    }

    /// To PowerShell, a line that starts with a quote is text and no command. Both shells take quotes
    /// that open further on, as in `C:\"My files\marbles.exe"`.
    pub fn program(self, path: &str) -> String {
        match (self, path.split_once('\\')) {
            _ if self.is_plain(path) => path.into(),
            (Self::Posix, _) => self.argument(path),
            (Self::Windows, Some((top, below))) if top.is_empty() || self.is_plain(top) => {
                format!("{top}\\\"{below}\"")
            }
            (Self::Windows, _) => format!(".\\\"{path}\""),
        }
    }

    fn is_plain(self, word: &str) -> bool {
        let marks = match self {
            Self::Posix => "-_./:=+",
            // PowerShell cuts `-Dfile.encoding` in two.
            Self::Windows if word.starts_with('-') => "-_=+",
            Self::Windows => "-_./:=+\\",
        };
        !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || marks.contains(it))
    }
}

#[cfg(test)]
mod tests {
    use super::Shell::{Posix, Windows};

    #[test]
    fn an_argument_is_quoted_where_its_shell_needs_that() {
        let written = |word| [Posix, Windows].map(|shell| shell.argument(word));
        assert_eq!(written("week3/풀이.py"), ["week3/풀이.py", "week3/풀이.py"]);
        assert_eq!(written(r"week3\a.py"), [r"'week3\a.py'", r"week3\a.py"]);
        assert_eq!(written("Kim's (2).py"), [r"'Kim'\''s (2).py'", r#""Kim's (2).py""#]);
        assert_eq!(written("-Da.b=c"), ["-Da.b=c", r#""-Da.b=c""#]);
        assert_eq!(written(r#"say "a""#), [r#"'say "a"'"#, r#""say ""a""""#]);
        assert_eq!(written(r"my classes\"), [r"'my classes\'", r#""my classes\\""#]);
        assert_eq!(written(""), ["''", r#""""#]);
    }

    #[test]
    fn no_command_starts_with_a_quote_on_windows() {
        assert_eq!(Windows.program(r"C:\bin\marbles.exe"), r"C:\bin\marbles.exe");
        assert_eq!(Windows.program(r"C:\Users\홍 길동\marbles.exe"), r#"C:\"Users\홍 길동\marbles.exe""#);
        assert_eq!(Windows.program(r"my tools\marbles"), r#".\"my tools\marbles""#);
        assert_eq!(Windows.program("marbles (1).exe"), r#".\"marbles (1).exe""#);
        assert_eq!(Posix.program("/my tools/marbles"), "'/my tools/marbles'");
    }
}
