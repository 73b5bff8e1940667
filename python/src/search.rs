//! Solving, counting and splitting.

use std::ops::ControlFlow;

use ninefold_grid::{Clash, Grid, Shape};
use ninefold_search::{Goal, Outcome};
use numpy::{IntoPyArray, PyArray1};
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;

use crate::batch::{Answer, Batch, Grids, Table};
use crate::column::Column;
use crate::puzzle::{Puzzle, Reading};
use crate::run::Run;
use crate::status::Status;

/// The verdict, up to two solutions, and any clash that shows why there is none.
#[pyfunction]
pub fn solve(
    py: Python,
    puzzle: &Puzzle,
    run: Run,
) -> PyResult<(&'static str, Vec<Puzzle>, Option<String>)> {
    let outcome = search(py, puzzle, Goal::VERDICT, run)?;
    let status = Status::of(&outcome, Goal::VERDICT.limit);
    let found = outcome.first.into_iter().chain(outcome.second.map(|grid| *grid));
    let solutions = found.map(|grid| Puzzle::of_givens(grid, puzzle.notation)).collect();
    let reason = (status == Status::None).then(|| clash(puzzle)).flatten();
    Ok((status.name(), solutions, reason))
}

/// The status, and how many solutions were found.
#[pyfunction]
pub fn count(py: Python, puzzle: &Puzzle, limit: u64, run: Run) -> PyResult<(&'static str, u64)> {
    let outcome = search(py, puzzle, Goal::count(limit), run)?;
    Ok((Status::of(&outcome, limit).name(), outcome.count))
}

/// Up to `parts` puzzles, such that each solution solves exactly one.
#[pyfunction]
pub fn split(py: Python, puzzle: &Puzzle, parts: usize, run: Run) -> PyResult<Vec<Puzzle>> {
    let mut made = Vec::new();
    let ended = run.watch(py, |searcher| {
        searcher.split(&puzzle.inner, parts, &mut |inner| {
            made.push(Puzzle { inner, notation: puzzle.notation });
            ControlFlow::Continue(())
        })
    })?;
    ended.map(|_| made).map_err(|_| PyTimeoutError::new_err("splitting ran out of time"))
}

#[pyfunction]
pub fn solve_many<'py>(
    py: Python<'py>,
    column: Column<'py>,
    reading: &Reading,
    run: Run,
) -> PyResult<Table<'py>> {
    let goal = Goal { keep: 1, ..Goal::VERDICT };
    let answer = |outcome: Outcome| {
        let status = Status::of(&outcome, goal.limit);
        let grid = outcome.first.filter(|_| status == Status::Unique);
        Answer { status, grid: grid.map(ninefold_grid::Plain::new), value: () }
    };
    let batch = Batch::of(column.rows(&reading.0)?);
    let (table, _) = batch.answer(py, run, Grids::Solutions, |searcher, puzzles| {
        searcher.search_batch(puzzles, goal).map(answer)
    })?;
    Ok(table)
}

/// Rows with no count get -1. The limit must fit an `i64`.
#[pyfunction]
pub fn count_many<'py>(
    py: Python<'py>,
    column: Column<'py>,
    reading: &Reading,
    limit: u64,
    run: Run,
) -> PyResult<(Table<'py>, Bound<'py, PyArray1<i64>>)> {
    let answer = |outcome: Outcome| {
        let value = i64::try_from(outcome.count).ok().filter(|_| outcome.stop.is_none());
        Answer { status: Status::of(&outcome, limit), grid: None, value }
    };
    let batch = Batch::of(column.rows(&reading.0)?);
    let (table, counts) = batch.answer(py, run, Grids::None, |searcher, puzzles| {
        searcher.search_batch(puzzles, Goal::count(limit)).map(answer)
    })?;
    let counts: Vec<i64> = counts.into_iter().map(|count| count.unwrap_or(-1)).collect();
    Ok((table, counts.into_pyarray(py)))
}

/// Most searches end sooner than a thread could start, so the first try has none.
fn search(py: Python, puzzle: &Puzzle, goal: Goal, run: Run) -> PyResult<Outcome> {
    match py.detach(|| run.quick().search(&puzzle.inner, goal)) {
        Outcome { stop: Some(_), .. } => {
            run.watch(py, |searcher| searcher.search(&puzzle.inner, goal))
        }
        outcome => Ok(outcome),
    }
}

/// Givens that clash, and any other box that they would fit.
fn clash(puzzle: &Puzzle) -> Option<String> {
    let givens = puzzle.inner.givens();
    let Clash { digit, house, cells: [first, second] } = givens.clash()?;
    let digit = puzzle.notation.spell(digit);
    let reason = format!("{digit} appears twice in {house}: {first} and {second}");
    let fits =
        |&shape: &Shape| Grid::new(shape, givens.values()).is_ok_and(|it| it.clash().is_none());
    let others = Shape::all_of_size(givens.shape().size()).filter(fits);
    let hints: Vec<_> = others.map(|shape| format!("box=\"{shape}\"")).collect();
    Some(if hints.is_empty() { reason } else { format!("{reason}; try {}", hints.join(" or ")) })
}
