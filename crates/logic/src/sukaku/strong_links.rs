//! Chains of two or three strong links in one digit.
//!
//! A link is a house whose places for the digit fall into two ends, one of which is true. An end is
//! a cell, or a group of cells where a box meets a line. Each link's far end shares a house with the
//! next link's near end, so the chain's first end or its last is true. No two links share a cell.

use std::cmp::Reverse;

use ninefold_grid::Digit;
use ninefold_run::Stop;

use super::seeing_all;
use crate::board::Board;
use crate::effort::Effort;
use crate::geometry::{Geometry, Kind};
use crate::mask::Mask;
use crate::{Difficulty, Group, Pattern, Step, StrongLink, Technique, Within};

/// The kinds of house in SukakuExplainer's order, which breaks ties.
const KINDS: [Kind; 3] = [Kind::Box, Kind::Row, Kind::Column];
const BOX: usize = 0;
const ROW: usize = 1;
const COLUMN: usize = 2;

/// The easiest step of exactly `length` links.
pub(crate) fn easiest<G: Geometry>(
    board: &Board<G>,
    length: usize,
    effort: &mut Effort,
) -> Result<Option<Step>, Stop> {
    let mut best = None;
    for digit in 0..board.geometry.size() {
        let links = links_of(board, digit);
        let mut search = Search { board, digit, length, links: &links, best: &mut best };
        for link in &links {
            search.extend(&mut vec![link], effort)?;
        }
    }
    Ok(best.map(|(_, step)| step))
}

/// One end of a link.
#[derive(Clone)]
struct End {
    cells: Vec<usize>,
    /// For each of [`KINDS`], the house that holds all the cells, if one does.
    houses: [Option<usize>; 3],
}

impl End {
    fn new<G: Geometry>(geometry: G, house: usize, places: G::Mask) -> End {
        let cells: Vec<usize> = geometry.cells_at(house, places).collect();
        let houses = KINDS.map(|kind| {
            let first = geometry.slot(cells[0], kind).house;
            cells.iter().all(|&cell| geometry.slot(cell, kind).house == first).then_some(first)
        });
        End { cells, houses }
    }

    fn is_in_line(&self) -> bool {
        self.houses[ROW].or(self.houses[COLUMN]).is_some()
    }

    /// A house that holds both ends: a line, if there is one.
    fn shared_house(&self, other: &End) -> Option<usize> {
        let shared = |kind: usize| self.houses[kind].filter(|&it| other.houses[kind] == Some(it));
        [COLUMN, ROW, BOX].into_iter().find_map(shared)
    }
}

/// A strong link, taken in one direction.
struct Link {
    house: usize,
    /// Its house's index in [`KINDS`].
    kind: usize,
    near: End,
    far: End,
}

impl Link {
    fn cells(&self) -> impl Iterator<Item = usize> {
        self.near.cells.iter().chain(&self.far.cells).copied()
    }

    fn is_grouped(&self) -> bool {
        self.cells().count() > 2
    }

    /// Whether it is a box whose ends are groups that run the same way.
    fn is_parallel(&self) -> bool {
        let [near, far] = [&self.near, &self.far].map(|end| end.houses.map(|it| it.is_some()));
        self.kind == BOX && self.is_grouped() && near == far
    }

    fn holds<G: Geometry>(&self, geometry: G, cell: usize) -> bool {
        geometry.slot(cell, KINDS[self.kind]).house == self.house
    }
}

/// Every strong link of `digit`, once in each direction.
fn links_of<G: Geometry>(board: &Board<G>, digit: usize) -> Vec<Link> {
    let geometry = board.geometry;
    let mut links = Vec::new();
    for (kind, &house_kind) in KINDS.iter().enumerate() {
        for house in geometry.houses_of_kind(house_kind) {
            let places = board.places(house, digit);
            for near_places in near_ends(geometry, house, kind, places) {
                let near = End::new(geometry, house, near_places);
                let far = End::new(geometry, house, places & !near_places);
                links.push(Link { house, kind, near, far });
            }
        }
    }
    links
}

/// Each part of `places` that is an end, and leaves the rest as the other end.
fn near_ends<G: Geometry>(geometry: G, house: usize, kind: usize, places: G::Mask) -> Vec<G::Mask> {
    if kind != BOX && places.len() == 2 {
        return places.iter().map(G::Mask::only).collect();
    }
    let crossing: &[usize] = if kind == BOX { &[ROW, COLUMN] } else { &[BOX] };
    let mut ends = Vec::new();
    for place in places.iter() {
        for &across in crossing {
            let house_at = |at| geometry.slot(geometry.cell_at(house, at), KINDS[across]).house;
            let part = places.filter(|other| house_at(other) == house_at(place));
            let rest = places & !part;
            // All in one intersection is pointing or claiming, and no link.
            if rest.is_empty() {
                return Vec::new();
            }
            if ends.contains(&part) {
                continue;
            }
            let end = End::new(geometry, house, rest);
            if end.houses[BOX].is_some() && end.is_in_line() {
                ends.extend([part, rest]);
            }
        }
    }
    ends
}

/// The least is taken.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rating: u8,
    eliminations: Reverse<usize>,
    groups: usize,
    /// The links' kinds along the chain, from whichever end and with whichever line as the row
    /// sorts first.
    form: Vec<usize>,
    /// The rest is the order in which SukakuExplainer meets its chains.
    kinds_descending: Vec<usize>,
    digit: usize,
    houses: Vec<(usize, usize)>,
}

struct Search<'a, G: Geometry> {
    board: &'a Board<G>,
    digit: usize,
    length: usize,
    links: &'a [Link],
    best: &'a mut Option<(Rank, Step)>,
}

impl<'a, G: Geometry> Search<'a, G> {
    fn extend(&mut self, chain: &mut Vec<&'a Link>, effort: &mut Effort) -> Result<(), Stop> {
        let last = chain[chain.len() - 1];
        if chain.len() == self.length {
            // Each chain is also met from its other end.
            if chain[0].house < last.house {
                self.offer(chain);
            }
            return Ok(());
        }
        effort.spend(self.links.len())?;
        let geometry = self.board.geometry;
        for next in self.links.iter().filter(|next| last.far.shared_house(&next.near).is_some()) {
            if !next.cells().any(|cell| chain.iter().any(|link| link.holds(geometry, cell))) {
                chain.push(next);
                self.extend(chain, effort)?;
                chain.pop();
            }
        }
        Ok(())
    }

    fn offer(&mut self, chain: &[&Link]) {
        // Of two links, SukakuExplainer lets only one be a box, and not one of two parallel groups.
        if let [one, other] = chain
            && (one.kind == BOX && other.kind == BOX || one.is_parallel() || other.is_parallel())
        {
            return;
        }
        let victims = self.victims(chain);
        if victims.is_empty() {
            return;
        }
        let rank = rank(chain, self.digit, victims.len());
        if self.best.as_ref().is_some_and(|(best, _)| *best <= rank) {
            return;
        }
        let geometry = self.board.geometry;
        let group = |end: &End| Group {
            digit: Digit::from_index(self.digit),
            cells: geometry.named(end.cells.iter().copied()),
        };
        let named = |link: &&Link| StrongLink {
            from: group(&link.near),
            to: group(&link.far),
            within: Within::House(geometry.house(link.house)),
        };
        let pattern = Pattern::Aic { links: chain.iter().map(named).collect(), is_loop: false };
        let eliminations = victims.iter().map(|&cell| geometry.candidate(cell, self.digit));
        let grade = (technique(chain), Difficulty(rank.rating));
        *self.best = Some((rank, Step::eliminating(grade, pattern, eliminations.collect())));
    }

    /// The cells that see both ends of the chain. SukakuExplainer spares those in the houses of its
    /// links and, if there are three, in the houses that join them.
    fn victims(&self, chain: &[&Link]) -> Vec<usize> {
        let geometry = self.board.geometry;
        let joints = chain.windows(2).filter_map(|pair| pair[0].far.shared_house(&pair[1].near));
        let spared = chain.iter().map(|link| link.house).chain(joints.filter(|_| self.length > 2));
        let is_spared = |cell| {
            geometry.slots(cell).iter().any(|slot| spared.clone().any(|it| it == slot.house))
        };
        let ends = chain[0].near.cells.iter().chain(&chain[self.length - 1].far.cells).copied();
        seeing_all(self.board, ends, self.digit).filter(|&cell| !is_spared(cell)).collect()
    }
}

fn rank(chain: &[&Link], digit: usize, eliminations: usize) -> Rank {
    let kinds: Vec<usize> = chain.iter().map(|link| link.kind).collect();
    let groups = chain.iter().filter(|link| link.is_grouped()).count();
    let [has_box, has_row, has_column] = [BOX, ROW, COLUMN].map(|kind| kinds.contains(&kind));
    let [parallel, crossing, with_box, grouped] =
        if chain.len() == 2 { [40, 41, 42, 43] } else { [54, 56, 55, 57] };
    let rating = match () {
        _ if groups > 0 => grouped,
        _ if has_box => with_box,
        _ if has_row && has_column => crossing,
        _ => parallel,
    };
    let transposed: Vec<usize> = kinds.iter().map(|&kind| [BOX, COLUMN, ROW][kind]).collect();
    let either_way = |kinds: Vec<usize>| Vec::from_iter(kinds.iter().rev().copied()).min(kinds);
    let mut houses: Vec<(usize, usize)> = chain.iter().map(|it| (it.kind, it.house)).collect();
    houses.sort_unstable();
    Rank {
        rating,
        eliminations: Reverse(eliminations),
        groups,
        form: either_way(kinds).min(either_way(transposed)),
        kinds_descending: houses.iter().rev().map(|&(kind, _)| kind).collect(),
        digit,
        houses,
    }
}

/// What players call it.
fn technique(chain: &[&Link]) -> Technique {
    let is_grouped = chain.iter().any(|link| link.is_grouped());
    match chain {
        [one, other] if !is_grouped => match (one.kind, other.kind) {
            (ROW, ROW) | (COLUMN, COLUMN) => Technique::Skyscraper,
            (ROW, COLUMN) | (COLUMN, ROW) => Technique::TwoStringKite,
            _ => Technique::TurbotFish,
        },
        [one, other] | [other, one]
            if one.kind == BOX && other.kind != BOX && !other.is_grouped() =>
        {
            Technique::EmptyRectangle
        }
        _ if is_grouped => Technique::GroupedAic,
        _ => Technique::XChain,
    }
}
