//! What a test may need besides Rust.

use std::{process::Command, sync::OnceLock};

use crate::place::quick_tools;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Python,
    C,
    Cpp,
    Java,
    Node,
    Rust,
    Go,
    Kotlin,
    #[cfg(unix)]
    Chromium,
    #[cfg(unix)]
    WebKit,
    /// What `cargo site --python` builds.
    #[cfg(unix)]
    Site,
    #[cfg(windows)]
    PowerShell,
}

impl Tool {
    pub fn is_installed(self) -> bool {
        static FOUND: [OnceLock<bool>; 12] = [const { OnceLock::new() }; 12];
        *FOUND[self as usize].get_or_init(|| match self {
            Self::Python => make_python_quick(),
            Self::C => works("gcc", "--version"),
            Self::Cpp => works("g++", "--version"),
            Self::Java => works("javac", "-version"),
            Self::Node => works("node", "--version"),
            Self::Rust => works("rustc", "--version"),
            Self::Go => works("go", "version"),
            Self::Kotlin => works("kotlinc", "-version"),
            #[cfg(unix)]
            Self::Chromium => works("chromium", "--version"),
            #[cfg(unix)]
            Self::WebKit => works("which", "WebKitWebDriver") && works("which", "xvfb-run"),
            #[cfg(unix)]
            Self::Site => crate::place::in_project("target/site/python/LICENSE").exists(),
            #[cfg(windows)]
            Self::PowerShell => works("pwsh", "--version"),
        })
    }
}

fn works(program: &str, option: &str) -> bool {
    Command::new(program).arg(option).output().is_ok_and(|it| it.status.success())
}

/// Windows may have a stand-in under any of its names.
pub fn python() -> &'static str {
    ["python3", "python", "py"].into_iter().find(|name| works(name, "--version")).unwrap_or("python3")
}

/// The tests start Python thousands of times. A version manager and installed packages can make each start
/// ten times as slow, and an empty virtual environment has neither. A Linux's own build is also quicker than theirs.
fn make_python_quick() -> bool {
    const LINUX_S_OWN: &str = "/usr/bin/python3";
    let is_there = cfg!(target_os = "linux") && works(LINUX_S_OWN, "--version");
    let mut venv = Command::new(if is_there { LINUX_S_OWN } else { python() });
    venv.args(["-m", "venv", "--without-pip"]).arg(quick_tools().parent().unwrap());
    venv.status().is_ok_and(|it| it.success())
}
