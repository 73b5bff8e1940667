//! Solves one puzzle: `cargo run --example solve -- 1..4.41.2..3.32.`

use ninefold::{Puzzle, Solver, Verdict};

fn main() -> Result<(), ninefold::Error> {
    let text = std::env::args().nth(1).unwrap_or_else(|| include_str!("puzzle.txt").to_owned());
    println!("{}", describe(&text.parse()?));
    Ok(())
}

fn describe(puzzle: &Puzzle) -> String {
    match Solver::new().solve(puzzle) {
        Verdict::Unique(solution) => solution.to_string(),
        Verdict::Multiple(one, other) => format!("several solutions, such as\n{one}\n{other}"),
        Verdict::None => "no solution".to_owned(),
        _ => "out of time".to_owned(),
    }
}

#[test]
fn it_gives_the_solution_or_says_that_there_is_none() {
    assert_eq!(describe(&"1..4.41.2..3.32.".parse().unwrap()), "1234341221434321");
    assert_eq!(describe(&"1..1............".parse().unwrap()), "no solution");
}
