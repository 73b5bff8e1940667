//! `private-fringe` and `shared-fringe`: threads expand grids from a fringe, past an explored set.
//!
//! After Shawn Lee's "Efficient Parallel Sudoku Solver via Thread Management & Data Sharing
//! Methods". [`Board::with`] is its `REDUCE`, repeated for each cell that is left with one value,
//! and its `VALID_GRID`. The condition variable and the count of waiting threads of its Algorithm 6
//! are in [`crate::pool`].

use std::collections::{BTreeSet, VecDeque};

use bumpalo_herd::Herd;
use ninefold_grid::DigitSet;
use ninefold_search::Houses;

use crate::board::Board;
use crate::pool::{Order, Pool, Turn};
use crate::search::{Over, Search, Worker};
use crate::sync::{Mutex, lock};

/// What a grid costs beyond its bitstring: its places in the tree and in a fringe.
const GRID_OVERHEAD: usize = 96;

/// The paper's bitstring: each cell's candidates, in as few whole bytes as hold them. The fringe
/// and the explored set share one copy, in an arena: freeing millions one by one would outlast a
/// time-out.
type Bitstring<'a> = &'a [u8];

/// Phase 1 (Algorithm 5) or, with one thread, the sequential solver (Algorithm 4).
pub(crate) fn solve_with_private_fringes(search: &Search) -> Result<(), Over> {
    let arena = Herd::new();
    let tree = Tree::new(search, &arena);
    let mut branches = VecDeque::new();
    search.on_this_thread(|worker| {
        match tree.root(worker)? {
            Some(root) if search.cores.total() > 1 => {
                tree.expand(root, Board::loosest, &mut branches, worker)?;
            }
            root => branches.extend(root),
        }
        Ok(())
    })?;
    // The paper starts each thread on a branch, and loses those that it has no thread for. Here a
    // thread that finishes one takes the next.
    let branches = Mutex::new(branches);
    let next_branch = || lock(&branches).pop_front();
    search.on_threads(|worker| {
        while let Some(branch) = next_branch() {
            let mut fringe = VecDeque::from([branch]);
            while let Some(grid) = fringe.pop_front() {
                tree.expand(grid, Board::tightest, &mut fringe, worker)?;
            }
        }
        Ok(())
    });
    Ok(())
}

/// Phase 2 (Algorithm 6).
pub(crate) fn solve_with_shared_fringe(search: &Search) -> Result<(), Over> {
    let arena = Herd::new();
    let tree = Tree::new(search, &arena);
    let fringe = Pool::new(Order::NewestFirst, search.on_this_thread(|worker| tree.root(worker))?);
    search.on_threads(|worker| {
        fringe.work(|turn, derived| match turn {
            Turn::Item(grid) => tree.expand(grid, Board::tightest, derived, worker),
            Turn::Idle => Err(Over),
        })
    });
    Ok(())
}

/// The game tree, as far as it has been explored.
struct Tree<'a> {
    houses: Houses,
    arena: &'a Herd,
    explored: Mutex<BTreeSet<Bitstring<'a>>>,
}

impl<'a> Tree<'a> {
    fn new(search: &Search, arena: &'a Herd) -> Tree<'a> {
        let houses = Houses::new(search.puzzle.shape());
        search.ready();
        Tree { houses, arena, explored: Mutex::new(BTreeSet::new()) }
    }

    /// The puzzle's own grid, if it is valid.
    fn root(&self, worker: &mut Worker) -> Result<Option<Bitstring<'a>>, Over> {
        worker.node()?;
        let board = Board::of(worker.search.puzzle, &self.houses);
        board.map_or(Ok(None), |board| self.explore(&board, worker))
    }

    /// Adds to `fringe` each valid, unexplored grid that comes of a value in the chosen cell.
    fn expand(
        &self,
        grid: Bitstring,
        choose: fn(&Board) -> Option<usize>,
        fringe: &mut impl Extend<Bitstring<'a>>,
        worker: &mut Worker,
    ) -> Result<(), Over> {
        let (board, shape) = (self.unpack(grid), self.houses.shape);
        let Some(cell) = choose(&board) else { return worker.search.found(board.grid(shape)) };
        worker.search.may_guess(|| board.pencilmarks(shape))?;
        for digit in board.0[cell].iter() {
            worker.node()?;
            if let Ok(derived) = board.with(&self.houses, cell, digit) {
                fringe.extend(self.explore(&derived, worker)?);
            }
        }
        Ok(())
    }

    /// Puts `board` in the explored set, and returns it unless it was there already.
    fn explore(&self, board: &Board, worker: &mut Worker) -> Result<Option<Bitstring<'a>>, Over> {
        let grid = self.pack(board);
        worker.exert(2 * board.0.len())?;
        worker.search.reserve(grid.len() + GRID_OVERHEAD)?;
        let is_new = lock(&self.explored).insert(grid);
        worker.counts.hits += u64::from(!is_new);
        Ok(is_new.then_some(grid))
    }

    fn bytes_per_cell(&self) -> usize {
        self.houses.shape.size().div_ceil(8)
    }

    fn pack(&self, board: &Board) -> Bitstring<'a> {
        let width = self.bytes_per_cell();
        let mut bytes = Vec::with_capacity(width * board.0.len());
        for digits in &board.0 {
            bytes.extend(digits.bits().to_le_bytes().into_iter().take(width));
        }
        self.arena.get().alloc_slice_copy(&bytes)
    }

    fn unpack(&self, grid: &[u8]) -> Board {
        let bits = |cell: &[u8]| cell.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte));
        Board(grid.chunks(self.bytes_per_cell()).map(bits).map(DigitSet::from_bits).collect())
    }
}
