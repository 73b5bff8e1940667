//! The words of each technique, and whole explanations.

use std::fs;
use std::path::Path;

use ninefold_format::{Alphabet, Notation};
use ninefold_grid::{Digit, Shape};
use ninefold_logic::{Position, Technique};
use ninefold_run::{Budget, Stop};
use ninefold_testkit::{Maker, plain, shape};
use ninefold_tutor::{Failure, Look, Page, Sheet, StepView, Tutor};

use crate::{ask, parse, reader, searcher};

/// Set it to rewrite the snapshots.
const UPDATE: &str = "NINEFOLD_UPDATE_PROSE";

pub fn read(path: &str) -> String {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
    text.replace("\r\n", "\n")
}

pub fn assert_snapshot(path: &str, text: &str) {
    if std::env::var_os(UPDATE).is_some() {
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(path), text).unwrap();
    }
    let kept = read(path);
    for (kept, now) in kept.split("\n\n").zip(text.split("\n\n")) {
        assert!(kept == now, "{path} has\n{kept}\nand not\n{now}\nSet {UPDATE} to accept that");
    }
    assert_eq!(kept.len(), text.len(), "{path} differs at its end");
}

/// The step that a line such as `PUZZLE step 3` names.
fn example(heading: &str) -> StepView {
    let (puzzle, number) = heading.split_once(" step ").unwrap();
    let (mut position, budget) = (Position::new(&parse(puzzle)), Budget::default());
    let next = |position: &Position| position.next_step(&budget.start()).unwrap().unwrap();
    for _ in 1..number.parse().unwrap() {
        position.apply(&next(&position));
    }
    let sheet = Sheet::of(&position);
    let view = StepView::new(&next(&position), &sheet, Notation::default());
    reader::check(&view, &sheet);
    view
}

/// Each paragraph of the snapshot starts with the puzzle and the step that it tells.
#[test]
fn each_technique_is_told_as_in_the_snapshot() {
    let (path, mut techniques, mut paragraphs) = ("tests/snapshots/steps.txt", vec![], vec![]);
    for heading in read(path).split("\n\n").filter_map(|paragraph| paragraph.lines().next()) {
        let step = example(heading);
        paragraphs.push(format!("{heading}\n{}", Page::new(Look::default()).lone_step(&step)));
        techniques.push(step.technique);
    }
    let text = paragraphs.join("\n");
    assert_snapshot(path, &text);
    for technique in Technique::RATED {
        assert!(techniques.contains(technique), "no example of {}", technique.name());
    }
    for name in
        ["Skyscraper", "Two-string kite", "Turbot fish", "Remote pair", "XY-chain", "W-wing"]
    {
        assert!(text.contains(&format!("\n{name} (")), "no example of {name}");
    }
}

#[test]
fn the_manual_quotes_the_snapshot_for_every_technique() {
    let (manual, snapshot) = (read("../../docs/techniques.md"), read("tests/snapshots/steps.txt"));
    for block in manual.split("```text\n").skip(1).filter_map(|rest| rest.split("```").next()) {
        let is_players =
            block.lines().next().is_some_and(|heading| heading.contains(crate::players::OPTIONS));
        assert!(
            is_players || snapshot.contains(block.trim_end_matches("   …\n")),
            "out of date:\n{block}"
        );
    }
    for technique in Technique::RATED {
        assert!(manual.contains(&format!("`{}`", technique.name())), "{}", technique.name());
    }
}

#[test]
fn a_drawn_explanation_is_as_in_the_snapshot() {
    let puzzle =
        ".2...8.96.1.....2.6.9.2.53..8......9......6....65.....7..8.4....9.7....15.......4";
    let explanation = ask(|tutor| tutor.explain(&parse(puzzle))).unwrap();
    let page = |colour| Page::new(Look { grids: true, colour, ..Look::default() });
    assert_snapshot("tests/snapshots/explanation.txt", &page(false).explanation(&explanation));
    // Pointing: a 2 of the pattern in cyan, and the one that it removes in red.
    let coloured = page(true).explanation(&explanation);
    assert!(coloured.contains("*\x1b[1m\x1b[36m2\x1b[0m\x1b[2m4"), "{coloured}");
    assert!(coloured.contains("-\x1b[1m\x1b[7m\x1b[31m2\x1b[0m\x1b[2m5"), "{coloured}");
}

#[test]
fn the_first_grid_shows_the_marks_of_a_pencilmark_puzzle() {
    let first_grid = |puzzle| {
        let explanation = ask(|tutor| tutor.explain(&parse(puzzle))).unwrap();
        let text = Page::new(Look { grids: true, ..Look::default() }).explanation(&explanation);
        text.split("\n\n").next().unwrap().to_owned()
    };
    assert!(first_grid(".2.43...2..3.3.1").contains("r2 │ 3  .  │"));
    assert!(first_grid("2x2:0,2,0,4,3,2/4,0,0,2,0,0,3,0,3,0,1").contains("r2 │ 3  4  │ 12 2  │"));
}

#[test]
fn explanations_are_true_to_the_grid_and_end_in_the_solution() {
    for (shape, count) in [(shape(2, 2), 5), (shape(3, 2), 20), (Shape::CLASSIC, 60)] {
        for seed in 0..count {
            let puzzle = Maker::new(shape, seed).minimal();
            let explanation = ask(|tutor| tutor.explain(&puzzle)).unwrap();
            let mut sheet = explanation.sheet.clone();
            for step in &explanation.steps {
                reader::check(step, &sheet);
                let drawn = step.candidates.iter().map(|drawn| &drawn.0);
                assert!(
                    drawn
                        .chain(&step.eliminations)
                        .all(|it| sheet.candidates(it.cell).contains(it.digit))
                );
                sheet.apply(step);
            }
            assert_eq!(sheet.digits(), &plain::solutions(&puzzle, 1)[0]);
            let told = explanation.passages.iter().flat_map(|passage| passage.steps.clone());
            assert!(told.eq(0..explanation.steps.len()));
        }
    }
}

#[test]
fn digits_are_spelled_as_the_puzzle_did() {
    let (searcher, letters) =
        (searcher(None), Notation { alphabet: Alphabet::Letters, lowercase: false });
    let explanation = Tutor::new(&searcher, letters).explain(&parse(".234341221434321")).unwrap();
    assert_eq!(explanation.steps[0].placement.map(|it| it.digit), Digit::new(1));
    assert_eq!(explanation.steps[0].sentence, "r1c1 is the last empty cell of box 1, so it is A.");
}

#[test]
fn a_spent_budget_is_reported() {
    let (searcher, puzzle) = (searcher(Some(1)), Maker::new(Shape::CLASSIC, 1).minimal());
    let tutor = Tutor::new(&searcher, Notation::default());
    assert_eq!(tutor.explain(&puzzle), Err(Failure::Stopped(Stop::Spent)));
    assert_eq!(tutor.hint(&puzzle, None), Err(Failure::Stopped(Stop::Spent)));
}
