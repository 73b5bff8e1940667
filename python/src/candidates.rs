//! What is known of all a puzzle's solutions at once: their candidates, and roughly their number.

use ninefold_ops::candidates::{Candidates, Depth, Marks};
use ninefold_ops::estimate::Estimate;
use ninefold_ops::{Operation, status_of};
use pyo3::prelude::*;

use crate::puzzle::{Puzzle, reason};
use crate::run::{Run, refuse_invalid};
use crate::search::json;

/// The pencilmark puzzle, each cell's digits, and any counts for those.
type Found = (Puzzle, Vec<Vec<u8>>, Option<Vec<Vec<u64>>>);

/// The status, the candidates, and why there are none. `limit` asks for counts.
#[pyfunction]
pub fn candidates(
    py: Python,
    puzzle: &Puzzle,
    basic: bool,
    limit: Option<u64>,
    run: Run,
) -> PyResult<(&'static str, Option<Found>, Option<String>)> {
    let depth = if basic { Depth::Basic } else { limit.map_or(Depth::True, Depth::Counted) };
    // A short first try would cut short the search for what to blame, and still count as an answer.
    let answer = run.watch(py, |searcher| Candidates { depth }.answer(searcher, puzzle.task()))?;
    Ok(match refuse_invalid(answer, puzzle)? {
        Ok(found) => {
            let Marks { candidates, digits, counts } = found.output;
            (found.status.name(), Some((candidates.into(), digits, counts)), None)
        }
        Err(failure) => (failure.status.name(), None, reason(puzzle.task(), &failure)),
    })
}

/// The status, and the estimate's fields or `null`, as JSON.
#[pyfunction]
pub fn estimate(
    py: Python,
    puzzle: &Puzzle,
    samples: u64,
    seed: u64,
    run: Run,
) -> PyResult<(&'static str, String)> {
    let operation = Estimate { samples, seed };
    let answer = run.watch(py, |searcher| operation.answer(searcher, puzzle.task()))?;
    let answer = refuse_invalid(answer, puzzle)?;
    Ok((status_of(&answer).name(), json(&answer.ok().map(|found| found.output))?))
}
