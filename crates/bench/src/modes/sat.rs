//! One puzzle a process, against SAT solvers. Luck moves one search's time severalfold, so each
//! puzzle is run once in each of several shuffles, and the times are summed.

use std::num::NonZeroUsize;
use std::slice;

use anyhow::{Result, ensure};
use clap::Args;
use ninefold_grid::Plain;
use ninefold_run::{Budget, Cores};
use ninefold_search::{Backend, Goal, Searcher};

use crate::answer::{Judge, Task};
use crate::cnf::Cnf;
use crate::entrant::{Entrant, Side};
use crate::input;
use crate::options::{Common, Peers, Subject};
use crate::race::Race;
use crate::report::{self, Summary};

#[derive(Args)]
pub struct Sat {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    peers: Peers,
    /// Have Ninefold prove each solution unique, while the peers only find it
    #[arg(long)]
    prove: bool,
    /// The same, but the peers are told the solution, and must show that there is no other
    #[arg(long, conflicts_with = "prove")]
    refute: bool,
    /// Also run Ninefold once on each shuffle of a whole file
    #[arg(long)]
    whole_file: bool,
    /// Sum over this many shuffles of each puzzle
    #[arg(long, value_name = "N", default_value = "5")]
    shuffles: NonZeroUsize,
    #[command(flatten)]
    common: Common,
}

impl Sat {
    pub fn run(self) -> Result<()> {
        let task = if self.prove || self.refute { Task::Verdict } else { Task::First };
        let command = self.subject.command(task, Some(1))?;
        let one_by_one = [self.common.ours("ninefold", &command), self.peers.peers].concat();
        let mut whole_file = Vec::new();
        if self.whole_file {
            whole_file = self.common.ours("ninefold, whole file", &command);
        }
        let entrants = [&one_by_one[..], &whole_file].concat();

        let collections = input::read(&self.subject.inputs)?;
        report::race_head("Puzzles", &entrants)?;
        for (name, originals) in collections {
            let size = originals.len() * self.shuffles.get();
            let puzzles: Vec<_> =
                input::shuffles(&originals, self.common.seed).take(size).collect();
            let mut race = Race::new(&one_by_one, self.common.time_limit);
            let mut file_race = Race::new(&whole_file, self.common.time_limit);
            for shuffle in puzzles.chunks(originals.len()) {
                let mut claims = Vec::new();
                for puzzle in shuffle {
                    claims.extend(round(&mut race, puzzle, task, self.refute)?);
                }
                let mut judge = Judge::new(task, shuffle);
                // If all dropped out, these stop short, and only they are compared.
                judge.check_claims("the runs on single puzzles", Ok(claims))?;
                let file = input::write(shuffle)?;
                file_race.round(|_| &file, |entrant, output| judge.check(&entrant.name, output))?;
            }
            race.entrants = &entrants;
            race.standings.extend(file_race.standings);
            report::row(&name, &Summary::Total.cells(size, &race))?;
        }
        Ok(())
    }
}

/// Races on one puzzle, and gives the number of solutions agreed on if anyone finished.
fn round(race: &mut Race, puzzle: &Plain, task: Task, refute: bool) -> Result<Option<u64>> {
    let mut cnf = Cnf::new(puzzle);
    if refute {
        let searcher = Searcher::new(Budget::default(), Cores::available(), Backend::best());
        if let Some(solution) = searcher.search(puzzle, Goal::FIRST).first {
            cnf.exclude(&solution);
        }
    }
    let formula = input::scratch(cnf.to_string().as_bytes(), ".cnf")?;
    let puzzles = slice::from_ref(puzzle);
    let line = input::write(puzzles)?;

    let mut judge = Judge::new(task, puzzles);
    let input = |entrant: &Entrant| if entrant.side == Side::Ours { &*line } else { &*formula };
    race.round(input, |entrant, output| {
        let output = String::from_utf8_lossy(output);
        let claim = match entrant.side {
            Side::Ours => task.claim(puzzle, output.trim_end()),
            Side::Peer => cnf.claim(&output),
        };
        ensure!(!matches!(claim, Ok(2)), "{} is not unique", input::line(puzzle));
        judge.check_claims(&entrant.name, claim.map(|claim| vec![claim]))
    })?;
    Ok(judge.agreed().first().copied())
}
