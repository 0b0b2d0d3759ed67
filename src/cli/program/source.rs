//! From what was typed to a command that runs: a source file is compiled, or given to its interpreter.

use std::{
    ffi::{OsStr, OsString},
    fs,
    io::ErrorKind,
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{anyhow, bail};
use tempfile::TempDir;

use super::{
    child::{self, Bounds},
    java,
    tool::is_installed,
};
use crate::{
    cli::system::expand_home,
    judge::{Exit, Language, Printed, text::ProgramText},
    puzzle::read::decode,
    search::Interrupted,
    view::catalogue::say,
};

const TIME_TO_COMPILE: Duration = Duration::from_secs(120);
const MESSAGES_KEPT: usize = 16 << 10;
/// The judge defines both. Many solutions read `input.txt` unless one is.
const AS_AT_THE_JUDGE: [&str; 3] = ["-O2", "-DONLINE_JUDGE", "-DBOJ"];
/// Java prints `?` for a letter that the system's code page lacks. Versions before 19 go by the first of these.
const JAVA_IN_UTF8: [&str; 3] = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

pub struct Runnable {
    pub words: Vec<OsString>,
    /// A source runs in a folder of its own, so that it leaves nothing beside itself.
    folder: Option<TempDir>,
    pub is_a_copy: bool,
}

/// What a copy is built with.
#[derive(Clone, Copy, PartialEq)]
pub enum Helper {
    None,
    Watcher,
    Trials,
}

macro_rules! helpers {
    ($($name:literal)*) => { [$(HelperFile { name: $name, text: include_str!(concat!("../../watchers/", $name)) }),*] };
}

struct HelperFile {
    name: &'static str,
    text: &'static str,
}

const HELPERS: [HelperFile; 6] = helpers!("watch.py" "trials.py" "watch.hpp" "report.cpp" "Watcher.java" "Trials.java");

/// What the compiler said.
pub struct CompileError(pub Printed);

impl Runnable {
    pub fn as_typed(words: &[OsString]) -> Self {
        Self { words: words.into(), folder: None, is_a_copy: false }
    }

    pub fn command(&self) -> Command {
        let mut command = command(&self.words[0]);
        command.args(&self.words[1..]);
        self.folder.iter().for_each(|folder| _ = command.current_dir(folder));
        command
    }
}

fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    // Python would else lose what it printed before a time-out, and write beside the source.
    command.env("PYTHONUNBUFFERED", "1").env("PYTHONDONTWRITEBYTECODE", "1");
    // On Windows it would write to a pipe in the system's code page, and crash on a letter that is not in it.
    command.env("PYTHONIOENCODING", "utf-8");
    command
}

/// A script that is named by its path and can be started runs as it is.
pub fn language_of(word: &OsString) -> Option<Language> {
    let path = Path::new(word);
    Language::of_file(&word.to_string_lossy()).filter(|_| !(path.components().count() > 1 && starts_itself(path)))
}

pub fn is_a_source(word: &OsString) -> bool {
    language_of(word).is_some() || expand_home(word).is_dir()
}

fn starts_itself(path: &Path) -> bool {
    #[cfg(unix)]
    let may_run =
        fs::metadata(path).is_ok_and(|it| it.is_file() && std::os::unix::fs::MetadataExt::mode(&it) & 0o111 != 0);
    #[cfg(not(unix))]
    let may_run = false;
    may_run && super::start::interpreter_line(path).is_some_and(|line| !line.ends_with('\r'))
}

pub fn build(
    source: &Path,
    language: Language,
    called_off: &dyn Fn() -> bool,
) -> anyhow::Result<Result<Runnable, CompileError>> {
    let name = source.display().to_string();
    if !source.is_file() {
        bail!(say!("no-such-file", name));
    }
    let folder = tempfile::tempdir()?;
    let builder = Builder { name, folder: folder.path(), helper: Helper::None, home: None, called_off };
    let words = builder.build(&path::absolute(source)?, language)?;
    Ok(words.map(|words| Runnable { words, folder: Some(folder), is_a_copy: false }))
}

/// Builds another text in place of the file `original`.
pub fn build_copy(
    original: &Path,
    copy: &ProgramText,
    helper: Helper,
    called_off: &dyn Fn() -> bool,
) -> Built<Runnable> {
    let (folder, original) = (tempfile::tempdir()?, path::absolute(original)?);
    HELPERS.iter().try_for_each(|it| fs::write(folder.path().join(it.name), it.text))?;
    // Beside a helper, a program called `queue.py` would be taken for the module.
    let source = folder.path().join("copy").join(original.file_name().unwrap_or_default());
    fs::create_dir(folder.path().join("copy"))?;
    fs::write(&source, &copy.text)?;
    let name = original.display().to_string();
    let builder = Builder { name, folder: folder.path(), helper, home: original.parent(), called_off };
    let words = builder.build(&source, copy.language)?;
    Ok(words.map(|words| Runnable { words, folder: Some(folder), is_a_copy: true }))
}

struct Builder<'a> {
    name: String,
    folder: &'a Path,
    helper: Helper,
    /// Of a copy: where the original finds its modules and headers.
    home: Option<&'a Path>,
    called_off: &'a dyn Fn() -> bool,
}

pub type Built<T> = anyhow::Result<Result<T, CompileError>>;

/// A tool that ran, and what it printed.
struct ToolRun {
    tool: &'static str,
    output: String,
}

impl Builder<'_> {
    fn build(&self, source: &Path, language: Language) -> Built<Vec<OsString>> {
        const CPP: [&str; 3] = ["g++", "c++", "clang++"];
        match language {
            Language::C | Language::Cpp if self.helper != Helper::None => {
                // Unoptimised, it builds sooner. But then an unset variable may hold something else, so not to watch it.
                let speed = if self.helper == Helper::Trials { "-O0" } else { "-O2" };
                self.native(
                    source,
                    &CPP,
                    &["-std=gnu++17", speed, "-w", "-fpermissive", "-include", "watch.hpp", "-x", "c++", "report.cpp"],
                )
            }
            Language::C => self.native(source, &["gcc", "cc", "clang"], &["-std=gnu11"]),
            Language::Cpp => self.native(source, &CPP, &["-std=gnu++17"]),
            Language::Python => self.python(source),
            Language::JavaScript => {
                let checked = self.tool(&["node", "nodejs"], &["--check".into(), source.into()])?;
                Ok(checked.map(|it| vec![it.tool.into(), source.into()]))
            }
            Language::Java => self.java(source),
        }
    }

    /// It is started by its own path: a version manager or `py` can take longer to find it than it takes to run.
    fn python(&self, source: &Path) -> Built<Vec<OsString>> {
        const RUN_A_COPY: &str =
            "import runpy, sys; _, copy, sys.path[0] = sys.argv; runpy.run_path(copy, run_name='__main__')";
        let checked = self.tool(Language::PYTHONS, &["-c".into(), Language::COMPILE_PYTHON.into(), source.into()])?;
        let before = match self.helper {
            Helper::None if self.home.is_none() => Vec::new(),
            Helper::None => words(&["-c", RUN_A_COPY]),
            Helper::Watcher => vec![self.folder.join("watch.py").into()],
            Helper::Trials => vec![self.folder.join("trials.py").into()],
        };
        let after = [source].into_iter().chain(self.home).map(OsString::from).collect();
        let own_path = |it: ToolRun| Some(it.output.trim()).filter(|path| !path.is_empty()).unwrap_or(it.tool).into();
        Ok(checked.map(|it| [vec![own_path(it)], before, after].concat()))
    }

    /// MinGW opens only paths that the system's code page can spell. So the program is named from the
    /// folder that the compiler runs in, and a source that it cannot find is tried again as a copy there.
    fn native(&self, source: &Path, compilers: &[&'static str], options: &[&str]) -> Built<Vec<OsString>> {
        let program = format!("solution{}", std::env::consts::EXE_SUFFIX);
        let compile = |source: &Path| {
            let headers = self.home.iter().flat_map(|&home| ["-iquote".into(), home.into()]).collect();
            let options = [words(&AS_AT_THE_JUDGE), headers, words(&["-o", &program]), words(options)].concat();
            self.tool(compilers, &[options, vec![source.into(), "-lm".into()]].concat())
        };
        let mut built = compile(source)?;
        let name = source.to_string_lossy();
        // Its messages then have `?` for those letters.
        if cfg!(windows) && !name.is_ascii() && built.as_ref().is_err_and(|it| !it.0.start.contains(&*name)) {
            let copy = Path::new("solution").with_extension(source.extension().unwrap_or_default());
            fs::copy(source, self.folder.join(&copy))?;
            built = compile(&copy)?;
        }
        Ok(built.map(|_| vec![self.folder.join(&program).into()]))
    }

    /// Java wants a file named after its public class, and is started by the class that has `main`.
    fn java(&self, source: &Path) -> Built<Vec<OsString>> {
        let source = ProgramText { language: Language::Java, text: decode(&fs::read(source)?) };
        let classes = self.folder.join("classes");
        let copy = PathBuf::from(format!("{}.java", java::public_class(&source).unwrap_or("Main")));
        fs::write(self.folder.join(&copy), &source.text)?;
        let arguments = [
            JAVA_IN_UTF8.map(|it| format!("-J{it}").into()).into(),
            words(&["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-d"]),
            vec![classes.clone().into(), copy.into()],
            words(match self.helper {
                Helper::None => &[],
                Helper::Watcher => &["Watcher.java"],
                Helper::Trials => &["Trials.java", "-nowarn", "-Xmaxerrs", "10000"],
            }),
        ]
        .concat();
        Ok(self.tool(&["javac"], &arguments)?.and_then(|_| {
            let main =
                java::main_class(&classes).ok_or_else(|| CompileError(say!("no-main-method").to_string().into()))?;
            Ok([
                words(&["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m"]),
                words(&JAVA_IN_UTF8),
                vec!["-cp".into(), classes.clone().into()],
                if self.helper == Helper::Trials {
                    vec!["marbleswatch.Trials".into(), classes.into()]
                } else {
                    Vec::new()
                },
                vec![main.into()],
            ]
            .concat())
        }))
    }

    /// Runs the first of these that is installed, and says which that was.
    fn tool(&self, choices: &[&'static str], arguments: &[OsString]) -> Built<ToolRun> {
        // Which edits do not compile is read from all of the messages.
        let kept = if self.helper == Helper::Trials { MESSAGES_KEPT << 10 } else { MESSAGES_KEPT };
        for &tool in choices {
            let mut command = command(tool);
            command.args(arguments).current_dir(self.folder);
            match child::run(command, "", Bounds { time: TIME_TO_COMPILE, kept }, self.called_off) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => bail!(say!("cannot-start", name = tool, cause = error)),
                Ok(None) => return Err(Interrupted.into()),
                Ok(Some(run)) if run.exit == Exit::Clean => return Ok(Ok(ToolRun { tool, output: run.output.start })),
                Ok(Some(_)) if !is_installed(tool.as_ref(), self.called_off)? => {}
                Ok(Some(run)) => return Ok(Err(CompileError(run.errors))),
            }
        }
        Err(anyhow!(say!("no-compiler", name = self.name, tool = choices[0])))
    }
}

fn words(texts: &[&str]) -> Vec<OsString> {
    texts.iter().map(OsString::from).collect()
}
