//! The corrections that lead a diagnosis.

use ninefold_grid::{Digit, Plain, Shape};
use ninefold_testkit::{Maker, line, plain, shape};
use ninefold_tutor::{Diagnosis, TypoKind};

use crate::{ask, parse};

/// Its givens are the same after a half turn.
const MEANT: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn diagnose(puzzle: &Plain) -> Option<Diagnosis> {
    ask(|tutor| tutor.diagnose(puzzle)).unwrap()
}

/// [`MEANT`] with `typed` written over it from the cell at `index` on.
fn mistyped(index: usize, typed: &str) -> Plain {
    parse(&[&MEANT[..index], typed, &MEANT[index + typed.len()..]].concat())
}

#[test]
fn each_kind_of_typo_comes_first_with_its_correction() {
    for (puzzle, kind, told) in [
        (mistyped(1, "8"), TypoKind::WrongDigit, "r1c2 may be 3"),
        (mistyped(4, ".7"), TypoKind::Swap, "the 7 in r1c6 may belong in r1c5"),
        (mistyped(12, "91"), TypoKind::Swap, "r2c4 and r2c5 may be swapped"),
        (mistyped(25, "."), TypoKind::MissingGiven, "r3c8 may be 5 or 6, not blank"),
        (mistyped(2, "1"), TypoKind::ExtraGiven, "r1c3 may be blank, not 1"),
    ] {
        let Diagnosis { corrections, text, .. } = diagnose(&puzzle).unwrap();
        let meant = corrections.iter().find(|it| line(&it.applied_to(puzzle.givens())) == MEANT);
        assert_eq!(meant.map(|it| it.kind), Some(kind), "{text}");
        assert!(text.split_once(": ").unwrap().1.starts_with(told), "{text}");
        assert!(text.contains("against the source"), "{text}");
    }
}

#[test]
fn a_correct_given_is_not_cleared_although_that_would_leave_one_solution() {
    let diagnosis = diagnose(&mistyped(25, "1")).unwrap();
    assert!(diagnosis.corrections.iter().all(|it| it.kind != TypoKind::ExtraGiven));
    assert!(!diagnosis.text.contains("Clearing"), "{}", diagnosis.text);
    assert!(diagnosis.text.contains("first: r3c8 may be 5 or 6, not 1; r1c1 may be 1, not 5."));
    let json = serde_json::to_value(&diagnosis).unwrap();
    let meant = r#"{"changes":[{"column":8,"digit":6,"row":3}],"kind":"wrong-digit"}"#;
    assert_eq!(json["corrections"][2].to_string(), meant);
}

#[test]
fn corrections_are_unique_puzzles_and_the_true_one_mostly_leads() {
    let mut typos = 0;
    let mut firsts = 0;
    for seed in 0..60 {
        let shape = if seed < 10 { shape(2, 3) } else { Shape::CLASSIC };
        let meant = Maker::new(shape, seed).minimal().givens().clone();
        let (cell, digit) = meant.filled().nth(seed as usize % 8).unwrap();
        let mut typed = meant.clone();
        typed.set(cell, Some(Digit::from_index((digit.index() + 1) % shape.size())));
        let Some(diagnosis) = diagnose(&Plain::new(typed.clone())) else { continue };
        let mended: Vec<_> = diagnosis.corrections.iter().map(|it| it.applied_to(&typed)).collect();
        assert!(mended.contains(&meant), "seed {seed}: {}", diagnosis.text);
        assert_ne!(diagnosis.corrections[0].kind, TypoKind::ExtraGiven);
        typos += 1;
        firsts += usize::from(mended[0] == meant);
        assert!(mended.into_iter().take(4).all(|it| plain::count(&Plain::new(it), 2) == 1));
    }
    assert!(typos > 50 && firsts * 4 > typos * 3, "{firsts} of {typos}");
}

#[test]
fn unfinished_and_pencilmark_puzzles_get_no_corrections() {
    let unfinished = parse(&format!("{:.<81}", &MEANT[..40]));
    for puzzle in [unfinished, parse("2x2:1/2,2,0,4,3,0,0,0,2,0,0,3,0,3,0,4")] {
        let Diagnosis { corrections, text, .. } = diagnose(&puzzle).unwrap();
        assert!(corrections.is_empty() && !text.contains("typo"), "{text}");
    }
}
