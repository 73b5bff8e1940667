//! From a conflict to a clause: resolution up to the first unique implication point.

use super::trail::{Literal, Trail};

/// The share of each activity that is kept at each conflict.
const DECAY: f32 = 0.95;

pub(super) struct Analysis {
    /// By variable: how much it has had to do with recent conflicts.
    pub activity: Vec<f32>,
    /// What a conflict adds to an activity. Raising this decays all the activities at once.
    increment: f32,
    is_seen: Vec<bool>,
}

pub(super) struct Learned {
    /// The first is the one that becomes true, and the second the latest of the rest to have become false.
    pub literals: Vec<Literal>,
    /// The level to go back to.
    pub level: u32,
    pub glue: u32,
}

impl Analysis {
    pub fn new(variables: usize) -> Analysis {
        Analysis { activity: vec![0.0; variables], increment: 1.0, is_seen: vec![false; variables] }
    }

    /// The conflict must have a literal of the current level.
    ///
    /// `reason` appends the false literals that made a literal true, and returns whether it did. It need not if
    /// its flag says that only a cheap reason is wanted.
    pub fn learn(
        &mut self,
        conflict: Vec<Literal>,
        trail: &Trail,
        mut reason: impl FnMut(Literal, bool, &mut Vec<Literal>) -> bool,
    ) -> Learned {
        let mut earlier = Vec::new();
        let mut clause = conflict;
        let mut unresolved = 0;
        let mut position = trail.len();
        let asserting = loop {
            for literal in clause.drain(..).filter(|&literal| trail.level_of(literal) > 0) {
                if !std::mem::replace(&mut self.is_seen[literal.variable()], true) {
                    self.activity[literal.variable()] += self.increment;
                    if trail.level_of(literal) == trail.level() {
                        unresolved += 1
                    } else {
                        earlier.push(literal)
                    }
                }
            }
            position -= 1;
            while !self.is_seen[trail.at(position).variable()] {
                position -= 1;
            }
            let latest = trail.at(position);
            self.is_seen[latest.variable()] = false;
            unresolved -= 1;
            if unresolved == 0 {
                break !latest;
            }
            reason(latest, false, &mut clause);
        };

        // A literal is needless if all that made it false is in the clause too.
        let mut is_needed = |&literal: &Literal| {
            clause.clear();
            !reason(!literal, true, &mut clause)
                || clause
                    .iter()
                    .any(|&cause| !self.is_seen[cause.variable()] && trail.level_of(cause) > 0)
        };
        let mut literals: Vec<Literal> =
            [asserting].into_iter().chain(earlier.iter().copied().filter(&mut is_needed)).collect();
        earlier.iter().for_each(|literal| self.is_seen[literal.variable()] = false);
        literals[1..].sort_unstable_by_key(|&literal| std::cmp::Reverse(trail.level_of(literal)));
        let glue = literals
            .chunk_by(|&one, &next| trail.level_of(one) == trail.level_of(next))
            .count() as u32;

        self.increment /= DECAY;
        if self.increment > 1e20 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.increment);
            self.increment = 1.0;
        }
        Learned {
            level: literals.get(1).map_or(0, |&literal| trail.level_of(literal)),
            literals,
            glue,
        }
    }
}
