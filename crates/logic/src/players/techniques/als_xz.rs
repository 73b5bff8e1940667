//! ALS-XZ: two almost locked sets share a restricted digit x, so one of them is locked. Any other
//! digit z that both have is then in one of them. With two restricted digits both are locked.
//!
//! A WXYZ-wing is the case of four cells and four digits: one set of one cell, and one of three.

use ninefold_grid::Digit;

use crate::Technique;
use crate::players::found::{Found, Searched};
use crate::players::sets::{self, Set};
use crate::players::snapshot::Snapshot;

const LARGEST_SET: usize = 7;

pub(super) fn search<const W: usize>(grid: &Snapshot<W>, found: &mut Found) -> Searched {
    let wants_wing = found.technique == Technique::WxyzWing;
    let sets = Set::all(grid, if wants_wing { 3 } else { LARGEST_SET }, found)?;
    for (index, other) in sets.iter().enumerate() {
        found.spend(4 * index)?;
        for one in sets[..index].iter().filter(|one| !one.cells.meets(other.cells)) {
            if wants_wing && [one.cells.len(), other.cells.len()] != [1, 3] {
                continue;
            }
            let restricted = one.restricted(other, grid);
            if let Some(link) = restricted.single() {
                sets::offer_chain(&[one, other], &[link], found)?;
            } else if restricted.len() == 2 {
                let locked = [one, other].map(|set| set.seen_with(set, set.useful - restricted));
                let eliminations =
                    one.seen_with(other, restricted).chain(locked.into_iter().flatten());
                let links: Vec<Digit> = restricted.iter().collect();
                sets::offer(&[one, other], &links, eliminations, found)?;
            }
        }
    }
    Ok(())
}
