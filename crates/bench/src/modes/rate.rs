//! Rating: the time, and how often it agrees with a collection's published ratings.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold_format::{Options, read_all};
use ninefold_grid::Plain;

use crate::entrant::{Entrant, Side};
use crate::input;
use crate::options::{Common, Peers, Subject};
use crate::race::Race;
use crate::report::{self, Summary};

#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    peers: Peers,
    /// Take only the first N puzzles of each file
    #[arg(long, value_name = "N")]
    puzzles: Option<NonZeroUsize>,
    /// Time each command this many times
    #[arg(long, value_name = "N", default_value = "3")]
    rounds: NonZeroUsize,
    #[command(flatten)]
    common: Common,
}

impl Rate {
    pub fn run(self) -> Result<()> {
        let command =
            [&self.subject.program.path()?, "rate", "--threads=1", "{}"].map(String::from);
        let entrants = [self.common.ours("ninefold", &command), self.peers.peers.clone()].concat();
        let titles = ["Puzzles", "Command", "Time", "Each", "Ratio", "Exact", "±0.1", "±0.2"];
        report::head("Input", &titles.map(String::from))?;
        self.subject.inputs.iter().try_for_each(|file| self.race(file, &entrants))
    }

    fn race(&self, path: &Path, entrants: &[Entrant]) -> Result<()> {
        let mut rated = read(path)?;
        rated.truncate(self.puzzles.map_or(usize::MAX, NonZeroUsize::get));
        // A shuffle may rate differently, so the puzzles go in as they are.
        let (puzzles, published): (Vec<_>, Vec<_>) = rated.into_iter().unzip();
        let file = input::write(&puzzles)?;
        let (mut race, mut answers) = (Race::new(entrants, self.common.time_limit), HashMap::new());
        for _ in 0..self.rounds.get() {
            race.round(
                |_| &file,
                |Entrant { name, .. }, output| {
                    let ratings: Vec<_> =
                        String::from_utf8_lossy(output).lines().map(first_rating).collect();
                    ensure!(
                        ratings.len() == puzzles.len(),
                        "{name} did not write a line for each puzzle"
                    );
                    answers.insert(name.clone(), ratings);
                    Ok(())
                },
            )?;
        }
        let ours = race.standings_of(Side::Ours).flatten().map(|times| times.median()).min();
        for (entrant, standing) in entrants.iter().zip(&race.standings) {
            let mut cells = vec![
                puzzles.len().to_string(),
                entrant.name.clone(),
                Summary::Median.cell(standing),
            ];
            if let (Ok(times), Some(ours)) = (standing, ours) {
                cells.push(report::time(times.median().div_f64(puzzles.len() as f64)));
                cells.push(format!("{:.2}×", times.median().div_duration_f64(ours)));
                cells.extend(
                    [0, 1, 2].map(|slack| agreement(&answers[&entrant.name], &published, slack)),
                );
            }
            report::row(&path.file_stem().unwrap_or_default().to_string_lossy(), &cells)?;
        }
        Ok(())
    }
}

/// Each puzzle, with the rating on its line in tenths.
fn read(path: &Path) -> Result<Vec<(Plain, u32)>> {
    let text = input::contents(path)?;
    let lines: Vec<_> = String::from_utf8_lossy(&text).lines().map(first_rating).collect();
    let rated = |record: ninefold_format::Record| {
        let place = || format!("{}:{}", path.display(), record.line);
        let rating = lines.get(record.line as usize - 1).copied().flatten();
        let rating = rating.with_context(|| format!("{}: no rating", place()))?;
        Ok((record.puzzle.clone().with_context(place)?.plain()?.clone(), rating))
    };
    let rated: Vec<_> = read_all(&text, &Options::default()).map(rated).collect::<Result<_>>()?;
    ensure!(!rated.is_empty(), "{}: no puzzles", path.display());
    Ok(rated)
}

/// The first number in `line` that is written like `7.2` or `11.0`, in tenths.
fn first_rating(line: &str) -> Option<u32> {
    line.split(|c: char| c != '.' && !c.is_ascii_digit()).find_map(|word| {
        let (whole, tenth) =
            word.split_once('.').filter(|it| it.0.len() <= 2 && it.1.len() == 1)?;
        Some(whole.parse::<u32>().ok()? * 10 + tenth.parse::<u32>().ok()?)
    })
}

/// The share of `found` that is within `slack` tenths of what is `published`.
fn agreement(found: &[Option<u32>], published: &[u32], slack: u32) -> String {
    let pairs = found.iter().zip(published);
    let close =
        pairs.filter(|(found, known)| found.is_some_and(|it| it.abs_diff(**known) <= slack));
    format!("{:.2}%", 100.0 * close.count() as f64 / published.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_is_not_confused_with_a_puzzle() {
        assert_eq!(first_rating("1.4..41.2..3.32. ED=11.0/1.2/1.2"), Some(110));
        assert_eq!(first_rating(" 7.2, Chain 1..4.41.2..3.32."), Some(72));
        assert_eq!(first_rating("-\ttimeout"), None);
    }

    #[test]
    fn a_missing_rating_agrees_with_nothing() {
        let found = [Some(72), Some(73), Some(70), None];
        let shares = [0, 1, 2].map(|slack| agreement(&found, &[72; 4], slack));
        assert_eq!(shares, ["25.00%", "50.00%", "75.00%"]);
    }
}
