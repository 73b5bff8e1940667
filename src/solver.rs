//! Searching, with settings.

use std::borrow::Borrow;
use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ninefold_run::Budget;

use ninefold_search::{Backend, Goal, Outcome, Searcher, Visitor};

use crate::{Count, Puzzle, Solution, Strategy, Timeout, Verdict};

/// A minute or so. It holds while the caller sets no budget, so that no puzzle hangs a program.
const DEFAULT_WORK_LIMIT: u64 = 60_000_000;

/// Solves and counts, one puzzle or many. It holds only settings, so it is cheap to make and may be
/// shared between threads.
///
/// ```
/// use std::time::Duration;
/// use ninefold::{Count, Puzzle, Solver};
///
/// let solver = Solver::new().threads(2).timeout(Duration::from_secs(10));
/// let empty: Puzzle = "................".parse()?;
/// assert_eq!(solver.count(&empty, 1000), Count::Exactly(288));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    budget: Budget,
    threads: NonZeroUsize,
    strategy: Strategy,
}

impl Solver {
    /// A solver that works on the calling thread. Until it is given a [time-out](Solver::timeout)
    /// or a [work limit](Solver::work_limit), it gives up on a puzzle after about a minute's work.
    pub fn new() -> Solver {
        Solver { budget: Budget::default(), threads: NonZeroUsize::MIN, strategy: Strategy::Auto }
    }

    /// Uses up to `threads` threads in each call, or one for each core if it is 0. They have all
    /// ended when the call returns.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Solver {
        let all_cores = || std::thread::available_parallelism().ok();
        self.threads = NonZeroUsize::new(threads).or_else(all_cores).unwrap_or(NonZeroUsize::MIN);
        self
    }

    /// Gives each puzzle this much time. [`Duration::MAX`] is no limit.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Solver {
        self.budget.timeout = Some(timeout);
        self
    }

    /// Gives each puzzle this much work, in units of very roughly a microsecond. Unlike a time-out,
    /// it does not depend on how busy the machine is. `u64::MAX` is no limit.
    #[must_use]
    pub fn work_limit(mut self, work: u64) -> Solver {
        self.budget.work = Some(work);
        self
    }

    /// Ends every search soon after `flag` is set, as if it had run out of time.
    #[must_use]
    pub fn cancel_flag(mut self, flag: Arc<AtomicBool>) -> Solver {
        self.budget.cancel = Some(flag);
        self
    }

    /// Measures time-outs by `now`, the time since any fixed moment. Bare WebAssembly has no clock:
    /// without this, a time-out there is counted as work.
    #[must_use]
    pub fn clock(mut self, now: impl Fn() -> Duration + Send + Sync + 'static) -> Solver {
        self.budget.clock = Some(Arc::new(now));
        self
    }

    /// Searches with `strategy`. The default, [`Strategy::Auto`], is by far the fastest.
    #[must_use]
    pub fn strategy(mut self, strategy: Strategy) -> Solver {
        self.strategy = strategy;
        self
    }

    /// Finds a solution, and proves it unique or finds another.
    pub fn solve(&self, puzzle: &Puzzle) -> Verdict {
        Verdict::of(self.search(puzzle, Goal::VERDICT, None))
    }

    /// Finds any one solution, or `None` if there is none, with no proof of uniqueness.
    ///
    /// # Errors
    ///
    /// If the budget runs out first.
    pub fn first(&self, puzzle: &Puzzle) -> Result<Option<Solution>, Timeout> {
        match self.search(puzzle, Goal::FIRST, None) {
            Outcome { first: None, stop: Some(_), .. } => Err(Timeout),
            Outcome { first, .. } => Ok(first.map(Solution)),
        }
    }

    /// Counts the solutions, stopping at `limit`.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Count {
        Count::of(&self.search(puzzle, Goal::count(limit), None), limit)
    }

    /// Calls `visit` with each solution, in no fixed order and one call at a time, until it breaks.
    /// Returns how many it was shown.
    pub fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Solution) -> ControlFlow<()> + Send,
    ) -> Count {
        let (mut shown, mut flow) = (0, ControlFlow::Continue(()));
        let visitor: &mut Visitor = &mut |grid| {
            shown += 1;
            flow = visit(Solution(grid.clone()));
            flow
        };
        let outcome = self.search(puzzle, Goal::count(u64::MAX), Some(visitor));
        if flow.is_break() { Count::AtLeast(shown) } else { Count::of(&outcome, u64::MAX) }
    }

    /// [`Solver::solve`] for each puzzle, in order. The shapes may differ.
    pub fn solve_many(&self, puzzles: impl IntoIterator<Item: Borrow<Puzzle>>) -> Vec<Verdict> {
        self.search_many(puzzles, Goal::VERDICT, Verdict::of)
    }

    /// [`Solver::count`] for each puzzle, in order. The shapes may differ.
    pub fn count_many(
        &self,
        puzzles: impl IntoIterator<Item: Borrow<Puzzle>>,
        limit: u64,
    ) -> Vec<Count> {
        self.search_many(puzzles, Goal::count(limit), |outcome| Count::of(&outcome, limit))
    }

    fn search(&self, puzzle: &Puzzle, goal: Goal, visitor: Option<&mut Visitor>) -> Outcome {
        let searcher = self.searcher();
        match (self.strategy.plan(), visitor) {
            (None, None) => searcher.search(&puzzle.0, goal),
            (None, Some(visitor)) => searcher.enumerate(&puzzle.0, goal.limit, visitor),
            (Some(plan), visitor) => plan.search(&searcher, &puzzle.0, goal, visitor).outcome,
        }
    }

    fn search_many<T: Send>(
        &self,
        puzzles: impl IntoIterator<Item: Borrow<Puzzle>>,
        goal: Goal,
        answer: impl Fn(Outcome) -> T + Sync,
    ) -> Vec<T> {
        let held: Vec<_> = puzzles.into_iter().collect();
        let puzzles: Vec<_> = held.iter().map(|puzzle| &puzzle.borrow().0).collect();
        match self.strategy.plan() {
            None => self.searcher().search_many(&puzzles, goal, answer),
            Some(plan) => plan.search_many(&self.searcher(), &puzzles, goal).map(answer).collect(),
        }
    }

    pub(crate) fn searcher(&self) -> Searcher {
        let mut budget = self.budget.clone();
        if budget.timeout.is_none() {
            budget.work.get_or_insert(DEFAULT_WORK_LIMIT);
        }
        Searcher::new(budget, self.threads, Backend::best())
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("threads", &self.threads)
            .field("strategy", &self.strategy)
            .field("timeout", &self.budget.timeout)
            .field("work_limit", &self.budget.work)
            .finish_non_exhaustive()
    }
}
