//! A puzzle as a formula for SAT solvers, and a model read back as a solution.
//!
//! This is the extended encoding of Inês Lynce and Joël Ouaknine, "Sudoku as a SAT Problem": each
//! group gets a clause for "at least one" and a clause for each pair for "at most one". Only the
//! candidates that the givens leave get a variable, and no pair is written twice.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{Context, Result, ensure};
use ninefold_grid::{Cell, Digit, DigitSet, Grid, Plain};

/// A formula whose models are a puzzle's solutions. It displays as DIMACS.
pub struct Cnf<'a> {
    puzzle: &'a Plain,
    /// Sorted. The variable of a candidate is its place here, counting from 1.
    candidates: Vec<(Cell, Digit)>,
    /// The variables of each group that no given has settled.
    groups: Vec<Vec<usize>>,
    /// The true variables of a solution that is not to be a model.
    excluded: Option<Vec<usize>>,
}

impl<'a> Cnf<'a> {
    pub fn new(puzzle: &'a Plain) -> Cnf<'a> {
        let (shape, givens) = (puzzle.shape(), puzzle.givens());
        let blanks = shape.cells().filter(|&cell| givens.get(cell).is_none());
        let mut candidates = Vec::new();
        for cell in blanks.clone() {
            let seen: DigitSet = shape.peers(cell).filter_map(|peer| givens.get(peer)).collect();
            candidates.extend((puzzle.candidates(cell) - seen).iter().map(|digit| (cell, digit)));
        }
        let variable = |cell, digit| Some(candidates.binary_search(&(cell, digit)).ok()? + 1);

        let mut groups: Vec<Vec<usize>> = Vec::new();
        for cell in blanks {
            groups.push(shape.digits().filter_map(|digit| variable(cell, digit)).collect());
        }
        // Clashing givens need no clause: they leave their house more digits than blanks.
        for house in shape.houses() {
            let cells = shape.cells_of(house);
            let given: DigitSet = cells.clone().filter_map(|cell| givens.get(cell)).collect();
            for digit in (DigitSet::all(shape) - given).iter() {
                groups.push(cells.clone().filter_map(|cell| variable(cell, digit)).collect());
            }
        }
        Cnf { puzzle, candidates, groups, excluded: None }
    }

    /// Adds a clause that rules out `solution`. Refuting the formula then proves it unique.
    pub fn exclude(&mut self, solution: &Grid) {
        let variables = (1..).zip(&self.candidates);
        let used = variables.filter(|&(_, &(cell, digit))| solution.get(cell) == Some(digit));
        self.excluded = Some(used.map(|(variable, _)| variable).collect());
    }

    /// The number of solutions that a solver's output shows, an excluded one included. It is in the
    /// SAT competitions' form or in MiniSat's. A model is verified as a solution.
    pub fn claim(&self, output: &str) -> Result<u64> {
        let lines = output.lines().filter(|line| !line.starts_with('c'));
        let mut words = lines.flat_map(str::split_whitespace).filter(|w| !matches!(*w, "s" | "v"));
        let status = words.next().unwrap_or_default();
        let known = u64::from(self.excluded.is_some());
        if matches!(status, "UNSAT" | "UNSATISFIABLE") {
            return Ok(known);
        }
        ensure!(matches!(status, "SAT" | "SATISFIABLE"), "{status:?} is not an answer");

        let mut grid = self.puzzle.givens().clone();
        for literal in words.filter(|word| !word.starts_with('-') && *word != "0") {
            let index = literal.parse().ok().and_then(|variable: usize| variable.checked_sub(1));
            let candidate = index.and_then(|index| self.candidates.get(index));
            let &(cell, digit) = candidate.with_context(|| format!("no variable {literal}"))?;
            ensure!(grid.get(cell).is_none(), "the model has two digits in {cell}");
            grid.set(cell, Some(digit));
        }
        self.puzzle.verify(&grid)?;
        Ok(known + 1)
    }
}

impl fmt::Display for Cnf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pairs = BTreeSet::new();
        for group in &self.groups {
            for (place, first) in group.iter().enumerate() {
                pairs.extend(group[place + 1..].iter().map(|second| (first, second)));
            }
        }
        let clauses = self.groups.len() + pairs.len() + usize::from(self.excluded.is_some());
        writeln!(f, "p cnf {} {clauses}", self.candidates.len())?;
        if let Some(excluded) = &self.excluded {
            excluded.iter().try_for_each(|variable| write!(f, "-{variable} "))?;
            writeln!(f, "0")?;
        }
        for group in &self.groups {
            group.iter().try_for_each(|variable| write!(f, "{variable} "))?;
            writeln!(f, "0")?;
        }
        pairs.iter().try_for_each(|(first, second)| writeln!(f, "-{first} -{second} 0"))
    }
}

#[cfg(test)]
mod tests {
    use ninefold_testkit::{Maker, plain, puzzle, shape};

    use super::*;

    /// Every model of a DIMACS formula, by trying both values of each variable in turn.
    fn models(dimacs: &str) -> Vec<Vec<i32>> {
        let numbers = |line: &str| -> Vec<i32> {
            line.split(' ').filter_map(|word| word.parse().ok()).collect()
        };
        let (header, body) = dimacs.split_once('\n').unwrap();
        let [variables, clause_count] = numbers(header)[..] else { panic!("header: {header}") };
        let clauses: Vec<Vec<i32>> = body.lines().map(numbers).collect();
        assert_eq!(clauses.len(), clause_count as usize);

        let is_possible = |model: &Vec<i32>| {
            let is_false = |&literal: &i32| literal == 0 || model.contains(&-literal);
            !clauses.iter().any(|clause| clause.iter().all(is_false))
        };
        let mut models: Vec<Vec<i32>> = [vec![]].into_iter().filter(is_possible).collect();
        for variable in 1..=variables {
            let both = |model: &Vec<i32>| [variable, -variable].map(|l| [model, &[l][..]].concat());
            models = models.iter().flat_map(both).filter(is_possible).collect();
        }
        models
    }

    #[test]
    fn models_are_the_solutions() {
        let mut maker = Maker::new(shape(2, 2), 1);
        let mut puzzles: Vec<Plain> = (0..60).map(|_| maker.any()).collect();
        puzzles.push(Maker::new(shape(2, 3), 1).sampled(40));
        for puzzle in &puzzles {
            let cnf = Cnf::new(puzzle);
            let models = models(&cnf.to_string());
            assert_eq!(models.len() as u64, plain::count(puzzle, u64::MAX), "{puzzle:?}");
            for model in models {
                let literals: String = model.iter().map(|literal| format!("{literal} ")).collect();
                assert_eq!(cnf.claim(&format!("SAT\n{literals}0\n")).unwrap(), 1);
            }
        }
    }

    #[test]
    fn an_excluded_solution_is_counted_but_is_no_model() {
        for (text, count) in [(".2.4.4.221434321", 2), ("12.4.4.221434321", 1)] {
            let puzzle = puzzle(text);
            let mut cnf = Cnf::new(&puzzle);
            cnf.exclude(&plain::solutions(&puzzle, 1)[0]);
            assert_eq!(models(&cnf.to_string()).len(), count - 1);
            assert_eq!(cnf.claim("s UNSATISFIABLE\n").unwrap(), 1);
        }
    }

    #[test]
    fn only_a_model_that_solves_the_puzzle_passes() {
        let puzzle = puzzle(".2.4.4.221434321");
        let cnf = Cnf::new(&puzzle);
        let claim = |output| cnf.claim(output).map_err(|error| error.to_string());
        assert_eq!(claim("c hello\ns SATISFIABLE\nv 1 -2 -3 4\nv -5 6 7 -8 0\n"), Ok(1));
        assert_eq!(claim("s UNSATISFIABLE\n"), Ok(0));
        for (output, reason) in [
            ("SAT\n1 3 6 7 0", "1 appears twice in row 1: r1c1 and r1c3"),
            ("SAT\n1 4 6 0", "r2c3 is blank"),
            ("SAT\n2 1 4 6 7 0", "the model has two digits in r1c1"),
            ("SAT\n9 0", "no variable 9"),
            ("INDET\n", "\"INDET\" is not an answer"),
        ] {
            assert_eq!(claim(output), Err(reason.into()));
        }
    }
}
