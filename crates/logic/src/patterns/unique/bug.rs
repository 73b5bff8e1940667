//! The bivalue universal grave: every empty cell has two candidates, and every digit two places in
//! each house that lacks it. The candidates that one solution leaves unused would make a second.

use std::ops::ControlFlow;

use super::{Edition, candidates_in, digits_in, seen_by_all, shared_houses};
use crate::board::Board;
use crate::finding::{Eliminator, candidates};
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::patterns::{HiddenSet, NakedSet, subsets};
use crate::{Candidate, Difficulty, Pattern, Step, Technique};

/// The largest naked set of type 3.
const LARGEST_SET: usize = 6;

/// The first step, if removing a few candidates would leave a bivalue universal grave.
pub(crate) fn first<G: Geometry>(board: &Board<G>, edition: Edition) -> Option<Step> {
    let near = NearGrave::of(board, edition)?;
    match near.cells[..] {
        [] => None,
        [cell] => {
            let eliminations = candidates(board.geometry, cell, near.grave.candidates(cell));
            near.step(1, 56, eliminations.collect(), None)
        }
        _ => near.one_digit().or_else(|| near.locked_digit()).or_else(|| near.naked_set(edition)),
    }
}

/// A board that would be the `grave` but for guardians, which have `digits` and lie in `cells`.
struct NearGrave<'a, G: Geometry> {
    board: &'a Board<G>,
    grave: Board<G>,
    cells: Vec<usize>,
    digits: G::Mask,
}

impl<'a, G: Geometry> NearGrave<'a, G> {
    fn of(board: &'a Board<G>, edition: Edition) -> Option<Self> {
        let geometry = board.geometry;
        let is_paired = |mask: G::Mask| mask.is_empty() || mask.rest().is_single();
        let mut grave = board.clone();
        let mut unpaired = G::Mask::EMPTY;
        for house in geometry.houses() {
            let crowded = board.empty(house).filter(|at| board.candidates_at(house, at).len() > 2);
            for digit in
                (0..geometry.size()).filter(|&digit| !is_paired(board.places(house, digit)))
            {
                // If several cells could hold the guardian, leave it: another house may show which.
                let suspects = board.places(house, digit) & crowded;
                unpaired |= G::Mask::only(digit);
                if suspects.is_empty() {
                    return None;
                } else if suspects.is_single() {
                    grave.remove(geometry.cell_at(house, suspects.first()), digit);
                }
            }
        }
        // If only one digit is ever a suspect, it must be the guardian of every crowded cell.
        if edition == Edition::Revised && unpaired.is_single() {
            for cell in geometry.cells().filter(|&cell| board.candidates(cell).len() > 2) {
                grave.remove(cell, unpaired.first());
            }
        }
        let is_bivalue =
            |cell| board.digits().values()[cell] != 0 || grave.candidates(cell).len() == 2;
        let is_bilocal =
            |house| (0..geometry.size()).all(|digit| is_paired(grave.places(house, digit)));
        if !geometry.cells().all(is_bivalue) || !geometry.houses().all(is_bilocal) {
            return None;
        }
        let guardians = |cell| board.candidates(cell) & !grave.candidates(cell);
        let cells: Vec<usize> =
            geometry.cells().filter(|&cell| !guardians(cell).is_empty()).collect();
        let digits = cells.iter().fold(G::Mask::EMPTY, |digits, &cell| digits | guardians(cell));
        Some(NearGrave { board, grave, cells, digits })
    }

    /// Type 2: the guardians are all one digit.
    fn one_digit(&self) -> Option<Step> {
        let digit = self.digits.is_single().then(|| self.digits.first())?;
        self.step(2, 57, seen_by_all(self.board, &self.cells, digit), None)
    }

    /// Type 4: of two cells, one holds a guardian and the other a digit that they have to themselves.
    fn locked_digit(&self) -> Option<Step> {
        let (board, &[one, other]) = (self.board, &self.cells[..]) else { return None };
        let digits = board.candidates(one) & board.candidates(other) & !self.digits;
        let (house, places) = shared_houses(board.geometry, &self.cells).next()?;
        let set = digits.is_single().then(|| HiddenSet { house, places, digits }.pattern(board))?;
        self.step(4, 57, candidates_in(&self.grave, house, places, !digits), Some(set))
    }

    /// Type 3: the guardians' cells count as one, in a naked set.
    fn naked_set(&self, edition: Edition) -> Option<Step> {
        if self.digits.is_single() {
            return None;
        }
        let houses = || shared_houses(self.board.geometry, &self.cells);
        let sizes = || 2..=LARGEST_SET;
        match edition {
            Edition::Original => houses().find_map(|(house, places)| {
                sizes().find_map(|size| self.naked_set_in(house, places, size))
            }),
            Edition::Revised => sizes().find_map(|size| {
                houses().find_map(|(house, places)| self.naked_set_in(house, places, size))
            }),
        }
    }

    fn naked_set_in(&self, house: usize, guarded: G::Mask, size: usize) -> Option<Step> {
        let board = self.board;
        let others = board.empty(house) & !guarded;
        let digits_at = |place| board.candidates_at(house, place);
        let visit = |places: G::Mask, digits| {
            // Sudoku Explainer asks that the other cells have every digit of the set.
            if digits_in(board, house, places) != digits {
                return ControlFlow::Continue(());
            }
            let eliminations = candidates_in(board, house, others & !places, digits);
            let set = NakedSet { house, places: places | guarded, digits }.pattern(board);
            let step = self.step(3, 56 + size as u8, eliminations, Some(set));
            step.map_or(ControlFlow::Continue(()), ControlFlow::Break)
        };
        subsets::each(others, size - 1, (self.digits, size), digits_at, visit).break_value()
    }

    /// The step of type `kind`, unless it removes nothing.
    fn step(
        &self,
        kind: u8,
        rating: u8,
        eliminations: Vec<Candidate>,
        set: Option<Pattern>,
    ) -> Option<Step> {
        if eliminations.is_empty() {
            return None;
        }
        let guardians_in = |&cell: &usize| {
            let digits = self.board.candidates(cell) & !self.grave.candidates(cell);
            candidates(self.board.geometry, cell, digits)
        };
        let guardians = self.cells.iter().flat_map(guardians_in).collect();
        let pattern = Pattern::Bug { kind, guardians, set: set.map(Box::new) };
        Some(Step::eliminating((Technique::Bug, Difficulty(rating)), pattern, eliminations))
    }
}
