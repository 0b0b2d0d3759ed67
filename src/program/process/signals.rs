//! Ctrl-C and the other signals that end marbles, while it has children.

use std::{
    io,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use signal_hook::{SigId, consts, flag};

use super::group::{adopt_orphans, kill_orphans};

/// The signals after which there is still time to tidy up.
#[cfg(unix)]
const ENDING_SIGNALS: &[i32] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING_SIGNALS: &[i32] = &[consts::SIGINT];

/// While it lives, an ending signal only asks the work to stop, so that no child is left behind.
pub struct SignalGuard {
    interrupted: Arc<AtomicBool>,
    is_over: Arc<AtomicBool>,
}

impl SignalGuard {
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

impl Drop for SignalGuard {
    fn drop(&mut self) {
        kill_orphans();
        self.is_over.store(true, Relaxed);
    }
}
