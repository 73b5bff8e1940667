//! Work that threads take from and add to, and the exact moment when it runs out.
//!
//! This is the fringe of Algorithm 6 in Shawn Lee's "Efficient Parallel Sudoku Solver via Thread
//! Management & Data Sharing Methods": a lock, a condition variable and a count of waiting threads.
//! It also holds the branches of `fork`, and the tasks that have mail.
//!
//! Only a thread that is not waiting can add an item. So when a thread finds the pool empty and all
//! the others waiting, nothing can ever arrive. In the paper that thread waits too, and nobody is
//! left to wake it. Here it gets [`Turn::Idle`] instead, and either adds work or closes the pool,
//! which wakes everybody.

use std::collections::VecDeque;

use crate::search::Over;
use crate::sync::{Condvar, Mutex, lock, unpoisoned};

/// Which item is taken next.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    NewestFirst,
    OldestFirst,
}

/// What a thread is given to do.
pub(crate) enum Turn<T> {
    Item(T),
    /// There is no item, and no other thread has a turn until this one ends.
    Idle,
}

pub(crate) struct Pool<T> {
    order: Order,
    state: Mutex<State<T>>,
    changed: Condvar,
}

struct State<T> {
    items: VecDeque<T>,
    /// Threads that have joined. One that starts late, or never, is not waited for.
    threads: usize,
    waiting: usize,
    /// A thread has been told to wake, and has yet to. It will wake the next one itself.
    is_waking: bool,
    is_closed: bool,
}

impl<T> Pool<T> {
    pub(crate) fn new(order: Order, items: impl IntoIterator<Item = T>) -> Pool<T> {
        let items = items.into_iter().collect();
        let state = State { items, threads: 0, waiting: 0, is_waking: false, is_closed: false };
        Pool { order, state: Mutex::new(state), changed: Condvar::new() }
    }

    /// Joins in, and calls `take_turn` until it says on some thread that the work is over. What it
    /// puts in its second argument enters the pool when the turn ends.
    pub(crate) fn work(
        &self,
        mut take_turn: impl FnMut(Turn<T>, &mut Vec<T>) -> Result<(), Over>,
    ) -> Result<(), Over> {
        // However a thread leaves, even by a panic, nobody is left waiting for it.
        scopeguard::defer! {
            lock(&self.state).is_closed = true;
            self.changed.notify_all();
        }
        lock(&self.state).threads += 1;
        let mut made = Vec::new();
        loop {
            take_turn(self.next_turn(&mut made)?, &mut made)?;
        }
    }

    fn next_turn(&self, made: &mut Vec<T>) -> Result<Turn<T>, Over> {
        let mut state = lock(&self.state);
        state.items.extend(made.drain(..));
        while !state.is_closed {
            let item = match self.order {
                Order::NewestFirst => state.items.pop_back(),
                Order::OldestFirst => state.items.pop_front(),
            };
            if let Some(item) = item {
                if !state.items.is_empty() && state.waiting > 0 && !state.is_waking {
                    state.is_waking = true;
                    self.changed.notify_one();
                }
                return Ok(Turn::Item(item));
            }
            if state.waiting + 1 == state.threads {
                return Ok(Turn::Idle);
            }
            state.waiting += 1;
            state = unpoisoned(self.changed.wait(state));
            state.waiting -= 1;
            state.is_waking = false;
        }
        Err(Over)
    }
}
