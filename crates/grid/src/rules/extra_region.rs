//! Extra regions, and the windows of a windoku.

use crate::rule::{Clue, Constraint, Decoration, Definition, Takes};
use crate::{Cell, Shape};

pub(super) const EXTRA_REGION: Definition = Definition {
    name: "extra-region",
    words: "The digits in a shaded region all differ.",
    takes: Takes::CELLS,
    check: |clue, grid| grid.all_differ(&clue.cell_set()),
    constrain: |clue| vec![Constraint::Distinct(clue.cell_set())],
    decorate: |clue| vec![Decoration::Shade(clue.cell_set())],
    ..Definition::CLUE
};

pub(super) const WINDOKU: Definition = Definition {
    name: "windoku",
    words: "Each shaded window holds every digit.",
    fault: |clue| {
        Shape::of_size(clue.shape.size())
            .is_err()
            .then_some("no box fits this size, and so no window does")
    },
    check: |clue, grid| blocks(clue, false).iter().all(|window| grid.all_differ(window)),
    constrain: |clue| blocks(clue, true).into_iter().map(Constraint::Distinct).collect(),
    decorate: |clue| blocks(clue, false).into_iter().map(Decoration::Shade).collect(),
    ..Definition::LAW
};

/// The windows: blocks the size of a box, with one line of cells around each. At 9×9 the lines that they
/// leave out make five more houses, which are `implied`.
fn blocks(clue: &Clue, implied: bool) -> Vec<Vec<Cell>> {
    let size = clue.shape.size();
    let Ok(usual) = Shape::of_size(size) else { return Vec::new() };
    let window = if clue.shape.has_boxes() { clue.shape } else { usual };
    let bundles = |side: usize| {
        let starts = (1..size - side).step_by(side + 1);
        let mut bundles: Vec<Vec<usize>> =
            starts.map(|start| (start..start + side).collect()).collect();
        if implied && size == 9 {
            bundles.push(vec![0, 4, 8]);
        }
        bundles
    };
    let mut blocks = Vec::new();
    for rows in bundles(window.box_height()) {
        for columns in bundles(window.box_width()) {
            let row = |&row: &usize| columns.iter().map(move |&column| Cell::new(row, column));
            blocks.push(rows.iter().flat_map(row).collect());
        }
    }
    blocks
}
