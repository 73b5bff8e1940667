//! A jigsaw's givens with its layout: run together or apart as forums have them, or with bars as Andoku has.

use ninefold_grid::{Cell, Kind, Shape};

use super::draft::{Draft, damaged, groups, usual_shape};
use super::error::VariantError;
use super::reading::{Extent, Reading};
use crate::error::excerpt;
use crate::notation::MAX_SYMBOLS;
use crate::parse::puzzle::{Parsed, of_line};
use crate::parse::tokens::Cells;
use crate::{Notation, Options, ReadError};

/// Whether N labels each come N times.
fn has_even_regions<T: Ord + Copy>(labels: &[T]) -> bool {
    let size = labels.len().isqrt();
    let mut sorted = labels.to_vec();
    sorted.sort_unstable();
    size >= 4
        && size * size == labels.len()
        && sorted.chunk_by(T::eq).all(|region| region.len() == size)
}

/// Whether these labels can only be regions. A solution has no two equal neighbours, and a few slips give it
/// only a few, while N connected regions have at least N(N − 1).
pub(super) fn is_layout<T: Ord + Copy>(labels: &[T]) -> bool {
    let size = labels.len().isqrt();
    let equal_at = |distance: usize| {
        labels.iter().zip(labels.iter().skip(distance)).filter(|(a, b)| a == b).count()
    };
    size >= 4
        && 4 * (equal_at(1) + equal_at(size)) >= 3 * size * (size - 1)
        && has_even_regions(labels)
}

/// The symbols that the text starts with, and the rest.
fn symbols(text: &str) -> (&str, &str) {
    let is_symbol = |byte: &u8| byte.is_ascii_alphanumeric() || b"._*-".contains(byte);
    text.split_at(
        text.bytes().take(2 * MAX_SYMBOLS * MAX_SYMBOLS + 1).take_while(is_symbol).count(),
    )
}

/// The givens, the layout and Andoku's extra, of which either of the last may be empty; and the rest.
fn parts(text: &str) -> Option<([&str; 3], &str)> {
    let (first, rest) = symbols(text);
    if first.len() < 16 {
        return None;
    }
    let (givens, layout) = first.split_at(first.len() / 2);
    if givens.len() == layout.len() && !layout.contains('.') && is_layout(layout.as_bytes()) {
        return Some(([givens, layout, ""], rest));
    }
    let fits = |layout: &str| {
        layout.len() == first.len() && !layout.contains('.') && is_layout(layout.as_bytes())
    };
    let Some(rest) = rest.strip_prefix('|') else {
        let (layout, rest) = symbols(rest.trim_start_matches([' ', '\t', '\r', '\n']));
        return fits(layout).then_some(([first, layout, ""], rest));
    };
    let (layout, rest) = symbols(rest);
    let (extra, rest) = rest.strip_prefix('|').map_or(("", rest), symbols);
    (fits(layout) || layout.is_empty() && ["X", "H", "C", "P"].contains(&extra))
        .then_some(([first, layout, extra], rest))
}

pub(super) fn extent(text: &str) -> Option<Extent> {
    parts(text).map(|(_, rest)| Extent::Bytes(text.len() - rest.len()))
}

pub(super) fn read(text: &str, options: &Options) -> Result<Reading, ReadError> {
    let ([givens, layout, extra], _) = parts(text).ok_or(ReadError::Damaged("jigsaw"))?;
    let size = givens.len().isqrt();
    let mut draft =
        if layout.is_empty() { Draft::new(usual_shape(size)?) } else { with_layout(layout)? };
    let (givens, notation) = of_line(&Cells::of(givens), Some(draft.shape), options)?;
    draft.give(&givens.givens().values().iter().map(|&value| value.into()).collect::<Vec<_>>())?;
    let window =
        |top: usize, left: usize| (0..9).map(|at| Cell::new(top + at / 3, left + at % 3)).collect();
    match (extra, size) {
        ("", _) => {}
        ("X", _) => draft.add_law(Kind::Diagonal)?,
        ("C", _) => draft.add_usual_disjoint_groups()?,
        ("H", _) => draft.add_law(Kind::Windoku)?,
        ("P", 9) => {
            draft.add(Kind::ExtraRegion, &[], window(1, 1))?;
            draft.add(Kind::ExtraRegion, &[], window(5, 5))?;
            draft.add_law(Kind::PositiveDiagonal)?;
        }
        _ => return Err(VariantError::UnknownRule(excerpt(extra)).into()),
    }
    Ok(Reading { notation, ..draft.finish().into() })
}

fn with_layout(layout: &str) -> Result<Draft, VariantError> {
    Draft::with_regions(layout.len().isqrt(), &layout.bytes().map(Some).collect::<Vec<_>>())
}

/// A layout with no givens. It may look like a solved grid, so the user must have named this form.
pub(crate) fn read_layout(line: &str) -> Parsed {
    let layout: String = line.split_whitespace().collect();
    if !layout.is_ascii() || !has_even_regions(layout.as_bytes()) {
        return Err(damaged(
            "the layout",
            "expected a label for each cell, and regions the size of a row",
        )
        .into());
    }
    let shape = Shape::without_boxes(layout.len().isqrt())?;
    let mut draft = Draft::new(shape);
    draft.add_groups(
        Kind::Jigsaw,
        &[],
        groups(&layout.bytes().map(Some).collect::<Vec<_>>(), shape),
    )?;
    Ok((draft.finish(), Notation::default()))
}
