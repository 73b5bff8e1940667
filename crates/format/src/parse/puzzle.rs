//! From the text of each cell to a puzzle.

use ninefold_grid::{Digit, DigitSet, Grid, Plain, Puzzle, Shape, ShapeError};

use super::tokens::{Cells, MOST_PIECES, Spacing, is_blank};
use crate::error::excerpt;
use crate::{Notation, Options, ReadError};

/// A puzzle, and how it was written.
pub(crate) type Parsed = Result<(Puzzle, Notation), ReadError>;

/// The characters in a 9×9 pencilmark line.
const PENCILMARK_LENGTH: usize = 729;

/// `X` is a digit from this size, where the digits are letters.
const FIRST_SIZE_WITH_X: usize = 24;

/// With fewer cells like `78` than this, beside blanks, they are slips and not candidates.
const FEWEST_CANDIDATE_CELLS: usize = 4;

/// The commonest record by far: 81 figures and dots. The loop has no branch, so it is vectorised.
#[inline]
pub(crate) fn classic(text: &[u8; 81]) -> Option<Grid> {
    let mut values = [0; 81];
    for (value, &byte) in values.iter_mut().zip(text) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
    }
    Grid::classic(values).ok()
}

/// The puzzle with all these cells, whose number gives its size.
pub(crate) fn of_line(cells: &Cells, shape: Option<Shape>, options: &Options) -> Parsed {
    let (texts, packed) = (&cells.texts[..], cells.spacing == Spacing::Packed);
    let found = texts.len();
    if packed && found == PENCILMARK_LENGTH && shape.is_none_or(|shape| shape == Shape::CLASSIC) {
        return pencilmark_line(texts);
    }
    let fitting = match shape {
        _ if found == MOST_PIECES => Err(ReadError::TooManyCells),
        Some(shape) if shape.cell_count() == found => Ok(shape),
        Some(shape) => return Err(ReadError::CellCountForBox { found, shape }),
        None => shape_with_cells(found, packed),
    };
    if fitting.is_ok() && cells.is_uneven {
        return Err(ReadError::UnevenGroups);
    }
    let style = if packed { Style::Packed } else { Style::Apart };
    fitting.and_then(|shape| read(texts, shape, style, options)).map_err(|error| {
        let is_figures =
            || texts.iter().all(|text| text.as_bytes().first().is_some_and(u8::is_ascii_digit));
        if packed
            && (60..81).contains(&found)
            && texts[0] != "0"
            && texts.contains(&"0")
            && is_figures()
        {
            return ReadError::LostZeros(found);
        }
        // The rows of a grid that is too large arrive here one by one.
        let as_row =
            |cell: &str| Notation::default().value(cell.as_bytes()).filter(|&n| n <= found);
        let largest = texts.iter().try_fold(0, |largest, cell| Some(as_row(cell)?.max(largest)));
        let is_row = !packed && shape.is_none() && largest > Some(2 * found.isqrt());
        if is_row && found > Shape::MAX_SIZE {
            return ReadError::RowPastLimit(Box::new(error), found);
        }
        error
    })
}

/// The puzzle with these rows, which should be `size` by `size`.
pub(crate) fn of_rows(
    rows: &[Vec<&str>],
    size: usize,
    shape: Option<Shape>,
    style: Style,
    options: &Options,
) -> Parsed {
    let shape = match shape {
        Some(shape) if shape.size() == size => shape,
        Some(shape) => return Err(ReadError::RowWidthForBox { found: size, shape }),
        None => Shape::of_size(size)?,
    };
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.len() != size) {
        return Err(ReadError::RowWidth { row: index + 1, found: row.len(), expected: size });
    }
    if rows.len() != size {
        return Err(ReadError::RowCount { found: rows.len(), expected: size });
    }
    read(&rows.concat(), shape, style, options)
}

/// A candidate grid that rules nothing out is a puzzle of givens.
pub(crate) fn without_idle_pencilmarks(puzzle: Puzzle) -> Puzzle {
    let is_idle = |digits: &DigitSet| digits.len() == 1 || *digits == DigitSet::all(puzzle.shape());
    match puzzle.pencilmarks() {
        Some(marks) if marks.iter().all(is_idle) => Plain::new(puzzle.givens().clone()).into(),
        _ => puzzle,
    }
}

/// The default shape with `found` cells, or a guess at how many were meant.
fn shape_with_cells(found: usize, packed: bool) -> Result<Shape, ReadError> {
    let size = found.isqrt();
    match Shape::of_size(size) {
        Ok(shape) if size * size == found => return Ok(shape),
        Err(error @ ShapeError::TooLarge(_)) => return Err(error.into()),
        Err(error) if size * size == found && size >= 4 && !packed => return Err(error.into()),
        _ => {}
    }
    let sizes = (4..=Shape::MAX_SIZE).filter(|&size| Shape::of_size(size).is_ok());
    let nearest = sizes.map(|size| size * size).min_by_key(|cells| cells.abs_diff(found));
    let is_likely = |cells: &usize| cells.abs_diff(found) <= 2 || found > 200;
    Err(ReadError::CellCount { found, expected: nearest.filter(is_likely).unwrap_or(81) })
}

/// How cells were set out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// A character each.
    Packed,
    /// With something between them.
    Apart,
    /// In ruled columns that line up, so a cell with a character too many would show.
    Aligned,
}

/// The puzzle with this text in each cell: a blank, a digit, or candidates.
fn read(cells: &[&str], shape: Shape, style: Style, options: &Options) -> Parsed {
    let packed = style == Style::Packed;
    let cells = with_dots_for_blanks(cells, shape);
    let is_joined = !packed && shape.size() <= 9 && has_joined_candidates(&cells, style);
    let has_candidates = is_joined || (!packed && cells.iter().any(|text| text.contains(&b'/')));
    let parts = |text| candidates_in(text, is_joined);
    let notation = if has_candidates {
        let symbols: Vec<&[u8]> = cells.iter().flat_map(|&text| parts(text)).collect();
        Notation::infer(&symbols, shape.size(), packed, options.alphabet)?
    } else {
        Notation::infer(&cells, shape.size(), packed, options.alphabet)?
    };
    let not_a_digit = |index: usize| ReadError::NotADigit {
        cell: shape.cell_at(index),
        text: excerpt(&String::from_utf8_lossy(cells[index])),
        least: notation.spell(Digit::from_index(0)),
        greatest: notation.spell(Digit::from_index(shape.size() - 1)),
    };
    let digit = |index: usize, text: &[u8]| {
        let value = notation.value(text).filter(|&value| value <= shape.size());
        value.map(|value| Digit::new(value as u8)).ok_or_else(|| not_a_digit(index))
    };
    let texts = cells.iter().enumerate();
    if !has_candidates {
        let digits: Vec<_> = texts.map(|(at, text)| digit(at, text)).collect::<Result<_, _>>()?;
        let givens = Grid::from_fn(shape, |cell| digits[shape.index_of(cell)]);
        return Ok((Plain::new(givens).into(), notation));
    }
    let candidates = |(index, &text)| {
        parts(text).try_fold(DigitSet::EMPTY, |digits, part| match digit(index, part)? {
            None if part.len() == text.len() => Ok(DigitSet::all(shape)),
            Some(digit) if !digits.contains(digit) => Ok(digits | DigitSet::only(digit)),
            _ => Err(not_a_digit(index)),
        })
    };
    let marks: Vec<DigitSet> = texts.map(candidates).collect::<Result<_, ReadError>>()?;
    Ok((Plain::from_fn(shape, |cell| marks[shape.index_of(cell)]).into(), notation))
}

/// Also drops the `u` that an .sdx file puts before a digit that the player has placed.
fn with_dots_for_blanks<'a>(cells: &[&'a str], shape: Shape) -> Vec<&'a [u8]> {
    let is_x = |cell: &str| matches!(cell, "x" | "X");
    let x_is_digit = shape.size() >= FIRST_SIZE_WITH_X
        && !cells.iter().any(|cell| matches!(cell.as_bytes(), [b'1'..=b'9', ..]));
    let spelled = |cell: &&'a str| match cell.as_bytes() {
        _ if is_blank(cell) || (is_x(cell) && !x_is_digit) => b".",
        placed @ [b'u', b'1'..=b'9'] => &placed[1..],
        other => other,
    };
    cells.iter().map(spelled).collect()
}

fn has_joined_candidates(cells: &[&[u8]], style: Style) -> bool {
    let is_joined = |text: &[u8]| text.len() > 1 && !text.contains(&b'/') && text[0] != b'0';
    let joined = cells.iter().filter(|text| is_joined(text)).count();
    let has_blank = cells.iter().any(|text| matches!(*text, b"." | b"0"));
    joined >= if has_blank && style != Style::Aligned { FEWEST_CANDIDATE_CELLS } else { 1 }
}

/// The symbols in a cell: with `/` between them or, if `is_joined`, nothing. A lone `/` has none.
fn candidates_in(text: &[u8], is_joined: bool) -> impl Iterator<Item = &[u8]> {
    let parts = text.split(|&byte| byte == b'/').filter(|part| !part.is_empty());
    parts.flat_map(move |part| part.chunks(if is_joined { 1 } else { part.len() }))
}

/// Nine characters for each cell: each digit in its own place if it is a candidate, else a blank.
fn pencilmark_line(characters: &[&str]) -> Parsed {
    let shape = Shape::CLASSIC;
    let mut marks = [DigitSet::EMPTY; 81];
    for (place, text) in characters.iter().enumerate() {
        let (index, digit) = (place / 9, Digit::from_index(place % 9));
        match text.as_bytes() {
            [figure] if *figure == b'0' + digit.get() => marks[index].insert(digit),
            b"0" | b"x" | b"X" => {}
            _ if is_blank(text) => {}
            _ => {
                let (cell, digit) = (shape.cell_at(index), digit.get());
                return Err(ReadError::NotACandidate { cell, text: excerpt(text), digit });
            }
        }
    }
    Ok((Plain::from_fn(shape, |cell| marks[shape.index_of(cell)]).into(), Notation::default()))
}
