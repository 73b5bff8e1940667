//! The rule of 45: a region made of whole houses has a known sum, so what is left of it when its cages are
//! taken away has one too. Setters call those cells innies and outies.

use std::collections::BTreeSet;

use super::peers::Peers;
use super::sum::Sum;

/// The most cells in an implied sum that is kept whatever its total. A longer one seldom removes a candidate.
const MOST_CELLS: usize = 6;

/// A longer sum is kept if its total is this near the least or the most that it could be.
const MOST_SLACK: i64 = 4;

/// The new sums that follow from `sums`. The first `size` houses are the rows, and the next the columns.
pub(super) fn implied_sums(
    sums: &[Sum],
    houses: &[Vec<usize>],
    peers: &Peers,
    size: usize,
) -> BTreeSet<Sum> {
    let cages: Vec<&Sum> =
        sums.iter().filter(|sum| sum.terms.iter().all(|term| term.1 == 1)).collect();
    let mut implied = BTreeSet::new();
    if cages.is_empty() {
        return implied;
    }
    let runs = |first: usize| {
        (0..size)
            .flat_map(move |start| (start + 1..=size).map(move |end| first + start..first + end))
    };
    let others = (2 * size..houses.len()).map(|index| index..index + 1);
    let mut weights = vec![0; size * size];
    for region in runs(0).chain(runs(size)).chain(others).map(|range| &houses[range]) {
        let mut last_taken = None;
        // A cage is taken away if it is wholly inside the region; or mostly; or at all.
        let tests: [fn(usize, usize) -> bool; 3] =
            [|inside, all| inside == all, |inside, all| 2 * inside > all, |inside, _| inside > 0];
        for is_taken in tests {
            weights.fill(0);
            region.iter().flatten().for_each(|&cell| weights[cell] = 1);
            let mut total = (region.len() * size * (size + 1) / 2) as i64;
            let mut taken = 0;
            for cage in &cages {
                if is_taken(
                    cage.terms.iter().filter(|term| weights[term.0] == 1).count(),
                    cage.terms.len(),
                ) {
                    cage.terms.iter().for_each(|term| weights[term.0] -= 1);
                    total -= cage.total;
                    taken += 1;
                }
            }
            if last_taken.replace(taken) == Some(taken) || taken == 0 {
                continue;
            }
            let length = weights.iter().filter(|&&weight| weight != 0).count();
            // Finding the slack takes time, and it is small only if the digits are far from their mean.
            let mean = weights.iter().sum::<i64>() * (size as i64 + 1) / 2;
            if length > MOST_CELLS && (total - mean).unsigned_abs() < (length * size / 6) as u64 {
                continue;
            }
            let sum = Sum::new(
                weights.iter().copied().enumerate().filter(|term| term.1 != 0).collect(),
                total,
            );
            if length <= MOST_CELLS || sum.slack(&sum.groups(peers), size) <= MOST_SLACK {
                implied.insert(sum);
            }
        }
    }
    implied.retain(|sum| (!sum.terms.is_empty() || sum.total != 0) && !sums.contains(sum));
    implied
}
