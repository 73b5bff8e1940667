//! Canonical forms, and random equivalents.

use ninefold_canon::canonical;
use ninefold_grid::Symmetry;
use ninefold_search::Searcher;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::batch::{Answer, Batch, Grids, Table};
use crate::column::{Column, Read};
use crate::puzzle::{Puzzle, Reading, value_error};
use crate::run::Run;
use crate::status::Status;

#[pyfunction]
pub fn canon(py: Python, puzzle: &Puzzle) -> PyResult<Puzzle> {
    py.detach(|| canonical_form(puzzle)).map_err(value_error)
}

#[pyfunction]
pub fn canon_many<'py>(
    py: Python<'py>,
    column: Column<'py>,
    reading: &Reading,
    run: Run,
) -> PyResult<Table<'py>> {
    let rows = column.rows(&reading.0)?;
    let read = Box::new(|index| canonical_form(&rows.read(index)?));
    let batch = Batch { len: rows.len, width: rows.width, read };
    Ok(batch.answer(py, run, Grids::Puzzles, as_read)?.0)
}

/// `copies` rows for each row, and the same for the solutions. A row is invalid in both if it is in
/// either.
#[pyfunction]
pub fn shuffle_many<'py>(
    py: Python<'py>,
    column: Column<'py>,
    solutions: Option<Column<'py>>,
    reading: &Reading,
    copies: usize,
    seed: u64,
    run: Run,
) -> PyResult<(Table<'py>, Option<Table<'py>>)> {
    let puzzles = column.rows(&reading.0)?;
    let solutions = solutions.as_ref().map(|column| column.rows(&reading.0)).transpose()?;
    let len = puzzles.len.checked_mul(copies).ok_or(PyMemoryError::new_err("too many copies"))?;
    let shuffled = |index: usize, grids: Grids| {
        let (row, copy) = (index / copies, index % copies);
        let puzzle = puzzles.read(row)?;
        let shape = puzzle.inner.shape();
        let original = match solutions.as_ref().map(|rows| rows.read_beside(row, &puzzle)) {
            Some(Err(cause)) => return Err(format!("the solution is unreadable: {cause}")),
            Some(Ok(solution)) if solution.inner.shape() != shape => {
                return Err(format!("the solution has box {}", solution.inner.shape()));
            }
            Some(Ok(solution)) if grids == Grids::Solutions => solution,
            _ => puzzle,
        };
        let symmetry = Symmetry::from_seed(shape, seed_of_copy(seed, row as u64, copy as u64));
        Ok(Puzzle { inner: symmetry.map_puzzle(&original.inner), ..original })
    };
    let table = |width, grids| {
        let batch = Batch { len, width, read: Box::new(move |index| shuffled(index, grids)) };
        batch.answer(py, run, grids, as_read).map(|(table, _)| table)
    };
    let solutions = solutions.as_ref().map(|rows| table(rows.width, Grids::Solutions));
    let solutions = solutions.transpose()?;
    Ok((table(puzzles.width, Grids::Puzzles)?, solutions))
}

/// As in the command, so that a seed gives the same copies in both.
fn seed_of_copy(seed: u64, row: u64, copy: u64) -> u64 {
    let run = seed.wrapping_mul(0xd134_2543_de82_ef95);
    run.wrapping_add(row.wrapping_mul(0xaf25_1af3_b0f0_25b5)).wrapping_add(copy)
}

fn canonical_form(puzzle: &Puzzle) -> Read {
    let inner = canonical(&puzzle.inner).map_err(|refusal| refusal.to_string())?;
    // One notation for all, since forms are compared as text.
    Ok(Puzzle { inner, notation: Default::default() })
}

/// The job of a batch whose reading is all its work.
fn as_read(_: &Searcher, puzzles: &[&ninefold_grid::Plain]) -> Vec<Answer<()>> {
    let answer = |puzzle| Answer { status: Status::Ok, grid: Some(puzzle), value: () };
    puzzles.iter().copied().cloned().map(answer).collect()
}
