//! The door to every engine. Callers say what they want, never which engine finds it.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use ninefold_grid::{Cell, Digit, Plain};

use crate::lanes::Batch;
use crate::{Backend, Budget, Cores, Goal, Meter, Outcome, Visitor, Work, escalate};

/// The settings and cores of one run, and the work that it has done.
pub struct Searcher {
    budget: Budget,
    cores: Cores,
    backend: Backend,
    work: Mutex<Work>,
}

impl Searcher {
    /// A searcher that gives each puzzle `budget`, on up to `threads` cores.
    pub fn new(budget: Budget, threads: NonZeroUsize, backend: Backend) -> Searcher {
        Searcher { budget, cores: Cores::new(threads), backend, work: Mutex::default() }
    }

    /// Searches one puzzle.
    pub fn search(&self, puzzle: &Plain, goal: Goal) -> Outcome {
        self.search_on(&self.budget.start(), puzzle, goal)
    }

    /// Searches one puzzle on the account of a larger task.
    pub fn search_on(&self, meter: &Meter, puzzle: &Plain, goal: Goal) -> Outcome {
        escalate::search(self, puzzle, goal, meter, None)
    }

    /// Shows `visitor` each solution once, up to `limit` of them. If it breaks, the search stops
    /// as cancelled.
    pub fn enumerate(&self, puzzle: &Plain, limit: u64, visitor: &mut Visitor) -> Outcome {
        escalate::search(self, puzzle, Goal::count(limit), &self.budget.start(), Some(visitor))
    }

    /// Answers those of `puzzles` that are quickest answered together, on this thread and with
    /// little work for each. The others get `None`, and are left for [`Searcher::search`].
    pub fn search_together(&self, puzzles: &[&Plain], goal: Goal) -> Vec<Option<Outcome>> {
        self.search_together_without(puzzles, &[], goal)
    }

    /// The same, but each puzzle that has an entry in `ruled_out` lacks that candidate.
    pub fn search_together_without(
        &self,
        puzzles: &[&Plain],
        ruled_out: &[(Cell, Digit)],
        goal: Goal,
    ) -> Vec<Option<Outcome>> {
        let batch = Batch { puzzles, ruled_out, goal, budget: &self.budget };
        if !batch.is_worth_running() {
            return vec![None; puzzles.len()];
        }
        let (outcomes, work) = self.backend.run_planes(batch);
        self.record(work);
        outcomes
    }

    /// Runs `task` with a searcher that has one core and no budget, and whose work counts as this
    /// one's. A search on one core does the same work every time.
    pub fn on_one_core<T>(&self, task: impl FnOnce(&Searcher) -> T) -> T {
        let alone = Searcher::new(Budget::default(), NonZeroUsize::MIN, self.backend);
        let result = task(&alone);
        self.record(alone.work());
        result
    }

    /// What each puzzle may spend.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The cores, for callers with parallel work of their own.
    pub fn cores(&self) -> &Cores {
        &self.cores
    }

    /// The vector instructions in use.
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// The work done so far.
    pub fn work(&self) -> Work {
        *self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn record(&self, work: Work) {
        *self.work.lock().unwrap_or_else(PoisonError::into_inner) += work;
    }
}
