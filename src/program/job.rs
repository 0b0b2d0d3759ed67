//! A family of processes on Windows: a job object, which ends them all when it is closed.

use std::{io, os::windows::io::AsRawHandle, process::Child, sync::OnceLock};

use win32job::ExtendedLimitInfo;

pub struct Job(win32job::Job);

impl Job {
    pub fn new() -> io::Result<Self> {
        Ok(Self(win32job::Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?))
    }

    /// Whatever the child starts from now on joins too. One that has already ended cannot be added.
    pub fn add(&self, child: &Child) {
        let _ = self.0.assign_process(child.as_raw_handle() as isize);
    }

    /// Says whether anything but the child was still running.
    pub fn end(self, child: &Child) -> bool {
        self.0.query_process_id_list().is_ok_and(|members| members.iter().any(|&it| it != child.id() as usize))
    }
}

/// Puts this process in a job that the system closes when it ends, however it ends. That catches a
/// process that a child started before it was added to its own job.
pub fn enclose_ourselves() {
    static OURS: OnceLock<Option<Job>> = OnceLock::new();
    OURS.get_or_init(|| Job::new().ok().filter(|job| job.0.assign_current_process().is_ok()));
}
