//! Canonical forms, and random equivalents.

use ninefold_format::Notation;
use ninefold_ops::canon::{Canon, class, form};
use ninefold_ops::shuffle::Shuffle;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::batch::{Job, Table};
use crate::column::Column;
use crate::puzzle::{Puzzle, Reading, reason, value_error};
use crate::run::Run;

/// Forms are compared as text, so here and in bulk they all have the default notation.
#[pyfunction]
pub fn canon(py: Python, puzzle: &Puzzle) -> PyResult<Puzzle> {
    match py.detach(|| class(&puzzle.inner)) {
        Ok(class) => Ok(Puzzle { inner: form(class), notation: Notation::default() }),
        Err(failure) => Err(value_error(reason(puzzle.task(), &failure).unwrap_or_default())),
    }
}

#[pyfunction]
pub fn canon_many<'py>(
    py: Python<'py>,
    column: Column<'py>,
    reading: &Reading,
    run: Run,
) -> PyResult<Table<'py>> {
    let rows = column.rows(&reading.0)?;
    let job = Job { len: rows.len, width: rows.width, read: |index| rows.read(index) };
    let (table, _) = job.answer(py, run, &Canon, |found, _, slot| {
        slot.put_puzzle(&found.output.canonical.value, Notation::default());
    })?;
    rows.warn(py)?;
    Ok(table)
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
    // Each copy is a row of its own, and is made as it is read.
    let shuffle = Shuffle { copies: 1, seed };
    let copy = |index: usize, of_solution: bool| {
        let row = index / copies;
        let puzzle = puzzles.read(row)?;
        let shape = puzzle.inner.plain().map_err(|cause| cause.to_string())?.shape();
        let original = match solutions.as_ref().map(|rows| rows.read_beside(row, &puzzle)) {
            Some(Err(cause)) => return Err(format!("the solution is unreadable: {cause}")),
            Some(Ok(solution)) if solution.inner.shape() != shape => {
                return Err(format!("the solution has box {}", solution.inner.shape()));
            }
            Some(Ok(solution)) if of_solution => solution,
            _ => puzzle,
        };
        let plain = original.inner.plain().map_err(|cause| cause.to_string())?;
        let symmetry = shuffle.symmetry(shape, row as u64, (index % copies) as u64);
        Ok(Puzzle { inner: symmetry.map_puzzle(plain).into(), ..original })
    };
    let table = |width, of_solution| {
        let job = Job { len, width, read: |index| copy(index, of_solution) };
        let answered = job.answer(py, run, &shuffle, |_, copy, slot| match of_solution {
            true => slot.put_solution(copy.puzzle.givens(), copy.notation),
            false => slot.put_puzzle(copy.puzzle, copy.notation),
        });
        answered.map(|(table, _)| table)
    };
    let solutions = solutions.as_ref().map(|rows| table(rows.width, true)).transpose()?;
    let copies = table(puzzles.width, false)?;
    puzzles.warn(py)?;
    Ok((copies, solutions))
}
