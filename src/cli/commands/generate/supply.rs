//! Running the generator, with its progress on show.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use ninefold_compose::{Composed, Generator, Shortfall};
use ninefold_run::Stop;

use crate::console::Console;
use crate::run;
use crate::status::{Status, Tally};

/// The puzzles of one run, and how it went.
pub struct Supply<'a> {
    generator: Generator,
    wanted: u64,
    console: &'a Console,
    made: Tally,
    shortfall: Option<Shortfall>,
}

impl<'a> Supply<'a> {
    pub fn new(generator: Generator, wanted: u64, console: &'a Console) -> Supply<'a> {
        console.expected.store(wanted, Relaxed);
        Supply { generator, wanted, console, made: Tally::default(), shortfall: None }
    }

    /// Hands `keep` the puzzles as they come, until it breaks or the run is over.
    pub fn for_each_batch(&mut self, mut keep: impl FnMut(Vec<Composed>) -> ControlFlow<()>) {
        let console = self.console;
        console.with_progress(false, || {
            while let Some(batch) = self.next_batch() {
                batch.iter().for_each(|_| self.made.add(Status::Unique));
                console.answered.store(self.made.total(), Relaxed);
                if keep(batch).is_break() {
                    break;
                }
            }
        });
    }

    /// Why it gave up, if it did.
    pub fn shortfall(&self) -> Option<String> {
        let reason = self.shortfall.as_ref().filter(|shortfall| shortfall.stop == Stop::Spent)?;
        let (made, wanted) = (self.made.total(), self.wanted);
        Some(format!("made {made} of {wanted}; {reason}; --timeout sets how long to try"))
    }

    pub fn stats(&self, time: Duration) -> String {
        let attempts = [("attempts", self.generator.attempts())];
        run::stats(&self.made, time, self.generator.searcher(), &attempts)
    }

    fn next_batch(&mut self) -> Option<Vec<Composed>> {
        let batch = self.generator.next_batch(|made| self.console.attempts.store(made, Relaxed));
        batch.map_err(|shortfall| self.shortfall = Some(shortfall)).ok().filter(|it| !it.is_empty())
    }
}
