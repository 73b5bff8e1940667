//! Paths and ratings, through the crate's public face.

mod limits;
mod players;
mod proofs;
mod soundness;
mod sukaku;

use std::num::NonZeroUsize;

use ninefold_grid::{DigitSet, Grid, Plain, Shape};
use ninefold_run::Budget;
use ninefold_search::{Backend, Goal, Searcher};
use ninefold_testkit::Maker;

fn work(units: u64) -> Budget {
    Budget { work: Some(units), ..Budget::default() }
}

/// Whether that is quickly shown.
fn is_unique(puzzle: &Plain) -> bool {
    let searcher = Searcher::new(work(2000), NonZeroUsize::MIN, Backend::best());
    let outcome = searcher.search(puzzle, Goal::count(2));
    outcome.count == 1 && outcome.stop.is_none()
}

/// Every index below `count`, in an order that scatters neighbours.
fn scattered(count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |index| index * 7919 % count)
}

/// A unique puzzle with few givens, and its solution.
fn dug(shape: Shape, seed: u64) -> (Plain, Grid) {
    let solution = Maker::new(shape, seed).full_grid();
    let mut givens = solution.clone();
    for cell in scattered(shape.cell_count()).map(|index| shape.cell_at(index)) {
        givens.set(cell, None);
        if !is_unique(&Plain::new(givens.clone())) {
            givens.set(cell, solution.get(cell));
        }
    }
    (Plain::new(givens), solution)
}

/// A unique puzzle with many candidates, and its solution. These are hard even on small grids.
fn pencilled(shape: Shape, seed: u64) -> (Plain, Grid) {
    let solution = Maker::new(shape, seed).full_grid();
    let mut marks: Vec<DigitSet> =
        shape.cells().map(|cell| solution.get(cell).into_iter().collect()).collect();
    let puzzle = |marks: &[DigitSet]| Plain::from_fn(shape, |cell| marks[shape.index_of(cell)]);
    for index in scattered(marks.len() * shape.size()) {
        let (cell, before) = (index % marks.len(), marks[index % marks.len()]);
        marks[cell] = before.iter().chain(shape.digits().nth(index / marks.len())).collect();
        if !is_unique(&puzzle(&marks)) {
            marks[cell] = before;
        }
    }
    (puzzle(&marks), solution)
}
