//! Answering every row of a column, on all the cores.
//!
//! Each thread takes the next batch, then reads, answers and writes it while it is in the cache.

use std::ops::Range;

use ninefold_format::{Notation, write_grid, write_puzzle};
use ninefold_grid::Grid;
use ninefold_ops::batch::{answer_batch, ranges};
use ninefold_ops::{Found, Operation, Searcher, Status, status_of};
use numpy::{IntoPyArray, PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString};

use crate::column::Read;
use crate::puzzle::Puzzle;
use crate::run::Run;

/// The rows to answer.
pub struct Job<R> {
    pub len: usize,
    /// The cells in each row's grid: 0 if the call makes no grids, and `None` if they are text.
    pub width: Option<usize>,
    pub read: R,
}

/// What every bulk call returns: each row's status, the cause for each invalid row, and the grids.
#[derive(IntoPyObject)]
pub struct Table<'py>(Bound<'py, PyAny>, Bound<'py, PyDict>, Bound<'py, PyAny>);

/// Where one row's grid goes. A row that is given none has zeros, or `None`.
pub enum Slot<'a> {
    Cells(&'a mut [u8]),
    Line(&'a mut Vec<u8>),
}

impl Slot<'_> {
    /// As text, a solution does not name its box.
    pub fn put_solution(self, grid: &Grid, notation: Notation) {
        match self {
            Slot::Cells(cells) => cells.copy_from_slice(grid.values()),
            Slot::Line(line) => write_grid(line, grid, notation),
        }
    }

    pub fn put_puzzle(self, puzzle: &ninefold_grid::Puzzle, notation: Notation) {
        match self {
            Slot::Line(line) => write_puzzle(line, puzzle, notation),
            cells => cells.put_solution(puzzle.givens(), notation),
        }
    }
}

/// The answers of one batch.
#[derive(Default)]
struct Answers<T> {
    /// Positions in [`Status::ALL`].
    statuses: Vec<u8>,
    values: Vec<T>,
    errors: Vec<(usize, String)>,
    /// A line for each row, if grids are text.
    lines: Vec<u8>,
}

impl<R: Fn(usize) -> Read + Sync> Job<R> {
    /// The table, and `keep` of each row's output. A row with no output has the default value.
    pub fn answer<'py, O: Operation, T: Default + Send>(
        &self,
        py: Python<'py>,
        run: Run,
        operation: &O,
        keep: impl Fn(Found<O::Output>, &Puzzle, Slot) -> T + Sync,
    ) -> PyResult<(Table<'py>, Vec<T>)> {
        // NumPy raises `MemoryError` where Rust's allocator would end the process. So it is asked
        // even for text, for the room that the pointers will take.
        let numpy = py.import("numpy")?;
        let room = self.len.saturating_mul(self.width.unwrap_or(size_of::<usize>()));
        let array = numpy.call_method1("zeros", (room, "uint8"))?.cast_into::<PyArray1<u8>>()?;
        let mut writable = array.try_readwrite()?;
        let mut cells = writable.as_slice_mut()?;
        let mut batches = run.watch(py, |searcher| {
            let batches = ranges(searcher, self.len).map(|range| {
                let own = cells.split_off_mut(..range.len() * self.width.unwrap_or(0));
                (range, own.expect("there is room for every row"))
            });
            let answer =
                |(range, cells)| self.answer_range(searcher, operation, range, cells, &keep);
            searcher.cores().map(batches, answer)
        })?;
        drop(writable);

        let codes = batches.iter().map(|batch| &batch.statuses[..]).collect::<Vec<_>>().concat();
        let names = numpy.call_method1("array", (Status::ALL.map(Status::name), "object"))?;
        let statuses = names.call_method1("take", (codes.into_pyarray(py),))?;
        let errors = batches.iter().flat_map(|batch| &batch.errors).into_py_dict(py)?;
        let grids = match self.width {
            Some(_) => array.into_any(),
            None => self.strings(py, &mut batches)?.into_pyarray(py).into_any(),
        };
        let values = batches.into_iter().flat_map(|batch| batch.values).collect();
        Ok((Table(statuses, errors, grids), values))
    }

    fn answer_range<O: Operation, T: Default>(
        &self,
        searcher: &Searcher,
        operation: &O,
        range: Range<usize>,
        cells: &mut [u8],
        keep: impl Fn(Found<O::Output>, &Puzzle, Slot) -> T,
    ) -> Answers<T> {
        let mut rows = Vec::with_capacity(range.len());
        // Reading a batch of large grids can take seconds.
        let wanted = range.clone().take_while(|_| !searcher.budget().is_cancelled());
        rows.extend(wanted.map(&self.read));
        let mut tasks = Vec::with_capacity(rows.len());
        tasks.extend(rows.iter().flatten().map(Puzzle::task));
        let mut answers = answer_batch(operation, searcher, &tasks, |answer| answer);

        let mut batch = Answers::default();
        for (offset, row) in rows.iter().enumerate() {
            let slot = match self.width {
                Some(width) => Slot::Cells(&mut cells[offset * width..][..width]),
                None => Slot::Line(&mut batch.lines),
            };
            let mut status = Status::Invalid;
            let value = row.as_ref().map_err(String::clone).and_then(|puzzle| {
                let answer = answers.next().expect("each puzzle has an answer");
                status = status_of(&answer);
                match answer {
                    Ok(found) => Ok(keep(found, puzzle, slot)),
                    Err(failure) if status == Status::Invalid => {
                        Err(puzzle.reason(&failure).unwrap_or_default())
                    }
                    Err(_) => Ok(T::default()),
                }
            });
            batch.statuses.push(status as u8);
            batch.values.push(value.unwrap_or_else(|cause| {
                batch.errors.push((range.start + offset, cause));
                T::default()
            }));
            if self.width.is_none() {
                batch.lines.push(b'\n');
            }
        }
        batch
    }

    /// Each batch's lines are freed as they are used, so the strings can take their memory.
    fn strings<T>(&self, py: Python, batches: &mut [Answers<T>]) -> PyResult<Vec<Py<PyAny>>> {
        let mut strings = Vec::with_capacity(self.len);
        for batch in batches {
            py.check_signals()?;
            let lines = String::from_utf8(std::mem::take(&mut batch.lines))?;
            strings.extend(lines.split_terminator('\n').map(|line| match line {
                "" => py.None(),
                _ => PyString::new(py, line).into_any().unbind(),
            }));
        }
        Ok(strings)
    }
}
