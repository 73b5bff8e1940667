//! `shuffle`: each copy is the whole record, with its puzzle and its solutions under one symmetry.

use clap::value_parser;
use ninefold_format::results::names_of;
use ninefold_ops::shuffle::{Image, Original, Shuffle, Shuffled};
use ninefold_ops::{Failure, Found, Task};
use ninefold_run::Stop;

use crate::args::Common;
use crate::console;
use crate::report::{Report, Reporter};
use crate::run::{Exit, run};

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
        let seed = options.common.resume.pick_seed(options.common.output.as_deref());
        console::say(&format!("--seed {seed} repeats this run"));
        seed
    });
    let shuffle = Shuffle { copies: options.copies, seed };
    run(&shuffle, &shuffle, &options.common)
}

impl Reporter<()> for Shuffle {
    const WRITES_GRIDS: bool = true;

    fn write(&self, task: Task, _: Found<()>, out: &mut Report) -> Result<(), Failure> {
        let original = Original::new(task)?;
        for symmetry in self.symmetries(task) {
            let Image { puzzle, fields, output } = original.map(&symmetry);
            out.write_record(Task { puzzle: &puzzle, ..task }, fields, &output);
            out.send_part().continue_value().ok_or(Stop::Cancelled)?;
        }
        Ok(())
    }

    fn columns(&self) -> Vec<&'static str> {
        names_of::<Shuffled>()
    }

    fn is_drawn(&self) -> bool {
        self.copies == 1
    }
}
