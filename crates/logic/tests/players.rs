//! The players' ladder against public collections, in the folder that `NINEFOLD_CORPORA` names.

use std::num::NonZeroUsize;

use ninefold_grid::{Cell, Digit, Grid, Plain};
use ninefold_logic::{Candidate, Ladder, Position, Step, Technique};
use ninefold_run::Budget;
use ninefold_search::{Backend, Goal, Searcher};
use ninefold_testkit::{corpora, puzzle};

fn collection(name: &str) -> String {
    std::fs::read_to_string(corpora().join("rated").join(name)).unwrap()
}

fn solution(puzzle: &Plain) -> Grid {
    let searcher = Searcher::new(Budget::default(), NonZeroUsize::MIN, Backend::best());
    searcher.search(puzzle, Goal::FIRST).first.unwrap()
}

fn assert_sound(step: &Step, solution: &Grid) {
    let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    assert!(step.placement.iter().all(is_true), "{step:?} in {solution:?}");
    assert!(!step.eliminations.iter().any(is_true), "{step:?} in {solution:?}");
}

/// The kinds of case in Bernhard Hobiger's HoDoKu test library, with the technique of each. Further
/// names are for the special cases that HoDoKu files under the general technique.
const KINDS: &[(&str, &str)] = &[
    ("0110-1 0200", "naked-pair"),
    ("0300", "x-wing"),
    ("0301", "swordfish"),
    ("0302", "jellyfish"),
    ("0310", "finned-x-wing"),
    ("0311", "finned-swordfish"),
    ("0312", "finned-jellyfish"),
    ("03111", "finned-swordfish sashimi-swordfish"),
    ("03121", "finned-jellyfish sashimi-jellyfish"),
    ("0320", "sashimi-x-wing"),
    ("0321 03211", "sashimi-swordfish"),
    ("0322 03221", "sashimi-jellyfish"),
    ("0331 0332 0340 0341 03411 0342 03421", "franken-fish"),
    ("0362 03621 0363 0364", "mutant-fish"),
    ("0400", "skyscraper"),
    ("0401 0404", "two-string-kite"),
    ("0402", "empty-rectangle"),
    ("0405", "empty-rectangle turbot-fish"),
    ("0402-1 0403", "turbot-fish skyscraper two-string-kite"),
    ("0500 0501", "simple-colouring"),
    ("0502 0503", "multi-colouring"),
    ("0600-1 0601-1 0602-1 0603-1 0604-1 0605-1", "unique-rectangle"),
    ("0600-2 0601-2 0602-2 0603-2 0604-2 0605-2", "unique-rectangle"),
    ("0606-1 0606-2 0606-x", "hidden-rectangle"),
    ("0607-1 0608-1", "avoidable-rectangle"),
    ("0610 0610-x", "bug"),
    ("0701", "x-chain"),
    ("0702", "xy-chain"),
    ("0703", "remote-pair"),
    ("0706", "nice-loop"),
    ("0707-1 0707-2 0708-1 0708-2", "aic"),
    ("0709-1", "grouped-loop nice-loop"),
    ("0709-2", "als-loop"),
    ("0710-1 0710-2 0711-1 0711-2", "grouped-aic aic"),
    ("0710-3 0710-4 0711-3 0711-4", "als-aic grouped-aic aic"),
    ("0800", "xy-wing"),
    ("0801", "xyz-wing"),
    ("0803", "w-wing"),
    ("0901-1 0901-2", "als-xz"),
    ("0902-1 0902-2", "als-xy-wing"),
    ("0903 0903-1", "als-chain als-xy-wing als-xz"),
    ("0904-1 0904-2", "death-blossom"),
    ("1101", "sue-de-coq"),
];

/// HoDoKu joins two Siamese fish, two kites or two empty rectangles in one step. Here they are two.
const TWO_STEPS: &str = "03111 03121 03211 03221 03411 03421 03621 0404 0405";

/// The lines of the cases that differ, which docs/techniques.md explains.
const DIFFERING: &[usize] = &[
    760, 763, 867, 869, 1169, 1230, 1237, 1253, 1265, 1267, 1271, 1273, 1311, 1343, 1351, 1455,
    1480,
];

/// Candidates written as digit, row and column.
fn candidates(text: &str) -> Vec<Candidate> {
    let candidate = |word: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(word.as_bytes()[at] - b'1'));
        Candidate { cell: Cell::new(row, column), digit: Digit::from_index(digit) }
    };
    text.split_whitespace().map(candidate).collect()
}

/// A case's puzzle and position. A plus sign marks a digit that is placed, not given.
fn case(grid: &str, deleted: &str) -> (Plain, Position) {
    let parts = grid.split('+').enumerate();
    let givens: String =
        parts.map(|(at, it)| if at == 0 { it.into() } else { format!(".{}", &it[1..]) }).collect();
    let (givens, filled) = (puzzle(&givens), puzzle(&grid.replace('+', "")));
    let deleted = candidates(deleted);
    let marks = |cell| {
        let kept = |&digit: &Digit| !deleted.contains(&Candidate { cell, digit });
        givens.shape().digits().filter(kept).collect()
    };
    let position = Position::resume(&givens, filled.givens(), marks).on(Ladder::PLAYERS);
    (filled, position)
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn each_technique_finds_its_cases_and_none_of_its_failures() {
    let budget = Budget::default();
    let (mut count, mut differing) = (0, Vec::new());
    for (number, line) in (1..).zip(collection("technique-cases.txt").lines()) {
        let ["", code, _, grid, deleted, eliminations, ..] =
            line.split(':').collect::<Vec<_>>()[..]
        else {
            continue;
        };
        let is_among = |codes: &str| codes.split(' ').any(|it| it == code);
        let Some((_, names)) = KINDS.iter().find(|kind| is_among(kind.0)) else { continue };
        let (filled, position) = case(grid, deleted);
        let steps_of = |name| position.steps_of(Technique::named(name).unwrap(), &budget.start());
        let steps: Vec<Step> = names.split(' ').flat_map(|name| steps_of(name).unwrap()).collect();
        let solution = solution(&filled);
        steps.iter().for_each(|step| assert_sound(step, &solution));
        let wanted = candidates(eliminations);
        let cover = |steps: &[&Step]| {
            wanted.iter().all(|it| steps.iter().any(|step| step.eliminations.contains(it)))
        };
        let agrees = if code.ends_with('x') {
            steps.iter().all(|step| !cover(&[step]))
        } else if is_among(TWO_STEPS) {
            steps.iter().any(|one| steps.iter().any(|other| cover(&[one, other])))
        } else {
            steps.iter().any(|step| cover(&[step]))
        };
        count += 1;
        if !agrees {
            let in_parts = cover(&steps.iter().collect::<Vec<_>>());
            println!("line {number}: {code} {eliminations}; by several steps: {in_parts}");
            differing.push(number);
        }
    }
    assert!(count > 700, "{count}");
    assert_eq!(differing, DIFFERING, "of {count}");
}

/// The published rating and the checked path of one puzzle in `stride`, or of all if
/// `NINEFOLD_THOROUGH` is set.
fn paths(name: &str, stride: usize) -> Vec<(f64, Vec<Technique>)> {
    let stride = if std::env::var_os("NINEFOLD_THOROUGH").is_some() { 1 } else { stride };
    let path_of = |line: &str| {
        let mut words = line.split([' ', ',']);
        let puzzle = puzzle(words.clone().find(|word| word.len() == 81).unwrap());
        let rating = words.find(|word| word.len() < 5 && word.contains('.')).unwrap();
        let mut position = Position::new(&puzzle).on(Ladder::PLAYERS);
        let path = position.needed_path(&Budget::default().start()).unwrap();
        let solution = solution(&puzzle);
        for step in &path.steps {
            assert_sound(step, &solution);
            position.apply(step);
        }
        assert!(path.is_solved && position.digits() == &solution, "{line}");
        (rating.parse().unwrap(), path.steps.iter().map(|step| step.technique).collect())
    };
    collection(name).lines().filter(|line| line.len() > 81).step_by(stride).map(path_of).collect()
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn few_puzzles_rated_up_to_8_4_need_a_forcing_chain() {
    let mut paths = paths("random-minimal.txt", 20);
    paths.retain(|(rating, _)| (7.0..=8.4).contains(rating));
    let forced = paths.iter().filter(|(_, used)| used.iter().any(|it| it.is_forcing())).count();
    println!("{forced} of {} need a forcing chain", paths.len());
    assert!(paths.len() > 100 && forced * 10 <= paths.len());
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn the_other_collections_are_solved_soundly() {
    for (name, stride) in
        [("sudoku-exchange.txt", 20), ("one-per-rating.txt", 30), ("extreme.txt", 200)]
    {
        assert!(!paths(name, stride).is_empty());
    }
}
