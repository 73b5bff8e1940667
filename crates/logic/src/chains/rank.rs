//! How chains are rated, and which of two is preferred.

use crate::Difficulty;

/// What settles a tie in length. The first is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Style {
    Double,
    X,
    Y,
    Mixed,
    Cell,
    House,
    Contradiction,
}

/// Everything that ranks a chain except its length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The rating of the shortest such chains.
    pub floor: u8,
    pub style: Style,
    /// Its place in the order of the search.
    pub turn: usize,
}

/// The lesser is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub difficulty: Difficulty,
    pub complexity: usize,
    style: Style,
    turn: usize,
}

/// The largest length bonus: the next threshold would not fit in 32 bits.
const MOST_BONUS: u8 = 58;

/// The most nodes that earn no more than `bonus` tenths: 2 more than 4, 6, 8, 12, 16, 24, ...
#[inline]
fn most_nodes(bonus: u8) -> usize {
    let threshold = if bonus.is_multiple_of(2) { 4 } else { 6 };
    if bonus < MOST_BONUS { (threshold << (bonus / 2)) + 2 } else { usize::MAX }
}

fn bonus(complexity: usize) -> u8 {
    (0..MOST_BONUS).take_while(|&bonus| complexity > most_nodes(bonus)).count() as u8
}

impl Entry {
    pub fn rank(self, complexity: usize) -> Rank {
        let difficulty = Difficulty(self.floor + bonus(complexity));
        Rank { difficulty, complexity, style: self.style, turn: self.turn }
    }

    /// The most nodes with which it is preferred to `rival`.
    #[inline]
    pub fn room_against(self, rival: Rank) -> usize {
        let Some(bonus) = rival.difficulty.0.checked_sub(self.floor) else { return 0 };
        let loses_ties = (self.style, self.turn) >= (rival.style, rival.turn);
        let rated_lower = bonus.checked_sub(1).map_or(0, most_nodes);
        (rival.complexity - usize::from(loses_ties)).clamp(rated_lower, most_nodes(bonus))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bonus_rises_past_each_threshold() {
        let thresholds = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768];
        for (tenths, threshold) in (0..).zip(thresholds) {
            assert_eq!((bonus(threshold + 2), bonus(threshold + 3)), (tenths, tenths + 1));
        }
    }

    #[test]
    fn room_is_exactly_the_lengths_that_win() {
        let entries = [(65, Style::Y, 2), (66, Style::X, 1), (70, Style::Mixed, 3)];
        let entries = entries.map(|(floor, style, turn)| Entry { floor, style, turn });
        for (entry, rival) in entries.iter().flat_map(|&it| entries.map(|rival| (it, rival))) {
            for rival in (4..80).map(|complexity| rival.rank(complexity)) {
                for length in 4..600 {
                    assert_eq!(length <= entry.room_against(rival), entry.rank(length) < rival);
                }
            }
        }
    }
}
