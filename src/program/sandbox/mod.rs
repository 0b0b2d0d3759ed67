//! Confining a stranger's program. A second marbles gives up its own rights, and starts it.

#[cfg(unix)]
mod client;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod macos;
#[cfg(unix)]
mod server;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
    time::Duration,
};

use itertools::Itertools;

#[cfg(target_os = "linux")]
use self::linux as system;
#[cfg(all(unix, not(target_os = "linux")))]
use self::macos as system;
use super::process::{self, Limits, Starter};
use crate::{
    judge::Exit,
    search::Interrupted,
    view::{Line, catalogue::say},
};

/// The first argument of that second marbles. What it may read follows, and after `--` what it may write.
#[cfg(unix)]
const SERVER_FLAG: &str = "--enter-the-sandbox";

/// Files, and folders with all that is in them.
#[derive(Default)]
#[cfg_attr(not(unix), allow(dead_code))]
pub struct Access {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
}

/// Has a shell try a file that it must not reach. Says why there is no sandbox, if there is none.
pub fn test() -> anyhow::Result<Result<(), Line>> {
    const LIMITS: Limits = Limits::of_a_tool(Duration::from_secs(20), 1 << 10);
    const SCRIPT: &str = r#"echo > own && ! (: < "$1") 2> /dev/null && ! (: >> "$1") 2> /dev/null"#;
    if !cfg!(unix) {
        return Ok(Err(say!("no-sandbox-on-windows")));
    }
    let (canary, mut command) = (tempfile::NamedTempFile::new()?, Command::new("/bin/sh"));
    command.args(["-c", SCRIPT, "sh"]).arg(canary.path());
    let words = match process::run_a_tool(&mut *starter(Access::default())?, command, LIMITS) {
        Ok(None) => return Err(Interrupted.into()),
        Ok(Some(run)) if run.exit == Exit::Clean => return Ok(Ok(())),
        Ok(Some(run)) => run.errors.lines().next().map(String::from),
        Err(error) => Some(error.to_string()),
    };
    let words = words.map(|words| say!("the-system-said", words)).unwrap_or_default();
    Ok(Err(say!("sandbox-failed-its-test", system = env::consts::OS).also(words)))
}

/// Its programs may also use its folder, and read the system.
#[cfg(unix)]
pub fn starter(mut access: Access) -> io::Result<Box<dyn Starter>> {
    static SYSTEM: std::sync::LazyLock<Vec<PathBuf>> = std::sync::LazyLock::new(|| {
        let installed = ["/", "/usr", "/usr/local"].into_iter().flat_map(|it| installed_in(it.as_ref()));
        existing(installed.chain(system::files()).collect())
    });
    access.read.extend_from_slice(&SYSTEM);
    Ok(Box::new(client::SandboxClient::new(access)?))
}

#[cfg(not(unix))]
pub fn starter(_: Access) -> io::Result<Box<dyn Starter>> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Where an installation keeps programs, libraries and headers. The rest of its folder may be a user's own.
pub fn installed_in(root: &Path) -> Vec<PathBuf> {
    const PARTS: [&str; 5] = ["bin", "lib", "lib64", "libexec", "include"];
    // Such as `x86_64-conda-linux-gnu`, which holds a compiler's own system.
    let is_a_target = |name: &str| name.starts_with(env::consts::ARCH) && name.contains("-linux");
    named_in(root, |name| PARTS.contains(&name) || is_a_target(name))
}

fn named_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|it| is_wanted(&it.file_name().to_string_lossy())).map(|it| it.path()).collect()
}

/// Each once, where its links lead.
pub fn existing(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.iter().filter_map(|it| it.canonicalize().ok()).unique().collect()
}

/// Says how the second marbles ends, if this is one.
pub fn serve_if_asked() -> Option<ExitCode> {
    #[cfg(unix)]
    if env::args_os().nth(1).is_some_and(|it| it == SERVER_FLAG) {
        let mut arguments = env::args_os().skip(2);
        let read = arguments.by_ref().take_while(|it| it != "--").map_into().collect();
        let served = server::serve(&Access { read, write: arguments.map_into().collect() });
        return Some(served.inspect_err(|it| eprintln!("{it}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS));
    }
    None
}
