//! The best chains so far, which also bound the search for better ones.

use ninefold_run::Stop;

use super::Argument;
use super::literal::{Literal, Table};
use super::rank::{Entry, Rank};
use crate::board::Board;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::{Difficulty, Step};

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keep {
    /// A step of the path.
    Simplest,
    /// The inner chains of a nested one: the simplest for each conclusion.
    EachConclusion,
}

/// Conclusions, each with a `T` from which its chains can be built.
pub(super) struct Shortlist<T> {
    keep: Keep,
    leaders: Vec<(Rank, Literal, T)>,
    /// Each conclusion's place among the leaders, from 1.
    places: Table<u32>,
}

impl<T> Shortlist<T> {
    pub fn new(geometry: impl Geometry, keep: Keep) -> Shortlist<T> {
        let mut places = Table::default();
        if keep == Keep::EachConclusion {
            places.reset(geometry);
        }
        Shortlist { keep, leaders: Vec::new(), places }
    }

    #[inline]
    fn rival(&self, conclusion: Literal) -> Option<usize> {
        match self.keep {
            Keep::Simplest => self.leaders.len().checked_sub(1),
            Keep::EachConclusion => (self.places[conclusion] as usize).checked_sub(1),
        }
    }

    /// The most nodes with which `entry` would be kept for `conclusion`.
    #[inline]
    pub fn room(&self, entry: Entry, conclusion: Literal) -> usize {
        self.rival(conclusion).map_or(usize::MAX, |at| entry.room_against(self.leaders[at].0))
    }

    /// The most nodes with which `entry` would be kept for any conclusion.
    pub fn most_room(&self, entry: Entry) -> usize {
        match (self.keep, self.leaders.first()) {
            (Keep::Simplest, Some(leader)) => entry.room_against(leader.0),
            _ => usize::MAX,
        }
    }

    /// The most nodes with which `entry` would displace something.
    pub fn room_to_displace(&self, entry: Entry) -> usize {
        self.leaders.iter().map(|leader| entry.room_against(leader.0)).max().unwrap_or(0)
    }

    pub fn offer(
        &mut self,
        entry: Entry,
        complexity: usize,
        conclusion: Literal,
        sketch: impl FnOnce() -> T,
    ) {
        if complexity > self.room(entry, conclusion) {
            return;
        }
        let leader = (entry.rank(complexity), conclusion, sketch());
        if let Some(at) = self.rival(conclusion) {
            self.leaders[at] = leader;
        } else {
            self.leaders.push(leader);
            if self.keep == Keep::EachConclusion {
                self.places[conclusion] = self.leaders.len() as u32;
            }
        }
    }

    /// Builds the steps of the best entries, best first, leaving out any that adds nothing to those before it.
    pub fn finish<G: Geometry>(
        mut self,
        board: &Board<G>,
        mut spell: impl FnMut(Difficulty, Literal, T) -> Result<Step, Stop>,
    ) -> Result<Vec<Argument>, Stop> {
        self.leaders.sort_by_key(|leader| leader.0);
        let (geometry, mut left) = (board.geometry, board.clone());
        let mut arguments = Vec::new();
        for (rank, conclusion, sketch) in self.leaders {
            if conclusion.losses(&left).is_empty() {
                continue;
            }
            let step = spell(rank.difficulty, conclusion, sketch)?;
            for lost in &step.eliminations {
                left.remove(geometry.shape().index_of(lost.cell), lost.digit.index());
            }
            arguments.push(Argument { step, complexity: rank.complexity });
        }
        Ok(arguments)
    }
}
