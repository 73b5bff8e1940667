//! The typos that could have spoiled a puzzle, likeliest first.
//!
//! Every correction gives a puzzle with one solution, but each gives another puzzle, and nothing in
//! the grid proves which was meant. Two habits of setters tell them apart well: they lay givens out
//! symmetrically, and they leave few that are not needed. A puzzle that is unique by accident has
//! more of those. An easier rating was measured too, and is no sign of the true puzzle.

use ninefold_grid::{Cell, Digit, Grid, Plain};
use ninefold_run::{Meter, Stop};
use ninefold_search::{Goal, Searcher};
use serde::Serialize;

use crate::prose::{Words, list};

/// One typo hardly ever leaves so many solutions. Such a grid is unfinished, not mistyped.
const MOST_SOLUTIONS: u64 = 2000;

/// The most cells, or pairs of cells, that the text names.
const MOST_TOLD: usize = 4;

/// A way to undo one typo, after which the puzzle has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Correction {
    /// What to write, in reading order: one cell, or two for a swap.
    pub changes: Vec<Change>,
    /// The typo that it undoes.
    pub kind: TypoKind,
}

/// What one cell would hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "crate::json::FlatChange")]
pub struct Change {
    /// The cell.
    pub cell: Cell,
    /// Its given, or `None` for a blank.
    pub digit: Option<Digit>,
}

/// A slip in copying a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum TypoKind {
    /// A given has the wrong digit.
    WrongDigit,
    /// Two cells that lie side by side, or one above the other, are swapped. One may be blank.
    Swap,
    /// A given is left out.
    MissingGiven,
    /// A cell that should be blank has a given.
    ExtraGiven,
}

impl TypoKind {
    /// Its name. Scripts rely on these.
    pub const fn name(self) -> &'static str {
        match self {
            TypoKind::WrongDigit => "wrong-digit",
            TypoKind::Swap => "swap",
            TypoKind::MissingGiven => "missing-given",
            TypoKind::ExtraGiven => "extra-given",
        }
    }
}

impl Correction {
    /// `typed` with the typo undone.
    pub fn applied_to(&self, typed: &Grid) -> Grid {
        let mut grid = typed.clone();
        self.changes.iter().for_each(|change| grid.set(change.cell, change.digit));
        grid
    }

    fn of_cell(kind: TypoKind, cell: Cell, digit: Option<Digit>) -> Correction {
        Correction { changes: vec![Change { cell, digit }], kind }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.changes.iter().map(|change| change.cell)
    }
}

/// The search for the corrections of one grid of givens.
pub(crate) struct Proofreader<'a> {
    pub searcher: &'a Searcher,
    pub meter: &'a Meter<'a>,
    pub typed: &'a Grid,
}

impl Proofreader<'_> {
    /// For a puzzle with no solution. Whatever mends it changes a cell of its `conflict`.
    pub fn of_none(&self, conflict: &[Cell]) -> Result<Vec<Correction>, Stop> {
        self.ranked(self.corrections_at(conflict)?)
    }

    /// For a puzzle with several solutions.
    pub fn of_multiple(&self) -> Result<Vec<Correction>, Stop> {
        if self.count(self.typed.clone(), MOST_SOLUTIONS)? == MOST_SOLUTIONS {
            return Ok(Vec::new());
        }
        let cells: Vec<Cell> = self.typed.shape().cells().collect();
        self.ranked(self.corrections_at(&cells)?)
    }

    fn corrections_at(&self, cells: &[Cell]) -> Result<Vec<Correction>, Stop> {
        let mut found = Vec::new();
        for &cell in cells {
            for correction in self.rewrites(cell)?.into_iter().chain(self.swaps(cell)) {
                let is_new = !found.contains(&correction);
                if is_new && self.count(correction.applied_to(self.typed), 2)? == 1 {
                    found.push(correction);
                }
            }
        }
        Ok(found)
    }

    /// Whatever else `cell` could hold, unless the other givens have no solution anyway.
    fn rewrites(&self, cell: Cell) -> Result<Vec<Correction>, Stop> {
        let given = self.typed.get(cell);
        let clearing = Correction::of_cell(TypoKind::ExtraGiven, cell, None);
        let cleared = clearing.applied_to(self.typed);
        if given.is_some() && self.count(cleared, 1)? == 0 {
            return Ok(Vec::new());
        }
        let kind = if given.is_some() { TypoKind::WrongDigit } else { TypoKind::MissingGiven };
        let digits = self.typed.shape().digits().map(Some).filter(|&digit| digit != given);
        Ok(digits
            .map(|digit| Correction::of_cell(kind, cell, digit))
            .chain(given.and(Some(clearing)))
            .collect())
    }

    fn swaps(&self, cell: Cell) -> impl Iterator<Item = Correction> {
        let is_next_to = move |peer: &Cell| {
            cell.row().abs_diff(peer.row()) + cell.column().abs_diff(peer.column()) == 1
        };
        let neighbours = self.typed.shape().peers(cell).filter(is_next_to);
        neighbours.filter(move |&it| self.typed.get(it) != self.typed.get(cell)).map(move |other| {
            let [first, second] = [cell.min(other), cell.max(other)];
            let changes = vec![
                Change { cell: first, digit: self.typed.get(second) },
                Change { cell: second, digit: self.typed.get(first) },
            ];
            Correction { changes, kind: TypoKind::Swap }
        })
    }

    /// Keeps only those that leave a symmetric pattern, if any does. Fewest spare givens come first.
    fn ranked(&self, mut corrections: Vec<Correction>) -> Result<Vec<Correction>, Stop> {
        let leaves_symmetry = |it: &Correction| is_symmetric(&it.applied_to(self.typed));
        let has_symmetry = corrections.iter().any(leaves_symmetry);
        if has_symmetry {
            corrections.retain(leaves_symmetry);
        }
        let mut ranked = Vec::new();
        for correction in corrections {
            ranked.push((self.spare_givens(&correction.applied_to(self.typed))?, correction));
        }
        // Clearing a correct given often leaves one solution too, and few spare givens. Only a
        // pattern that it mends speaks for it.
        let is_last = |it: &Correction| it.kind == TypoKind::ExtraGiven && !has_symmetry;
        ranked.sort_by_key(|(spare, it)| (is_last(it), *spare, it.kind));
        Ok(ranked.into_iter().map(|(_, correction)| correction).collect())
    }

    /// How many givens of a unique puzzle could each go and leave it unique.
    fn spare_givens(&self, givens: &Grid) -> Result<usize, Stop> {
        let mut spare = 0;
        for (cell, _) in givens.filled() {
            let mut others = givens.clone();
            others.set(cell, None);
            spare += usize::from(self.count(others, 2)? == 1);
        }
        Ok(spare)
    }

    fn count(&self, givens: Grid, limit: u64) -> Result<u64, Stop> {
        // Setting a search up is work that no engine books.
        self.meter.spend(givens.shape().cell_count() as u64 / 16)?;
        if givens.clash().is_some() {
            return Ok(0);
        }
        let outcome = self.searcher.search_on(self.meter, &Plain::new(givens), Goal::count(limit));
        outcome.stop.map_or(Ok(outcome.count), Err)
    }
}

/// Whether the pattern of givens is the same after a half turn, or in some mirror.
fn is_symmetric(givens: &Grid) -> bool {
    let last = givens.shape().size() - 1;
    let images = |cell: Cell| {
        let row = cell.row();
        let column = cell.column();
        [
            Cell::new(last - row, last - column),
            Cell::new(row, last - column),
            Cell::new(last - row, column),
            Cell::new(column, row),
            Cell::new(last - column, last - row),
        ]
    };
    let holds = givens.filled().fold([true; 5], |holds, (cell, _)| {
        let images = images(cell);
        std::array::from_fn(|index| holds[index] && givens.get(images[index]).is_some())
    });
    holds.contains(&true)
}

/// The sentences that lead a diagnosis, each after a space, if there are any `corrections`.
pub(crate) fn tell(corrections: &[Correction], typed: &Grid, words: Words) -> String {
    let mut places: Vec<Vec<&Correction>> = Vec::new();
    for correction in corrections {
        match places.iter_mut().find(|place| place[0].cells().eq(correction.cells())) {
            Some(place) => place.push(correction),
            None => places.push(vec![correction]),
        }
    }
    let told: Vec<String> =
        places.iter().take(MOST_TOLD).map(|place| tell_place(place, typed, words)).collect();
    let told = told.join("; ");
    let more = match places.len().saturating_sub(MOST_TOLD) {
        0 => String::new(),
        count => format!(" (and {count} less likely)"),
    };
    let each = "Each makes a different puzzle with one solution, so check against the source.";
    match (places.len(), corrections.len()) {
        (0, _) => String::new(),
        (_, 1) => format!(
            " It may have a typo: {told}. That would leave one solution, but check it against the \
             source."
        ),
        (1, _) => format!(" It may have a typo: {told}. {each}"),
        _ => format!(" It may have a typo. Likeliest first: {told}{more}. {each}"),
    }
}

/// Tells `corrections` that all change the same cells.
fn tell_place(corrections: &[&Correction], typed: &Grid, words: Words) -> String {
    let spell = |digit: Option<Digit>| digit.map_or("blank".to_owned(), |it| words.digit(it));
    let first = corrections[0].changes[0];
    let Some(second) = corrections[0].changes.get(1) else {
        let digits = list(corrections.iter().map(|it| spell(it.changes[0].digit)), "or");
        return format!("{} may be {digits}, not {}", first.cell, spell(typed.get(first.cell)));
    };
    match (first.digit, second.digit) {
        (Some(_), Some(_)) => format!("{} and {} may be swapped", first.cell, second.cell),
        (None, digit) => {
            format!("the {} in {} may belong in {}", spell(digit), first.cell, second.cell)
        }
        (digit, None) => {
            format!("the {} in {} may belong in {}", spell(digit), second.cell, first.cell)
        }
    }
}
