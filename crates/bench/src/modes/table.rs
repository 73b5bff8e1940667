//! What a table costs: the same puzzles as lines, and as a CSV file with a solution column.

use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use clap::Args;
use ninefold_format::{Notation, write_grid};
use ninefold_grid::Plain;
use ninefold_run::Budget;
use ninefold_search::{Backend, Goal, Searcher};

use crate::answer::{Judge, Task};
use crate::entrant::{Entrant, Side};
use crate::input;
use crate::options::{Common, Subject};
use crate::race::Race;
use crate::report::{self, Summary};

#[derive(Args)]
pub struct Table {
    #[command(flatten)]
    subject: Subject,
    /// Use this many threads [default: all cores]
    #[arg(short = 'j', long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Put this many puzzles in each file
    #[arg(long, value_name = "N", default_value = "1000000")]
    puzzles: NonZeroUsize,
    /// Time each file this many times
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZeroUsize,
    #[command(flatten)]
    common: Common,
}

impl Table {
    pub fn run(self) -> Result<()> {
        let command = self.subject.command(Task::Verdict, self.threads.map(NonZeroUsize::get))?;
        let collections = input::read(&self.subject.inputs)?;
        for backend in self.common.backends() {
            // A ratio is a peer's time over ours, so the table runs as the peer.
            let entrants = [("lines", Side::Ours), ("CSV", Side::Peer)]
                .map(|(name, side)| Entrant::new(name, side, command.clone()).on(backend));
            report::race_head("Puzzles", &entrants)?;
            for (name, originals) in &collections {
                let shuffles = input::shuffles(originals, self.common.seed);
                let puzzles: Vec<Plain> = shuffles.take(self.puzzles.get()).collect();
                let lines = input::write(&puzzles)?;
                let table = input::scratch(&csv(&puzzles)?, ".csv")?;
                let mut judge = Judge::new(Task::Verdict, &puzzles);
                let mut race = Race::new(&entrants, self.common.time_limit);
                for _ in 0..self.rounds.get() {
                    race.round(
                        |entrant| if entrant.side == Side::Ours { &lines } else { &table },
                        |entrant, output| judge.check(&entrant.name, output),
                    )?;
                }
                report::row(name, &Summary::Median.cells(puzzles.len(), &race))?;
            }
            report::end()?;
        }
        Ok(())
    }
}

/// A header, then each puzzle with 0 for a blank, a comma and its solution.
fn csv(puzzles: &[Plain]) -> Result<Vec<u8>> {
    let searcher = Searcher::new(Budget::default(), NonZeroUsize::MIN, Backend::best());
    let mut text = b"quizzes,solutions\n".to_vec();
    for batch in puzzles.chunks(4096) {
        let outcomes = searcher.search_together(&Vec::from_iter(batch), Goal::FIRST);
        for (puzzle, outcome) in batch.iter().zip(outcomes) {
            let outcome = outcome.unwrap_or_else(|| searcher.search(puzzle, Goal::FIRST));
            let solution = outcome.first.filter(|grid| grid.as_classic().is_some());
            let solution = solution.context("a table needs 9×9 puzzles that have solutions")?;
            text.extend(input::line(puzzle).replace('.', "0").bytes().chain(*b","));
            write_grid(&mut text, &solution, Notation::default());
            text.push(b'\n');
        }
    }
    Ok(text)
}
