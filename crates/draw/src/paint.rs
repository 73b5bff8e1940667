//! A picture's marks as shapes and text on a canvas, for SVG and PDF.

use ninefold_format::Notation;
use ninefold_grid::{Cell, Decoration, Digit, Shape};

use crate::canvas::{Area, Face, Ink, Label, Point, Primitive, TextStyle};
use crate::decorate::Decorator;
use crate::picture::{Content, Shade};
use crate::{Picture, Role, svg};

const HOUSE_TINT: Ink = Ink([0xe8, 0xf0, 0xfb]);
const CELL_TINT: Ink = Ink([0xff, 0xee, 0xb3]);
const CANDIDATE_TINT: Ink = Ink([0x9c, 0xc3, 0xf5]);
const PLACEMENT_TINT: Ink = Ink([0x8f, 0xdc, 0xa0]);
const ELIMINATION_TINT: Ink = Ink([0xf8, 0xb4, 0xac]);
const STRIKE: Ink = Ink([0xb3, 0x26, 0x1e]);
const SOLVED: Ink = Ink([0x1a, 0x56, 0xb0]);
const PENCIL: Ink = Ink::grey(0x48);
const THIN_LINE: Ink = Ink::grey(0x70);

impl Picture {
    /// An `<svg>` element for the screen, set in the viewer's own fonts. It has no style sheet and
    /// no ids, so any number can share a page.
    pub fn to_svg(&self) -> String {
        let size = self.shape.size() as f32;
        let cell_side = match self.has_candidates() {
            true => 15.0 * candidate_columns(self.shape).max(3) as f32,
            false => (640.0 / size).clamp(24.0, 40.0).floor(),
        };
        let has_outside_clue =
            self.decorations.iter().any(|it| matches!(it, Decoration::Outside(..)));
        let margin = if has_outside_clue { cell_side } else { 4.0 };
        let whole = Area::square(0.0, 0.0, cell_side * size + 2.0 * margin);
        let mut canvas = vec![Primitive::Fill(whole, Ink::WHITE)];
        self.paint(whole.inset(margin), SOLVED, &mut canvas);
        svg::element(whole.width, &format!("A {size}×{size} sudoku"), &canvas)
    }

    /// Paints it with its outer lines centred on the edges of the square `area`.
    pub(crate) fn paint(&self, area: Area, solved_ink: Ink, canvas: &mut Vec<Primitive>) {
        let geometry = Geometry::new(self.shape, self.notation, area);
        let contents = self.contents();
        for (cell, content) in self.shape.cells().zip(&contents) {
            let ink = match content.shade {
                Shade::None => continue,
                Shade::House => HOUSE_TINT,
                Shade::Cell => CELL_TINT,
            };
            canvas.push(Primitive::Fill(geometry.cell(cell), ink));
        }
        Decorator { area, size: self.shape.size(), canvas }.paint_under(&self.decorations);
        geometry.paint_lines(canvas);
        Decorator { area, size: self.shape.size(), canvas }.paint_over(&self.decorations);
        let given = TextStyle { size: geometry.digit_size(), face: Face::Bold, ink: Ink::BLACK };
        let solved = TextStyle { face: Face::Regular, ink: solved_ink, ..given };
        for (cell, content) in self.shape.cells().zip(&contents) {
            let style = if content.is_given { given } else { solved };
            match content.digit {
                Some(digit) => canvas.push(self.label(digit, geometry.cell(cell), style)),
                None => self.paint_candidates(&geometry, cell, content, canvas),
            }
        }
    }

    fn label(&self, digit: Digit, area: Area, style: TextStyle) -> Primitive {
        Primitive::Label(Label::centred(self.notation.spell(digit), area, style))
    }

    fn paint_candidates(
        &self,
        geometry: &Geometry,
        cell: Cell,
        content: &Content,
        canvas: &mut Vec<Primitive>,
    ) {
        let mut digits = content.candidates.unwrap_or_default();
        for &(digit, role) in &content.highlights {
            digits.insert(digit);
            let slot = geometry.slot(cell, digit);
            let centre = slot.centre();
            let radius = slot.width.min(slot.height) * 0.52;
            let ink = match role {
                Role::Placed => PLACEMENT_TINT,
                Role::Removed => ELIMINATION_TINT,
                Role::Pattern | Role::Guardian | Role::On | Role::Off => CANDIDATE_TINT,
            };
            canvas.push(Primitive::Disc { centre, radius, ink });
            if role == Role::Removed {
                let end = |way: f32| Point { x: centre.x + way, y: centre.y - way };
                let ends = vec![[end(-0.62 * radius), end(0.62 * radius)]];
                canvas.push(Primitive::Lines { ends, width: radius / 7.0, ink: STRIKE });
            }
        }
        let style = TextStyle { size: geometry.candidate_size(), face: Face::Regular, ink: PENCIL };
        canvas.extend(digits.iter().map(|it| self.label(it, geometry.slot(cell, it), style)));
    }
}

/// A cell's candidates stand in the squarest block, whatever the box: 22 would not fit as 2×11.
fn candidate_columns(shape: Shape) -> usize {
    (shape.size() - 1).isqrt() + 1
}

/// The rows between two heavy lines. A grid with no boxes has those only around it.
pub(crate) fn band_height(shape: Shape) -> usize {
    if shape.has_boxes() { shape.box_height() } else { shape.size() }
}

/// Where a grid's parts lie.
pub(crate) struct Geometry {
    shape: Shape,
    area: Area,
    /// How many characters the longest digit has.
    figures: usize,
}

impl Geometry {
    pub fn new(shape: Shape, notation: Notation, area: Area) -> Geometry {
        let figures = notation.spell(Digit::from_index(shape.size() - 1)).len();
        Geometry { shape, area, figures }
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

    fn paint_lines(&self, canvas: &mut Vec<Primitive>) {
        let area = self.area;
        let side = self.cell_side();
        let (mut thin, mut thick) = (Vec::new(), Vec::new());
        for index in 0..=self.shape.size() {
            let (x, y) = (area.x + index as f32 * side, area.y + index as f32 * side);
            let across = [area.x, area.right()].map(|x| Point { x, y });
            let down = [area.y, area.bottom()].map(|y| Point { x, y });
            for (ends, step) in [(across, band_height(self.shape)), (down, self.shape.box_width())]
            {
                if index.is_multiple_of(step) { &mut thick } else { &mut thin }.push(ends);
            }
        }
        // A printing press loses lines much finer than a quarter of a point.
        let width = (side / 48.0).clamp(0.3, 0.9);
        canvas.push(Primitive::Lines { ends: thin, width, ink: THIN_LINE });
        // A screen rounds anything finer to one pixel, like the thin lines.
        canvas.push(Primitive::Lines {
            ends: thick,
            width: (width * 3.0).max(1.5),
            ink: Ink::BLACK,
        });
    }
}
