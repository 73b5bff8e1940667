//! Presolving: what can be deduced before any guess, by matching and by locked candidates.
//!
//! It is too slow for every node of a search, but shrinks the problem that a slow search is given.

use ninefold_grid::{Cell, DigitSet, Plain};
use ninefold_run::{Meter, Stop};

use super::matching;
use crate::plain::houses::{Chute, Houses};

/// Candidates with the same solutions as the puzzle that they came from. No cell is empty, and a
/// cell's only digit is no candidate of its peers.
#[derive(Clone)]
pub(crate) struct Presolved<'a> {
    pub(crate) houses: &'a Houses,
    /// By cell.
    pub(crate) candidates: Vec<DigitSet>,
    /// By house: whether it has lost a candidate since it was last matched.
    stale: Vec<bool>,
}

impl<'a> Presolved<'a> {
    /// Presolves `puzzle`, or refutes it and returns `None`.
    pub(crate) fn new(
        houses: &'a Houses,
        puzzle: &Plain,
        meter: &Meter,
    ) -> Result<Option<Presolved<'a>>, Stop> {
        let candidates = houses.shape.cells().map(|cell| puzzle.candidates(cell)).collect();
        Presolved { houses, candidates, stale: vec![true; houses.count()] }.settle(meter)
    }

    /// The part in which `cell` holds one of `digits`, unless that is refuted.
    pub(crate) fn narrowed(
        &self,
        cell: usize,
        digits: DigitSet,
        meter: &Meter,
    ) -> Result<Option<Presolved<'a>>, Stop> {
        let mut part = self.clone();
        part.keep(cell, digits);
        part.settle(meter)
    }

    /// The cells with more than one candidate, and those candidates.
    pub(crate) fn open_cells(&self) -> impl Iterator<Item = (usize, DigitSet)> {
        self.candidates.iter().copied().enumerate().filter(|(_, digits)| digits.single().is_none())
    }

    /// How many candidates the open cells have between them.
    pub(crate) fn open_candidates(&self) -> usize {
        self.open_cells().map(|(_, digits)| digits.len()).sum()
    }

    pub(crate) fn at(&self, cell: Cell) -> DigitSet {
        self.candidates[self.houses.shape.index_of(cell)]
    }

    fn settle(mut self, meter: &Meter) -> Result<Option<Presolved<'a>>, Stop> {
        let houses = self.houses;
        let shape = houses.shape;
        let mut house_digits = Vec::with_capacity(shape.size());
        while self.stale.contains(&true) {
            for house in 0..houses.count() {
                if !self.stale[house] {
                    continue;
                }
                let cells = houses.cells_of(house).iter().map(|&cell| usize::from(cell));
                house_digits.clear();
                house_digits.extend(cells.clone().map(|cell| self.candidates[cell]));
                if !matching::prune(&mut house_digits, DigitSet::all(shape)) {
                    return Ok(None);
                }
                cells.zip(&house_digits).for_each(|(cell, &digits)| self.keep(cell, digits));
                self.stale[house] = false;
            }
            houses.chutes().for_each(|chute| self.lock_candidates(&chute));
            meter.spend(shape.cell_count() as u64 / 8)?;
            if !self.stale.contains(&true) && !self.match_rows_to_columns() {
                return Ok(None);
            }
        }
        Ok(Some(self))
    }

    /// Locked candidates. A digit whose places in a line are all in one box is removed from the
    /// rest of that box (claiming), and the same with line and box exchanged (pointing).
    fn lock_candidates(&mut self, chute: &Chute) {
        let union = |cells: &[u16]| {
            cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self.candidates[cell as usize])
        };
        let mut segments: Vec<DigitSet> = chute.segments().map(union).collect();
        for line in 0..chute.lines {
            for across in 0..chute.lines {
                let here = line * chute.lines + across;
                let elsewhere = |&segment: &usize| segment != here;
                let in_line = chute.line(line).filter(elsewhere);
                let in_box = chute.in_box(across).filter(elsewhere);
                let claimed = in_line.clone().fold(segments[here], |left, i| left - segments[i]);
                let pointing = in_box.clone().fold(segments[here], |left, i| left - segments[i]);
                in_line
                    .chain(in_box)
                    .for_each(|i| segments[i] = segments[i] - (claimed | pointing));
            }
        }
        for (cells, digits) in chute.segments().zip(segments) {
            cells.iter().for_each(|&cell| self.keep(cell.into(), digits));
        }
    }

    /// Each digit pairs the rows with the columns as a house pairs cells with digits, so the same
    /// matching finds fish of any size. Returns false if some digit has no pairing.
    fn match_rows_to_columns(&mut self) -> bool {
        let shape = self.houses.shape;
        let size = shape.size();
        // By digit, then row: its columns, each standing in for the digit of the same index.
        let mut columns = vec![DigitSet::EMPTY; size * size];
        for (row, cells) in self.candidates.chunks(size).enumerate() {
            for (column, digits) in shape.digits().zip(cells) {
                digits.iter().for_each(|digit| columns[digit.index() * size + row].insert(column));
            }
        }
        for (digit, before) in shape.digits().zip(columns.chunks(size)) {
            let mut after = before.to_vec();
            if !matching::prune(&mut after, DigitSet::all(shape)) {
                return false;
            }
            let others = DigitSet::all(shape) - DigitSet::only(digit);
            for row in 0..size {
                for column in (before[row] - after[row]).iter() {
                    self.keep(row * size + column.index(), others);
                }
            }
        }
        true
    }

    fn keep(&mut self, cell: usize, digits: DigitSet) {
        if !(self.candidates[cell] - digits).is_empty() {
            self.candidates[cell] = self.candidates[cell] & digits;
            self.houses.of(cell).into_iter().for_each(|house| self.stale[house] = true);
        }
    }
}
