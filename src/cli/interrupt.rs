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

/// From now on, Ctrl-C and a request to terminate set `cancel`, and do not end the process.
pub fn install(cancel: &Arc<AtomicBool>) -> io::Result<()> {
    catch(SIGINT, cancel)?;
    catch(SIGTERM, cancel)?;
    // Once this is caught, passing the limit on file size is a failed write like any other.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

/// Treats a lost terminal likewise, unless `nohup` has said to go on by ignoring the signal. signal-hook
/// cannot tell whether a signal is ignored; Linux says so in this file.
pub fn install_for_hang_up(cancel: &Arc<AtomicBool>) -> io::Result<()> {
    const SIGHUP: i32 = 1;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) if mask >> (SIGHUP - 1) & 1 == 0 => catch(SIGHUP, cancel),
        _ => Ok(()),
    }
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
