//! Mistakes, and players who do nothing but follow hints.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Plain, Shape};
use ninefold_testkit::{Maker, plain, shape};
use ninefold_tutor::{Failure, HintKind, HintView, MistakeKind, Reveal, Sheet, StepView};

use crate::{ask, parse, reader};

/// Its solution is 1234 3412 2143 4321.
const PUZZLE: &str = ".2.43...2..3.3.1";

/// One step of 8.5 or more comes before the next digit of the first, and several in the second.
const HARD: [&str; 2] = [
    ".23..9.651......9....4..3......785....5.......1..5..2......6..4798341.5..6..27..9",
    "....398.1...48..3..8.1.64.5....5.7.....24..5.52....1....9....84462..8...875..4..9",
];

fn view(progress: &str, reveal: Reveal) -> HintView {
    ask(|tutor| tutor.hint(&parse(PUZZLE), Some(&parse(progress)))).unwrap().view(reveal)
}

/// Follows hints to the end, writing the candidates of the cells that `is_marked` picks.
fn play(puzzle: &Plain, is_marked: impl Fn(Cell) -> bool) -> Grid {
    let (shape, start) = (puzzle.shape(), Sheet::new(puzzle));
    let marks_on = |sheet: &Sheet| -> Vec<DigitSet> {
        let marks = |cell| if is_marked(cell) { sheet.candidates(cell) } else { DigitSet::EMPTY };
        shape.cells().map(marks).collect()
    };
    let (mut digits, mut marks) = (puzzle.givens().clone(), marks_on(&start));
    loop {
        let hint = ask(|tutor| tutor.hint_marked(puzzle, &digits, &marks)).unwrap();
        let (view, mut sheet) = (hint.view(Reveal::Step), hint.sheet.clone());
        if view.kind == HintKind::Solved || view.text.contains("keep pencil marks") {
            return digits;
        }
        for step in &view.steps {
            reader::check(step, &sheet);
            sheet.apply(step);
        }
        let after = (sheet.digits().clone(), marks_on(&sheet));
        assert!(after != (digits, marks), "{} changes nothing", view.text);
        (digits, marks) = after;
    }
}

#[test]
fn hints_lead_to_the_solution_with_all_some_or_no_pencil_marks() {
    for seed in 0..24 {
        let puzzle =
            Maker::new(if seed < 4 { shape(2, 3) } else { Shape::CLASSIC }, seed).minimal();
        let solution = &plain::solutions(&puzzle, 1)[0];
        assert_eq!(&play(&puzzle, |_| true), solution);
        let rating = ask(|tutor| tutor.explain(&puzzle)).unwrap().rating.unwrap();
        for digits in [play(&puzzle, |cell| cell.row() < 3), play(&puzzle, |_| false)] {
            assert!(&digits == solution || rating.overall.0 >= 85, "seed {seed}");
        }
    }
}

#[test]
fn each_kind_of_mistake_is_told() {
    let told = |progress| {
        let HintView { mistakes, steps, .. } = view(progress, Reveal::Step);
        assert_eq!((mistakes.len(), steps.len()), (1, 0));
        (mistakes[0].kind, mistakes[0].sentence.clone())
    };
    let clash = "The 4 in r1c1 is wrong: row 1 has another in r1c4. It should be 1.";
    assert_eq!(told("4..............."), (MistakeKind::Clash, clash.into()));
    let quiet = "The 1 in r2c2 is wrong, though it clashes with nothing yet. It should be 4.";
    assert_eq!(told(".2.431..2..3.3.1"), (MistakeKind::WrongDigit, quiet.into()));
    let given = "The puzzle gives 2 in r1c2, but you have 1 there.";
    assert_eq!(told(".1.............."), (MistakeKind::ChangedGiven, given.into()));
    let missing = "3 is missing from the pencil marks of r1c3. Put it back.";
    let marks = "2x2:0,0,1/2,0,0,0,0,0,0,0,0,0,0,0,0,0";
    assert_eq!(told(marks), (MistakeKind::MissingCandidate, missing.into()));
}

#[test]
fn a_digit_that_a_pencilmark_puzzle_forbids_is_told_so() {
    let puzzle = parse("2x2:0,2,0,4,3,2/4,0,0,2,0,0,3,0,3,0,1");
    let hint = ask(|tutor| tutor.hint(&puzzle, Some(&parse(".....1..........")))).unwrap();
    assert!(hint.view(Reveal::Step).text.contains("the puzzle's own pencil marks rule it out"));
}

#[test]
fn pencil_marks_are_advised_only_if_a_second_hard_step_comes_before_the_digit() {
    let is_hard = |step: &&StepView| step.rating.0 >= 85;
    let mut seen = [false; 2];
    for puzzle in HARD.map(parse) {
        let path = ask(|tutor| tutor.explain(&puzzle)).unwrap().steps;
        let to_digit = &path[..=path.iter().position(|it| it.placement.is_some()).unwrap()];
        let is_far = to_digit.iter().filter(is_hard).count() > 1;
        let hint = ask(|tutor| tutor.hint(&puzzle, None)).unwrap();
        let HintView { text, steps, .. } = hint.view(Reveal::Step);
        assert_eq!(text.contains("keep pencil marks"), is_far);
        assert_eq!(steps.last().unwrap().placement.is_none(), is_far);
        assert_eq!(steps.iter().filter(is_hard).count(), 1);
        let outline = hint.view(Reveal::Technique).text;
        let later = outline.split("After that").nth(1).unwrap_or_default().to_lowercase();
        let times = |step: &StepView| later.matches(&step.title.to_lowercase()).count();
        assert!(steps.iter().all(|step| times(step) <= 1), "{outline}");
        seen[usize::from(is_far)] = true;
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn a_nudge_gives_no_more_away() {
    for progress in [PUZZLE, ".2.431..2..3.3.1"] {
        let [place, technique, step] = [Reveal::Where, Reveal::Technique, Reveal::Step]
            .map(|reveal| serde_json::json!(view(progress, reveal)).to_string());
        assert!(
            !place.contains("\"row\":") && !place.contains("single") && !place.contains("last")
        );
        assert!(!technique.contains("\"digit\":") && !technique.contains("\"correct\":"));
        assert!(step.contains("\"digit\":") || step.contains("\"correct\":4"));
    }
    assert_eq!(view(".2.431..2..3.3.1", Reveal::Where).text, "There is a mistake in box 1.");
}

#[test]
fn a_lone_mark_is_no_digit() {
    let (puzzle, digits) = (parse(PUZZLE), parse(".234341221434321"));
    let marks = [DigitSet::only(Digit::new(1).unwrap())];
    let hint = ask(|tutor| tutor.hint_marked(&puzzle, digits.givens(), &marks)).unwrap();
    assert_eq!(hint.view(Reveal::Step).steps[0].placement.unwrap().cell, Cell::new(0, 0));
    assert_eq!(view("1234341221434321", Reveal::Step).kind, HintKind::Solved);
}

#[test]
fn marks_that_a_digit_rules_out_are_pointed_out() {
    let text = view("2x2:0,0,2/3,0,0,0,0,0,0,0,0,0,0,0,0,0", Reveal::Step).text;
    assert!(text.starts_with("First rub out") && text.contains(": 2 from r1c3."), "{text}");
}

#[test]
fn progress_of_another_shape_is_refused() {
    let other = Plain::new(Grid::empty(Shape::CLASSIC));
    let failure = ask(|tutor| tutor.hint(&parse(PUZZLE), Some(&other))).unwrap_err();
    assert!(matches!(failure, Failure::OtherShape { .. }));
}

#[test]
fn json_keys_are_in_alphabetical_order() {
    // A `Value` sorts its keys.
    fn check(value: impl serde::Serialize) {
        assert_eq!(serde_json::to_string(&value).unwrap(), serde_json::json!(value).to_string());
    }
    check([PUZZLE, ".2.431..2..3.3.1"].map(|progress| view(progress, Reveal::Step)));
    ask(|tutor| {
        let explanation = tutor.explain(&parse(HARD[0])).unwrap();
        check((&explanation.steps[..3], &explanation.passages));
        check(
            ["11..............", "1..............."].map(|it| tutor.diagnose(&parse(it)).unwrap()),
        );
    });
}
