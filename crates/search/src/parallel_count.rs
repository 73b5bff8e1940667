//! Counting or listing many solutions, exactly, on every core that comes free.
//!
//! The tasks in the pool and in the workers' hands always partition the solutions not yet tallied.
//! A task is searched depth first for as long as solutions keep coming. When the engine thrashes:
//!
//! - if it has found solutions, the parts that it has left become tasks;
//! - if not, the task goes to the portfolio. That either finds all its solutions, or shows that it
//!   has many. Then one is tallied, and the [`partition`] of the others becomes tasks.

use std::sync::{Mutex, MutexGuard};

use ninefold_grid::{Grid, Plain, Shape};
use ninefold_run::{Meter, Stop};

use crate::context::Context;
use crate::depth_first::DepthFirst;
use crate::monitor::{self, Monitor};
use crate::permits::Permits;
use crate::plain::partition;
use crate::pool::Pool;
use crate::portfolio::{self, Limits};
use crate::tally::Tally;
use crate::{Outcome, Work};
use ninefold_run::sync::unpoisoned;

/// Work that a worker does between reports to the shared tally.
const SLICE: u64 = 250;

/// Cells of a solution built, or of a task set up, in a microsecond.
const CELLS_PER_UNIT: u64 = 64;

/// Where depth-first search is favoured, the portfolio gets the engine's cutoff divided by this,
/// and the cutoff is multiplied by this when the portfolio gives up.
const DEPTH_FIRST_FACTOR: u64 = 32;

/// But the portfolio always gets this much work.
const LEAST_PORTFOLIO_WORK: u64 = 2000;

/// Whether learning is only a safeguard for `puzzle`. On hard 9×9 pencilmark puzzles it saves too
/// few nodes to make up for the speed of the 9×9 engine.
pub(crate) fn favours_depth_first(puzzle: &Plain) -> bool {
    puzzle.shape() == Shape::CLASSIC && puzzle.pencilmarks().is_some()
}

/// A part of the puzzle.
enum Task<E> {
    /// With the cutoff that its search is to have.
    New(Plain, u64),
    Begun(Plain, Monitor<E>),
}

pub(crate) struct ParallelCount<'a, 'v, E> {
    context: &'a Context,
    meter: &'a Meter<'a>,
    tally: Mutex<Tally<'a, 'v>>,
    pool: Pool<'a, Task<E>>,
    start: &'a (dyn Fn(&Plain) -> E + Sync),
    favours_depth_first: bool,
    /// Cores that one portfolio may use.
    portfolio_cores: usize,
    portfolios: Permits,
}

impl<'a, 'v, E: DepthFirst + Send + 'a> ParallelCount<'a, 'v, E> {
    /// Tallies the solutions of `puzzle` that `monitor` has yet to find. `start` makes an engine
    /// for a part.
    pub(crate) fn run(
        context: &'a Context,
        meter: &'a Meter<'a>,
        tally: Tally<'a, 'v>,
        start: &'a (dyn Fn(&Plain) -> E + Sync),
        puzzle: &Plain,
        monitor: Monitor<E>,
    ) -> Outcome {
        // Where there are cores enough to exceed the bound on learners, portfolios wait their turn
        // and recruit no helpers.
        let learners = portfolio::most_workers(puzzle.shape().size().pow(3));
        let cores = context.cores.total();
        let count = ParallelCount {
            context,
            meter,
            tally: Mutex::new(tally),
            pool: Pool::new(&context.cores),
            start,
            favours_depth_first: favours_depth_first(puzzle),
            portfolio_cores: if cores <= learners { cores } else { 1 },
            portfolios: Permits::new(learners),
        };
        // The first portfolio is alone, so it may have every core.
        let task = match monitor.solutions {
            0 => count.run_portfolio(puzzle.clone(), monitor, cores),
            _ => Some(Task::Begun(puzzle.clone(), monitor)),
        };
        task.into_iter().for_each(|task| count.pool.add(std::iter::once(task)));
        count.pool.run(cores, |task| count.search(task));
        std::mem::take(&mut count.tally().outcome)
    }

    fn search(&self, task: Task<E>) {
        let (puzzle, mut monitor) = match task {
            Task::Begun(puzzle, monitor) => (puzzle, monitor),
            Task::New(puzzle, cutoff) => {
                let monitor = Monitor::new((self.start)(&puzzle), cutoff);
                (puzzle, monitor)
            }
        };
        let grid_cost = 1 + puzzle.shape().cell_count() as u64 / CELLS_PER_UNIT;
        let cutoff = monitor.cutoff;
        let mut has_shared = false;
        while !self.pool.is_closed() && !monitor.engine.is_exhausted() {
            if monitor.is_thrashing() && monitor.solutions == 0 && !has_shared {
                let again = self.run_portfolio(puzzle, monitor, self.portfolio_cores);
                return again.into_iter().for_each(|task| self.search(task));
            } else if monitor.is_thrashing() {
                return self.add(std::iter::from_fn(move || monitor.engine.split_off()), cutoff);
            }
            self.search_slice(&mut monitor, grid_cost);
            // A task with no solution so far is not divided, since the portfolio does better on
            // the whole of it.
            if self.pool.has_idle_worker() && (monitor.solutions > 0 || self.favours_depth_first) {
                self.add(monitor.engine.split_off().into_iter(), cutoff);
                has_shared = true;
            }
        }
    }

    /// Searches for a while, then tallies what was found.
    fn search_slice(&self, monitor: &mut Monitor<E>, grid_cost: u64) {
        let (one_by_one, room) = {
            let tally = self.tally();
            (tally.wants_grids(), tally.room())
        };
        let mut grids = Vec::new();
        let mut found = 0;
        let mut spent = grid_cost;
        let until = spent + SLICE;
        while spent < until
            && found < room
            && !monitor.engine.is_exhausted()
            && !monitor.is_thrashing()
        {
            let (solutions, cost) = monitor.advance(if one_by_one { 1 } else { room - found });
            found += solutions;
            spent += cost;
            if one_by_one && solutions > 0 {
                grids.push(monitor.engine.solution());
                spent += grid_cost;
            }
        }
        let branches = std::mem::take(&mut monitor.branches);
        self.context.record(Work { branches, ..Work::default() });
        self.report(found - grids.len() as u64, grids, self.meter.spend(spent).err());
    }

    /// Runs the portfolio on `puzzle`, where `monitor` has found nothing. If it gives up, returns
    /// the task to go on with.
    fn run_portfolio(
        &self,
        puzzle: Plain,
        mut monitor: Monitor<E>,
        workers: usize,
    ) -> Option<Task<E>> {
        let room = self.tally().room();
        let shape = puzzle.shape();
        let wanted = room.min(portfolio::most_solutions(shape));
        let (workers, work) = match self.favours_depth_first {
            true => (1, LEAST_PORTFOLIO_WORK.max(monitor.cutoff / DEPTH_FIRST_FACTOR)),
            false => (workers, u64::MAX),
        };
        let limits = Limits { wanted, workers, work, abandoned: &|| self.pool.is_closed() };
        let mut found = self.portfolios.with(&self.context.cores, || {
            portfolio::solve(self.context, &puzzle, self.meter, limits)
        });
        if found.gave_up {
            monitor.cutoff = monitor.cutoff.saturating_mul(DEPTH_FIRST_FACTOR);
            return Some(Task::Begun(puzzle, monitor));
        }
        if wanted < room && found.solutions.len() as u64 == wanted {
            found.solutions.truncate(1);
            self.add(
                partition::around(puzzle, found.solutions[0].clone()),
                monitor::first_cutoff(shape),
            );
        }
        self.report(0, found.solutions, found.stop);
        None
    }

    fn add(&self, parts: impl Iterator<Item = Plain> + Send + 'a, cutoff: u64) {
        self.pool.add(parts.map(move |part| Task::New(part, cutoff)));
    }

    /// Tallies solutions, and closes the pool if that ends the search.
    fn report(&self, unbuilt: u64, grids: Vec<Grid>, stop: Option<Stop>) {
        let mut tally = self.tally();
        tally.add_unbuilt(unbuilt);
        for grid in grids {
            tally.add(grid);
            // A visitor may take any time over each.
            if tally.visitor.is_some() {
                self.meter.spend(0).unwrap_or_else(|stop| tally.stop(stop));
            }
        }
        stop.into_iter().for_each(|stop| tally.stop(stop));
        if tally.room() == 0 {
            self.pool.close();
        }
    }

    fn tally(&self) -> MutexGuard<'_, Tally<'a, 'v>> {
        unpoisoned(self.tally.lock())
    }
}
