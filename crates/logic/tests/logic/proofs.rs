//! A chain proves what its step claims. The checker here shares nothing with the search.

use ninefold_grid::{Cell, House, Shape};
use ninefold_logic::{Candidate, Cause, Chain, Node, Pattern, Position, Proof, Step, Technique};
use ninefold_logic::{Difficulty, TechniqueSet};

use crate::{dug, pencilled, work};

/// The candidates of `position`, less those that enclosing chains have ruled out.
#[derive(Clone)]
struct Given<'a> {
    position: &'a Position,
    denied: Vec<Candidate>,
}

impl Given<'_> {
    fn all(&self) -> impl Iterator<Item = Candidate> {
        let in_cell = |cell| {
            self.position.candidates(cell).iter().map(move |digit| Candidate { cell, digit })
        };
        self.position.shape().cells().flat_map(in_cell).filter(|it| !self.denied.contains(it))
    }

    fn lies_in(&self, house: House, cell: Cell) -> bool {
        self.position.shape().houses_of(cell).contains(&house)
    }

    /// The group of `member` that `cause` names.
    fn group(&self, cause: &Cause, member: Candidate) -> Vec<Candidate> {
        let belongs = |it: &Candidate| match *cause {
            Cause::House(house) => it.digit == member.digit && self.lies_in(house, it.cell),
            _ => it.cell == member.cell,
        };
        self.all().filter(belongs).collect()
    }

    fn check_node(&self, node: &Node, parents: &[&Node]) {
        let mut inner = self.clone();
        inner.denied.extend(parents.iter().filter(|it| !it.holds).map(|it| it.candidate));
        match &node.cause {
            Cause::Assumption => panic!("a second assumption: {node:?}"),
            Cause::Step(step) => {
                assert!(!node.holds && step.eliminations.contains(&node.candidate), "{node:?}");
                inner.check_step(step);
            }
            cause if node.holds => assert_eq!(inner.group(cause, node.candidate), [node.candidate]),
            cause => {
                let group = self.group(cause, node.candidate);
                let is_rival = |it: &&Node| {
                    it.holds && it.candidate != node.candidate && group.contains(&it.candidate)
                };
                assert!(parents.iter().any(is_rival), "{node:?}");
            }
        }
    }

    /// Returns the assumption and the conclusion.
    fn check_chain(&self, Chain { nodes }: &Chain) -> [(Candidate, bool); 2] {
        assert_eq!(nodes[0].cause, Cause::Assumption);
        for (index, node) in nodes.iter().enumerate().skip(1) {
            let parents: Vec<_> = node.parents.iter().map(|&at| &nodes[..index][at]).collect();
            self.check_node(node, &parents);
        }
        [&nodes[0], &nodes[nodes.len() - 1]].map(|node| (node.candidate, node.holds))
    }

    fn check_step(&self, step: &Step) {
        let cells_of = |house, digit| {
            self.all().filter(move |it| it.digit == digit && self.lies_in(house, it.cell))
        };
        match &step.pattern {
            Pattern::Chains(proof) => self.check_proof(proof, step),
            &Pattern::Locked { digit, base, cover, .. } => {
                assert!(cells_of(base, digit).all(|it| self.lies_in(cover, it.cell)), "{step:?}");
            }
            Pattern::NakedSet { cells, digits, .. } => {
                assert!(
                    self.all().all(|it| !cells.contains(&it.cell) || digits.contains(it.digit))
                );
            }
            Pattern::HiddenSet { house, cells, digits } => {
                let mut places = digits.iter().flat_map(|digit| cells_of(*house, digit));
                assert!(places.all(|it| cells.contains(&it.cell)), "{step:?}");
            }
            Pattern::Fish { digit, bases, cells, .. } => {
                let mut places = bases.iter().flat_map(|&base| cells_of(base, *digit));
                assert!(places.all(|it| cells.contains(&it.cell)), "{step:?}");
            }
            other => panic!("{other:?} inside a chain"),
        }
    }

    fn check_proof(&self, proof: &Proof, step: &Step) {
        let ends: Vec<_> = proof.chains().iter().map(|chain| self.check_chain(chain)).collect();
        let not = |(candidate, holds): (Candidate, bool)| (candidate, !holds);
        let [assumption, conclusion] = ends[0];
        let covers = |cause| {
            let cases =
                self.group(&cause, assumption.0).into_iter().map(|it| [(it, true), conclusion]);
            assert_eq!(ends, cases.collect::<Vec<_>>());
        };
        match proof {
            Proof::Cycle(_) => return assert_eq!(assumption, conclusion),
            Proof::Forcing(_) => assert_eq!(conclusion, not(assumption)),
            Proof::Contradiction(_) => assert_eq!(ends[1], [assumption, not(conclusion)]),
            Proof::Double(_) => assert_eq!(ends[1], [not(assumption), conclusion]),
            Proof::Cell { .. } => covers(Cause::Cell),
            Proof::House { house, .. } => covers(Cause::House(*house)),
        }
        match if matches!(proof, Proof::Contradiction(_)) { not(assumption) } else { conclusion } {
            (candidate, true) => assert_eq!(step.placement, Some(candidate)),
            (candidate, false) => assert_eq!(step.eliminations, [candidate]),
        }
    }
}

/// Checks the chains of a path that has only the searches from `lowest` up, besides the easiest.
fn check_path(puzzle: &ninefold_grid::Plain, lowest: u8, steps: usize, used: &mut TechniqueSet) {
    let (budget, mut position) = (work(300_000), Position::new(puzzle));
    let meter = budget.start();
    for _ in 0..steps {
        while let Ok(Some(step)) = position.next_step_among(Difficulty(0)..=Difficulty(28), &meter)
        {
            position.apply(&step);
        }
        let floors = Difficulty(lowest)..=Difficulty::MAX;
        let Ok(Some(step)) = position.next_step_among(floors, &meter) else { return };
        if matches!(step.pattern, Pattern::Chains(_)) {
            Given { position: &position, denied: Vec::new() }.check_step(&step);
        }
        used.insert(step.technique);
        position.apply(&step);
    }
}

#[test]
fn every_family_proves_its_steps() {
    let mut used = TechniqueSet::default();
    for seed in 0..200 {
        let (puzzle, _) = dug(Shape::CLASSIC, seed);
        for lowest in [65, 75, 80, 85] {
            check_path(&puzzle, lowest, 6, &mut used);
        }
    }
    // These are beyond plain dynamic chains, so the aided ones need their patterns and inner chains.
    for seed in 0..4 {
        let (puzzle, _) = pencilled(ninefold_testkit::shape(2, 3), seed);
        for lowest in [90, 95, 100, 105] {
            check_path(&puzzle, lowest, 2, &mut used);
        }
    }
    let chains = Technique::RATED.iter().filter(|it| it.least_difficulty() >= Difficulty(65));
    let unused: Vec<_> = chains.filter(|&&it| !used.contains(it)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
