//! Pencil marks that are partial, or that were lost through a wrong digit.

use ninefold_grid::{Cell, DigitSet, Grid, House, Plain, Shape};
use ninefold_testkit::{Maker, plain};
use ninefold_tutor::{HintKind, HintView, Marks, MistakeKind, Reveal, Sheet};

use crate::{ask, parse, reader};

fn hint(puzzle: &Plain, digits: &Grid, marks: &[DigitSet], meaning: Marks) -> HintView {
    let hint = ask(|tutor| tutor.with_marks(meaning).hint_marked(puzzle, digits, marks));
    hint.unwrap().view(Reveal::Step)
}

/// Each digit marked only where it has two places in a box.
fn box_pairs(sheet: &Sheet) -> Vec<DigitSet> {
    let shape = sheet.shape();
    let places = |house: House, digit| {
        shape.cells_of(house).filter(|&cell| sheet.candidates(cell).contains(digit)).count()
    };
    let marks = |cell: Cell| {
        let its_box = shape.houses_of(cell)[2];
        sheet.candidates(cell).iter().filter(|&digit| places(its_box, digit) == 2).collect()
    };
    shape.cells().map(marks).collect()
}

#[test]
fn partial_marks_are_no_mistake_and_hints_lead_on_from_them() {
    let mut solved = 0;
    for seed in 0..12 {
        let puzzle = Maker::new(Shape::CLASSIC, seed).minimal();
        let mut digits = puzzle.givens().clone();
        let mut marks = box_pairs(&Sheet::new(&puzzle));
        assert_eq!(hint(&puzzle, &digits, &marks, Marks::Whole).kind, HintKind::Mistake);
        loop {
            let view = hint(&puzzle, &digits, &marks, Marks::Partial);
            if view.kind == HintKind::Solved || view.text.contains("mark every candidate") {
                solved += usize::from(digits == plain::solutions(&puzzle, 1)[0]);
                break;
            }
            let before = (digits.clone(), marks.clone());
            let mut sheet = Sheet::new(&Plain::new(digits));
            for step in &view.steps {
                reader::check(step, &sheet);
                sheet.apply(step);
            }
            digits = sheet.digits().clone();
            let cells = Shape::CLASSIC.cells().zip(marks);
            marks = cells.map(|(cell, marks)| marks & sheet.candidates(cell)).collect();
            assert!(before != (digits.clone(), marks.clone()), "{} changes nothing", view.text);
        }
    }
    assert!(solved >= 10, "{solved}");
}

#[test]
fn a_wrong_digit_is_still_found_among_partial_marks() {
    let puzzle = parse(".2.43...2..3.3.1");
    let progress = parse("2x2:0,0,1/2,0,0,1,0,0,0,0,0,0,0,0,0,0");
    let hint = ask(|tutor| tutor.with_marks(Marks::Partial).hint(&puzzle, Some(&progress)));
    let HintView { mistakes, text, .. } = hint.unwrap().view(Reveal::Step);
    assert_eq!(mistakes.iter().map(|it| it.cell).collect::<Vec<_>>(), [Cell::new(1, 1)]);
    assert!(text.contains("leave a lone mark out"), "{text}");
}

#[test]
fn marks_lost_through_a_wrong_digit_are_part_of_its_mistake() {
    let shape = Shape::CLASSIC;
    let mut lone_marks = 0;
    for seed in 0..40 {
        let puzzle = Maker::new(shape, seed).minimal();
        let solution = &plain::solutions(&puzzle, 1)[0];
        let start = Sheet::new(&puzzle);
        let cell = shape.cells().find(|&cell| start.candidates(cell).len() > 1).unwrap();
        let wrong = start.candidates(cell).iter().find(|&it| solution.get(cell) != Some(it));
        let mut digits = puzzle.givens().clone();
        digits.set(cell, wrong);
        let tidied = Sheet::new(&Plain::new(digits.clone()));
        let mut marks: Vec<DigitSet> = shape.cells().map(|it| tidied.candidates(it)).collect();

        let HintView { mistakes, text, .. } = hint(&puzzle, &digits, &marks, Marks::Whole);
        assert_eq!(mistakes.len(), 1, "{text}");
        assert_eq!((mistakes[0].cell, mistakes[0].kind), (cell, MistakeKind::WrongDigit));

        // A file of candidates cannot tell a lone mark from a digit.
        let is_lone = |peer| solution.get(peer) == wrong && tidied.candidates(peer).len() == 1;
        lone_marks += shape.peers(cell).filter(|&peer| is_lone(peer)).count();
        let written = Plain::from_fn(shape, |it| {
            digits.get(it).map_or(tidied.candidates(it), DigitSet::only)
        });
        let from_file = ask(|tutor| tutor.hint(&puzzle, Some(&written))).unwrap();
        let from_file = from_file.view(Reveal::Step);
        assert_eq!(from_file.cells, [cell], "seed {seed}: {}", from_file.text);

        digits.set(cell, None);
        for &peer in &mistakes[0].restore {
            marks[shape.index_of(peer)].insert(wrong.unwrap());
        }
        assert_eq!(hint(&puzzle, &digits, &marks, Marks::Whole).kind, HintKind::Step, "{text}");
    }
    assert!(lone_marks > 0);
}

#[test]
fn a_mark_that_no_wrong_digit_accounts_for_is_still_missed() {
    let puzzle = parse(".2.43...2..3.3.1");
    let progress = parse("2x2:0,0,1/2,0,0,1,0,0,0,0,0,0,0,0,0,0");
    let hint = ask(|tutor| tutor.hint(&puzzle, Some(&progress))).unwrap();
    let kinds: Vec<_> = hint.view(Reveal::Step).mistakes.iter().map(|it| it.kind).collect();
    assert_eq!(kinds, [MistakeKind::WrongDigit, MistakeKind::MissingCandidate]);
}
