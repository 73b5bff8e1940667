//! The puzzles of janko.at, as the puzzlekit data set has them: a line `N N`, and then rows of N words.
//!
//! Nothing in them names their rules, so each kind is read only where it could be no other.

use ninefold_grid::{Kind, Puzzle};

use super::draft::{Draft, damaged, line_from, unsupported, usual_shape};
use super::error::VariantError;
use super::{jigsaw, solo};

/// The size, if the line is a block's first.
pub(crate) fn size(line: &str) -> Option<usize> {
    let (rows, columns) = line.split_once(' ').filter(|_| line.len() <= 5)?;
    rows.parse().ok().filter(|size| rows == columns && (4..=32).contains(size))
}

/// Reads the words of the rows below that line, or gives `None` if they are not a variant. Clues around the
/// grid are skyscrapers if the user says that they `are_skyscrapers`.
pub(crate) fn read(
    size: usize,
    words: &[&str],
    are_skyscrapers: bool,
) -> Option<Result<Puzzle, VariantError>> {
    let numbers = || {
        words.iter().map(|&word| {
            if word == "-" { Some(0) } else { word.parse::<u16>().ok().map(i32::from) }
        })
    };
    let numbers: Option<Vec<i32>> = numbers().collect();
    let cells = size * size;
    match (words.len() / size, numbers) {
        (rows, None)
            if rows == size && size < 10 && words.iter().any(|word| matches!(*word, "E" | "O")) =>
        {
            Some(odd_even(size, words))
        }
        (rows, Some(numbers)) if rows == 2 * size && !numbers[cells..].contains(&0) => {
            let (clues, labels) = numbers.split_at(cells);
            let is_killer =
                clues.iter().sum::<i32>() as usize == cells * (size + 1) / 2 && clues.contains(&0);
            let labels_of_cells: Vec<_> = labels.iter().map(Some).collect();
            let draft = || {
                let mut draft = if is_killer {
                    Draft::new(usual_shape(size)?)
                } else {
                    Draft::with_regions(size, &labels_of_cells)?
                };
                if is_killer {
                    solo::add_cages(&mut draft, &labels_of_cells, clues)?
                } else {
                    draft.give(clues)?
                }
                Ok(draft.finish())
            };
            (is_killer || jigsaw::is_layout(labels)).then(draft)
        }
        (rows, Some(numbers)) if rows == size + 4 && size > 4 => {
            Some(outside(size, &numbers, are_skyscrapers))
        }
        _ => None,
    }
}

fn odd_even(size: usize, words: &[&str]) -> Result<Puzzle, VariantError> {
    let mut draft = Draft::new(usual_shape(size)?);
    let cells = || usual_shape(size).into_iter().flat_map(|shape| shape.cells()).zip(words);
    for (cell, word) in cells().filter(|(_, word)| !["-", "E", "O"].contains(word)) {
        draft.allow(
            cell,
            &[word
                .parse()
                .map_err(|_| damaged(&cell.to_string(), "expected a digit, E, O or -"))?],
        )?;
    }
    for (letter, kind) in [("O", Kind::Odd), ("E", Kind::Even)] {
        let marked: Vec<_> = cells().filter(|it| *it.1 == letter).map(|it| it.0).collect();
        if !marked.is_empty() {
            draft.add(kind, &[], marked)?;
        }
    }
    Ok(draft.finish())
}

/// Four rows of clues come before the givens: those above the grid, below it, at its left and at its right.
fn outside(size: usize, numbers: &[i32], are_skyscrapers: bool) -> Result<Puzzle, VariantError> {
    let (clues, givens) = numbers.split_at(4 * size);
    // A frame's clue is the sum of the nearest three cells, so a side's clues add up to three houses.
    let is_frame = size == 9 && clues.chunks(size).all(|side| side.iter().sum::<i32>() == 3 * 45);
    if !is_frame && !are_skyscrapers {
        return Err(unsupported(
            "a block with clues around its grid",
            "nothing in it says what they mean, unless its input format is janko-skyscraper",
        ));
    }
    let mut draft = Draft::new(usual_shape(size)?);
    draft.give(givens)?;
    let past = draft.size();
    for (index, &clue) in (0..).zip(clues).filter(|it| *it.1 != 0) {
        let along = index % past;
        let place =
            [[-1, along], [past, along], [along, -1], [along, past]][(index / past) as usize];
        let line = line_from(place, draft.shape).unwrap_or_default();
        match is_frame {
            true => draft.add(Kind::Cage, &[clue], line[..3].to_vec())?,
            false => draft.add(Kind::Skyscraper, &[clue], line)?,
        }
    }
    Ok(draft.finish())
}
