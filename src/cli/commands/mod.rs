//! The commands. Each that reads puzzles is a [`Job`](crate::pipeline::Job).

mod all;
pub mod canon;
mod check;
mod compare;
mod convert;
mod count;
pub mod dedupe;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod minimize;
pub mod print;
pub mod rate;
mod reason;
pub mod shuffle;
mod solve;
mod split;
mod strategy;

use std::io::{self, ErrorKind, Write};

use clap::CommandFactory;
use ninefold_run::Stop;

use crate::args::{Cli, Command};
use crate::output::cannot_write;
use crate::pipeline::{Cancelled, Task};
use crate::report::Report;
use crate::run::run;
use crate::status::{Exit, Status};
pub use compare::CompareOptions;
pub use convert::TARGETS;
pub use strategy::StrategyOptions;

/// Carries a command out. An error is a message for the user.
pub fn execute(command: Command) -> Result<Exit, String> {
    match command {
        Command::Solve { all: true, limit, common, strategy, .. } => {
            strategy.run(all::All { limit }, &common)
        }
        Command::Solve { first, common, strategy, .. } => {
            strategy.run(solve::Solve::new(first, &common), &common)
        }
        Command::Count { limit, common, strategy } => strategy.run(count::Count { limit }, &common),
        Command::Check { minimal, common } => run(&check::Check { minimal }, &common),
        Command::Rate(options) => rate::execute(&options),
        Command::Explain(options) => explain::execute(&options),
        Command::Hint(options) => hint::execute(&options),
        Command::Generate(options) => generate::execute(&options),
        Command::Minimize(options) => minimize::execute(&options),
        Command::Canon(options) => canon::execute(&options),
        Command::Dedupe(options) => dedupe::execute(&options),
        Command::Shuffle(options) => shuffle::execute(&options),
        Command::Print(options) => print::execute(&options),
        Command::Split { parts, common } => run(&split::Split { parts: parts as usize }, &common),
        Command::Compare(options) => compare::compare(&options),
        Command::Convert { to, common } => run(&convert::Convert::new(to, &common), &common),
        Command::Completions { shell } => completions(shell),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<Exit, String> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
    match io::stdout().write_all(&script) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(cannot_write("standard output", &error))
        }
        _ => Ok(Exit::AsAsked),
    }
}

/// Reports a search that ended before it had its answer.
fn report_stop(task: Task, stop: Stop, out: &mut Report) -> Result<(), Cancelled> {
    match stop {
        Stop::Spent => out.no_result(task.record, Status::Timeout, None),
        Stop::Cancelled => return Err(Cancelled),
    }
    Ok(())
}
