//! `shuffle`: each copy is the whole record, with its puzzle and its solutions under one symmetry.

mod original;
mod rewrite;

use std::hash::{BuildHasher, RandomState};

use clap::value_parser;
use ninefold_grid::{Plain, Symmetry};
use ninefold_search::Searcher;

use crate::args::Common;
use crate::console;
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::Report;
use crate::run::run;
use crate::status::{Exit, Status};
use original::Original;

/// A batch's results are held until it ends, so more copies than this are sent on as they are made.
const MOST_HELD: u64 = 8;

#[derive(clap::Args)]
pub struct Options {
    /// How many to write for each puzzle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    copies: u64,
    /// The same seed and input give the same copies [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    common: Common,
}

pub fn execute(options: &Options) -> Result<Exit, String> {
    let seed = options.seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) >> 32;
        console::say(&format!("--seed {seed} repeats this run"));
        seed
    });
    run(&Shuffle { copies: options.copies, seed }, &options.common)
}

struct Shuffle {
    copies: u64,
    seed: u64,
}

impl Shuffle {
    /// It depends on nothing but the seed, the record's place and the copy's number. The odd factors
    /// keep those apart; a symmetry mixes its own seed.
    fn symmetry(&self, task: Task, copy: u64) -> Symmetry {
        let run = self.seed.wrapping_mul(0xd134_2543_de82_ef95);
        let record = task.place.wrapping_mul(0xaf25_1af3_b0f0_25b5);
        Symmetry::from_seed(task.puzzle.shape(), run.wrapping_add(record).wrapping_add(copy))
    }
}

/// The record to copy, unless it has to be refused.
fn read<'a, 'r: 'a>(task: Task<'a>, out: &mut Report<'r>) -> Option<Original<'a>> {
    let original = Original::new(task.record, task.puzzle, out.fields(task.record));
    original.inspect_err(|cause| out.refuse(task.record, cause)).ok()
}

impl Job for Shuffle {
    type Found = ();

    const COLUMNS: &[&str] = &["solution"];

    fn is_drawn(&self) -> bool {
        self.copies == 1
    }

    fn accepts(&self, status: Status) -> bool {
        status == Status::Ok
    }

    fn together(&self, _: &Searcher, puzzles: &[&Plain]) -> Vec<Option<()>> {
        vec![(self.copies <= MOST_HELD).then_some(()); puzzles.len()]
    }

    fn report(&self, task: Task, (): &(), out: &mut Report) -> Result<(), Cancelled> {
        if let Some(original) = read(task, out) {
            (0..self.copies).for_each(|copy| original.write(&self.symmetry(task, copy), out));
            out.count(Status::Ok);
        }
        Ok(())
    }

    fn alone(&self, _: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        if let Some(original) = read(task, &mut out.report) {
            for copy in 0..self.copies {
                original.write(&self.symmetry(task, copy), &mut out.report);
                out.send_part()?;
            }
            out.report.count(Status::Ok);
        }
        Ok(())
    }
}
