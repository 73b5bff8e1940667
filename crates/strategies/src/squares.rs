//! `squares`: a task for each cell, and a coordinator that sends each solved digit to its peers.
//!
//! After Andrew Gerrand's "Expressive Concurrency: A Go Sudoku Solver". The article's channels have
//! no buffer, so it starts a goroutine for each burst of sends, or the coordinator would block.
//! Here each mailbox has room for all that can be sent to it, which has the same effect.

use ninefold_grid::{Cell, Digit, DigitSet, Shape};

use crate::board::Contradiction;
use crate::guess::{self, Deducer};
use crate::search::{Over, Search};
use crate::tasks::{Address, Design, Post};

pub(crate) fn solve(search: &Search) -> Result<(), Over> {
    let shape = search.puzzle.shape();
    guess::solve(&Squares { shape, peer_count: shape.peers(Cell::new(0, 0)).count() }, search)
}

/// The squares have the first addresses, in reading order. The coordinator has the last.
struct Squares {
    shape: Shape,
    peer_count: usize,
}

#[derive(Clone, PartialEq)]
enum Task {
    /// The digits that it may still hold.
    Square(DigitSet),
    Coordinator,
}

impl Squares {
    /// The article's `elim` channel of `cell`.
    fn elim(&self, cell: Cell) -> Address {
        Address::new(self.shape.index_of(cell))
    }

    /// The article's `done` channel, which all the squares share.
    fn done(&self) -> Address {
        Address::new(self.shape.cell_count())
    }
}

impl Design for Squares {
    type Task = Task;
    /// To a square, a digit that it cannot hold. To the coordinator, the one that the sender does.
    type Message = Digit;

    fn task_count(&self) -> usize {
        self.shape.cell_count() + 1
    }

    fn new_task(&self, address: Address) -> Task {
        if address == self.done() {
            Task::Coordinator
        } else {
            Task::Square(DigitSet::all(self.shape))
        }
    }

    fn capacity(&self, address: Address) -> usize {
        if address == self.done() {
            self.shape.cell_count()
        } else {
            self.shape.size() + self.peer_count
        }
    }

    fn receive(
        &self,
        task: &mut Task,
        from: Address,
        digit: Digit,
        post: &mut Post<Digit>,
    ) -> Result<(), Contradiction> {
        match task {
            // The article's `square`. It listens on after it is solved, to catch a contradiction.
            Task::Square(left) if left.contains(digit) => {
                left.remove(digit);
                if left.is_empty() {
                    return Err(Contradiction);
                } else if let Some(solution) = left.single() {
                    post.send(self.done(), solution);
                }
            }
            Task::Square(_) => {}
            // The article's `Solve` and `eliminate`.
            Task::Coordinator => {
                let solved = self.shape.cell_at(from.index());
                self.shape.peers(solved).for_each(|peer| post.send(self.elim(peer), digit));
            }
        }
        Ok(())
    }
}

impl Deducer for Squares {
    /// The article's `Set`: a square is sent each digit that it cannot hold.
    fn restrict(&self, cell: Cell, digits: DigitSet, post: &mut Post<Digit>) {
        let others = DigitSet::all(self.shape) - digits;
        others.iter().for_each(|digit| post.send(self.elim(cell), digit));
    }

    fn candidates(&self, tasks: &[Task], cell: Cell) -> DigitSet {
        match tasks[self.elim(cell).index()] {
            Task::Square(left) => left,
            Task::Coordinator => DigitSet::EMPTY,
        }
    }
}
