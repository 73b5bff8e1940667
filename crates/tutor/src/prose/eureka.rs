//! Chains in the Eureka notation of the players' forums. `=` is a strong link and `-` a weak one:
//! `(5=3)r1c2 - (3)r4c2 = (3-5)r4c7 = (5)r6c7 => r6c2<>5`.

use ninefold_grid::{Cell, Digit, DigitSet, Shape};
use ninefold_logic::{Als, Group, Pattern, Step, StrongLink, Within};

use super::words::Words;

/// The notation of `step`, if it is a chain of the players' ladder.
pub fn notation(step: &Step, shape: Shape, words: Words) -> Option<String> {
    let writer = Writer { is_packed: shape.size() <= 9, words };
    let (chain, is_loop) = match &step.pattern {
        Pattern::Aic { links, is_loop } => (writer.chain(links), *is_loop),
        Pattern::AlsChain { sets, links } => (writer.sets(sets, links), sets.len() == links.len()),
        _ => return None,
    };
    Some(format!("{chain}{} => {}", if is_loop { " - loop" } else { "" }, writer.result(step)))
}

struct Writer {
    /// Whether every number is one character, so that several need nothing between them.
    is_packed: bool,
    words: Words,
}

impl Writer {
    fn chain(&self, links: &[StrongLink]) -> String {
        let is_in_house = |link: &StrongLink| matches!(link.within, Within::House(_));
        let mut text = String::new();
        for (index, link @ StrongLink { from, to, within }) in links.iter().enumerate() {
            let in_one_cell = |one: &StrongLink, next: &StrongLink| {
                is_in_house(one) && is_in_house(next) && one.to.digit != next.from.digit
            };
            let continues = index > 0 && in_one_cell(&links[index - 1], link);
            if index > 0 && !continues {
                text += " - ";
            }
            text += &match within {
                Within::Cell => self.term(&[from.digit], '=', &[to.digit], &to.cells),
                Within::Als(set) => self.set(set, from.digit, Some(to.digit)),
                Within::House(_) => {
                    let start = if continues { String::new() } else { self.group(from) };
                    let end = match links.get(index + 1).filter(|next| in_one_cell(link, next)) {
                        Some(next) => self.term(&[to.digit], '-', &[next.from.digit], &to.cells),
                        None => self.group(to),
                    };
                    format!("{start} = {end}")
                }
            };
        }
        text
    }

    fn sets(&self, sets: &[Als], links: &[Digit]) -> String {
        let term = |(index, set): (usize, &Als)| match index.checked_sub(1) {
            Some(before) => self.set(set, links[before], links.get(index).copied()),
            None if sets.len() == links.len() => self.set(set, links[1], Some(links[0])),
            None => {
                let others: Vec<Digit> = (set.digits - DigitSet::only(links[0])).iter().collect();
                self.term(&others, '=', &links[..1], &set.cells)
            }
        };
        sets.iter().enumerate().map(term).collect::<Vec<_>>().join(" - ")
    }

    /// A set that holds all its other digits if it lacks one. The digit that leads on comes last.
    fn set(&self, set: &Als, lacking: Digit, onward: Option<Digit>) -> String {
        let others = set.digits.iter().filter(|&digit| digit != lacking && Some(digit) != onward);
        self.term(&[lacking], '=', &others.chain(onward).collect::<Vec<_>>(), &set.cells)
    }

    fn term(&self, left: &[Digit], sign: char, right: &[Digit], cells: &[Cell]) -> String {
        format!("({}{sign}{}){}", self.digits(left), self.digits(right), self.cells(cells))
    }

    fn group(&self, group: &Group) -> String {
        format!("({}){}", self.words.digit(group.digit), self.cells(&group.cells))
    }

    fn digits(&self, digits: &[Digit]) -> String {
        let spelled: Vec<String> = digits.iter().map(|&digit| self.words.digit(digit)).collect();
        spelled.join(if self.is_packed { "" } else { "," })
    }

    /// "r1c23", "r12c3" or "r1c23,r2c1", from cells in reading order.
    fn cells(&self, cells: &[Cell]) -> String {
        let numbers = |run: &[Cell], index: fn(Cell) -> usize| -> String {
            run.iter().map(|&cell| (index(cell) + 1).to_string()).collect()
        };
        if self.is_packed && cells.iter().all(|cell| cell.column() == cells[0].column()) {
            return format!("r{}c{}", numbers(cells, Cell::row), cells[0].column() + 1);
        }
        let runs = cells.chunk_by(|one, next| self.is_packed && one.row() == next.row());
        let name = |run: &[Cell]| format!("r{}c{}", run[0].row() + 1, numbers(run, Cell::column));
        runs.map(name).collect::<Vec<_>>().join(",")
    }

    fn result(&self, step: &Step) -> String {
        if let Some(placed) = step.placement {
            return format!("{}={}", placed.cell, self.words.digit(placed.digit));
        }
        let removal = |digit| {
            let losers = step.eliminations.iter().filter(|it| it.digit == digit);
            let cells: Vec<Cell> = losers.map(|it| it.cell).collect();
            format!("{}<>{}", self.cells(&cells), self.words.digit(digit))
        };
        let digits: DigitSet = step.eliminations.iter().map(|it| it.digit).collect();
        digits.iter().map(removal).collect::<Vec<_>>().join(", ")
    }
}
