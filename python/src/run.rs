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

use ninefold_ops::{Answer, Backend, Operation, Searcher, Status, status_of};
use ninefold_run::{Budget, Cores};
use pyo3::prelude::*;

use crate::puzzle::{Puzzle, value_error};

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
    /// The answer for one puzzle. One that `operation` cannot take raises `ValueError`.
    ///
    /// Most work ends sooner than a thread could start, so a short first try has none.
    pub fn answer<O: Operation>(
        self,
        py: Python,
        operation: &O,
        puzzle: &Puzzle,
    ) -> PyResult<Answer<O::Output>> {
        let ask = |searcher: &Searcher| operation.answer(searcher, puzzle.task());
        let quick = Budget { work: Some(QUICK_WORK), ..self.budget() };
        let mut answer =
            py.detach(|| ask(&Searcher::new(quick, NonZeroUsize::MIN, Backend::best())));
        if status_of(&answer) == Status::Timeout {
            answer = self.watch(py, ask)?;
        }
        refuse_invalid(answer, puzzle)
    }

    /// Does `work` without the GIL. If a signal handler raises, the searcher is cancelled, and that
    /// exception is the result.
    pub fn watch<T: Send>(
        self,
        py: Python,
        work: impl FnOnce(&Searcher) -> T + Send,
    ) -> PyResult<T> {
        self.watch_within(py, self.budget().or_default_limit(), |searcher| work(&searcher))
    }

    /// The same, with exactly this budget.
    pub fn watch_within<T: Send>(
        self,
        py: Python,
        budget: Budget,
        work: impl FnOnce(Searcher) -> T + Send,
    ) -> PyResult<T> {
        let cancel = Arc::new(AtomicBool::new(false));
        let budget = Budget { cancel: Some(cancel.clone()), ..budget };
        let searcher =
            Searcher::new(budget, self.1.unwrap_or_else(Cores::available), Backend::best());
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

    /// The caller's limit, if they have set one.
    pub fn budget(self) -> Budget {
        match self.0.map(Duration::try_from_secs_f64).transpose() {
            Ok(timeout) => Budget { timeout, ..Budget::default() },
            Err(_) => Budget { work: Some(u64::MAX), ..Budget::default() },
        }
    }
}

/// Raises `ValueError` if the status is "invalid".
pub fn refuse_invalid<T>(answer: Answer<T>, puzzle: &Puzzle) -> PyResult<Answer<T>> {
    match answer {
        Err(failure) if failure.status == Status::Invalid => {
            Err(value_error(puzzle.reason(&failure).unwrap_or_default()))
        }
        answer => Ok(answer),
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
