//! Letting workers do one step of their chunks in input order.

use std::ops::Range;
use std::sync::{Condvar, Mutex};

use ninefold_run::sync::unpoisoned;

/// Chunks are started in order, and each takes its turn before it waits for anything else, even in a
/// run that is cancelled. So every turn comes.
#[derive(Default)]
pub struct Turns {
    /// The first place that has not had its turn.
    next: Mutex<u64>,
    changed: Condvar,
}

impl Turns {
    /// Runs `step` once every place before `places` has had its turn.
    pub(super) fn take(&self, places: Range<u64>, step: impl FnOnce()) {
        let is_early = |next: &mut u64| *next != places.start;
        let mut next = unpoisoned(self.changed.wait_while(unpoisoned(self.next.lock()), is_early));
        step();
        *next = places.end;
        self.changed.notify_all();
    }
}
