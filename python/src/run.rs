//! Working without the GIL, and stopping for Ctrl-C.
//!
//! Python handles a signal only when its main thread asks. So long work goes to a thread of its
//! own, and the caller's thread keeps asking. Every thread has ended when a call returns, which is
//! what makes a later `fork` safe.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use ninefold_run::Budget;

use ninefold_search::{Backend, Searcher};
use pyo3::prelude::*;

/// A minute or so, as in the Rust library. It holds while the caller sets no time-out.
const DEFAULT_WORK_LIMIT: u64 = 60_000_000;

/// A millisecond or so: most puzzles take less, and starting a thread takes far less.
const QUICK_WORK: u64 = 1000;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// What one call may use.
#[derive(Clone, Copy, FromPyObject)]
pub struct Run(
    /// Seconds for each puzzle. Infinity is no limit.
    Option<f64>,
    /// Threads. The default is one for each core.
    Option<NonZeroUsize>,
);

impl Run {
    /// Does `work` without the GIL. If a signal handler raises, the searcher is cancelled, and that
    /// exception is the result.
    pub fn watch<T: Send>(
        self,
        py: Python,
        work: impl FnOnce(&Searcher) -> T + Send,
    ) -> PyResult<T> {
        self.watch_within(py, self.budget(), |searcher| work(&searcher))
    }

    /// The same, for work that sets its own limit where the caller has set none.
    pub fn watch_patiently<T: Send>(
        self,
        py: Python,
        work: impl FnOnce(Searcher) -> T + Send,
    ) -> PyResult<T> {
        self.watch_within(
            py,
            Budget { work: self.0.and(self.budget().work), ..self.budget() },
            work,
        )
    }

    fn watch_within<T: Send>(
        self,
        py: Python,
        budget: Budget,
        work: impl FnOnce(Searcher) -> T + Send,
    ) -> PyResult<T> {
        let cancel = Arc::new(AtomicBool::new(false));
        let budget = Budget { cancel: Some(cancel.clone()), ..budget };
        let threads = self.1.or_else(|| thread::available_parallelism().ok());
        let searcher = Searcher::new(budget, threads.unwrap_or(NonZeroUsize::MIN), Backend::best());
        py.detach(|| {
            thread::scope(|scope| {
                let (working, ended) = mpsc::channel::<()>();
                let worker = thread::Builder::new().spawn_scoped(scope, || {
                    let _until_it_ends = working;
                    work(searcher)
                })?;
                let signals = wait(&ended).inspect_err(|_| cancel.store(true, Relaxed));
                let result = worker.join().unwrap_or_else(|panic| resume_unwind(panic));
                signals.map(|()| result)
            })
        })
    }

    /// A searcher that gives up too soon to need watching.
    pub fn quick(self) -> Searcher {
        let budget = Budget { work: Some(QUICK_WORK), ..self.budget() };
        Searcher::new(budget, NonZeroUsize::MIN, Backend::best())
    }

    fn budget(self) -> Budget {
        match self.0 {
            None => Budget { work: Some(DEFAULT_WORK_LIMIT), ..Budget::default() },
            Some(seconds) => match Duration::try_from_secs_f64(seconds) {
                Ok(timeout) => Budget { timeout: Some(timeout), ..Budget::default() },
                Err(_) => Budget { work: Some(u64::MAX), ..Budget::default() },
            },
        }
    }
}

/// Runs signal handlers until the sender is dropped, or one raises.
fn wait(ended: &mpsc::Receiver<()>) -> PyResult<()> {
    while ended.recv_timeout(SIGNAL_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
        // A daemon thread may still be here while the interpreter shuts down.
        Python::try_attach(|py| py.check_signals()).transpose()?;
    }
    Ok(())
}
