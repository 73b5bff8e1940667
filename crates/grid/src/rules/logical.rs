//! Rules made of other rules.

use crate::rule::{Constraint, Definition, Takes};

pub(super) const OR: Definition = Definition {
    name: "or",
    words: "At least one of the clues listed together holds.",
    takes: Takes::MEMBERS,
    check: |clue, grid| clue.members().any(|member| member.is_kept_by(grid)),
    constrain: |clue| {
        vec![Constraint::AnyOf(clue.members().map(|member| member.constraints()).collect())]
    },
    decorate: |clue| clue.members().flat_map(|member| member.decorations()).collect(),
    ..Definition::CLUE
};

pub(super) const AND: Definition = Definition {
    name: "and",
    words: "All of the clues listed together hold.",
    takes: Takes::MEMBERS,
    check: |clue, grid| clue.members().all(|member| member.is_kept_by(grid)),
    constrain: |clue| clue.members().flat_map(|member| member.constraints()).collect(),
    decorate: |clue| clue.members().flat_map(|member| member.decorations()).collect(),
    ..Definition::CLUE
};
