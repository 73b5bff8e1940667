//! The far end of the pipeline: results that are in order go to the output.

use std::io::{self, ErrorKind};
use std::mem;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ninefold_format::results::Table;
use ninefold_ops::Tally;

use crate::console::{Console, NoteKind};
use crate::output::Output;
use crate::report::Results;
use crate::resume::{Checkpoint, Journal};
use crate::style::Style;

/// Takes results in order, and remembers how they went.
pub struct Sink<'a> {
    output: Output,
    tally: Tally,
    /// The write that failed. Nothing is written after it.
    failure: Option<io::Error>,
    style: &'a Style,
    console: &'a Console,
    pub(super) cancel: &'a AtomicBool,
    is_terminal: bool,
    has_begun: bool,
}

/// What became of a run's results.
pub struct Written {
    pub tally: Tally,
    pub has_results: bool,
    /// The output, yet to be closed. It is `None` if its reader has gone, and an error if a write failed.
    pub output: Result<Option<Output>, String>,
}

impl<'a> Sink<'a> {
    /// If the output is a draft that is being resumed, it goes on from the last checkpoint.
    pub fn new(
        mut output: Output,
        style: &'a Style,
        console: &'a Console,
        cancel: &'a AtomicBool,
    ) -> Sink<'a> {
        let Checkpoint { tally, bytes, .. } =
            output.journal.as_ref().map(Journal::checkpoint).unwrap_or_default();
        console.progress.answered.store(tally.total(), Relaxed);
        output.columns = style.table.iter().flat_map(Table::names).collect();
        let is_terminal = output.is_terminal();
        let has_begun = bytes > 0;
        Sink { output, tally, failure: None, style, console, cancel, is_terminal, has_begun }
    }

    /// The statuses of the records that are written, by this run and those that it continues.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Writes what comes after the last result. Records that all had none still make a whole file.
    pub fn finish(mut self) -> Written {
        if self.tally.total() > 0 && !mem::replace(&mut self.has_begun, true) {
            self.put(&self.style.header());
        }
        if self.has_begun {
            self.put(self.style.footer());
        }
        let output = match &self.failure {
            None => Ok(Some(self.output)),
            Some(error)
                if matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::Interrupted) =>
            {
                Ok(None)
            }
            Some(error) => Err(self.output.give_up(error)),
        };
        Written { tally: self.tally, has_results: self.has_begun, output }
    }

    /// Writes and empties `results`.
    pub fn write(&mut self, results: &mut Results) {
        self.write_with_memo(results, None);
    }

    /// The same, with a `memo` of what a resumed run would need to know of these results.
    pub fn write_with_memo(&mut self, results: &mut Results, memo: Option<String>) {
        let mut bytes = &results.bytes[..];
        if !bytes.is_empty() && !mem::replace(&mut self.has_begun, true) {
            self.put(&self.style.header());
            bytes = &bytes[self.style.separator().len()..];
        }
        self.put(bytes);
        results.bytes.clear();
        let notes = results.notes.drain(..);
        let tally = mem::take(&mut results.tally);
        if self.failure.is_none() {
            let notes = notes.inspect(|note| self.console.note(note));
            let failures = notes.filter(|note| note.kind == NoteKind::UnreadableFile).count();
            self.console.progress.answered.fetch_add(tally.total() + failures as u64, Relaxed);
            self.tally += tally;
            // A record is counted along with its last result, so only then is it whole.
            if tally.total() > 0 {
                self.mark(memo);
            }
        }
    }

    /// Makes a checkpoint, if all the results so far are those that an undisturbed run would have.
    fn mark(&mut self, memo: Option<String>) {
        if let Some(journal) = &mut self.output.journal
            && !self.cancel.load(Relaxed)
            && !self.console.has_noted(NoteKind::UnreadableFile)
            && let Err(error) = journal.mark(self.tally, memo)
        {
            self.fail(error);
        }
    }

    fn put(&mut self, bytes: &[u8]) {
        if bytes.is_empty() || self.failure.is_some() {
            return;
        }
        let mut write = || self.output.write(bytes, self.cancel);
        let written = if self.is_terminal { self.console.without_progress(write) } else { write() };
        if let Err(error) = written {
            self.fail(error);
        }
    }

    fn fail(&mut self, error: io::Error) {
        self.failure = Some(error);
        self.cancel.store(true, Relaxed);
    }
}
