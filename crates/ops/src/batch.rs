//! Running an operation on many puzzles.
//!
//! A batch has two stages. First the operation answers together whatever it can, on one thread: that
//! is where 9×9 puzzles share vector lanes. Then the rest are answered one by one, on every core that
//! is spare, since any one of them may take long.

use std::ops::Range;

use ninefold_grid::Plain;
use ninefold_search::Searcher;

use crate::{Answer, Operation, Status, Task};

/// So that a core with a slow batch does not finish long after the others.
const BATCHES_PER_CORE: usize = 4;

/// Some tasks, on their way through the two stages.
pub struct Batch<'a, O> {
    operation: &'a O,
    searcher: &'a Searcher,
    tasks: &'a [Task<'a>],
    /// The tasks that the first stage has passed over.
    left: Vec<&'a Task<'a>>,
}

impl<'a, O: Operation> Batch<'a, O> {
    /// A batch that has not begun.
    pub fn new(operation: &'a O, searcher: &'a Searcher, tasks: &'a [Task<'a>]) -> Batch<'a, O> {
        Batch { operation, searcher, tasks, left: Vec::new() }
    }

    /// The first stage: every task in order, with its answer if it has one yet.
    #[inline]
    pub fn together(&mut self) -> impl Iterator<Item = (&'a Task<'a>, Option<Answer<O::Output>>)> {
        let mut answers = self.operation.together(self.searcher, self.tasks).fuse();
        self.tasks.iter().map(move |task| {
            let answer = answers.next().flatten();
            if answer.is_none() {
                self.left.push(task);
            }
            (task, answer)
        })
    }

    /// The second stage: `answer` of each task that the first left, started and returned in order.
    pub fn rest<T: Send>(self, answer: impl Fn(Task<'a>) -> T + Sync) -> Vec<T> {
        self.searcher.cores().map(self.left, |&task| answer(task))
    }
}

/// Both stages: `keep` of each task's answer, in order. Once the run is cancelled, what is not yet
/// begun is a time-out.
pub fn answer_batch<O: Operation, T: Send>(
    operation: &O,
    searcher: &Searcher,
    tasks: &[Task],
    keep: impl Fn(Answer<O::Output>) -> T + Sync,
) -> impl Iterator<Item = T> {
    let mut batch = Batch::new(operation, searcher, tasks);
    let quick: Vec<Option<T>> = batch.together().map(|(_, answer)| answer.map(&keep)).collect();
    let slow = batch.rest(|task| match searcher.budget().is_cancelled() {
        true => keep(Err(Status::Timeout.into())),
        false => keep(operation.answer(searcher, task)),
    });
    let mut slow = slow.into_iter();
    quick.into_iter().map(move |kept| kept.or_else(|| slow.next()).expect("each task has a stage"))
}

/// Cuts `count` puzzles that are all at hand into batches of the size that the engines want.
pub fn ranges(
    searcher: &Searcher,
    count: usize,
) -> impl ExactSizeIterator<Item = Range<usize>> + Send + use<> {
    let share = count.div_ceil(searcher.cores().total().saturating_mul(BATCHES_PER_CORE));
    let size = share.clamp(*Searcher::BATCH_SIZES.start(), *Searcher::BATCH_SIZES.end());
    (0..count).step_by(size).map(move |start| start..count.min(start + size))
}

/// `keep` of the answer for each of `count` tasks, in order, on all the cores.
pub fn answer_all<'a, O: Operation, T: Send>(
    operation: &O,
    searcher: &Searcher,
    count: usize,
    task: impl Fn(usize) -> Task<'a> + Sync,
    keep: impl Fn(Answer<O::Output>) -> T + Sync,
) -> Vec<T> {
    let batches = searcher.cores().map(ranges(searcher, count), |range| {
        let tasks: Vec<Task> =
            range.map(|index| Task { place: index as u64, ..task(index) }).collect();
        answer_batch(operation, searcher, &tasks, &keep).collect::<Vec<T>>()
    });
    let mut all = Vec::with_capacity(count);
    batches.into_iter().for_each(|mut batch| all.append(&mut batch));
    all
}

/// Gives the plain puzzles among `tasks` to an engine that answers many at once, and lines up what it
/// finds with the tasks again.
#[inline]
pub(crate) fn with_plain<'a, T>(
    tasks: &'a [Task],
    engine: impl FnOnce(&[&Plain]) -> Vec<Option<T>>,
) -> impl Iterator<Item = Option<(Task<'a>, T)>> {
    let mut puzzles = Vec::with_capacity(tasks.len());
    puzzles.extend(tasks.iter().filter_map(|task| task.puzzle.plain().ok()));
    let mut found = engine(&puzzles).into_iter();
    tasks.iter().map(move |&task| {
        task.puzzle.plain().ok()?;
        Some((task, found.next()??))
    })
}

/// A first stage for an operation that is too quick to be worth handing a task to another core.
pub(crate) fn in_place<O: Operation>(
    operation: &O,
    searcher: &Searcher,
    tasks: &[Task],
) -> impl Iterator<Item = Option<Answer<O::Output>>> {
    let tasks = tasks.iter().take_while(|_| !searcher.budget().is_cancelled());
    tasks.map(|&task| Some(operation.answer(searcher, task)))
}
