//! Non-consecutive. No dot lifts it; `all-white-dots` is the rule that a dot does.

use crate::rule::Definition;

pub(super) const NON_CONSECUTIVE: Definition = Definition {
    name: "non-consecutive",
    words: "Adjacent digits are never consecutive.",
    check: |clue, grid| grid.all(clue.adjacent_pairs(), |one, other| (one - other).abs() != 1),
    constrain: |clue| clue.pairs(clue.adjacent_pairs(), |one, other| (one - other).abs() != 1),
    ..Definition::LAW
};
