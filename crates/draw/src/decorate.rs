//! Rules on a canvas, as setters draw them. Lengths here are shares of a cell's side.

use ninefold_grid::{Cell, Colour, Decoration, Symbol};

use crate::canvas::{Area, Face, Ink, Label, Point, Primitive, TextStyle};

const PALE: Ink = Ink::grey(0xcf);
const DARK: Ink = Ink::grey(0x80);
const SHADE: Ink = Ink::grey(0xe6);

/// How far a cage's outline lies inside its cells.
const CAGE_INSET: f32 = 0.08;

/// The four neighbours of a cell, as steps down and right.
const SIDES: [(f32, f32); 4] = [(-1.0, 0.0), (0.0, 1.0), (1.0, 0.0), (0.0, -1.0)];

fn ink_of(colour: Colour) -> Ink {
    match colour {
        Colour::Grey => PALE,
        Colour::Green => Ink([0x8f, 0xe3, 0x8f]),
        Colour::Purple => Ink([0xe0, 0xa6, 0xf0]),
        Colour::Blue => Ink([0x8c, 0xd0, 0xf5]),
        Colour::Orange => Ink([0xff, 0xc0, 0x80]),
        Colour::Teal => Ink([0x7f, 0xd6, 0xc8]),
        Colour::Lavender => Ink([0xc5, 0xbd, 0xf5]),
        Colour::Yellow => Ink([0xf0, 0xd8, 0x60]),
        Colour::Red => Ink([0xf5, 0x9e, 0x9e]),
    }
}

/// A place in the grid: rows down and columns right of the first cell's centre.
type Place = (f32, f32);

fn place(cell: Cell) -> Place {
    (cell.row() as f32, cell.column() as f32)
}

fn moved(from: Place, way: Place, by: f32) -> Place {
    (from.0 + way.0 * by, from.1 + way.1 * by)
}

/// The step of length 1 from one place towards another, or to the right if they are the same.
fn heading(from: Place, to: Place) -> Place {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    if length == 0.0 { (0.0, 1.0) } else { ((to.0 - from.0) / length, (to.1 - from.1) / length) }
}

/// Paints decorations on a grid.
pub(crate) struct Decorator<'a> {
    pub area: Area,
    pub size: usize,
    pub canvas: &'a mut Vec<Primitive>,
}

impl Decorator<'_> {
    /// What lies behind the grid's lines. Shading comes first, and rings last, so that each shows.
    pub fn paint_under(&mut self, decorations: &[Decoration]) {
        let shaded = decorations
            .iter()
            .flat_map(|it| if let Decoration::Shade(cells) = it { &cells[..] } else { &[] });
        shaded.for_each(|&cell| self.square(place(cell), 1.0, SHADE));
        for decoration in decorations {
            match decoration {
                Decoration::Line(cells, colour) => self.rounded(cells, 0.28, ink_of(*colour)),
                Decoration::ThinLine(cells, Colour::Grey) => {
                    self.rounded(cells, 0.07, Ink::grey(0xb0))
                }
                Decoration::ThinLine(cells, colour) => self.rounded(cells, 0.07, ink_of(*colour)),
                Decoration::Arrow(cells) => {
                    let places: Vec<Place> = cells.iter().copied().map(place).collect();
                    self.path(&places, 0.04, DARK);
                    if let [.., before, last] = places[..] {
                        self.chevron(last, heading(before, last), 0.16, DARK);
                    }
                }
                _ => {}
            }
        }
        for decoration in decorations {
            match decoration {
                &Decoration::InCell(cell, symbol) => {
                    self.symbol(place(cell), symbol, (0.0, 1.0), 0.0)
                }
                Decoration::Ring(cells) => {
                    self.rounded(cells, 0.82, DARK);
                    self.rounded(cells, 0.74, Ink::WHITE);
                }
                _ => {}
            }
        }
    }

    /// What lies over the grid's lines.
    pub fn paint_over(&mut self, decorations: &[Decoration]) {
        for decoration in decorations {
            match decoration {
                Decoration::Region(cells) => {
                    let ends =
                        outline(cells, 0.0).map(|ends| ends.map(|end| self.point(end))).collect();
                    self.canvas.push(Primitive::Lines {
                        ends,
                        width: (self.side() / 16.0).max(1.5),
                        ink: Ink::BLACK,
                    });
                }
                Decoration::Cage(cells, label) => self.cage(cells, label),
                Decoration::Between(cells, symbol, label) => self.between(cells, *symbol, label),
                Decoration::Outside(cells, label) => self.outside(cells, label),
                _ => {}
            }
        }
    }

    fn cage(&mut self, cells: &[Cell], label: &str) {
        let mut ends = Vec::new();
        for [from, to] in outline(cells, CAGE_INSET) {
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let dashes = (length * 6.0).round();
            let at = |dash: f32| self.point(moved(from, heading(from, to), length * dash / dashes));
            ends.extend(
                (0..dashes as u8).map(f32::from).map(|dash| [at(dash + 0.25), at(dash + 0.75)]),
            );
        }
        self.canvas.push(Primitive::Lines { ends, width: self.side() / 48.0, ink: Ink::BLACK });
        if let Some(&first) = cells.iter().min().filter(|_| !label.is_empty()) {
            let width = 0.135 * label.chars().count() as f32 + 0.04;
            let corner = self.point(moved(place(first), (-1.0, -1.0), 0.46));
            let backing = Area {
                x: corner.x,
                y: corner.y,
                width: width * self.side(),
                height: 0.24 * self.side(),
            };
            self.canvas.push(Primitive::Fill(backing, Ink::WHITE));
            self.text(
                (place(first).0 - 0.34, place(first).1 - 0.46 + width / 2.0),
                label,
                0.22,
                Ink::BLACK,
            );
        }
    }

    fn between(&mut self, cells: &[Cell], symbol: Option<Symbol>, label: &str) {
        let share = 1.0 / cells.len() as f32;
        let middle = cells.iter().fold((0.0, 0.0), |sum, &cell| moved(sum, place(cell), share));
        let words: Vec<&str> = label.split_whitespace().collect();
        let radius = [0.11, 0.17, 0.27][words.len().min(2)];
        match symbol {
            Some(symbol) => self.symbol(middle, symbol, heading(place(cells[0]), middle), radius),
            None if cells.len() > 1 => self.disc(middle, radius, Ink::WHITE),
            None => return self.text(moved(middle, (-1.0, -1.0), 0.3), label, 0.22, Ink::BLACK),
        }
        let ink = if symbol == Some(Symbol::BlackDot) { Ink::WHITE } else { Ink::BLACK };
        let rows = words.len().div_ceil(2) as f32;
        for (row, words) in words.chunks(2).enumerate() {
            let at = moved(middle, (1.0, 0.0), 0.21 * (row as f32 - (rows - 1.0) / 2.0));
            self.text(at, &words.join(" "), if symbol.is_some() { 0.21 } else { 0.34 }, ink);
        }
    }

    /// A diagonal of one cell is in a corner, and its clue points at the middle of the grid.
    fn outside(&mut self, cells: &[Cell], label: &str) {
        let first = place(cells[0]);
        let middle = (self.size as f32 - 1.0) / 2.0;
        let next = cells.get(1).map_or((middle, middle), |&cell| place(cell));
        let step = ((next.0 - first.0).clamp(-1.0, 1.0), (next.1 - first.1).clamp(-1.0, 1.0));
        self.text(moved(first, step, -1.0), label, 0.42, Ink::BLACK);
        if step.0 * step.1 != 0.0 {
            let tip = moved(first, step, -0.57);
            self.path(&[moved(first, step, -0.75), tip], 0.03, Ink::BLACK);
            self.chevron(tip, heading((0.0, 0.0), step), 0.09, Ink::BLACK);
        }
    }

    /// Only a chevron has a `way` to point, and only a dot a `radius`.
    fn symbol(&mut self, at: Place, symbol: Symbol, way: Place, radius: f32) {
        match symbol {
            Symbol::GreyCircle => self.disc(at, 0.39, PALE),
            Symbol::GreySquare => self.square(at, 0.74, PALE),
            Symbol::Diamond => {
                let corners = [0, 1, 2, 3, 0].map(|side| moved(at, SIDES[side], 0.42));
                self.disc(at, 0.3, Ink::WHITE);
                self.path(&corners, 0.04, DARK);
            }
            Symbol::WhiteDot => {
                self.disc(at, radius, Ink::BLACK);
                self.disc(at, radius - 0.025, Ink::WHITE);
            }
            Symbol::BlackDot => self.disc(at, radius, Ink::BLACK),
            Symbol::Chevron => {
                self.disc(at, 0.16, Ink::WHITE);
                self.chevron(moved(at, way, 0.07), way, 0.13, Ink::BLACK);
            }
            Symbol::Outward | Symbol::Inward => {
                self.square(at, 1.0, SHADE);
                for side in SIDES {
                    match symbol {
                        Symbol::Outward => self.chevron(moved(at, side, 0.44), side, 0.08, DARK),
                        _ => self.chevron(moved(at, side, 0.35), (-side.0, -side.1), 0.08, DARK),
                    }
                }
            }
        }
    }

    fn chevron(&mut self, tip: Place, way: Place, reach: f32, ink: Ink) {
        let end = |turn: f32| moved(moved(tip, way, -reach), (way.1, -way.0), turn * reach);
        self.path(&[end(1.0), tip, end(-1.0)], 0.04, ink);
    }

    /// A line through the cells with round ends and corners. A canvas's lines run half their width past their
    /// ends, so each is drawn that much shorter, and a disc covers each cell's centre.
    fn rounded(&mut self, cells: &[Cell], width: f32, ink: Ink) {
        for pair in cells.windows(2).filter(|pair| pair[0] != pair[1]) {
            let [from, to] = [place(pair[0]), place(pair[1])];
            let way = heading(from, to);
            self.path(&[moved(from, way, width / 2.0), moved(to, way, -width / 2.0)], width, ink);
        }
        cells.iter().for_each(|&cell| self.disc(place(cell), width / 2.0, ink));
    }

    fn path(&mut self, places: &[Place], width: f32, ink: Ink) {
        let ends =
            places.windows(2).map(|pair| [self.point(pair[0]), self.point(pair[1])]).collect();
        self.canvas.push(Primitive::Lines { ends, width: width * self.side(), ink });
    }

    fn disc(&mut self, at: Place, radius: f32, ink: Ink) {
        self.canvas.push(Primitive::Disc {
            centre: self.point(at),
            radius: radius * self.side(),
            ink,
        });
    }

    fn square(&mut self, at: Place, side: f32, ink: Ink) {
        let corner = self.point(moved(at, (-1.0, -1.0), side / 2.0));
        self.canvas
            .push(Primitive::Fill(Area::square(corner.x, corner.y, side * self.side()), ink));
    }

    fn text(&mut self, at: Place, text: &str, size: f32, ink: Ink) {
        let Point { x, y } = self.point(at);
        let style = TextStyle { size: size * self.side(), face: Face::Regular, ink };
        self.canvas.push(Primitive::Label(Label::centred(
            text.to_owned(),
            Area::square(x, y, 0.0),
            style,
        )));
    }

    fn side(&self) -> f32 {
        self.area.width / self.size as f32
    }

    fn point(&self, (down, right): Place) -> Point {
        Point {
            x: self.area.x + (right + 0.5) * self.side(),
            y: self.area.y + (down + 0.5) * self.side(),
        }
    }
}

/// The border of some cells, moved `inset` inwards, as a piece for each side of a cell.
fn outline(cells: &[Cell], inset: f32) -> impl Iterator<Item = [Place; 2]> {
    let has = move |at: Place| cells.iter().any(|&cell| place(cell) == at);
    let sides = cells.iter().flat_map(|&cell| SIDES.map(|out| (place(cell), out)));
    sides.filter(move |&(at, out)| !has(moved(at, out, 1.0))).map(move |(at, out)| {
        [(out.1, -out.0), (-out.1, out.0)].map(|along| {
            // The border turns inwards, goes straight on, or turns outwards.
            let reach = match moved(at, along, 1.0) {
                next if !has(next) => 0.5 - inset,
                next if !has(moved(next, out, 1.0)) => 0.5,
                _ => 0.5 + inset,
            };
            moved(moved(at, out, 0.5 - inset), along, reach)
        })
    })
}
