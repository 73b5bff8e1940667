//! `backtrack`: recursive depth-first search on copies, fewest candidates first.
//!
//! After kevinm416's "Solving Sudoku With Go"; its sets and its `Assign` are in [`crate::board`].
//! The article returns the first solution. This goes on until the goal is met.

use ninefold_search::Houses;

use crate::board::Board;
use crate::search::{Over, Search, Worker};

pub(crate) fn solve(search: &Search) -> Result<(), Over> {
    let houses = Houses::new(search.puzzle.shape());
    search.ready();
    search.on_this_thread(|worker| {
        worker.node()?;
        Board::of(search.puzzle, &houses).map_or(Ok(()), |board| descend(&board, &houses, worker))
    })
}

/// The memory cap also bounds the depth: a few thousand calls, at any size.
fn descend(board: &Board, houses: &Houses, worker: &mut Worker) -> Result<(), Over> {
    let Some(cell) = board.tightest() else {
        return worker.search.found(board.grid(houses.shape));
    };
    worker.search.may_guess(|| board.pencilmarks(houses.shape))?;
    let copy_bytes = size_of_val(board.0.as_slice());
    worker.search.reserve(copy_bytes)?;
    for digit in board.0[cell].iter() {
        worker.node()?;
        if let Ok(copy) = board.with(houses, cell, digit) {
            descend(&copy, houses, worker)?;
        }
    }
    worker.search.release(copy_bytes);
    Ok(())
}
