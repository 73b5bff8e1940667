//! ALS-XY-wing: an XY-wing whose three cells are almost locked sets. The middle set shares a
//! different restricted digit with each of the others, so one of those two is locked.

use ninefold_grid::Digit;

use crate::players::found::{Found, Searched};
use crate::players::sets::{self, Set};
use crate::players::snapshot::Snapshot;

const LARGEST_SET: usize = 6;

pub(super) fn search<const W: usize>(grid: &Snapshot<W>, found: &mut Found) -> Searched {
    let sets = Set::all(grid, LARGEST_SET, found)?;
    for pivot in &sets {
        found.spend(4 * sets.len())?;
        let mut wings: Vec<(&Set<W>, Digit)> = Vec::new();
        for wing in &sets {
            wings.extend(pivot.restricted(wing, grid).iter().map(|link| (wing, link)));
        }
        for (index, &(other, y)) in wings.iter().enumerate() {
            for &(one, x) in &wings[..index] {
                if x != y && !one.cells.is_within(other.cells) {
                    sets::offer_chain(&[one, pivot, other], &[x, y], found)?;
                }
            }
        }
    }
    Ok(())
}
