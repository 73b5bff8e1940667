//! When a learner restarts and forgets, and how the learners of one puzzle differ.

/// The settings that set one learner apart from the others.
#[derive(Clone, Copy)]
pub(super) struct Config {
    /// What each conflict leaves of the earlier ones' activity.
    pub(super) decay: f32,
    /// Conflicts in the shortest run between restarts.
    pub(super) restart_conflicts: u64,
    /// From how likely a variable is to be true, how much it is preferred as a decision.
    pub(super) weight: fn(f32) -> f32,
    /// The part of that weight that is left to chance.
    pub(super) noise: f32,
}

/// The best on its own comes first. Heavy weights find solutions sooner, and light ones are safer
/// where there is none to find.
pub(super) const CONFIGS: [Config; 4] = [
    Config { decay: 0.98, restart_conflicts: 256, weight: |p| p * p.sqrt(), noise: 0.01 },
    Config { decay: 0.95, restart_conflicts: 64, weight: |p| p, noise: 0.3 },
    Config { decay: 0.97, restart_conflicts: 128, weight: |p| p * p, noise: 0.2 },
    Config { decay: 0.99, restart_conflicts: 512, weight: f32::sqrt, noise: 0.1 },
];

/// Clauses held before the first reduction, and how many more before each later one.
const FIRST_CLAUSES: usize = 2000;
const MORE_CLAUSES: usize = 100;

pub(super) struct Schedule {
    restart_conflicts: u64,
    runs: u64,
    next_restart: u64,
    most_clauses: usize,
}

impl Schedule {
    pub(super) fn new(restart_conflicts: u64) -> Schedule {
        let next_restart = restart_conflicts;
        Schedule { restart_conflicts, runs: 1, next_restart, most_clauses: FIRST_CLAUSES }
    }

    pub(super) fn is_restart_due(&self, conflicts: u64) -> bool {
        conflicts >= self.next_restart
    }

    pub(super) fn restart(&mut self, conflicts: u64) {
        self.runs += 1;
        self.next_restart = conflicts + self.restart_conflicts * luby(self.runs);
    }

    /// Whether to reduce this many clauses now. If so, more are allowed next time.
    pub(super) fn is_reduction_due(&mut self, clauses: usize) -> bool {
        let is_due = clauses >= self.most_clauses;
        self.most_clauses += if is_due { MORE_CLAUSES } else { 0 };
        is_due
    }
}

/// Term `index`, from 1, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 …: the restart lengths of Luby, Sinclair
/// and Zuckerman's "Optimal Speedup of Las Vegas Algorithms".
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
