//! Dividing a puzzle into parts that separate machines can search.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use ninefold_grid::{DigitSet, Plain};
use ninefold_run::{Meter, Stop};

use crate::Searcher;
use crate::plain::houses::Houses;
use crate::plain::presolve::Presolved;

/// The most cells in the parts of one round of halving: 16 MiB of candidates. For more parts than
/// that, each part of a round has a round of its own.
const CELLS_AT_ONCE: usize = 1 << 20;

/// Takes each part as it is made, and may end the splitting.
type Taker<'a> = dyn FnMut(Plain) -> ControlFlow<()> + 'a;

impl Searcher {
    /// Gives `take` up to `parts` pencilmark puzzles, such that each solution of `puzzle` solves
    /// exactly one, and returns how many. If `take` breaks, it stops as cancelled.
    ///
    /// There are fewer only where parts are solved or refuted on the way, and a part may still have
    /// no solution. The parts depend on nothing but the arguments.
    pub fn split(&self, puzzle: &Plain, parts: usize, take: &mut Taker) -> Result<usize, Stop> {
        let houses = Houses::new(puzzle.shape());
        let meter = self.budget().start();
        let whole = Presolved::new(&houses, puzzle, &meter)?;
        whole.map_or(Ok(0), |whole| split_in_rounds(whole, parts, &meter, take))
    }
}

fn split_in_rounds(
    whole: Presolved,
    parts: usize,
    meter: &Meter,
    take: &mut Taker,
) -> Result<usize, Stop> {
    let shape = whole.houses.shape;
    if parts <= 1 || whole.open_cells().next().is_none() {
        meter.spend(shape.cell_count() as u64 / 64)?;
        let taken = take(Plain::from_fn(shape, |cell| whole.at(cell)));
        return if taken.is_break() { Err(Stop::Cancelled) } else { Ok(1) };
    }
    let pieces = halve(whole, parts.min(CELLS_AT_ONCE / shape.cell_count()), meter)?;
    let mut made = 0;
    for (pieces_left, piece) in (1..=pieces.len()).rev().zip(pieces) {
        made += split_in_rounds(piece, (parts - made).div_ceil(pieces_left), meter, take)?;
    }
    Ok(made)
}

/// Halves the largest part until there are `parts`, or none can be. They come largest first.
fn halve<'a>(
    whole: Presolved<'a>,
    parts: usize,
    meter: &Meter,
) -> Result<Vec<Presolved<'a>>, Stop> {
    // Keyed by open candidates, then by order of arrival.
    let mut by_size = BTreeMap::from([((0, 0), whole)]);
    let mut arrivals = 1_u64..;
    while by_size.len() < parts {
        let Some(largest) = by_size.last_entry() else { break };
        let tightest = largest.get().open_cells().min_by_key(|(_, digits)| digits.len());
        let Some((cell, digits)) = tightest else { break };
        let largest = largest.remove();
        let low: DigitSet = digits.iter().take(digits.len() / 2).collect();
        for (half, arrival) in [low, digits - low].into_iter().zip(&mut arrivals) {
            let part = largest.narrowed(cell, half, meter)?;
            by_size.extend(part.map(|part| ((part.open_candidates(), arrival), part)));
        }
    }
    Ok(by_size.into_values().rev().collect())
}
