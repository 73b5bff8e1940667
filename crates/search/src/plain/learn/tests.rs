//! The learner alone, which the whole search would spare all but the hardest puzzles.

use std::collections::HashSet;

use ninefold_grid::{Plain, Shape};
use ninefold_run::Budget;
use ninefold_testkit::{Maker, plain, seeded, shape};
use proptest::{prop_assert_eq, proptest};

use super::*;
use crate::plain::tests::{small_shapes, with_root};

fn learner<'a>(root: &'a Presolved<'a>, seed: u64) -> Learner<'a> {
    Learner::new(root, seed, &Budget::default().start()).unwrap()
}

/// Lists up to `limit` solutions, and checks that each is right and comes once.
fn solutions(puzzle: &Plain, seed: u64, limit: usize) -> usize {
    let list = |root: &Presolved| {
        let (mut learner, mut found) = (learner(root, seed), HashSet::new());
        while found.len() < limit {
            match learner.advance(3) {
                Progress::Paused => {}
                Progress::Solved(grid) => {
                    assert!(puzzle.verify(&grid).is_ok() && found.insert(grid))
                }
                Progress::Exhausted => break,
            }
        }
        found.len()
    };
    with_root(puzzle, list).unwrap_or(0)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn agrees_with_the_plain_solver(shape in small_shapes(), seed: u64) {
        let puzzle = Maker::new(shape, seed).any();
        prop_assert_eq!(solutions(&puzzle, seed, 100) as u64, plain::count(&puzzle, 100));
    }
}

/// By literal: its value in `solution`, found by deciding its candidates in a fresh learner.
fn values_in(root: &Presolved, solution: &Grid) -> Vec<u8> {
    let mut learner = learner(root, 0);
    let values = root.open_cells().flat_map(|(cell, digits)| {
        digits.iter().map(move |digit| solution.values()[cell] == digit.get())
    });
    for (_, variable) in values.zip(encode::FIRST_CANDIDATE..).filter(|&(placed, _)| placed) {
        learner.trail.assign(Literal::positive(variable), Span::default());
    }
    assert!(learner.propagate().is_ok() && !learner.trail.values.contains(&OPEN));
    learner.trail.values
}

/// A hard pencilmark puzzle, and the solution that it was made from.
fn planted(shape: Shape, percent: u32, seed: u64) -> (Plain, Grid) {
    (Maker::new(shape, seed).pencilmarks(percent), Maker::new(shape, seed).full_grid())
}

/// Two learners trade, and go on long enough to restart and to reduce their stores.
#[test]
fn all_that_is_learned_holds_in_a_known_solution() {
    let (mut reduced, mut traded) = (false, false);
    for (shape, percent, seed) in [(shape(4, 4), 33, 1), (shape(3, 6), 31, 2), (shape(5, 5), 25, 3)]
    {
        let (puzzle, solution) = planted(shape, percent, seed);
        let check = |root: &Presolved| {
            let (values, exchange) = (values_in(root, &solution), Exchange::default());
            let holds = |literal: &Literal| values[literal.index()] == TRUE;
            let mut learners = [0, 1].map(|seed| learner(root, seed));
            learners.iter_mut().for_each(|learner| learner.join(&exchange));
            for turn in 0..400 {
                let learner = &mut learners[turn % 2];
                let held = learner.clauses.count;
                match learner.advance(300) {
                    Progress::Solved(found) if found == solution => break,
                    Progress::Exhausted => panic!("the known solution was lost"),
                    _ => {}
                }
                let facts = &learner.trail.entries[..learner.trail.length_at(0)];
                assert!(facts.iter().all(|fact| holds(&fact.literal)));
                assert!(learner.clauses.learned().all(|clause| clause.iter().any(holds)));
                reduced |= learner.clauses.count < held;
                traded |= learner.shared_seen > 0;
            }
        };
        with_root(&puzzle, check).unwrap();
    }
    assert!(reduced && traded);
}

#[test]
fn reduction_makes_room_and_keeps_permanent_clauses() {
    let (variables, trail) = (2000, Trail::new(2000));
    let long: Vec<Literal> = (0..variables).map(Literal::positive).collect();
    let mut store = Clauses::new(Vec::new(), variables);
    store.add(&long[..3], clauses::PERMANENT);
    for _ in 0..3 {
        while !store.is_full() {
            store.add(&long, 2);
        }
        store.reduce(&trail);
        assert!(store.words().len() < clauses::MOST_WORDS / 2 + 2 * variables);
        assert!(store.learned().any(|clause| clause == &long[..3]));
    }
}

#[test]
fn the_order_picks_the_most_active_open_variable() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    for variables in [1, 33, 5000] {
        let weights: Vec<f32> = (0..variables).map(|_| rng.random_range(0.5..1.0)).collect();
        let (mut order, mut open) = (Order::new(weights.clone(), 0.9), vec![true; variables]);
        let heaviest_first: Vec<usize> = std::iter::from_fn(|| {
            order.best(|variable| open[variable]).inspect(|&variable| open[variable] = false)
        })
        .collect();
        assert_eq!(heaviest_first.len(), variables);
        assert!(heaviest_first.is_sorted_by(|&a, &b| weights[a] >= weights[b] * 0.9999));
        let lightest = heaviest_first[variables - 1];
        (0..1000).for_each(|_| order.decay());
        order.bump(lightest);
        order.reopen(0..variables);
        assert_eq!(order.best(|_| true), Some(lightest));
    }
}

#[test]
fn phases_keep_the_longest_trail_until_restarts_wear_it_down() {
    let (mut phases, mut trail) = (Phases::new(30), Trail::new(30));
    let mut follow = |phases: &mut Phases, literals: &[Literal]| {
        literals.iter().for_each(|&literal| trail.decide(literal));
        phases.save(&trail, trail.length);
        trail.backtrack(0);
        phases.backtrack(0);
        (0..30).filter(|&variable| phases.favours(Literal::positive(variable))).count()
    };
    let truths: Vec<Literal> = (0..20).map(Literal::positive).collect();
    let denials: Vec<Literal> = truths[..19].iter().map(|&truth| !truth).collect();
    assert_eq!(follow(&mut phases, &truths), 20);
    assert_eq!(follow(&mut phases, &denials), 20);
    phases.restart();
    assert_eq!(follow(&mut phases, &denials), 1);
}

#[test]
fn decisions_lead_back_to_the_saved_phases() {
    let (puzzle, solution) = planted(shape(4, 4), 50, 4);
    let check = |root: &Presolved| {
        let (mut learner, values) = (learner(root, 1), values_in(root, &solution));
        let mut trail = Trail::new(values.len() / 2);
        let truths = (0..values.len() as u32).map(Literal).filter(|l| values[l.index()] == TRUE);
        truths.for_each(|truth| trail.decide(truth));
        learner.phases.save(&trail, trail.length);
        learner.phases.backtrack(0);
        assert!(matches!(learner.advance(100_000), Progress::Solved(found) if found == solution));
        assert_eq!(learner.conflicts, 0);
    };
    with_root(&puzzle, check).unwrap();
}
