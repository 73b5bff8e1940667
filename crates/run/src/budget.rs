//! What a search may spend, and the meter that tells it when to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The time since any fixed moment.
pub type Clock = Arc<dyn Fn() -> Duration + Send + Sync>;

/// What the search of each puzzle may spend. The default sets no limit.
#[derive(Clone, Default)]
pub struct Budget {
    /// Time.
    pub timeout: Option<Duration>,
    /// Work, in units that take about a microsecond in every engine.
    pub work: Option<u64>,
    /// Stops every search once it is set.
    pub cancel: Option<Arc<AtomicBool>>,
    /// Stands in for the system's clock.
    pub clock: Option<Clock>,
}

/// Why a search ended before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Its time or work ran out.
    Spent,
    /// It was cancelled.
    Cancelled,
}

impl Budget {
    /// With a limit of about a minute's work if it has no limit at all, so that no puzzle hangs a
    /// program whose author never thought of one.
    #[must_use]
    pub fn or_default_limit(self) -> Budget {
        const DEFAULT_WORK: u64 = 60_000_000;
        Budget { work: self.work.or(self.timeout.is_none().then_some(DEFAULT_WORK)), ..self }
    }

    /// Whether the cancel flag is set.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed))
    }

    /// Starts the clock for one puzzle.
    pub fn start(&self) -> Meter<'_> {
        let deadline = self.timeout.and_then(|timeout| {
            let clock = self.clock.clone().or_else(system_clock)?;
            Some((clock().saturating_add(timeout), clock))
        });
        // With no clock to read, work is the best measure of time.
        let time_as_work = self.timeout.filter(|_| deadline.is_none()).map(|t| t.as_micros());
        let limit = self.work.map(u128::from).into_iter().chain(time_as_work).min();
        let work_limit = limit.and_then(|limit| limit.try_into().ok()).unwrap_or(u64::MAX);
        Meter { budget: self, deadline, work_limit, spent: AtomicU64::new(0) }
    }
}

/// `Instant::now` panics on bare WebAssembly.
fn system_clock() -> Option<Clock> {
    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return None;
    }
    let origin = std::time::Instant::now();
    Some(Arc::new(move || origin.elapsed()))
}

/// One puzzle's account, shared by all the threads that work on it.
pub struct Meter<'a> {
    budget: &'a Budget,
    deadline: Option<(Duration, Clock)>,
    work_limit: u64,
    spent: AtomicU64,
}

impl Meter<'_> {
    /// Books work done, and says whether to go on. It may read the clock, so engines call it every
    /// few hundred units.
    pub fn spend(&self, work: u64) -> Result<(), Stop> {
        let spent = self.spent.fetch_add(work, Relaxed).saturating_add(work);
        if self.budget.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        let late = self.deadline.as_ref().is_some_and(|(deadline, clock)| clock() >= *deadline);
        if late || spent >= self.work_limit { Err(Stop::Spent) } else { Ok(()) }
    }

    /// The work booked so far.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Runs `task` on a meter that also stops after `work`, and books here what it spent. A result
    /// comes back only if this meter has not run out, so it was cut short by `work` or not at all.
    pub fn within<T>(&self, work: u64, task: impl FnOnce(&Meter) -> T) -> Result<T, Stop> {
        let part = Meter {
            budget: self.budget,
            deadline: self.deadline.clone(),
            work_limit: work.min(self.work_limit.saturating_sub(self.spent())),
            spent: AtomicU64::new(0),
        };
        let result = task(&part);
        self.spend(part.spent()).map(|()| result)
    }
}
