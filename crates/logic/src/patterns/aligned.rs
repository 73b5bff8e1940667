//! Aligned pair and triplet exclusion. Two or three cells cannot take every candidate of a cell
//! that they all see, an excluder. A candidate goes if each way of filling them with it would.

use std::cmp::Ordering::{Equal, Greater, Less};

use ninefold_run::Stop;

use crate::board::Board;
use crate::effort::Effort;
use crate::finding::candidates;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::{Difficulty, Pattern, Step, Technique};

/// Bit `i` stands for excluder `i` of an [`Anchor`]. Only grids above 22×22 can have more.
type Excluders = u64;

/// The first exclusion by `size` cells, two or three.
pub(crate) fn first<G: Geometry>(
    board: &Board<G>,
    size: usize,
    effort: &mut Effort,
) -> Result<Option<Step>, Stop> {
    let open: Vec<usize> =
        board.geometry.cells().filter(|&cell| board.candidates(cell).len() >= 2).collect();
    let mut anchor = Anchor::new(board, size);
    let small: Vec<usize> = open.iter().copied().filter(|&cell| anchor.is_small(cell)).collect();
    for (index, &cell) in open.iter().enumerate() {
        // A pair is met from its later cell. The third of a triplet may lie anywhere.
        anchor.move_to(cell, &small, if size == 2 { &open[..index] } else { &open });
        effort.spend(2 * open.len())?;
        for &mate in anchor.mates.iter().take_while(|mate| mate.cell < cell) {
            let step = match size {
                2 => anchor.exclude([mate.cell, cell], mate.excluders),
                _ => {
                    effort.spend(4 * anchor.mates.len())?;
                    anchor.exclude_with_third(mate)
                }
            };
            if step.is_some() {
                return Ok(step);
            }
        }
    }
    Ok(None)
}

/// One of the aligned cells, with its excluders and the cells that could be aligned with it.
struct Anchor<'a, G: Geometry> {
    board: &'a Board<G>,
    size: usize,
    cell: usize,
    excluders: Vec<usize>,
    /// The excluders that lie in each house.
    in_house: Vec<Excluders>,
    /// The cells that see two of the excluders or more. With one, an easier technique applies.
    mates: Vec<Mate>,
}

#[derive(Clone, Copy)]
struct Mate {
    cell: usize,
    /// Those that it sees.
    excluders: Excluders,
    /// Whether it is an excluder itself.
    is_excluder: bool,
}

fn has_several(excluders: Excluders) -> bool {
    excluders & excluders.wrapping_sub(1) != 0
}

impl<'a, G: Geometry> Anchor<'a, G> {
    fn new(board: &'a Board<G>, size: usize) -> Self {
        let in_house = vec![0; board.geometry.houses().len()];
        Anchor { board, size, cell: 0, excluders: Vec::new(), in_house, mates: Vec::new() }
    }

    fn is_small(&self, cell: usize) -> bool {
        self.board.candidates(cell).len() <= self.size
    }

    fn move_to(&mut self, cell: usize, small: &[usize], open: &[usize]) {
        let geometry = self.board.geometry;
        let excludes = |&other: &usize| geometry.sees(cell, other);
        self.cell = cell;
        self.excluders.clear();
        self.excluders
            .extend(small.iter().copied().filter(excludes).take(Excluders::BITS as usize));
        self.mates.clear();
        if self.excluders.len() < 2 {
            return;
        }
        self.in_house.fill(0);
        for (index, &excluder) in self.excluders.iter().enumerate() {
            geometry
                .slots(excluder)
                .iter()
                .for_each(|slot| self.in_house[slot.house] |= 1 << index);
        }
        for &other in open.iter().filter(|&&other| other != cell) {
            let [its_box, column, row] =
                geometry.slots(other).map(|slot| self.in_house[slot.house]);
            let itself = column & row;
            let excluders = (its_box | column | row) & !itself;
            if has_several(excluders) {
                self.mates.push(Mate { cell: other, excluders, is_excluder: itself != 0 });
            }
        }
    }

    /// The third cell has few candidates and sees `mate` or, failing that, the anchor.
    fn exclude_with_third(&self, mate: Mate) -> Option<Step> {
        let mut failing_that = None;
        for third in &self.mates {
            let excluders = mate.excluders & third.excluders;
            if !has_several(excluders) || third.cell == mate.cell || !self.is_small(third.cell) {
                continue;
            }
            let exclude = || self.exclude([mate.cell, self.cell, third.cell], excluders);
            if self.board.geometry.sees(mate.cell, third.cell) {
                if let Some(step) = exclude() {
                    return Some(step);
                }
            } else if third.is_excluder && failing_that.is_none() {
                failing_that = exclude();
            }
        }
        failing_that
    }

    fn exclude<const N: usize>(&self, cells: [usize; N], shared: Excluders) -> Option<Step> {
        let (board, geometry) = (self.board, self.board.geometry);
        let digits = cells.map(|cell| board.candidates(cell));
        let within_reach = digits.iter().fold(G::Mask::EMPTY, |all, &digits| all | digits);
        let mut excluders = 0;
        for index in members(shared) {
            let is_at_risk = board.candidates(self.excluders[index]).is_within(within_reach);
            excluders |= Excluders::from(is_at_risk) << index;
        }
        if !has_several(excluders) {
            return None;
        }
        let possible = self.possible(cells, excluders);
        if possible == digits {
            return None;
        }
        for index in members(excluders) {
            if self.possible(cells, excluders & !(1 << index)) == possible {
                excluders &= !(1 << index);
            }
        }
        let lost =
            |index: usize| candidates(geometry, cells[index], digits[index] & !possible[index]);
        let excluders = geometry.named(members(excluders).map(|index| self.excluders[index]));
        let mut named = geometry.named(cells);
        named.sort_unstable();
        let grade = match N {
            2 => (Technique::AlignedPairExclusion, Difficulty(62)),
            _ => (Technique::AlignedTripletExclusion, Difficulty(75)),
        };
        let pattern = Pattern::AlignedExclusion { cells: named, excluders };
        Some(Step::eliminating(grade, pattern, (0..N).flat_map(lost).collect()))
    }

    /// The digits that each of `cells` takes in some filling that empties none of `excluders`.
    fn possible<const N: usize>(&self, cells: [usize; N], excluders: Excluders) -> [G::Mask; N] {
        let mut possible = [G::Mask::EMPTY; N];
        self.fill(cells, excluders, (0, [G::Mask::EMPTY; N]), &mut possible);
        possible
    }

    /// Completes a `filling` of the first `count` cells in every way.
    fn fill<const N: usize>(
        &self,
        cells: [usize; N],
        excluders: Excluders,
        (count, mut filling): (usize, [G::Mask; N]),
        possible: &mut [G::Mask; N],
    ) {
        let (mut options, mut used) = (self.board.candidates(cells[count]), G::Mask::EMPTY);
        for (&earlier, &digit) in cells.iter().zip(&filling).take(count) {
            used |= digit;
            if self.board.geometry.sees(earlier, cells[count]) {
                options &= !digit;
            }
        }
        for index in members(excluders) {
            let left = self.board.candidates(self.excluders[index]) & !used;
            if left.is_single() {
                options &= !left;
            }
        }
        if count + 1 < N {
            for digit in options.iter() {
                // Nothing is learned from more fillings with digits that are known to be possible.
                let is_known = |index: usize| match index.cmp(&count) {
                    Less => filling[index].is_within(possible[index]),
                    Equal => possible[index].has(digit),
                    Greater => possible[index] == self.board.candidates(cells[index]),
                };
                if (0..N).all(is_known) {
                    continue;
                }
                filling[count] = G::Mask::only(digit);
                self.fill(cells, excluders, (count + 1, filling), possible);
            }
        } else if !options.is_empty() {
            filling[count] = options;
            possible.iter_mut().zip(filling).for_each(|(all, digits)| *all |= digits);
        }
    }
}

fn members(mut excluders: Excluders) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (excluders != 0).then(|| excluders.trailing_zeros() as usize);
        excluders &= excluders.wrapping_sub(1);
        first
    })
}
