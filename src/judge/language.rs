use std::time::Duration;

use super::text::ProgramText;

/// A language whose source files `check` and `debug` can run.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
pub enum Language {
    Python,
    C,
    #[strum(to_string = "C++")]
    Cpp,
    Java,
    JavaScript,
    Rust,
    Go,
    Kotlin,
}

impl Language {
    pub const ALL: [Self; 8] =
        [Self::Python, Self::Cpp, Self::C, Self::Java, Self::JavaScript, Self::Rust, Self::Go, Self::Kotlin];
    /// For a board. The judge allows 2 seconds, and 5 for Java.
    pub const USUAL_TIME: Duration = Duration::from_secs(5);
    /// The likeliest first.
    pub const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
    /// Python that fails if the file that it is given does not compile.
    pub const COMPILE_PYTHON: &str =
        "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

    pub fn of_file(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "cc" | "cxx" => Some(Self::Cpp),
            extension => Self::ALL.into_iter().find(|it| it.extension() == extension),
        }
    }

    /// Of a whole program, by words that the others do not have side by side.
    pub fn of_text(text: &str) -> Option<Self> {
        let source = ProgramText { language: Self::Python, text: text.into() };
        let tokens = source.tokens();
        let has = |words: &[&str]| tokens.windows(words.len()).any(|it| it.iter().map(|it| &it.text).eq(words));
        let has_any = |phrases: &[&[&str]]| phrases.iter().any(|it| has(it));
        if has(&["fn", "main", "("]) {
            Some(Self::Rust)
        } else if has(&["func", "main", "("]) {
            Some(Self::Go)
        } else if has(&["fun", "main", "("]) {
            Some(Self::Kotlin)
        } else if has_any(&[&["static", "void", "main"], &["import", "java", "."], &["public", "class"]]) {
            Some(Self::Java)
        } else if has_any(&[&["using", "namespace"], &["std", ":", ":"]]) {
            Some(Self::Cpp)
        } else if has_any(&[&["int", "main", "("], &["void", "main", "("]]) {
            Some(Self::C)
        } else if has(&["console", ".", "log", "("]) {
            Some(Self::JavaScript)
        } else {
            has_any(&[&["input", "(", ")"], &["sys", ".", "stdin"], &["open", "(", "0"], &["def"]])
                .then_some(Self::Python)
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::JavaScript => "js",
            Self::Rust => "rs",
            Self::Go => "go",
            Self::Kotlin => "kt",
        }
    }

    /// What its file is often called.
    pub fn usual_file(self) -> String {
        format!("{}.{}", if self == Self::Java { "Main" } else { "solution" }, self.extension())
    }

    pub fn is_interpreted(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    /// For a board, and no less than the judge allows.
    pub fn time_allowed(self) -> Duration {
        if self.is_interpreted() { Duration::from_secs(8) } else { Self::USUAL_TIME }
    }

    pub fn can_be_watched(self) -> bool {
        matches!(self, Self::Python | Self::C | Self::Cpp | Self::Java)
    }

    pub fn of_command(words: &[String]) -> Option<Self> {
        words.iter().find_map(|word| Self::of_file(word)).or((words[0] == "java").then_some(Self::Java))
    }
}
