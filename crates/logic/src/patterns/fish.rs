//! X-wing, swordfish and jellyfish: n lines hold a digit within n lines that cross them.

use std::ops::ControlFlow;

use ninefold_grid::Digit;

use super::subsets;
use crate::board::Board;
use crate::finding::Eliminator;
use crate::geometry::{Geometry, Kind};
use crate::mask::Mask;
use crate::{Difficulty, Pattern, Technique};

/// Lines are counted within their kind, so the covers are also the digit's places in the bases.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish<M> {
    pub digit: usize,
    bases: M,
    covers: M,
    first_base: usize,
    first_cover: usize,
}

/// Visits the fish of `size` lines.
pub(crate) fn each<G: Geometry, B>(
    board: &Board<G>,
    size: usize,
    mut visit: impl FnMut(Fish<G::Mask>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let geometry = board.geometry;
    let [columns, rows] = [Kind::Column, Kind::Row].map(|kind| geometry.houses_of_kind(kind).start);
    for (first_base, first_cover) in [(columns, rows), (rows, columns)] {
        let mut found = Vec::new();
        for digit in 0..geometry.size() {
            let places_in = |line| board.places(first_base + line, digit);
            let open = geometry.all().filter(|line| !places_in(line).is_empty());
            // With fewer, a smaller fish in the other direction does the same.
            if open.len() < 2 * size {
                continue;
            }
            let members = subsets::eligible(open, size, places_in);
            subsets::each(members, size, (G::Mask::EMPTY, size), places_in, |bases, covers| {
                let fish = Fish { digit, bases, covers, first_base, first_cover };
                if fish.covers().any(|cover| !board.places(cover, digit).is_within(bases)) {
                    found.push(fish);
                }
                ControlFlow::Continue(())
            })?;
        }
        found.sort_unstable_by_key(|fish| (fish.bases, fish.digit));
        found.into_iter().try_for_each(&mut visit)?;
    }
    ControlFlow::Continue(())
}

impl<M: Mask> Fish<M> {
    /// The houses that are its bases.
    pub fn bases(self) -> impl Iterator<Item = usize> {
        self.bases.iter().map(move |line| self.first_base + line)
    }

    /// The houses that are its covers.
    pub fn covers(self) -> impl Iterator<Item = usize> {
        self.covers.iter().map(move |line| self.first_cover + line)
    }
}

impl<G: Geometry> Eliminator<G> for Fish<G::Mask> {
    fn grade(self) -> (Technique, Difficulty) {
        match self.bases.len() {
            2 => (Technique::XWing, Difficulty(32)),
            3 => (Technique::Swordfish, Difficulty(38)),
            _ => (Technique::Jellyfish, Difficulty(52)),
        }
    }

    fn pattern(self, board: &Board<G>) -> Pattern {
        let geometry = board.geometry;
        let cells_in = |base| geometry.cells_at(base, board.places(base, self.digit));
        Pattern::Fish {
            digit: Digit::from_index(self.digit),
            bases: self.bases().map(|base| geometry.house(base)).collect(),
            covers: self.covers().map(|cover| geometry.house(cover)).collect(),
            cells: geometry.named(self.bases().flat_map(cells_in)),
        }
    }

    fn eliminations(self, board: &Board<G>, mut remove: impl FnMut(usize, G::Mask)) {
        for cover in self.covers() {
            let outside = board.places(cover, self.digit) & !self.bases;
            for cell in board.geometry.cells_at(cover, outside) {
                remove(cell, G::Mask::only(self.digit));
            }
        }
    }
}
