//! Counting or listing many solutions, exactly, on every core that comes free.
//!
//! The tasks in the pool and in the workers' hands always partition the solutions not yet tallied.
//! A task is searched depth first while that bears fruit. When the engine is lost:
//!
//! - if it has found solutions, the parts that it has left become tasks;
//! - if not, the task is hunted. That either finds all its solutions, or shows that it has many.
//!   Then one is tallied, and the [`ladder`] around it becomes tasks.

use std::sync::{Mutex, MutexGuard};

use ninefold_grid::{Grid, Plain, Shape};

use crate::Meter;
use crate::depth_first::DepthFirst;
use crate::dive::{self, Dive};
use crate::hunt::{self, Terms, hunt};
use crate::permits::Permits;
use crate::pool::Pool;
use crate::sync::unpoisoned;
use crate::tally::Tally;
use crate::{Outcome, Searcher, Stop, Work, ladder};

/// Work that a worker does between visits to all that is shared.
const SHIFT: u64 = 250;

/// Cells of a solution built, or of a task set up, in a microsecond.
const CELLS_PER_UNIT: u64 = 64;

/// Where depth-first search is favoured, a hunt gets this part of the work that the engine before
/// it was allowed, and the engine's patience grows by this factor when the hunt gives up.
const FAVOUR: u64 = 32;

/// But a hunt always gets this much.
const LEAST_HUNT: u64 = 2000;

/// Whether learning is only a safeguard for `puzzle`. On hard 9×9 pencilmark puzzles it saves too
/// few nodes to make up for the speed of the 9×9 engine.
pub(crate) fn favours_depth_first(puzzle: &Plain) -> bool {
    puzzle.shape() == Shape::CLASSIC && puzzle.pencilmarks().is_some()
}

/// A part of the puzzle.
enum Task<E> {
    /// With the patience that its search is to have.
    New(Plain, u64),
    Begun(Plain, Dive<E>),
}

pub(crate) struct Census<'a, 'v, E> {
    searcher: &'a Searcher,
    meter: &'a Meter<'a>,
    tally: Mutex<Tally<'a, 'v>>,
    pool: Pool<'a, Task<E>>,
    start: &'a (dyn Fn(&Plain) -> E + Sync),
    favours_depth_first: bool,
    /// Cores that one hunt may use.
    hunters: usize,
    hunts: Permits,
}

impl<'a, 'v, E: DepthFirst + Send + 'a> Census<'a, 'v, E> {
    /// Tallies the solutions of `puzzle` that `dive` has yet to find. `start` makes an engine for a
    /// part.
    pub(crate) fn run(
        searcher: &'a Searcher,
        meter: &'a Meter<'a>,
        tally: Tally<'a, 'v>,
        start: &'a (dyn Fn(&Plain) -> E + Sync),
        puzzle: &Plain,
        dive: Dive<E>,
    ) -> Outcome {
        // Where there are cores enough to exceed the bound on learners, hunts wait their turn and
        // recruit no helpers.
        let learners = hunt::most_workers(puzzle.shape().size().pow(3));
        let cores = searcher.cores().total();
        let census = Census {
            searcher,
            meter,
            tally: Mutex::new(tally),
            pool: Pool::new(searcher.cores()),
            start,
            favours_depth_first: favours_depth_first(puzzle),
            hunters: if cores <= learners { cores } else { 1 },
            hunts: Permits::new(learners),
        };
        // The first hunt is alone, so it may have every core.
        let task = match dive.solutions {
            0 => census.rescue(puzzle.clone(), dive, cores),
            _ => Some(Task::Begun(puzzle.clone(), dive)),
        };
        task.into_iter().for_each(|task| census.pool.add(std::iter::once(task)));
        census.pool.run(cores, |task| census.search(task));
        std::mem::take(&mut census.tally().outcome)
    }

    fn search(&self, task: Task<E>) {
        let (puzzle, mut dive) = match task {
            Task::Begun(puzzle, dive) => (puzzle, dive),
            Task::New(puzzle, patience) => {
                let dive = Dive::new((self.start)(&puzzle), patience);
                (puzzle, dive)
            }
        };
        let grid_cost = 1 + puzzle.shape().cell_count() as u64 / CELLS_PER_UNIT;
        let (patience, mut has_shared) = (dive.patience, false);
        while !self.pool.is_closed() && !dive.engine.is_exhausted() {
            if dive.is_lost() && dive.solutions == 0 && !has_shared {
                let again = self.rescue(puzzle, dive, self.hunters);
                return again.into_iter().for_each(|task| self.search(task));
            } else if dive.is_lost() {
                return self.add(std::iter::from_fn(move || dive.engine.split_off()), patience);
            }
            self.shift(&mut dive, grid_cost);
            // What bears no fruit is otherwise kept together, to be hunted whole.
            if self.pool.is_hungry() && (dive.solutions > 0 || self.favours_depth_first) {
                self.add(dive.engine.split_off().into_iter(), patience);
                has_shared = true;
            }
        }
    }

    /// Searches for a while, then tallies what was found.
    fn shift(&self, dive: &mut Dive<E>, grid_cost: u64) {
        let (one_by_one, room) = {
            let tally = self.tally();
            (tally.wants_grids(), tally.room())
        };
        let (mut grids, mut found, mut spent) = (Vec::new(), 0, grid_cost);
        let until = spent + SHIFT;
        while spent < until && found < room && !dive.engine.is_exhausted() && !dive.is_lost() {
            let (solutions, cost) = dive.advance(if one_by_one { 1 } else { room - found });
            (found, spent) = (found + solutions, spent + cost);
            if one_by_one && solutions > 0 {
                grids.push(dive.engine.solution());
                spent += grid_cost;
            }
        }
        let branches = std::mem::take(&mut dive.branches);
        self.searcher.record(Work { branches, ..Work::default() });
        self.report(found - grids.len() as u64, grids, self.meter.spend(spent).err());
    }

    /// Hunts in `puzzle`, where `dive` has found nothing. If the hunt gives up, returns the task to
    /// go on with.
    fn rescue(&self, puzzle: Plain, mut dive: Dive<E>, workers: usize) -> Option<Task<E>> {
        let (room, shape) = (self.tally().room(), puzzle.shape());
        let wanted = room.min(hunt::most_solutions(shape));
        let (workers, work) = match self.favours_depth_first {
            true => (1, LEAST_HUNT.max(dive.patience / FAVOUR)),
            false => (workers, u64::MAX),
        };
        let terms = Terms { wanted, workers, work, abandoned: &|| self.pool.is_closed() };
        let mut catch = self
            .hunts
            .with(self.searcher.cores(), || hunt(self.searcher, &puzzle, self.meter, terms));
        if catch.gave_up {
            dive.patience = dive.patience.saturating_mul(FAVOUR);
            return Some(Task::Begun(puzzle, dive));
        }
        if wanted < room && catch.solutions.len() as u64 == wanted {
            catch.solutions.truncate(1);
            self.add(
                ladder::rungs(puzzle, catch.solutions[0].clone()),
                dive::first_patience(shape),
            );
        }
        self.report(0, catch.solutions, catch.stop);
        None
    }

    fn add(&self, parts: impl Iterator<Item = Plain> + Send + 'a, patience: u64) {
        self.pool.add(parts.map(move |part| Task::New(part, patience)));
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
