//! Answering every row of a column, on all the cores.
//!
//! Each thread takes the next chunk, then reads, answers and writes it while it is in the cache.

use std::sync::{Mutex, OnceLock, PoisonError};

use ninefold_format::{write_grid, write_puzzle};
use ninefold_grid::{Plain, Shape};
use ninefold_search::Searcher;
use numpy::{IntoPyArray, PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString};

use crate::column::{Read, Rows};
use crate::run::Run;
use crate::status::Status;

/// 9×9 rows in a chunk: enough to keep the lanes full, and few enough to stay in the cache.
const CHUNK_SIZES: std::ops::RangeInclusive<usize> = 512..=4096;

/// So that a core with a slow chunk does not finish long after the others.
const CHUNKS_PER_CORE: usize = 4;

/// Which grid each row gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grids {
    None,
    Puzzles,
    /// As text, they do not name their box.
    Solutions,
}

/// What a job makes of one puzzle.
pub struct Answer<T> {
    pub status: Status,
    pub grid: Option<Plain>,
    pub value: T,
}

/// The rows to answer.
pub struct Batch<'a> {
    pub len: usize,
    /// The cells in each grid of the result, unless they are to be text.
    pub width: Option<usize>,
    pub read: Box<dyn Fn(usize) -> Read + Sync + 'a>,
}

/// What every bulk call returns: status codes, the cause for each invalid row, and the grids.
#[derive(IntoPyObject)]
pub struct Table<'py>(Bound<'py, PyArray1<u8>>, Bound<'py, PyDict>, Option<Bound<'py, PyAny>>);

/// The answers of one chunk.
#[derive(Default)]
struct Sheet<T> {
    start: usize,
    statuses: Vec<u8>,
    values: Vec<T>,
    errors: Vec<(usize, String)>,
    /// A line for each row, where grids are text. It is empty if the row has no grid.
    lines: Vec<u8>,
}

impl<'a> Batch<'a> {
    pub fn of(rows: Rows<'a>) -> Batch<'a> {
        Batch { len: rows.len, width: rows.width, read: Box::new(move |index| rows.read(index)) }
    }

    /// Gives `job` the puzzles of each chunk. It answers each, in order. Invalid rows get the
    /// default value.
    pub fn answer<'py, T: Default + Send, I: IntoIterator<Item = Answer<T>>>(
        &self,
        py: Python<'py>,
        run: Run,
        grids: Grids,
        job: impl Fn(&Searcher, &[&Plain]) -> I + Sync,
    ) -> PyResult<(Table<'py>, Vec<T>)> {
        let width = self.width.filter(|_| grids != Grids::None).unwrap_or(0);
        let array = zeros(py, self.len, width)?;
        // Text is built up in pieces, so a result that could never fit is refused here.
        if width == 0 && grids != Grids::None {
            zeros(py, self.len, size_of::<usize>())?;
        }
        let mut writable = array.try_readwrite()?;
        let cells = writable.as_slice_mut()?;
        let mut sheets =
            run.watch(py, |searcher| self.fill_sheets(searcher, cells, width, grids, &job))?;
        drop(writable);

        let statuses = sheets.iter().map(|sheet| &sheet.statuses[..]).collect::<Vec<_>>().concat();
        let errors = sheets.iter().flat_map(|sheet| &sheet.errors).into_py_dict(py)?;
        let grids = match (grids, self.width) {
            (Grids::None, _) => None,
            (_, Some(_)) => Some(array.into_any()),
            (_, None) => Some(strings(py, &mut sheets)?.into_any()),
        };
        let mut values = Vec::with_capacity(self.len);
        sheets.iter_mut().for_each(|sheet| values.append(&mut sheet.values));
        Ok((Table(statuses.into_pyarray(py), errors, grids), values))
    }

    fn fill_sheets<T: Default + Send, I: IntoIterator<Item = Answer<T>>>(
        &self,
        searcher: &Searcher,
        cells: &mut [u8],
        width: usize,
        grids: Grids,
        job: &(impl Fn(&Searcher, &[&Plain]) -> I + Sync),
    ) -> Vec<Sheet<T>> {
        let size = self.chunk_size(searcher.cores().total());
        let starts = (0..self.len).step_by(size);
        let mut sheets: Vec<_> = starts.map(|start| Sheet { start, ..Sheet::default() }).collect();
        let count = sheets.len();
        let mut cells = cells.chunks_mut((size * width).max(1));
        let chunks = Mutex::new(sheets.iter_mut().map(|sheet| (sheet, cells.next())));
        let next_chunk = || chunks.lock().unwrap_or_else(PoisonError::into_inner).next();
        searcher.cores().share(count, || {
            let mut rows = Vec::with_capacity(size);
            while !searcher.budget().is_cancelled()
                && let Some((sheet, cells)) = next_chunk()
            {
                let indices = sheet.start..self.len.min(sheet.start + size);
                // Reading may be all the work, and a chunk of odd canonical forms takes seconds.
                let wanted = indices.take_while(|_| !searcher.budget().is_cancelled());
                rows.clear();
                rows.extend(wanted.map(&self.read));
                let mut puzzles = Vec::with_capacity(rows.len());
                puzzles.extend(rows.iter().flatten().map(|row| &row.inner));
                sheet.fill(&rows, job(searcher, &puzzles).into_iter(), cells, grids);
            }
        });
        sheets
    }

    /// Larger grids come fewer to a chunk, so that Ctrl-C does not wait while thousands are read.
    fn chunk_size(&self, cores: usize) -> usize {
        let share = self.len.div_ceil(cores.saturating_mul(CHUNKS_PER_CORE));
        let size = share.clamp(*CHUNK_SIZES.start(), *CHUNK_SIZES.end());
        let sample = (0..self.len.min(size)).find_map(|index| (self.read)(index).ok());
        let cells = sample.map_or(0, |row| row.inner.shape().cell_count());
        size.div_ceil((cells / Shape::CLASSIC.cell_count()).max(1))
    }
}

/// `answer` of each puzzle, in order. Spare cores join in, since one may take long.
pub fn one_by_one<T: Send + Sync>(
    searcher: &Searcher,
    puzzles: &[&Plain],
    answer: impl Fn(&Plain) -> T + Sync,
) -> Vec<T> {
    let answers: Vec<OnceLock<T>> = puzzles.iter().map(|_| OnceLock::new()).collect();
    searcher.cores().for_each(puzzles.len(), |index| {
        answers[index].get_or_init(|| answer(puzzles[index]));
    });
    answers.into_iter().filter_map(OnceLock::into_inner).collect()
}

impl<T: Default> Sheet<T> {
    /// Takes an answer for each readable row. Grids go to `cells` if there are any.
    fn fill(
        &mut self,
        rows: &[Read],
        mut answers: impl Iterator<Item = Answer<T>>,
        mut cells: Option<&mut [u8]>,
        grids: Grids,
    ) {
        self.statuses.reserve_exact(rows.len());
        self.values.reserve_exact(rows.len());
        for (offset, row) in rows.iter().enumerate() {
            let (status, value) = match row {
                Ok(row) => {
                    let answer = answers.next().expect("a job answers each puzzle");
                    match (&answer.grid, &mut cells) {
                        (None, _) => {}
                        (Some(grid), Some(cells)) => {
                            let values = grid.givens().values();
                            cells[offset * values.len()..][..values.len()].copy_from_slice(values);
                        }
                        (Some(grid), None) if grids == Grids::Solutions => {
                            write_grid(&mut self.lines, grid.givens(), row.notation);
                        }
                        (Some(grid), None) => write_puzzle(&mut self.lines, grid, row.notation),
                    }
                    (answer.status, answer.value)
                }
                Err(cause) => {
                    self.errors.push((self.start + offset, cause.clone()));
                    (Status::Invalid, T::default())
                }
            };
            self.statuses.push(status as u8);
            self.values.push(value);
            if cells.is_none() && grids != Grids::None {
                self.lines.push(b'\n');
            }
        }
    }
}

/// NumPy raises `MemoryError` where Rust's allocator would end the process.
fn zeros(py: Python<'_>, rows: usize, width: usize) -> PyResult<Bound<'_, PyArray1<u8>>> {
    let array = py.import("numpy")?.call_method1("zeros", (rows.saturating_mul(width), "uint8"))?;
    Ok(array.cast_into()?)
}

/// An array with a string for each row that has a grid, and `None` for the others. Each sheet's
/// lines are freed as they are used, so the strings can take their memory.
fn strings<'py, T>(
    py: Python<'py>,
    sheets: &mut [Sheet<T>],
) -> PyResult<Bound<'py, PyArray1<Py<PyAny>>>> {
    let mut strings = Vec::with_capacity(sheets.iter().map(|sheet| sheet.statuses.len()).sum());
    for sheet in sheets {
        py.check_signals()?;
        let lines = String::from_utf8(std::mem::take(&mut sheet.lines)).expect("lines are ASCII");
        strings.extend(lines.split_terminator('\n').map(|line| match line {
            "" => py.None(),
            _ => PyString::new(py, line).into_any().unbind(),
        }));
    }
    Ok(strings.into_pyarray(py))
}
