//! Ratings and techniques against public collections, in the folder that `NINEFOLD_CORPORA` names.

use ninefold_format::{Options, parse_puzzle};
use ninefold_grid::{Cell, Digit, Grid, Plain, Shape};
use ninefold_logic::{Candidate, Difficulty, Ladder, PathEnd, Pattern, Position, Step};
use ninefold_run::Budget;
use ninefold_search::{Backend, Goal, Searcher};

fn collection(name: &str) -> String {
    std::fs::read_to_string(ninefold_testkit::corpora().join("rated").join(name)).unwrap()
}

fn puzzle(text: &str) -> Plain {
    parse_puzzle(text, &Options::default()).unwrap().0.plain().unwrap().clone()
}

fn solution(puzzle: &Plain) -> Grid {
    let searcher = Searcher::new(Budget::default(), std::num::NonZeroUsize::MIN, Backend::best());
    searcher.search(puzzle, Goal::FIRST).first.unwrap()
}

fn assert_sound(step: &Step, solution: &Grid) {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(
        step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true),
        "{step:?}"
    );
}

/// Checks every step and the rating of one puzzle in `stride`, or of all if `NINEFOLD_THOROUGH` is set.
/// `known_misses` has the position of each puzzle that rates above its published figure, and by how
/// many tenths.
fn check_ratings(name: &str, ladder: Ladder, stride: usize, known_misses: &[(usize, u8)]) {
    let text = collection(name);
    let stride = if std::env::var_os("NINEFOLD_THOROUGH").is_some() { 1 } else { stride };
    for (position, line) in (1..).zip(text.lines().filter(|line| line.len() > 81)).step_by(stride) {
        let mut words = line.split([' ', ',']);
        let puzzle = puzzle(words.clone().find(|word| word.len() == 81).unwrap());
        let published = words.find(|word| word.len() < 5 && word.contains('.')).unwrap();
        let published_tenths: u8 = published.replace('.', "").parse().unwrap();
        let path = Position::new(&puzzle).on(ladder).path(&Budget::default().start());
        let solution = solution(&puzzle);
        path.steps.iter().for_each(|step| assert_sound(step, &solution));
        let PathEnd::Rated(rating) = path.end else { panic!("{line} is not rated") };
        let miss = known_misses.iter().find(|miss| miss.0 == position).map_or(0, |miss| miss.1);
        assert_eq!(rating.overall, Difficulty(published_tenths + miss), "{line}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn random_puzzles_get_their_published_ratings() {
    check_ratings("random-minimal.txt", Ladder::RATING, 5, &[]);
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn a_puzzle_of_each_rating_gets_it() {
    check_ratings("one-per-rating.txt", Ladder::RATING, 5, &[]);
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn extreme_puzzles_get_their_published_ratings() {
    check_ratings("extreme.txt", Ladder::RATING, 50, &[(91, 1), (164, 2)]);
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn sudoku_exchange_puzzles_get_their_published_ratings_on_the_sukaku_scale() {
    check_ratings("sudoku-exchange.txt", Ladder::SUKAKU, 5, &[]);
}

/// The kinds of case in Bernhard Hobiger's HoDoKu test library that this scale has too, each with
/// the floors of its searches. A naked and a hidden set fill a house between them and remove the
/// same candidates. The scale takes the smaller, so a set's searches include its complements'.
const KINDS: &[(&str, &[u8])] = &[
    ("0000", &[10]),
    ("0002", &[10, 12, 15]),
    ("0003", &[23]),
    ("0100", &[26]),
    ("0101", &[28]),
    ("0110-1 0200", &[30]),
    ("0111-1 0201", &[36, 34, 12, 15]),
    ("0202", &[50]),
    ("0210", &[34, 30]),
    ("0211", &[40, 36, 30, 23]),
    ("0212", &[54, 50, 36, 30, 23]),
    ("0300", &[32]),
    ("0301", &[38]),
    ("0302", &[52]),
    ("0800", &[42]),
    ("0801", &[44]),
    ("0600-1 0601-1 0602-1 0603-1 0604-1", &[45]),
    ("0610", &[56]),
    ("0400 0401 0403 0701 0702 0703 0706 0707-1 0707-2 0708-1 0708-2", &[65]),
];

const SINGLES: [u8; 3] = [12, 15, 23];

/// Candidates written as digit, row and column.
fn candidates(text: &str) -> Vec<Candidate> {
    let candidate = |word: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(word.as_bytes()[at] - b'1'));
        Candidate {
            cell: Shape::CLASSIC.cell_at(row * 9 + column),
            digit: Digit::from_index(digit),
        }
    };
    text.split_whitespace().map(candidate).collect()
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn each_technique_finds_its_cases() {
    let text = collection("technique-cases.txt");
    let (budget, mut cases, mut missed) = (Budget::default(), 0, Vec::new());
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<_> = line.split(':').collect();
        let Some((_, floors)) =
            KINDS.iter().find(|kind| kind.0.split(' ').any(|it| it == fields[1]))
        else {
            continue;
        };
        let (puzzle, deleted) = (puzzle(&fields[3].replace('+', "")), candidates(fields[4]));
        let marks = |cell: Cell| {
            let kept = |&digit: &Digit| !deleted.contains(&Candidate { cell, digit });
            Shape::CLASSIC.digits().filter(kept).collect()
        };
        let (mut position, solution) =
            (Position::resume(&puzzle, puzzle.givens(), marks), solution(&puzzle));
        let is_found = |position: &Position| {
            let is_gone = |it: &Candidate| !position.candidates(it.cell).contains(it.digit);
            candidates(fields[5]).iter().chain(&candidates(fields[6])).all(is_gone)
        };
        assert!(!is_found(&position), "{line}");
        let next = |position: &Position, floors: &[u8]| {
            let mut floors = floors.iter().map(|&floor| Difficulty(floor)..=Difficulty(floor));
            floors.find_map(|floor| position.next_step_among(floor, &budget.start()).unwrap())
        };
        let applies = next(&position, floors).is_some();
        let mut is_preempted = false;
        // One instance can reduce another to singles, so those are filled in when it stalls.
        while let Some(step) = next(&position, floors).or_else(|| next(&position, &SINGLES)) {
            // Type 4 rates lower than type 3, and removes a digit that the same rectangle needs.
            if let Pattern::UniqueLoop { kind: 4, digits, .. } = step.pattern {
                let digits: String = digits.iter().map(|it| (it.index() + 1).to_string()).collect();
                is_preempted |= fields[1] == "0602-1" && fields[2] == digits;
            }
            assert_sound(&step, &solution);
            position.apply(&step);
        }
        cases += 1;
        if !applies || !is_found(&position) && !is_preempted {
            missed.push(line);
        }
    }
    assert!(cases > 0 && missed.is_empty(), "{} of {cases}: {missed:#?}", missed.len());
}
