//! The line forms. What is written is ASCII, with no line end.

use ninefold_grid::{DigitSet, Grid, Plain, Puzzle, Shape};

use crate::variant::typed::rule_texts;
use crate::{Alphabet, Notation};

/// Appends a solution, or any grid, without naming its box.
#[inline]
pub fn write_grid(out: &mut Vec<u8>, grid: &Grid, notation: Notation) {
    match (grid.as_classic(), notation.alphabet) {
        (Some(values), Alphabet::Digits | Alphabet::Numbers) => {
            // A loop of known length with no branch is vectorised.
            let start = out.len();
            out.extend_from_slice(values);
            for byte in &mut out[start..start + 81] {
                *byte = if *byte == 0 { b'.' } else { *byte | b'0' };
            }
        }
        _ if notation.is_packed(grid.shape()) => {
            out.extend(grid.values().iter().map(|&value| notation.symbol(value) as u8));
        }
        _ => write_numbers(out, grid.values().iter().copied(), b','),
    }
}

/// Appends a puzzle in the form that reads back with the same box and candidates. A variant always
/// names its box, and each rule follows after a `+`.
#[inline]
pub fn write_puzzle(out: &mut Vec<u8>, puzzle: &Puzzle, notation: Notation) {
    let shape = puzzle.shape();
    match puzzle.pencilmarks() {
        _ if puzzle.plain().is_err() => write_variant(out, puzzle, notation),
        Some(marks) if shape == Shape::CLASSIC => write_pencilmark_line(out, marks),
        Some(marks) => write_candidates(out, shape, marks),
        None if shape == Shape::CLASSIC || Shape::of_size(shape.size()) == Ok(shape) => {
            write_grid(out, puzzle.givens(), notation);
        }
        None => {
            write_box(out, shape);
            write_numbers(out, puzzle.givens().values().iter().copied(), b',');
        }
    }
}

#[inline(never)]
fn write_variant(out: &mut Vec<u8>, puzzle: &Puzzle, notation: Notation) {
    match puzzle.pencilmarks() {
        Some(marks) => write_candidates(out, puzzle.shape(), marks),
        None => {
            write_box(out, puzzle.shape());
            if puzzle.givens().filled().next().is_some() {
                write_grid(out, puzzle.givens(), notation);
            }
        }
    }
    for rule in rule_texts(puzzle) {
        out.push(b'+');
        out.extend(rule.as_bytes());
    }
}

/// Appends a puzzle as numbers, whatever its size. Only candidates name their box.
pub(crate) fn write_numbered(out: &mut Vec<u8>, puzzle: &Plain) {
    match puzzle.pencilmarks() {
        Some(marks) => write_candidates(out, puzzle.shape(), marks),
        None => write_numbers(out, puzzle.givens().values().iter().copied(), b','),
    }
}

pub(crate) fn write_pencilmark_line(out: &mut Vec<u8>, marks: &[DigitSet]) {
    for digits in marks {
        let places = Shape::CLASSIC.digits();
        out.extend(places.map(|at| if digits.contains(at) { b'0' + at.get() } else { b'.' }));
    }
}

fn write_candidates(out: &mut Vec<u8>, shape: Shape, marks: &[DigitSet]) {
    write_box(out, shape);
    for &digits in marks {
        match digits {
            DigitSet::EMPTY => out.push(b'/'),
            _ if digits == DigitSet::all(shape) => out.push(b'0'),
            _ => write_numbers(out, digits.iter().map(|digit| digit.get()), b'/'),
        }
        out.push(b',');
    }
    out.pop();
}

fn write_box(out: &mut Vec<u8>, shape: Shape) {
    out.extend_from_slice(format!("{shape}:").as_bytes());
}

fn write_numbers(out: &mut Vec<u8>, numbers: impl Iterator<Item = u8>, separator: u8) {
    for (index, number) in numbers.enumerate() {
        if index > 0 {
            out.push(separator);
        }
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
}
