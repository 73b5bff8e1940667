//! HoDoKu's library line: `:technique:digits:cells:struck candidates:…`.
//!
//! It is a position. `+5` is a digit that the player has placed, and `532` strikes 5 from r3c2.

use ninefold_grid::{Digit, DigitSet, Shape};

use super::build::{candidates_of, of_candidates};
use crate::parse::puzzle::Parsed;

pub(super) fn read(text: &str) -> Option<Parsed> {
    let mut parts = text.strip_prefix(':')?.split(':');
    let code = parts.next()?.get(..4)?;
    let cells = parts.nth(1).filter(|_| code.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some(of_candidates(Shape::CLASSIC, position(cells, parts.next().unwrap_or("")), "HoDoKu line"))
}

fn position(cells: &str, struck: &str) -> Option<Vec<DigitSet>> {
    let value = |cell: char| if cell == '.' { Some(0) } else { cell.to_digit(10) };
    let cells = cells.chars().filter(|&cell| cell != '+');
    let marks = cells.map(|cell| candidates_of(value(cell)?, Shape::CLASSIC));
    let mut marks: Vec<DigitSet> = marks.take(82).collect::<Option<_>>()?;
    for candidate in struck.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = candidate.as_bytes()
        else {
            return None;
        };
        let cell = usize::from(9 * (row - b'1') + (column - b'1'));
        marks.get_mut(cell)?.remove(Digit::new(digit - b'0')?);
    }
    Some(marks)
}
