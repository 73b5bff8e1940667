//! Chains with several branches: contradictions, and conclusions that hold in every case.

use ninefold_grid::Digit;
use ninefold_run::Stop;

use super::links::Group;
use super::literal::{HOUSE_ORDER, Literal, Table};
use super::rank::{Entry, Style};
use super::shortlist::{Keep, Shortlist};
use super::trails::{Trail, Trails};
use super::{Argument, Family};
use crate::board::Board;
use crate::effort::Effort;
use crate::geometry::{Geometry, Slot};
use crate::mask::Mask;
use crate::{Chain, Difficulty, Pattern, Proof, Step, Technique};

/// Assumptions of which one must hold.
#[derive(Clone, Copy)]
enum Cases {
    /// A candidate is true, or it is false.
    Either(Literal),
    /// Each member of a candidate's group.
    Members(Literal, Group),
}

/// How a conclusion is reached.
#[derive(Clone, Copy)]
enum Sketch {
    /// Its denial leads to a clash.
    Absurd,
    Agreed(Cases),
}

/// How many cases lead to a statement, and the fewest nodes that they need between them.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The number of the last case that led to it, if all before did.
    case: u32,
    depth: u32,
}

#[derive(Default)]
pub(super) struct Search {
    trails: Trails,
    tallies: Table<Tally>,
    cases_tallied: u32,
    branches: Vec<Trail>,
    ends: Vec<usize>,
}

impl Search {
    pub fn run<G: Geometry>(
        &mut self,
        board: &Board<G>,
        family: Family,
        keep: Keep,
        effort: &mut Effort,
    ) -> Result<Vec<Argument>, Stop> {
        self.trails.reset(board.geometry);
        self.tallies.reset(board.geometry);
        self.cases_tallied = 0;
        let mut shortlist = Shortlist::new(board.geometry, keep);
        let mut pass = Pass { search: self, board, family, effort, turn: 0 };
        let fewest = if family == Family::Multiple { 3 } else { 2 };
        for cell in board.geometry.cells().filter(|&cell| board.candidates(cell).len() >= fewest) {
            pass.examine(cell, &mut shortlist)?;
        }
        shortlist.finish(board, |difficulty, conclusion, sketch| {
            pass.spell(difficulty, conclusion, sketch)
        })
    }
}

/// A search of one board.
struct Pass<'a, 'meter, G: Geometry> {
    search: &'a mut Search,
    board: &'a Board<G>,
    family: Family,
    effort: &'a mut Effort<'meter>,
    turn: usize,
}

impl<G: Geometry> Pass<'_, '_, G> {
    fn examine(&mut self, cell: usize, shortlist: &mut Shortlist<Sketch>) -> Result<(), Stop> {
        let (geometry, digits) = (self.board.geometry, self.board.candidates(cell));
        for digit in digits.iter() {
            let source = Literal::new(geometry, cell, digit);
            if self.family != Family::Multiple {
                self.refute(source, shortlist)?;
                self.refute(!source, shortlist)?;
            }
            if self.family == Family::Nishio {
                continue;
            }
            if self.family != Family::Multiple && digits.len() > 2 {
                self.compare(Cases::Either(source), shortlist)?;
            }
            for Slot { house, place } in HOUSE_ORDER.map(|kind| geometry.slot(cell, kind)) {
                let places = self.board.places(house, digit);
                if places.first() == place && !places.is_single() {
                    self.compare(Cases::Members(source, Group::House(house as u16)), shortlist)?;
                }
            }
        }
        if self.family != Family::Nishio {
            let source = Literal::new(geometry, cell, digits.first());
            self.compare(Cases::Members(source, Group::Cell), shortlist)?;
        }
        Ok(())
    }

    fn entry(&mut self, style: Style) -> Entry {
        self.turn += 1;
        Entry { floor: floor(self.family), style, turn: self.turn }
    }

    /// One trail serves every style of proof, so it gets the largest node limit of any style.
    fn room(&mut self, shortlist: &Shortlist<Sketch>) -> usize {
        shortlist.most_room(self.entry(Style::Double))
    }

    fn refute(&mut self, assumed: Literal, shortlist: &mut Shortlist<Sketch>) -> Result<(), Stop> {
        let room = self.room(shortlist);
        if let Some(clash) = self.follow_one(assumed, room)?.clash {
            let complexity = self.search.trails.count(&clash);
            shortlist
                .offer(self.entry(Style::Contradiction), complexity, !assumed, || Sketch::Absurd);
        }
        Ok(())
    }

    fn follow_one(&mut self, assumption: Literal, room: usize) -> Result<Trail, Stop> {
        self.search.trails.make_room(self.board.geometry);
        self.search.trails.follow(self.board, self.family, assumption, room, self.effort)
    }

    /// Sets `branches` to the trails of the `cases`.
    fn follow_all(&mut self, cases: Cases, room: usize) -> Result<(), Stop> {
        let (board, Search { trails, branches, .. }) = (self.board, &mut *self.search);
        trails.make_room(board.geometry);
        branches.clear();
        let mut follow = |case| {
            branches.push(trails.follow(board, self.family, case, room, self.effort)?);
            Ok(())
        };
        match cases {
            Cases::Either(source) => [source, !source].into_iter().try_for_each(follow),
            Cases::Members(source, group) => (group.members(board, source).iter())
                .try_for_each(|index| follow(group.member(board.geometry, source, index))),
        }
    }

    /// Offers whatever all the `cases` lead to: the true statements, then the false.
    fn compare(&mut self, cases: Cases, shortlist: &mut Shortlist<Sketch>) -> Result<(), Stop> {
        let room = self.room(shortlist);
        self.follow_all(cases, room)?;
        self.effort
            .spend(self.search.branches.iter().map(|it| it.facts.len()).sum::<usize>() / 4)?;
        if !self.search.tally(room) {
            return Ok(());
        }
        let style = match cases {
            Cases::Either(_) => Style::Double,
            Cases::Members(_, Group::Cell) => Style::Cell,
            Cases::Members(_, Group::House(_)) => Style::House,
        };
        for holds in [true, false] {
            for fact in self.search.branches[0].facts.clone() {
                let conclusion = self.search.trails.facts[fact].literal;
                let Tally { case, depth } = self.search.tallies[conclusion];
                if case != self.search.cases_tallied || conclusion.holds() != holds {
                    continue;
                }
                let entry = self.entry(style);
                if depth as usize <= shortlist.room(entry, conclusion) {
                    self.search.find_ends(conclusion);
                    let complexity = self.search.trails.count(&self.search.ends);
                    self.effort.spend(complexity)?;
                    shortlist.offer(entry, complexity, conclusion, || Sketch::Agreed(cases));
                }
            }
        }
        Ok(())
    }

    fn spell(
        &mut self,
        difficulty: Difficulty,
        conclusion: Literal,
        sketch: Sketch,
    ) -> Result<Step, Stop> {
        let geometry = self.board.geometry;
        let proof = match sketch {
            Sketch::Absurd => {
                let clash = self.follow_one(!conclusion, usize::MAX)?.clash;
                let ends = clash.expect("a trail is the same each time");
                Proof::Contradiction(ends.map(|end| self.search.trails.chain(geometry, end)))
            }
            Sketch::Agreed(cases) => {
                self.follow_all(cases, usize::MAX)?;
                self.search.find_ends(conclusion);
                let Search { trails, ends, .. } = &mut *self.search;
                cases.proof(geometry, ends.iter().map(|&end| trails.chain(geometry, end)).collect())
            }
        };
        let technique = match (self.family, &proof) {
            (Family::Nishio, _) => Technique::Nishio,
            (Family::Dynamic, _) => Technique::DynamicForcingChains,
            (Family::Aided([]), _) => Technique::DynamicPlusForcingChains,
            (Family::Aided(_), _) => Technique::NestedForcingChains,
            (_, Proof::Cell { .. }) => Technique::CellForcingChains,
            _ => Technique::HouseForcingChains,
        };
        let (placement, eliminations) = conclusion.effect(self.board);
        Ok(Step { technique, difficulty, pattern: Pattern::Chains(proof), placement, eliminations })
    }
}

/// The rating of the shortest chains of a family that has branches.
fn floor(family: Family) -> u8 {
    match family {
        Family::Nishio => 75,
        Family::Simple | Family::Multiple => 80,
        Family::Dynamic => 85,
        Family::PLUS => 90,
        Family::NESTING_SIMPLE => 95,
        Family::NESTING_MULTIPLE => 100,
        Family::Aided(_) => 105,
    }
}

impl Search {
    /// Tallies the `branches`, and says whether they may agree on something within `room` nodes.
    fn tally(&mut self, room: usize) -> bool {
        let room = u32::try_from(room).unwrap_or(u32::MAX);
        for (index, branch) in self.branches.iter().enumerate() {
            self.cases_tallied += 1;
            let mut any = false;
            for fact in &self.trails.facts[branch.facts.clone()] {
                let tally = &mut self.tallies[fact.literal];
                let depth = fact.depth + if index == 0 { 0 } else { tally.depth };
                let is_agreed =
                    (index == 0 || tally.case == self.cases_tallied - 1) & (depth <= room);
                *tally = if is_agreed {
                    Tally { case: self.cases_tallied, depth }
                } else {
                    Tally::default()
                };
                any |= is_agreed;
            }
            if !any {
                return false;
            }
        }
        true
    }

    /// Sets `ends` to where each of the `branches` states `conclusion`.
    fn find_ends(&mut self, conclusion: Literal) {
        self.ends.clear();
        self.ends.extend(self.branches.iter().map(|branch| self.trails.find(branch, conclusion)));
    }
}

impl Cases {
    fn proof(self, geometry: impl Geometry, branches: Vec<Chain>) -> Proof {
        match self {
            Cases::Either(_) => Proof::Double(branches.try_into().expect("there are two cases")),
            Cases::Members(source, Group::Cell) => {
                Proof::Cell { cell: source.candidate(geometry).cell, branches }
            }
            Cases::Members(source, Group::House(house)) => {
                let digit = Digit::from_index(source.digit(geometry));
                Proof::House { house: geometry.house(house.into()), digit, branches }
            }
        }
    }
}
