//! What follows from a unique rectangle or loop. Its roofs are the cells with other candidates.

use std::ops::ControlFlow;

use super::{Edition, candidates_in, digits_in, seen_by_all, shared_houses};
use crate::board::Board;
use crate::finding::{Eliminator, candidates};
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::patterns::{HiddenSet, NakedSet, subsets};
use crate::{Candidate, Difficulty, Pattern, Step, Technique};

/// The largest set of type 3: half of a 9×9 grid's house.
const LARGEST_SET: usize = 4;

/// The rating, in tenths, of a loop of `length` cells.
fn base_rating(length: usize) -> u8 {
    match length {
        ..=4 => 45,
        5..=6 => 46,
        7..=8 => 47,
        9.. => 50,
    }
}

/// The first step of the lowest rating and type so far.
#[derive(Default)]
pub(super) struct Best(Option<((u8, u8), Step)>);

impl Best {
    fn yields_to(&self, rank: (u8, u8)) -> bool {
        self.0.as_ref().is_none_or(|(best, _)| rank < *best)
    }

    /// Whether a loop of `length` cells or more could do better.
    pub fn may_yield_to(&self, length: usize) -> bool {
        self.yields_to((base_rating(length), 1))
    }

    pub fn into_step(self) -> Option<Step> {
        self.0.map(|(_, step)| step)
    }
}

/// `cells`, which all have both `digits`.
pub(super) struct Loop<'a, G: Geometry> {
    board: &'a Board<G>,
    cells: &'a [usize],
    digits: G::Mask,
    roofs: Vec<usize>,
    /// The digits of the guardians.
    extras: G::Mask,
}

impl<'a, G: Geometry> Loop<'a, G> {
    pub fn new(board: &'a Board<G>, cells: &'a [usize], digits: G::Mask) -> Self {
        let roofs: Vec<usize> =
            cells.iter().copied().filter(|&cell| board.candidates(cell) != digits).collect();
        let all = roofs.iter().fold(G::Mask::EMPTY, |all, &roof| all | board.candidates(roof));
        Loop { board, cells, digits, roofs, extras: all & !digits }
    }

    pub fn offer_steps(&self, edition: Edition, best: &mut Best) {
        if let [roof] = self.roofs[..] {
            let eliminations = candidates(self.board.geometry, roof, self.digits).collect();
            return self.offer(best, (0, 1), eliminations, || None);
        }
        if self.extras.is_single() {
            let eliminations = seen_by_all(self.board, &self.roofs, self.extras.first());
            self.offer(best, (0, 2), eliminations, || None);
        }
        if self.roofs.len() != 2 {
            return;
        }
        let houses = || shared_houses(self.board.geometry, &self.roofs);
        if !self.extras.is_single() {
            // A naked set must hold all the extra digits, but a hidden set need not be so large.
            let smallest = if edition == Edition::Original { self.extras.len() } else { 2 };
            for size in smallest..=LARGEST_SET {
                for (house, roofs) in houses() {
                    self.offer_naked_sets(best, house, roofs, size);
                    self.offer_hidden_sets(best, house, roofs, size);
                }
            }
        }
        for digit in self.digits.iter() {
            for (house, roofs) in houses() {
                self.offer_locked_digit(best, house, roofs, digit);
            }
        }
    }

    /// Type 3: the roofs count as one cell with the extra digits, in a naked set.
    fn offer_naked_sets(&self, best: &mut Best, house: usize, roofs: G::Mask, size: usize) {
        let board = self.board;
        if size < self.extras.len() || board.empty(house).len() < 2 * size {
            return;
        }
        let others = board.empty(house) & !roofs;
        let in_both = board.candidates(self.roofs[0]) & board.candidates(self.roofs[1]);
        let digits_at = |place| board.candidates_at(house, place);
        let members = subsets::eligible(others, size, digits_at);
        let _ =
            subsets::each(members, size - 1, (self.extras, size), digits_at, |places, digits| {
                // Sudoku Explainer asks that a digit of one roof alone is in another cell of the set.
                if digits.is_within(digits_in(board, house, places) | in_both) {
                    let eliminations = candidates_in(board, house, others & !places, digits);
                    let set = NakedSet { house, places: places | roofs, digits };
                    self.offer(best, (size - 1, 3), eliminations, || Some(set.pattern(board)));
                }
                ControlFlow::<()>::Continue(())
            });
    }

    /// Type 3: the roofs count as one place for the loop's digits, in a hidden set.
    fn offer_hidden_sets(&self, best: &mut Best, house: usize, roofs: G::Mask, size: usize) {
        let board = self.board;
        if board.empty(house).len() <= 2 * size {
            return;
        }
        let places_of = |digit| board.places(house, digit) & !roofs;
        let union = places_of(self.digits.first()) | places_of(self.digits.rest().first());
        let others = board.geometry.all() & !self.digits & !self.extras;
        let members = subsets::eligible(others, size - 1, places_of);
        let _ = subsets::each(members, size - 2, (union, size - 1), places_of, |digits, places| {
            let digits = digits | self.digits;
            let eliminations = candidates_in(board, house, places, !digits);
            let set = HiddenSet { house, places: places | roofs, digits };
            self.offer(best, (size - 2, 3), eliminations, || Some(set.pattern(board)));
            ControlFlow::<()>::Continue(())
        });
    }

    /// Type 4: one roof holds `digit`, so neither holds the loop's other digit.
    fn offer_locked_digit(&self, best: &mut Best, house: usize, roofs: G::Mask, digit: usize) {
        let (board, digits) = (self.board, G::Mask::only(digit));
        if board.places(house, digit) == roofs {
            let eliminations = candidates_in(board, house, roofs, self.digits & !digits);
            let set = HiddenSet { house, places: roofs, digits };
            self.offer(best, (0, 4), eliminations, || Some(set.pattern(board)));
        }
    }

    /// Offers a step of type `kind`, which rates `bonus` tenths above its loop.
    fn offer(
        &self,
        best: &mut Best,
        (bonus, kind): (usize, u8),
        eliminations: Vec<Candidate>,
        set: impl FnOnce() -> Option<Pattern>,
    ) {
        let (geometry, rating) = (self.board.geometry, base_rating(self.cells.len()) + bonus as u8);
        if eliminations.is_empty() || !best.yields_to((rating, kind)) {
            return;
        }
        let guardians_in =
            |&roof: &usize| candidates(geometry, roof, self.board.candidates(roof) & self.extras);
        let pattern = Pattern::UniqueLoop {
            kind,
            cells: geometry.named(self.cells.iter().copied()),
            digits: self.digits.to_digits(),
            guardians: self.roofs.iter().flat_map(guardians_in).collect(),
            set: set().map(Box::new),
        };
        let technique = match self.cells.len() {
            4 => Technique::UniqueRectangle,
            _ => Technique::UniqueLoop,
        };
        let step = Step::eliminating((technique, Difficulty(rating)), pattern, eliminations);
        best.0 = Some(((rating, kind), step));
    }
}
