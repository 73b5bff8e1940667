//! The network's protocol, seen through its recordings and its stalls.

use std::collections::{HashMap, HashSet};

use ninefold_grid::{Cell, Digit, DigitSet, Grid, House, Plain, Shape};
use ninefold_run::Budget;
use ninefold_search::Goal;
use ninefold_strategies::network::{Address, Event, Message, Role, record};
use ninefold_strategies::{Halt, Plan, Strategy};
use ninefold_testkit::{Maker, seeded, shape};
use proptest::prelude::{any, proptest};

use crate::{assert_agrees, run};

const NINE: Shape = Shape::CLASSIC;
const FULL: Plan = Plan::new(Strategy::Network);
const DEDUCING: Plan = Plan { guesses: false, ..FULL };
const SEND_ONCE: Plan = Plan { confers: false, ..DEDUCING };

fn letters(plan: Plan, puzzle: &Plain) -> Vec<(Address, Address, Message)> {
    let events = record(&plan, &Budget::default(), puzzle, Goal::VERDICT).1.into_iter();
    let letter = |event| match event {
        Event::Read { from, to, message } => Some((from, to, message)),
        _ => None,
    };
    events.filter_map(letter).collect()
}

fn assert_mail_is_within(plan: Plan, puzzle: &Plain, for_candidate: usize, for_group: usize) {
    let mut received = HashMap::<Address, usize>::new();
    letters(plan, puzzle).iter().for_each(|&(_, to, _)| *received.entry(to).or_default() += 1);
    for (address, count) in received {
        let role = Role::at(puzzle.shape(), address).unwrap();
        let most = if matches!(role, Role::Candidate(..)) { for_candidate } else { for_group };
        assert!(count <= most, "{role:?} was sent {count}");
    }
}

fn stall(plan: Plan, puzzle: &Plain) -> Option<Plain> {
    match run(plan, 2, puzzle, Goal::VERDICT).halt {
        Some(Halt::Stalled(left)) => Some(left),
        _ => None,
    }
}

#[test]
fn a_solve_by_singles_sends_exactly_once_each_way_on_every_link() {
    for (shape, tasks, links) in [(NINE, 729 + 324, 2916), (shape(2, 3), 216 + 144, 864)] {
        let easy = Maker::new(shape, 2).sampled(70);
        let expected = 2 * links + easy.givens().filled().count();
        let letters = letters(SEND_ONCE, &easy);
        let pairs: HashSet<_> = letters.iter().map(|&(from, to, _)| (from, to)).collect();
        assert_eq!((letters.len(), pairs.len()), (expected, expected));
        assert_eq!(pairs.iter().map(|pair| pair.1).collect::<HashSet<_>>().len(), tasks);
        for threads in [1, 2, 8] {
            let run = run(SEND_ONCE, threads, &easy, Goal::VERDICT);
            assert_eq!((run.outcome.count, run.total().messages), (1, expected as u64));
        }
    }
}

/// The pencilmark puzzle in which only these digits are ruled out of these cells.
fn without(digits: &[u8], is_hit: impl Fn(usize, usize) -> bool) -> Plain {
    let digits: DigitSet = digits.iter().filter_map(|&digit| Digit::new(digit)).collect();
    let lost =
        |cell: Cell| if is_hit(cell.row(), cell.column()) { digits } else { DigitSet::EMPTY };
    Plain::from_fn(NINE, |cell| DigitSet::all(NINE) - lost(cell))
}

fn both(one: &Plain, other: &Plain) -> Plain {
    Plain::from_fn(NINE, |cell| one.candidates(cell) & other.candidates(cell))
}

#[test]
fn groups_find_locked_candidates_and_pairs_only_by_conferring() {
    let rest_of_box = without(&[1], |row, column| (1..3).contains(&row) && column < 3);
    let rest_of_row = without(&[1], |row, column| row == 0 && column >= 3);
    let pair_alone = without(&[3, 4, 5, 6, 7, 8, 9], |row, column| row == 0 && column % 8 == 0);
    let pair_nowhere_else = without(&[1, 2], |row, column| row == 0 && column % 8 != 0);
    for (name, pattern, consequence) in [
        ("pointing", &rest_of_box, &rest_of_row),
        ("claiming", &rest_of_row, &rest_of_box),
        ("naked pair", &pair_alone, &pair_nowhere_else),
        ("hidden pair", &pair_nowhere_else, &pair_alone),
    ] {
        assert_eq!(stall(SEND_ONCE, pattern).as_ref(), Some(pattern), "{name}");
        assert_eq!(stall(DEDUCING, pattern), Some(both(pattern, consequence)), "{name}");
    }
}

/// Looks for the techniques as a person would, and finds that each has already been applied.
fn assert_nothing_is_left_to_find(left: &Plain) {
    let places = |house: House, digits: DigitSet| -> Vec<Cell> {
        NINE.cells_of(house).filter(|&cell| !(left.candidates(cell) & digits).is_empty()).collect()
    };
    for (house, digit) in NINE.houses().flat_map(|house| NINE.digits().map(move |d| (house, d))) {
        let cells = places(house, DigitSet::only(digit));
        for other in NINE.houses_of(cells[0]) {
            if cells.iter().all(|&cell| NINE.houses_of(cell).contains(&other)) {
                assert_eq!(places(other, DigitSet::only(digit)), cells, "{digit} in {house}");
            }
        }
        for second in NINE.digits().filter(|&second| second > digit) {
            let pair = DigitSet::from_iter([digit, second]);
            let cells = places(house, pair);
            let naked = cells.iter().filter(|&&cell| (left.candidates(cell) - pair).is_empty());
            assert_eq!(naked.count() == 2, cells.len() == 2, "{pair:?} in {house}");
        }
    }
}

/// The solutions that a recording passes through, from the candidates' own reports.
fn replay(events: &[Event]) -> HashSet<Grid> {
    let (mut grid, mut earlier, mut full) = (Grid::empty(NINE), Vec::new(), HashSet::new());
    for &event in events {
        match event {
            Event::Read { from, message: Message::Value(true), .. } => {
                if let Some(Role::Candidate(cell, digit)) = Role::at(NINE, from) {
                    grid.set(cell, Some(digit));
                }
                if grid.filled().count() == 81 && grid.clash().is_none() {
                    full.insert(grid.clone());
                }
            }
            Event::Guess { depth, .. } => {
                earlier.resize(depth + 1, grid.clone());
                grid = earlier[depth].clone();
            }
            _ => {}
        }
    }
    full
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_mailbox_is_sent_more_than_it_holds(seed in any::<u64>()) {
        let puzzle = Maker::new(NINE, seed).any();
        assert_mail_is_within(SEND_ONCE, &puzzle, 5, 9);
        assert_mail_is_within(DEDUCING, &puzzle, 9, 36);
        let mut links = HashSet::new();
        for (from, to, _) in letters(DEDUCING, &puzzle) {
            let is_group = |address| !matches!(Role::at(NINE, address), Some(Role::Candidate(..)));
            assert!(links.insert((from, to)) || (is_group(from) && !is_group(to)));
        }
    }

    #[test]
    fn conferring_leaves_no_locked_candidates_or_pairs(seed in any::<u64>()) {
        let puzzle = Maker::new(NINE, seed).sampled(35);
        stall(DEDUCING, &puzzle).iter().for_each(assert_nothing_is_left_to_find);
    }

    #[test]
    fn the_send_once_layer_solves_anything_with_guesses(seed in any::<u64>()) {
        let puzzle = Maker::new(NINE, seed).any();
        let run = run(Plan { confers: false, ..FULL }, 2, &puzzle, Goal::VERDICT);
        assert_agrees(&run, &puzzle, Goal::VERDICT, seed);
    }

    #[test]
    fn a_recording_is_repeatable_and_replays_to_the_solutions(seed in any::<u64>()) {
        let puzzle = Maker::new(NINE, seed).sampled(40);
        let take = || record(&FULL, &Budget::default(), &puzzle, Goal::VERDICT);
        let (run, events) = take();
        assert!(events == take().1);
        let solutions = run.outcome.first.into_iter().chain(run.outcome.second.map(|grid| *grid));
        assert_eq!(replay(&events), solutions.collect());
    }
}
