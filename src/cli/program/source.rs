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
    judge::{Exit, Language, Printed},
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
}

/// What the compiler said.
pub struct CompileError(pub Printed);

impl Runnable {
    pub fn as_typed(words: &[OsString]) -> Self {
        Self { words: words.into(), folder: None }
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
    let builder = Builder { name, folder: folder.path(), called_off };
    let words = builder.build(&path::absolute(source)?, language)?;
    Ok(words.map(|words| Runnable { words, folder: Some(folder) }))
}

struct Builder<'a> {
    name: String,
    folder: &'a Path,
    called_off: &'a dyn Fn() -> bool,
}

type Built<T> = anyhow::Result<Result<T, CompileError>>;

impl Builder<'_> {
    fn build(&self, source: &Path, language: Language) -> Built<Vec<OsString>> {
        const COMPILE_ONLY: &str =
            "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        let interpreted = |interpreters: &[&'static str], check: &[&str]| {
            Ok(self
                .tool(interpreters, &[words(check), vec![source.into()]].concat())?
                .map(|it| [launcher(it), vec![source.into()]].concat()))
        };
        match language {
            Language::C => self.native(source, &["gcc", "cc", "clang"], "-std=gnu11"),
            Language::Cpp => self.native(source, &["g++", "c++", "clang++"], "-std=gnu++17"),
            Language::Python => interpreted(Language::PYTHONS, &["-c", COMPILE_ONLY]),
            Language::JavaScript => interpreted(&["node", "nodejs"], &["--check"]),
            Language::Java => self.java(source),
        }
    }

    /// MinGW opens only paths that the system's code page can spell. So the program is named from the
    /// folder that the compiler runs in, and a source that it cannot find is tried again as a copy there.
    fn native(&self, source: &Path, compilers: &[&'static str], standard: &str) -> Built<Vec<OsString>> {
        let program = format!("solution{}", std::env::consts::EXE_SUFFIX);
        let compile = |source: &Path| {
            let options = [words(&AS_AT_THE_JUDGE), words(&[standard, "-o", &program])].concat();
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
        let (text, classes) = (decode(&fs::read(source)?), self.folder.join("classes"));
        let copy = PathBuf::from(format!("{}.java", java::public_class(&text).unwrap_or("Main")));
        fs::write(self.folder.join(&copy), &text)?;
        let arguments = [
            JAVA_IN_UTF8.map(|it| format!("-J{it}").into()).into(),
            words(&["-encoding", "UTF-8", "-d"]),
            vec![classes.clone().into(), copy.into()],
        ]
        .concat();
        Ok(self.tool(&["javac"], &arguments)?.and_then(|_| {
            let main =
                java::main_class(&classes).ok_or_else(|| CompileError(say!("no-main-method").to_string().into()))?;
            Ok([
                words(&["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m"]),
                words(&JAVA_IN_UTF8),
                vec!["-cp".into(), classes.into(), main.into()],
            ]
            .concat())
        }))
    }

    /// Runs the first of these that is installed, and says which that was.
    fn tool(&self, choices: &[&'static str], arguments: &[OsString]) -> Built<&'static str> {
        for &tool in choices {
            let mut command = command(tool);
            command.args(arguments).current_dir(self.folder);
            match child::run(command, "", Bounds { time: TIME_TO_COMPILE, kept: MESSAGES_KEPT }, self.called_off) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => bail!(say!("cannot-start", name = tool, cause = error)),
                Ok(None) => return Err(Interrupted.into()),
                Ok(Some(run)) if run.exit == Exit::Clean => return Ok(Ok(tool)),
                Ok(Some(_)) if !is_installed(tool.as_ref(), self.called_off)? => {}
                Ok(Some(run)) => return Ok(Err(CompileError(run.errors))),
            }
        }
        Err(anyhow!(say!("no-compiler", name = self.name, tool = choices[0])))
    }
}

/// Unless it is told a version, `py` obeys a first line that asks for `python3`, which may be the stand-in.
fn launcher(interpreter: &str) -> Vec<OsString> {
    if interpreter == "py" { words(&[interpreter, "-3"]) } else { words(&[interpreter]) }
}

fn words(texts: &[&str]) -> Vec<OsString> {
    texts.iter().map(OsString::from).collect()
}
