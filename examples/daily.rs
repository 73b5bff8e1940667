//! Makes the puzzle of a day, and gives its first hint: `cargo run --example daily -- 20270101`
//!
//! The date is the seed, so every player gets the same puzzle with no server.

use std::error::Error;

use ninefold::{Level, Puzzle, Recipe, Reveal, Solver, Symmetry};

fn main() -> Result<(), Box<dyn Error>> {
    let date = std::env::args().nth(1).ok_or("give a date, such as 20270101")?;
    let puzzle = puzzle_of(date.parse()?)?;
    // The second argument is the player's grid so far.
    let hint = Solver::new().hint(&puzzle, &puzzle)?;
    println!("{puzzle}\n{}", hint.text(Reveal::Where));
    Ok(())
}

fn puzzle_of(date: u64) -> Result<Puzzle, Box<dyn Error>> {
    let recipe = Recipe::new(date).level(Level::Medium).symmetry(Symmetry::Rotate180);
    let made = Solver::new().generate(&recipe, 1)?.next().ok_or("no puzzle was made")??;
    Ok(made.puzzle().clone())
}

#[test]
fn each_day_has_its_own_medium_puzzle() {
    let puzzle = puzzle_of(20270101).unwrap();
    assert_eq!(Solver::new().rate(&puzzle).unwrap().level(), Level::Medium);
    assert_eq!(puzzle, puzzle_of(20270101).unwrap());
    assert_ne!(puzzle, puzzle_of(20270102).unwrap());
}
