//! From a program's files to a command that runs, with the judge's flags.

mod machine;
mod tool;

use std::{env::consts::EXE_SUFFIX, ffi::OsString, path::Path, sync::Mutex, time::Duration};

use itertools::{Itertools, chain, iproduct};

use self::tool::{Tool, how_to_find};
pub use self::{
    machine::{Machine, as_typed},
    tool::check_python,
};
use super::{
    copy::{self, BuildFolder},
    process::{self, Limits, Starter},
    rewrite,
    sandbox::Access,
    source::{Project, is_a_header, java_main_class},
};
use crate::{
    judge::{Exit, Language, Printed, text::ProgramText},
    search::Interrupted,
    view::catalogue::say,
};

pub const TO_COMPILE: Duration = Duration::from_secs(120);
/// For every Java process. It writes nothing outside its folder. Java prints `?` for a letter that the system's code
/// page lacks, and versions before 19 go by `file.encoding` alone.
const JAVA_SETTINGS: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Djava.io.tmpdir=.",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
const JAVA_AT_THE_JUDGE: [&str; 3] = ["-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1"];
/// Each of Java's own threads reserves so large a stack too. Where address space is capped, the rest must leave room.
const JAVA_S_ROOM: [&str; 2] = ["-Xmx1536m", "-XX:CompressedClassSpaceSize=64m"];
/// With its reserved pages, Java spends gigabytes on reporting that so large a stack is full. JDK 8 has none.
const JAVA_S_OVERFLOW: [&str; 2] = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];
/// Node is only told how much stack there is. A shell makes room for it, as far as the system allows.
const WITH_A_LARGE_STACK: [&str; 4] =
    ["/bin/sh", "-c", r#"ulimit -s 81920 2> /dev/null || ulimit -s $(ulimit -H -s); exec "$@""#, "sh"];
const NODE_S_STACK: &str = "--stack-size=65536";

pub struct Runnable<'a> {
    pub words: Vec<OsString>,
    /// `None` for a command.
    pub copy: Option<Build<'a>>,
}

/// A copy of a program, and how it is built.
pub struct Build<'a> {
    /// Those that have run it, and are free again.
    pub starters: Mutex<Vec<Box<dyn Starter>>>,
    project: &'a Project,
    /// It stands for the project's main file.
    pub text: ProgramText,
    pub helper: Helper,
    pub folder: BuildFolder,
    pub machine: &'a Machine,
    pub tool: &'a Tool,
    recipe: Recipe,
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

/// Those that may work. The judge's usual one comes first.
fn recipes(project: &Project) -> Vec<Recipe> {
    let language = project.language();
    let standards: &[&str] = match language {
        Language::C => &["gnu11"],
        Language::Cpp => &["gnu++17", "gnu++2a"],
        Language::Rust => &["2021", "2024"],
        Language::JavaScript => &["commonjs", "module"],
        Language::Python | Language::Java | Language::Go | Language::Kotlin => &[""],
    };
    let finds_its_own = project.others.is_empty() || language.is_interpreted() || language == Language::Rust;
    let alone: &[bool] = if finds_its_own { &[true] } else { &[true, false] };
    iproduct!(standards, alone).map(|(&standard, &is_alone)| Recipe { standard, is_alone }).collect()
}

impl<'a> Build<'a> {
    pub fn of(project: &'a Project, machine: &'a Machine, helper: Helper) -> Built<Runnable<'a>> {
        Self::by(&recipes(project), project, machine, &project.main.source, helper)
    }

    /// By the recipe that worked for this one.
    pub fn again(&self, text: &ProgramText, helper: Helper) -> Built<Runnable<'a>> {
        Self::by(&[self.recipe], self.project, self.machine, text, helper)
    }

    /// By the first of the recipes that works.
    fn by(
        recipes: &[Recipe],
        project: &'a Project,
        machine: &'a Machine,
        text: &ProgramText,
        helper: Helper,
    ) -> Built<Runnable<'a>> {
        let text = if helper == Helper::Watcher { rewrite::watched(text) } else { text.clone() };
        // The helpers are C++.
        let language =
            if text.language == Language::C && helper != Helper::None { Language::Cpp } else { text.language };
        let missing = || say!("no-compiler", name = project.name, tool = how_to_find(language).0[0]);
        let tool = machine.tool(language)?.ok_or_else(missing)?;
        let (folder, starters) = (BuildFolder::new(project, &text)?, Mutex::default());
        let mut build = Self { starters, project, text, helper, folder, machine, tool, recipe: recipes[0] };
        let mut failures = Vec::new();
        for &recipe in recipes {
            build.recipe = recipe;
            match build.run()? {
                Ok(words) => return Ok(Ok(Runnable { words, copy: Some(build) })),
                Err(CompileError(messages)) => failures.push((recipe, messages)),
            }
        }
        // The way that came nearest tells most. A compiler that is too old for one names no file.
        let distance = |(recipe, messages): &(Recipe, Printed)| {
            (!messages.start.contains(copy::FOLDER), recipe.is_alone, messages.lines().count())
        };
        let messages = failures.into_iter().min_by_key(distance).map(|(_, messages)| messages).unwrap_or_default();
        Ok(Err(CompileError(build.folder.in_the_user_s_terms(messages))))
    }

    /// The command that then runs the program.
    fn run(&self) -> Built<Vec<OsString>> {
        let (standard, program) = (self.recipe.standard, &format!("solution{EXE_SUFFIX}"));
        let compiled = match self.text.language {
            Language::Python => return self.python(),
            Language::Java => return self.java(),
            Language::JavaScript => return self.javascript(),
            Language::Kotlin => {
                let compiled = self.compile_on_java(&["-nowarn", "-include-runtime", "-d", "solution.jar"], &[])?;
                return Ok(compiled.map(|()| self.java_command("-jar", self.whole_path("solution.jar"))));
            }
            Language::C | Language::Cpp => self.c_or_cpp(program)?,
            Language::Rust => self.compile(&["--edition", standard, "-O", "-Awarnings", "-o", program], &[])?,
            Language::Go => self.compile(&["build", "-o", program], &[])?,
        };
        // In the sandbox a linker cannot change a file's mode.
        #[cfg(unix)]
        if compiled.is_ok() {
            std::fs::set_permissions(self.whole_path(program), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
        Ok(compiled.map(|()| vec![self.whole_path(program)]))
    }

    fn javascript(&self) -> Built<Vec<OsString>> {
        self.folder.write("package.json".as_ref(), &format!(r#"{{"type":"{}"}}"#, self.recipe.standard))?;
        let shell = WITH_A_LARGE_STACK.into_iter().filter(|_| cfg!(unix)).map(OsString::from);
        let node = [self.tool.program.clone().into(), NODE_S_STACK.into(), self.whole_path(&self.folder.main)];
        Ok(self.compile(&["--check"], &[])?.map(|()| chain![shell, node].collect()))
    }

    fn python(&self) -> Built<Vec<OsString>> {
        let (main, folder) = (&*self.folder.main, &*self.folder.main.with_file_name(""));
        let files: &[&Path] = match self.helper {
            Helper::None => &[main],
            Helper::Watcher => &["watch.py".as_ref(), main, folder],
            Helper::Trials => &["trials.py".as_ref(), main, folder],
        };
        let is_bare = self.project.others.is_empty() && !self.project.main.needs_site;
        let python = chain![[self.tool.program.clone().into()], is_bare.then(|| "-S".into())];
        let words = python.chain(files.iter().map(|it| self.whole_path(it))).collect();
        Ok(self.compile(&["-S", "-c", Language::COMPILE_PYTHON], &[])?.map(|()| words))
    }

    fn c_or_cpp(&self, program: &str) -> Built<()> {
        const WITH_A_HELPER: [&str; 7] = ["-w", "-fpermissive", "-include", "watch.hpp", "-x", "c++", "report.cpp"];
        let is_c = self.text.language == Language::C;
        let standard = if is_c && self.helper != Helper::None { "gnu++17" } else { self.recipe.standard };
        let folders = self.folder.others.iter().map(|it| format!("-iquote{}", it.folder().display())).unique();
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
        self.compile(&options.collect_vec(), &["-lm"])
    }

    fn java(&self) -> Built<Vec<OsString>> {
        // JDK 8 does not make it.
        std::fs::create_dir_all(self.folder.path.join("classes"))?;
        let options = ["-encoding", "UTF-8", "-d", "classes"];
        let helper: &[&str] = match self.helper {
            Helper::None => &[],
            Helper::Watcher => &["Watcher.java", "Scope.java", "Place.java", "Json.java"],
            Helper::Trials => &["Trials.java", "-nowarn", "-Xmaxerrs", "10000"],
        };
        Ok(self.compile_on_java(&options, helper)?.and_then(|()| {
            let main =
                java_main_class(&self.text).ok_or_else(|| CompileError(say!("no-main-method").to_string().into()))?;
            let classes = self.whole_path("classes");
            let trials =
                ["marbleswatch.Trials".into(), classes.clone()].into_iter().filter(|_| self.helper == Helper::Trials);
            Ok(chain![self.java_command("-cp", classes), trials, [main.into()]].collect())
        }))
    }

    fn whole_path(&self, name: impl AsRef<Path>) -> OsString {
        self.folder.path.join(name).into()
    }

    fn sources(&self) -> impl Iterator<Item = &Path> {
        let BuildFolder { main, others, .. } = &self.folder;
        let others = others.iter().filter(move |it| match self.text.language {
            _ if self.recipe.is_alone => false,
            Language::Java => true,
            Language::Go => Some(it.folder()) == main.parent(),
            _ => !is_a_header(&it.path) && !it.has_a_main,
        });
        chain![[main], others.map(|it| &it.path)].map(AsRef::as_ref)
    }

    /// Runs the tool, with the sources between the options.
    fn compile(&self, before: &[&str], after: &[&str]) -> Built<()> {
        // Which edits do not compile is read from all of the messages.
        let limits = Limits::of_a_tool(TO_COMPILE, if self.helper == Helper::Trials { 16 << 20 } else { 16 << 10 });
        let Tool { program, cache, .. } = self.tool;
        let write = chain![[&self.folder.path], cache].cloned().collect();
        let mut starter = self.machine.starter(self.tool, Access { read: Vec::new(), write })?;
        let mut command = self.machine.command(self.tool, &[program.into()], &self.folder.path);
        command.args(before).args(self.sources()).args(after);
        let run = process::run_a_tool(&mut *starter, command, limits)
            .map_err(|cause| say!("cannot-start", name = program.display().to_string(), cause))?
            .ok_or(Interrupted)?;
        Ok(if run.exit == Exit::Clean { Ok(()) } else { Err(CompileError(run.errors)) })
    }

    fn compile_on_java(&self, before: &[&str], after: &[&str]) -> Built<()> {
        // A compiler is done before Java's optimiser would pay.
        let settings = chain![JAVA_SETTINGS, ["-XX:TieredStopAtLevel=1"]].map(|it| format!("-J{it}")).collect_vec();
        self.compile(&chain![settings.iter().map(String::as_str), before.iter().copied()].collect_vec(), after)
    }

    fn java_command(&self, option: &str, code: OsString) -> Vec<OsString> {
        let java = self.tool.java.clone().unwrap_or("java".into());
        let options = chain![JAVA_SETTINGS, JAVA_AT_THE_JUDGE, JAVA_S_ROOM, JAVA_S_OVERFLOW, [option]];
        chain![[java.into()], options.map_into(), [code]].collect()
    }
}
