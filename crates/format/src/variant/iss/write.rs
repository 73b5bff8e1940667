//! From a puzzle to a constraint string. A rule that has no item of its own is written as the sums, pairs and
//! sets of different digits that it comes down to.

use std::collections::{BTreeMap, HashSet};

use ninefold_grid::{Cell, Constraint, DigitSet, Kind, Puzzle, Rule, Rules, Shape};

use super::item::{Arguments, Item, SIMPLE};
use super::packed;
use crate::Unfit;
use crate::variant::draft::{around_corner, place_of, usual_shape};

const LARGEST: usize = 16;

/// The largest magnitude of a sum's coefficient.
const MOST_TIMES: i32 = 100;

/// It starts with its shape, by which a reader tells it from the string on the line above.
pub(crate) fn write(puzzle: &Puzzle) -> Result<String, Unfit> {
    let shape = puzzle.shape();
    let size = shape.size();
    let usual = usual_shape(size).ok().filter(|_| size <= LARGEST).ok_or(Unfit::Above(LARGEST))?;
    let mut text = format!(".Shape~{size}x{size}");
    let mut writer = Writer {
        puzzle,
        shape,
        is_usual: shape == usual,
        places: HashSet::new(),
        ends: BTreeMap::new(),
    };
    if shape != usual || !shape.has_boxes() {
        text += ".NoBoxes";
    }
    if shape != usual && shape.has_boxes() {
        text += &writer.jigsaw(&Rules::default().regions(shape)).ok_or(Unfit::Box(shape))?;
    }
    for (rule, constraints) in puzzle.rules().iter().zip(puzzle.rules().constraints(shape)) {
        text += &writer.rule(rule, &constraints, true).ok_or(Unfit::Rule(rule.name()))?;
    }
    for ((name, line), [near, far]) in &writer.ends {
        text += &format!(".{name}~{line}~{near}~{far}");
    }
    let narrowed = shape.cells().filter(|&cell| puzzle.candidates(cell) != DigitSet::all(shape));
    let givens: Option<String> =
        narrowed.map(|cell| given(cell, puzzle.candidates(cell))).collect();
    let givens = givens.ok_or(Unfit::NoCandidate)?;
    Ok(if givens.is_empty() { text } else { text + "." + &givens })
}

fn names(cells: &[Cell]) -> String {
    let figure = |index: usize| char::from_digit(index as u32 + 1, 36).unwrap_or('?');
    cells.iter().map(|cell| format!("~R{}C{}", figure(cell.row()), figure(cell.column()))).collect()
}

fn joined(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    numbers.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join("_")
}

fn given(cell: Cell, digits: DigitSet) -> Option<String> {
    (!digits.is_empty()).then(|| format!("{}_{}", names(&[cell]), joined(digits.iter())))
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    shape: Shape,
    /// Whether the grid's boxes are the ones that the solver would give it.
    is_usual: bool,
    /// The solver keeps only the last clue of a kind at one place, so no place is used twice.
    places: HashSet<(Kind, String)>,
    /// By item and line: the clues at its two ends, which share an item.
    ends: BTreeMap<(&'static str, String), [String; 2]>,
}

impl Writer<'_> {
    fn count(&self, kind: Kind) -> usize {
        self.puzzle.rules().iter().filter(|rule| rule.kind() == kind).count()
    }

    fn jigsaw(&self, regions: &[Vec<Cell>]) -> Option<String> {
        let label =
            |cell| char::from_digit(regions.iter().position(|it| it.contains(&cell))? as u32, 36);
        let layout: String = self.shape.cells().map(label).collect::<Option<_>>()?;
        regions.iter().all(|it| it.len() == self.shape.size()).then(|| format!(".Jigsaw~{layout}"))
    }

    /// A rule's items, or `None` if the format has no way to say it.
    fn rule(&mut self, rule: &Rule, constraints: &[Constraint], is_top: bool) -> Option<String> {
        self.own_item(rule, is_top).or_else(|| self.constraints(constraints))
    }

    fn own_item(&mut self, rule: &Rule, is_top: bool) -> Option<String> {
        let size = self.shape.size();
        let cells = rule.groups().first().map_or(&[][..], Vec::as_slice);
        let repeats_cell = cells.iter().collect::<HashSet<_>>().len() < cells.len();
        let has_usual_regions =
            self.is_usual && self.shape.has_boxes() && self.count(Kind::Jigsaw) == 0;
        let in_groups = || rule.groups().iter().map(|group| names(group)).collect::<Vec<_>>();
        Some(match (rule.kind(), rule.numbers()) {
            (Kind::Or | Kind::And, _) => {
                let mut text = if rule.kind() == Kind::Or { ".Or" } else { ".And" }.to_owned();
                for member in rule.members() {
                    let jigsaw = self.puzzle.rules().iter().find(|it| it.kind() == Kind::Jigsaw);
                    let rules: Rules = [member].into_iter().chain(jigsaw).cloned().collect();
                    let constraints = rules.constraints(self.shape).next()?;
                    text += &format!(".And{}.End", self.rule(member, &constraints, false)?);
                }
                text + ".End"
            }
            (Kind::Jigsaw, _) if self.count(Kind::Jigsaw) == 1 && !self.shape.has_boxes() => {
                self.jigsaw(rule.groups())?
            }
            (Kind::Diagonal, _) => ".Diagonal~1.Diagonal~-1".to_owned(),
            (Kind::PositiveDiagonal, _) => ".Diagonal~1".to_owned(),
            (Kind::NegativeDiagonal, _) => ".Diagonal~-1".to_owned(),
            (Kind::DisjointGroups, _) if has_usual_regions => ".DisjointSets".to_owned(),
            (Kind::Windoku | Kind::RegionSum, _) if !has_usual_regions => return None,
            (
                Kind::Windoku
                | Kind::Entropic
                | Kind::GlobalEntropy
                | Kind::GlobalModulo
                | Kind::DutchFlatmates,
                _,
            ) if size != 9 => return None,
            (Kind::AllXv, _) => return None,
            (Kind::Arrow, _) if cells.len() == 1 => in_groups()[1..]
                .iter()
                .map(|shaft| format!(".Arrow{}{shaft}", names(cells)))
                .collect(),
            (Kind::Arrow, _) if cells.is_sorted() => in_groups()[1..]
                .iter()
                .map(|shaft| format!(".PillArrow~{}{}{shaft}", cells.len(), names(cells)))
                .collect(),
            (Kind::Cage | Kind::ExtraRegion | Kind::Renban, _) if repeats_cell => {
                let mut seen = HashSet::new();
                let set = cells.iter().copied().filter(|&cell| seen.insert(cell)).collect();
                return self.own_item(
                    &Rule::new(rule.kind(), rule.numbers().to_vec(), vec![set], self.shape).ok()?,
                    is_top,
                );
            }
            (Kind::Cage, []) => format!(".Cage~0{}", names(cells)),
            (Kind::Whisper, []) => format!(".Whisper~{}{}", size.div_ceil(2), names(cells)),
            (Kind::Modular, []) => format!(".Modular~3{}", names(cells)),
            (Kind::Lockout, []) => format!(".Lockout~{}{}", size / 2, names(cells)),
            (Kind::SumLine, [sum]) if cells.len() > 1 && cells.first() == cells.last() => {
                format!(".SumLine~{sum}{}~LOOP", names(&cells[1..]))
            }
            (Kind::Sum, _) => return None,
            (Kind::EqualSum, _) => format!(".EqualSum{}", in_groups().join("~-")),
            (Kind::SameValues, _) => {
                format!(".SameValues~{}{}", rule.groups().len(), in_groups().concat())
            }
            (Kind::LookAndSay, figures) if figures.iter().all(|it| (0..10).contains(it)) => {
                format!(".LookAndSay~{}{}", joined(figures).replace('_', ""), names(cells))
            }
            (Kind::ColumnIndexer, _) => format!(".Indexing~C{}", names(cells)),
            (Kind::RowIndexer, _) => format!(".Indexing~R{}", names(cells)),
            (Kind::Quadruple, digits) => {
                let is_corner =
                    around_corner(place_of(cells[3]), self.shape).is_some_and(|it| it == cells);
                match is_corner && self.places.insert((Kind::Quadruple, names(cells))) {
                    true => {
                        format!(".Quad{}~{}", names(&cells[..1]), joined(digits).replace('_', "~"))
                    }
                    false => format!(".ContainAtLeast~{}{}", joined(digits), names(cells)),
                }
            }
            (Kind::LittleKiller, [sum]) => {
                let item = Item { name: "", arguments: &[], shape: self.shape };
                let reversed: Vec<Cell> = cells.iter().rev().copied().collect();
                let is_named = |cells: &&[Cell]| {
                    cells.len() > 1 && item.diagonal(cells[0]).is_ok_and(|it| it == *cells)
                };
                let start = names(&[cells, &reversed].into_iter().find(is_named)?[..1]);
                self.places
                    .insert((Kind::LittleKiller, start.clone()))
                    .then(|| format!(".LittleKiller~{sum}{start}"))?
            }
            (Kind::Sandwich, [sum]) => self
                .places
                .insert((Kind::Sandwich, line(cells)))
                .then(|| format!(".Sandwich~{sum}~{}", line(cells)))?,
            (Kind::Automaton, numbers) => {
                format!(
                    ".NFA~{}~_{}",
                    packed::write_automaton(numbers, size, rule.groups().len() > 1)?,
                    in_groups().join("~-")
                )
            }
            _ => return self.listed(rule, cells, is_top),
        })
    }

    /// A rule that is in [`SIMPLE`].
    fn listed(&mut self, rule: &Rule, cells: &[Cell], is_top: bool) -> Option<String> {
        let numbers = rule.numbers();
        let is_it = |&&(_, kind, layout): &&(_, Kind, Arguments)| {
            kind == rule.kind()
                && !matches!(layout, Arguments::AdjacentPairs(own) if own != numbers)
        };
        let &(name, _, layout) = SIMPLE.iter().find(is_it)?;
        let are_adjacent = || {
            cells[0].row().abs_diff(cells[1].row()) + cells[0].column().abs_diff(cells[1].column())
                == 1
        };
        match (layout, numbers) {
            (Arguments::None | Arguments::Cells, []) => Some(format!(".{name}{}", names(cells))),
            (Arguments::AdjacentPairs(_), _) => {
                are_adjacent().then(|| format!(".{name}{}", names(cells)))
            }
            (Arguments::NumberAndCells | Arguments::ListAndCells, [_, ..]) => {
                Some(format!(".{name}~{}{}", joined(numbers), names(cells)))
            }
            (Arguments::BothEnds, [clue]) => {
                let end = usize::from(cells[0] > cells[1]);
                if !is_top {
                    return Some(format!(".{name}~{}~{}{clue}", line(cells), "~".repeat(end)));
                }
                let slot = &mut self.ends.entry((name, line(cells))).or_default()[end];
                slot.is_empty().then(|| *slot = clue.to_string()).map(|()| String::new())
            }
            _ => None,
        }
    }

    fn constraints(&self, constraints: &[Constraint]) -> Option<String> {
        constraints.iter().map(|constraint| self.constraint(constraint)).collect()
    }

    fn constraint(&self, constraint: &Constraint) -> Option<String> {
        let size = self.shape.size();
        Some(match constraint {
            Constraint::Allowed(cell, digits) => format!(".{}", given(*cell, *digits)?),
            Constraint::Distinct(cells) if cells.is_empty() => String::new(),
            Constraint::Distinct(cells) => format!(".AllDifferent{}", names(cells)),
            Constraint::Sum(terms, total) => {
                let (cells, times): (Vec<Cell>, Vec<i32>) = terms.iter().copied().unzip();
                (!cells.is_empty() && times.iter().all(|it| it.abs() <= MOST_TIMES))
                    .then_some(())?;
                match times.iter().all(|&it| it == 1) {
                    true => format!(".Sum~{total}{}", names(&cells)),
                    false => format!(".Sum~{total}_=_{}{}", joined(times), names(&cells)),
                }
            }
            Constraint::Pair(cells, table) => {
                let bits: Vec<bool> = table
                    .iter()
                    .flat_map(|it| (0..size).map(move |bit| it >> bit & 1 == 1))
                    .collect();
                format!(".Pair~{}~_{}", packed::write_bits(&bits), names(cells))
            }
            Constraint::AnyOf(choices) => {
                let choice =
                    |all: &Vec<Constraint>| Some(format!(".And{}.End", self.constraints(all)?));
                format!(".Or{}.End", choices.iter().map(choice).collect::<Option<String>>()?)
            }
            Constraint::Automaton(..) => return None,
        })
    }
}

/// A whole row or column, such as `R3`.
fn line(cells: &[Cell]) -> String {
    match cells[0].row() == cells[1].row() {
        true => format!("R{}", cells[0].row() + 1),
        false => format!("C{}", cells[0].column() + 1),
    }
}
