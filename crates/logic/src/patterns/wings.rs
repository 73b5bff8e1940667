//! XY-wing and XYZ-wing: a pivot sees the pincers xz and yz, so one of the three is z.

use ninefold_grid::Digit;

use crate::board::Board;
use crate::finding::Eliminator;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::{Difficulty, Pattern, Technique};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wing {
    pivot: usize,
    pincers: [usize; 2],
    digit: usize,
    pivot_has_digit: bool,
}

/// The first wing whose pivot has `size` candidates, two or three.
pub(crate) fn first<G: Geometry>(board: &Board<G>, size: usize) -> Option<Wing> {
    let mut pivots = board.geometry.cells().filter(|&cell| board.candidates(cell).len() == size);
    pivots.find_map(|pivot| {
        let mut first: Option<Wing> = None;
        each_around(board, pivot, |wing| {
            first = first.filter(|first| first.pincers <= wing.pincers).or(Some(wing));
        });
        first
    })
}

/// Every wing whose pivot has `size` candidates.
pub(crate) fn all<G: Geometry>(board: &Board<G>, size: usize) -> Vec<Wing> {
    let mut wings = Vec::new();
    for pivot in board.geometry.cells().filter(|&cell| board.candidates(cell).len() == size) {
        each_around(board, pivot, |wing| wings.push(wing));
    }
    wings
}

fn each_around<G: Geometry>(board: &Board<G>, pivot: usize, mut visit: impl FnMut(Wing)) {
    let digits = board.candidates(pivot);
    let pivot_has_digit = digits.len() == 3;
    // One pincer has the pivot's least digit, and lacks another, which the second pincer has.
    for one in board.peers_with(pivot, digits.first()) {
        let (its_digits, lacking) = (board.candidates(one), digits & !board.candidates(one));
        if its_digits.len() != 2 || !lacking.is_single() {
            continue;
        }
        let shared = if pivot_has_digit { its_digits } else { its_digits & !digits };
        for other in board.peers_with(pivot, lacking.first()) {
            let common = board.candidates(other) & !lacking;
            if common.is_single() && common.is_within(shared) {
                let pincers = [one.min(other), one.max(other)];
                let wing = Wing { pivot, pincers, digit: common.first(), pivot_has_digit };
                if wing.victims(board).next().is_some() {
                    visit(wing);
                }
            }
        }
    }
}

impl Wing {
    fn victims<G: Geometry>(self, board: &Board<G>) -> impl Iterator<Item = usize> {
        let geometry = board.geometry;
        board.peers_with(self.pincers[0], self.digit).filter(move |&cell| {
            geometry.sees(cell, self.pincers[1])
                && (!self.pivot_has_digit || geometry.sees(cell, self.pivot))
        })
    }
}

impl<G: Geometry> Eliminator<G> for Wing {
    fn grade(self) -> (Technique, Difficulty) {
        match self.pivot_has_digit {
            false => (Technique::XyWing, Difficulty(42)),
            true => (Technique::XyzWing, Difficulty(44)),
        }
    }

    fn pattern(self, board: &Board<G>) -> Pattern {
        let named = |cell| board.geometry.shape().cell_at(cell);
        let digit = Digit::from_index(self.digit);
        Pattern::Wing { pivot: named(self.pivot), pincers: self.pincers.map(named), digit }
    }

    fn eliminations(self, board: &Board<G>, mut remove: impl FnMut(usize, G::Mask)) {
        self.victims(board).for_each(|cell| remove(cell, G::Mask::only(self.digit)));
    }
}
