//! Keeping the first of each set of equivalent puzzles.
//!
//! Classes are found on every core. Then [`Dedupe::decide`] looks them up, in input order.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard};

use ninefold_run::sync::unpoisoned;
use ninefold_search::Searcher;

use crate::canon::{Key, class};
use crate::{Answer, Emit, Found, Operation, Status, Task, batch};

/// Finds each puzzle's class, and remembers the classes that it has met.
#[derive(Debug, Default)]
pub struct Dedupe {
    /// The classes that were known before the run.
    known: HashSet<Key>,
    /// Whether to keep every puzzle of a known class, and not the first of each new one.
    keeps_known: bool,
    met: Mutex<Met>,
}

#[derive(Debug, Default)]
struct Met {
    new_classes: HashSet<Key>,
    counts: Counts,
}

/// How many puzzles [`Dedupe::decide`] has seen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// In all.
    pub puzzles: u64,
    /// Of a class that was known before the run.
    pub known: u64,
    /// To be kept.
    pub kept: u64,
}

/// What [`Dedupe`] finds.
#[derive(Clone, Copy, Debug)]
pub struct Classed {
    key: Key,
    is_known: bool,
    /// Whether to keep the puzzle. It is false until [`Dedupe::decide`] has seen it.
    pub is_kept: bool,
}

impl Dedupe {
    /// Starts a new run, in which the classes that this one has met are known. It keeps the first
    /// puzzle of each other class or, if it `keeps_known`, every puzzle of those.
    pub fn into_known(self, keeps_known: bool) -> Dedupe {
        let known = unpoisoned(self.met.into_inner()).new_classes;
        Dedupe { known, keeps_known, met: Mutex::default() }
    }

    /// Says which puzzles to keep. It must be given all of them, in input order.
    pub fn decide<'a>(&self, puzzles: impl Iterator<Item = &'a mut Classed>) {
        let mut met = self.met();
        for puzzle in puzzles {
            puzzle.is_kept = match self.keeps_known {
                true => puzzle.is_known,
                false => !puzzle.is_known && met.new_classes.insert(puzzle.key),
            };
            met.counts.puzzles += 1;
            met.counts.known += u64::from(puzzle.is_known);
            met.counts.kept += u64::from(puzzle.is_kept);
        }
    }

    /// How many puzzles it has decided on.
    pub fn counts(&self) -> Counts {
        self.met().counts
    }

    fn met(&self) -> MutexGuard<'_, Met> {
        unpoisoned(self.met.lock())
    }
}

impl Operation for Dedupe {
    type Output = Classed;

    fn alone(&self, _: &Searcher, task: Task, _: &mut Emit<Classed>) -> Answer<Classed> {
        let key = class(task.puzzle)?;
        let output = Classed { key, is_known: self.known.contains(&key), is_kept: false };
        Ok(Found { status: Status::Ok, output })
    }

    fn together(
        &self,
        searcher: &Searcher,
        tasks: &[Task],
    ) -> impl Iterator<Item = Option<Answer<Classed>>> {
        batch::in_place(self, searcher, tasks)
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        let Counts { puzzles, kept, .. } = self.counts();
        vec![("kept", kept), ("left out", puzzles - kept)]
    }
}
