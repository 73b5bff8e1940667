//! The strings in which forums pass 9×9 killers around: the short one, JSudoku's long one, and SumoCue's.

use ninefold_grid::{Kind, Shape};

use super::draft::{Done, Draft, cell_at, damaged, groups, place_of};
use super::reading::{Extent, Reading};
use crate::{Options, ReadError};

const SHAPE: Shape = Shape::CLASSIC;

/// In a short string, a cell without its cage's sum points at a neighbour in the cage.
const POINTERS: [(u8, [i32; 2]); 8] = [
    (b'<', [0, -1]),
    (b'>', [0, 1]),
    (b'^', [-1, 0]),
    (b'v', [1, 0]),
    (b'`', [-1, -1]),
    (b'\'', [-1, 1]),
    (b',', [1, -1]),
    (b'.', [1, 1]),
];

const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

const SUMOCUE: &str = "SumoCueV1";

/// Adds a cage for each label. `sum_of` takes the index of a cage's first cell, and gives `None` for no cage.
fn add_cages<T: Ord>(
    draft: &mut Draft,
    labels: &[Option<T>],
    sum_of: impl Fn(usize) -> Option<i32>,
) -> Done {
    for cells in groups(labels, SHAPE) {
        match sum_of(SHAPE.index_of(cells[0])) {
            Some(0) if cells.len() > 1 => draft.add(Kind::Cage, &[], cells)?,
            None | Some(0) => {}
            Some(sum) => draft.add(Kind::Cage, &[sum], cells)?,
        }
    }
    Ok(())
}

/// A few pointers could be slips in a plain puzzle, so it takes a row's worth.
pub(super) fn short_extent(text: &str) -> Option<Extent> {
    let (cells, rest) = text.as_bytes().split_first_chunk::<81>()?;
    let is_short = cells.iter().filter(|symbol| b"<>^`".contains(symbol)).count() >= 9
        && cells.iter().all(|symbol| {
            symbol.is_ascii_alphanumeric() || POINTERS.iter().any(|it| it.0 == *symbol)
        })
        && cells.iter().any(|symbol| SUMS.contains(symbol))
        && rest.first().is_none_or(|next| b" \t,;\"|\r\n".contains(next));
    is_short.then_some(Extent::Bytes(81))
}

pub(super) fn read_short(text: &str, _: &Options) -> Result<Reading, ReadError> {
    let symbols = text.as_bytes();
    let sum_at = |index: usize| SUMS.iter().position(|&it| it == symbols[index]);
    let next = |&index: &usize| {
        let (_, [down, right]) = POINTERS.iter().find(|it| it.0 == symbols[index])?;
        let [row, column] = place_of(SHAPE.cell_at(index));
        Some(SHAPE.index_of(cell_at([row + down, column + right], SHAPE)?))
    };
    let head =
        |index| std::iter::successors(Some(index), next).take(81).find(|&it| sum_at(it).is_some());
    let heads: Vec<Option<usize>> = (0..81).map(head).collect();
    if let Some(index) = heads.iter().position(Option::is_none) {
        return Err(damaged(
            &SHAPE.cell_at(index).to_string(),
            "the killer's pointers lead from it to no sum",
        )
        .into());
    }
    let mut draft = Draft::new(SHAPE);
    add_cages(&mut draft, &heads, |first| Some(sum_at(heads[first]?)? as i32))?;
    Ok(draft.finish().into())
}

/// Whether a long string has both diagonals, and its numbers.
fn long_parts(text: &str) -> Option<(bool, &str)> {
    let rest = text.strip_prefix("3x3:")?;
    Some((rest.starts_with('d'), rest.strip_prefix('d').unwrap_or(rest).strip_prefix(":k:")?))
}

pub(super) fn long_extent(text: &str) -> Option<Extent> {
    long_parts(text).map(|_| Extent::word(text))
}

/// Each number is 256 times a cage's sum, plus its label.
pub(super) fn read_long(text: &str, _: &Options) -> Result<Reading, ReadError> {
    let (has_diagonals, numbers) = long_parts(text).unwrap_or_default();
    let numbers: Option<Vec<u16>> =
        numbers.split_terminator(':').take(82).map(|it| it.parse().ok()).collect();
    let numbers = numbers.filter(|it| it.len() == 81);
    let numbers = numbers.ok_or_else(|| damaged("the killer string", "expected 81 numbers"))?;
    let mut draft = Draft::new(SHAPE);
    if has_diagonals {
        draft.add_law(Kind::Diagonal)?;
    }
    let labels: Vec<_> =
        numbers.iter().map(|&number| (number >= 256).then_some(number % 256)).collect();
    if numbers.iter().any(|one| {
        numbers
            .iter()
            .any(|other| one != other && one % 256 == other % 256 && *one.min(other) >= 256)
    }) {
        return Err(damaged("the killer string", "a cage has two sums").into());
    }
    add_cages(&mut draft, &labels, |first| Some(i32::from(numbers[first] / 256)))?;
    Ok(draft.finish().into())
}

pub(super) fn sumocue_extent(text: &str) -> Option<Extent> {
    text.starts_with(SUMOCUE).then(|| Extent::word(text))
}

/// `=15` starts a cage, `+3` joins the one that starts at that index, and `J2` after either is a region.
pub(super) fn read_sumocue(text: &str, _: &Options) -> Result<Reading, ReadError> {
    let broken = || damaged("the SumoCue string", "expected 81 entries such as =15, +3 or =8J2");
    let rest = &text[SUMOCUE.len()..];
    let entries = rest.strip_prefix('D').unwrap_or(rest);
    let texts: Vec<&str> = entries.split(['=', '+']).take(83).collect();
    if texts.len() != 82 || !texts[0].is_empty() {
        return Err(broken().into());
    }
    let mut heads = Vec::new();
    let mut sums = Vec::new();
    let mut regions = Vec::new();
    for (index, (sign, text)) in entries.matches(['=', '+']).zip(&texts[1..]).enumerate() {
        let (number, region) = text.split_once('J').map_or((*text, None), |it| (it.0, Some(it.1)));
        let number: u8 = number.parse().map_err(|_| broken())?;
        heads.push(Some(if sign == "=" { index } else { number.into() }));
        sums.push((sign == "=").then_some(i32::from(number)));
        regions.push(region.map(|it| it.parse::<u8>()).transpose().map_err(|_| broken())?);
    }
    if heads.iter().flatten().any(|&head| sums.get(head).is_none_or(Option::is_none)) {
        return Err(
            damaged("the SumoCue string", "a cell joins a cage that does not start there").into()
        );
    }
    let is_jigsaw = regions.iter().any(Option::is_some);
    let mut draft = if is_jigsaw { Draft::with_regions(9, &regions)? } else { Draft::new(SHAPE) };
    if entries.len() < rest.len() {
        draft.add_law(Kind::Diagonal)?;
    }
    // A jigsaw writes its givens as cages of one cell.
    for (index, cell) in SHAPE.cells().enumerate() {
        let is_alone = heads.iter().filter(|&&head| head == Some(index)).count() == 1;
        if let Some(digit) = sums[index].take_if(|sum| is_alone && (1..=9).contains(sum)) {
            draft.allow(cell, &[digit])?;
        }
    }
    add_cages(&mut draft, &heads, |first| sums[heads[first]?].filter(|&sum| sum > 0))?;
    Ok(draft.finish().into())
}
