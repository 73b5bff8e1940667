//! Times every hint on the players' path, from each puzzle's start to its solution, for a player
//! who keeps whole pencil marks and for one who keeps none until a hint advises it.
//!
//! `cargo run --release -p ninefold-tutor --example hint_times < puzzles.txt`

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use ninefold_format::Notation;
use ninefold_grid::{DigitSet, Plain};
use ninefold_logic::Ladder;
use ninefold_run::Budget;
use ninefold_search::{Backend, Searcher};
use ninefold_tutor::{Reveal, Sheet, Tutor};

fn main() {
    let lines = std::io::stdin().lines().map_while(Result::ok);
    let puzzles: Vec<Plain> = lines.map(|line| ninefold_testkit::puzzle(&line[..81])).collect();
    let searcher = Searcher::new(Budget::default(), NonZeroUsize::MIN, Backend::best());
    let tutor = Tutor::new(&searcher, Notation::default()).on(Ladder::PLAYERS);
    for (player, keeps_marks) in [("whole marks", true), ("no marks", false)] {
        let hints: Vec<_> = puzzles.iter().flat_map(|it| play(tutor, it, keeps_marks)).collect();
        for (which, has_singles) in [("all", true), ("beyond singles", false)] {
            let kept = hints.iter().filter(|(_, is_single)| has_singles || !is_single);
            let mut times: Vec<Duration> = kept.map(|hint| hint.0).collect();
            times.sort_unstable();
            let [median, p99, most] = [50, 99, 100].map(|at| times[(times.len() - 1) * at / 100]);
            let count = times.len();
            println!(
                "{player}, {which}: {count} hints, median {median:.2?}, 99th percentile {p99:.2?}, most {most:.2?}"
            );
        }
    }
}

/// The time of each hint, and whether it was a single.
fn play(tutor: Tutor, puzzle: &Plain, mut keeps_marks: bool) -> Vec<(Duration, bool)> {
    let mut sheet = Sheet::new(puzzle);
    let mut times = Vec::new();
    loop {
        let marked = puzzle.shape().cells().filter(|_| keeps_marks);
        let marks: Vec<DigitSet> = marked.map(|cell| sheet.candidates(cell)).collect();
        let started = Instant::now();
        let hint = tutor.hint_marked(puzzle, sheet.digits(), &marks).expect("a unique puzzle");
        let steps = hint.view(Reveal::Step).steps;
        let Some(last) = steps.last() else { return times };
        times.push((started.elapsed(), steps[0].is_single()));
        keeps_marks |= last.placement.is_none();
        steps.iter().for_each(|step| sheet.apply(step));
    }
}
