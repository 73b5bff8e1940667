//! One search of one puzzle: its goal, budget and caps, and the counts of what it did.
//!
//! Whatever ends a search (its last solution, the clock, a cap) raises one flag, which every thread
//! sees at its next step. A thread that sees it returns [`Over`].

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use ninefold_grid::{Grid, Plain};
use ninefold_run::{Budget, Cores, Meter, Stop};
use ninefold_search::{Goal, Outcome, Tally, Visitor};

use crate::plan::Plan;
use crate::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use crate::sync::{self, Mutex, lock, unpoisoned};

/// Effort is counted in visits to a cell. About this many make a unit of the budget's work.
const EFFORT_PER_WORK: usize = 64;

/// A thread consults the budget, and so the clock, after this much effort.
const EFFORT_PER_CHECK: usize = 64 * EFFORT_PER_WORK;

/// What a strategy found, and what that took.
#[derive(Clone, Debug)]
pub struct Run {
    /// What it found. After a halt, its `stop` is [`Stop::Spent`].
    pub outcome: Outcome,
    /// What ended it early, if not its budget.
    pub halt: Option<Halt>,
    /// What each thread did.
    pub threads: Vec<Counts>,
    /// The time spent on tasks, mailboxes and tables before solving, if the budget has a clock.
    pub set_up: Duration,
}

/// An early end that only a strategy can have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The step counter reached [`Plan::max_steps`].
    Steps,
    /// It needed more than [`Plan::max_memory`].
    Memory,
    /// It was not to guess, and deduction left these candidates.
    Stalled(Plain),
}

/// Work done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Search nodes: the puzzle, and one for each guess.
    pub nodes: u64,
    /// Messages put in a mailbox.
    pub messages: u64,
    /// Grids that were in the explored set already.
    pub hits: u64,
    /// Rounds of map and reduce.
    pub rounds: u64,
}

impl Run {
    /// What all the threads did.
    pub fn total(&self) -> Counts {
        let sum = |field: fn(&Counts) -> u64| self.threads.iter().map(field).sum();
        Counts {
            nodes: sum(|c| c.nodes),
            messages: sum(|c| c.messages),
            hits: sum(|c| c.hits),
            rounds: sum(|c| c.rounds),
        }
    }
}

/// There is nothing more for this thread to do. [`Search`] knows why.
pub(crate) struct Over;

/// What the threads of one search share.
pub(crate) struct Search<'a> {
    pub(crate) puzzle: &'a Plain,
    pub(crate) plan: &'a Plan,
    pub(crate) cores: &'a Cores,
    budget: &'a Budget,
    meter: Meter<'a>,
    steps: AtomicU64,
    memory: AtomicUsize,
    is_over: AtomicBool,
    findings: Mutex<Findings<'a>>,
}

struct Findings<'a> {
    tally: Tally<'a, 'a>,
    halt: Option<Halt>,
    threads: Vec<Counts>,
    ready_at: Option<Duration>,
}

impl Search<'_> {
    /// Runs `design`, which returns when it has tried everything or is told that it is over.
    pub(crate) fn run(
        plan: &Plan,
        budget: &Budget,
        cores: &Cores,
        puzzle: &Plain,
        goal: Goal,
        visitor: Option<&mut Visitor>,
        design: impl FnOnce(&Search) -> Result<(), Over>,
    ) -> Run {
        let visitor = visitor.map(|visitor| visitor as &mut Visitor);
        let tally = Tally { goal, outcome: Outcome::default(), visitor };
        let search = Search {
            puzzle,
            plan,
            cores,
            budget,
            meter: budget.start(),
            steps: AtomicU64::new(0),
            memory: AtomicUsize::new(0),
            is_over: AtomicBool::new(false),
            findings: Mutex::new(Findings { tally, halt: None, threads: vec![], ready_at: None }),
        };
        let started_at = search.now();
        if goal.limit > 0 {
            let _ = search.spend(0).and_then(|()| design(&search));
        }
        let ended_at = search.now();
        let Findings { tally, halt, threads, ready_at } = unpoisoned(search.findings.into_inner());
        let set_up = ready_at.unwrap_or(ended_at).saturating_sub(started_at);
        Run { outcome: tally.outcome, halt, threads, set_up }
    }

    /// Marks the end of setting up.
    pub(crate) fn ready(&self) {
        lock(&self.findings).ready_at = Some(self.now());
    }

    /// Runs `job` on this thread alone.
    pub(crate) fn on_this_thread<T>(&self, job: impl FnOnce(&mut Worker) -> T) -> T {
        self.as_thread(0, job)
    }

    /// Runs `job` on every thread, and returns when they have all ended.
    pub(crate) fn on_threads(&self, job: impl Fn(&mut Worker) -> Result<(), Over> + Sync) {
        let started = AtomicUsize::new(0);
        sync::on_threads(self.cores, || {
            let _ = self.as_thread(started.fetch_add(1, Relaxed), &job);
        });
    }

    /// Adds what `job` does to the counts of the thread at `index`.
    fn as_thread<T>(&self, index: usize, job: impl FnOnce(&mut Worker) -> T) -> T {
        let counts = lock(&self.findings).threads.get(index).copied().unwrap_or_default();
        let mut worker = Worker { search: self, counts, effort: 0 };
        let result = job(&mut worker);
        let threads = &mut lock(&self.findings).threads;
        threads.resize(threads.len().max(index + 1), Counts::default());
        threads[index] = worker.counts;
        result
    }

    /// Takes a solution. The one that meets the goal ends the search.
    pub(crate) fn found(&self, solution: Grid) -> Result<(), Over> {
        let tally = &mut lock(&self.findings).tally;
        // Should the visitor panic, the other threads must still stop.
        let end = scopeguard::guard((), |()| self.is_over.store(true, Relaxed));
        tally.add(solution);
        if tally.room() == 0 {
            return Err(Over);
        }
        scopeguard::ScopeGuard::into_inner(end);
        Ok(())
    }

    /// Whether the plan allows a guess. If not, the search halts with the candidates `left`.
    pub(crate) fn may_guess(&self, left: impl FnOnce() -> Plain) -> Result<(), Over> {
        if self.plan.guesses { Ok(()) } else { Err(self.halt(Halt::Stalled(left()))) }
    }

    /// Counts `bytes` against the memory cap, before they are allocated.
    pub(crate) fn reserve(&self, bytes: usize) -> Result<(), Over> {
        let used = self.memory.fetch_add(bytes, Relaxed).saturating_add(bytes);
        if used > self.plan.max_memory { Err(self.halt(Halt::Memory)) } else { Ok(()) }
    }

    /// Gives back reserved bytes.
    pub(crate) fn release(&self, bytes: usize) {
        self.memory.fetch_sub(bytes, Relaxed);
    }

    /// Charges work to the budget.
    pub(crate) fn spend(&self, work: usize) -> Result<(), Over> {
        self.meter.spend(work as u64).map_err(|stop| self.end(stop, None))
    }

    fn halt(&self, halt: Halt) -> Over {
        self.end(Stop::Spent, Some(halt))
    }

    /// Only the first cause counts, and none does once the goal is met.
    fn end(&self, stop: Stop, halt: Option<Halt>) -> Over {
        let mut findings = lock(&self.findings);
        if findings.tally.room() > 0 {
            findings.tally.stop(stop);
            findings.halt = halt;
        }
        self.is_over.store(true, Relaxed);
        Over
    }

    fn now(&self) -> Duration {
        self.budget.clock.as_ref().map_or(Duration::ZERO, |clock| clock())
    }
}

/// One thread's part in a search.
pub(crate) struct Worker<'s, 'a> {
    pub(crate) search: &'s Search<'a>,
    pub(crate) counts: Counts,
    /// Not yet charged to the budget.
    effort: usize,
}

impl Worker<'_, '_> {
    /// Counts a node, which is also a step, and says whether to go on.
    pub(crate) fn node(&mut self) -> Result<(), Over> {
        self.counts.nodes += 1;
        self.step()
    }

    /// Adds to the counter that all the threads share, and says whether to go on.
    pub(crate) fn step(&mut self) -> Result<(), Over> {
        if self.search.steps.fetch_add(1, Relaxed) >= self.search.plan.max_steps {
            return Err(self.search.halt(Halt::Steps));
        }
        self.exert(self.search.puzzle.shape().cell_count())
    }

    /// Charges `effort`, in visits to a cell, and says whether to go on.
    pub(crate) fn exert(&mut self, effort: usize) -> Result<(), Over> {
        self.effort += effort;
        if self.effort >= EFFORT_PER_CHECK {
            self.search.spend(std::mem::take(&mut self.effort) / EFFORT_PER_WORK)?;
        }
        if self.search.is_over.load(Relaxed) { Err(Over) } else { Ok(()) }
    }
}
