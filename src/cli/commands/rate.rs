//! `rate`.

use ninefold_format::results::names_of;
use ninefold_ops::rate::{Rate, Rating, Technique};
use ninefold_ops::{Failure, Found, Task};

use crate::args::Common;
use crate::report::{Report, Reporter, Shown};
use crate::run::{Exit, run};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    common: Common,
}

pub fn execute(options: &Options) -> Result<Exit, String> {
    run(&Rate, options, &options.common)
}

impl Reporter<Rating> for Options {
    const USES_FIELDS: bool = false;

    fn write(
        &self,
        task: Task,
        Found { status, output }: Found<Rating>,
        out: &mut Report,
    ) -> Result<(), Failure> {
        let technique = output.technique.map_or("-", Technique::name);
        let scores = output.to_string();
        out.write(
            task,
            status,
            &[&scores, output.level.name(), technique].map(Shown::Text),
            &output,
            None,
        );
        Ok(())
    }

    fn columns(&self) -> Vec<&'static str> {
        names_of::<Rating>()
    }
}
