//! A puzzle that a reader is putting together, and the geometry that several forms share.

use std::collections::BTreeMap;

use ninefold_grid::{Cell, Digit, DigitSet, Grid, House, Kind, Plain, Puzzle, Rule, Rules, Shape};

use super::error::VariantError;

/// The most cells that the rules of one puzzle may name in all.
pub(super) const MOST_CELLS: usize = 200_000;

pub(super) type Done = Result<(), VariantError>;

/// A row and a column from 0, which may be outside the grid; or a step from one to another.
pub(super) type Place = [i32; 2];

pub(super) struct Draft {
    pub shape: Shape,
    pub rules: Vec<Rule>,
    candidates: Vec<DigitSet>,
    cells_named: usize,
}

impl Draft {
    pub fn new(shape: Shape) -> Draft {
        let candidates = vec![DigitSet::all(shape); shape.cell_count()];
        Draft { shape, rules: Vec::new(), candidates, cells_named: 0 }
    }

    /// A grid with a label, or none, for each cell's region. Regions that are boxes make no jigsaw.
    pub fn with_regions<T: Ord>(size: usize, labels: &[Option<T>]) -> Result<Draft, VariantError> {
        let boxless = Shape::without_boxes(size)?;
        if labels.len() != boxless.cell_count() {
            return Err(damaged("the regions", "expected one for each cell"));
        }
        let regions = groups(labels, boxless);
        let are_houses = |shape: &Shape| {
            let boxes =
                (0..size as u8).map(|it| shape.cells_of(House::Box(it)).collect::<Vec<_>>());
            regions.is_empty() && !shape.has_boxes() || boxes.eq(regions.iter().cloned())
        };
        if let Some(shape) = Shape::all_of_size(size).chain([boxless]).find(are_houses) {
            return Ok(Draft::new(shape));
        }
        let mut draft = Draft::new(boxless);
        draft.add_groups(Kind::Jigsaw, &[], regions)?;
        Ok(draft)
    }

    pub fn size(&self) -> i32 {
        self.shape.size() as i32
    }

    /// Keeps only these of a cell's candidates.
    pub fn allow(&mut self, cell: Cell, digits: &[i32]) -> Done {
        let digit = |&value: &i32| {
            (1..=self.size()).contains(&value).then(|| Digit::from_index(value as usize - 1))
        };
        let digits: Option<DigitSet> = digits.iter().map(digit).collect();
        let digits = digits
            .ok_or_else(|| damaged(&cell.to_string(), "its digit is not one of the grid's"))?;
        let candidates = &mut self.candidates[self.shape.index_of(cell)];
        *candidates = *candidates & digits;
        Ok(())
    }

    /// Places givens in reading order, with 0 for a blank.
    pub fn give(&mut self, values: &[i32]) -> Done {
        let mut givens = self.shape.cells().zip(values).filter(|given| *given.1 != 0);
        givens.try_for_each(|(cell, &value)| self.allow(cell, &[value]))
    }

    pub fn add_law(&mut self, kind: Kind) -> Done {
        self.add_groups(kind, &[], Vec::new())
    }

    pub fn add(&mut self, kind: Kind, numbers: &[i32], cells: Vec<Cell>) -> Done {
        self.add_groups(kind, numbers, vec![cells])
    }

    pub fn add_groups(&mut self, kind: Kind, numbers: &[i32], groups: Vec<Vec<Cell>>) -> Done {
        self.push(Rule::new(kind, numbers.to_vec(), groups, self.shape)?)
    }

    pub fn push(&mut self, rule: Rule) -> Done {
        self.cells_named +=
            1 + rule.numbers().len() / 16 + rule.groups().iter().map(Vec::len).sum::<usize>();
        if self.cells_named > MOST_CELLS {
            return Err(damaged(rule.name(), "the puzzle has too many rules"));
        }
        self.rules.push(rule);
        Ok(())
    }

    /// The disjoint groups of the usual boxes, which some programs keep even in a jigsaw.
    pub fn add_usual_disjoint_groups(&mut self) -> Done {
        if self.shape.has_boxes() && self.of_kind(Kind::Jigsaw).next().is_none() {
            return self.add_law(Kind::DisjointGroups);
        }
        let usual = Shape::of_size(self.shape.size())?;
        let boxes = Rules::default().regions(usual);
        let group = |place: usize| boxes.iter().map(|cells| cells[place]).collect();
        (0..usual.size()).try_for_each(|place| self.add(Kind::ExtraRegion, &[], group(place)))
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.kind() == kind)
    }

    pub fn finish(self) -> Puzzle {
        let shape = self.shape;
        let candidates = |cell| self.candidates[shape.index_of(cell)];
        let is_given_or_open =
            |&digits: &DigitSet| digits.len() == 1 || digits == DigitSet::all(shape);
        let plain = match self.candidates.iter().all(is_given_or_open) {
            true => Plain::new(Grid::from_fn(shape, |cell| candidates(cell).single())),
            false => Plain::from_fn(shape, candidates),
        };
        Puzzle::new(plain, self.rules.into_iter().collect())
    }
}

pub(super) fn damaged(what: &str, cause: &'static str) -> VariantError {
    VariantError::Damaged(what.to_owned(), cause)
}

pub(super) fn unsupported(what: &str, cause: &'static str) -> VariantError {
    VariantError::Unsupported(what.to_owned(), cause)
}

/// The usual boxes of a size, or none at a prime one.
pub(super) fn usual_shape(size: usize) -> Result<Shape, VariantError> {
    let boxless = Shape::without_boxes(size)?;
    Ok(Shape::of_size(size).unwrap_or(boxless))
}

/// The cells that share each label, in the order of their first cells.
pub(super) fn groups<T: Ord>(labels: &[Option<T>], shape: Shape) -> Vec<Vec<Cell>> {
    let mut groups: BTreeMap<&T, Vec<Cell>> = BTreeMap::new();
    for (cell, label) in shape.cells().zip(labels) {
        if let Some(label) = label {
            groups.entry(label).or_default().push(cell);
        }
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort();
    groups
}

pub(super) fn cell_at([row, column]: Place, shape: Shape) -> Option<Cell> {
    let inside = 0..shape.size() as i32;
    (inside.contains(&row) && inside.contains(&column))
        .then(|| Cell::new(row as usize, column as usize))
}

pub(super) fn place_of(cell: Cell) -> Place {
    [cell.row() as i32, cell.column() as i32]
}

/// The cells that steps from a place outside the grid pass through, if the first step enters it.
pub(super) fn ray(from: Place, step: Place, shape: Shape) -> Option<Vec<Cell>> {
    let at = |count: i32| [0, 1].map(|axis| from[axis].saturating_add(count * step[axis]));
    let cells: Vec<Cell> =
        (1..=shape.size() as i32).map_while(|it| cell_at(at(it), shape)).collect();
    (cell_at(from, shape).is_none() && !cells.is_empty()).then_some(cells)
}

/// The row or column that a clue outside the grid looks along.
pub(super) fn line_from(clue: Place, shape: Shape) -> Option<Vec<Cell>> {
    [[1, 0], [-1, 0], [0, 1], [0, -1]].into_iter().find_map(|step| ray(clue, step, shape))
}

/// The four cells around the top left corner of a place.
pub(super) fn around_corner([row, column]: Place, shape: Shape) -> Option<Vec<Cell>> {
    let steps = [[1, 1], [1, 0], [0, 1], [0, 0]].into_iter();
    steps
        .map(|[up, left]| cell_at([row.saturating_sub(up), column.saturating_sub(left)], shape))
        .collect()
}
