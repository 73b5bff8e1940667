//! Seeded 9×9 puzzles of the kinds on which solvers are known to stall.

use std::iter;

use ninefold_grid::{Cell, Plain, Shape};
use ninefold_testkit::Maker;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::input;

/// Minimal puzzles are slow to make, so each is shuffled and edited this many times.
const EDITS_OF_EACH: usize = 4000;

/// A way to make puzzles.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// 8 to 24 random givens that do not clash.
    Sparse,
    /// A minimal puzzle with up to 4 givens removed, and one more than that added at random
    /// without a clash. Most have no solution.
    Contradictory,
    /// A minimal puzzle with 1 to 8 givens removed, and any digit written over any cell.
    Mutated,
}

impl Kind {
    pub const ALL: [(&str, Kind); 3] = [
        ("sparse", Kind::Sparse),
        ("contradictory", Kind::Contradictory),
        ("mutated", Kind::Mutated),
    ];

    /// Puzzles of this kind, without end.
    pub fn puzzles(self, seed: u64) -> impl Iterator<Item = Plain> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut maker = Maker::new(Shape::CLASSIC, rng.random());
        let mut source = Maker::new(Shape::CLASSIC, rng.random());
        let mut minimal = (0..)
            .flat_map(move |seed| input::shuffles(&[source.minimal()], seed).take(EDITS_OF_EACH));
        iter::from_fn(move || {
            Some(match self {
                Kind::Sparse => maker.sparse(rng.random_range(8..=24)),
                Kind::Contradictory => {
                    let removed = rng.random_range(0..=4);
                    let thinned = without_givens(&minimal.next()?, removed, &mut rng);
                    (0..=removed).fold(thinned, |puzzle, _| maker.with_stray_given(&puzzle))
                }
                Kind::Mutated => {
                    let removed = rng.random_range(1..=8);
                    maker.with_typo(&without_givens(&minimal.next()?, removed, &mut rng))
                }
            })
        })
    }
}

fn without_givens(puzzle: &Plain, count: usize, rng: &mut impl Rng) -> Plain {
    let mut grid = puzzle.givens().clone();
    let mut cells: Vec<Cell> = grid.filled().map(|(cell, _)| cell).collect();
    cells.partial_shuffle(rng, count).0.iter().for_each(|&cell| grid.set(cell, None));
    Plain::new(grid)
}
