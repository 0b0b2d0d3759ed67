//! Ending a program together with every process that it started. Each system has its own way.

use std::{
    io,
    process::{Child, Command},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

#[cfg(unix)]
use nix::{
    sys::signal::{Signal::SIGKILL, killpg},
    unistd::Pid,
};
use signal_hook::{SigId, consts, flag};

#[cfg(windows)]
use super::job::{self, Job};

/// The signals after which there is still time to tidy up.
#[cfg(unix)]
const ENDING_SIGNALS: &[i32] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING_SIGNALS: &[i32] = &[consts::SIGINT];

/// While it lives, an ending signal only asks the work to stop, so that no child is left behind.
pub struct Guard {
    interrupted: Arc<AtomicBool>,
    is_over: Arc<AtomicBool>,
}

impl Guard {
    pub fn new() -> io::Result<Self> {
        static LATEST: Mutex<Vec<SigId>> = Mutex::new(Vec::new());
        let guard = Self { interrupted: Arc::default(), is_over: Arc::default() };
        let mut actions = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        actions.drain(..).for_each(|old| _ = signal_hook::low_level::unregister(old));
        for &signal in ENDING_SIGNALS {
            // The REPL that may follow has its own use for Ctrl-C.
            if signal != consts::SIGINT {
                actions.push(flag::register_conditional_default(signal, guard.is_over.clone())?);
            }
            actions.push(flag::register(signal, guard.interrupted.clone())?);
        }
        adopt_orphans();
        Ok(guard)
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        kill_orphans();
        self.is_over.store(true, Relaxed);
    }
}

/// A child, and every process that it starts.
pub struct Family {
    pub child: Child,
    #[cfg(windows)]
    job: Job,
}

#[cfg(unix)]
impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self { child: command.spawn()? })
    }

    /// Says whether anything was in the child's process group.
    pub fn kill(mut self) -> io::Result<bool> {
        let had_members = killpg(Pid::from_raw(self.child.id() as i32), SIGKILL).is_ok();
        // The child itself may have left the group.
        self.child.kill()?;
        self.child.wait().map(|_| had_members)
    }
}

#[cfg(windows)]
impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let (job, child) = (Job::new()?, command.spawn()?);
        job.add(&child);
        Ok(Self { child, job })
    }

    /// Says whether anything but the child was in its job.
    pub fn kill(mut self) -> io::Result<bool> {
        let had_members = self.job.end(&self.child);
        // This is refused if the job is already ending the child.
        let _ = self.child.kill();
        self.child.wait().map(|_| had_members)
    }
}

/// A process can leave its group. On Linux it then becomes our child when its parent ends, where
/// [`kill_orphans`] finds it. On Windows it ends when we do.
fn adopt_orphans() {
    #[cfg(windows)]
    job::enclose_ourselves();
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// Says whether any was still running.
#[cfg(target_os = "linux")]
pub fn kill_orphans() -> bool {
    use nix::sys::{
        signal::kill,
        wait::{WaitPidFlag, WaitStatus, waitpid},
    };
    let mut found = false;
    // Killing one orphan may orphan its children, so look until none is left.
    while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
        if status == WaitStatus::StillAlive {
            let killed: Vec<Pid> = our_children().into_iter().filter(|&pid| kill(pid, SIGKILL).is_ok()).collect();
            if killed.is_empty() {
                break;
            }
            found = true;
            killed.into_iter().for_each(|pid| _ = waitpid(pid, None));
        }
    }
    found
}

#[cfg(not(target_os = "linux"))]
pub fn kill_orphans() -> bool {
    false
}

#[cfg(target_os = "linux")]
fn our_children() -> Vec<Pid> {
    let (system, us) = (super::usage::processes(), sysinfo::Pid::from_u32(std::process::id()));
    let children = system.iter().flat_map(|it| it.processes().values()).filter(|it| it.parent() == Some(us));
    children.map(|it| Pid::from_raw(it.pid().as_u32() as i32)).collect()
}
