//! One grid as marks.

use ninefold_format::Notation;
use ninefold_grid::{Cell, Digit, DigitSet, Grid, House, Plain, Shape};

use crate::mark::{Area, Face, Ink, Label, Mark, Point, Type};
use crate::svg;

const HOUSE_TINT: Ink = Ink([0xe8, 0xf0, 0xfb]);
const CELL_TINT: Ink = Ink([0xff, 0xee, 0xb3]);
const CANDIDATE_TINT: Ink = Ink([0x9c, 0xc3, 0xf5]);
const PLACEMENT_TINT: Ink = Ink([0x8f, 0xdc, 0xa0]);
const ELIMINATION_TINT: Ink = Ink([0xf8, 0xb4, 0xac]);
const STRIKE: Ink = Ink([0xb3, 0x26, 0x1e]);
const SOLVED: Ink = Ink([0x1a, 0x56, 0xb0]);
const PENCIL: Ink = Ink::grey(0x48);
const THIN_RULE: Ink = Ink::grey(0x70);

/// A grid with what is known of it.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    /// The puzzle, whose givens are bold.
    pub puzzle: &'a Plain,
    /// Digits for the other cells: a solution, or the digits placed so far.
    pub solved: Option<&'a Grid>,
    /// Each cell's candidates in reading order, shown where it has no digit. With none, a pencilmark
    /// puzzle shows its own.
    pub candidates: Option<&'a [DigitSet]>,
    /// What to point out. Whatever lies outside the grid is ignored.
    pub highlights: &'a [Highlight],
    /// How to spell digits.
    pub notation: Notation,
}

/// Something to point out. A candidate that is named here is drawn, even if no others are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// A house, in pale blue.
    House(House),
    /// A cell, in yellow.
    Cell(Cell),
    /// A candidate that a step rests on, in blue.
    Candidate(Cell, Digit),
    /// A candidate that a step places, in green.
    Placement(Cell, Digit),
    /// A candidate that a step removes, in red and struck out.
    Elimination(Cell, Digit),
}

impl Highlight {
    fn candidate(self) -> Option<(Cell, Digit, Ink)> {
        match self {
            Highlight::House(_) | Highlight::Cell(_) => None,
            Highlight::Candidate(cell, digit) => Some((cell, digit, CANDIDATE_TINT)),
            Highlight::Placement(cell, digit) => Some((cell, digit, PLACEMENT_TINT)),
            Highlight::Elimination(cell, digit) => Some((cell, digit, ELIMINATION_TINT)),
        }
    }
}

impl<'a> Picture<'a> {
    /// The puzzle alone.
    pub fn new(puzzle: &'a Plain) -> Picture<'a> {
        let notation = Notation::default();
        Picture { puzzle, solved: None, candidates: None, highlights: &[], notation }
    }

    /// An `<svg>` element for the screen, set in the viewer's own fonts. It has no style sheet and
    /// no ids, so any number can share a page.
    pub fn to_svg(&self) -> String {
        let size = self.shape().size() as f32;
        let has_candidates = self.candidates.is_some() || self.puzzle.pencilmarks().is_some();
        let cell = match has_candidates {
            true => 15.0 * candidate_columns(self.shape()).max(3) as f32,
            false => (640.0 / size).clamp(24.0, 40.0).floor(),
        };
        let (side, mut marks) = (cell * size + 8.0, Vec::new());
        let whole = Area::square(0.0, 0.0, side);
        marks.push(Mark::Fill(whole, Ink::WHITE));
        self.draw(whole.inset(4.0), SOLVED, &mut marks);
        svg::element(side, &format!("A {size}×{size} sudoku"), &marks)
    }

    /// Draws it with its outer rules centred on the edges of the square `area`.
    pub(crate) fn draw(&self, area: Area, solved_ink: Ink, marks: &mut Vec<Mark>) {
        let shape = self.shape();
        let board = Board::new(shape, self.notation, area);
        self.tint(&board, marks);
        board.rule(marks);
        let solved = self.solved.filter(|grid| grid.shape() == shape);
        for cell in shape.cells() {
            let given = self.puzzle.givens().get(cell).map(|it| (it, Face::Bold, Ink::BLACK));
            match given.or_else(|| Some((solved?.get(cell)?, Face::Regular, solved_ink))) {
                Some((digit, face, ink)) => {
                    let style = Type { size: board.digit_size(), face, ink };
                    marks.push(self.label(digit, board.cell(cell), style));
                }
                None => self.pencil(&board, cell, marks),
            }
        }
    }

    fn shape(&self) -> Shape {
        self.puzzle.shape()
    }

    fn label(&self, digit: Digit, area: Area, style: Type) -> Mark {
        Mark::Label(Label::centred(self.notation.spell(digit), area, style))
    }

    fn tint(&self, board: &Board, marks: &mut Vec<Mark>) {
        let shape = self.shape();
        let has = |highlight| self.highlights.contains(&highlight);
        marks.extend(shape.cells().filter_map(|cell| {
            let is_in_house = shape.houses_of(cell).map(Highlight::House).into_iter().any(has);
            let own = has(Highlight::Cell(cell)).then_some(CELL_TINT);
            Some(Mark::Fill(board.cell(cell), own.or(is_in_house.then_some(HOUSE_TINT))?))
        }));
    }

    fn pencil(&self, board: &Board, cell: Cell, marks: &mut Vec<Mark>) {
        let shape = self.shape();
        let all = self.candidates.or(self.puzzle.pencilmarks()).unwrap_or_default();
        let mut digits = all.get(shape.index_of(cell)).copied().unwrap_or_default();
        for highlight in self.highlights {
            let Some((_, digit, ink)) = highlight.candidate().filter(|it| it.0 == cell) else {
                continue;
            };
            if !DigitSet::all(shape).contains(digit) {
                continue;
            }
            digits.insert(digit);
            let slot = board.slot(cell, digit);
            let (centre, radius) = (slot.centre(), slot.width.min(slot.height) * 0.52);
            marks.push(Mark::Disc { centre, radius, ink });
            if matches!(highlight, Highlight::Elimination(..)) {
                let end = |way: f32| Point { x: centre.x + way, y: centre.y - way };
                let ends = vec![[end(-0.62 * radius), end(0.62 * radius)]];
                marks.push(Mark::Rules { ends, width: radius / 7.0, ink: STRIKE });
            }
        }
        let style = Type { size: board.candidate_size(), face: Face::Regular, ink: PENCIL };
        let digits = (digits & DigitSet::all(shape)).iter();
        marks.extend(digits.map(|digit| self.label(digit, board.slot(cell, digit), style)));
    }
}

/// A cell's candidates stand in the squarest block, whatever the box: 22 would not fit as 2×11.
fn candidate_columns(shape: Shape) -> usize {
    (shape.size() - 1).isqrt() + 1
}

/// Where a grid's parts lie.
pub(crate) struct Board {
    shape: Shape,
    area: Area,
    /// How many characters the longest digit has.
    figures: usize,
}

impl Board {
    pub fn new(shape: Shape, notation: Notation, area: Area) -> Board {
        let figures = notation.spell(Digit::from_index(shape.size() - 1)).len();
        Board { shape, area, figures }
    }

    pub fn digit_size(&self) -> f32 {
        self.cell_side() * [0.6, 0.54, 0.42][self.figures - 1]
    }

    pub fn candidate_size(&self) -> f32 {
        let slot = self.slot(Cell::new(0, 0), Digit::from_index(0));
        (slot.width * [0.8, 0.7, 0.5][self.figures - 1]).min(self.cell_side() / 4.0)
    }

    fn cell_side(&self) -> f32 {
        self.area.width / self.shape.size() as f32
    }

    fn cell(&self, cell: Cell) -> Area {
        self.area.part(self.shape.index_of(cell), self.shape.size(), self.shape.size())
    }

    /// The place of a candidate.
    fn slot(&self, cell: Cell, digit: Digit) -> Area {
        let columns = candidate_columns(self.shape);
        let rows = self.shape.size().div_ceil(columns);
        self.cell(cell).inset(self.cell_side() * 0.06).part(digit.index(), columns, rows)
    }

    fn rule(&self, marks: &mut Vec<Mark>) {
        let (area, side) = (self.area, self.cell_side());
        let (mut thin, mut thick) = (Vec::new(), Vec::new());
        for index in 0..=self.shape.size() {
            let (x, y) = (area.x + index as f32 * side, area.y + index as f32 * side);
            let across = [area.x, area.right()].map(|x| Point { x, y });
            let down = [area.y, area.bottom()].map(|y| Point { x, y });
            for (ends, step) in [(across, self.shape.box_height()), (down, self.shape.box_width())]
            {
                if index.is_multiple_of(step) { &mut thick } else { &mut thin }.push(ends);
            }
        }
        // A press drops lines much finer than a quarter of a point.
        let width = (side / 48.0).clamp(0.3, 0.9);
        marks.push(Mark::Rules { ends: thin, width, ink: THIN_RULE });
        // A screen rounds anything finer to one pixel, like the thin lines.
        marks.push(Mark::Rules { ends: thick, width: (width * 3.0).max(1.5), ink: Ink::BLACK });
    }
}
