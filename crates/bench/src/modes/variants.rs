//! Variants: each puzzle's time to be read, set up and counted to two. A peer reports its own times, so
//! that starting a process or a JavaScript engine is not held against it.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold_format::{Options, read_all};
use ninefold_run::Budget;
use ninefold_search::{Backend, Goal, Searcher};

use crate::entrant::Entrant;
use crate::options::Peers;
use crate::{input, report};

/// A puzzle counts as slow if it takes more than twice the first peer's time and this.
const ALLOWANCE: Duration = Duration::from_millis(10);

#[derive(Args)]
pub struct Variants {
    /// Files with a puzzle on each line, in a form that the peers read too
    #[arg(required = true, value_name = "FILE")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    peers: Peers,
    /// Give Ninefold this many threads for each puzzle
    #[arg(short = 'j', long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Take each puzzle's best time of this many
    #[arg(long, value_name = "N", default_value = "3")]
    rounds: NonZeroUsize,
    /// Ninefold gives up on a puzzle after this long
    #[arg(long, default_value = "20s", value_parser = humantime::parse_duration)]
    time_limit: Duration,
}

/// A puzzle's count and time, unless the solver refused it or gave up.
type Finish = Option<(u64, Duration)>;

impl Variants {
    pub fn run(self) -> Result<()> {
        let names = self.peers.peers.iter().map(|peer| peer.name.as_str());
        let titles = ["Puzzles", "All finished", "ninefold"].into_iter().chain(names);
        let titles = titles.chain(["Ratio", "Slow"]).map(String::from).collect::<Vec<_>>();
        report::head("Input", &titles)?;
        for path in &self.inputs {
            let columns = self.race(path).with_context(|| path.display().to_string())?;
            report::row(&path.file_stem().unwrap_or_default().to_string_lossy(), &cells(&columns))?;
        }
        Ok(report::end()?)
    }

    /// For Ninefold and then each peer, each puzzle's best finish.
    fn race(&self, path: &Path) -> Result<Vec<Vec<Finish>>> {
        let text = String::from_utf8(input::contents(path)?)?;
        let lines: Vec<&str> = text.lines().collect();
        let mut columns = vec![vec![None; lines.len()]; 1 + self.peers.peers.len()];
        let mut counts = vec![None; lines.len()];
        for _ in 0..self.rounds.get() {
            for (index, column) in columns.iter_mut().enumerate() {
                let finishes = match index {
                    0 => self.ours(&lines)?,
                    _ => self.theirs(&self.peers.peers[index - 1], path, lines.len())?,
                };
                for (at, finish) in finishes.into_iter().enumerate() {
                    let Some((count, _)) = finish else { continue };
                    let agreed = *counts[at].get_or_insert(count);
                    ensure!(count == agreed, "WRONG ANSWER: the counts differ for {}", lines[at]);
                    column[at] = finish.into_iter().chain(column[at]).min();
                }
            }
        }
        Ok(columns)
    }

    /// One searcher does a whole file, as in the command, so its puzzles share diagrams.
    fn ours(&self, lines: &[&str]) -> Result<Vec<Finish>> {
        let budget = Budget { timeout: Some(self.time_limit), ..Budget::default() };
        let searcher = Searcher::new(budget, self.threads, Backend::best());
        let options = Options::default();
        let finish = |line: &&str| {
            let start = Instant::now();
            let record = read_all(line.as_bytes(), &options).next();
            let Some(Ok(puzzle)) = record.map(|it| it.puzzle) else { return Ok(None) };
            let outcome =
                searcher.search_puzzle(&searcher.budget().start(), &puzzle, Goal::VERDICT, None);
            let time = start.elapsed();
            for solution in outcome.first.iter().chain(outcome.second.as_deref()) {
                puzzle.verify(solution).with_context(|| format!("WRONG ANSWER: {line}"))?;
            }
            Ok(outcome.stop.is_none().then_some((outcome.count, time)))
        };
        lines.iter().map(finish).collect()
    }

    fn theirs(&self, peer: &Entrant, path: &Path, puzzles: usize) -> Result<Vec<Finish>> {
        let run = peer.run(path, self.time_limit * puzzles as u32)?;
        let output =
            run.ok().with_context(|| format!("{} did not answer", peer.name))?.outputs.concat();
        let finishes: Vec<_> = String::from_utf8_lossy(&output).lines().map(finish_in).collect();
        ensure!(finishes.len() == puzzles, "{} did not write a line for each puzzle", peer.name);
        Ok(finishes)
    }
}

/// A peer's line: the count, a tab, and milliseconds.
fn finish_in(line: &str) -> Finish {
    let (count, time) = line.split_once('\t')?;
    Some((count.parse().ok()?, Duration::try_from_secs_f64(time.parse::<f64>().ok()? / 1e3).ok()?))
}

/// The totals are over the puzzles that every solver finished.
fn cells(columns: &[Vec<Finish>]) -> Vec<String> {
    let puzzles = 0..columns[0].len();
    let finished: Vec<usize> =
        puzzles.clone().filter(|&at| columns.iter().all(|it| it[at].is_some())).collect();
    let total = |column: &Vec<Finish>| finished.iter().filter_map(|&at| Some(column[at]?.1)).sum();
    let totals: Vec<Duration> = columns.iter().map(total).collect();
    let ratio = totals[1..].iter().min().map(|peer| peer.div_duration_f64(totals[0]));
    let is_slow = |peer: &[Finish], at: usize| {
        peer[at].is_some_and(|it| columns[0][at].is_none_or(|ours| ours.1 > 2 * it.1 + ALLOWANCE))
    };
    let slow = columns.get(1).map(|peer| puzzles.clone().filter(|&at| is_slow(peer, at)).count());
    let mut cells = vec![puzzles.len().to_string(), finished.len().to_string()];
    cells.extend(totals.into_iter().map(report::time));
    cells.push(ratio.map_or(String::new(), |ratio| format!("{ratio:.1}×")));
    cells.push(slow.map_or(String::new(), |slow| slow.to_string()));
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_all_finished_is_totalled_and_what_only_the_peer_did_is_slow() {
        let ours = ["1\t100", "timeout", "2\t50", "0\t1"].map(finish_in).to_vec();
        let peer = ["1\t440", "1\t900", "2\t10", "refused"].map(finish_in).to_vec();
        let cells = cells(&[ours, peer]);
        assert_eq!([&cells[..2], &cells[4..]].concat(), ["4", "2", "3.0×", "2"]);
    }
}
