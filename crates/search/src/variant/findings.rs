//! The solutions that the engines of one search have found between them.

use std::sync::{Mutex, MutexGuard};

use ninefold_grid::Grid;
use ninefold_run::Stop;
use ninefold_run::sync::unpoisoned;

use crate::{Outcome, Tally};

/// How many solutions are remembered.
const REMEMBERED: usize = 8;

/// It remembers the first few solutions, and counts none of those twice. So while there have been no more,
/// any engine may search the whole puzzle from its start. After that, only one search of it may go on.
pub(super) struct Findings<'a, 'v>(Mutex<State<'a, 'v>>);

struct State<'a, 'v> {
    tally: Tally<'a, 'v>,
    first: Vec<Grid>,
}

impl<'a, 'v> Findings<'a, 'v> {
    pub fn new(tally: Tally<'a, 'v>) -> Findings<'a, 'v> {
        Findings(Mutex::new(State { tally, first: Vec::new() }))
    }

    /// Takes a solution from the search that goes through the puzzle once.
    pub fn add(&self, solution: Grid) {
        self.lock().add(solution);
    }

    /// Takes a solution from a second search, unless it could no longer be remembered. Returns whether it did.
    pub fn add_if_remembered(&self, solution: Grid) -> bool {
        let mut state = self.lock();
        let has_room = state.first.len() < REMEMBERED;
        if has_room {
            state.add(solution);
        }
        has_room
    }

    /// Whether every solution so far is remembered, so that a search may start afresh.
    pub fn allows_restart(&self) -> bool {
        self.lock().first.len() < REMEMBERED
    }

    /// Whether no more solutions are wanted.
    pub fn is_full(&self) -> bool {
        self.lock().tally.room() == 0
    }

    pub fn stop(&self, stop: Stop) {
        self.lock().tally.stop(stop);
    }

    pub fn into_outcome(self) -> Outcome {
        unpoisoned(self.0.into_inner()).tally.outcome
    }

    fn lock(&self) -> MutexGuard<'_, State<'a, 'v>> {
        unpoisoned(self.0.lock())
    }
}

impl State<'_, '_> {
    fn add(&mut self, solution: Grid) {
        if self.first.contains(&solution) {
            return;
        }
        if self.first.len() < REMEMBERED {
            self.first.push(solution.clone());
        }
        self.tally.add(solution);
    }
}
