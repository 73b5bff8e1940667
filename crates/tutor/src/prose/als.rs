//! The patterns made of almost locked sets: their chains, the death blossom and Sue de Coq.

use ninefold_grid::{Cell, Digit, DigitSet};
use ninefold_logic::{Als, Side, Step};

use super::words::{Words, letter, list, number};
use crate::Sheet;

/// The reason for a chain of `sets`, and a line that names each set.
pub fn tell_chain(
    step: &Step,
    sets: &[Als],
    links: &[Digit],
    words: Words,
) -> (String, Vec<String>) {
    let name = |(index, set): (usize, &Als)| {
        format!(
            "Set {}: {}, with {}.",
            letter(index),
            list(&set.cells, "and"),
            words.digits(set.digits)
        )
    };
    let link = |index: usize| words.digit(links[index]);
    let removed: DigitSet = step.eliminations.iter().map(|it| it.digit).collect();
    let last = sets.len() - 1;
    let upshot = match removed.single().map(|digit| words.digit(digit)) {
        Some(digit) => {
            format!("{digit}. No cell that sees every {digit} in the two can be {digit}.")
        }
        None => format!(
            "{}. A cell that sees all the places of one of these in the two cannot hold it.",
            words.digits(removed)
        ),
    };
    let reason = match (sets.len(), links.len()) {
        (2, 1) => format!(
            "Every {0} in A sees every {0} in B, so one of them lacks {0}, and holds {upshot}",
            link(0)
        ),
        (2, _) => format!(
            "A and B cannot both hold {0}, nor {1}, so one lacks {0} and the other {1}. Between them \
             they hold both, and each holds all its other digits.",
            link(0),
            link(1),
        ),
        _ => {
            let middle = (1..last).map(|index| {
                format!("{} lacks {} and holds {}, ", letter(index), link(index - 1), link(index))
            });
            format!(
                "Neighbouring sets see each other's places for one digit. If A holds {}, then {}and \
                 {end} lacks {}. So A or {end} holds {upshot}",
                link(0),
                middle.collect::<String>(),
                link(last - 1),
                end = letter(last),
            )
        }
    };
    let opening =
        format!("Each of {} sets of cells holds all its digits but one.", number(sets.len()));
    (format!("{opening} {reason}"), sets.iter().enumerate().map(name).collect())
}

/// The reason for a death blossom, and a line for each petal.
pub fn tell_blossom(
    stem: Cell,
    petals: &[(Digit, Als)],
    digit: Digit,
    words: Words,
) -> (String, Vec<String>) {
    let case = |(taken, set): &(Digit, Als)| {
        format!(
            "If {stem} is {0}, then {1} cannot be {0}, and must {2} {3}.",
            words.digit(*taken),
            list(&set.cells, "and"),
            if set.cells.len() == 1 { "be" } else { "hold" },
            words.digits(set.digits - DigitSet::only(*taken)),
        )
    };
    let digit = words.digit(digit);
    let reason = format!(
        "{stem} is {}. In each case, some cells are left with just enough digits, {digit} among \
         them. So no cell that sees every {digit} in those cells can be {digit}.",
        words.any_digit(petals.iter().map(|petal| petal.0).collect()),
    );
    (reason, petals.iter().map(case).collect())
}

pub fn tell_sue_de_coq(
    core: &[Cell],
    [line, its_box]: &[Side; 2],
    sheet: &Sheet,
    words: Words,
) -> String {
    let in_core = core.iter().fold(DigitSet::EMPTY, |all, &cell| all | sheet.candidates(cell));
    let in_both = in_core - line.digits - its_box.digits;
    let mut shares = [line, its_box]
        .map(|side| format!("{} in {}", words.digits(side.digits), side.house))
        .to_vec();
    shares.extend(
        (!in_both.is_empty()).then(|| format!("{} where the two cross", words.digits(in_both))),
    );
    format!(
        "{} lie where {} crosses {}. Take them with {} in the {}, and {} in the box. These {} cells \
         can hold only these digits, once each: {}. That is just enough to fill them, so all are used.",
        list(core, "and"),
        line.house,
        its_box.house,
        list(&line.cells, "and"),
        line.house.kind(),
        list(&its_box.cells, "and"),
        number(core.len() + line.cells.len() + its_box.cells.len()),
        shares.join("; "),
    )
}
