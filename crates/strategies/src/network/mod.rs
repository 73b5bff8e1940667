//! `network`: a task and a mailbox for each candidate and each group, none knowing its position.
//!
//! After dkmccandless's "A Concurrent Sudoku Solver with Channels" (Sudokami). `send_once` is its
//! protocol, `confer` is the next step that it proposes, and `wiring` joins the tasks up.
//! [`record`] keeps every message, for replay.

mod confer;
mod message;
mod send_once;
mod wiring;

use std::num::NonZeroUsize;

use ninefold_grid::{Cell, Digit, DigitSet, Plain, Shape};
use ninefold_run::{Budget, Cores};
use ninefold_search::Goal;

use crate::board::Contradiction;
use crate::guess::{self, Deducer};
use crate::search::{Over, Search};
use crate::sync::{Mutex, lock, unpoisoned};
pub use crate::tasks::Address;
use crate::tasks::{Design, Post};
use crate::{Plan, Run};
use confer::Delegate;
pub use message::Message;
use send_once::{Candidate, Group};
pub use wiring::Role;
use wiring::{GROUPS_PER_CANDIDATE, Wiring};

/// Something that happened in a recorded run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A task read a message. [`Role::at`] says what an address stands for.
    Read {
        /// The sender.
        from: Address,
        /// The reader.
        to: Address,
        /// What it said.
        message: Message,
    },
    /// The message just read was a contradiction. Mail still unread is thrown away.
    Contradiction,
    /// The network was at rest. It keeps the first `depth` of the guesses in force, forgets all
    /// that came after them, and tries another.
    Guess {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
        /// How many guesses it rests on.
        depth: usize,
    },
}

/// Runs the network on this thread with the settings of `plan`, and returns all that happened, in
/// order. The events count against the memory cap.
pub fn record(plan: &Plan, budget: &Budget, puzzle: &Plain, goal: Goal) -> (Run, Vec<Event>) {
    let cores = Cores::new(NonZeroUsize::MIN);
    let events = Mutex::new(Vec::new());
    let run = Search::run(plan, budget, &cores, puzzle, goal, None, |search| {
        let log = |event| {
            // Doubled, to allow for the list's spare room.
            if search.reserve(2 * size_of::<Event>()).is_ok() {
                lock(&events).push(event);
            }
        };
        guess::solve(&Network::new(search, Some(&log))?, search)
    });
    (run, unpoisoned(events.into_inner()))
}

pub(crate) fn solve(search: &Search) -> Result<(), Over> {
    guess::solve(&Network::new(search, None)?, search)
}

type Log<'a> = &'a (dyn Fn(Event) + Sync);

struct Network<'a> {
    shape: Shape,
    wiring: Wiring,
    confers: bool,
    log: Option<Log<'a>>,
}

#[derive(Clone, PartialEq)]
enum Task {
    Candidate(Candidate),
    Group(Group, Option<Delegate>),
}

impl<'a> Network<'a> {
    fn new(search: &Search, log: Option<Log<'a>>) -> Result<Network<'a>, Over> {
        let (shape, confers) = (search.puzzle.shape(), search.plan.confers);
        Ok(Network { shape, wiring: Wiring::new(search)?, confers, log })
    }

    fn log(&self, event: Event) {
        if let Some(log) = self.log {
            log(event);
        }
    }

    fn deliver(
        &self,
        task: &mut Task,
        from: Address,
        message: Message,
        post: &mut Post<Message>,
    ) -> Result<(), Contradiction> {
        let (wiring, own) = (&self.wiring, post.sender);
        match (task, message) {
            (Task::Candidate(candidate), Message::Clue(value)) => {
                candidate.hear_clue(value, wiring.groups_of(own), post)?;
            }
            (Task::Candidate(candidate), Message::Value(value)) => {
                candidate.hear(value, wiring.groups_of(own), post);
            }
            (Task::Candidate(_), Message::Locked | Message::Either { .. }) => {}
            (Task::Group(group, delegate), _) => {
                if let Message::Value(value) = message {
                    group.hear(value, wiring.members_of(own), post)?;
                }
                if group.has_sent {
                    *delegate = None;
                } else if let Some(delegate) = delegate {
                    delegate.hear(from, message, wiring, post);
                }
            }
        }
        Ok(())
    }
}

impl Design for Network<'_> {
    type Task = Task;
    type Message = Message;

    fn task_count(&self) -> usize {
        self.wiring.task_count()
    }

    fn new_task(&self, address: Address) -> Task {
        if self.wiring.is_candidate(address) {
            Task::Candidate(Candidate::default())
        } else {
            Task::Group(Group::default(), self.confers.then(|| Delegate::new(self.shape.size())))
        }
    }

    fn capacity(&self, address: Address) -> usize {
        match (self.wiring.is_candidate(address), self.confers) {
            // A clue and a value from each group; then also a dismissal from each.
            (true, false) => 1 + GROUPS_PER_CANDIDATE,
            (true, true) => 1 + 2 * GROUPS_PER_CANDIDATE,
            // A value from each candidate; then also a message from each of their other groups.
            (false, false) => self.shape.size(),
            (false, true) => self.shape.size() * GROUPS_PER_CANDIDATE,
        }
    }

    fn receive(
        &self,
        task: &mut Task,
        from: Address,
        message: Message,
        post: &mut Post<Message>,
    ) -> Result<(), Contradiction> {
        self.log(Event::Read { from, to: post.sender, message });
        self.deliver(task, from, message, post).inspect_err(|_| self.log(Event::Contradiction))
    }
}

impl Deducer for Network<'_> {
    /// The article's `Clue`. Pencilmarks are clues too, about what is false.
    fn restrict(&self, cell: Cell, digits: DigitSet, post: &mut Post<Message>) {
        let is_given = digits.single().is_some();
        let told = if is_given { digits } else { DigitSet::all(self.shape) - digits };
        for digit in told.iter() {
            post.send(self.wiring.candidate(cell, digit), Message::Clue(is_given));
        }
    }

    fn candidates(&self, tasks: &[Task], cell: Cell) -> DigitSet {
        let is_false = |digit| {
            let task = &tasks[self.wiring.candidate(cell, digit).index()];
            matches!(task, Task::Candidate(Candidate { value: Some(false) }))
        };
        self.shape.digits().filter(|&digit| !is_false(digit)).collect()
    }

    fn note_guess(&self, cell: Cell, digit: Digit, depth: usize) {
        self.log(Event::Guess { cell, digit, depth });
    }
}
