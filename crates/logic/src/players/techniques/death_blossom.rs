//! Death blossom: each candidate of a cell, the stem, would lock an almost locked set, its petal.
//! A digit that all the petals have is then in one of them.

use ninefold_grid::{Cell, Digit, DigitSet};

use crate::Pattern;
use crate::players::cells::Cells;
use crate::players::found::{Found, Searched};
use crate::players::sets::Set;
use crate::players::snapshot::{Snapshot, candidates};

const LARGEST_SET: usize = 6;
const MOST_PETALS: usize = 4;

pub(super) fn search<const W: usize>(grid: &Snapshot<W>, found: &mut Found) -> Searched {
    let sets = Set::all(grid, LARGEST_SET, found)?;
    for stem in grid.open.iter() {
        let stem_digits = grid.candidates(stem);
        if !(2..=MOST_PETALS).contains(&stem_digits.len()) {
            continue;
        }
        let locked_by =
            |digit| sets.iter().filter(|set| set.seeing(digit).contains(stem)).collect();
        let choices: Vec<Vec<&Set<W>>> = stem_digits.iter().map(locked_by).collect();
        found.spend(MOST_PETALS * sets.len() + 8 * choices.iter().map(Vec::len).sum::<usize>())?;
        for digit in (DigitSet::all(grid.shape) - stem_digits).iter() {
            offer(grid, stem, &choices, digit, found)?;
        }
    }
    Ok(())
}

/// For each cell that some blossom would take `digit` from, offers that of the smallest petals.
fn offer<const W: usize>(
    grid: &Snapshot<W>,
    stem: Cell,
    choices: &[Vec<&Set<W>>],
    digit: Digit,
    found: &mut Found,
) -> Searched {
    let reach =
        |sets: &Vec<&Set<W>>| sets.iter().fold(Cells::EMPTY, |all, it| all | it.seeing(digit));
    for victim in choices.iter().map(reach).fold(grid.open, |all, cells| all & cells).iter() {
        let petals: Vec<&Set<W>> = choices
            .iter()
            .filter_map(|sets| sets.iter().copied().find(|set| set.seeing(digit).contains(victim)))
            .collect();
        let victims = petals.iter().fold(grid.open, |all, petal| all & petal.seeing(digit));
        let size = 1 + petals.iter().map(|petal| petal.cells.len()).sum::<usize>();
        found.offer(size, candidates(digit, victims), || Pattern::DeathBlossom {
            stem,
            petals: grid.candidates(stem).iter().zip(petals.iter().map(|it| it.to_als())).collect(),
            digit,
        })?;
    }
    Ok(())
}
