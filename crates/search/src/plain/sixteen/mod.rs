//! The depth-first engine for 16×16 puzzles with square boxes.
//!
//! It works as the 9×9 engine does: a search node is sixteen vectors ([`node`]), and straight-line
//! code deduces in all 256 cells at once ([`sweep`]). In a grid this large most guesses have
//! nothing to do with the contradiction ahead, so the engine branches on the cells that were
//! involved in earlier conflicts ([`weights`]).

mod node;
mod sweep;
#[cfg(test)]
mod tests;
mod weights;

use ninefold_grid::{DigitSet, Grid, Plain, Shape};

use crate::Backend;
use crate::depth_first::{DepthFirst, Settled, Steps};
use crate::vector::square::{Square, SquareKernel};
use node::{CELLS, Cells};
use weights::ConflictWeights;

/// A depth-first search of one 16×16 puzzle.
pub(crate) struct Sixteen {
    backend: Backend,
    shape: Shape,
    /// The nodes still to search, oldest first.
    pending: Vec<Cells>,
    /// The last node to be settled.
    settled: Cells,
    weights: ConflictWeights,
}

impl Sixteen {
    /// Whether this engine can search puzzles of `shape`.
    pub(crate) fn fits(shape: Shape) -> bool {
        (shape.box_height(), shape.box_width()) == (4, 4)
    }

    /// The search of `puzzle`, whose shape must fit.
    pub(crate) fn new(puzzle: &Plain, backend: Backend) -> Sixteen {
        let shape = puzzle.shape();
        let mut root = [0; CELLS];
        debug_assert!(Sixteen::fits(shape));
        for cell in shape.cells() {
            root[node::slot(cell)] = puzzle.candidates(cell).bits() as u16;
        }
        Sixteen {
            backend,
            shape,
            pending: vec![root],
            settled: root,
            weights: ConflictWeights::new(),
        }
    }

    #[inline(always)]
    fn search<V: Square>(&mut self, most: Steps) -> Steps {
        let mut done = Steps::default();
        while done.branches < most.branches && done.solutions < most.solutions {
            let Some(next) = self.pending.last() else { break };
            let mut node = node::load::<V>(next);
            let settled = sweep::settle(&mut node);
            node::store(&node, &mut self.settled);
            match settled {
                Settled::Dead => self.weights.bump(next, &self.settled),
                Settled::Solved => done.solutions += 1,
                Settled::Stalled => done.branches += 1,
            }
            self.pending.truncate(self.pending.len() - 1);
            if settled == Settled::Stalled {
                self.branch();
            }
        }
        done
    }

    /// Divides the settled node in two at one cell, whose least candidate is to be tried first.
    #[inline(always)]
    fn branch(&mut self) {
        let slot = self.weights.heaviest(&self.settled);
        let digits = self.settled[slot];
        let rest = digits & (digits - 1);
        for part in [rest, digits ^ rest] {
            let depth = self.pending.len();
            self.pending.extend_from_slice(std::slice::from_ref(&self.settled));
            self.pending[depth][slot] = part;
        }
    }
}

impl DepthFirst for Sixteen {
    fn advance(&mut self, most: Steps) -> Steps {
        struct Advance<'a>(&'a mut Sixteen, Steps);

        impl SquareKernel for Advance<'_> {
            type Output = Steps;

            #[inline(always)]
            fn run<V: Square>(self) -> Steps {
                self.0.search::<V>(self.1)
            }
        }

        self.backend.run_on_squares(Advance(self, most))
    }

    fn is_exhausted(&self) -> bool {
        self.pending.is_empty()
    }

    fn solution(&self) -> Grid {
        Grid::from_fn(self.shape, |cell| digits(self.settled[node::slot(cell)]).first())
    }

    fn split_off(&mut self) -> Option<Plain> {
        let oldest = (!self.is_exhausted()).then(|| self.pending.remove(0))?;
        Some(Plain::from_fn(self.shape, |cell| digits(oldest[node::slot(cell)])))
    }

    fn cost(&self, steps: Steps) -> u64 {
        1 + steps.branches
    }
}

fn digits(bits: u16) -> DigitSet {
    DigitSet::from_bits(bits.into())
}
