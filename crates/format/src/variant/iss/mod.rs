//! The constraint strings of sigh's Interactive Sudoku Solver, such as `.Cage~7~R3C1~R3C2.~R1C1_3`.
//!
//! A `.` starts each item, and a `~` each of its arguments.

mod item;
mod packed;

use ninefold_grid::{Cell, DigitSet, Grid, Kind, Plain, Puzzle, Rule, Shape};

use super::VariantError;
use crate::error::excerpt;
use item::Item;

/// The most cells that the rules of one puzzle may name in all, once `Replicate` has copied them.
const MOST_CELLS: usize = 200_000;

/// Reads a string from which comments have been removed.
pub fn read(text: &str) -> Result<Puzzle, VariantError> {
    let text: String = text.split_whitespace().collect();
    let items: Vec<Vec<&str>> =
        text.split('.').skip(1).map(|item| item.split('~').collect()).collect();
    let shape = shape(&items)?;
    let mut reader = Reader { items: items.iter(), shape, cells: 0 };
    let mut rules = reader.rules(0, false)?;

    let mut candidates = vec![DigitSet::all(shape); shape.cell_count()];
    for rule in rules.extract_if(.., |rule| rule.kind() == Kind::OneOf) {
        let digits =
            shape.digits().filter(|digit| rule.numbers().contains(&digit.get().into())).collect();
        let cell = &mut candidates[shape.index_of(rule.groups()[0][0])];
        *cell = *cell & digits;
    }
    let plain = match candidates
        .iter()
        .all(|&digits| digits.len() == 1 || digits == DigitSet::all(shape))
    {
        true => Plain::new(Grid::from_fn(shape, |cell| candidates[shape.index_of(cell)].single())),
        false => Plain::from_fn(shape, |cell| candidates[shape.index_of(cell)]),
    };
    Ok(Puzzle::new(plain, rules.into_iter().collect()))
}

fn shape(items: &[Vec<&str>]) -> Result<Shape, VariantError> {
    let arguments = |name: &str| items.iter().find(|item| item[0] == name).map(|item| &item[1..]);
    let stated = arguments("Shape").unwrap_or(&["9x9"]);
    let unsupported =
        |cause| VariantError::Unsupported(format!("Shape~{}", excerpt(&stated.join("~"))), cause);
    let sides = stated.first().and_then(|sides| sides.split_once('x'));
    let size: usize = match sides.map(|(rows, columns)| (rows.parse(), rows == columns)) {
        Some((Ok(size), true)) => size,
        Some((Ok(_), false)) => return Err(unsupported("the grid is not square")),
        _ => {
            return Err(VariantError::Damaged(
                "Shape".to_owned(),
                "expected rows and columns, such as 9x9",
            ));
        }
    };
    if stated.contains(&"Raw") {
        return Err(unsupported("rows and columns must hold each digit once"));
    }
    if stated[1..].iter().any(|&digits| {
        ![String::new(), size.to_string(), format!("1-{size}")].iter().any(|it| it == digits)
    }) {
        return Err(unsupported("the digits must run from 1 to the size of the grid"));
    }
    if arguments("RegionSize").is_some_and(|stated| stated != [size.to_string()]) {
        return Err(VariantError::Unsupported(
            "RegionSize".to_owned(),
            "boxes must hold each digit once",
        ));
    }
    let latin = Shape::without_boxes(size)?;
    Ok(Shape::of_size(size).ok().filter(|_| arguments("NoBoxes").is_none()).unwrap_or(latin))
}

struct Reader<'a> {
    items: std::slice::Iter<'a, Vec<&'a str>>,
    shape: Shape,
    /// How many cells the rules so far have named.
    cells: usize,
}

impl Reader<'_> {
    /// The rules up to the `End` of a group that is nested `depth` deep, or to the end of the text. If they
    /// `are_choices`, each item gives exactly one.
    fn rules(&mut self, depth: usize, are_choices: bool) -> Result<Vec<Rule>, VariantError> {
        let mut rules = Vec::new();
        while let Some(parts) = self.items.next() {
            let item = Item { name: parts[0], arguments: &parts[1..], shape: self.shape };
            let made = match item.name {
                "End" if depth > 0 => return Ok(rules),
                "Or" | "And" | "Replicate" if depth == Rule::MAX_DEPTH / 2 => {
                    return Err(item.damaged("it is nested too deep"));
                }
                "Or" => vec![Rule::of_members(Kind::Or, self.rules(depth + 1, true)?, self.shape)?],
                "And" => self.rules(depth + 1, false)?,
                "Replicate" => {
                    let members = self.rules(depth + 1, false)?;
                    self.replicate(&item, &members)?
                }
                _ => item.rules()?,
            };
            self.count(&item, &made)?;
            match are_choices && made.len() != 1 {
                true => rules.push(Rule::of_members(Kind::And, made, self.shape)?),
                false => rules.extend(made),
            }
        }
        match depth {
            0 => Ok(rules),
            _ => Err(VariantError::Damaged("Or, And or Replicate".to_owned(), "it has no End")),
        }
    }

    fn count(&mut self, item: &Item, rules: &[Rule]) -> Result<(), VariantError> {
        for rule in rules {
            self.cells +=
                1 + rule.numbers().len() / 16 + rule.groups().iter().map(Vec::len).sum::<usize>();
            self.count(item, rule.members())?;
        }
        if self.cells > MOST_CELLS {
            Err(item.damaged("the puzzle has too many rules"))
        } else {
            Ok(())
        }
    }

    /// Copies of `members`, each moved as far as one of the chosen cells is from the origin.
    fn replicate(&mut self, item: &Item, members: &[Rule]) -> Result<Vec<Rule>, VariantError> {
        let chosen = item.arguments.first().and_then(|bits| packed::set_bits(bits));
        let origin = item.arguments.get(1).map_or(Ok(Cell::new(0, 0)), |cell| item.cell(cell))?;
        let mut copies = Vec::new();
        for offset in chosen.ok_or_else(|| item.damaged("its cells are damaged"))? {
            let index = self.shape.index_of(origin) + offset;
            let target = (index < self.shape.cell_count()).then(|| self.shape.cell_at(index));
            let moved = |member| moved(member, origin, target?, self.shape);
            let copy: Option<Vec<Rule>> = members.iter().map(moved).collect();
            self.count(item, members)?;
            copies.extend(copy.ok_or_else(|| item.damaged("a copy leaves the grid"))?);
        }
        Ok(copies)
    }
}

fn moved(rule: &Rule, from: Cell, to: Cell, shape: Shape) -> Option<Rule> {
    if matches!(rule.kind(), Kind::Or | Kind::And) {
        let members = rule.members().iter().map(|member| moved(member, from, to, shape));
        return Rule::of_members(rule.kind(), members.collect::<Option<_>>()?, shape).ok();
    }
    let along = |place: usize, from: usize, to: usize| {
        (place + to).checked_sub(from).filter(|&it| it < shape.size())
    };
    let cell = |cell: &Cell| {
        Some(Cell::new(
            along(cell.row(), from.row(), to.row())?,
            along(cell.column(), from.column(), to.column())?,
        ))
    };
    let groups = rule.groups().iter().map(|group| group.iter().map(cell).collect());
    Rule::new(rule.kind(), rule.numbers().to_vec(), groups.collect::<Option<_>>()?, shape).ok()
}
