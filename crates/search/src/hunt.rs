//! The search for a few solutions of a hard puzzle, by engines that race on the whole of it.
//!
//! Each worker alternates conflict learning with local search, if the grid is sparse enough for
//! that. Solutions go into one set, so it does no harm when two engines find the same one. The hunt
//! ends when the set is large enough, or a learner shows that it is complete.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use ninefold_grid::{Grid, Plain, Shape};

use crate::Meter;
use crate::layout::Layout;
use crate::learn::{Exchange, Learner, Progress};
use crate::local::{LocalSearch, MOVES_PER_UNIT};
use crate::reduce::Reduced;
use crate::sync::unpoisoned;
use crate::{Searcher, Stop, Work};

/// Work between looks at the budget and at the other workers.
const SLICE: u64 = 200;

/// Work done alone before other cores are asked, since each must start a thread and set up.
const SOLO_WORK: u64 = 3000;

/// A grid is sparse if its open cells have more candidates than this on average.
const SPARSE: usize = 7;

/// What all the learners of one search may hold between them, if there is more than one.
const LEARNERS_BYTES: usize = 160 << 20;

/// The most solutions worth hunting for at this shape. Each is kept, and blocked by a clause.
pub(crate) fn most_solutions(shape: Shape) -> u64 {
    (16_384 / shape.cell_count() as u64).clamp(2, 64)
}

/// How many learners of this many candidates may run at once.
pub(crate) fn most_workers(candidates: usize) -> usize {
    (LEARNERS_BYTES / Learner::footprint(candidates)).max(1)
}

/// What a hunt is for, and what it may use.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    /// Solutions.
    pub(crate) wanted: u64,
    pub(crate) workers: usize,
    /// The work after which each worker gives up.
    pub(crate) work: u64,
    /// Whether the answer is no longer needed.
    pub(crate) abandoned: &'a (dyn Fn() -> bool + Sync),
}

/// What a hunt found.
#[derive(Default)]
pub(crate) struct Catch {
    /// Distinct solutions. If there are fewer than were wanted these are all, unless the hunt
    /// stopped or gave up.
    pub(crate) solutions: Vec<Grid>,
    pub(crate) stop: Option<Stop>,
    pub(crate) gave_up: bool,
}

pub(crate) fn hunt(searcher: &Searcher, puzzle: &Plain, meter: &Meter, terms: Terms) -> Catch {
    let layout = Layout::new(puzzle.shape());
    let root = match Reduced::new(&layout, puzzle, meter) {
        Ok(Some(root)) => root,
        refuted_or_stopped => return Catch { stop: refuted_or_stopped.err(), ..Catch::default() },
    };
    let hunt = Hunt {
        searcher,
        meter,
        root: &root,
        terms,
        exchange: Exchange::default(),
        catch: Mutex::default(),
        over: AtomicBool::new(false),
        seeds: AtomicU64::new(0),
    };
    let mut first = Worker::new(&hunt);
    first.run(terms.work.min(SOLO_WORK));
    if !hunt.over.load(Relaxed) && terms.work > SOLO_WORK {
        let workers = terms.workers.min(most_workers(root.open_candidates()));
        let first = Mutex::new(Some(first));
        searcher.cores().share(workers, || {
            let first = unpoisoned(first.lock()).take();
            let mut worker = first.unwrap_or_else(|| Worker::new(&hunt));
            worker.trades = workers.min(searcher.cores().total()) > 1;
            worker.run(terms.work - SOLO_WORK);
        });
    }
    let catch = std::mem::take(&mut *unpoisoned(hunt.catch.lock()));
    Catch { gave_up: !hunt.over.load(Relaxed), ..catch }
}

/// What the workers share.
struct Hunt<'a> {
    searcher: &'a Searcher,
    meter: &'a Meter<'a>,
    root: &'a Reduced<'a>,
    terms: Terms<'a>,
    exchange: Exchange,
    catch: Mutex<Catch>,
    /// Set under the lock of `catch`, which does not change afterwards.
    over: AtomicBool,
    seeds: AtomicU64,
}

impl Hunt<'_> {
    fn report(&self, progress: Result<Progress, Stop>) {
        if let Ok(Progress::Paused) = progress {
            return;
        }
        let mut catch = unpoisoned(self.catch.lock());
        if self.over.load(Relaxed) {
            return;
        }
        if let Ok(Progress::Solved(solution)) = progress {
            if !catch.solutions.contains(&solution) {
                catch.solutions.push(solution);
            }
            self.over.store(catch.solutions.len() as u64 >= self.terms.wanted, Relaxed);
        } else {
            catch.stop = progress.err();
            self.over.store(true, Relaxed);
        }
    }
}

/// One core's engines, each set up when it first gets a turn.
struct Worker<'a> {
    hunt: &'a Hunt<'a>,
    seed: u64,
    trades: bool,
    learner: Option<Learner<'a>>,
    local: Option<LocalSearch<'a>>,
    /// The work that local search earns for each slice of learning.
    local_share: u64,
    /// The work that it has earned and not yet done.
    local_credit: u64,
}

impl<'a> Worker<'a> {
    fn new(hunt: &'a Hunt<'a>) -> Worker<'a> {
        let (candidates, cells) = (hunt.root.open_candidates(), hunt.root.open_cells().count());
        let (local_share, local_credit) = match hunt.root.layout.shape.size() {
            ..=9 => (0, 0),
            // It goes first, for long enough to fill most such grids before a learner is set up.
            _ if candidates > SPARSE * cells => (SLICE, 2 * candidates as u64),
            10..=25 => (0, 0),
            _ => (SLICE / 8, 0),
        };
        let seed = hunt.seeds.fetch_add(1, Relaxed);
        Worker { hunt, seed, trades: false, learner: None, local: None, local_share, local_credit }
    }

    /// Takes turns until the hunt is over or `work` is done.
    fn run(&mut self, work: u64) {
        for _ in 0..work / SLICE {
            if self.hunt.over.load(Relaxed) {
                return;
            }
            let progress =
                if (self.hunt.terms.abandoned)() { Err(Stop::Cancelled) } else { self.turn() };
            self.hunt.report(progress);
        }
    }

    fn turn(&mut self) -> Result<Progress, Stop> {
        let Hunt { searcher, meter, root, exchange, .. } = self.hunt;
        let (progress, cost) = if self.local_credit >= SLICE {
            self.local_credit -= SLICE;
            let local = self.local.get_or_insert_with(|| LocalSearch::new(root, self.seed));
            let before = local.moves;
            let solution = local.advance(SLICE * MOVES_PER_UNIT);
            let moves = local.moves - before;
            searcher.record(Work { moves, ..Work::default() });
            (solution.map_or(Progress::Paused, Progress::Solved), moves / MOVES_PER_UNIT)
        } else {
            let learner = match &mut self.learner {
                Some(learner) => learner,
                none => none.insert(Learner::new(root, self.seed, meter)?),
            };
            if self.trades {
                learner.join(exchange);
            }
            let (cost, conflicts) = (learner.cost(), learner.conflicts);
            let progress = learner.advance(SLICE);
            searcher.record(Work { conflicts: learner.conflicts - conflicts, ..Work::default() });
            let cost = learner.cost() - cost;
            self.local_credit += cost * self.local_share / SLICE;
            (progress, cost)
        };
        // An answer is kept even if it came with the last of the budget.
        self.hunt.report(Ok(progress));
        meter.spend(cost + 1).map(|()| Progress::Paused)
    }
}
