//! The whole life of a process that solves one puzzle, with no option given.

use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Args;
use ninefold_grid::Plain;

use crate::answer::{Judge, Task};
use crate::entrant::Side;
use crate::input;
use crate::options::{Common, Peers, Subject};
use crate::race::Race;
use crate::report::{self, Summary};

#[derive(Args)]
pub struct StartUp {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    peers: Peers,
    /// Start each command this many times, on a new puzzle each time
    #[arg(long, value_name = "N", default_value = "1000")]
    rounds: NonZeroUsize,
    #[command(flatten)]
    common: Common,
}

impl StartUp {
    pub fn run(self) -> Result<()> {
        let command = self.subject.command(Task::Verdict, None)?;
        let entrants = [self.common.ours("ninefold", &command), self.peers.peers].concat();

        let collections = input::read(&self.subject.inputs)?;
        report::race_head("Runs", &entrants)?;
        for (name, originals) in collections {
            let mut race = Race::new(&entrants, self.common.time_limit);
            for puzzle in input::shuffles(&originals, self.common.seed).take(self.rounds.get()) {
                round(&mut race, &[puzzle])?;
            }
            report::row(&name, &Summary::Median.cells(self.rounds.get(), &race))?;
        }
        Ok(())
    }
}

/// A peer need not answer here: the yardstick is a program that does nothing.
fn round(race: &mut Race, puzzle: &[Plain; 1]) -> Result<()> {
    let file = input::write(puzzle)?;
    let mut judge = Judge::new(Task::Verdict, puzzle);
    race.round(
        |_| &file,
        |entrant, output| match (entrant.side, output) {
            (Side::Peer, []) => Ok(()),
            _ => judge.check(&entrant.name, output),
        },
    )
}
