//! Making puzzles: minimal ones against peers, each level, and large grids.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold_grid::{Cell, Plain};
use ninefold_logic::{Level, PathEnd, rate};
use ninefold_run::Budget;
use ninefold_search::{Backend, Goal, Searcher};

use crate::entrant::{Entrant, Side};
use crate::input;
use crate::options::{Common, Peers, Program};
use crate::race::{Race, size_lasting};
use crate::report::{self, NO_FIGURE, Summary};

/// How many puzzles of a run are tried for needless givens, which takes long.
const SAMPLE: usize = 200;

/// Each large size, and the most givens that its puzzle may have.
const LARGE: [(usize, usize); 2] = [(16, 105), (25, 310)];

#[derive(Args)]
pub struct Minimal {
    #[command(flatten)]
    program: Program,
    #[command(flatten)]
    peers: Peers,
    /// Ask each command for as many puzzles as it makes in about this long
    #[arg(long, default_value = "2s", value_parser = humantime::parse_duration)]
    duration: Duration,
    /// Ask each for exactly this many instead
    #[arg(long, value_name = "N", conflicts_with = "duration")]
    puzzles: Option<NonZeroUsize>,
    /// Time each command this many times
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZeroUsize,
    #[command(flatten)]
    common: Common,
}

impl Minimal {
    pub fn run(self) -> Result<()> {
        let ours =
            command(&self.program, &format!("--minimal --seed={} -n {{}}", self.common.seed))?;
        let entrants = [self.common.ours("ninefold", &ours), self.peers.peers.clone()].concat();
        let counts: Vec<usize> = entrants.iter().map(|it| self.count(it)).collect::<Result<_>>()?;
        let words: Vec<String> = counts.iter().map(usize::to_string).collect();
        let place = |entrant: &Entrant| entrants.element_offset(entrant).expect("it is an entrant");

        let mut race = Race::new(&entrants, self.common.time_limit);
        let mut samples = vec![Vec::new(); entrants.len()];
        for _ in 0..self.rounds.get() {
            race.round(
                |entrant| Path::new(&words[place(entrant)]),
                |entrant, output| {
                    let made = unique_puzzles(entrant, output, counts[place(entrant)])?;
                    samples[place(entrant)] = made.into_iter().take(SAMPLE).collect();
                    Ok(())
                },
            )?;
        }

        let titles = ["Puzzles", "Time", "Puzzles a second", "Givens", "Minimal", "Ratio"];
        report::head("Command", &titles.map(String::from))?;
        let rate = |place: usize| {
            let times = race.standings[place].as_ref().ok()?;
            Some(counts[place] as f64 / times.median().as_secs_f64())
        };
        for (place, (entrant, sample)) in entrants.iter().zip(&samples).enumerate() {
            let minimal = sample
                .iter()
                .filter(|&it| searcher().find_needless(&it.clone().into()) == Ok(None))
                .count();
            let is_wrong = entrant.side == Side::Ours && minimal < sample.len();
            ensure!(!is_wrong, "WRONG ANSWER from {}: a puzzle is not minimal", entrant.name);
            let figures = rate(place).map(|own| {
                [
                    format!("{own:.0}"),
                    mean_givens(sample),
                    format!("{minimal} of {}", sample.len()),
                    rate(0).map_or(NO_FIGURE.into(), |ours| format!("{:.2}×", ours / own)),
                ]
            });
            let mut cells =
                vec![words[place].clone(), Summary::Median.cell(&race.standings[place])];
            cells.extend(figures.unwrap_or([NO_FIGURE; 4].map(String::from)));
            report::row(&entrant.name, &cells)?;
        }
        Ok(())
    }

    /// Generators differ too much in speed to share a count.
    fn count(&self, entrant: &Entrant) -> Result<usize> {
        let trial = |count: usize| {
            let run = entrant.run(Path::new(&count.to_string()), self.common.time_limit)?;
            Ok(run.ok().map(|run| run.time))
        };
        self.puzzles.map_or_else(|| size_lasting(self.duration, trial), |count| Ok(count.get()))
    }
}

#[derive(Args)]
pub struct Levels {
    #[command(flatten)]
    program: Program,
    /// How many puzzles each run makes
    #[arg(long, value_name = "N", default_value = "500")]
    puzzles: NonZeroUsize,
    /// Time each level this many times, each with the next seed
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZeroUsize,
    #[command(flatten)]
    common: Common,
}

impl Levels {
    pub fn run(self) -> Result<()> {
        head()?;
        for level in Level::ALL {
            let options = format!("--level={} --symmetry=rotate180", level.name());
            let has_level = |puzzle: &Plain| match rate(puzzle, &Budget::default()) {
                PathEnd::Rated(rating) => rating.overall.level() == level,
                _ => false,
            };
            let order = Order { options, count: self.puzzles.get(), rounds: self.rounds.get() };
            let fits = |puzzle: &Plain| has_half_turn(puzzle) && has_level(puzzle);
            order.time(level.name(), &self.program, &self.common, fits)?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Large {
    #[command(flatten)]
    program: Program,
    /// Time each size this many times, each with the next seed
    #[arg(long, value_name = "N", default_value = "50")]
    rounds: NonZeroUsize,
    #[command(flatten)]
    common: Common,
}

impl Large {
    pub fn run(self) -> Result<()> {
        head()?;
        for (size, most) in LARGE {
            let options = format!("--size={size} --clues=..{most}");
            let order = Order { options, count: 1, rounds: self.rounds.get() };
            let fits = |puzzle: &Plain| puzzle.shape().size() == size && givens(puzzle) <= most;
            let name = format!("{size}×{size}, at most {most} givens");
            order.time(&name, &self.program, &self.common, fits)?;
        }
        Ok(())
    }
}

/// What Ninefold is asked for, with one seed after another.
struct Order {
    options: String,
    count: usize,
    rounds: usize,
}

fn head() -> Result<()> {
    let titles = ["Command", "Seeds", "Puzzles", "Time", "Slowest", "Givens"];
    Ok(report::head("Request", &titles.map(String::from))?)
}

impl Order {
    /// Prints a row for each back end. Every puzzle must be unique, and one that `fits`.
    fn time(
        &self,
        name: &str,
        program: &Program,
        common: &Common,
        fits: impl Fn(&Plain) -> bool,
    ) -> Result<()> {
        let words = command(program, &format!("{} -n {} --seed={{}}", self.options, self.count))?;
        let entrants = common.ours("ninefold", &words);
        let (mut race, mut all) = (Race::new(&entrants, common.time_limit), Vec::new());
        for round in 0..self.rounds as u64 {
            let seed = common.seed.wrapping_add(round).to_string();
            race.round(
                |_| Path::new(&seed),
                |entrant, output| {
                    for puzzle in unique_puzzles(entrant, output, self.count)? {
                        let line = input::line(&puzzle);
                        ensure!(
                            fits(&puzzle),
                            "WRONG ANSWER: {line} does not fit {}",
                            self.options
                        );
                        all.push(puzzle);
                    }
                    Ok(())
                },
            )?;
        }
        for (entrant, standing) in entrants.iter().zip(&race.standings) {
            let slowest =
                standing.as_ref().map_or(NO_FIGURE.into(), |it| report::time(it.slowest()));
            let [rounds, count] = [self.rounds, self.count].map(|number| number.to_string());
            let (time, givens) = (Summary::Median.cell(standing), mean_givens(&all));
            report::row(name, &[entrant.name.clone(), rounds, count, time, slowest, givens])?;
        }
        Ok(())
    }
}

fn command(program: &Program, options: &str) -> Result<Vec<String>> {
    let words = ["generate", "--threads=1"].into_iter().chain(options.split(' '));
    Ok([program.path()?].into_iter().chain(words.map(String::from)).collect())
}

fn searcher() -> Searcher {
    Searcher::new(Budget::default(), NonZeroUsize::MIN, Backend::best())
}

/// The puzzles in `output`, if there are `count` and each has one solution.
fn unique_puzzles(entrant: &Entrant, output: &[u8], count: usize) -> Result<Vec<Plain>> {
    let wrong = || format!("WRONG ANSWER from {}", entrant.name);
    let puzzles = input::puzzles_in(Path::new("output"), output).collect::<Result<Vec<_>>>();
    let puzzles = puzzles.with_context(wrong)?;
    ensure!(puzzles.len() == count, "{}: {} puzzles of {count}", wrong(), puzzles.len());
    let searcher = searcher();
    for puzzle in &puzzles {
        let count = searcher.search(puzzle, Goal::count(2)).count;
        ensure!(count == 1, "{}: {} is not unique", wrong(), input::line(puzzle));
    }
    Ok(puzzles)
}

fn has_half_turn(puzzle: &Plain) -> bool {
    let (givens, last) = (puzzle.givens(), puzzle.shape().size() - 1);
    let opposite = |cell: Cell| Cell::new(last - cell.row(), last - cell.column());
    givens.filled().all(|(cell, _)| givens.get(opposite(cell)).is_some())
}

fn givens(puzzle: &Plain) -> usize {
    puzzle.givens().filled().count()
}

fn mean_givens(puzzles: &[Plain]) -> String {
    match puzzles.len() {
        0 => NO_FIGURE.into(),
        count => format!("{:.1}", puzzles.iter().map(givens).sum::<usize>() as f64 / count as f64),
    }
}
