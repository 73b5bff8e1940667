//! The game IDs of Simon Tatham's Solo that have rules: `9j` for a jigsaw, `x` for diagonals and `k` for a
//! killer. After the colon come the givens, the regions' borders, the cages' borders and their sums.

use ninefold_grid::{Kind, Shape};

use super::draft::{Draft, damaged, groups};
use super::error::VariantError;
use super::reading::{Extent, Reading};
use crate::programs::solo::values;
use crate::{Options, ReadError};

struct Parameters {
    /// The box, or for a jigsaw, one row.
    sides: [usize; 2],
    is_jigsaw: bool,
    has_diagonals: bool,
    is_killer: bool,
}

impl Parameters {
    /// Also returns what follows the colon.
    fn of(text: &str) -> Option<(Parameters, &str)> {
        fn leading_number(text: &str) -> Option<(usize, &str)> {
            let (figures, rest) =
                text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
            Some((figures.parse::<u8>().ok()?.into(), rest))
        }
        let colon = text.bytes().take(16).position(|byte| byte == b':')?;
        let (first, rest) = leading_number(&text[..colon])?;
        let (sides, flags) = match rest.strip_prefix('j') {
            Some(flags) => ([1, first], flags),
            None => leading_number(rest.strip_prefix('x')?)
                .map(|(width, flags)| ([first, width], flags))?,
        };
        let is_jigsaw = rest.starts_with('j') || flags.starts_with('j');
        let flags = flags.trim_start_matches('j');
        let rules = &flags[..flags.bytes().take_while(|flag| b"xk".contains(flag)).count()];
        let parameters = Parameters {
            sides,
            is_jigsaw,
            has_diagonals: rules.contains('x'),
            is_killer: rules.contains('k'),
        };
        (is_jigsaw || !rules.is_empty()).then_some((parameters, &text[colon + 1..]))
    }

    fn parts(&self) -> usize {
        1 + usize::from(self.is_jigsaw) + 2 * usize::from(self.is_killer)
    }
}

pub(super) fn extent(text: &str) -> Option<Extent> {
    let (parameters, rest) = Parameters::of(text)?;
    let word = rest.split([' ', '\t', ';', '"', '|']).next()?;
    let length = word.match_indices(',').nth(parameters.parts() - 1).map_or(word.len(), |it| it.0);
    (length > 0).then_some(Extent::Bytes(text.len() - rest.len() + length))
}

pub(super) fn read(text: &str, _: &Options) -> Result<Reading, ReadError> {
    let broken = || ReadError::Damaged("Solo game ID");
    let (parameters, rest) = Parameters::of(text).ok_or_else(broken)?;
    let [height, width] = parameters.sides;
    let boxless = Shape::without_boxes(height * width)?;
    let mut parts = rest.split(',');
    let mut next = || parts.next().ok_or_else(broken);
    let numbers = |part| {
        values::<i32>(part, boxless)
            .filter(|it| it.len() == boxless.cell_count())
            .ok_or_else(broken)
    };
    let givens = numbers(next()?)?;
    let mut draft = match parameters.is_jigsaw {
        true => Draft::with_regions(
            boxless.size(),
            &areas(next()?, boxless.size()).ok_or_else(broken)?,
        )?,
        false => Draft::new(Shape::new(height, width)?),
    };
    if draft.rules.iter().flat_map(|it| it.groups()).any(|region| region.len() != boxless.size()) {
        return Err(broken());
    }
    draft.give(&givens)?;
    if parameters.has_diagonals {
        draft.add_law(Kind::Diagonal)?;
    }
    if parameters.is_killer {
        let cages = areas(next()?, boxless.size()).ok_or_else(broken)?;
        add_cages(&mut draft, &cages, &numbers(next()?)?)?;
    }
    Ok(draft.finish().into())
}

/// Adds a cage for each label, whose sum is the one number among its cells that is not 0.
pub(super) fn add_cages<T: Ord>(
    draft: &mut Draft,
    labels: &[Option<T>],
    sums: &[i32],
) -> Result<(), VariantError> {
    let shape = draft.shape;
    for cells in groups(labels, shape) {
        let own: Vec<i32> =
            cells.iter().map(|&cell| sums[shape.index_of(cell)]).filter(|&it| it != 0).collect();
        if own.len() != 1 {
            return Err(damaged(&format!("the cage at {}", cells[0]), "expected one sum"));
        }
        draft.add(Kind::Cage, &own, cells)?;
    }
    Ok(())
}

/// Whether each inner edge is a wall, with one more wall at the end. `_` is a wall, and a letter is so many
/// open edges and then a wall. `z` has no wall, and Solo writes it for 25 edges but reads it as 26.
fn walls(borders: &str, count: usize) -> Option<Vec<bool>> {
    let with_z = |z: usize| {
        let mut walls = Vec::new();
        for symbol in borders.bytes().take(count + 1) {
            let open = match symbol {
                b'_' => 0,
                b'a'..=b'y' => usize::from(symbol - b'a') + 1,
                b'z' => z,
                _ => return None,
            };
            walls.resize(walls.len() + open, false);
            walls.extend((symbol != b'z').then_some(true));
        }
        Some(walls).filter(|walls| walls.len() == count)
    };
    with_z(25).or_else(|| with_z(26))
}

/// A label for each cell's area. The edges within rows come first, and then those within columns.
fn areas(borders: &str, size: usize) -> Option<Vec<Option<usize>>> {
    let steps = || (0..size).flat_map(|line| (0..size - 1).map(move |place| (line, place)));
    let across = steps().map(|(row, column)| [row * size + column, row * size + column + 1]);
    let down = steps().map(|(column, row)| [row * size + column, (row + 1) * size + column]);
    let mut labels: Vec<_> = (0..size * size).map(Some).collect();
    for (edge, is_wall) in across.chain(down).zip(walls(borders, 2 * size * (size - 1) + 1)?) {
        let [kept, joined] = edge.map(|index| labels[index]);
        if !is_wall {
            labels.iter_mut().filter(|label| **label == joined).for_each(|label| *label = kept);
        }
    }
    Some(labels)
}
