//! Diagnoses, checked with the plain solver.

use ninefold_format::Notation;
use ninefold_grid::{Cell, DigitSet, Plain, Shape};
use ninefold_testkit::{Maker, plain, shape};
use ninefold_tutor::{Diagnosis, Flaw, Tutor};

use crate::{ask, parse, searcher};

fn diagnose(puzzle: &Plain) -> Option<Diagnosis> {
    ask(|tutor| tutor.diagnose(puzzle)).unwrap()
}

fn is_solvable(puzzle: &Plain, is_kept: impl Fn(Cell) -> bool) -> bool {
    let all = DigitSet::all(puzzle.shape());
    let clue = |cell| if is_kept(cell) { puzzle.candidates(cell) } else { all };
    !plain::solutions(&Plain::from_fn(puzzle.shape(), clue), 1).is_empty()
}

#[test]
fn every_diagnosis_holds() {
    let mut seen = [0; 3];
    for seed in 0..200 {
        let puzzle = Maker::new([shape(2, 2), shape(2, 3)][seed as usize % 2], seed).any();
        let count = plain::solutions(&puzzle, 2).len();
        seen[count] += 1;
        match diagnose(&puzzle) {
            None => assert_eq!(count, 1),
            Some(Diagnosis { flaw: Flaw::Multiple(solutions), cells, .. }) => {
                assert!(solutions.iter().all(|solution| puzzle.verify(solution).is_ok()));
                let differs = |&cell: &Cell| solutions[0].get(cell) != solutions[1].get(cell);
                assert!(!cells.is_empty() && puzzle.shape().cells().filter(differs).eq(cells));
            }
            Some(Diagnosis { flaw: Flaw::NoSolution { is_minimal, suspects }, cells, .. }) => {
                assert!(is_minimal && !is_solvable(&puzzle, |cell| cells.contains(&cell)));
                for &dropped in &cells {
                    assert!(is_solvable(&puzzle, |cell| cell != dropped && cells.contains(&cell)));
                    let mends = is_solvable(&puzzle, |cell| cell != dropped);
                    assert_eq!(suspects.contains(&dropped), mends);
                }
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

#[test]
fn a_stray_given_is_among_the_suspects() {
    let mut refuted = 0;
    for seed in 0..10 {
        let mut maker = Maker::new(Shape::CLASSIC, seed);
        let sound = maker.minimal();
        let puzzle = maker.with_stray_given(&sound);
        if let Some(Diagnosis { flaw: Flaw::NoSolution { suspects, .. }, text, .. }) =
            diagnose(&puzzle)
        {
            assert!(text.contains("against the source"), "{text}");
            assert!(suspects.iter().any(|&cell| sound.givens().get(cell).is_none()));
            refuted += 1;
        }
    }
    assert!(refuted > 0);
}

#[test]
fn a_budget_that_ends_early_leaves_a_true_conflict() {
    let (puzzle, mut rough) = (parse("12....3...4....."), 0);
    for work in 1..100 {
        let searcher = searcher(Some(work));
        let Ok(found) = Tutor::new(&searcher, Notation::default()).diagnose(&puzzle) else {
            continue;
        };
        let Diagnosis { cells, text, .. } = found.unwrap();
        assert!(!is_solvable(&puzzle, |cell| cells.contains(&cell)));
        rough += usize::from(text.contains("ran out of time"));
    }
    assert!(rough > 0);
}

#[test]
fn a_clash_is_named() {
    let text = "The puzzle has no solution. 1 appears twice in row 1: r1c1 and r1c4. \
                Either could be the wrong one.";
    assert_eq!(diagnose(&parse("1..1............")).unwrap().text, text);
}
