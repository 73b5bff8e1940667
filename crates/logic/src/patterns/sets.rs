//! Naked and hidden pairs, triplets and quads.
//!
//! A naked set and a hidden one fill a house between them, so only the smaller is looked for.

use std::ops::ControlFlow;

use super::subsets;
use crate::board::Board;
use crate::finding::{Eliminator, Placement, Reason};
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::{Difficulty, Pattern, Technique};

/// The `places` of `house` have only `digits` between them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NakedSet<M> {
    pub house: usize,
    pub places: M,
    pub digits: M,
}

/// In `house`, `digits` fit only in `places`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HiddenSet<M> {
    pub house: usize,
    pub places: M,
    pub digits: M,
}

/// Visits the naked sets of `size` cells.
pub(crate) fn each_naked<G: Geometry, B>(
    board: &Board<G>,
    size: usize,
    mut visit: impl FnMut(NakedSet<G::Mask>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in board.geometry.houses().filter(|&house| board.empty(house).len() >= 2 * size) {
        let digits_at = |place| board.candidates_at(house, place);
        let members = subsets::eligible(board.empty(house), size, digits_at);
        subsets::each(members, size, (G::Mask::EMPTY, size), digits_at, |places, digits| {
            match digits.iter().all(|digit| board.places(house, digit).is_within(places)) {
                true => ControlFlow::Continue(()),
                false => visit(NakedSet { house, places, digits }),
            }
        })?;
    }
    ControlFlow::Continue(())
}

/// Visits the hidden sets of `size` digits.
pub(crate) fn each_hidden<G: Geometry, B>(
    board: &Board<G>,
    size: usize,
    visit: impl FnMut(HiddenSet<G::Mask>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    each_hidden_among(board, size, 2 * size + 1, visit)
}

/// Looks in the houses that have at least `fewest_empty` empty cells.
fn each_hidden_among<G: Geometry, B>(
    board: &Board<G>,
    size: usize,
    fewest_empty: usize,
    mut visit: impl FnMut(HiddenSet<G::Mask>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in board.geometry.houses().filter(|&house| board.empty(house).len() >= fewest_empty) {
        let places_of = |digit| board.places(house, digit);
        let members = subsets::eligible(board.geometry.all(), size, places_of);
        subsets::each(members, size, (G::Mask::EMPTY, size), places_of, |digits, places| {
            match places.iter().all(|place| board.candidates_at(house, place).is_within(digits)) {
                true => ControlFlow::Continue(()),
                false => visit(HiddenSet { house, places, digits }),
            }
        })?;
    }
    ControlFlow::Continue(())
}

/// The first hidden pair or triplet that leaves a hidden single in its house.
pub(crate) fn direct<G: Geometry>(board: &Board<G>, size: usize) -> Option<Placement<G::Mask>> {
    let grade = match size {
        2 => (Technique::DirectHiddenPair, Difficulty(20)),
        _ => (Technique::DirectHiddenTriplet, Difficulty(25)),
    };
    let visit = |set: HiddenSet<G::Mask>| {
        for digit in (board.geometry.all() & !set.digits).iter() {
            let places = board.places(set.house, digit);
            let left = places & !set.places;
            if left.is_single() && left != places {
                let cell = board.geometry.cell_at(set.house, left.first());
                let reason = Reason::AfterHiddenSet(set);
                return ControlFlow::Break(Placement { grade, cell, digit, reason });
            }
        }
        ControlFlow::Continue(())
    };
    each_hidden_among(board, size, size + 1, visit).break_value()
}

impl<G: Geometry> Eliminator<G> for NakedSet<G::Mask> {
    fn grade(self) -> (Technique, Difficulty) {
        match self.digits.len() {
            2 => (Technique::NakedPair, Difficulty(30)),
            3 => (Technique::NakedTriplet, Difficulty(36)),
            _ => (Technique::NakedQuad, Difficulty(50)),
        }
    }

    fn pattern(self, board: &Board<G>) -> Pattern {
        let (geometry, digits) = (board.geometry, self.digits.to_digits());
        let cells = geometry.named(geometry.cells_at(self.house, self.places));
        Pattern::NakedSet { house: geometry.house(self.house), cells, digits }
    }

    fn eliminations(self, board: &Board<G>, remove: impl FnMut(usize, G::Mask)) {
        strike(board, self.house, board.empty(self.house) & !self.places, self.digits, remove);
    }
}

impl<G: Geometry> Eliminator<G> for HiddenSet<G::Mask> {
    fn grade(self) -> (Technique, Difficulty) {
        match self.digits.len() {
            2 => (Technique::HiddenPair, Difficulty(34)),
            3 => (Technique::HiddenTriplet, Difficulty(40)),
            _ => (Technique::HiddenQuad, Difficulty(54)),
        }
    }

    fn pattern(self, board: &Board<G>) -> Pattern {
        let (geometry, digits) = (board.geometry, self.digits.to_digits());
        let cells = geometry.named(geometry.cells_at(self.house, self.places));
        Pattern::HiddenSet { house: geometry.house(self.house), cells, digits }
    }

    fn eliminations(self, board: &Board<G>, remove: impl FnMut(usize, G::Mask)) {
        strike(board, self.house, self.places, !self.digits, remove);
    }
}

/// Calls `remove` with each cell at `places` in `house` that has some of `digits`, and those.
pub(super) fn strike<G: Geometry>(
    board: &Board<G>,
    house: usize,
    places: G::Mask,
    digits: G::Mask,
    mut remove: impl FnMut(usize, G::Mask),
) {
    for cell in board.geometry.cells_at(house, places) {
        let lost = board.candidates(cell) & digits;
        if !lost.is_empty() {
            remove(cell, lost);
        }
    }
}
