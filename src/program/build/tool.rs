//! Finding a language's compiler or interpreter. What is on the PATH may be a version manager, which needs the home
//! folder to find the real one. So each is asked, outside the sandbox, where it lives.

use std::{
    env::{self, consts::EXE_SUFFIX},
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::OnceLock,
    time::Duration,
};

use anyhow::bail;
use itertools::{Itertools, chain};

use crate::{
    judge::{Exit, Language, Run},
    program::{
        process::{self, Limits, Unconfined},
        sandbox::{existing, installed_in},
    },
    search::Interrupted,
    view::catalogue::say,
};

const TO_ANSWER: Limits = Limits::of_a_tool(Duration::from_secs(60), 64 << 10);
const WHERE_IS_JAVA: &[&str] = &["-J-XshowSettings:properties", "-J-version"];
const WHERE_IS_PYTHON: &str = "import site, sys; print(sys.executable, site.getuserbase(), site.getusersitepackages(), sys.prefix, sys.base_prefix, sep='\\n')";

#[derive(Default)]
pub struct Tool {
    pub program: PathBuf,
    /// What runs the classes that it makes.
    pub java: Option<PathBuf>,
    /// What it needs to read, beyond the system.
    pub files: Vec<PathBuf>,
    /// Where it keeps what it has built of its own library. Only the compiler may use it, and no program.
    pub cache: Option<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    /// Where the programs are that it starts.
    pub folders_of_programs: Vec<PathBuf>,
    /// Set once it has built and run a right program in the sandbox.
    pub works: OnceLock<()>,
}

/// Its names, the likeliest first, and the arguments that make it say where it lives.
pub fn how_to_find(language: Language) -> (&'static [&'static str], &'static [&'static str]) {
    match language {
        Language::Python => (Language::PYTHONS, &["-c", WHERE_IS_PYTHON]),
        Language::C => (&["gcc", "cc", "clang"], &["--version"]),
        Language::Cpp => (&["g++", "c++", "clang++"], &["--version"]),
        Language::Java => (&["javac"], WHERE_IS_JAVA),
        Language::JavaScript => (&["node", "nodejs"], &["-p", "process.execPath"]),
        Language::Rust => (&["rustc"], &["--print", "sysroot"]),
        Language::Go => (&["go"], &["env", "GOROOT", "GOCACHE"]),
        Language::Kotlin => (&["kotlinc"], WHERE_IS_JAVA),
    }
}

impl Tool {
    pub fn find(language: Language) -> anyhow::Result<Option<Self>> {
        let (names, question) = how_to_find(language);
        for name in names {
            if let Some((found, answer)) = ask(name.as_ref(), question)? {
                return Ok(Some(Self::from_answer(language, found, &answer)));
            }
        }
        Ok(None)
    }

    fn from_answer(language: Language, found: PathBuf, answer: &Run) -> Self {
        let lines =
            answer.output.lines().map(|it| PathBuf::from(it.trim())).filter(|it| it.is_absolute()).collect_vec();
        let java_home = answer.errors.lines().find_map(|it| it.trim().strip_prefix("java.home = ")).map(Path::new);
        let inside = |root: &Path, name: &str| root.join("bin").join(format!("{name}{EXE_SUFFIX}"));
        let mut tool = Self { program: found, ..Self::default() };
        match (language, &lines[..], java_home) {
            (Language::Python, [program, user_base, user_packages, roots @ ..], _) => {
                tool.program = program.clone();
                tool.variables.push(("PYTHONUSERBASE", user_base.into()));
                tool.files.push(user_packages.clone());
                roots.iter().for_each(|it| tool.add_root(it, "pyvenv.cfg"));
            }
            (Language::JavaScript, [program], _) => tool.program = program.clone(),
            (Language::Rust, [root], _) => {
                tool.program = inside(root, "rustc");
                which::which_global("cc").iter().for_each(|linker| tool.add_program(linker));
            }
            (Language::Go, [root, cache @ ..], _) => {
                tool.program = Some(inside(root, "go")).filter(|it| it.exists()).unwrap_or(tool.program);
                tool.add_root(root, "src pkg go.env VERSION");
                tool.cache = cache.first().filter(|it| fs::create_dir_all(it).is_ok()).cloned();
                tool.variables.extend(tool.cache.iter().map(|it| ("GOCACHE", it.into())));
                // With cgo, a source could have the C compiler read that cache.
                tool.variables.extend([("GOROOT", root.into()), ("CGO_ENABLED", "0".into())]);
            }
            (Language::Java | Language::Kotlin, _, Some(home)) => {
                // That of JDK 8 is a folder inside it.
                let kit = if home.ends_with("jre") { home.with_file_name("") } else { home.into() };
                if language == Language::Java {
                    tool.program = inside(&kit, "javac");
                }
                tool.add_root(&kit, "conf jre release");
                tool.java = Some(inside(home, "java"));
                tool.variables.push(("JAVA_HOME", kit.into()));
            }
            _ => {}
        }
        tool.add_program(&tool.program.clone());
        Self { files: existing(tool.files), ..tool }
    }

    /// It may be a link into its installation.
    fn add_program(&mut self, program: &Path) {
        self.folders_of_programs.extend(program.parent().map(Path::to_owned));
        let real = program.canonicalize().unwrap_or(program.into());
        real.ancestors().nth(2).inspect(|root| self.add_root(root, "build.txt"));
        self.files.push(real);
    }

    /// `more` are names in it, beyond the usual ones. What conda installs uses the libraries of its environment.
    fn add_root(&mut self, root: &Path, more: &str) {
        self.files.extend(chain![installed_in(root), more.split(' ').map(|it| root.join(it))]);
        if let Some(conda) = root.ancestors().find(|it| it.join("conda-meta").is_dir()) {
            self.files.extend(chain![installed_in(conda), [conda.join("ssl/openssl.cnf")]]);
            self.folders_of_programs.push(conda.join("bin"));
        }
    }
}

/// Where it is on the PATH, and what it says. Windows has a `python3` that only points to its shop, and macOS has
/// such stand-ins for compilers: they start, and then fail whatever they are asked.
fn ask(name: &OsStr, question: &[&str]) -> anyhow::Result<Option<(PathBuf, Run)>> {
    // A version manager obeys the files in its folder, and ours may be a student's.
    let (folder, path) = (tempfile::tempdir()?, env::var_os("PATH"));
    let Ok(found) = which::which_in(name, path, &folder) else { return Ok(None) };
    let mut command = Command::new(&found);
    command.args(question).current_dir(&folder).env("PYTHONIOENCODING", "utf-8");
    let Ok(run) = process::run_a_tool(&mut Unconfined::default(), command, TO_ANSWER) else { return Ok(None) };
    Ok(Some((found, run.ok_or(Interrupted)?)).filter(|(_, run)| run.exit == Exit::Clean))
}

/// Refuses a command that starts with a Python that is not installed, and names one that is.
pub fn check_python(program: &OsStr) -> anyhow::Result<()> {
    let name = program.display().to_string();
    let is_installed = |name: &OsStr| ask(name, &["--version"]).map(|it| it.is_some());
    let is_python = Language::PYTHONS.contains(&name.to_lowercase().trim_end_matches(".exe"));
    if !is_python || Path::new(program).is_file() || is_installed(program)? {
        return Ok(());
    }
    for &other in Language::PYTHONS {
        if is_installed(other.as_ref())? {
            bail!(say!("python-has-another-name", name, other));
        }
    }
    bail!(say!("no-python", name))
}
