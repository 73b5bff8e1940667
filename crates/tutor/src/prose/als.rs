//! The patterns made of almost locked sets: their chains, the death blossom and Sue de Coq.

use ninefold_grid::{Cell, Digit, DigitSet};
use ninefold_logic::{Als, Side, Step};

use super::words::{Words, list, number};
use crate::Sheet;

/// The reason for a chain of `sets`, and a line for each set.
pub fn tell_chain(
    step: &Step,
    sets: &[Als],
    links: &[Digit],
    words: Words,
) -> (String, Vec<String>) {
    if let ([one, other], &[x, y]) = (sets, links) {
        return (tell_doubly_linked([one, other], [x, y], words), Vec::new());
    }
    let removed: DigitSet = step.eliminations.iter().map(|it| it.digit).collect();
    let (first, last) = (&sets[0], &sets[sets.len() - 1]);
    let opening = format!(
        "{} sets of cells, each with one digit to spare, show that {} or {} must hold {}.",
        capitalised(&number(sets.len())),
        named(first),
        named(last),
        words.digits(removed),
    );
    let (upshot, start) = match removed.single() {
        Some(digit) => (
            format!("So no cell that sees every {0} in those two can be {0}.", words.digit(digit)),
            format!("If {}, then {}.", lacks(first, digit, words), holds(first, digit, words)),
        ),
        None => (
            "So a cell that sees all their places for one of these digits cannot hold it."
                .to_owned(),
            format!(
                "If {} lacks {}, then it holds all its other digits, {} among them.",
                named(first),
                words.any_digit(removed),
                words.digit(links[0]),
            ),
        ),
    };
    let line =
        |(set, &link)| format!("Then {}, so {}.", lacks(set, link, words), holds(set, link, words));
    let lines = std::iter::once(start).chain(sets[1..].iter().zip(links).map(line));
    (format!("{opening} {upshot}"), lines.collect())
}

fn tell_doubly_linked(sets: [&Als; 2], links: [Digit; 2], words: Words) -> String {
    let [one, other] = sets.map(|set| format!("{} ({})", named(set), words.digits(set.digits)));
    let [x, y] = links.map(|digit| words.digit(digit));
    format!(
        "{one} and {other} each have one digit to spare. They cannot both hold {x}, nor {y}, so one \
         lacks {x} and the other {y}. Between them they hold both, and each holds all its other digits."
    )
}

/// "r1c2", or "r1c2+r1c3".
fn named(set: &Als) -> String {
    set.cells.iter().map(Cell::to_string).collect::<Vec<_>>().join("+")
}

fn lacks(set: &Als, digit: Digit, words: Words) -> String {
    let verb = if set.cells.len() == 1 { "is not" } else { "are not" };
    format!("{} {verb} {}", list(&set.cells, "and"), words.digit(digit))
}

/// What the set holds if it is `lacking` a digit.
fn holds(set: &Als, lacking: Digit, words: Words) -> String {
    let verb = if set.cells.len() == 1 { "it is" } else { "they hold" };
    format!("{verb} {}", words.digits(set.digits - DigitSet::only(lacking)))
}

fn capitalised(word: &str) -> String {
    word[..1].to_ascii_uppercase() + &word[1..]
}

/// The reason for a death blossom, and a line for each petal.
pub fn tell_blossom(
    stem: Cell,
    petals: &[(Digit, Als)],
    digit: Digit,
    words: Words,
) -> (String, Vec<String>) {
    let case = |(taken, set): &(Digit, Als)| {
        let [lacks, holds] = [lacks, holds].map(|phrase| phrase(set, *taken, words));
        format!("If {stem} is {}, then {lacks}, so {holds}.", words.digit(*taken))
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
