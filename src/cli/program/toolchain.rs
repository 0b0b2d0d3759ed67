//! From a program's files to a command that runs, with the judge's flags.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::{OsStr, OsString},
    io::ErrorKind,
    path::Path,
    process::Command,
    time::Duration,
};

use anyhow::{anyhow, bail};
use itertools::{Itertools, chain};

use super::{
    Guard,
    child::{self, Bounds},
    copy::{self, Workshop},
    java,
    project::Project,
    source::is_a_header,
    tool::is_installed,
};
use crate::{
    judge::{Exit, Language, Printed, text::ProgramText},
    search::Interrupted,
    view::catalogue::say,
};

const TIME_TO_COMPILE: Duration = Duration::from_secs(120);
const MESSAGES_KEPT: usize = 16 << 10;
/// Java prints `?` for a letter that the system's code page lacks. Versions before 19 go by the first of these.
const JAVA_IN_UTF8: [&str; 3] = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
const JAVA: [&str; 6] = ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-DONLINE_JUDGE=1", "-DBOJ=1"];

pub struct Runnable {
    pub words: Vec<OsString>,
    /// `None` for a command.
    pub workshop: Option<Workshop>,
}

impl Runnable {
    pub fn command(&self) -> Command {
        let mut command = command(&self.words[0]);
        command.args(&self.words[1..]);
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

/// What a copy is built with.
#[derive(Clone, Copy, PartialEq)]
pub enum Helper {
    None,
    Watcher,
    Trials,
}

/// What the compiler said.
pub struct CompileError(pub Printed);

pub type Built<T> = anyhow::Result<Result<T, CompileError>>;

/// A way to build a program.
#[derive(Clone, Copy)]
struct Recipe {
    /// The version of the language.
    standard: &'static str,
    /// The compiler is given the main file and no other.
    is_alone: bool,
}

/// The judge's usual one comes first.
fn standards(language: Language) -> &'static [&'static str] {
    match language {
        Language::C => &["gnu11"],
        Language::Cpp => &["gnu++17", "gnu++2a"],
        Language::Rust => &["2021", "2024"],
        Language::JavaScript => &["commonjs", "module"],
        Language::Python | Language::Java | Language::Go | Language::Kotlin => &[""],
    }
}

/// Builds one program, and other texts in place of its main file.
pub struct Builder<'a> {
    project: &'a Project,
    guard: &'a Guard,
    /// Those that may work. Once one has, it is the only one.
    recipes: Vec<Recipe>,
}

impl<'a> Builder<'a> {
    pub fn new(project: &'a Project, guard: &'a Guard) -> Self {
        let finds_its_own =
            project.others.is_empty() || project.main.is_a_script() || project.language() == Language::Rust;
        let alone: &[bool] = if finds_its_own { &[true] } else { &[true, false] };
        let recipes = standards(project.language()).iter().cartesian_product(alone);
        Self { project, guard, recipes: recipes.map(|(&standard, &is_alone)| Recipe { standard, is_alone }).collect() }
    }

    pub fn build(&mut self, text: &ProgramText, helper: Helper) -> Built<Runnable> {
        let (workshop, mut failures) = (Workshop::new(self.project, text)?, Vec::new());
        for recipe in self.recipes.clone() {
            match (Build { project: self.project, workshop: &workshop, text, helper, recipe, guard: self.guard })
                .run()?
            {
                Ok(words) => {
                    self.recipes = vec![recipe];
                    return Ok(Ok(Runnable { words, workshop: Some(workshop) }));
                }
                Err(CompileError(messages)) => failures.push((recipe, messages)),
            }
        }
        // The way that came nearest tells most. A compiler that is too old for one names no file.
        let distance = |(recipe, messages): &(Recipe, Printed)| {
            (!messages.start.contains(copy::FOLDER), recipe.is_alone, messages.lines().count())
        };
        let messages = failures.into_iter().min_by_key(distance).map(|(_, messages)| messages).unwrap_or_default();
        Ok(Err(CompileError(workshop.in_the_user_s_terms(messages))))
    }
}

/// One try.
struct Build<'a> {
    project: &'a Project,
    workshop: &'a Workshop,
    text: &'a ProgramText,
    helper: Helper,
    recipe: Recipe,
    guard: &'a Guard,
}

/// A tool that ran, and what it printed.
struct ToolRun {
    tool: &'static str,
    output: String,
}

impl Build<'_> {
    /// The command that then runs the program.
    fn run(&self) -> Built<Vec<OsString>> {
        let (standard, program) = (self.recipe.standard, &format!("solution{EXE_SUFFIX}"));
        let compiled = match self.text.language {
            Language::Python => return self.python(),
            Language::Java => return self.java(),
            Language::JavaScript => {
                self.workshop.write("package.json".as_ref(), &format!(r#"{{"type":"{standard}"}}"#))?;
                let checked = self.compile(&["node", "nodejs"], &["--check"], &[])?;
                return Ok(checked.map(|it| vec![it.tool.into(), self.whole_path(&self.workshop.main)]));
            }
            Language::Kotlin => {
                let options = ["-nowarn", "-include-runtime", "-d", "solution.jar"];
                let compiled = self.compile(&["kotlinc", "kotlinc.bat"], &options, &[])?;
                return Ok(compiled.map(|_| java_command("-jar", self.whole_path("solution.jar"))));
            }
            Language::C | Language::Cpp => self.c_or_cpp(program),
            Language::Rust => {
                self.compile(&["rustc"], &["--edition", standard, "-O", "-Awarnings", "-o", program], &[])
            }
            Language::Go => self.compile(&["go"], &["build", "-o", program], &[]),
        };
        Ok(compiled?.map(|_| vec![self.whole_path(program)]))
    }

    /// It is started by its own path: a version manager or `py` can take longer to find it than it takes to run.
    fn python(&self) -> Built<Vec<OsString>> {
        let Workshop { main, .. } = self.workshop;
        let with = |helper: &str| {
            vec![self.whole_path(helper), self.whole_path(main), self.whole_path(main.with_file_name(""))]
        };
        let arguments = match self.helper {
            Helper::None => vec![self.whole_path(main)],
            Helper::Watcher => with("watch.py"),
            Helper::Trials => with("trials.py"),
        };
        let own_path = |it: ToolRun| Some(it.output.trim()).filter(|path| !path.is_empty()).unwrap_or(it.tool).into();
        let checked = self.compile(Language::PYTHONS, &["-c", Language::COMPILE_PYTHON], &[])?;
        let is_bare = self.project.others.is_empty() && !self.project.main.needs_site();
        Ok(checked.map(|it| chain![[own_path(it)], is_bare.then(|| "-S".into()), arguments].collect()))
    }

    fn c_or_cpp(&self, program: &str) -> Built<ToolRun> {
        const WITH_A_HELPER: [&str; 7] = ["-w", "-fpermissive", "-include", "watch.hpp", "-x", "c++", "report.cpp"];
        let is_c = self.text.language == Language::C;
        let compilers =
            if is_c && self.helper == Helper::None { ["gcc", "cc", "clang"] } else { ["g++", "c++", "clang++"] };
        let standard = if is_c && self.helper != Helper::None { "gnu++17" } else { self.recipe.standard };
        let folders = self.workshop.others.iter().map(|it| format!("-iquote{}", it.folder().display())).unique();
        let own = chain![[format!("-std={standard}")], folders].collect_vec();
        // Unoptimised, it builds sooner. But then an unset variable may hold something else, so not to watch it.
        let speed = if self.helper == Helper::Trials { "-O0" } else { "-O2" };
        let options = chain![
            // Many solutions read `input.txt` unless one of the two is defined. Our `bits` is for a library that has none.
            [speed, "-DONLINE_JUDGE", "-DBOJ", "-idirafter", ".", "-o", program],
            own.iter().map(String::as_str),
            // Or it would start with whichever libstdc++ comes first on the PATH.
            cfg!(windows).then_some("-static"),
            WITH_A_HELPER.into_iter().filter(|_| self.helper != Helper::None),
        ];
        self.compile(&compilers, &options.collect_vec(), &["-lm"])
    }

    fn java(&self) -> Built<Vec<OsString>> {
        // JDK 8 does not make it.
        std::fs::create_dir_all(self.workshop.path.join("classes"))?;
        let utf8 = JAVA_IN_UTF8.map(|it| format!("-J{it}"));
        let options = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-d", "classes"];
        let helper: &[&str] = match self.helper {
            Helper::None => &[],
            Helper::Watcher => &["Watcher.java"],
            Helper::Trials => &["Trials.java", "-nowarn", "-Xmaxerrs", "10000"],
        };
        let compiled =
            self.compile(&["javac"], &chain![utf8.iter().map(String::as_str), options].collect_vec(), helper)?;
        Ok(compiled.and_then(|_| {
            let main =
                java::main_class(self.text).ok_or_else(|| CompileError(say!("no-main-method").to_string().into()))?;
            let classes = self.whole_path("classes");
            let trials =
                ["marbleswatch.Trials".into(), classes.clone()].into_iter().filter(|_| self.helper == Helper::Trials);
            Ok(chain![java_command("-cp", classes), trials, [main.into()]].collect())
        }))
    }

    fn whole_path(&self, name: impl AsRef<Path>) -> OsString {
        self.workshop.path.join(name).into()
    }

    fn sources(&self) -> impl Iterator<Item = &Path> {
        let Workshop { main, others, .. } = self.workshop;
        let others = others.iter().filter(move |it| match self.text.language {
            _ if self.recipe.is_alone => false,
            Language::Java => true,
            Language::Go => Some(it.folder()) == main.parent(),
            _ => !is_a_header(&it.path) && !it.has_a_main(),
        });
        chain![[main], others.map(|it| &it.path)].map(AsRef::as_ref)
    }

    /// Runs the first of these tools that is installed, with the sources between the options.
    fn compile(&self, tools: &[&'static str], before: &[&str], after: &[&str]) -> Built<ToolRun> {
        // Which edits do not compile is read from all of the messages.
        let kept = if self.helper == Helper::Trials { MESSAGES_KEPT << 10 } else { MESSAGES_KEPT };
        for &tool in tools {
            let mut command = command(tool);
            command.args(before).args(self.sources()).args(after).current_dir(&self.workshop.path);
            match child::run(command, "", Bounds::of_a_tool(TIME_TO_COMPILE, kept), || self.guard.is_interrupted()) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => bail!(say!("cannot-start", name = tool, cause = error)),
                Ok(None) => return Err(Interrupted.into()),
                Ok(Some(run)) if run.exit == Exit::Clean => return Ok(Ok(ToolRun { tool, output: run.output.start })),
                Ok(Some(_)) if !is_installed(tool.as_ref(), self.guard)? => {}
                Ok(Some(run)) => return Ok(Err(CompileError(run.errors))),
            }
        }
        Err(anyhow!(say!("no-compiler", name = self.project.name, tool = tools[0])))
    }
}

fn java_command(option: &str, code: OsString) -> Vec<OsString> {
    chain![JAVA, JAVA_IN_UTF8, [option]].map(OsString::from).chain([code]).collect()
}
