//! Deduction: sweeps over the whole node until it is dead, solved or stalled.
//!
//! A sweep goes from cells to triads and back. A naked single is a digit that both of its cell's
//! triads hold, and a hidden single is one confined to both; with locked candidates between the two
//! steps, that covers singles in rows and columns as well as boxes.

use super::node::{Node, each_cell, three};
use super::triads::{Bands, Stacks};
use crate::depth_first::Settled;
use crate::vector::boxes::{ALL_DIGITS, BoxSets};

/// Removes the candidates that are ruled out by singles, by locked candidates, and by three digits
/// confined to a triad.
#[inline(always)]
pub(super) fn settle<V: BoxSets>(node: &mut Node<V>) -> Settled {
    loop {
        let singles = each_cell!(|row, column| {
            node[row][column].where_empty(node[row][column].without_least())
        });
        let bands = Bands::of(node).given(&Bands::of(&singles)).locked();
        let stacks = Stacks::of(node).given(&Stacks::of(&singles)).locked();
        let (across, down) = (bands.at_most_three(), stacks.at_most_three());
        let allowed = each_cell!(|row, column| {
            let hidden = bands.confined_to(row) & stacks.confined_to(column);
            hidden | (across.on(row) & down.on(column)).where_empty(hidden)
        });
        let removed = each_cell!(|row, column| node[row][column].without(allowed[row][column]));
        *node = each_cell!(|row, column| node[row][column] & allowed[row][column]);

        let placeable = (bands.in_box() & stacks.in_box()).where_some(filled(node));
        if !V::splat(ALL_DIGITS).without(placeable).is_empty() {
            return Settled::Dead;
        }
        if union(&removed).is_empty() {
            let spare = each_cell!(|row, column| node[row][column].without_least());
            return if union(&spare).is_empty() { Settled::Solved } else { Settled::Stalled };
        }
    }
}

/// Applies to a stalled node the rules that too seldom find anything to be in every sweep, and says
/// whether they did. A box in which they find a contradiction is emptied.
#[inline(always)]
pub(super) fn scrutinize<V: BoxSets>(node: &mut Node<V>) -> bool {
    let (bands, stacks) = (Bands::of(node), Stacks::of(node));
    let second_hidden_singles = each_cell!(|row, column| {
        node[row][column].without_least() & bands.confined_to(row) & stacks.confined_to(column)
    });
    let broken = union(&second_hidden_singles) | bands.overfull() | stacks.overfull();
    let (across, down) = (bands.at_least_three(), stacks.at_least_three());
    if (broken | bands.lost_in(&across) | stacks.lost_in(&down)).is_empty() {
        return false;
    }
    *node = each_cell!(|row, column| {
        (node[row][column] & across.on(row) & down.on(column)).where_empty(broken)
    });
    true
}

/// Some digits in each box that has no empty cell.
#[inline(always)]
fn filled<V: BoxSets>(node: &Node<V>) -> V {
    let rows = three!(|row| node[row][0].where_some(node[row][1]).where_some(node[row][2]));
    rows[0].where_some(rows[1]).where_some(rows[2])
}

/// The digits in any cell of each box.
#[inline(always)]
fn union<V: BoxSets>(node: &Node<V>) -> V {
    Bands::of(node).in_box()
}
