//! Saved phases: what was true on the longest recent trail that had no conflict.
//!
//! These are the target phases of Biere and Fleury's "Chasing Target Phases". They steer a decision
//! towards a rival of the most active variable, and never decide a variable false, which settles
//! too little.

use super::literal::Literal;
use super::trail::Trail;

/// At a restart the record is cut by one part in this many, so that a stale one is soon beaten.
const RECORD_DECAY: usize = 10;

pub(super) struct Phases {
    /// By variable: its value on the last record trail that gave it one.
    was_true: Vec<bool>,
    /// The length that a trail must beat to be saved.
    record: usize,
    /// How many entries of the present trail are saved already.
    head: usize,
}

impl Phases {
    pub(super) fn new(variables: usize) -> Phases {
        Phases { was_true: vec![false; variables], record: 0, head: 0 }
    }

    /// Whether `literal` is a variable that was saved as true.
    #[inline]
    pub(super) fn favours(&self, literal: Literal) -> bool {
        literal.is_positive() && self.was_true[literal.variable()]
    }

    /// Saves the first `length` entries of `trail`, if that is a record.
    pub(super) fn save(&mut self, trail: &Trail, length: usize) {
        if length > self.record {
            for entry in &trail.entries[self.head..length] {
                self.was_true[entry.literal.variable()] = entry.literal.is_positive();
            }
            (self.record, self.head) = (length, length);
        }
    }

    /// Notes that only the first `length` entries of the trail stand.
    pub(super) fn backtrack(&mut self, length: usize) {
        self.head = self.head.min(length);
    }

    pub(super) fn restart(&mut self) {
        self.record -= self.record / RECORD_DECAY;
    }
}
