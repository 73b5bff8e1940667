//! Running a job on every record, on every core, with results in input order.
//!
//! All workers are alike. Each takes a chunk from the [`Source`], parses it, has the job answer
//! together what it can, and hands the bytes to the [`Ordered`] writer. The records left over are
//! answered alone, in order, on whichever cores are spare, so a slow one holds up only the writing
//! of those after it.
//!
//! There is no deadlock, because the first unwritten record is never behind a wait: chunks and
//! leftovers are both started in order, and a thread waits for the writer only when it has no record
//! in hand, or has one that is not the first.

mod ordered;
mod pace;
mod sink;
mod source;
mod turns;

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ninefold_format::{Options, Record};
use ninefold_grid::Plain;
use ninefold_search::Searcher;

use crate::console::{Console, Note, NoteKind};
use crate::report::{Origin, Report, Results, Style, Target};
use crate::status::Status;
pub use ordered::Ordered;
pub use pace::Pace;
pub use sink::Sink;
pub use source::{Chunk, Source};
pub use turns::Turns;

/// A long answer is sent on when it has this many bytes, or its oldest have waited this long.
const PART_BYTES: usize = 128 << 10;
const PART_TIME: Duration = Duration::from_millis(20);

/// The run was stopped before this record had its answer.
pub struct Cancelled;

/// What a command does with each puzzle.
pub trait Job: Sync {
    /// What is found for a puzzle in a batch.
    type Found;

    /// The command's own fields in JSON and CSV.
    const COLUMNS: &[&str];

    /// Whether it needs [`Job::in_order`], for which batches wait on each other.
    const IS_SEQUENTIAL: bool = false;

    /// Whether its results are grids, one for each record, and so worth drawing at a terminal.
    fn is_drawn(&self) -> bool {
        false
    }

    /// What it writes, if it has a say beside `--format`.
    fn target(&self) -> Option<Target> {
        None
    }

    /// Whether a record with this status went as asked.
    fn accepts(&self, status: Status) -> bool;

    /// Works on a batch, spending little on each puzzle. Those that get `None` go to [`Job::alone`].
    fn together(&self, searcher: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Self::Found>>;

    /// Goes over what [`Job::together`] found, one batch at a time and in input order.
    fn in_order(&self, _batch: &mut [Option<Self::Found>]) {}

    /// Reports what [`Job::together`] found.
    fn report(&self, task: Task, found: &Self::Found, out: &mut Report) -> Result<(), Cancelled>;

    /// Works on one puzzle for as long as it takes, and reports it.
    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled>;

    /// For `--stats`: the work that it did with no help from the engines, by name.
    fn work(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }
}

/// A record that has a puzzle.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub record: &'a Record<'a>,
    pub puzzle: &'a Plain,
    /// The record's place among all the run's, from 0.
    pub place: u64,
}

/// The report of one record, which may be too long to hold.
pub struct Stream<'a, 'run> {
    pub report: Report<'a>,
    ordered: &'a Ordered<'run>,
    place: u64,
    last_sent: Instant,
}

impl Stream<'_, '_> {
    /// Sends on what is reported so far, if it is time to. It may wait for the record's turn.
    pub fn send_part(&mut self) -> Result<(), Cancelled> {
        let must = self.report.results.bytes.len() >= PART_BYTES;
        if must || self.last_sent.elapsed() >= PART_TIME {
            self.ordered.send_part(self.place, &mut self.report.results, must)?;
            self.last_sent = Instant::now();
        }
        Ok(())
    }
}

/// What the workers of one run share.
pub struct Pipeline<'a, J> {
    pub job: &'a J,
    pub searcher: &'a Searcher,
    pub options: &'a Options,
    pub style: &'a Style,
    pub console: &'a Console,
    pub ordered: Ordered<'a>,
    pub pace: &'a Pace,
    pub turns: Turns,
}

/// A worker's empty buffers. Freed after each chunk, their pages would have to be faulted in again.
#[derive(Default)]
struct Buffers {
    records: Vec<Record<'static>>,
    bytes: Vec<u8>,
}

impl<J: Job> Pipeline<'_, J> {
    /// Answers every record, unless the run is cancelled first.
    pub fn run(&self, mut source: Source) {
        // Threads cost more than a small input does, so they start only when input is piling up.
        let (mut chunk, mut buffers) = (Chunk::default(), Buffers::default());
        loop {
            if !source.fill(&mut chunk) {
                return;
            }
            if chunk.has_backlog {
                break;
            }
            self.process(&chunk, &mut buffers);
        }
        source.put_back(chunk);
        let source = Mutex::new(source);
        self.searcher.cores().share(self.pace.workers(), || self.work(&source));
    }

    fn work(&self, source: &Mutex<Source>) {
        let (mut chunk, mut buffers) = (Chunk::default(), Buffers::default());
        let cores = self.searcher.cores();
        loop {
            self.ordered.wait_for_room(u64::MAX);
            let mut source = source.try_lock().unwrap_or_else(|_| cores.lend(|| lock(source)));
            if !source.fill(&mut chunk) {
                return self.ordered.wake();
            }
            drop(source);
            self.process(&chunk, &mut buffers);
        }
    }

    fn process(&self, chunk: &Chunk, buffers: &mut Buffers) {
        if let Some(text) = chunk.failure.clone() {
            self.in_turn(chunk.first..chunk.first + 1, &mut []);
            let notes = vec![Note { kind: NoteKind::UnreadableFile, text }];
            let results = &mut Results { notes, ..Results::default() };
            return self.ordered.send(chunk.first..chunk.first + 1, results);
        }
        let started = Instant::now();
        let Buffers { mut records, bytes } = std::mem::take(buffers);
        records.extend(chunk.frames.iter().map(|frame| frame.read(&chunk.text, self.options)));
        let origin = Origin { file: chunk.file, header: chunk.header.as_deref() };
        let mut report = Report::new(self.style, self.console, origin, bytes);
        let Ok(left) = self.answer_together(chunk.first, &records, &mut report) else {
            return self.ordered.wake();
        };
        self.searcher.cores().for_each(left.len(), |index| {
            if self.answer_alone(origin, left[index]).is_err() {
                self.ordered.wake();
            }
        });
        self.pace.observe(chunk.length, started.elapsed());
        // Collecting nothing in place keeps the allocation, and ends the borrow of the chunk.
        buffers.records = records.into_iter().map_while(|_| None).collect();
        buffers.bytes = report.results.bytes;
    }

    /// Sends every run of records that are answered together, and returns the others.
    fn answer_together<'r>(
        &self,
        first: u64,
        records: &'r [Record],
        report: &mut Report,
    ) -> Result<Vec<Task<'r>>, Cancelled> {
        let mut puzzles = Vec::with_capacity(records.len());
        puzzles.extend(records.iter().filter_map(|record| record.puzzle.as_ref().ok()));
        let mut found = self.job.together(self.searcher, &puzzles);
        self.in_turn(first..first + records.len() as u64, &mut found);
        let (mut found, mut left, mut unsent) = (found.iter(), Vec::new(), first);
        for (place, record) in (first..).zip(records) {
            let Ok(puzzle) = &record.puzzle else {
                report.unreadable(record);
                continue;
            };
            let task = Task { record, puzzle, place };
            if let Some(Some(found)) = found.next() {
                self.job.report(task, found, report)?;
            } else {
                self.ordered.send(unsent..place, &mut report.results);
                unsent = place + 1;
                left.push(task);
            }
        }
        self.ordered.send(unsent..first + records.len() as u64, &mut report.results);
        Ok(left)
    }

    fn in_turn(&self, places: Range<u64>, found: &mut [Option<J::Found>]) {
        if J::IS_SEQUENTIAL {
            self.turns.take(places, || self.job.in_order(found));
        }
    }

    fn answer_alone(&self, origin: Origin, task: Task) -> Result<(), Cancelled> {
        let place = task.place;
        if self.searcher.budget().is_cancelled() {
            return Err(Cancelled);
        }
        let report = Report::new(self.style, self.console, origin, Vec::with_capacity(128));
        let mut stream =
            Stream { report, ordered: &self.ordered, place, last_sent: Instant::now() };
        let answered = self.job.alone(self.searcher, task, &mut stream);
        let results = &mut stream.report.results;
        if answered.is_err() {
            return self.ordered.send_part(place, results, false).and(answered);
        }
        // Short answers are bounded by the size of their chunk. Long ones must not pile up.
        let is_long = results.bytes.len() > 1024;
        self.ordered.send(place..place + 1, results);
        if is_long {
            self.ordered.wait_for_room(place);
        }
        Ok(())
    }
}

/// A panic ends the process, so no lock is ever seen poisoned.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
