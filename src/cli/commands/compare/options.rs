//! The command line of `compare`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::args::Common;
use crate::strategy::Choice;
use crate::style::Format;

#[derive(Args)]
pub struct Options {
    /// The strategies to race, with commas between [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub(super) strategy: Vec<Choice>,
    /// How many runs to make of each strategy at each thread count
    #[arg(long, value_name = "N", default_value_t = 15, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(super) runs: u32,
    /// Stop at the first solution, with no proof that it is the only one
    #[arg(long)]
    pub(super) first: bool,
    /// Run `network` with the send-once protocol alone, which finds only singles
    #[arg(long)]
    pub(super) no_confer: bool,
    /// Give every run the puzzle as it is, not a differently shuffled copy
    #[arg(long)]
    pub(super) no_shuffle: bool,
    /// Seeds the shuffles
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
    /// Draw time and nodes against threads or, with one thread count and several puzzles, blanks
    #[arg(long, value_name = "FILE.svg")]
    pub(super) plot: Option<PathBuf>,
    #[command(flatten)]
    pub(super) shared: Shared,
}

/// The common options, but with a list for `--threads`.
pub(super) struct Shared {
    /// It has one thread, so that no two runs overlap.
    pub(super) common: Common,
    /// In rising order.
    pub(super) threads: Vec<NonZeroUsize>,
}

impl Args for Shared {
    fn augment_args(command: Command) -> Command {
        Common::augment_args(command)
            .mut_arg("threads", |arg| {
                let list = arg.action(ArgAction::Append).value_delimiter(',').value_name("COUNTS");
                list.default_value("1,2,4,8").help("The thread counts to try, with commas between")
            })
            .mut_arg("timeout", |arg| {
                arg.default_value("10s")
                    .help("Give up on a row when one of its runs takes this long")
            })
            .mut_arg("format", |arg| arg.help("How to write results; line and grid give a table"))
            .mut_arg("resume", |arg| arg.hide(true))
            .mut_arg("stats", |arg| arg.hide(true))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Shared::augment_args(command)
    }
}

impl FromArgMatches for Shared {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Shared, clap::Error> {
        let mut threads: Vec<NonZeroUsize> =
            matches.get_many("threads").unwrap_or_default().copied().collect();
        threads.sort();
        threads.dedup();
        let mut common = Common::from_arg_matches(matches)?;
        common.threads = Some(NonZeroUsize::MIN);
        if common.format == Some(Format::Grid) {
            common.format = Some(Format::Line);
        }
        Ok(Shared { common, threads })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Shared::from_arg_matches(matches).map(|shared| *self = shared)
    }
}
