//! Unique rectangles and loops, and the bivalue universal grave: the danger, then the way out.

use ninefold_grid::{Cell, Digit, DigitSet, House};
use ninefold_logic::{Candidate, Pattern};

use super::words::{Words, houses, list, number};

pub fn tell_loop(cells: &[Cell], digits: DigitSet, words: Words) -> String {
    format!(
        "If {} held only {}, the two digits could be swapped, and the puzzle would have two \
         solutions.",
        list(cells, "and"),
        words.digits(digits),
    )
}

/// A hidden rectangle or, if the two `lines` are parallel, a unique rectangle of type 6.
pub fn tell_hidden(
    cells @ [floor, along, opposite, down]: [Cell; 4],
    digits: DigitSet,
    digit: Digit,
    lines: [House; 2],
    words: Words,
) -> String {
    let other = words.digits(digits - DigitSet::only(digit));
    let pair = words.any_digit(digits);
    let digit = words.digit(digit);
    let escape = match lines[0].kind() == lines[1].kind() {
        true => format!(
            "So if {along} or {down} were {digit}, both would be. {floor} and {opposite}, which are \
             {pair}, would then both be {other}."
        ),
        false => format!(
            "So if {opposite} were {other}, {along} and {down} would both be {digit}. {floor}, which \
             is {pair}, would then be {other}."
        ),
    };
    let danger = tell_loop(&cells, digits, words);
    format!("{danger} In {}, {digit} fits only in those cells. {escape}", houses(&lines))
}

pub fn tell_grave(guardians: &[Candidate], words: Words) -> String {
    format!(
        "Without {}, every empty cell would have two candidates, and every candidate two places \
         in its row, column and box. Such a grid never has just one solution.",
        list(guardians.iter().map(|&guardian| words.candidate(guardian)), "and"),
    )
}

/// What follows from one of the `guardians` being true, in a pattern of type `kind`.
pub fn tell_escape(
    kind: u8,
    guardians: &[Candidate],
    set: Option<&Pattern>,
    words: Words,
) -> String {
    let mut roofs: Vec<Cell> = guardians.iter().map(|guardian| guardian.cell).collect();
    roofs.sort_unstable();
    roofs.dedup();
    let extras = words.any_digit(guardians.iter().map(|guardian| guardian.digit).collect());
    let one_holds = format!("So {} must be {extras}", list(&roofs, "or"));
    let beside_roofs =
        |cells: &[Cell]| list(cells.iter().filter(|cell| !roofs.contains(cell)), "and");
    match set {
        None if kind == 1 => format!("{one_holds}."),
        None => {
            let all = if roofs.len() == 2 { "both" } else { "them all" };
            format!("{one_holds}, and no cell that sees {all} can be.")
        }
        Some(Pattern::HiddenSet { house, digits, .. }) if kind == 4 => format!(
            "{}. The other must be {}, which fits nowhere else in {house}.",
            tell_each_roof(&roofs, guardians, words).unwrap_or(one_holds),
            words.digits(*digits),
        ),
        Some(Pattern::HiddenSet { house, cells, digits }) => format!(
            "{one_holds}. In {house}, the digits {} then fit only in the other of the two and in \
             {}, so those {} cells can hold nothing else.",
            words.digits(*digits),
            beside_roofs(cells),
            number(digits.len()),
        ),
        Some(Pattern::NakedSet { house, cells, digits }) => format!(
            "{one_holds}. Together with {}, that cell uses up {} in {house}.",
            beside_roofs(cells),
            words.digits(*digits),
        ),
        Some(_) => format!("{one_holds}."),
    }
}

/// Which guardians each of two `roofs` has, if they differ: one may lose a digit that guards the other.
fn tell_each_roof(roofs: &[Cell], guardians: &[Candidate], words: Words) -> Option<String> {
    let &[one, other] = roofs else { return None };
    let [ones, others] = [one, other].map(|roof| {
        words.any_digit(guardians.iter().filter(|it| it.cell == roof).map(|it| it.digit).collect())
    });
    (ones != others).then(|| format!("So either {one} must be {ones}, or {other} must be {others}"))
}
