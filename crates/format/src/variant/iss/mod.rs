//! The constraint strings of sigh's Interactive Sudoku Solver, such as `.Cage~7~R3C1~R3C2.~R1C1_3`.
//!
//! A `.` starts each item, and a `~` each of its arguments.

mod item;
mod packed;
mod write;

use ninefold_grid::{Cell, Kind, Puzzle, Rule, Shape};

use super::draft::{Draft, MOST_CELLS, damaged, usual_shape};
use super::error::VariantError;
use super::reading::Extent;
use crate::error::excerpt;
use crate::text::split_comment;
use item::Item;
pub(crate) use write::write;

/// Whether trimmed text starts as a string does: with a dot, and then a capitalised name or a `~`.
pub(crate) fn starts(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('.') else { return false };
    let word = || rest.bytes().take(256).take_while(|byte| !byte.is_ascii_whitespace());
    let name = || word().take_while(u8::is_ascii_alphabetic);
    match rest.as_bytes() {
        // An item may be empty.
        [b'.', b'A'..=b'Z' | b'~', ..] => word().any(|byte| byte == b'~'),
        [b'~', next, ..] => next.is_ascii_alphabetic(),
        [b'A'..=b'Z', ..] => {
            word().any(|byte| byte == b'~')
                || name().filter(u8::is_ascii_lowercase).count() > 4
                || ["Or", "And"].contains(&rest.lines().next().unwrap_or_default().trim())
        }
        _ => false,
    }
}

/// Whether a trimmed line could go on with a string, even as a mistyped item.
pub(crate) fn is_part(line: &str) -> bool {
    let is_names =
        || line.bytes().all(|it| it.is_ascii_alphabetic() || it == b'.') && !line.contains("..");
    line.contains('~') && line.contains(char::is_alphanumeric) && !line.contains("://")
        || line.starts_with('.') && line.contains(char::is_lowercase) && is_names()
}

/// Whether all the lines of some text are one string and its comments.
pub(crate) fn is_whole(text: &str) -> bool {
    let mut lines = without_comments(text);
    lines.next().is_some_and(starts) && lines.all(is_part)
}

pub(super) fn extent(text: &str) -> Option<Extent> {
    (starts(text) || text.starts_with('#') && is_whole(text)).then_some(Extent::Rest)
}

fn without_comments(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(|line| split_comment(line).0.trim()).filter(|it| !it.is_empty())
}

/// Reads a string, which may take several lines and have `#` comments.
pub fn read(text: &str) -> Result<Puzzle, VariantError> {
    let text: String = without_comments(text).flat_map(str::split_whitespace).collect();
    if text.bytes().filter(|byte| b".~".contains(byte)).count() > 2 * MOST_CELLS {
        return Err(damaged("the string", "the puzzle has too many rules"));
    }
    let items: Vec<Vec<&str>> =
        text.split('.').skip(1).map(|item| item.split('~').collect()).collect();
    let shape = shape(&items)?;
    let rules = Reader { items: items.iter(), shape, cells: 0 }.rules(0, false)?;
    let is_jigsaw = rules.iter().any(|rule| rule.kind() == Kind::Jigsaw);
    let mut draft = Draft::new(shape);
    let mut has_usual_groups = false;
    for rule in rules {
        match rule.kind() {
            Kind::OneOf => draft.allow(rule.groups()[0][0], rule.numbers())?,
            Kind::DisjointGroups if is_jigsaw => has_usual_groups = true,
            _ => draft.push(rule)?,
        }
    }
    if has_usual_groups {
        draft.add_usual_disjoint_groups()?;
    }
    Ok(draft.finish())
}

fn shape(items: &[Vec<&str>]) -> Result<Shape, VariantError> {
    let arguments = |name: &str| items.iter().find(|item| item[0] == name).map(|item| &item[1..]);
    if items.iter().filter(|item| item[0] == "Shape").count() > 1 {
        return Err(damaged("Shape", "it is given twice, as if for two puzzles"));
    }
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
    match arguments("NoBoxes") {
        Some(_) => Ok(Shape::without_boxes(size)?),
        None => usual_shape(size),
    }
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
