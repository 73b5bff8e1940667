//! Remote pair: a chain of four or more cells with the same two candidates. The digits alternate
//! along it, so a cell that sees an odd and an even cell of the chain can hold neither.

use ninefold_grid::{Cell, Digit};

use crate::players::cells::Cells;
use crate::players::found::{Found, Searched};
use crate::players::snapshot::Snapshot;
use crate::{Pattern, StrongLink};

pub(super) fn search<const W: usize>(grid: &Snapshot<W>, found: &mut Found) -> Searched {
    let bivalue = grid.bivalue();
    for start in bivalue.iter() {
        let pair = grid.candidates(start);
        let twins = pair.iter().fold(bivalue, |cells, digit| cells & grid.places(digit));
        if twins.len() >= 4 {
            extend(grid, &mut vec![start], twins - Cells::only(start), found)?;
        }
    }
    Ok(())
}

/// Offers `chain`, and every longer one that goes on through the `unused` cells.
fn extend<const W: usize>(
    grid: &Snapshot<W>,
    chain: &mut Vec<Cell>,
    unused: Cells<W>,
    found: &mut Found,
) -> Searched {
    found.spend(4 * chain.len())?;
    if chain.len() >= 4 {
        let seen = |parity: usize| {
            let cells = chain.iter().skip(parity).step_by(2);
            cells.fold(Cells::EMPTY, |seen, &cell| seen | grid.peers(cell))
        };
        let pair = grid.candidates(chain[0]);
        found.offer(chain.len(), grid.among(seen(0) & seen(1), pair), || {
            let digits: Vec<Digit> = pair.iter().collect();
            let link = |(at, &cell)| StrongLink::in_cell(cell, digits[at % 2], digits[1 - at % 2]);
            Pattern::Aic { links: (0usize..).zip(&*chain).map(link).collect(), is_loop: false }
        })?;
    }
    for next in (unused & grid.peers(chain[chain.len() - 1])).iter() {
        chain.push(next);
        extend(grid, chain, unused - Cells::only(next), found)?;
        chain.pop();
    }
    Ok(())
}
