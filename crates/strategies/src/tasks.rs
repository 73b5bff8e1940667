//! Tasks with mailboxes, run by any number of threads: what goroutines and channels are to Go.
//!
//! A task has private state and one mailbox, and acts only on receiving a message. A mailbox has
//! room for all that its design can ever send to it, so no send blocks.
//!
//! The invariant: a task with mail is *awake*, and an awake task is in the pool, is being run, or
//! is on the list of the turn that woke it. So when the pool gives [`Turn::Idle`], every mailbox is
//! empty and every task is asleep. That is quiescence, found exactly and with no timer.

use std::collections::VecDeque;
use std::sync::atomic::Ordering::Relaxed;

use crate::board::Contradiction;
use crate::pool::{Order, Pool, Turn};
use crate::search::{Over, Search, Worker};
use crate::sync::atomic::AtomicBool;
use crate::sync::{Mutex, MutexGuard, lock};

/// What a message costs, in visits to a cell.
const MESSAGE_EFFORT: usize = 4;

/// Where a task's mail goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(u32);

impl Address {
    /// The sender of clues and guesses, which is no task.
    pub const OUTSIDE: Address = Address(u32::MAX);

    pub(crate) fn new(index: usize) -> Address {
        Address(index as u32)
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Some tasks, and how they behave.
pub(crate) trait Design: Sync {
    /// A task's private state.
    type Task: Clone + PartialEq + Send;
    type Message: Send;

    /// Addresses run from 0 to this.
    fn task_count(&self) -> usize;

    fn new_task(&self, address: Address) -> Self::Task;

    /// The most messages that a mailbox can be sent between two quiescent moments.
    fn capacity(&self, address: Address) -> usize;

    /// Has the task at [`Post::sender`] act on a message.
    fn receive(
        &self,
        task: &mut Self::Task,
        from: Address,
        message: Self::Message,
        post: &mut Post<Self::Message>,
    ) -> Result<(), Contradiction>;
}

struct Mailbox<M> {
    letters: VecDeque<(Address, M)>,
    capacity: usize,
    is_awake: bool,
}

impl<M> Mailbox<M> {
    /// The oldest letter. Finding none puts the task to sleep, under the same lock as a send.
    fn take(&mut self) -> Option<(Address, M)> {
        self.is_awake = !self.letters.is_empty();
        self.letters.pop_front()
    }
}

/// The means to send, for the length of a turn.
pub(crate) struct Post<'a, M> {
    pub(crate) sender: Address,
    mailboxes: &'a [Mutex<Mailbox<M>>],
    woken: &'a mut Vec<Address>,
    sent: usize,
}

impl<M> Post<'_, M> {
    pub(crate) fn send(&mut self, to: Address, message: M) {
        let mut mailbox = lock(&self.mailboxes[to.index()]);
        debug_assert!(mailbox.letters.len() < mailbox.capacity, "mailbox {to:?} is full");
        mailbox.letters.push_back((self.sender, message));
        self.sent += 1;
        if !std::mem::replace(&mut mailbox.is_awake, true) {
            self.woken.push(to);
        }
    }
}

/// A design's tasks, alive.
pub(crate) struct System<'d, D: Design> {
    design: &'d D,
    tasks: Vec<Mutex<D::Task>>,
    mailboxes: Vec<Mutex<Mailbox<D::Message>>>,
    /// Once it is set, mail is thrown away, so that quiescence comes soon.
    is_contradicted: AtomicBool,
}

impl<'d, D: Design> System<'d, D> {
    pub(crate) fn new(design: &'d D, search: &Search) -> Result<Self, Over> {
        let addresses = (0..design.task_count()).map(Address::new);
        let letters: usize = addresses.clone().map(|address| design.capacity(address)).sum();
        let task_bytes = size_of::<Mutex<D::Task>>() + size_of::<Mutex<Mailbox<D::Message>>>();
        let letter_bytes = size_of::<(Address, D::Message)>();
        search.reserve(addresses.len() * task_bytes + letters * letter_bytes)?;
        let mut tasks = Vec::with_capacity(addresses.len());
        let mut mailboxes = Vec::with_capacity(addresses.len());
        for address in addresses {
            if address.index() % 1024 == 1023 {
                search.spend(100)?;
            }
            let capacity = design.capacity(address);
            let letters = VecDeque::with_capacity(capacity);
            tasks.push(Mutex::new(design.new_task(address)));
            mailboxes.push(Mutex::new(Mailbox { letters, capacity, is_awake: false }));
        }
        Ok(System { design, tasks, mailboxes, is_contradicted: AtomicBool::new(false) })
    }

    /// Runs the tasks on every thread. At each quiescent moment, the start included, one thread
    /// calls `at_rest`, which must send something or say that the search is over.
    pub(crate) fn run(
        &self,
        search: &Search,
        at_rest: impl Fn(&mut Post<D::Message>, &mut Worker) -> Result<(), Over> + Sync,
    ) {
        let awake = Pool::new(Order::OldestFirst, []);
        search.on_threads(|worker| {
            awake.work(|turn, woken| {
                let (sender, mailboxes) = (Address::OUTSIDE, &self.mailboxes);
                let mut post = Post { sender, mailboxes, woken, sent: 0 };
                match turn {
                    Turn::Item(address) => self.read_mail(address, &mut post),
                    Turn::Idle => {
                        debug_assert!(mailboxes.iter().all(|mailbox| !lock(mailbox).is_awake));
                        at_rest(&mut post, worker)?;
                    }
                }
                worker.counts.messages += post.sent as u64;
                worker.exert((post.sent + 1) * MESSAGE_EFFORT)
            })
        });
    }

    fn read_mail(&self, address: Address, post: &mut Post<D::Message>) {
        post.sender = address;
        let mut task = self.task(address.index());
        let next_letter = || lock(&self.mailboxes[address.index()]).take();
        while let Some((from, message)) = next_letter() {
            if !self.is_contradicted.load(Relaxed)
                && self.design.receive(&mut task, from, message, post).is_err()
            {
                self.is_contradicted.store(true, Relaxed);
            }
        }
    }

    /// A task's state. Others may look at it only at rest.
    pub(crate) fn task(&self, index: usize) -> MutexGuard<'_, D::Task> {
        lock(&self.tasks[index])
    }

    /// Whether a task has met a contradiction since this was last asked.
    pub(crate) fn take_contradiction(&self) -> bool {
        self.is_contradicted.swap(false, Relaxed)
    }
}
