//! The real [`Host`]: files on disk, Ctrl-C, and a progress line for long runs.

mod names;

use std::{
    fs::{self, File},
    io::{self, ErrorKind, IsTerminal, Read, Write},
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

pub use self::names::expand_home;
use self::names::is_forbidden_on_windows;
use crate::{
    program::{signals::is_interrupted, source::read_capped},
    puzzle::{
        Game,
        read::{MAX_INPUT_MIB, NOT_DECODED, decode},
    },
    search::{Interrupt, Interrupted},
    session::{self, FileError, FileLine, Host, Origin, Source, WriteFailure},
    view::{Line, catalogue::say},
};

pub const MAX_INPUT: u64 = (MAX_INPUT_MIB as u64) << 20;
const LONGEST_RECORDING: u64 = 256 << 20;
const QUIET_AT_FIRST: Duration = Duration::from_secs(1);

pub struct System {
    /// Whether standard input is taken, by commands.
    pub input_in_use: bool,
    /// In place of a board, when standard input is read from a terminal.
    request: Option<Line>,
    began: Instant,
    /// Dropping it clears its line.
    progress: Option<ProgressBar>,
}

impl System {
    pub fn new() -> Self {
        Self { input_in_use: false, request: None, began: Instant::now(), progress: None }
    }

    pub fn asking(request: Line) -> Self {
        Self { request: Some(request), ..Self::new() }
    }

    /// Finds a BOARD argument. `--game` wins over the game that a built-in puzzle brings.
    pub fn open(&mut self, name: &str, game: Option<Game>) -> Result<Source, session::Error> {
        let source = session::open(name, game.unwrap_or_default(), self)?;
        if game.is_some_and(Game::rolls) && source.is_of_mazes() {
            return Err(session::Error::MazeIsWalked);
        }
        Ok(Source { game: game.unwrap_or(source.game), ..source })
    }

    /// For a program to read. Letters that did not decode would all be alike, and so might two of its states.
    pub fn read_exactly(&mut self, name: &str) -> Result<String, session::Error> {
        let text = self.read(name)?;
        let Some(index) = text.lines().position(|it| it.contains([NOT_DECODED, '\0'])) else { return Ok(text) };
        let origin = if name == "-" { Origin::Pasted } else { Origin::File(name.into()) };
        Err(session::Error::NotUtf8.at(FileLine { origin, number: index + 1 }))
    }

    /// Takes the progress line away. The next run is quiet for a second again.
    pub fn rest(&mut self) {
        (self.progress, self.began) = (None, Instant::now());
    }

    /// Shown only at a terminal, and only once the work has taken a second.
    pub fn show_progress(&mut self, message: impl FnOnce() -> Line) {
        if self.began.elapsed() >= QUIET_AT_FIRST {
            let bar = self.progress.get_or_insert_with(|| {
                let bar = ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner().tick_chars("|/-\\ "));
                bar.enable_steady_tick(Duration::from_millis(100));
                bar
            });
            bar.set_message(message().to_string());
        }
    }

    /// A pipe may never open, or never end, so a thread waits on it while this one watches for Ctrl-C.
    fn read_aside<R: Read>(&mut self, open: impl FnOnce() -> io::Result<R> + Send + 'static) -> io::Result<Vec<u8>> {
        const LOOK_EVERY: Duration = Duration::from_millis(50);
        let (done, result) = mpsc::channel();
        thread::spawn(move || done.send(open().and_then(read_whole)));
        while !is_interrupted() {
            if let Ok(read) = result.recv_timeout(LOOK_EVERY) {
                return read;
            }
            if self.input_in_use {
                self.show_progress(|| say!("progress-reading"));
            }
        }
        Err(ErrorKind::Interrupted.into())
    }
}

/// The most bytes that an input with this start may have.
fn most_of(start: &[u8]) -> u64 {
    if start.starts_with(br#"{"event":"#) { LONGEST_RECORDING } else { MAX_INPUT }
}

/// Or one byte more than may be.
fn read_whole(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = read_capped(&mut source, MAX_INPUT)?;
    if bytes.len() as u64 > MAX_INPUT {
        source.take(most_of(&bytes) - MAX_INPUT).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

fn is_a_terminal(name: &str) -> bool {
    // Windows' devices are in every folder, and its pipes start with two backslashes.
    let device = if cfg!(windows) && !name.starts_with(r"\\") {
        Some(name.into())
    } else {
        fs::canonicalize(expand_home(name)).ok().filter(|it| it.starts_with("/dev"))
    };
    device.is_some_and(|it| File::open(it).is_ok_and(|file| file.is_terminal()))
}

impl Interrupt for System {
    fn poll(&mut self, pops: usize) -> Result<(), Interrupted> {
        self.show_progress(|| say!("progress-searching", pops));
        if is_interrupted() { Err(Interrupted) } else { Ok(()) }
    }
}

impl Host for System {
    fn read(&mut self, name: &str) -> Result<String, FileError> {
        let failed = |cause: io::Error| match cause.kind() {
            ErrorKind::Interrupted => FileError::Interrupted,
            ErrorKind::NotFound => FileError::Missing(name.into()),
            _ if cfg!(windows) && is_forbidden_on_windows(name) => FileError::Missing(name.into()),
            _ if expand_home(name).is_dir() => FileError::Folder(name.into()),
            _ => FileError::Unreadable { name: name.into(), cause },
        };
        let path = expand_home(name);
        let read = match name {
            "-" if self.input_in_use => return Err(FileError::InputInUse),
            "-" => {
                if io::stdin().is_terminal() {
                    let request = if cfg!(windows) { say!("paste-a-board-on-windows") } else { say!("paste-a-board") };
                    let _ = writeln!(io::stderr(), "{}", self.request.as_ref().unwrap_or(&request));
                }
                self.read_aside(|| Ok(io::stdin()))
            }
            _ if path.is_file() => File::open(path).and_then(read_whole),
            // A reader left waiting on the terminal would swallow the next command.
            _ if self.input_in_use && is_a_terminal(name) => return Err(FileError::InputInUse),
            _ => self.read_aside(|| File::open(path)),
        };
        let bytes = read.map_err(failed)?;
        self.rest();
        if bytes.len() as u64 > most_of(&bytes) { Err(FileError::TooLarge(name.into())) } else { Ok(decode(&bytes)) }
    }

    fn identity(&self, name: &str) -> PathBuf {
        fs::canonicalize(expand_home(name)).unwrap_or_else(|_| name.into())
    }

    fn write(&mut self, name: &str, text: &str, replace: bool) -> Result<(), FileError> {
        let path = expand_home(name);
        if path.is_dir() {
            return Err(FileError::Folder(name.into()));
        }
        let is_forbidden = cfg!(windows) && is_forbidden_on_windows(name);
        let written = if is_forbidden { Err(WriteFailure::Forbidden) } else { write_whole(&path, text, replace) };
        written.map_err(|cause| FileError::Unwritable { name: name.into(), cause })
    }
}

/// Writes beside the file and then renames, so that a failure leaves the old one whole. A new name is claimed first,
/// which is one step on every system.
pub fn write_whole(path: &Path, text: &str, replace: bool) -> Result<(), WriteFailure> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    match &old {
        None if path.is_symlink() => return Err(WriteFailure::BrokenLink),
        Some(old) if !old.is_file() => return Err(WriteFailure::NotOrdinary),
        Some(_) if !replace => return Err(WriteFailure::Exists),
        Some(old) if old.permissions().readonly() => return Err(WriteFailure::ReadOnly),
        _ => {}
    }
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made with `create_new`, so that it gets the usual permissions and not a secret's.
    let mut file =
        tempfile::Builder::new().make_in(folder, |path| File::create_new(path)).map_err(|it| match it.kind() {
            ErrorKind::NotFound => WriteFailure::NoFolder,
            kind => WriteFailure::System(kind.into()),
        })?;
    file.as_file_mut().write_all(text.as_bytes())?;
    old.map(|old| file.as_file().set_permissions(old.permissions())).transpose()?;
    file.as_file().sync_all()?;
    match (!replace).then(|| File::create_new(&path).map(drop)) {
        Some(Err(error)) if error.kind() == ErrorKind::AlreadyExists => Err(WriteFailure::Exists),
        Some(Err(error)) => Err(error.into()),
        _ => Ok(file.persist(&path).map(drop).map_err(|it| it.error)?),
    }
}
