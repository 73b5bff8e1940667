//! Many puzzles that are all at hand, on all the cores.

use std::sync::{Mutex, OnceLock, PoisonError};

use ninefold_grid::Plain;

use crate::{Goal, Outcome, Searcher};

/// Puzzles in a batch: enough to keep the lanes full, and few enough to stay in the cache.
const BATCH_SIZES: std::ops::RangeInclusive<usize> = 512..=4096;

/// So that a core with a slow batch does not finish long after the others.
const BATCHES_PER_CORE: usize = 4;

impl Searcher {
    /// Searches each puzzle, and returns `answer` of each outcome, in order.
    pub fn search_many<T: Send>(
        &self,
        puzzles: &[&Plain],
        goal: Goal,
        answer: impl Fn(Outcome) -> T + Sync,
    ) -> Vec<T> {
        let share = puzzles.len().div_ceil(self.cores().total().saturating_mul(BATCHES_PER_CORE));
        let batch_size = share.clamp(*BATCH_SIZES.start(), *BATCH_SIZES.end());
        let mut answers: Vec<Option<T>> = puzzles.iter().map(|_| None).collect();
        let batches = Mutex::new(puzzles.chunks(batch_size).zip(answers.chunks_mut(batch_size)));
        let next_batch = || batches.lock().unwrap_or_else(PoisonError::into_inner).next();
        self.cores().share(puzzles.len().div_ceil(batch_size), || {
            while let Some((batch, answers)) = next_batch() {
                for (slot, outcome) in answers.iter_mut().zip(self.search_batch(batch, goal)) {
                    *slot = Some(answer(outcome));
                }
            }
        });
        answers.into_iter().map(|answer| answer.expect("every batch is searched")).collect()
    }

    /// An outcome for each puzzle. Spare cores join in on those that the lanes leave.
    pub fn search_batch(
        &self,
        puzzles: &[&Plain],
        goal: Goal,
    ) -> impl Iterator<Item = Outcome> + use<> {
        let mut outcomes = self.search_together(puzzles, goal);
        let unanswered = (0..puzzles.len()).filter(|&index| outcomes[index].is_none());
        let left: Vec<(usize, OnceLock<Outcome>)> =
            unanswered.map(|index| (index, OnceLock::new())).collect();
        self.cores().for_each(left.len(), |position| {
            let (index, outcome) = &left[position];
            outcome.get_or_init(|| self.search(puzzles[*index], goal));
        });
        for (index, outcome) in left {
            outcomes[index] = outcome.into_inner();
        }
        outcomes.into_iter().map(|outcome| outcome.expect("every puzzle is searched"))
    }
}
