//! Ctrl-C, and the other signals that end marbles. They belong to the whole process, and so does the flag that they set.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use signal_hook::{consts, flag};

use super::group::{adopt_orphans, kill_orphans};

/// Beside Ctrl-C, the signals after which there is still time to tidy up.
#[cfg(unix)]
const ENDING: &[i32] = &[consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING: &[i32] = &[];

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static IS_UNGUARDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C and these signals ask the work to stop, instead of ending the process.
pub fn catch(more: &[i32]) -> io::Result<()> {
    more.iter().chain(&[consts::SIGINT]).try_for_each(|&it| flag::register(it, IS_INTERRUPTED.clone()).map(drop))
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}

pub fn clear_interrupt() {
    IS_INTERRUPTED.store(false, Relaxed);
}

/// While it lives, an ending signal only asks the work to stop, so that no child is left behind. Ctrl-C stays caught,
/// for the REPL that may follow.
pub struct SignalGuard(());

impl SignalGuard {
    pub fn new() -> io::Result<Self> {
        IS_UNGUARDED.store(false, Relaxed);
        ENDING.iter().try_for_each(|&it| flag::register_conditional_default(it, IS_UNGUARDED.clone()).map(drop))?;
        adopt_orphans();
        catch(ENDING).map(Self)
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        kill_orphans();
        IS_UNGUARDED.store(true, Relaxed);
    }
}
