//! A portfolio: different engines race on the whole of a hard puzzle, for a few solutions.
//!
//! Each worker alternates conflict learning with local search, if the grid is sparse enough for
//! that, and later with lookahead on its share of the [`Cubes`]. Solutions go into one set, so it
//! does no harm when two engines find the same one. The race ends when the set is large enough, or
//! when a learner or lookahead shows that it is complete.

use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use ninefold_grid::{Grid, Plain, Shape};
use ninefold_run::sync::unpoisoned;
use ninefold_run::{Meter, Stop};

use crate::Work;
use crate::context::Context;
use crate::cubes::Cubes;
use crate::plain::houses::Houses;
use crate::plain::learn::{Exchange, Learner, Progress};
use crate::plain::local::{LocalSearch, MOVES_PER_UNIT};
use crate::plain::lookahead::Lookahead;
use crate::plain::presolve::Presolved;

/// Work between checks of the budget and of the other workers.
const SLICE: u64 = 200;

/// Work done alone before other cores are asked, since each must start a thread and set up.
const SOLO_WORK: u64 = 3000;

/// The work that learning does before lookahead starts. Most puzzles are done by then.
///
/// The generator keeps a given if a search of up to this much work cannot tell that it is needless.
/// So a change to what happens before then changes the puzzles that a seed gives.
const LEARNING_FIRST: u64 = 50_000;

/// After that, learning gets this much work for each unit of lookahead's: the least where lookahead
/// is on course to finish soon, and the most where it is hopeless.
const LEARNING_RATIOS: RangeInclusive<f64> = 1.0 / 32.0..=4.0;

/// The two get equal work where lookahead is on course to take this much: a quarter of an hour.
const EVEN_WORK: f64 = 1e9;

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
    solve_with(context, puzzle, meter, limits, LEARNING_FIRST)
}

fn solve_with(
    context: &Context,
    puzzle: &Plain,
    meter: &Meter,
    limits: Limits,
    learning_first: u64,
) -> Found {
    let houses = Houses::new(puzzle.shape());
    let root = match Presolved::new(&houses, puzzle, meter) {
        Ok(Some(root)) => root,
        refuted_or_stopped => return Found { stop: refuted_or_stopped.err(), ..Found::default() },
    };
    let looks_ahead = puzzle.shape().size() > 9 && Lookahead::fits(&root);
    let portfolio = Portfolio {
        context,
        meter,
        root: &root,
        limits,
        exchange: Exchange::default(),
        cubes: Cubes::default(),
        learning_first: AtomicU64::new(if looks_ahead { learning_first } else { u64::MAX }),
        found: Mutex::default(),
        over: AtomicBool::new(false),
        seeds: AtomicU64::new(0),
    };
    let mut first = Worker::new(&portfolio);
    first.run(limits.work.min(SOLO_WORK));
    if !portfolio.over.load(Relaxed) && limits.work > SOLO_WORK {
        // Where lookahead fits, a worker is small and every core can have one.
        let most = if looks_ahead { usize::MAX } else { most_workers(root.open_candidates()) };
        let workers = limits.workers.min(most);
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
    cubes: Cubes,
    /// The work that the learners have yet to do between them before lookahead starts.
    learning_first: AtomicU64,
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
    lookahead: Option<Lookahead<'a>>,
    /// The work that learning has earned from lookahead and not yet done. Negative if it is ahead.
    learning_credit: f64,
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
            lookahead: None,
            learning_credit: 0.0,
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
        let (progress, cost) = if self.local_credit >= SLICE {
            self.search_locally()
        } else if let Some(turn) = self.look_ahead() {
            turn
        } else {
            self.learn()?
        };
        // An answer is kept even if it came with the last of the budget.
        self.portfolio.report(Ok(progress));
        self.portfolio.meter.spend(cost + 1).map(|()| Progress::Paused)
    }

    fn search_locally(&mut self) -> (Progress, u64) {
        let Portfolio { context, root, .. } = self.portfolio;
        self.local_credit -= SLICE;
        let local = self.local.get_or_insert_with(|| LocalSearch::new(root, self.seed));
        let before = local.moves;
        let solution = local.advance(SLICE * MOVES_PER_UNIT);
        let moves = local.moves - before;
        context.record(Work { moves, ..Work::default() });
        (solution.map_or(Progress::Paused, Progress::Solved), moves / MOVES_PER_UNIT)
    }

    fn learn(&mut self) -> Result<(Progress, u64), Stop> {
        let Portfolio { context, meter, root, exchange, learning_first, .. } = self.portfolio;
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
        self.learning_credit = (self.learning_credit - cost as f64).max(-(SLICE as f64));
        _ = learning_first.fetch_update(Relaxed, Relaxed, |left| Some(left.saturating_sub(cost)));
        Ok((progress, cost))
    }

    /// Takes a turn of lookahead, unless it is learning's turn or there is no cube to be had.
    fn look_ahead(&mut self) -> Option<(Progress, u64)> {
        let Portfolio { context, root, cubes, learning_first, .. } = self.portfolio;
        if learning_first.load(Relaxed) > 0 || self.learning_credit > 0.0 {
            return None;
        }
        let search = self.lookahead.get_or_insert_with(|| Lookahead::new(root, context.backend));
        if search.is_exhausted() {
            search.add(cubes.take(root)?);
        }
        let mut report = search.advance(SLICE);
        context.record(Work { branches: report.branches, ..Work::default() });
        // The solution must be in the set before any worker can see that the search is complete.
        if let Some(solution) = report.solution.take() {
            self.portfolio.report(Ok(Progress::Solved(solution)));
        }
        let is_complete = cubes.end_turn(search, &report);
        let (least, most) = LEARNING_RATIOS.into_inner();
        let ratio = (cubes.estimated_work() / EVEN_WORK).clamp(least, most);
        self.learning_credit += ratio * report.work as f64;
        Some((if is_complete { Progress::Exhausted } else { Progress::Paused }, report.work))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::num::NonZeroUsize;

    use ninefold_run::{Budget, Cores};
    use ninefold_testkit::{Maker, shape};

    use super::*;
    use crate::Backend;

    /// The solutions found, and the branches that lookahead made.
    fn race(puzzle: &Plain, threads: usize, learning_first: u64) -> (HashSet<Grid>, u64) {
        let cores = Cores::new(NonZeroUsize::new(threads).unwrap());
        let context = Context {
            cores,
            backend: Backend::best(),
            work: Mutex::default(),
            diagrams: <_>::default(),
        };
        let limits =
            Limits { wanted: 1000, workers: threads, work: u64::MAX, abandoned: &|| false };
        let found =
            solve_with(&context, puzzle, &Budget::default().start(), limits, learning_first);
        assert!(found.solutions.len() < 1000 && found.stop.is_none() && !found.gave_up);
        (found.solutions.into_iter().collect(), context.work.into_inner().unwrap().branches)
    }

    #[test]
    fn cubes_on_any_number_of_threads_hold_the_solutions_that_learning_finds() {
        let maker = || Maker::new(shape(4, 4), 1);
        let puzzle = maker().pencilmarks(31);
        let (expected, _) = race(&puzzle, 1, u64::MAX);
        assert!(expected.contains(&maker().full_grid()));
        for threads in [1, 2, 5] {
            let (found, branches) = race(&puzzle, threads, 0);
            assert!(found == expected, "{threads} threads");
            // With more threads, one that has no cube may finish first by learning.
            assert!(branches > 0 || threads > 1);
        }
    }
}
