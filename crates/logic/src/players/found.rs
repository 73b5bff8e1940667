//! Collects what a search finds, and limits how long it looks.

use std::collections::BTreeMap;

use ninefold_run::Stop;

use crate::effort::Effort;
use crate::{Candidate, Pattern, Step, Technique};

/// The ticks that one search may take, a tick being one operation on a set of cells. Some searches
/// grow exponentially with the grid, so on a large one they settle for what they have found.
const ALLOWANCE: usize = 10_000_000;

/// Why a search ended early.
pub(super) enum Halt {
    /// The puzzle's budget ran out.
    Stopped(Stop),
    /// The search used up its allowance.
    GaveUp,
}

pub(super) type Searched = Result<(), Halt>;

/// A step that could be taken.
pub(crate) struct Choice {
    /// About how many cells a player has to keep in mind.
    pub size: usize,
    pub step: Step,
}

/// What a step places and removes.
type Effect = (Option<Candidate>, Vec<Candidate>);

/// The smallest pattern of one technique for each effect.
pub(super) struct Found<'a, 'b> {
    pub technique: Technique,
    smallest: BTreeMap<Effect, (usize, Pattern)>,
    effort: &'a mut Effort<'b>,
    allowance: usize,
}

impl<'a, 'b> Found<'a, 'b> {
    pub fn new(technique: Technique, effort: &'a mut Effort<'b>) -> Self {
        Found { technique, smallest: BTreeMap::new(), effort, allowance: ALLOWANCE }
    }

    #[inline]
    pub fn spend(&mut self, ticks: usize) -> Searched {
        self.allowance = self.allowance.checked_sub(ticks).ok_or(Halt::GaveUp)?;
        self.effort.spend(ticks).map_err(Halt::Stopped)
    }

    /// Keeps a pattern, unless it removes nothing or one that is no larger does the same.
    pub fn offer(
        &mut self,
        size: usize,
        eliminations: impl IntoIterator<Item = Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) -> Searched {
        self.offer_effect(size, (None, eliminations.into_iter().collect()), pattern)
    }

    /// The same, for a pattern that may place a digit.
    pub fn offer_effect(
        &mut self,
        size: usize,
        mut effect: Effect,
        pattern: impl FnOnce() -> Pattern,
    ) -> Searched {
        if effect.1.is_empty() {
            return self.spend(4);
        }
        effect.1.sort_unstable();
        effect.1.dedup();
        if self.smallest.get(&effect).is_none_or(|kept| size < kept.0) {
            self.smallest.insert(effect, (size, pattern()));
        }
        self.spend(64)
    }

    pub fn into_choices(self) -> Vec<Choice> {
        let technique = self.technique;
        let difficulty = technique.least_difficulty();
        let choice = |((placement, eliminations), (size, pattern))| Choice {
            size,
            step: Step { technique, difficulty, pattern, placement, eliminations },
        };
        self.smallest.into_iter().map(choice).collect()
    }
}
