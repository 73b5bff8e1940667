//! Deduction: sweeps over the whole node until it is dead, solved or stalled.
//!
//! A sweep goes from cells to segments and back. A segment is the four cells that a box shares with
//! a line. A naked single is a digit that both of its cell's segments hold, and a hidden single is
//! one confined to both; with locked candidates between the two steps, that covers singles in rows
//! and columns as well as boxes.

use super::node::{Node, four};
use crate::depth_first::Settled;
use crate::vector::square::Square;

/// Removes the candidates that are ruled out by singles, by locked candidates, and by a segment's
/// holding exactly four digits.
#[inline(always)]
pub(super) fn settle<V: Square>(node: &mut Node<V>) -> Settled {
    loop {
        let columns = four!(|column| four!(|row| node[row][column]));
        let (across, down) = (Segments::of::<false>(node), Segments::of::<true>(&columns));
        let mut broken = across.broken | down.broken;
        let removed = four!(|row| union(four!(|column| {
            let before = node[row][column];
            let hidden = before & across.confined[row] & down.confined[column];
            let allowed = across.allowed[row] & down.allowed[column];
            let after = before & allowed & (hidden | hidden.vacancies());
            broken = broken | after.vacancies() | hidden.without_least();
            node[row][column] = after;
            before.without(after)
        })));
        if !broken.is_empty() {
            return Settled::Dead;
        }
        if union(removed).is_empty() {
            let spare = four!(|row| union(four!(|column| node[row][column].without_least())));
            return if union(spare).is_empty() { Settled::Solved } else { Settled::Stalled };
        }
    }
}

/// What is known of 64 parallel segments: a vector for each of a box's four lines.
struct Segments<V> {
    /// The digits that each may hold.
    allowed: [V; 4],
    /// The digits that each must hold, since the rest of its box cannot.
    confined: [V; 4],
    /// Some digits in each box where there is a contradiction.
    broken: V,
}

impl<V: Square> Segments<V> {
    /// From the cells of each of a box's lines, which are columns if `VERTICAL`.
    #[inline(always)]
    fn of<const VERTICAL: bool>(lines: &Node<V>) -> Segments<V> {
        let offered = four!(|line| union(lines[line]));
        let from_fourth = four!(|line| without_three(offered[line]));
        // A segment must hold its naked singles, the digits that have no other place in its line,
        // and all of its candidates if there are only four.
        let held = four!(|line| {
            let placed = four!(|cell| singles(lines[line][cell]));
            let claimed = offered[line].without(rest_of_line::<V, VERTICAL>(offered[line]));
            union(placed) | claimed | offered[line] & from_fourth[line].without_least().vacancies()
        });
        let kept = four!(|line| offered[line].without(rest_of_box(held, line)));
        let confined = four!(|line| kept[line].without(rest_of_box(kept, line)));
        let confined_from_fourth = four!(|line| without_three(confined[line]));
        // It cannot hold a digit that another segment of its line must hold, nor a fifth digit.
        let allowed = four!(|line| {
            kept[line].without(rest_of_line::<V, VERTICAL>(confined[line]))
                & (confined[line] | confined_from_fourth[line].vacancies())
        });
        let mut placeable = union(allowed);
        let miscounted = four!(|line| {
            placeable = placeable & (allowed[line] | rest_of_line::<V, VERTICAL>(allowed[line]));
            from_fourth[line].vacancies() | confined_from_fourth[line].without_least()
        });
        let homeless = V::from_array([u16::MAX; 16]).without(placeable);
        Segments { allowed, confined, broken: union(miscounted) | homeless }
    }
}

#[inline(always)]
fn union<V: Square>([a, b, c, d]: [V; 4]) -> V {
    (a | b) | (c | d)
}

/// The sets that have one digit.
#[inline(always)]
fn singles<V: Square>(sets: V) -> V {
    sets & sets.without_least().vacancies()
}

/// Each set less its three least digits.
#[inline(always)]
fn without_three<V: Square>(sets: V) -> V {
    sets.without_least().without_least().without_least()
}

/// The digits of the three other segments of the box.
#[inline(always)]
fn rest_of_box<V: Square>(segments: [V; 4], line: usize) -> V {
    segments[line ^ 1] | (segments[line ^ 2] | segments[line ^ 3])
}

/// The digits of the three other segments of the line.
#[inline(always)]
fn rest_of_line<V: Square, const VERTICAL: bool>(segments: V) -> V {
    let neighbour = if VERTICAL { segments.flipped::<2>() } else { segments.flipped::<0>() };
    let pair = segments | neighbour;
    neighbour | if VERTICAL { pair.flipped::<3>() } else { pair.flipped::<1>() }
}
