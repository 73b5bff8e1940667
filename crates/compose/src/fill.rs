//! A random full grid, with no search and so no dead end.
//!
//! First each stack settles which digits go in which column of each of its boxes; then each band
//! settles their rows. Both steps divide a regular bipartite graph into perfect matchings, and by
//! Kőnig's theorem any matching leaves a graph that has another. Every grid can come out, though
//! not all equally often.

use ninefold_grid::{Grid, Shape};
use rand::Rng;

use crate::LARGEST_SIZE;

/// A bit for each digit.
type Digits = u32;

/// A random solved grid, of a size up to [`LARGEST_SIZE`].
pub(crate) fn full_grid(shape: Shape, rng: &mut impl Rng) -> Grid {
    let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
    let mut values = [0; LARGEST_SIZE * LARGEST_SIZE];
    // By column: the digits that the bands above have not used.
    let mut unused = [(1 << size) - 1; LARGEST_SIZE];
    for band in values[..size * size].chunks_mut(height * size) {
        // By column: the digits that it holds within this band.
        let mut held = [0; LARGEST_SIZE];
        for (unused, held) in unused[..size].chunks_mut(width).zip(held.chunks_mut(width)) {
            let mut choices = [0; LARGEST_SIZE];
            for (cells, &digits) in choices.chunks_mut(height).zip(&*unused) {
                cells.fill(digits);
            }
            let chosen = Matching::random(&choices[..size], rng);
            for ((cells, unused), held) in chosen.chunks(height).zip(unused).zip(held) {
                *held = cells.iter().fold(0, |all, digit| all | 1 << digit);
                *unused &= !*held;
            }
        }
        for row in band.chunks_mut(size) {
            let chosen = Matching::random(&held[..size], rng);
            for ((value, held), digit) in row.iter_mut().zip(&mut held).zip(chosen) {
                *value = digit + 1;
                *held &= !(1 << digit);
            }
        }
    }
    Grid::new(shape, &values[..size * size]).expect("each digit is below the size")
}

/// Different digits for some places, each from that place's choices.
struct Matching<'a> {
    choices: &'a [Digits],
    /// By place.
    digit_of: [u8; LARGEST_SIZE],
    /// By digit, if it is taken.
    place_of: [u8; LARGEST_SIZE],
    taken: Digits,
}

impl Matching<'_> {
    /// A digit for every place, counted from 0. There must be a way.
    fn random(choices: &[Digits], rng: &mut impl Rng) -> [u8; LARGEST_SIZE] {
        let blank = [0; LARGEST_SIZE];
        let mut matching = Matching { choices, digit_of: blank, place_of: blank, taken: 0 };
        for place in 0..choices.len() {
            let is_matched = matching.augment(place, &mut 0, rng);
            debug_assert!(is_matched, "a regular graph has a perfect matching");
        }
        matching.digit_of
    }

    /// Gives `place` a free digit, or else one whose holder can move on.
    fn augment(&mut self, place: usize, tried: &mut Digits, rng: &mut impl Rng) -> bool {
        let free = self.choices[place] & !self.taken;
        if free != 0 {
            self.give(place, any_of(free, rng));
            return true;
        }
        while let untried @ 1.. = self.choices[place] & !*tried {
            let digit = any_of(untried, rng);
            *tried |= 1 << digit;
            if self.augment(self.place_of[digit].into(), tried, rng) {
                self.give(place, digit);
                return true;
            }
        }
        false
    }

    fn give(&mut self, place: usize, digit: usize) {
        (self.digit_of[place], self.place_of[digit]) = (digit as u8, place as u8);
        self.taken |= 1 << digit;
    }
}

fn any_of(digits: Digits, rng: &mut impl Rng) -> usize {
    let skipped = rng.random_range(0..digits.count_ones());
    (0..skipped).fold(digits, |left, _| left & (left - 1)).trailing_zeros() as usize
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ninefold_grid::Plain;
    use ninefold_testkit::shape;

    use super::*;
    use crate::random;

    #[test]
    fn every_shape_is_filled_without_a_clash() {
        for shape in (4..=LARGEST_SIZE).flat_map(Shape::all_of_size) {
            for stream in 0..20 {
                let grid = full_grid(shape, &mut random(1, stream));
                assert_eq!(Plain::new(Grid::empty(shape)).verify(&grid), Ok(()), "{shape}");
            }
        }
    }

    #[test]
    fn every_small_grid_comes_out() {
        let grids = (0..10_000).map(|stream| full_grid(shape(2, 2), &mut random(1, stream)));
        assert_eq!(grids.collect::<HashSet<_>>().len(), 288);
    }
}
