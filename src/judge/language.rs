/// A language whose source files `check` and `debug` can run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::Python, Self::Cpp, Self::C, Self::Java, Self::JavaScript];
    /// The likeliest first.
    pub const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };

    pub fn of_file(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub fn can_be_watched(self) -> bool {
        self != Self::JavaScript
    }

    pub fn of_command(words: &[String]) -> Option<Self> {
        words.iter().find_map(|word| Self::of_file(word)).or((words[0] == "java").then_some(Self::Java))
    }
}
