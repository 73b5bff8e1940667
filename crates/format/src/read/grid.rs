//! A grid with a row a line: plain, drawn, or a spreadsheet's block.

use std::borrow::Cow;

use ninefold_grid::{DigitSet, Plain, Shape};

use super::Parsed;
use super::cells::{self, Style};
use crate::cells::{Cells, Spacing, are_labels};
use crate::frame::{GridForm, Kind};
use crate::text::{decode, plain, split_comment};
use crate::{Field, Options, ReadError};

/// The field that a title makes, if there is one.
pub(crate) fn title<'a>(text: &[u8]) -> Vec<Field<'a>> {
    let text = decode(text);
    let title = text.lines().next().map(|line| line.trim_matches([' ', '\t', '\r', ',', ';']));
    let title = title.map(|line| line.split('\r').next().unwrap_or(line).to_owned());
    title.map(|title| Field::new("title", title)).into_iter().collect()
}

/// Reads a grid's lines, rules included.
pub(crate) fn read(text: &[u8], form: GridForm, options: &Options) -> Parsed {
    let (mut lines, mut rules) = (Vec::<Cow<str>>::new(), Vec::new());
    let size = Some(usize::from(form.size)).filter(|&size| size > 0);
    for line in text.split(|byte| b"\n\r".contains(byte)) {
        match Kind::of(line) {
            Kind::Gap | Kind::Comment => {}
            Kind::Rule(row)
                if !(form.has_dash_rows && row.is_some_and(|row| Some(row.width) == size)) =>
            {
                rules.push(lines.len());
            }
            Kind::Row(row) if row.is_empty && !form.has_empty_rows => {}
            _ if lines.len() > 2 * Shape::MAX_SIZE => return Err(ReadError::TooManyCells),
            _ => lines.push(plain(&decode(line)).into_owned().into()),
        }
    }
    let rows: Vec<Cells> = lines.iter().map(|line| Cells::of(split_comment(line).0)).collect();
    let length = |line: &Cow<str>| line.trim_end().len();
    let style = if rows.iter().all(|row| row.spacing == Spacing::Packed) {
        Style::Packed
    } else if lines.iter().all(|line| line.contains('|') && length(line) == length(&lines[0])) {
        Style::Aligned
    } else {
        Style::Apart
    };
    let mut rows: Vec<Vec<&str>> = rows.into_iter().map(|row| row.texts).collect();
    let size = if drop_labels(&mut rows) { None } else { size };
    if let Some(size) = size {
        drop_margins(&mut rows, size)?;
    }
    let drawn = lines.first().and_then(|line| drawn_box(line, &rules, rows.len()));
    let options = Options { shape: options.shape.or(drawn), column: None, ..*options };
    let (puzzle, notation) = from_rows(rows, size, style, &options)?;
    Ok((without_idle_pencilmarks(puzzle), notation))
}

/// The puzzle with these rows. Its size is their usual width, unless one is given.
pub(crate) fn from_rows(
    rows: Vec<Vec<&str>>,
    size: Option<usize>,
    style: Style,
    options: &Options,
) -> Parsed {
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let size = size.or(widths.get(widths.len() / 2).copied()).unwrap_or(0);
    let shape = match options.shape {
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
    cells::read(&rows.concat(), shape, style, options)
}

/// Drops a heading that numbers the columns, and a column that numbers the rows, if that leaves a
/// square. Returns whether there were any.
fn drop_labels(rows: &mut Vec<Vec<&str>>) -> bool {
    let Some(width) = rows.last().map(Vec::len).filter(|&width| width >= 4) else { return false };
    let is_heading =
        |row: &[&str]| are_labels(row.iter().copied()) || row.iter().all(|c| c.is_empty());
    let is_labelled = |rows: &[Vec<&str>]| {
        matches!(rows.len(), 9 | 16)
            && rows.iter().all(|row| row.len() == rows.len() + 1)
            && are_labels(rows.iter().map(|row| row[0]))
    };
    let top = rows[0].strip_prefix(&[""]).unwrap_or(&rows[0]);
    let is_over_labels = is_labelled(&rows[1..]) && top.len() + 1 == width && is_heading(top);
    let has_heading = is_over_labels || (rows.len() == width + 1 && is_heading(&rows[0]));
    if has_heading {
        rows.remove(0);
    }
    let has_labels = is_labelled(rows);
    for row in rows.iter_mut().filter(|_| has_labels) {
        row.remove(0);
    }
    has_heading || has_labels
}

/// Drops the empty columns beside a spreadsheet's block.
fn drop_margins(rows: &mut [Vec<&str>], size: usize) -> Result<(), ReadError> {
    let is_filled = |cell: &&str| !cell.is_empty();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    // One row that is wider than the others is damaged. A row without empty cells has no margins.
    if width <= size || rows.iter().any(|row| row.len() != width && !row.iter().all(is_filled)) {
        return Ok(());
    }
    let wide = || rows.iter().filter(|row| row.len() == width);
    let first = wide().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let last = wide().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
    let lefts = (last + 1).saturating_sub(size)..=first.min(width - size);
    let is_empty = |row: Option<&Vec<&str>>| row.is_some_and(|row| !row.iter().any(is_filled));
    match lefts.clone().count() {
        0 => return Ok(()),
        // Beside a margin, an empty first row or column may be margin too: empty last ones are not saved.
        1 if first == 0 || (first == *lefts.start() && !is_empty(rows.first())) => {}
        _ => return Err(ReadError::UnclearBlock),
    }
    for row in rows.iter_mut().filter(|row| row.len() == width) {
        *row = row[*lefts.start()..][..size].to_vec();
    }
    Ok(())
}

/// The box that a grid's bars and rules agree on. `rules` has the number of rows above each.
fn drawn_box(row: &str, rules: &[usize], size: usize) -> Option<Shape> {
    let stacks = row.trim().trim_matches('|').split('|').count();
    let shape = Shape::new(stacks, size / stacks).ok().filter(|shape| shape.size() == size)?;
    let inner = rules.iter().copied().filter(|rows| (1..size).contains(rows));
    inner.eq((stacks..size).step_by(stacks)).then_some(shape)
}

/// A candidate grid that rules nothing out is a puzzle of givens.
fn without_idle_pencilmarks(puzzle: Plain) -> Plain {
    let is_idle = |digits: &DigitSet| digits.len() == 1 || *digits == DigitSet::all(puzzle.shape());
    match puzzle.pencilmarks() {
        Some(marks) if marks.iter().all(is_idle) => Plain::new(puzzle.givens().clone()),
        _ => puzzle,
    }
}
