//! The user's files, their shuffled equivalents, and the scratch files that entrants read.

use std::fs;
use std::io::Write;
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ninefold_format::{Notation, Options, read_all, write_puzzle};
use ninefold_grid::{Plain, Symmetry};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::{NamedTempFile, TempPath};

/// The name and puzzles of each file among `paths`. A folder stands for the files in it.
pub fn read(paths: &[PathBuf]) -> Result<Vec<(String, Vec<Plain>)>> {
    let mut collections = Vec::new();
    for path in paths {
        let files = files_at(path).with_context(|| format!("cannot list {}", path.display()))?;
        for file in files {
            let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let puzzles: Vec<Plain> =
                puzzles_in(&file, &contents(&file)?).collect::<Result<_>>()?;
            ensure!(!puzzles.is_empty(), "{} has no puzzle", file.display());
            collections.push((name, puzzles));
        }
    }
    Ok(collections)
}

fn files_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut files: Vec<PathBuf> = entries.collect::<Result<_>>()?;
    files.retain(|file| file.is_file());
    files.sort();
    ensure!(!files.is_empty(), "it has no file");
    Ok(files)
}

/// The bytes of `file`.
pub fn contents(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// The puzzles in `text`, which is from `file`.
pub fn puzzles_in(file: &Path, text: &[u8]) -> impl Iterator<Item = Result<Plain>> {
    read_all(text, &Options::default()).map(|record| {
        let puzzle =
            record.puzzle.with_context(|| format!("{}:{}", file.display(), record.line))?;
        Ok(puzzle.plain()?.clone())
    })
}

/// Pass after pass through `originals`, each in a new order and each puzzle under a new symmetry.
/// It ends only if there are no originals.
pub fn shuffles(originals: &[Plain], seed: u64) -> impl Iterator<Item = Plain> + use<> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut puzzles = originals.to_vec();
    let mut left_in_pass = 0;
    iter::from_fn(move || {
        if left_in_pass == 0 {
            puzzles.shuffle(&mut rng);
            left_in_pass = puzzles.len();
        }
        left_in_pass = left_in_pass.checked_sub(1)?;
        let puzzle = &puzzles[left_in_pass];
        Some(Symmetry::from_seed(puzzle.shape(), rng.random()).map_puzzle(puzzle))
    })
}

/// A scratch file with a line for each puzzle.
pub fn write(puzzles: &[Plain]) -> Result<TempPath> {
    let mut text = Vec::new();
    for puzzle in puzzles {
        write_puzzle(&mut text, &puzzle.clone().into(), Notation::default());
        text.push(b'\n');
    }
    scratch(&text, ".txt")
}

/// A file that holds `text` until it is dropped.
pub fn scratch(text: &[u8], suffix: &str) -> Result<TempPath> {
    let mut file = NamedTempFile::with_suffix(suffix)?;
    file.write_all(text).context("cannot write a scratch file")?;
    Ok(file.into_temp_path())
}

/// `puzzle` on one line.
pub fn line(puzzle: &Plain) -> String {
    let mut text = Vec::new();
    write_puzzle(&mut text, &puzzle.clone().into(), Notation::default());
    String::from_utf8_lossy(&text).into_owned()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ninefold_grid::Shape;
    use ninefold_testkit::Maker;

    use super::*;

    #[test]
    fn each_pass_has_every_puzzle_in_a_new_guise() {
        let mut maker = Maker::new(Shape::CLASSIC, 1);
        let originals = [20, 21, 22, 23].map(|givens| maker.sparse(givens));
        let take = |seed| shuffles(&originals, seed).take(40).collect::<Vec<_>>();
        let puzzles = take(1);
        for pass in puzzles.chunks(originals.len()) {
            let mut givens: Vec<_> = pass.iter().map(|it| it.givens().filled().count()).collect();
            givens.sort();
            assert_eq!(givens, [20, 21, 22, 23]);
        }
        assert_eq!(puzzles.iter().chain(&originals).collect::<HashSet<_>>().len(), 44);
        assert_eq!(puzzles, take(1));
        assert_ne!(puzzles, take(2));
    }
}
