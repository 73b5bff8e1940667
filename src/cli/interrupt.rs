//! Ctrl-C. The handler only sets flags; every search and every wait looks at them.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// The signal that has come, or 0. Like the signal, it is the whole process's.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether a signal has come.
pub fn happened() -> bool {
    SIGNAL.load(SeqCst) != 0
}

/// From now on, Ctrl-C and a request to terminate set `cancel`, and do not end the process. So does a
/// lost terminal, if the run `has_draft` to look after.
///
/// A signal that the parent has chosen to ignore stays ignored: `nohup` does so, and so does a script
/// for a job that it starts with `&`.
pub fn install(cancel: &Arc<AtomicBool>, has_draft: bool) -> io::Result<()> {
    const SIGHUP: i32 = 1;
    let ignored = ignored_signals();
    let hang_up = (has_draft && ignored.is_some()).then_some(SIGHUP);
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up) {
        if ignored.is_none_or(|mask| mask >> (signal - 1) & 1 == 0) {
            catch(signal, cancel)?;
        }
    }
    // Once this is caught, passing the limit on file size is a failed write like any other.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

/// A bit for each signal that is ignored. signal-hook cannot tell; Linux says so in this file.
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

fn catch(signal: i32, cancel: &Arc<AtomicBool>) -> io::Result<()> {
    flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    flag::register(signal, Arc::clone(cancel)).map(drop)
}

/// Ends the process as the signal would have, so that a shell loop around it stops too.
pub fn die() -> ! {
    let signal = SIGNAL.load(SeqCst) as i32;
    let _ = low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}
