//! The scalar half of a round: which node each lane works on, and what has been found.
//!
//! A lane searches one puzzle depth first, from a stack of its own, so it explores nothing that a
//! lone search would not. Only when the batch has no puzzle left do idle lanes borrow nodes from
//! the others' stacks. Every node on a lane's stack belongs to that lane's puzzle.
//!
//! Lanes are visited by the set bits of a mask, one kind at a time, to keep branches predictable.

use ninefold_grid::{Cell, Digit, Plain, Shape};

use super::board::Board;
use super::classic_givens;
use super::node::{Node, candidate_bit};
use super::stacks::Stacks;
use super::sweep::Status;
use crate::vector::{Plane, compiled};
use crate::{Goal, Outcome, Work};

/// The lanes of the plane `lanes` for which `body` is true, visited in rising order.
macro_rules! lanes_where {
    ($lane:ident in $lanes:expr => $body:expr) => {{
        let mut lanes = $lanes;
        for (index, word) in lanes.words_mut().iter_mut().enumerate() {
            let (mut left, mut kept) = (*word, 0);
            while left != 0 {
                let $lane = index * 64 + left.trailing_zeros() as usize;
                kept |= u64::from($body) << left.trailing_zeros();
                left &= left - 1;
            }
            *word = kept;
        }
        lanes
    }};
}

pub(super) struct Frontier<'a, P> {
    puzzles: &'a [&'a Plain],
    ruled_out: &'a [(Cell, Digit)],
    /// The first puzzle that is not started.
    next: usize,
    goal: Goal,
    /// By puzzle: what is found so far, unless it is handed back.
    outcomes: Vec<Option<Outcome>>,
    /// By puzzle. Zero also when it has all the solutions that it needs.
    branches_left: Vec<u64>,
    /// By lane: its puzzle.
    owners: Vec<usize>,
    stacks: Stacks,
    /// The lanes that have no node.
    vacant: P,
    work: Work,
}

impl<'a, P: Plane> Frontier<'a, P> {
    pub(super) fn new(
        puzzles: &'a [&'a Plain],
        ruled_out: &'a [(Cell, Digit)],
        goal: Goal,
        branch_budget: u64,
    ) -> Self {
        Frontier {
            puzzles,
            ruled_out,
            next: 0,
            goal,
            outcomes: puzzles.iter().map(|_| Some(Outcome::default())).collect(),
            branches_left: vec![branch_budget; puzzles.len()],
            owners: vec![0; P::LANES],
            stacks: Stacks::new(P::LANES),
            vacant: P::all(),
            work: Work::default(),
        }
    }

    /// Gives a node to every vacant lane that can have one. Returns whether any lane has a node.
    pub(super) fn fill_lanes(&mut self, board: &mut Board<P>) -> bool {
        compiled!(P, {
            let finished = lanes_where!(lane in self.vacant => self.stacks.is_empty(lane));
            lanes_where!(lane in self.vacant - finished => {
                board.set_node(lane, self.stacks.pop(lane));
                true
            });
            let idle = lanes_where!(lane in finished => !self.start_puzzle(board, lane));
            let mut lenders = 0..P::LANES;
            self.vacant =
                lanes_where!(lane in idle => !self.borrow_node(board, lane, &mut lenders));
            let busy: u32 = (!self.vacant).words().iter().map(|word| word.count_ones()).sum();
            self.work.lane_visits += u64::from(busy);
            busy > 0
        })
    }

    /// Acts on what a round has shown.
    pub(super) fn settle_lanes(&mut self, board: &mut Board<P>, status: Status<P>) {
        compiled!(P, {
            let solved = lanes_where!(lane in status.solved - self.vacant => {
                self.record_solution(board, lane);
                true
            });
            let split =
                lanes_where!(lane in status.stalled - self.vacant => self.split(board, lane));
            self.vacant = self.vacant | status.dead | solved | (status.stalled - split);
        });
    }

    /// The outcomes, with `None` for each puzzle that is not finished, and the work done.
    pub(super) fn finish(mut self) -> (Vec<Option<Outcome>>, Work) {
        lanes_where!(lane in !self.vacant => self.give_up(lane));
        self.outcomes[self.next..].fill(None);
        (self.outcomes, self.work)
    }

    #[inline(always)]
    fn start_puzzle(&mut self, board: &mut Board<P>, lane: usize) -> bool {
        while let Some(puzzle) = self.puzzles.get(self.next) {
            self.owners[lane] = self.next;
            self.next += 1;
            if let Some(givens) = classic_givens(puzzle) {
                board.set_node(lane, &Node::root::<P>(givens));
                if let Some(&(cell, digit)) = self.ruled_out.get(self.owners[lane]) {
                    let (word, bit) = candidate_bit(digit.index(), Shape::CLASSIC.index_of(cell));
                    *board.word(lane, word) &= !bit;
                }
                return true;
            }
            self.outcomes[self.owners[lane]] = None;
        }
        false
    }

    /// Takes the top node of the next of `lenders` that has one.
    #[inline(always)]
    fn borrow_node(
        &mut self,
        board: &mut Board<P>,
        lane: usize,
        lenders: &mut impl Iterator<Item = usize>,
    ) -> bool {
        let Some(lender) = lenders.find(|&other| !self.stacks.is_empty(other)) else {
            return false;
        };
        self.owners[lane] = self.owners[lender];
        board.set_node(lane, self.stacks.pop(lender));
        true
    }

    #[inline(always)]
    fn record_solution(&mut self, board: &mut Board<P>, lane: usize) {
        let puzzle = self.owners[lane];
        let Some(outcome) = &mut self.outcomes[puzzle] else { return };
        if outcome.count < self.goal.limit {
            outcome.add(
                self.goal,
                #[inline(always)]
                || board.node(lane).solution::<P>(),
            );
        }
        if outcome.count == self.goal.limit {
            self.branches_left[puzzle] = 0;
            self.stacks.clear(lane);
        }
    }

    /// Goes on with the branch cell's lowest digit placed, and stacks the node without it.
    /// Returns false, and does neither, if the puzzle may branch no more.
    #[inline(always)]
    fn split(&mut self, board: &mut Board<P>, lane: usize) -> bool {
        let branches_left = &mut self.branches_left[self.owners[lane]];
        if *branches_left == 0 {
            self.give_up(lane);
            return false;
        }
        *branches_left -= 1;
        self.work.branches += 1;

        let pending = self.stacks.push(lane);
        *pending = board.node(lane);
        let (cell, digits) = pending.branch();
        let (word, bit) = candidate_bit(digits.trailing_zeros() as usize, cell);
        pending.0[word] &= !bit;
        let mut others = digits & (digits - 1);
        while others != 0 {
            let (word, bit) = candidate_bit(others.trailing_zeros() as usize, cell);
            *board.word(lane, word) &= !bit;
            others &= others - 1;
        }
        true
    }

    /// Drops the lane's nodes. Returns whether that left its puzzle unanswered.
    fn give_up(&mut self, lane: usize) -> bool {
        self.stacks.clear(lane);
        let outcome = &mut self.outcomes[self.owners[lane]];
        let unanswered = outcome.take_if(|outcome| outcome.count < self.goal.limit).is_some();
        self.work.handed_over += u64::from(unanswered);
        unanswered
    }
}
