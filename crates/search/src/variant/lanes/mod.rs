//! Hundreds of nodes of one search at once, one in each bit of a vector.
//!
//! A proof that a solution is unique must visit every node anyway, so nothing is lost by taking the last few
//! hundred off the stack together. One round:
//!
//! 1. The nodes are transposed into planes: a vector for each candidate, with a bit (a lane) for each node.
//! 2. A few sweeps apply the houses and the diagrams, with only AND and OR ([`sweep`]).
//! 3. Transposed back, a dead node is dropped, a solved one is recorded, and any other is split.
//!
//! On the stack a node is packed, with bit `cell * size + digit` for each candidate.

mod plan;
mod sweep;

use super::findings::Findings;
use super::frontier::{Explorer, Frontier, take_half};
use super::masks::{bits, is_open};
use crate::Work;
use crate::vector::{Plane, compiled};
pub(super) use plan::Plan;
use sweep::Board;

/// More sweeps are wasted on lanes that have stalled; with fewer, lanes branch on what a sweep would have found.
const SWEEPS_PER_ROUND: usize = 2;

/// The share of each weight that is kept from one round to the next, so that recent conflicts count most.
const DECAY: f32 = 0.98;

/// Edges that a sweep passes over in a microsecond, and the microseconds that the rest of a round takes.
const EDGES_PER_WORK: usize = 400;
const WORK_PER_ROUND: u64 = 20;

pub(super) struct Lanes<'a, P> {
    plan: &'a Plan<'a>,
    board: Board<P>,
    stack: Vec<u64>,
    /// The length of a packed node.
    words: usize,
    /// The cells, heaviest first.
    order: Vec<usize>,
    work: Work,
}

impl<'a, P: Plane> Lanes<'a, P> {
    pub fn new(plan: &'a Plan<'a>, frontier: Frontier) -> Lanes<'a, P> {
        let cells = plan.model.root.len();
        let words = (cells * plan.model.size).div_ceil(64);
        let board = Board::new(plan, 64 * words, frontier.weights);
        let mut lanes = Lanes {
            plan,
            board,
            stack: Vec::new(),
            words,
            order: (0..cells).collect(),
            work: Work::default(),
        };
        frontier.nodes.chunks(cells).for_each(|digits| lanes.push(digits));
        lanes
    }

    fn push(&mut self, digits: &[u32]) {
        let start = self.stack.len();
        self.stack.resize(start + self.words, 0);
        for (cell, &digits) in digits.iter().enumerate() {
            toggle(&mut self.stack[start..], cell * self.plan.model.size, digits);
        }
    }

    fn unpack(&self, node: &[u64]) -> Vec<u32> {
        let size = self.plan.model.size;
        (0..size * size).map(|cell| digits_at(node, cell, size)).collect()
    }

    #[inline(always)]
    fn round(&mut self, findings: &Findings) {
        let count = P::LANES.min(self.stack.len() / self.words);
        let first = self.stack.len() - count * self.words;
        self.board.alive = P::none();
        for (lane, node) in self.stack[first..].chunks(self.words).enumerate() {
            self.board.alive.words_mut()[lane / 64] |= 1 << (lane % 64);
            for (block, &word) in self.board.planes.chunks_exact_mut(64).zip(node) {
                block[lane % 64].words_mut()[lane / 64] = word;
            }
        }
        self.stack.truncate(first);
        self.work.lane_visits += count as u64;

        transpose(&mut self.board.planes);
        let was_open = self.board.sweep(self.plan, SWEEPS_PER_ROUND);
        transpose(&mut self.board.planes);

        let weights = &mut self.board.weights;
        weights.iter_mut().for_each(|weight| *weight = *weight * DECAY + 0.01);
        self.order.sort_by(|&one, &other| weights[other].total_cmp(&weights[one]));
        let alive = self.board.alive;
        for (word, &lanes) in alive.words().iter().enumerate() {
            for bit in bits(lanes) {
                let start = self.stack.len();
                self.stack.extend(
                    self.board.planes.chunks_exact(64).map(|block| block[bit].words()[word]),
                );
                if was_open.words()[word] >> bit & 1 != 0 {
                    self.split(start);
                } else {
                    // It was full before the last sweep, so that sweep has checked it.
                    let mut digits = self.unpack(&self.stack[start..]);
                    self.stack.truncate(start);
                    if self.plan.accepts(&mut digits) {
                        findings.add(self.plan.model.grid(&digits));
                    }
                }
            }
        }
    }

    /// Replaces the last node, which starts at `start`, with one for each candidate of its best cell. A node that
    /// has only just been filled stays, for the next round to check.
    #[inline(always)]
    fn split(&mut self, start: usize) {
        let size = self.plan.model.size;
        let mut best = None;
        let mut best_score = 0.0;
        for &cell in &self.order {
            let weight = self.board.weights[cell];
            if weight <= 2.0 * best_score {
                break;
            }
            let digits = digits_at(&self.stack[start..], cell, size);
            if is_open(digits) && weight > best_score * digits.count_ones() as f32 {
                best = Some((cell, digits));
                best_score = weight / digits.count_ones() as f32;
            }
        }
        let Some((cell, digits)) = best else { return };
        self.work.branches += 1;
        toggle(&mut self.stack[start..], cell * size, digits);
        for _ in 1..digits.count_ones() {
            self.stack.extend_from_within(start..start + self.words);
        }
        for (child, digit) in self.stack[start..].chunks_mut(self.words).zip(bits(digits)) {
            toggle(child, cell * size, 1 << digit);
        }
    }
}

impl<P: Plane> Explorer for Lanes<'_, P> {
    fn advance(&mut self, findings: &Findings) -> u64 {
        compiled!(P, self.round(findings));
        (std::mem::take(&mut self.board.cost) / EDGES_PER_WORK) as u64 + WORK_PER_ROUND
    }

    fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    /// A round takes as long with one lane busy as with all, so it keeps enough to fill them.
    fn give_away(&mut self) -> Option<Frontier> {
        if self.stack.len() < 3 * P::LANES / 2 * self.words {
            return None;
        }
        let packed = take_half(&mut self.stack, self.words);
        let nodes = packed.chunks(self.words).flat_map(|node| self.unpack(node)).collect();
        Some(Frontier { nodes, weights: self.board.weights.clone() })
    }

    fn restart(&mut self, root: &[u32]) {
        self.stack.clear();
        self.push(root);
    }

    fn work(&self) -> Work {
        self.work
    }
}

#[inline(always)]
fn digits_at(node: &[u64], cell: usize, size: usize) -> u32 {
    let word = cell * size / 64;
    let both = u128::from(node[word]) | u128::from(node.get(word + 1).copied().unwrap_or(0)) << 64;
    (both >> (cell * size % 64)) as u32 & u32::MAX >> (32 - size)
}

/// Flips the bits of `digits`, from bit `first` of the node on.
#[inline(always)]
fn toggle(node: &mut [u64], first: usize, digits: u32) {
    let both = u128::from(digits) << (first % 64);
    node[first / 64] ^= both as u64;
    if let Some(next) = node.get_mut(first / 64 + 1) {
        *next ^= (both >> 64) as u64;
    }
}

/// In each block of 64 planes, swaps bit `b` of plane `p` with bit `p` of plane `b`, in every word.
#[inline(always)]
fn transpose<P: Plane>(planes: &mut [P]) {
    for block in planes.as_chunks_mut::<64>().0 {
        for first in 0..8 {
            let rows = P::transpose_bytes(std::array::from_fn(|row| block[first + 8 * row]));
            for row in 0..8 {
                block[first + 8 * row] = rows[row];
            }
        }
        for rows in block.as_chunks_mut::<8>().0 {
            *rows = P::transpose_units(*rows, 1);
        }
    }
}
