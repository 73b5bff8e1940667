//! Ninefold's own line: the box, the cells, and each rule after a `+`.
//!
//! `3x3:CELLS+diagonal+cage=15,r1c1,r1c2`. The cells may be left out, and a grid with no boxes is `1x7:`.

use ninefold_grid::{Grid, Plain, Puzzle, Shape, ShapeError};

use super::error::VariantError;
use super::reading::{Extent, Reading};
use super::typed;
use crate::notation::number;
use crate::parse::puzzle::{Parsed, of_line};
use crate::parse::tokens::{Cells, FEWEST_CELLS, split_box};
use crate::{Notation, Options, ReadError};

/// The most bytes of cells that may come before the rules, in a line that does not name its box.
const LONGEST_BARE: usize = 4096;

/// Like [`split_box`], but a box one row high stands for no boxes.
pub(crate) fn split_shape(line: &str) -> Option<(Result<Shape, ShapeError>, &str)> {
    match split_box(line)? {
        (Err(ShapeError::ThinBox(1, _)), rest) => {
            let size = number(line.split([':', 'x', 'X']).nth(1)?.as_bytes())?;
            Some((Shape::without_boxes(size), rest))
        }
        named => Some(named),
    }
}

/// Where the first rule starts. A `+` may also part the rows of a puzzle whose digits are letters.
pub(crate) fn first_rule(text: &str) -> Option<usize> {
    let is_name = |name: &str| {
        let name = name.trim_start_matches(' ');
        let letters = name.bytes().take_while(|it| it.is_ascii_alphabetic() || *it == b'-').count();
        let is_word = name.bytes().take(letters).filter(u8::is_ascii_lowercase).count() > 1;
        is_word || typed::starts_with_rule(name)
    };
    text.match_indices('+').map(|(at, _)| at).take(256).find(|&at| is_name(&text[at + 1..]))
}

pub(super) fn extent(text: &str) -> Option<Extent> {
    let is_own = match split_shape(text) {
        Some((Ok(shape), _)) if !shape.has_boxes() => true,
        Some((shape, rest)) => first_rule(rest).is_some_and(|at| {
            let is_plain =
                |shape| of_line(&Cells::of(rest), Some(shape), &Options::default()).is_ok();
            typed::starts_with_rule(&rest[at..]) || !shape.is_ok_and(is_plain)
        }),
        // With no box, only a rule's true name tells this form from a line with fields.
        None => {
            let is_cell = |byte: &u8| byte.is_ascii_alphanumeric() || b".,/_*-?".contains(byte);
            let (cells, rest) =
                text.split_at(text.bytes().take(LONGEST_BARE).take_while(is_cell).count());
            let rest = rest.trim_start_matches(' ');
            cells.len() >= FEWEST_CELLS && rest.starts_with('+') && typed::starts_with_rule(rest)
        }
    };
    is_own.then_some(Extent::Rest)
}

pub(super) fn read(text: &str, options: &Options) -> Result<Reading, ReadError> {
    let (shape, rest) = match split_shape(text) {
        Some((shape, rest)) => (Some(shape?), rest),
        None => (options.shape, text),
    };
    let (cells, rules) = rest.split_at(first_rule(rest).unwrap_or(rest.len()));
    let grid = match shape {
        // A marked grid in a table's cell is read by its rows.
        _ if cells.contains(['\n', '\r']) => Err(ReadError::Words),
        _ if cells.ends_with([' ', '\t']) => Err(VariantError::SpaceBeforeRules.into()),
        Some(shape) if cells.is_empty() => empty(shape),
        _ => of_line(&Cells::of(cells), shape, options),
    };
    let (puzzle, notation) = with_rules(grid, rules)?;
    Ok(Reading { notation, ..puzzle.into() })
}

pub(crate) fn empty(shape: Shape) -> Parsed {
    Ok((Plain::new(Grid::empty(shape)).into(), Notation::default()))
}

/// A grid's puzzle under typed rules, which may take its boxes away.
pub(crate) fn with_rules(grid: Parsed, rules: &str) -> Parsed {
    let (grid, notation) = grid?;
    let (shape, rules) = typed::read_rules(rules, grid.shape())?;
    let plain = match grid.pencilmarks() {
        Some(_) => Plain::from_fn(shape, |cell| grid.candidates(cell)),
        None => Plain::new(Grid::from_fn(shape, |cell| grid.givens().get(cell))),
    };
    Ok((Puzzle::new(plain, rules), notation))
}
