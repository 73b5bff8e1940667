//! All that follows from one house alone: a perfect matching of its cells to its digits.
//!
//! This finds every clash, pigeonhole contradiction, and naked or hidden subset of any size. The
//! method is Régin's, from "A Filtering Algorithm for Constraints of Difference in CSPs".

use ninefold_grid::{DigitSet, Shape};

/// Leaves each of a house's `cells` only the digits that it takes in some filling of the house.
/// Returns false if there is no filling.
pub(crate) fn prune(cells: &mut [DigitSet], digits: DigitSet) -> bool {
    let mut matching = Matching { holder: [0; Shape::MAX_SIZE], free: digits };
    if !(0..cells.len()).all(|cell| matching.augment(cells, cell, &mut { digits })) {
        return false;
    }
    // Say that a digit leads to the other candidates of the cell that holds it. The cell can swap
    // its digit only for one that leads back: one in the same strongly connected component.
    let mut left = digits;
    while let Some(start) = left.first() {
        let (mut reached, mut expanded) = (DigitSet::only(start), DigitSet::EMPTY);
        while let Some(digit) = (reached - expanded).first() {
            expanded.insert(digit);
            reached = reached | cells[usize::from(matching.holder[digit.index()])] & left;
        }
        let (mut component, mut before) = (DigitSet::only(start), DigitSet::EMPTY);
        while component != before {
            before = component;
            for digit in (reached - component).iter() {
                if !(cells[usize::from(matching.holder[digit.index()])] & component).is_empty() {
                    component.insert(digit);
                }
            }
        }
        for digit in component.iter() {
            let cell = &mut cells[usize::from(matching.holder[digit.index()])];
            *cell = *cell & component;
        }
        left = left - component;
    }
    true
}

struct Matching {
    /// By digit: the cell that holds it, unless it is free.
    holder: [u8; Shape::MAX_SIZE],
    free: DigitSet,
}

impl Matching {
    /// Matches `cell` by an augmenting path: it takes a free digit, or one of the `untried` digits
    /// whose holder can be matched to another.
    fn augment(&mut self, cells: &[DigitSet], cell: usize, untried: &mut DigitSet) -> bool {
        let digit = (cells[cell] & self.free).first().or_else(|| {
            let held = cells[cell] & *untried;
            *untried = *untried - held;
            held.iter()
                .find(|digit| self.augment(cells, self.holder[digit.index()].into(), untried))
        });
        let Some(digit) = digit else { return false };
        self.free.remove(digit);
        self.holder[digit.index()] = cell as u8;
        true
    }
}
