//! A portfolio: different engines race on the whole of a hard puzzle, for a few solutions.
//!
//! Each worker alternates conflict learning with local search, if the grid is sparse enough for
//! that. Solutions go into one set, so it does no harm when two engines find the same one. The race
//! ends when the set is large enough, or a learner shows that it is complete.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use ninefold_grid::{Grid, Plain, Shape};
use ninefold_run::{Meter, Stop};

use crate::Work;
use crate::context::Context;
use crate::plain::houses::Houses;
use crate::plain::learn::{Exchange, Learner, Progress};
use crate::plain::local::{LocalSearch, MOVES_PER_UNIT};
use crate::plain::presolve::Presolved;
use ninefold_run::sync::unpoisoned;

/// Work between checks of the budget and of the other workers.
const SLICE: u64 = 200;

/// Work done alone before other cores are asked, since each must start a thread and set up.
const SOLO_WORK: u64 = 3000;

/// A grid is sparse if its open cells have more candidates than this on average.
const SPARSE: usize = 7;

/// What all the learners of one search may hold between them, if there is more than one.
const LEARNERS_BYTES: usize = 160 << 20;

/// The most solutions that a portfolio should be asked for. Each is kept, and blocked by a clause.
pub(crate) fn most_solutions(shape: Shape) -> u64 {
    (16_384 / shape.cell_count() as u64).clamp(2, 64)
}

/// How many learners of this many candidates may run at once.
pub(crate) fn most_workers(candidates: usize) -> usize {
    (LEARNERS_BYTES / Learner::footprint(candidates)).max(1)
}

/// When a portfolio stops, and what it may use.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    /// How many solutions are enough.
    pub(crate) wanted: u64,
    pub(crate) workers: usize,
    /// The work after which each worker gives up.
    pub(crate) work: u64,
    /// Whether the answer is no longer needed.
    pub(crate) abandoned: &'a (dyn Fn() -> bool + Sync),
}

/// What a portfolio found.
#[derive(Default)]
pub(crate) struct Found {
    /// Distinct solutions. If there are fewer than were wanted these are all, unless the portfolio
    /// stopped or gave up.
    pub(crate) solutions: Vec<Grid>,
    pub(crate) stop: Option<Stop>,
    pub(crate) gave_up: bool,
}

pub(crate) fn solve(context: &Context, puzzle: &Plain, meter: &Meter, limits: Limits) -> Found {
    let houses = Houses::new(puzzle.shape());
    let root = match Presolved::new(&houses, puzzle, meter) {
        Ok(Some(root)) => root,
        refuted_or_stopped => return Found { stop: refuted_or_stopped.err(), ..Found::default() },
    };
    let portfolio = Portfolio {
        context,
        meter,
        root: &root,
        limits,
        exchange: Exchange::default(),
        found: Mutex::default(),
        over: AtomicBool::new(false),
        seeds: AtomicU64::new(0),
    };
    let mut first = Worker::new(&portfolio);
    first.run(limits.work.min(SOLO_WORK));
    if !portfolio.over.load(Relaxed) && limits.work > SOLO_WORK {
        let workers = limits.workers.min(most_workers(root.open_candidates()));
        let first = Mutex::new(Some(first));
        context.cores.share(workers, || {
            let first = unpoisoned(first.lock()).take();
            let mut worker = first.unwrap_or_else(|| Worker::new(&portfolio));
            worker.shares_clauses = workers.min(context.cores.total()) > 1;
            worker.run(limits.work - SOLO_WORK);
        });
    }
    let found = std::mem::take(&mut *unpoisoned(portfolio.found.lock()));
    Found { gave_up: !portfolio.over.load(Relaxed), ..found }
}

/// What the workers share.
struct Portfolio<'a> {
    context: &'a Context,
    meter: &'a Meter<'a>,
    root: &'a Presolved<'a>,
    limits: Limits<'a>,
    exchange: Exchange,
    found: Mutex<Found>,
    /// Set under the lock of `found`, which does not change afterwards.
    over: AtomicBool,
    seeds: AtomicU64,
}

impl Portfolio<'_> {
    fn report(&self, progress: Result<Progress, Stop>) {
        if let Ok(Progress::Paused) = progress {
            return;
        }
        let mut found = unpoisoned(self.found.lock());
        if self.over.load(Relaxed) {
            return;
        }
        if let Ok(Progress::Solved(solution)) = progress {
            if !found.solutions.contains(&solution) {
                found.solutions.push(solution);
            }
            self.over.store(found.solutions.len() as u64 >= self.limits.wanted, Relaxed);
        } else {
            found.stop = progress.err();
            self.over.store(true, Relaxed);
        }
    }
}

/// One core's engines, each set up when it first gets a turn.
struct Worker<'a> {
    portfolio: &'a Portfolio<'a>,
    seed: u64,
    shares_clauses: bool,
    learner: Option<Learner<'a>>,
    local: Option<LocalSearch<'a>>,
    /// The work that local search earns for each slice of learning.
    local_share: u64,
    /// The work that it has earned and not yet done.
    local_credit: u64,
}

impl<'a> Worker<'a> {
    fn new(portfolio: &'a Portfolio<'a>) -> Worker<'a> {
        let candidates = portfolio.root.open_candidates();
        let cells = portfolio.root.open_cells().count();
        let (local_share, local_credit) = match portfolio.root.houses.shape.size() {
            ..=9 => (0, 0),
            // Local search goes first, for long enough to fill most such grids before a learner is
            // set up.
            _ if candidates > SPARSE * cells => (SLICE, 2 * candidates as u64),
            10..=25 => (0, 0),
            _ => (SLICE / 8, 0),
        };
        let seed = portfolio.seeds.fetch_add(1, Relaxed);
        Worker {
            portfolio,
            seed,
            shares_clauses: false,
            learner: None,
            local: None,
            local_share,
            local_credit,
        }
    }

    /// Takes turns until the portfolio is over or `work` is done.
    fn run(&mut self, work: u64) {
        for _ in 0..work / SLICE {
            if self.portfolio.over.load(Relaxed) {
                return;
            }
            let progress = if (self.portfolio.limits.abandoned)() {
                Err(Stop::Cancelled)
            } else {
                self.turn()
            };
            self.portfolio.report(progress);
        }
    }

    fn turn(&mut self) -> Result<Progress, Stop> {
        let Portfolio { context, meter, root, exchange, .. } = self.portfolio;
        let (progress, cost) = if self.local_credit >= SLICE {
            self.local_credit -= SLICE;
            let local = self.local.get_or_insert_with(|| LocalSearch::new(root, self.seed));
            let before = local.moves;
            let solution = local.advance(SLICE * MOVES_PER_UNIT);
            let moves = local.moves - before;
            context.record(Work { moves, ..Work::default() });
            (solution.map_or(Progress::Paused, Progress::Solved), moves / MOVES_PER_UNIT)
        } else {
            let learner = match &mut self.learner {
                Some(learner) => learner,
                none => none.insert(Learner::new(root, self.seed, meter)?),
            };
            if self.shares_clauses {
                learner.join(exchange);
            }
            let cost = learner.cost();
            let conflicts = learner.conflicts;
            let progress = learner.advance(SLICE);
            context.record(Work { conflicts: learner.conflicts - conflicts, ..Work::default() });
            let cost = learner.cost() - cost;
            self.local_credit += cost * self.local_share / SLICE;
            (progress, cost)
        };
        // An answer is kept even if it came with the last of the budget.
        self.portfolio.report(Ok(progress));
        meter.spend(cost + 1).map(|()| Progress::Paused)
    }
}
