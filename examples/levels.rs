//! Rates a file with a puzzle a line, on every core, and counts the puzzles of each level:
//! `cargo run --release --example levels -- examples/puzzles.txt`

use std::collections::BTreeMap;
use std::error::Error;

use ninefold::{Level, Puzzle, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file of puzzles")?;
    for (level, count) in count_levels(&std::fs::read_to_string(path)?)? {
        println!("{level}: {count}");
    }
    Ok(())
}

fn count_levels(text: &str) -> Result<BTreeMap<Level, usize>, Box<dyn Error>> {
    let puzzles = text.lines().map(str::parse).collect::<Result<Vec<Puzzle>, _>>()?;
    let mut counts = BTreeMap::new();
    for rating in Solver::new().threads(0).rate_many(&puzzles) {
        *counts.entry(rating?.level()).or_default() += 1;
    }
    Ok(counts)
}

#[test]
fn it_counts_each_level() {
    let counts = count_levels(include_str!("puzzles.txt")).unwrap();
    assert_eq!(counts, [(Level::Easy, 3), (Level::Medium, 5), (Level::Extreme, 2)].into());
}
