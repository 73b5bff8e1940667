//! A grid in box-drawing characters.

use std::fmt::{self, Display, Formatter};

use anstyle::{AnsiColor, Style};
use ninefold_format::Notation;
use ninefold_grid::{Cell, Digit, DigitSet, Grid, Plain};

const GIVEN: Style = Style::new().bold();
const SOLVED: Style = AnsiColor::Cyan.on_default();

/// A puzzle or its solution, drawn by [`Display`]. Every line ends with a newline.
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    /// The puzzle.
    pub puzzle: &'a Plain,
    /// The digits to show. With none, the puzzle's givens and pencilmarks are shown.
    pub solution: Option<&'a Grid>,
    /// How to spell digits.
    pub notation: Notation,
    /// Whether to tell givens from the rest with ANSI styles.
    pub colour: bool,
}

impl Drawing<'_> {
    fn text(&self, cell: Cell) -> String {
        let shape = self.puzzle.shape();
        let digits = match self.solution {
            Some(grid) => grid.get(cell).map_or(DigitSet::all(shape), DigitSet::only),
            None => self.puzzle.candidates(cell),
        };
        if digits == DigitSet::all(shape) {
            ".".into()
        } else {
            self.notation.spell_all(digits, shape)
        }
    }

    fn style(&self, cell: Cell) -> Style {
        match self.puzzle.givens().get(cell) {
            _ if !self.colour => Style::new(),
            Some(_) => GIVEN,
            None => SOLVED,
        }
    }
}

impl Display for Drawing<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let shape = self.puzzle.shape();
        let texts: Vec<String> = shape.cells().map(|cell| self.text(cell)).collect();
        let widest_digit = self.notation.spell(Digit::from_index(shape.size() - 1)).len();
        let width = texts.iter().map(String::len).fold(widest_digit, usize::max);
        let stacks = vec!["─".repeat(shape.box_width() * (width + 1) + 1); shape.box_height()];
        writeln!(f, "┌{}┐", stacks.join("┬"))?;
        for row in 0..shape.size() {
            if row > 0 && row.is_multiple_of(shape.box_height()) {
                writeln!(f, "├{}┤", stacks.join("┼"))?;
            }
            for column in 0..shape.size() {
                if column.is_multiple_of(shape.box_width()) {
                    f.write_str("│ ")?;
                }
                let cell = Cell::new(row, column);
                let (style, text) = (self.style(cell), &texts[shape.index_of(cell)]);
                write!(f, "{style}{text:>width$}{style:#} ")?;
            }
            writeln!(f, "│")?;
        }
        writeln!(f, "└{}┘", stacks.join("┴"))
    }
}

#[cfg(test)]
mod tests {
    use ninefold_testkit::{Maker, puzzle, shape};

    use super::*;

    fn draw(puzzle: &Plain, solution: Option<&Grid>, colour: bool) -> String {
        Drawing { puzzle, solution, notation: Notation::default(), colour }.to_string()
    }

    #[test]
    fn boxes_are_ruled() {
        let expected = "\
┌─────┬─────┐
│ 1 . │ . 4 │
│ . 4 │ 1 . │
├─────┼─────┤
│ 2 . │ . 3 │
│ . 3 │ 2 . │
└─────┴─────┘
";
        assert_eq!(draw(&puzzle("1..4.41.2..3.32."), None, false), expected);
    }

    #[test]
    fn colour_tells_givens_from_solved_digits() {
        let solution = puzzle("1234341221434321");
        let text = draw(&puzzle("1..4.41.2..3.32."), Some(solution.givens()), true);
        assert!(text.contains("│ \x1b[1m1\x1b[0m \x1b[36m2\x1b[0m │"), "{text}");
    }

    #[test]
    fn lines_are_equally_long_at_every_shape() {
        for (height, width) in [(2, 3), (3, 2), (3, 3), (2, 6), (10, 10)] {
            let mut maker = Maker::new(shape(height, width), 1);
            for puzzle in [maker.sampled(40), maker.pencilmarks(5)] {
                let text = draw(&puzzle, None, false);
                let lengths: Vec<usize> = text.lines().map(|line| line.chars().count()).collect();
                assert_eq!(lengths, vec![lengths[0]; height * width + width + 1]);
            }
        }
    }
}
