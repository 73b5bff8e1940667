//! A search node: the candidates that are left, their groups, and what is known of their pairs.

use ninefold_grid::{Digit, Grid};

use super::branch;
use super::groups::{Groups, MOST_CANDIDATES, Member};
use super::locked::Crossings;
use super::matrix::{BLOCK, Matrix};
use super::probe::Prober;
use crate::depth_first::Settled;
use crate::plain::presolve::Presolved;
use crate::vector::{Plane, compiled};

#[derive(Clone, Copy)]
struct Candidate {
    cell: u16,
    digit: Digit,
}

/// A part of a puzzle.
#[derive(Clone, Default)]
pub(crate) struct Node {
    /// By member.
    candidates: Vec<Candidate>,
    /// The candidates that are true.
    placed: Vec<Candidate>,
    /// A bit for each column of the matrix: its candidate is neither placed nor ruled out.
    open: Vec<u64>,
    /// In a settled node, these hold the open candidates and no others.
    groups: Groups,
    crossings: Crossings,
    /// Symmetric, or empty until the node is next settled.
    matrix: Matrix,
    /// How many candidates each probe of this node has ruled out.
    failures: Vec<usize>,
    /// The block of columns to probe next.
    next_block: usize,
    /// Its share of the whole puzzle, if each branch is taken to halve its node.
    pub(super) share: f64,
}

impl Node {
    /// The whole of a puzzle, which must [fit](super::Lookahead::fits).
    pub(crate) fn root(root: &Presolved) -> Node {
        let size = root.houses.shape.size();
        let mut node = Node { share: 1.0, ..Node::default() };
        // By house, then digit.
        let mut places = vec![Vec::new(); root.houses.count() * size];
        for (cell, digits) in root.open_cells() {
            let members = Vec::from_iter((node.candidates.len() as Member..).take(digits.len()));
            node.groups.add(&members);
            for (digit, member) in digits.iter().zip(members) {
                node.candidates.push(Candidate { cell: cell as u16, digit });
                for house in root.houses.of(cell) {
                    places[house * size + digit.index()].push(member);
                }
            }
        }
        places.iter().filter(|group| !group.is_empty()).for_each(|group| node.groups.add(group));
        for chute in root.houses.chutes() {
            for cells in chute.segments() {
                let [row, column, its_box] = root.houses.of(cells[0].into());
                let line = if root.houses.of(cells[1].into())[0] == row { row } else { column };
                for digit in 0..size {
                    let [in_line, in_box] = [line, its_box].map(|it| &places[it * size + digit]);
                    node.crossings.add(in_line, in_box);
                }
            }
        }
        node.open = all_open(node.candidates.len());
        node
    }

    pub(super) fn open_count(&self) -> usize {
        self.open.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Places the singles, and brings the node's tables up to date.
    pub(super) fn settle<P: Plane>(&mut self) -> Settled {
        if self.failures.last() == Some(&0) {
            return Settled::Stalled;
        }
        if self.matrix.side() == 0 {
            self.matrix = Matrix::new::<P>(self.candidates.len(), &self.groups);
        }
        if !compiled!(P, self.place_singles::<P>()) {
            return Settled::Dead;
        }
        let count = self.open_count();
        if count == 0 {
            return Settled::Solved;
        }
        let can_shrink = count + BLOCK <= self.matrix.side();
        // Crossings that are out of date are weaker but still true, so they are updated seldom.
        if can_shrink || self.failures.is_empty() {
            self.crossings.retain(|member| contains(&self.open, member));
        }
        if can_shrink {
            self.compact::<P>();
        }
        Settled::Stalled
    }

    /// Places each candidate that is the last of a group, and rules out all that its row does.
    /// Returns false on a contradiction.
    #[inline(always)]
    fn place_singles<P: Plane>(&mut self) -> bool {
        // A single stays open until the end, so that its other groups are not found empty.
        let mut singles = vec![0_u64; self.open.len()];
        let mut flags = [0; MOST_CANDIDATES];
        loop {
            for (flags, &word) in flags.as_chunks_mut::<64>().0.iter_mut().zip(&self.open) {
                for (index, flags) in flags.chunks_exact_mut(P::BYTES).enumerate() {
                    let bytes = P::byte_for_each_bit(word >> (index * P::BYTES));
                    flags.copy_from_slice(bytemuck::bytes_of(&bytes));
                }
            }
            if !self.groups.retain(&flags) {
                return false;
            }
            let placed = self.placed.len();
            while let Some(single) = self.groups.pop_single() {
                // The matrix is symmetric, so this finds every clash between two singles.
                if !contains(&self.open, single) {
                    return false;
                }
                if !contains(&singles, single) {
                    flip(&mut singles, single);
                    self.placed.push(self.candidates[usize::from(single)]);
                    let row = self.matrix.row::<P>(single).flat_map(P::words);
                    self.open.iter_mut().zip(row).for_each(|(open, row)| *open &= row);
                }
            }
            if self.placed.len() == placed {
                self.open.iter_mut().zip(singles).for_each(|(open, singles)| *open &= !singles);
                return true;
            }
        }
    }

    /// Renumbers the open candidates from 0, and forgets the others.
    fn compact<P: Plane>(&mut self) {
        let members = 0..self.candidates.len() as Member;
        let kept: Vec<Member> = members.filter(|&member| contains(&self.open, member)).collect();
        let mut numbers = vec![0; self.candidates.len()];
        kept.iter().zip(0..).for_each(|(&old, new)| numbers[usize::from(old)] = new);
        self.matrix = self.matrix.compacted::<P>(&kept);
        self.groups.renumber(&numbers);
        self.crossings.renumber(&numbers);
        self.candidates = kept.iter().map(|&old| self.candidates[usize::from(old)]).collect();
        self.open = all_open(kept.len());
    }

    /// Probes the next block of candidates of a settled node.
    pub(super) fn probe<P: Plane>(&mut self, prober: &mut Prober) {
        let before = self.open_count();
        let block = self.next_block % self.blocks();
        let open = &mut self.open[block * BLOCK / 64..][..BLOCK / 64];
        let strips = self.matrix.strips_mut::<P>(block).zip(open.chunks_exact_mut(P::WORDS));
        for ((first, strip), open) in strips {
            let consistent = prober.probe(strip, first, &self.groups, self.crossings.supported());
            open.iter_mut().zip(consistent.words()).for_each(|(open, word)| *open &= word);
        }
        self.matrix.mirror::<P>(block);
        self.next_block = block + 1;
        self.failures.push(before - self.open_count());
    }

    /// How many candidates the latest probes have ruled out, once there is one for each block.
    pub(super) fn last_round(&self) -> Option<usize> {
        let first = self.failures.len().checked_sub(self.blocks())?;
        Some(self.failures[first..].iter().sum())
    }

    fn blocks(&self) -> usize {
        self.matrix.side() / BLOCK
    }

    /// The parts of a settled node without and with one candidate.
    pub(super) fn divide<P: Plane>(mut self) -> [Node; 2] {
        self.failures.clear();
        self.share /= 2.0;
        let (group, chosen) = branch::choose::<P>(&self.matrix, &self.groups, &self.open);
        let mut with = self.clone();
        group.iter().filter(|&&it| it != chosen).for_each(|&other| flip(&mut with.open, other));
        flip(&mut self.open, chosen);
        [self, with]
    }

    /// Saves memory in a node that has not been settled since it was made.
    pub(super) fn drop_matrix(&mut self) {
        self.matrix = Matrix::default();
    }

    /// The grid of a solved node.
    pub(super) fn solution(&self, root: &Presolved) -> Grid {
        let mut digits: Vec<_> = root.candidates.iter().map(|digits| digits.single()).collect();
        self.placed.iter().for_each(|it| digits[usize::from(it.cell)] = Some(it.digit));
        let shape = root.houses.shape;
        Grid::from_fn(shape, |cell| digits[shape.index_of(cell)])
    }
}

#[inline(always)]
fn contains(set: &[u64], member: Member) -> bool {
    set[usize::from(member) / 64] >> (member % 64) & 1 != 0
}

#[inline(always)]
fn flip(set: &mut [u64], member: Member) {
    set[usize::from(member) / 64] ^= 1 << (member % 64);
}

/// The set of the first `count` members, as long as a row of their matrix.
fn all_open(count: usize) -> Vec<u64> {
    let mut open = vec![0; count.next_multiple_of(BLOCK) / 64];
    (0..count as Member).for_each(|member| flip(&mut open, member));
    open
}
