//! Judges answers. A solution is checked against the rules; a verdict or a count, against what
//! every other entrant said.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;

use anyhow::{Context, Result, bail, ensure};
use ninefold_grid::{Grid, Plain};
use ninefold_search::Goal;

use crate::input;

/// What is asked about each puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Any solution.
    First,
    /// A solution, and whether there is another.
    Verdict,
    /// The number of solutions, up to a limit.
    Count(u64),
}

impl Task {
    /// A count if there is a limit, else a verdict.
    pub fn counting_to(limit: Option<NonZeroU64>) -> Task {
        limit.map_or(Task::Verdict, |limit| Task::Count(limit.get()))
    }

    /// The search that does the task.
    pub fn goal(self) -> Goal {
        match self {
            Task::First => Goal::FIRST,
            Task::Verdict => Goal::VERDICT,
            Task::Count(limit) => Goal::count(limit),
        }
    }

    /// The same as [`Task::claim`], but for a verdict the line may also be the puzzle, a comma and
    /// a solution. That is verified, and says nothing of other solutions.
    fn claim_if_any(self, puzzle: &Plain, line: &str) -> Result<Option<u64>> {
        match line.split_once(',') {
            Some((givens, solution)) if self == Task::Verdict && givens.len() == 81 => {
                Task::First.claim(puzzle, solution).map(|_| None)
            }
            _ => self.claim(puzzle, line).map(Some),
        }
    }

    /// The number of solutions that `line` claims, up to the task's limit. Any solution in it is
    /// verified.
    pub fn claim(self, puzzle: &Plain, line: &str) -> Result<u64> {
        let (solution, claim) = match (self, line.split_once('\t')) {
            (Task::Count(limit), _) => return count_claim(limit, line),
            (_, Some(("-", "none"))) => return Ok(0),
            (_, None) => (line, 1),
            (Task::Verdict, Some((solution, "multiple"))) => (solution, 2),
            (_, Some((_, status))) => bail!("{status:?} is not an answer"),
        };
        puzzle.verify(&Grid::new(puzzle.shape(), &values(solution)?)?)?;
        Ok(claim)
    }
}

fn count_claim(limit: u64, line: &str) -> Result<u64> {
    let count: u64 = line.strip_suffix('+').unwrap_or(line).parse().context("not a count")?;
    let is_in_form = if line.ends_with('+') { count == limit } else { count < limit };
    ensure!(is_in_form, "expected a count below {limit}, or {limit}+");
    Ok(count)
}

/// Reads numbers between commas, or else a digit a character.
fn values(solution: &str) -> Result<Vec<u8>> {
    if solution.contains(',') {
        return solution.split(',').map(|number| Ok(number.parse()?)).collect();
    }
    Ok(solution.bytes().map(|symbol| symbol.wrapping_sub(b'0')).collect())
}

/// Judges every output for one input.
pub struct Judge<'a> {
    task: Task,
    puzzles: &'a [Plain],
    /// Who answered first, and the number of solutions that it claimed for each puzzle.
    precedent: Option<(String, Vec<u64>)>,
    /// Hashes of the outputs that passed. Most outputs repeat one, and need no second reading.
    passed: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Judge<'a> {
    pub fn new(task: Task, puzzles: &'a [Plain]) -> Judge<'a> {
        Judge { task, puzzles, precedent: None, passed: HashSet::new(), hasher: RandomState::new() }
    }

    /// Checks the output of the entrant called `name`: a line for each puzzle.
    pub fn check(&mut self, name: &str, output: &[u8]) -> Result<()> {
        let hash = self.hasher.hash_one(output);
        if !self.passed.contains(&hash) {
            if let Some(claims) = self.claims(&String::from_utf8_lossy(output)).transpose() {
                self.check_claims(name, claims)?;
            }
            self.passed.insert(hash);
        }
        Ok(())
    }

    /// Checks what was read from an entrant's output: its number of solutions for each puzzle.
    pub fn check_claims(&mut self, name: &str, claims: Result<Vec<u64>>) -> Result<()> {
        let claims = claims.with_context(|| format!("WRONG ANSWER from {name}"))?;
        let (other, expected) = self.precedent.get_or_insert_with(|| (name.into(), claims.clone()));
        for ((puzzle, claim), expected) in self.puzzles.iter().zip(claims).zip(expected) {
            ensure!(
                claim == *expected,
                "WRONG ANSWER from {name} or {other}: they find {claim} and {expected} solutions of {}",
                input::line(puzzle),
            );
        }
        Ok(())
    }

    /// The number of solutions that the entrants agree on for each puzzle, once one has answered.
    pub fn agreed(&self) -> &[u64] {
        self.precedent.as_ref().map_or(&[], |(_, claims)| claims)
    }

    /// `None` if the solutions are right, but the output does not say which are unique.
    fn claims(&self, output: &str) -> Result<Option<Vec<u64>>> {
        let lines = output.lines().count();
        let puzzles = self.puzzles.len();
        ensure!(lines == puzzles, "{lines} lines for {puzzles} puzzles");
        let claim = |(puzzle, line)| {
            let claim = self.task.claim_if_any(puzzle, line);
            claim.with_context(|| format!("it answers {} with {line:?}", input::line(puzzle)))
        };
        let claims: Vec<_> =
            self.puzzles.iter().zip(output.lines()).map(claim).collect::<Result<_>>()?;
        Ok(claims.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str = "1234341221434...";
    const SOLUTION: &str = "1234341221434321";

    /// Why the last of `outputs` fails, when the others pass.
    fn fault(task: Task, outputs: &[&str]) -> Option<String> {
        let puzzles = [ninefold_testkit::puzzle(PUZZLE)];
        let mut judge = Judge::new(task, &puzzles);
        let (last, others) = outputs.split_last().unwrap();
        others.iter().for_each(|output| judge.check("early", output.as_bytes()).unwrap());
        judge.check("late", last.as_bytes()).err().map(|error| format!("{error:#}"))
    }

    #[test]
    fn right_answers_pass_in_either_line_form() {
        let numbers = "1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1\n";
        assert_eq!(fault(Task::Verdict, &[SOLUTION, numbers, SOLUTION]), None);
        assert_eq!(fault(Task::Count(5), &["1\n", "1\r\n"]), None);
        assert_eq!(fault(Task::Count(1), &["1+\n"]), None);
    }

    #[test]
    fn a_solution_beside_its_puzzle_is_verified_and_gives_no_verdict() {
        let puzzles = [ninefold_testkit::puzzle(&".".repeat(81))];
        let digit = |cell: u8| char::from(b'1' + (cell / 9 * 3 + cell / 27 + cell) % 9);
        let right = format!("{},{}", ".".repeat(81), String::from_iter((0..81).map(digit)));
        let mut judge = Judge::new(Task::Verdict, &puzzles);
        judge.check("peer", right.as_bytes()).unwrap();
        assert!(judge.agreed().is_empty());
        assert!(judge.check("peer", right.replace("12", "21").as_bytes()).is_err());
    }

    #[test]
    fn each_kind_of_wrong_answer_is_caught() {
        let multiple = format!("{SOLUTION}\tmultiple");
        let cases: [(Task, &[&str], &str); 12] = [
            (Task::Verdict, &["1234341221434312"], "appears twice"),
            (Task::Verdict, &[SOLUTION, "2134342112434312"], "does not allow 2 in r1c1"),
            (Task::Verdict, &["1234341221434320"], "r4c4 is blank"),
            (Task::Verdict, &["123434122143432"], "15 cells"),
            (Task::Verdict, &[""], "0 lines for 1 puzzles"),
            (Task::Verdict, &["-\ttimeout"], "\"timeout\" is not an answer"),
            (Task::Verdict, &[SOLUTION, &multiple], "late or early: they find 2 and 1"),
            (Task::First, &[SOLUTION, "-\tnone"], "they find 0 and 1"),
            (Task::Count(5), &["1", "2"], "they find 2 and 1"),
            (Task::Count(5), &["1\n1\n"], "2 lines for 1 puzzles"),
            (Task::Count(5), &["5"], "expected a count below 5, or 5+"),
            (Task::Count(5), &["1+"], "expected a count below 5, or 5+"),
        ];
        for (task, outputs, reason) in cases {
            let fault = fault(task, outputs).unwrap_or_default();
            assert!(fault.starts_with("WRONG ANSWER from late"), "{outputs:?}: {fault}");
            assert!(fault.contains(reason), "{outputs:?}: {fault}");
        }
    }
}
