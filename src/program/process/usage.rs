//! The memory and the processor's time that a running program uses. They are asked for, as no limit on them can be
//! set on every system.

use std::{
    collections::HashMap,
    iter::successors,
    time::{Duration, Instant},
};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Those of the whole system.
pub fn processes() -> Option<System> {
    let mut system = System::new().ok()?;
    let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    Some(system)
}

/// Of a child with all that it has started: a script may only stand in front of the real program.
pub struct Usage {
    child: Pid,
    /// Or else it only starts the program.
    is_the_program: bool,
    /// In bytes.
    pub memory: u64,
    /// In milliseconds, and kept after the process has ended.
    times: HashMap<Pid, u64>,
}

impl Usage {
    pub fn of(child: u32) -> Self {
        Self { child: Pid::from_u32(child), is_the_program: true, memory: 0, times: HashMap::new() }
    }

    #[cfg(unix)]
    pub fn of_the_children_of(child: u32) -> Self {
        Self { is_the_program: false, ..Self::of(child) }
    }

    pub fn time(&self) -> Duration {
        Duration::from_millis(self.times.values().sum())
    }

    pub fn measure(&mut self) {
        let Some(system) = processes() else { return };
        self.memory = 0;
        let group = system.processes().values().filter(|it| descends_from(self.child, it, &system));
        for process in group.filter(|it| self.is_the_program || it.pid() != self.child) {
            self.memory += process.memory();
            self.times.insert(process.pid(), process.accumulated_cpu_time());
        }
    }
}

fn descends_from(child: Pid, process: &Process, system: &System) -> bool {
    // On Windows a dead parent's number may be given again, so the line of parents can be a ring.
    const GENERATIONS: usize = 16;
    // One whose parent has ended is still in the child's group.
    #[cfg(unix)]
    if nix::unistd::getpgid(Some(nix::unistd::Pid::from_raw(process.pid().as_u32() as i32)))
        .is_ok_and(|group| group.as_raw() as u32 == child.as_u32())
    {
        return true;
    }
    successors(Some(process), |it| system.process(it.parent()?)).take(GENERATIONS).any(|it| it.pid() == child)
}

/// Ends a program that has used up its time on the processor, or has all but slept for as long.
pub struct TimeLimit {
    allowed: Duration,
    /// When the present stretch began, and the time that had been used by then.
    stretch: (Instant, Duration),
}

impl TimeLimit {
    pub fn new(allowed: Duration, began: Instant) -> Self {
        Self { allowed, stretch: (began, Duration::ZERO) }
    }

    pub fn is_reached(&mut self, used: Duration, now: Instant) -> bool {
        /// A program that gets less than one such part of a core is not waiting for its turn.
        const PARTS: u32 = 50;
        /// The system counts in hundredths of a second, so a shorter one would say little.
        const SHORTEST_STRETCH: Duration = Duration::from_secs(1);
        let (length, used_before) = (now - self.stretch.0, self.stretch.1);
        if length < self.allowed.max(SHORTEST_STRETCH) {
            return used >= self.allowed;
        }
        self.stretch = (now, used);
        used >= self.allowed || used.saturating_sub(used_before) * PARTS < length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second at which a limit of 5 ends a program, given the milliseconds that it gets in each.
    fn ended_at(gets: impl Fn(u64) -> u64) -> Option<u64> {
        let (began, mut used) = (Instant::now(), Duration::ZERO);
        let mut limit = TimeLimit::new(Duration::from_secs(5), began);
        (1..1000).find(|&second| {
            used += Duration::from_millis(gets(second));
            limit.is_reached(used, began + Duration::from_secs(second))
        })
    }

    #[test]
    fn waiting_for_a_core_does_not_count() {
        assert_eq!(ended_at(|_| 1000), Some(5));
        assert_eq!(ended_at(|_| 100), Some(50));
        assert_eq!(ended_at(|_| 25), Some(200));
    }

    #[test]
    fn a_program_that_sleeps_is_ended_all_the_same() {
        assert_eq!(ended_at(|_| 0), Some(5));
        assert_eq!(ended_at(|_| 2), Some(5));
        assert_eq!(ended_at(|second| if second == 1 { 1000 } else { 0 }), Some(10));
    }
}
