//! What a canonical form costs, on average and at worst.

use std::collections::HashSet;
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold_canon::Key;
use ninefold_grid::{Plain, Shape, Symmetry};
use ninefold_testkit::{Maker, awkward};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::timing::Times;
use crate::{input, report};

/// How many grids are made of each kind. The rest of a row are their shuffles.
const MADE: usize = 2000;

#[derive(Args)]
pub struct Canon {
    /// Files of puzzles, or folders of such files [default: grids of every awkward kind]
    #[arg(value_name = "FILE")]
    inputs: Vec<PathBuf>,
    /// Shuffle this many puzzles for each row [default: 100000 of a file, 2000 of a kind]
    #[arg(long, value_name = "N")]
    puzzles: Option<NonZeroUsize>,
    /// Time each row this many times
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZeroUsize,
    /// Seeds the shuffles
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Canon {
    pub fn run(self) -> Result<()> {
        let count = |default| self.puzzles.map_or(default, NonZeroUsize::get);
        let (collections, count) = match self.inputs[..] {
            [] => (kinds(count(MADE).min(MADE), self.seed), count(MADE)),
            _ => (input::read(&self.inputs)?, count(100_000)),
        };
        let titles = ["Puzzles", "Classes", "Each", "Slowest", "Slowest puzzle"];
        report::head("Input", &titles.map(String::from))?;
        for (name, originals) in &collections {
            report::row(name, &self.measure(originals, count).with_context(|| name.clone())?)?;
        }
        Ok(report::end()?)
    }

    fn measure(&self, originals: &[Plain], count: usize) -> Result<Vec<String>> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let (mut puzzles, mut classes) = (Vec::new(), HashSet::new());
        for original in input::shuffles(originals, rng.random()).take(count) {
            let puzzle = Symmetry::from_seed(original.shape(), rng.random()).map_puzzle(&original);
            let key = Key::of(&puzzle)?;
            ensure!(
                key == Key::of(&original)?,
                "WRONG ANSWER: {} has two forms",
                input::line(&puzzle)
            );
            classes.insert(key);
            puzzles.push(puzzle);
        }
        let rounds = || 0..self.rounds.get();
        let each = Times(rounds().map(|_| time(&puzzles).div_f64(count as f64)).collect());
        let alone = |puzzle| rounds().map(|_| time(std::slice::from_ref(puzzle))).min();
        let timed = puzzles.iter().filter_map(|puzzle| Some((alone(puzzle)?, puzzle)));
        let (longest, slowest) = timed.max_by_key(|&(time, _)| time).context("no puzzle")?;
        Ok(vec![
            count.to_string(),
            classes.len().to_string(),
            report::Summary::Median.cell(&Ok(each)),
            report::time(longest),
            format!("`{}`", input::line(slowest)),
        ])
    }
}

/// How long it takes to find the form of each of `puzzles`.
fn time(puzzles: &[Plain]) -> Duration {
    let start = Instant::now();
    for puzzle in puzzles {
        let _ = black_box(ninefold_canon::canonical(black_box(puzzle)));
    }
    start.elapsed()
}

/// 9×9 grids from empty to full, with ties between their lines that a search cannot break early.
fn kinds(count: usize, seed: u64) -> Vec<(String, Vec<Plain>)> {
    let mut maker = Maker::new(Shape::CLASSIC, seed);
    let mut kinds = Vec::from([5, 30, 60, 90, 98, 100].map(|percent| {
        (format!("{percent}% full"), (0..count).map(|_| maker.sampled(percent)).collect())
    }));
    let regular = awkward::regular(Shape::CLASSIC).into_iter();
    let tied = (0..count as u64).map(|index| awkward::tied(Shape::CLASSIC, seed ^ index));
    kinds.push(("regular".into(), regular.map(Plain::new).collect()));
    kinds.push(("nearly regular".into(), tied.map(Plain::new).collect()));
    kinds
}
