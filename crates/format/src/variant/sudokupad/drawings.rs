//! Rules from SudokuPad's drawings, in the styles that its converter gives to f-puzzles' clues.
//!
//! A setter may mean anything by a drawing, so each of these is a guess. One that the setter's solution
//! breaks is left out, and either way the reader is warned.

use std::collections::{HashMap, HashSet};

use ninefold_grid::{Cell, Grid, Kind, Rule, Shape};
use serde_json::Value;

use super::{Board, Doubts, keeps};
use crate::variant::draft::{
    Done, Draft, Place, around_corner, cell_at, damaged, line_from, place_of, ray,
};
use crate::variant::values::{self, is_set, list};

/// More drawings than this are refused, since some are compared with all the others.
const MOST_DRAWINGS: usize = 8192;

const GREY: &str = "CFCFCF";
const BLACK: &str = "000000";
const WHITE: &str = "FFFFFF";

/// Lines by their colour, as f-puzzles' add-ons draw them.
const LINE_COLOURS: [(&str, Kind); 10] = [
    ("E100FF", Kind::Renban),
    ("F067F0", Kind::Renban),
    ("60C060", Kind::Whisper),
    ("67F067", Kind::Whisper),
    ("2ECBFF", Kind::RegionSum),
    ("FFCCAA", Kind::Entropic),
    ("33BBAA", Kind::Modular),
    ("C9C883", Kind::Nabner),
    ("CDB1EC", Kind::Zipper),
    ("6495ED", Kind::SlowThermo),
];

/// Lines of any other colour, by a word in the rules. These need a solution that bears them out.
const LINE_WORDS: [(&str, Kind); 5] = [
    ("renban", Kind::Renban),
    ("whisper", Kind::Whisper),
    ("region sum", Kind::RegionSum),
    ("zipper", Kind::Zipper),
    ("palindrom", Kind::Palindrome),
];

/// A row and a column, where the first cell's centre is at a half of each.
type Point = [f64; 2];

/// A kind of rule, its numbers and its groups of cells.
type Guess = (Kind, Vec<i32>, Vec<Vec<Cell>>);

/// A line, an arrow, an overlay or an underlay.
struct Drawing {
    /// A line's way points, or a shape's centre.
    points: Vec<Point>,
    colour: String,
    fill: String,
    border: String,
    /// In hundredths: a line's thickness, or a shape's height and width.
    thickness: i32,
    sides: [i32; 2],
    is_round: bool,
    text: String,
}

impl Drawing {
    fn new(json: &Value, board: Board) -> Drawing {
        let real = |value: &Value| {
            values::text(value).parse::<f64>().ok().filter(|it| it.abs() < 1000.0).unwrap_or(-99.0)
        };
        let hundredths = |key: &str| (100.0 * real(&json[key])).round() as i32;
        let point =
            |json: &Value| [0, 1].map(|axis| real(&json[axis]) - f64::from(board.origin[axis]));
        let colour = |key: &str| {
            let hex = values::text(&json[key]).trim_start_matches('#').to_uppercase();
            hex.chars()
                .flat_map(|it| std::iter::repeat_n(it, (6 / hex.len()).max(1)))
                .take(6)
                .collect()
        };
        let way = json["wayPoints"].as_array().filter(|points| (1..=256).contains(&points.len()));
        Drawing {
            points: way
                .map_or_else(|| vec![point(&json["center"])], |it| it.iter().map(point).collect()),
            colour: colour("color"),
            fill: colour("backgroundColor"),
            border: colour("borderColor"),
            thickness: hundredths("thickness"),
            sides: ["height", "width"].map(hundredths),
            is_round: is_set(&json["rounded"]),
            text: values::text(&json["text"]),
        }
    }

    /// The place of the cell that its first point is in.
    fn place(&self) -> Place {
        place(self.points[0])
    }

    /// The cells that its way points lead through.
    fn path(&self, shape: Shape) -> Option<Vec<Cell>> {
        let mut path = vec![cell_at(self.place(), shape)?];
        for &point in &self.points[1..] {
            let from = place_of(path[path.len() - 1]);
            let to = place_of(cell_at(place(point), shape)?);
            let [down, right] = [to[0] - from[0], to[1] - from[1]];
            let is_straight = down * right == 0 || down.abs() == right.abs();
            let steps = if is_straight { down.abs().max(right.abs()) } else { 1 };
            let at = |step| {
                cell_at([from[0] + down * step / steps, from[1] + right * step / steps], shape)
            };
            path.extend((1..=steps).filter_map(at));
        }
        Some(path)
    }

    /// The cells that a shape lies on: one, the two at an edge, or those under a pill.
    fn cells(&self, shape: Shape) -> Option<Vec<Cell>> {
        let [rows, columns] = [0, 1].map(|axis| {
            let reach = f64::from(self.sides[axis].clamp(10, 300)) / 200.0 - 0.01;
            let centre = self.points[0][axis];
            (centre - reach).floor() as i32..=(centre + reach).floor() as i32
        });
        rows.flat_map(|row| columns.clone().map(move |column| cell_at([row, column], shape)))
            .collect()
    }
}

fn place(point: Point) -> Place {
    point.map(|it| it.floor() as i32)
}

struct Guesser<'a> {
    shape: Shape,
    solution: Option<&'a Grid>,
    draft: &'a mut Draft,
    doubts: &'a mut Doubts,
}

/// Adds the rules that the drawings seem to show. `prose` is in lower case.
pub(super) fn add(
    json: &Value,
    board: Board,
    solution: Option<&Grid>,
    prose: &str,
    draft: &mut Draft,
    doubts: &mut Doubts,
) -> Done {
    let [lines, arrows, underlays, overlays] =
        ["lines", "arrows", "underlays", "overlays"].map(|key| list(&json[key], key));
    let lists = [lines?, arrows?, underlays?, overlays?];
    if lists.iter().map(|list| list.len()).sum::<usize>() > MOST_DRAWINGS {
        return Err(damaged("the drawings", "there are more than 8192"));
    }
    let [lines, arrows, mut shapes, overlays] =
        lists.map(|it| it.iter().map(|it| Drawing::new(it, board)).collect::<Vec<_>>());
    shapes.extend(overlays);
    let mut guesser = Guesser { shape: draft.shape, solution, draft, doubts };
    guesser.lines(&lines, prose)?;
    let mut pointers = HashMap::new();
    for arrow in &arrows {
        match (cell_at(arrow.place(), guesser.shape), &arrow.points[..]) {
            (None, [from, to]) => {
                let step = [0, 1].map(|axis| (to[axis] - from[axis]).signum() as i32);
                pointers.insert(arrow.place(), step);
            }
            _ => guesser.add(arrow_guess(arrow, &shapes, guesser.shape))?,
        }
    }
    let is_clone = |it: &Drawing| it.sides == [100; 2] && it.fill == GREY && it.border == GREY;
    let cloned: Vec<Drawing> = shapes.extract_if(.., |it| is_clone(it)).collect();
    guesser.clones(
        &cloned.iter().filter_map(|it| cell_at(it.place(), board.shape)).collect::<Vec<_>>(),
    )?;
    let ends: HashSet<Place> = lines
        .iter()
        .chain(&arrows)
        .flat_map(|it| [it.place(), place(it.points[it.points.len() - 1])])
        .collect();
    let circled: HashSet<Place> =
        shapes.extract_if(.., |it| it.text == "◯").map(|it| it.place()).collect();
    for drawing in &shapes {
        let cells = drawing.cells(guesser.shape);
        // A bulb, or the circle at a line's end, belongs to that line's rule. So does a fortress's shade.
        let is_bulb = drawing.is_round
            && drawing.sides[0].min(drawing.sides[1]) > 75
            && drawing.text.is_empty();
        let is_at_end = cells.iter().flatten().any(|&cell| ends.contains(&place_of(cell)));
        if !(is_bulb && is_at_end || drawing.sides == [100; 2] && drawing.fill == "CCCCCC") {
            guesser.add(match cells {
                Some(cells) => shape_guess(drawing, cells, guesser.shape),
                None => outside_guess(
                    drawing,
                    pointers.get(&drawing.place()),
                    circled.contains(&drawing.place()),
                    guesser.shape,
                ),
            })?;
        }
    }
    Ok(())
}

impl Guesser<'_> {
    /// The rule, if it is well formed and the solution keeps it.
    fn confirmed(&self, guess: Option<Guess>) -> Option<Rule> {
        let (kind, numbers, groups) = guess?;
        Rule::new(kind, numbers, groups, self.shape)
            .ok()
            .filter(|rule| keeps(self.solution, self.draft, rule))
    }

    fn add(&mut self, guess: Option<Guess>) -> Done {
        let rule = self.confirmed(guess);
        self.doubts.has_guesses |= rule.is_some();
        self.doubts.has_unread |= rule.is_none();
        rule.map_or(Ok(()), |rule| self.draft.push(rule))
    }

    fn lines(&mut self, lines: &[Drawing], prose: &str) -> Done {
        let mut others: Vec<&Drawing> = Vec::new();
        for line in lines {
            match line_guess(line, self.shape) {
                None => others.push(line),
                guess => self.add(guess)?,
            }
        }
        others.sort_by_key(|line| &line.colour);
        let named: Vec<Kind> =
            LINE_WORDS.iter().filter(|it| prose.contains(it.0)).map(|it| it.1).collect();
        for alike in others.chunk_by(|one, next| one.colour == next.colour) {
            let shape = self.shape;
            let guess = |kind, line: &Drawing| Some((kind, Vec::new(), vec![line.path(shape)?]));
            let mut kinds = named.iter().copied().filter(|_| self.solution.is_some());
            let kind = kinds
                .find(|&kind| alike.iter().all(|line| self.confirmed(guess(kind, line)).is_some()));
            alike.iter().try_for_each(|line| self.add(kind.and_then(|kind| guess(kind, line))))?;
        }
        Ok(())
    }

    /// Each clone's cells are shaded, and then those of its copy, with nothing to say where one ends.
    fn clones(&mut self, mut cells: &[Cell]) -> Done {
        while !cells.is_empty() {
            let is_shifted = |&length: &usize| {
                let shift = |at: usize| {
                    [0, 1]
                        .map(|axis| place_of(cells[length + at])[axis] - place_of(cells[at])[axis])
                };
                (0..length).all(|at| shift(at) == shift(0) && shift(0) != [0, 0])
            };
            let longest = (cells.len() / 2).min(self.shape.cell_count() / 2);
            let Some(length) = (1..=longest).rev().find(is_shifted) else { return self.add(None) };
            self.add(Some((
                Kind::Clone,
                Vec::new(),
                cells[..2 * length].chunks(length).map(<[Cell]>::to_vec).collect(),
            )))?;
            cells = &cells[2 * length..];
        }
        Ok(())
    }
}

fn line_guess(line: &Drawing, shape: Shape) -> Option<Guess> {
    let side = shape.size() as f64;
    let kind = match (&*line.colour, line.thickness, &line.points[..]) {
        (GREY, 2100, _) => Kind::Thermo,
        (GREY, 1600, _) => Kind::Palindrome,
        (GREY, 200, _) => Kind::Between,
        ("34BBE6", _, ends @ [first, _]) => {
            let has = |point: Point| ends.contains(&point);
            let kind =
                if first[0] == first[1] { Kind::NegativeDiagonal } else { Kind::PositiveDiagonal };
            let is_whole =
                has([0.0, 0.0]) && has([side, side]) || has([0.0, side]) && has([side, 0.0]);
            return is_whole.then_some((kind, Vec::new(), Vec::new()));
        }
        // A chevron at the edge of a maximum or minimum cell points at the smaller digit.
        (BLACK, 100, &[wing, tip, other_wing]) => {
            let axis = usize::from((wing[1] - other_wing[1]).abs() < 0.01);
            let own = place(tip);
            let outwards = if tip[axis] - f64::from(own[axis]) > 0.5 { 1 } else { -1 };
            let mut beside = own;
            beside[axis] += outwards;
            let points_out = (tip[axis] - wing[axis]) * f64::from(outwards) > 0.0;
            let places = if points_out { [own, beside] } else { [beside, own] };
            let cells =
                places.into_iter().map(|place| cell_at(place, shape)).collect::<Option<_>>()?;
            return Some((Kind::GreaterThan, Vec::new(), vec![cells]));
        }
        (colour, ..) => LINE_COLOURS.iter().find(|it| it.0 == colour)?.1,
    };
    Some((kind, Vec::new(), vec![line.path(shape)?]))
}

fn arrow_guess(arrow: &Drawing, shapes: &[Drawing], shape: Shape) -> Option<Guess> {
    let path = arrow.path(shape)?;
    let rings = shapes.iter().filter(|it| it.is_round && it.sides[0].min(it.sides[1]) == 83);
    let bulb = rings.filter_map(|ring| ring.cells(shape)).find(|cells| cells.contains(&path[0]))?;
    Some((Kind::Arrow, Vec::new(), vec![bulb, path[1..].to_vec()]))
}

/// A shape or some text on these cells.
fn shape_guess(drawing: &Drawing, cells: Vec<Cell>, shape: Shape) -> Option<Guess> {
    let numbers = || {
        drawing.text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<i32>>>()
    };
    let (kind, numbers) =
        match (cells.len(), drawing.sides, drawing.is_round, &*drawing.fill, &*drawing.text) {
            (1, [70, 70], true, GREY, "") => (Kind::Odd, Vec::new()),
            (1, [70, 70], false, GREY, "") => (Kind::Even, Vec::new()),
            (2, [30, 30], true, WHITE, _) => (Kind::WhiteDot, numbers()?),
            (2, [30, 30], true, BLACK, _) => (Kind::BlackDot, numbers()?),
            (2, _, false, WHITE, "X" | "x") => (Kind::Xv, vec![10]),
            (2, _, false, WHITE, "V" | "v") => (Kind::Xv, vec![5]),
            (4, [70, 70], true, WHITE, _) => {
                let corner = drawing.points[0].map(|it| it.round() as i32);
                return Some((Kind::Quadruple, numbers()?, vec![around_corner(corner, shape)?]));
            }
            _ => return None,
        };
    Some((kind, numbers, vec![cells]))
}

/// A number outside the grid, which may have an arrow that takes this `step`, or a circle around it.
fn outside_guess(
    drawing: &Drawing,
    step: Option<&Place>,
    is_circled: bool,
    shape: Shape,
) -> Option<Guess> {
    let (kind, cells) = match step {
        Some(&step) => (Kind::LittleKiller, ray(drawing.place(), step, shape)),
        None if is_circled => (Kind::XSum, line_from(drawing.place(), shape)),
        None if drawing.fill == WHITE => (Kind::Sandwich, line_from(drawing.place(), shape)),
        None => return None,
    };
    Some((kind, vec![drawing.text.parse().ok()?], vec![cells?]))
}
