//! `split`: each part is a result of its own.

use clap::value_parser;
use ninefold_format::results::names_of;
use ninefold_ops::split::{Part, Split};
use ninefold_ops::{Failure, Found, Task};

use crate::args::Common;
use crate::report::{Report, Reporter, Shown};
use crate::run::{Exit, run};

#[derive(clap::Args)]
pub struct Options {
    /// About how many parts to make of each puzzle
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    parts: u32,
    #[command(flatten)]
    common: Common,
}

pub fn execute(options: &Options) -> Result<Exit, String> {
    run(&Split { parts: options.parts as usize }, options, &options.common)
}

impl Reporter<Part> for Options {
    fn write(
        &self,
        task: Task,
        Found { status, output }: Found<Part>,
        out: &mut Report,
    ) -> Result<(), Failure> {
        if let Some(part) = &output.part {
            out.write(task, status, &[Shown::Puzzle(&part.value)], &output, None);
        }
        Ok(())
    }

    fn columns(&self) -> Vec<&'static str> {
        names_of::<Part>()
    }
}
