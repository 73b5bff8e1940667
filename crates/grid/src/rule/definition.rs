//! What a kind of rule must say of itself, and the helpers that most kinds say it with.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::constraint::{Automaton, Constraint};
use super::decoration::Decoration;
use super::kind::Kind;
use super::list::Rules;
use super::parts::Rule;
use crate::{Cell, Digit, DigitSet, Grid, Shape};

/// No upper limit on a count.
pub(crate) const ANY: usize = usize::MAX;

/// One kind of rule.
pub(crate) struct Definition {
    /// What setters call it, as it is typed.
    pub name: &'static str,
    /// The rule, as it would be stated under a puzzle.
    pub words: &'static str,
    pub takes: Takes,
    /// Whether it is a law of the whole grid, and not a clue.
    pub is_law: bool,
    /// For a negative rule: the kinds of mark that lift it from a pair of cells.
    pub lifted_by: &'static [Kind],
    /// What else is wrong with its parts, once they are as many as it takes.
    pub fault: fn(&Clue) -> Option<&'static str>,
    /// Whether a full grid keeps it. This is the judge of the constraints, so it must not use them.
    pub check: fn(&Clue, Filled) -> bool,
    pub constrain: fn(&Clue) -> Vec<Constraint>,
    pub decorate: fn(&Clue) -> Vec<Decoration>,
}

impl Definition {
    /// The usual values of the optional fields, for a clue. Every kind gives the others itself.
    pub const CLUE: Definition = Definition {
        name: "",
        words: "",
        takes: Takes::NOTHING,
        is_law: false,
        lifted_by: &[],
        fault: |_| None,
        check: |_, _| false,
        constrain: |_| Vec::new(),
        decorate: |_| Vec::new(),
    };

    /// The same for a law of the whole grid.
    pub const LAW: Definition = Definition { is_law: true, ..Definition::CLUE };
}

/// How many of each part a kind of rule has.
pub(crate) struct Takes {
    /// The same, for a message that starts "it takes".
    pub words: &'static str,
    pub numbers: RangeInclusive<usize>,
    pub groups: RangeInclusive<usize>,
    /// In each group.
    pub cells: RangeInclusive<usize>,
    pub has_members: bool,
}

impl Takes {
    pub const NOTHING: Takes = Takes::groups("no numbers or cells", 0..=0, 0..=0, 0..=0);
    pub const CELLS: Takes = Takes::cells("cells, and no number", 0..=0, 1..=ANY);
    pub const NUMBER_AND_CELLS: Takes = Takes::cells("a number, then cells", 1..=1, 1..=ANY);
    pub const MEMBERS: Takes =
        Takes { has_members: true, ..Takes::groups("rules in brackets", 0..=0, 0..=0, 0..=0) };

    /// Numbers, then one group of cells.
    pub const fn cells(
        words: &'static str,
        numbers: RangeInclusive<usize>,
        cells: RangeInclusive<usize>,
    ) -> Takes {
        Takes::groups(words, numbers, 1..=1, cells)
    }

    pub const fn groups(
        words: &'static str,
        numbers: RangeInclusive<usize>,
        groups: RangeInclusive<usize>,
        cells: RangeInclusive<usize>,
    ) -> Takes {
        Takes { words, numbers, groups, cells, has_members: false }
    }

    pub fn admits(&self, rule: &Rule) -> bool {
        self.numbers.contains(&rule.numbers.len())
            && self.groups.contains(&rule.groups.len())
            && rule.groups.iter().all(|group| self.cells.contains(&group.len()))
            && (self.has_members || rule.members.is_empty())
    }
}

/// A full grid, with digits as numbers.
#[derive(Clone, Copy)]
pub(crate) struct Filled<'a>(pub &'a Grid);

impl Filled<'_> {
    pub fn at(self, cell: Cell) -> i32 {
        self.0.get(cell).map_or(0, |digit| digit.get().into())
    }

    pub fn of(self, cells: &[Cell]) -> Vec<i32> {
        cells.iter().map(|&cell| self.at(cell)).collect()
    }

    pub fn sum(self, cells: &[Cell]) -> i32 {
        self.of(cells).iter().sum()
    }

    /// How many of the cells hold `digit`.
    pub fn count(self, cells: &[Cell], digit: i32) -> usize {
        cells.iter().filter(|&&cell| self.at(cell) == digit).count()
    }

    pub fn all_differ(self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.count(cells, self.at(cell)) == 1)
    }

    /// Whether `relation` holds of the digits of each pair of cells.
    pub fn all(
        self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        relation: impl Fn(i32, i32) -> bool,
    ) -> bool {
        pairs.into_iter().all(|[one, other]| relation(self.at(one), self.at(other)))
    }
}

/// A rule in its puzzle.
pub(crate) struct Clue<'a> {
    pub numbers: &'a [i32],
    pub groups: &'a [Vec<Cell>],
    /// The first group, which for most kinds is the only one.
    pub cells: &'a [Cell],
    pub shape: Shape,
    /// The size of the grid, which is also the largest digit.
    pub size: i32,
    rule: &'a Rule,
    rules: &'a Rules,
    /// Finds any kind's definition, since an `or` may have members of any kind.
    define: fn(Kind) -> &'static Definition,
}

impl<'a> Clue<'a> {
    pub fn new(
        rule: &'a Rule,
        shape: Shape,
        rules: &'a Rules,
        define: fn(Kind) -> &'static Definition,
    ) -> Clue<'a> {
        let cells = rule.groups.first().map_or(&[][..], Vec::as_slice);
        Clue {
            numbers: &rule.numbers,
            groups: &rule.groups,
            cells,
            shape,
            size: shape.size() as i32,
            rule,
            rules,
            define,
        }
    }

    fn definition(&self) -> &'static Definition {
        (self.define)(self.rule.kind)
    }

    pub fn is_kept_by(&self, grid: Filled) -> bool {
        (self.definition().check)(self, grid)
    }

    pub fn constraints(&self) -> Vec<Constraint> {
        (self.definition().constrain)(self)
    }

    pub fn decorations(&self) -> Vec<Decoration> {
        (self.definition().decorate)(self)
    }

    pub fn members(&self) -> impl Iterator<Item = Clue<'a>> {
        self.rule
            .members
            .iter()
            .map(|member| Clue::new(member, self.shape, self.rules, self.define))
    }

    pub fn regions(&self) -> Vec<Vec<Cell>> {
        self.rules.regions(self.shape)
    }

    /// The first number, or `default` if there is none.
    pub fn number_or(&self, default: i32) -> i32 {
        self.numbers.first().copied().unwrap_or(default)
    }

    /// The numbers, as a label.
    pub fn label(&self) -> String {
        self.numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The cells, without those that are named again, as the first of a closed loop is.
    pub fn cell_set(&self) -> Vec<Cell> {
        let is_first = |&(index, cell): &(usize, &Cell)| !self.cells[..index].contains(cell);
        self.cells.iter().enumerate().filter(is_first).map(|(_, &cell)| cell).collect()
    }

    /// Each cell with the next.
    pub fn neighbours(&self) -> impl Iterator<Item = [Cell; 2]> + use<'a> {
        self.cells.windows(2).map(|pair| [pair[0], pair[1]])
    }

    /// Each of [`Clue::cell_set`] with every later one.
    pub fn all_pairs(&self) -> Vec<[Cell; 2]> {
        let cells = self.cell_set();
        let with_later = |index: usize| {
            cells[index + 1..].iter().map(|&later| [cells[index], later]).collect::<Vec<_>>()
        };
        (0..cells.len()).flat_map(with_later).collect()
    }

    /// The cell that is so many rows down and columns right of `cell`, if it is in the grid.
    pub fn step(&self, cell: Cell, down: i32, right: i32) -> Option<Cell> {
        let moved =
            |from: usize, by: i32| Some(from as i32 + by).filter(|to| (0..self.size).contains(to));
        Some(Cell::new(moved(cell.row(), down)? as usize, moved(cell.column(), right)? as usize))
    }

    /// Every pair of cells in the grid that is one of these steps apart.
    pub fn pairs_apart(&self, steps: &[(i32, i32)]) -> Vec<[Cell; 2]> {
        let from = |cell| {
            steps
                .iter()
                .filter_map(move |&(down, right)| Some([cell, self.step(cell, down, right)?]))
        };
        self.shape.cells().flat_map(from).collect()
    }

    /// Every pair of cells that share an edge.
    pub fn adjacent_pairs(&self) -> Vec<[Cell; 2]> {
        self.pairs_apart(&[(0, 1), (1, 0)])
    }

    /// For a negative rule: the adjacent pairs that have no mark that lifts it, and that it does not name.
    pub fn unmarked_pairs(&self) -> Vec<[Cell; 2]> {
        let lifted_by = self.definition().lifted_by;
        let marks = self.rules.iter().filter(|rule| lifted_by.contains(&rule.kind));
        let marked: Vec<&Vec<Cell>> =
            marks.flat_map(|mark| &mark.groups).chain(self.groups).collect();
        let is_unmarked = |pair: &[Cell; 2]| {
            !marked.iter().any(|mark| pair.iter().all(|cell| mark.contains(cell)))
        };
        self.adjacent_pairs().into_iter().filter(is_unmarked).collect()
    }

    /// The digits of the grid of which `is_wanted` holds.
    pub fn digits(&self, is_wanted: impl Fn(i32) -> bool) -> DigitSet {
        self.shape.digits().filter(|digit: &Digit| is_wanted(digit.get().into())).collect()
    }

    /// `relation` holds of the digits of each pair of cells.
    pub fn pairs(
        &self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        relation: impl Fn(i32, i32) -> bool,
    ) -> Vec<Constraint> {
        let partners = |one| self.digits(|other| relation(one, other)).bits() as u32;
        let table: Arc<[u32]> = (1..=self.size).map(partners).collect();
        pairs.into_iter().map(|pair| Constraint::Pair(pair, Arc::clone(&table))).collect()
    }

    /// An automaton over `cells`. It may depend only on the rule's kind and numbers, the size of the grid
    /// and how many cells there are.
    pub fn automaton(
        &self,
        cells: &[Cell],
        step: impl Fn(usize, u64, i32) -> Option<u64> + Send + Sync + 'static,
        accepts: impl Fn(u64) -> bool + Send + Sync + 'static,
    ) -> Constraint {
        let key = (self.definition().name, self.numbers.to_vec());
        Constraint::Automaton(cells.to_vec(), Automaton::new(key, step, accepts))
    }

    /// The cells all differ, and `accepts` takes the set of their digits, in which bit 1 is the digit 1.
    pub fn distinct_set(
        &self,
        accepts: impl Fn(u64) -> bool + Send + Sync + 'static,
    ) -> Vec<Constraint> {
        let cells = self.cell_set();
        let step = |_, seen: u64, digit: i32| (seen >> digit & 1 == 0).then_some(seen | 1 << digit);
        vec![self.automaton(&cells, step, accepts), Constraint::Distinct(cells)]
    }
}

/// The number of the cells that hold `digit` is in `counts`.
pub(crate) fn occurrences(cells: &[Cell], digit: i32, counts: RangeInclusive<i32>) -> Constraint {
    let key = ("occurrences", vec![digit, *counts.start(), *counts.end()]);
    let most = i64::from(*counts.end());
    let step = move |_, seen: u64, next| {
        Some(seen + u64::from(next == digit)).filter(|&seen| seen as i64 <= most)
    };
    let automaton = Automaton::new(key, step, move |seen| counts.contains(&(seen as i32)));
    Constraint::Automaton(cells.to_vec(), automaton)
}
