//! How much memory a running program holds. It is asked, as no limit can be set on every system without `unsafe`.

use std::iter::successors;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Those of the whole system.
pub fn processes() -> Option<System> {
    let mut system = System::new().ok()?;
    let memory_alone = ProcessRefreshKind::nothing().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory_alone);
    Some(system)
}

/// In bytes, with all that it has started: a script may only stand in front of the real program.
pub fn held_by(child: u32) -> u64 {
    // On Windows a dead parent's number may be given again, so the line of parents can be a ring.
    const GENERATIONS: usize = 16;
    let Some(system) = processes() else { return 0 };
    let is_of_the_family = |process: &&Process| {
        let parents = successors(Some(*process), |it| system.process(it.parent()?));
        parents.take(GENERATIONS).any(|it| it.pid() == Pid::from_u32(child))
    };
    system.processes().values().filter(is_of_the_family).map(Process::memory).sum()
}
