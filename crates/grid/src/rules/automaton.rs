//! A setter's own deterministic automaton. A regular expression is read as one of these.

use std::collections::HashMap;

use crate::Cell;
use crate::rule::{ANY, Automaton, Clue, Constraint, Decoration, Definition, Takes};

pub(super) const AUTOMATON: Definition = Definition {
    name: "automaton",
    words: "The automaton accepts the digits on the line, in order.",
    takes: Takes::groups(
        "the number of accepting states, those states, moves of three numbers (from, digit, to), then cells",
        1..=300_000,
        1..=ANY,
        1..=ANY,
    ),
    fault: |clue| match parts(clue) {
        None => Some("its numbers do not end with whole moves"),
        Some(_) if clue.numbers.iter().any(|&number| number < 0) => {
            Some("states and digits cannot be negative")
        }
        Some((_, moves)) => {
            (table(moves).len() < moves.len() / 3).then_some("a state has two moves on one digit")
        }
    },
    check: |clue, grid| {
        let (accepting, moves) = parts(clue).unwrap_or_default();
        let symbols =
            clue.groups.iter().map(|group| grid.of(group)).collect::<Vec<_>>().join(&BREAK);
        let step = |state: i32, &symbol: &i32| {
            moves.chunks(3).find(|it| it[..2] == [state, symbol]).map(|it| it[2])
        };
        symbols.iter().try_fold(0, step).is_some_and(|state| accepting.contains(&state))
    },
    constrain: |clue| {
        let (accepting, moves) = parts(clue).unwrap_or_default();
        let accepting = accepting.to_vec();
        let table = table(moves);
        let follows_break = |group: &Vec<Cell>| (0..group.len()).map(|place| place == 0);
        let follows_break: Vec<bool> = clue.groups.iter().flat_map(follows_break).collect();
        let lengths = clue.groups.iter().map(|group| -(group.len() as i32));
        let key = ("automaton", clue.numbers.iter().copied().chain(lengths).collect());
        let step = move |place: usize, state: u64, digit| {
            let state = state as i32;
            let state = if place > 0 && follows_break[place] {
                *table.get(&(state, BREAK))?
            } else {
                state
            };
            table.get(&(state, digit)).map(|&next| next as u64)
        };
        let automaton = Automaton::new(key, step, move |state| accepting.contains(&(state as i32)));
        vec![Constraint::Automaton(clue.groups.concat(), automaton)]
    },
    decorate: |clue| clue.groups.iter().cloned().map(Decoration::Arrow).collect(),
    ..Definition::CLUE
};

/// The symbol that is read between two groups of cells.
const BREAK: i32 = 0;

/// The accepting states, and the moves. The start is state 0.
fn parts<'a>(clue: &Clue<'a>) -> Option<(&'a [i32], &'a [i32])> {
    let (accepting, moves) =
        clue.numbers[1..].split_at_checked(clue.numbers[0].try_into().ok()?)?;
    (moves.len() % 3 == 0).then_some((accepting, moves))
}

fn table(moves: &[i32]) -> HashMap<(i32, i32), i32> {
    moves.chunks(3).map(|it| ((it[0], it[1]), it[2])).collect()
}
