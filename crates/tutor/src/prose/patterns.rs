//! Singles, locked candidates, sets, fish and wings.

use ninefold_grid::{Cell, Digit, DigitSet, House};
use ninefold_logic::{Candidate, Pattern, Step, Technique};

use super::conclusion;
use super::words::{Words, houses, list, number};
use crate::Sheet;

/// Tells a step that needs no look at the grid, as those inside a chain must not.
pub fn tell(step: &Step, words: Words) -> String {
    let Some(placed @ Candidate { cell, digit }) = step.placement else {
        return format!("{} {}", reason(&step.pattern, words), conclusion(step, words));
    };
    let digit = words.digit(digit);
    match &step.pattern {
        Pattern::HiddenSingle { house } if step.technique == Technique::LastCell => {
            format!("{cell} is the last empty cell of {house}, so it is {digit}.")
        }
        Pattern::HiddenSingle { house } => format!("In {house}, {digit} fits only in {cell}."),
        Pattern::Direct { cause, house } => format!(
            "{} That leaves one place for {digit} in {house}: {}.",
            reason(cause, words),
            words.statement(placed, true)
        ),
        _ => format!("Every digit but {digit} is ruled out of {cell}, so it is {digit}."),
    }
}

/// Why locked candidates, a set or a fish rule something out.
fn reason(pattern: &Pattern, words: Words) -> String {
    match pattern {
        Pattern::Locked { digit, base, cover, cells } => {
            let (digit, all) = (words.digit(*digit), if cells.len() == 2 { "both" } else { "all" });
            format!(
                "In {base}, {digit} fits only in {}, which are {all} in {cover}. So the rest of \
                 {cover} cannot hold {digit}.",
                list(cells, "and"),
            )
        }
        Pattern::NakedSet { house, cells, digits } => format!(
            "{} can hold only {}. They use up those {} digits, so the rest of {house} cannot \
             hold them.",
            list(cells, "and"),
            words.digits(*digits),
            number(digits.len()),
        ),
        Pattern::HiddenSet { house, cells, digits } => format!(
            "In {house}, the digits {} fit only in {}, so those {} cells can hold nothing else.",
            words.digits(*digits),
            list(cells, "and"),
            number(cells.len()),
        ),
        Pattern::Fish { digit, bases, covers, .. } => tell_fish(*digit, bases, covers, words),
        _ => String::new(),
    }
}

fn tell_fish(digit: Digit, bases: &[House], covers: &[House], words: Words) -> String {
    let [base, cover] = [bases, covers].map(|lines| lines[0].kind());
    let (digit, count) = (words.digit(digit), number(bases.len()));
    format!(
        "In {}, the digit {digit} fits only in {}. Each of those {cover}s gets its {digit} from \
         one of the {count} {base}s, so its other cells cannot hold {digit}.",
        houses(bases),
        houses(covers),
    )
}

pub fn tell_wing(
    pivot: Cell,
    pincers: [Cell; 2],
    digit: Digit,
    sheet: &Sheet,
    words: Words,
) -> String {
    let (options, common) = (sheet.candidates(pivot), words.digit(digit));
    let [one, other] = pincers.map(|pincer| {
        let trigger = words.any_digit(sheet.candidates(pincer) - DigitSet::only(digit));
        format!("If it is {trigger}, {pincer} is {common}.")
    });
    let holders = match options.contains(digit) {
        true => format!("one of these three cells is {common}, and no cell that sees all three"),
        false => format!("one of those two is {common}, and no cell that sees both"),
    };
    format!("{pivot} is {}. {one} {other} So {holders} can be.", words.any_digit(options))
}
