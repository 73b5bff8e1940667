//! From one item of a constraint string to its rules.

use ninefold_grid::{Cell, House, Kind, Rule, Shape};

use super::packed;
use crate::error::excerpt;
use crate::variant::automaton::Nfa;
use crate::variant::error::VariantError;

/// How an item's arguments are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arguments {
    None,
    Cells,
    NumberAndCells,
    /// Numbers with `_` between them, then cells.
    ListAndCells,
    /// Cells, of which each adjacent pair has the rule, with these numbers.
    AdjacentPairs(&'static [i32]),
    /// A row or column, then the clue at its start and the one at its end.
    BothEnds,
}

/// The items that are one of our rules under another name.
pub(super) const SIMPLE: &[(&str, Kind, Arguments)] = &[
    ("AntiKnight", Kind::AntiKnight, Arguments::None),
    ("AntiKing", Kind::AntiKing, Arguments::None),
    ("AntiConsecutive", Kind::NonConsecutive, Arguments::None),
    ("AntiTaxicab", Kind::AntiTaxicab, Arguments::None),
    ("Windoku", Kind::Windoku, Arguments::None),
    ("GlobalEntropy", Kind::GlobalEntropy, Arguments::None),
    ("GlobalMod", Kind::GlobalModulo, Arguments::None),
    ("DutchFlatmates", Kind::DutchFlatmates, Arguments::None),
    ("StrictXV", Kind::AllXv, Arguments::None),
    ("AllDifferent", Kind::ExtraRegion, Arguments::Cells),
    ("Thermo", Kind::Thermo, Arguments::Cells),
    ("Renban", Kind::Renban, Arguments::Cells),
    ("Palindrome", Kind::Palindrome, Arguments::Cells),
    ("Between", Kind::Between, Arguments::Cells),
    ("Zipper", Kind::Zipper, Arguments::Cells),
    ("Entropic", Kind::Entropic, Arguments::Cells),
    ("RegionSumLine", Kind::RegionSum, Arguments::Cells),
    ("DoubleArrow", Kind::DoubleArrow, Arguments::Cells),
    ("CountingCircles", Kind::CountingCircles, Arguments::Cells),
    ("CountDistinct", Kind::CountDistinct, Arguments::Cells),
    ("EqualityCage", Kind::EqualityCage, Arguments::Cells),
    ("ValueIndexing", Kind::ValueIndexing, Arguments::Cells),
    ("Cage", Kind::Cage, Arguments::NumberAndCells),
    ("Whisper", Kind::Whisper, Arguments::NumberAndCells),
    ("Modular", Kind::Modular, Arguments::NumberAndCells),
    ("Lockout", Kind::Lockout, Arguments::NumberAndCells),
    ("Lunchbox", Kind::Lunchbox, Arguments::NumberAndCells),
    ("RellikCage", Kind::Rellik, Arguments::NumberAndCells),
    ("SumLine", Kind::SumLine, Arguments::NumberAndCells),
    ("Sum", Kind::Sum, Arguments::ListAndCells),
    ("ContainAtLeast", Kind::ContainAtLeast, Arguments::ListAndCells),
    ("ContainExact", Kind::ContainExactly, Arguments::ListAndCells),
    ("WhiteDot", Kind::WhiteDot, Arguments::AdjacentPairs(&[])),
    ("BlackDot", Kind::BlackDot, Arguments::AdjacentPairs(&[])),
    ("X", Kind::Xv, Arguments::AdjacentPairs(&[10])),
    ("V", Kind::Xv, Arguments::AdjacentPairs(&[5])),
    ("GreaterThan", Kind::GreaterThan, Arguments::AdjacentPairs(&[])),
    ("XSum", Kind::XSum, Arguments::BothEnds),
    ("Skyscraper", Kind::Skyscraper, Arguments::BothEnds),
    ("HiddenSkyscraper", Kind::HiddenSkyscraper, Arguments::BothEnds),
    ("NumberedRoom", Kind::NumberedRoom, Arguments::BothEnds),
];

type Rules = Result<Vec<Rule>, VariantError>;

pub(super) struct Item<'a> {
    pub name: &'a str,
    pub arguments: &'a [&'a str],
    pub shape: Shape,
}

impl Item<'_> {
    pub fn damaged(&self, cause: &'static str) -> VariantError {
        VariantError::Damaged(
            if self.name.is_empty() { "a given".to_owned() } else { excerpt(self.name) },
            cause,
        )
    }

    /// Rows and columns are one character each, from `1` to `9` and then from `a`.
    pub fn cell(&self, text: &str) -> Result<Cell, VariantError> {
        let place = |figure: u8| {
            (char::from(figure).to_digit(36)? as usize)
                .checked_sub(1)
                .filter(|&it| it < self.shape.size())
        };
        let cell = match *text.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => place(row).zip(place(column)),
            [b'V', ..] => {
                return Err(VariantError::Unsupported(
                    "Var".to_owned(),
                    "it needs cells outside the grid",
                ));
            }
            _ => None,
        };
        cell.map(|(row, column)| Cell::new(row, column))
            .ok_or_else(|| self.damaged("expected a cell of the grid, such as R1C2"))
    }

    pub fn rules(&self) -> Rules {
        let unsupported = |cause| Err(VariantError::Unsupported(self.name.to_owned(), cause));
        let size = self.shape.size();
        match (self.name, self.arguments) {
            ("Shape" | "NoBoxes" | "RegionSize" | "SearchPriority" | "FullRankTies", _) => {
                Ok(Vec::new())
            }
            ("Var", _) => unsupported("it needs cells outside the grid"),
            ("ConnectedValues", _) => unsupported("it is a rule of connectivity"),
            ("ChaosConstruction" | "ChaosArrow" | "ChaosCount", _) => {
                unsupported("its regions are unknown")
            }
            ("Doppelganger" | "RegionSameValues", _) => {
                unsupported("its houses do not hold each digit once")
            }
            ("FullRank", _) => unsupported("it compares every row and column with every other"),
            ("" | "Given", givens) => {
                givens.iter().filter(|it| !it.is_empty()).map(|given| self.given(given)).collect()
            }
            ("Diagonal", ["1"]) => self.one(Kind::PositiveDiagonal, vec![], vec![]),
            ("Diagonal", ["-1"]) => self.one(Kind::NegativeDiagonal, vec![], vec![]),
            ("StrictKropki", []) => [Kind::AllWhiteDots, Kind::AllBlackDots]
                .map(|kind| self.rule(kind, vec![], vec![]))
                .into_iter()
                .collect(),
            ("DisjointSets", []) if self.shape.has_boxes() => {
                self.one(Kind::DisjointGroups, vec![], vec![])
            }
            // Here the groups are those of the usual boxes, even in a jigsaw.
            ("DisjointSets", []) => {
                let usual = Shape::of_size(size)?;
                let group = |place| {
                    (0..size as u8)
                        .filter_map(|it| usual.cells_of(House::Box(it)).nth(place))
                        .collect()
                };
                (0..size)
                    .map(|place| self.rule(Kind::ExtraRegion, vec![], vec![group(place)]))
                    .collect()
            }
            ("Jigsaw", [layout] | [_, layout]) => self.jigsaw(layout.as_bytes()),
            ("Arrow", [bulb, shaft @ ..]) => {
                self.one(Kind::Arrow, vec![], vec![vec![self.cell(bulb)?], self.cells(shaft)?])
            }
            ("PillArrow", [length @ ("2" | "3"), cells @ ..]) if cells.len() > 2 => {
                let mut pill = self.cells(cells)?;
                let shaft = pill.split_off(self.number(length)? as usize);
                pill.sort();
                self.one(Kind::Arrow, vec![], vec![pill, shaft])
            }
            ("Whisper", [first, ..]) if self.cell(first).is_ok() => {
                self.one(Kind::Whisper, vec![5], vec![self.cells(self.arguments)?])
            }
            ("SumLine", [sum, cells @ .., "LOOP"]) => {
                let cells = self.cells(cells)?;
                self.one(
                    Kind::SumLine,
                    vec![self.number(sum)?],
                    vec![cells.iter().chain(cells.first()).copied().collect()],
                )
            }
            ("LookAndSay", [clue, cells @ ..]) => {
                let figures = clue.split_inclusive(|_| true).map(|figure| self.number(figure));
                self.one(
                    Kind::LookAndSay,
                    figures.collect::<Result<_, _>>()?,
                    vec![self.cells(cells)?],
                )
            }
            ("Quad", [corner, digits @ ..]) => {
                let corner = self.cell(corner)?;
                let cells = [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .map(|(down, right)| Cell::new(corner.row() + down, corner.column() + right));
                self.one(
                    Kind::Quadruple,
                    digits.iter().map(|it| self.number(it)).collect::<Result<_, _>>()?,
                    vec![cells.into()],
                )
            }
            ("SameValues", [sets, cells @ ..]) => {
                let sets = usize::try_from(self.number(sets)?)
                    .ok()
                    .filter(|&sets| sets > 0 && !cells.is_empty() && cells.len() % sets == 0);
                let length = cells.len()
                    / sets.ok_or_else(|| {
                        self.damaged("its cells do not make that many equal sets")
                    })?;
                let kind = if length == 1 { Kind::Clone } else { Kind::SameValues };
                self.one(
                    kind,
                    vec![],
                    self.cells(cells)?.chunks(length).map(<[Cell]>::to_vec).collect(),
                )
            }
            ("EqualSum", cells) => self.one(Kind::EqualSum, vec![], self.groups(cells)?),
            ("Indexing", ["C", cells @ ..]) => {
                self.one(Kind::ColumnIndexer, vec![], vec![self.cells(cells)?])
            }
            ("Indexing", ["R", cells @ ..]) => {
                self.one(Kind::RowIndexer, vec![], vec![self.cells(cells)?])
            }
            ("Sandwich", [sum, line]) => {
                self.one(Kind::Sandwich, vec![self.number(sum)?], vec![self.line(line)?])
            }
            ("LittleKiller", [sum, cell]) => self.one(
                Kind::LittleKiller,
                vec![self.number(sum)?],
                vec![self.diagonal(self.cell(cell)?)?],
            ),
            ("Pair" | "PairX" | "Binary" | "BinaryX", [key, lists @ ..]) => {
                let exchanged = |symbol| match symbol {
                    '-' if self.name.starts_with('B') => '_',
                    '_' if self.name.starts_with('B') => '-',
                    _ => symbol,
                };
                let bits = packed::set_bits(&key.chars().map(exchanged).collect::<String>());
                let bits = bits
                    .ok_or_else(|| self.damaged("its key is damaged"))?
                    .into_iter()
                    .filter(|&bit| bit < size * size);
                let pairs = bits
                    .flat_map(|bit| [bit / size + 1, bit % size + 1])
                    .map(|digit| digit as i32)
                    .collect();
                self.each_list(
                    if self.name.ends_with('X') { Kind::AllPairs } else { Kind::Pairs },
                    pairs,
                    lists,
                )
            }
            ("Regex", [pattern, lists @ ..]) => {
                let nfa = packed::text(pattern)
                    .ok_or("its pattern is damaged")
                    .and_then(|it| Nfa::of_regex(&it, size));
                self.each_list(
                    Kind::Automaton,
                    nfa.and_then(|it| it.numbers(size)).map_err(|cause| self.damaged(cause))?,
                    lists,
                )
            }
            ("NFA", [machine, lists @ ..]) => {
                let nfa = packed::automaton(machine, size).ok_or("its automaton is damaged");
                self.each_list(
                    Kind::Automaton,
                    nfa.and_then(|it| it.numbers(size)).map_err(|cause| self.damaged(cause))?,
                    lists,
                )
            }
            _ => self.simple(),
        }
    }

    fn simple(&self) -> Rules {
        const OTHERS: &str = "Diagonal StrictKropki DisjointSets Jigsaw Arrow PillArrow LookAndSay Quad SameValues Indexing \
                              Sandwich LittleKiller Pair PairX Binary BinaryX Regex NFA End";
        let wrong_arguments = || Err(self.damaged("its arguments are not those that it takes"));
        let Some(&(_, kind, layout)) = SIMPLE.iter().find(|simple| simple.0 == self.name) else {
            let is_known = OTHERS.split(' ').any(|name| name == self.name);
            return if is_known {
                wrong_arguments()
            } else {
                Err(VariantError::UnknownRule(excerpt(self.name)))
            };
        };
        match (layout, self.arguments) {
            (Arguments::None, []) => self.one(kind, vec![], vec![]),
            (Arguments::Cells, cells) => self.one(kind, vec![], vec![self.cells(cells)?]),
            (Arguments::NumberAndCells, [number, cells @ ..]) => {
                self.one(kind, vec![self.number(number)?], vec![self.cells(cells)?])
            }
            (Arguments::ListAndCells, [list, cells @ ..]) => {
                let numbers = list.split('_').filter(|&it| it != "=").map(|it| self.number(it));
                self.one(kind, numbers.collect::<Result<_, _>>()?, vec![self.cells(cells)?])
            }
            (Arguments::AdjacentPairs(numbers), cells)
                if cells.len() <= self.shape.cell_count() =>
            {
                let cells = self.cells(cells)?;
                let pairs = cells.iter().enumerate().flat_map(|(index, &one)| {
                    cells[index + 1..].iter().map(move |&later| [one, later])
                });
                let adjacent = pairs.filter(|[one, other]| {
                    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
                });
                let rules: Vec<Rule> = adjacent
                    .map(|pair| self.rule(kind, numbers.to_vec(), vec![pair.into()]))
                    .collect::<Result<_, _>>()?;
                if rules.is_empty() {
                    Err(self.damaged("no two of its cells are adjacent"))
                } else {
                    Ok(rules)
                }
            }
            (Arguments::BothEnds, [line, clues @ ..]) if clues.len() <= 2 => {
                let cells = self.line(line)?;
                let ends = clues.iter().zip([cells.clone(), cells.into_iter().rev().collect()]);
                ends.filter(|end| !end.0.is_empty())
                    .map(|(clue, cells)| self.rule(kind, vec![self.number(clue)?], vec![cells]))
                    .collect()
            }
            _ => wrong_arguments(),
        }
    }

    fn rule(
        &self,
        kind: Kind,
        numbers: Vec<i32>,
        groups: Vec<Vec<Cell>>,
    ) -> Result<Rule, VariantError> {
        Ok(Rule::new(kind, numbers, groups, self.shape)?)
    }

    fn one(&self, kind: Kind, numbers: Vec<i32>, groups: Vec<Vec<Cell>>) -> Rules {
        Ok(vec![self.rule(kind, numbers, groups)?])
    }

    /// A rule for each list of cells. A label, or an empty argument, starts another list.
    fn each_list(&self, kind: Kind, numbers: Vec<i32>, arguments: &[&str]) -> Rules {
        let lists = arguments
            .split(|it| it.is_empty() || it.starts_with('_'))
            .filter(|list| !list.is_empty());
        if lists.clone().count() * numbers.len() > 4 << 20 {
            return Err(self.damaged("the puzzle has too many rules"));
        }
        lists.map(|list| self.rule(kind, numbers.clone(), self.groups(list)?)).collect()
    }

    fn number(&self, text: &str) -> Result<i32, VariantError> {
        text.parse().map_err(|_| self.damaged("expected a number"))
    }

    fn cells(&self, texts: &[&str]) -> Result<Vec<Cell>, VariantError> {
        texts.iter().map(|text| self.cell(text)).collect()
    }

    fn groups(&self, texts: &[&str]) -> Result<Vec<Vec<Cell>>, VariantError> {
        texts.split(|&it| it == "-").map(|group| self.cells(group)).collect()
    }

    /// A cell and its digits, such as `R2C2_1_2`.
    fn given(&self, text: &str) -> Result<Rule, VariantError> {
        let mut parts = text.split('_');
        let cell = self.cell(parts.next().unwrap_or_default())?;
        let digits: Vec<i32> = parts.map(|digit| self.number(digit)).collect::<Result<_, _>>()?;
        if digits.iter().any(|digit| !(1..=self.shape.size() as i32).contains(digit)) {
            return Err(self.damaged("its digit is not one of the grid's"));
        }
        self.rule(Kind::OneOf, digits, vec![vec![cell]])
    }

    /// A row or column, such as `R3` or `C12`.
    fn line(&self, text: &str) -> Result<Vec<Cell>, VariantError> {
        let house = text.split_at_checked(1).and_then(|(letter, number)| {
            let index = number
                .parse::<u8>()
                .ok()?
                .checked_sub(1)
                .filter(|&it| usize::from(it) < self.shape.size())?;
            match letter {
                "R" | "r" => Some(House::Row(index)),
                "C" | "c" => Some(House::Column(index)),
                _ => None,
            }
        });
        Ok(self
            .shape
            .cells_of(house.ok_or_else(|| self.damaged("expected a row or column, such as R3"))?)
            .collect())
    }

    /// The diagonal that starts at a cell on the edge. Each edge has its own direction, turning clockwise.
    pub fn diagonal(&self, start: Cell) -> Result<Vec<Cell>, VariantError> {
        let last = self.shape.size() - 1;
        let (down, right) = match (start.row(), start.column()) {
            (row, 0) if row < last => (1, 1),
            (0, _) => (1, -1),
            (_, column) if column == last => (-1, -1),
            (row, _) if row == last => (-1, 1),
            _ => return Err(self.damaged("its cell is not on the edge of the grid")),
        };
        let step = |place: usize, by| place.checked_add_signed(by).filter(|&it| it <= last);
        let next =
            |cell: &Cell| Some(Cell::new(step(cell.row(), down)?, step(cell.column(), right)?));
        Ok(std::iter::successors(Some(start), next).collect())
    }

    /// A group of another size than the grid's is the part of the layout that is not finished, and says nothing.
    fn jigsaw(&self, layout: &[u8]) -> Rules {
        if layout.len() != self.shape.cell_count() {
            return Err(self.damaged("its layout needs a character for each cell"));
        }
        let mut cells: Vec<Cell> = self.shape.cells().collect();
        let label = |cell: &Cell| layout[self.shape.index_of(*cell)];
        cells.sort_by_key(label);
        let groups = cells.chunk_by(|one, next| label(one) == label(next)).map(<[Cell]>::to_vec);
        let (regions, unfinished): (Vec<_>, Vec<_>) =
            groups.partition(|group| group.len() == self.shape.size());
        match (regions.is_empty(), unfinished.len()) {
            (_, 2..) => Err(self.damaged("its regions are not all the size of a row")),
            (true, _) => Ok(Vec::new()),
            (false, _) => self.one(Kind::Jigsaw, vec![], regions),
        }
    }
}
