//! What the tests share: a slow, plainly correct solver, and seeded puzzles of every kind.

#![forbid(unsafe_code)]

pub mod awkward;
mod maker;
pub mod plain;
pub mod variant;

pub use maker::Maker;

use std::path::PathBuf;

use ninefold_grid::{Grid, Plain, Shape};
use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that runs the same `cases` every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// The folder of public puzzle collections. A test that calls this is marked
/// `#[ignore = "needs NINEFOLD_CORPORA"]`, and fails if it is run without them.
pub fn corpora() -> PathBuf {
    let folder = PathBuf::from(std::env::var_os("NINEFOLD_CORPORA").unwrap_or_default());
    assert!(folder.is_dir(), "NINEFOLD_CORPORA must name the folder of puzzle collections");
    folder
}

/// The shape with these boxes.
pub fn shape(box_height: usize, box_width: usize) -> Shape {
    Shape::new(box_height, box_width).expect("a valid box")
}

/// Reads a character a cell, `.` for a blank, at the default shape of sizes up to 9.
pub fn puzzle(line: &str) -> Plain {
    let values: Vec<u8> = line.bytes().map(|symbol| symbol.saturating_sub(b'0')).collect();
    let shape = Shape::of_size(values.len().isqrt()).expect("a square number of cells");
    Plain::new(Grid::new(shape, &values).expect("digits in range"))
}

/// Writes a character a cell, `.` for a blank, at sizes up to 9.
pub fn line(grid: &Grid) -> String {
    let symbol = |&value: &u8| if value == 0 { '.' } else { char::from(b'0' + value) };
    grid.values().iter().map(symbol).collect()
}
