//! Ending a program together with every process that it started. Each system has its own way.

use std::{
    io,
    process::{Child, Command},
};

#[cfg(unix)]
use nix::{sys::signal, unistd::Pid};

/// A child, and every process that it starts.
pub struct ProcessGroup {
    pub child: Child,
    #[cfg(windows)]
    job: win32job::Job,
}

#[cfg(unix)]
impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self { child: command.spawn()? })
    }

    /// Says whether anything was in the child's process group.
    pub fn kill(&mut self) -> io::Result<bool> {
        let had_members = signal::killpg(Pid::from_raw(self.child.id() as i32), signal::SIGKILL).is_ok();
        // The child itself may have left the group.
        self.child.kill()?;
        self.child.wait().map(|_| had_members)
    }
}

#[cfg(windows)]
impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let (job, child) = (new_job()?, command.spawn()?);
        // Whatever the child starts from now on joins too. One that has already ended cannot be added.
        let _ = job.assign_process(std::os::windows::io::AsRawHandle::as_raw_handle(&child) as isize);
        Ok(Self { child, job })
    }

    /// Says whether anything but the child was in its job. Those end when this is dropped.
    pub fn kill(&mut self) -> io::Result<bool> {
        let members = self.job.query_process_id_list().unwrap_or_default();
        // This is refused if the child is already ending.
        let _ = self.child.kill();
        self.child.wait().map(|_| members.iter().any(|&it| it != self.child.id() as usize))
    }
}

/// It ends its processes when it is closed, as the system does when we end in any way.
#[cfg(windows)]
fn new_job() -> io::Result<win32job::Job> {
    Ok(win32job::Job::create_with_limit_info(win32job::ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

/// A process can leave its group, or on Windows start before its parent has joined a job. On Linux it then becomes our
/// child when its parent ends, where [`kill_orphans`] finds it. On Windows it is in our own job, and ends when we do.
pub fn adopt_orphans() {
    #[cfg(windows)]
    {
        static OURS: std::sync::OnceLock<Option<win32job::Job>> = std::sync::OnceLock::new();
        OURS.get_or_init(|| new_job().ok().filter(|job| job.assign_current_process().is_ok()));
    }
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// Collects those that have ended, and says whether any other is left.
#[cfg(unix)]
pub fn has_children() -> bool {
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    std::iter::from_fn(|| waitpid(None, Some(WaitPidFlag::WNOHANG)).ok()).any(|it| it == WaitStatus::StillAlive)
}

/// Says whether any was still running.
#[cfg(target_os = "linux")]
pub fn kill_orphans() -> bool {
    let (us, mut found) = (sysinfo::Pid::from_u32(std::process::id()), false);
    // Killing one orphan may orphan its children, so look until none is left.
    while has_children()
        && let Some(system) = super::usage::processes()
    {
        let children = system.processes().values().filter(|it| it.parent() == Some(us));
        let children = children.map(|it| Pid::from_raw(it.pid().as_u32() as i32));
        let killed: Vec<Pid> = children.filter(|&pid| signal::kill(pid, signal::SIGKILL).is_ok()).collect();
        if killed.is_empty() {
            break;
        }
        found = true;
        killed.into_iter().for_each(|pid| _ = nix::sys::wait::waitpid(pid, None));
    }
    found
}

#[cfg(not(target_os = "linux"))]
pub fn kill_orphans() -> bool {
    false
}
