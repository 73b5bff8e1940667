//! Irregular regions. They replace the boxes only in a puzzle whose shape has none.

use crate::rule::{ANY, Constraint, Decoration, Definition, Takes};

pub(super) const JIGSAW: Definition = Definition {
    name: "jigsaw",
    words: "No outlined region holds a digit twice.",
    takes: Takes::groups("each region's cells, with a / between regions", 0..=0, 1..=ANY, 1..=ANY),
    fault: |clue| {
        let mut cells = clue.groups.concat();
        cells.sort();
        cells.windows(2).any(|pair| pair[0] == pair[1]).then_some("a cell is in two regions")
    },
    check: |clue, grid| clue.groups.iter().all(|region| grid.all_differ(region)),
    constrain: |clue| clue.groups.iter().cloned().map(Constraint::Distinct).collect(),
    decorate: |clue| clue.groups.iter().cloned().map(Decoration::Region).collect(),
    ..Definition::LAW
};
