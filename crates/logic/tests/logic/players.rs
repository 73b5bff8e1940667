//! The players' ladder: every step is true to the solution, and follows from its pattern alone.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, House, Plain, Shape};
use ninefold_logic::{
    Candidate, ColourRule, Ladder, Pattern, Position, Step, Technique, TechniqueSet, Within,
};
use ninefold_run::Stop;
use ninefold_testkit::{seeded, shape};
use proptest::prelude::*;

use crate::soundness::one_of;
use crate::{dug, pencilled, work};

/// Lists of candidates, each of which has a true one. They are read off the position, so a pattern
/// that misstates a cell or a house proves nothing.
struct Clauses<'a> {
    position: &'a Position,
    all: Vec<Vec<Candidate>>,
}

impl Clauses<'_> {
    fn cells<'c>(&mut self, cells: impl IntoIterator<Item = &'c Cell>) {
        for &cell in cells {
            let digits = self.position.candidates(cell);
            assert!(!digits.is_empty(), "{cell} is filled");
            self.all.push(digits.iter().map(|digit| Candidate { cell, digit }).collect());
        }
    }

    fn places(&self, digit: Digit, house: House) -> Vec<Candidate> {
        let cells = self.position.shape().cells_of(house);
        let places = cells.filter(|&cell| self.position.candidates(cell).contains(digit));
        places.map(|cell| Candidate { cell, digit }).collect()
    }

    fn houses(&mut self, digit: Digit, houses: &[House]) {
        for &house in houses {
            assert!(!self.places(digit, house).is_empty(), "{house} has its {digit}");
            self.all.push(self.places(digit, house));
        }
    }

    /// One of `cells` holds neither of `digits`.
    fn guardians(&mut self, cells: &[Cell], digits: DigitSet) {
        let others = |&cell: &Cell| {
            (self.position.candidates(cell) - digits)
                .iter()
                .map(move |digit| Candidate { cell, digit })
        };
        self.all.push(cells.iter().flat_map(others).collect());
    }

    /// Says whether it knows the pattern. The graves and forcing chains have checks of their own.
    fn pattern(&mut self, pattern: &Pattern) -> bool {
        match pattern {
            Pattern::Locked { digit, base, .. } => self.houses(*digit, &[*base]),
            Pattern::NakedSet { cells, .. } => self.cells(cells),
            Pattern::HiddenSet { house, digits, .. } => {
                digits.iter().for_each(|it| self.houses(it, &[*house]))
            }
            Pattern::Fish { digit, bases, .. } | Pattern::FinnedFish { digit, bases, .. } => {
                self.houses(*digit, bases)
            }
            Pattern::Wing { pivot, pincers, .. } => self.cells(pincers.iter().chain([pivot])),
            Pattern::UniqueLoop { cells, digits, set, .. } => {
                self.guardians(cells, *digits);
                set.iter().for_each(|set| assert!(self.pattern(set)));
            }
            Pattern::HiddenRectangle { cells, digits, digit, houses } => {
                self.guardians(cells, *digits);
                self.houses(*digit, houses);
            }
            Pattern::Colouring { links, rule, .. } => {
                for [one, other] in links {
                    if one.cell == other.cell {
                        self.cells([&one.cell]);
                    } else {
                        let houses = self.position.shape().houses_of(one.cell);
                        let places = houses.map(|house| self.places(one.digit, house));
                        self.all.extend(
                            places.into_iter().filter(|it| it.len() == 2 && it.contains(other)),
                        );
                    }
                }
                if let ColourRule::Empties(cell) = rule {
                    self.cells([cell]);
                }
            }
            Pattern::Aic { links, .. } => links.iter().for_each(|link| match &link.within {
                Within::Cell => self.cells(&link.from.cells),
                Within::House(house) => self.houses(link.from.digit, &[*house]),
                Within::Als(set) => self.cells(&set.cells),
            }),
            Pattern::AlsChain { sets, .. } => self.cells(sets.iter().flat_map(|set| &set.cells)),
            Pattern::DeathBlossom { stem, petals, .. } => {
                self.cells(petals.iter().flat_map(|petal| &petal.1.cells).chain([stem]));
            }
            Pattern::SueDeCoq { core, sides } => {
                self.cells(sides.iter().flat_map(|it| &it.cells).chain(core))
            }
            _ => return false,
        }
        true
    }

    /// Whether every clause can have a true candidate, along with those `chosen`.
    fn allow(&self, chosen: &mut Vec<Candidate>) -> bool {
        let shape = self.position.shape();
        let clash = |one: &Candidate, other: &Candidate| {
            let [ones, others] = [one, other].map(|it| shape.houses_of(it.cell));
            match one.cell == other.cell {
                true => one.digit != other.digit,
                false => one.digit == other.digit && ones.iter().any(|it| others.contains(it)),
            }
        };
        let options = |clause: &Vec<Candidate>| -> Vec<Candidate> {
            clause.iter().copied().filter(|it| !chosen.iter().any(|own| clash(own, it))).collect()
        };
        let open = self.all.iter().filter(|clause| !clause.iter().any(|it| chosen.contains(it)));
        let Some(options) = open.map(options).min_by_key(Vec::len) else { return true };
        options.into_iter().any(|option| {
            chosen.push(option);
            let allows = self.allow(chosen);
            chosen.pop();
            allows
        })
    }
}

fn check_step(step: &Step, position: &Position, solution: &Grid) {
    let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    assert!(
        step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true),
        "{step:?}"
    );
    assert!(step.placement.is_some() || !step.eliminations.is_empty(), "{step:?}");
    for Candidate { cell, digit } in step.eliminations.iter().chain(&step.placement) {
        assert!(position.candidates(*cell).contains(*digit), "{step:?}");
    }
    let mut clauses = Clauses { position, all: Vec::new() };
    if clauses.pattern(&step.pattern) {
        assert!(clauses.allow(&mut Vec::new()), "{step:?}");
        assert!(!step.eliminations.iter().any(|&it| clauses.allow(&mut vec![it])), "{step:?}");
    }
}

/// Checks the path, if a little work finds it, and every step at its first position that needs
/// more than locked candidates and small sets. Returns the techniques of those steps.
fn check(puzzle: &Plain, solution: &Grid) -> TechniqueSet {
    let mut position = Position::new(puzzle).on(Ladder::PLAYERS);
    let mut used = TechniqueSet::default();
    let Ok(path) = position.needed_path(&work(300_000).start()) else { return used };
    let mut has_listed = false;
    for step in &path.steps {
        check_step(step, &position, solution);
        if step.difficulty.0 >= 40 {
            // Avoidable rectangles need solved cells, so they are looked for all along the path.
            let is_first = !std::mem::replace(&mut has_listed, true);
            let is_wanted = |it: &Technique| {
                is_first && !it.is_forcing() || *it == Technique::AvoidableRectangle
            };
            for technique in Ladder::PLAYERS.techniques().filter(is_wanted) {
                let steps = position.steps_of(technique, &work(u64::MAX).start()).unwrap();
                for step in steps.iter().step_by(steps.len() / 8 + 1) {
                    check_step(step, &position, solution);
                    used.insert(step.technique);
                }
            }
        }
        position.apply(step);
    }
    assert!(path.is_solved && position.digits() == solution);
    used
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn with_givens(shape in one_of(&[(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (2, 5), (5, 2), (4, 3)]), seed: u64) {
        let (puzzle, solution) = dug(shape, seed);
        check(&puzzle, &solution);
    }

    #[test]
    fn with_pencilmarks(shape in one_of(&[(2, 2), (2, 3), (3, 2)]), seed: u64) {
        let (puzzle, solution) = pencilled(shape, seed);
        check(&puzzle, &solution);
    }
}

#[test]
fn classic_puzzles_have_every_technique_between_them() {
    let paths = (0..400).map(|seed| dug(Shape::CLASSIC, seed));
    let used: TechniqueSet =
        paths.flat_map(|(puzzle, solution)| check(&puzzle, &solution).iter()).collect();
    let new = Ladder::PLAYERS.techniques().filter(|it| !Technique::RATED.contains(it));
    assert_eq!(new.filter(|&it| !used.contains(it)).collect::<Vec<_>>(), []);
}

/// The start of the first seeded puzzle whose path has a chain.
fn needing_a_chain() -> Position {
    let start = |seed| Position::new(&dug(Shape::CLASSIC, seed).0).on(Ladder::PLAYERS);
    let has_chain = |it: &Position| techniques_of(it).0.contains(Technique::Aic);
    (0..).map(start).find(has_chain).unwrap()
}

fn techniques_of(position: &Position) -> (TechniqueSet, bool) {
    let path = position.needed_path(&work(u64::MAX).start()).unwrap();
    (path.steps.iter().map(|step| step.technique).collect(), path.is_solved)
}

#[test]
fn a_path_keeps_to_the_chosen_techniques() {
    let shunned = TechniqueSet::of(&[Technique::Aic, Technique::NakedSingle]);
    let (used, is_solved) = techniques_of(&needing_a_chain().on(Ladder::PLAYERS.without(shunned)));
    assert!(is_solved && !used.iter().any(|it| shunned.contains(it)));
    let only = Ladder::PLAYERS.only(TechniqueSet::of(&[Technique::Pointing]));
    let (used, is_solved) = techniques_of(&needing_a_chain().on(only));
    assert!(!is_solved && used.iter().all(|it| it.is_single() || it == Technique::Pointing));
}

#[test]
fn a_spent_budget_stops_a_path() {
    assert_eq!(needing_a_chain().needed_path(&work(100).start()), Err(Stop::Spent));
}

#[test]
fn a_position_with_no_solution_or_many_neither_panics_nor_hangs() {
    for (shape, seed) in
        [shape(2, 3), Shape::CLASSIC].into_iter().flat_map(|it| (0..6).map(move |seed| (it, seed)))
    {
        let mut maker = ninefold_testkit::Maker::new(shape, seed);
        let minimal = dug(shape, seed).0;
        for puzzle in [maker.with_typo(&minimal), maker.sparse(shape.size() * 2)] {
            let position = Position::new(&puzzle).on(Ladder::PLAYERS);
            let steps = position.all_steps(&work(50_000).start()).unwrap_or_default();
            assert!(steps.iter().all(|it| it.placement.is_some() || !it.eliminations.is_empty()));
            let _ = position.needed_path(&work(50_000).start());
        }
    }
}
