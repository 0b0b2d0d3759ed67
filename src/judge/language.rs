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
        /// The first language that has one of its phrases in the text is the one.
        const PHRASES: [(Language, &[&str]); 8] = [
            (Language::Rust, &["fn main ("]),
            (Language::Go, &["func main ("]),
            (Language::Kotlin, &["fun main ("]),
            (Language::Java, &["static void main", "import java .", "public class"]),
            (Language::Cpp, &["using namespace", "std : :"]),
            (Language::C, &["int main (", "void main ("]),
            (Language::JavaScript, &["console . log ("]),
            (Language::Python, &["input ( )", "sys . stdin", "open ( 0", "def"]),
        ];
        let source = ProgramText { language: Self::Python, text: text.into() };
        let words: Vec<&str> = source.tokens().iter().map(|it| it.text).collect();
        let has =
            |phrase: &&str| words.windows(phrase.split(' ').count()).any(|it| phrase.split(' ').eq(it.iter().copied()));
        PHRASES.iter().find(|(_, phrases)| phrases.iter().any(has)).map(|&(language, _)| language)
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
