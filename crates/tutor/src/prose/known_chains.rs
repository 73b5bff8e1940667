//! The rating's forcing chains that players know by a name of their own.
//!
//! Each is a run of strong links joined by weak ones, which shows that one of its two ends is true.
//! They are told by their shape on the grid, since a link may hold in several houses and the proof
//! names only one.

use ninefold_grid::{Cell, Digit, DigitSet, House};
use ninefold_logic::{Candidate, Cause, Node, Proof};

use super::words::{Words, list};
use crate::Sheet;

/// The name and the sentences of `proof`, if it is such a chain.
pub fn tell(proof: &Proof, sheet: &Sheet, words: Words) -> Option<(&'static str, String)> {
    let Proof::Forcing(chain) = proof else { return None };
    let (nodes, last) = (&chain.nodes[..], chain.nodes.len() - 1);
    let tell_run = |run: &[Node], victim: &Node| {
        let links = run.iter().map(|node| node.candidate).collect();
        Run { links, sheet, words }.tell(victim.candidate)
    };
    if nodes[0].holds {
        let (name, reason) = tell_run(&nodes[1..last], &nodes[0])?;
        return Some((name, format!("{reason} Remove {}.", words.removals(&[nodes[0].candidate]))));
    }
    // A chain that places a digit is a run that removes its only rival, at one end or the other.
    let readings =
        [(&nodes[2..], &nodes[1], &nodes[1]), (&nodes[..last - 1], &nodes[last - 1], &nodes[last])];
    readings.into_iter().find_map(|(run, rival, link)| {
        let (name, reason) = tell_run(run, rival)?;
        let (placed, rival) = (nodes[0].candidate, words.candidate(rival.candidate));
        let left = match link.cause {
            Cause::House(house) => {
                format!("one place for {} in {house}", words.digit(placed.digit))
            }
            _ => "one candidate there".to_owned(),
        };
        let placed = words.statement(placed, true);
        Some((name, format!("{reason} That rules out {rival}, and leaves {left}: {placed}.")))
    })
}

struct Run<'a> {
    /// Each pair is a strong link.
    links: Vec<Candidate>,
    sheet: &'a Sheet,
    words: Words,
}

impl Run<'_> {
    fn tell(&self, victim: Candidate) -> Option<(&'static str, String)> {
        let (&first, &last) = (self.links.first()?, self.links.last()?);
        let is_seen = |end: Candidate| end.digit == victim.digit && end.cell != victim.cell;
        if self.links.len() < 4 || first == last || !is_seen(first) || !is_seen(last) {
            return None;
        }
        let (name, reason) = (self.remote_pair().or_else(|| self.turbot_fish()))
            .or_else(|| self.xy_chain().or_else(|| self.w_wing()))?;
        let upshot = tell_ends(first.cell, last.cell, victim.digit, self.words);
        Some((name, format!("{reason} {upshot}")))
    }

    fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.links.iter().map(|candidate| candidate.cell).collect();
        cells.dedup();
        cells
    }

    fn is_one_digit(&self) -> bool {
        self.links.iter().all(|candidate| candidate.digit == self.links[0].digit)
    }

    fn is_bivalue(&self, link: &[Candidate]) -> bool {
        link[0].cell == link[1].cell && self.sheet.candidates(link[0].cell).len() == 2
    }

    /// The houses in which a link's two cells are the only places of its digit: lines, then a box.
    fn houses_of(&self, link: &[Candidate]) -> Vec<House> {
        let (one, other) = (link[0], link[1]);
        let mut houses = self.sheet.shape().houses_of(one.cell).to_vec();
        houses.retain(|&house| {
            let places: Vec<Cell> = self.sheet.places(house, one.digit).collect();
            places.len() == 2 && one.cell != other.cell && places.contains(&other.cell)
        });
        houses
    }

    fn remote_pair(&self) -> Option<(&'static str, String)> {
        let cells = self.cells();
        let pair = self.sheet.candidates(cells[0]);
        let is_alike = cells.iter().all(|&cell| self.sheet.candidates(cell) == pair);
        (pair.len() == 2 && is_alike && cells.len() >= 4 && cells.len().is_multiple_of(2)).then(|| {
            let reason = format!(
                "{} can each be only {}, and each sees the next. The two digits take turns along \
                 the way, and the ends differ.",
                list(&cells, "and"),
                self.words.any_digit(pair),
            );
            ("Remote pair", reason)
        })
    }

    fn turbot_fish(&self) -> Option<(&'static str, String)> {
        let (&[start, near, far, end], true) = (&self.links[..], self.is_one_digit()) else {
            return None;
        };
        let (shape, mut readings) = (self.sheet.shape(), Vec::new());
        let joints = shape.houses_of(near.cell).into_iter();
        for joint in joints.filter(|joint| shape.houses_of(far.cell).contains(joint)) {
            for one in self.houses_of(&[start, near]) {
                let others = self.houses_of(&[far, end]).into_iter();
                readings.extend(others.map(|other| (one, joint, other)));
            }
        }
        let name = |reading: &(House, House, House)| {
            use House::{Box, Column, Row};
            match reading {
                (Row(_), Column(_), Row(_)) | (Column(_), Row(_), Column(_)) => "Skyscraper",
                (Row(_), Box(_), Column(_)) | (Column(_), Box(_), Row(_)) => "Two-string kite",
                _ => TURBOT_FISH,
            }
        };
        let reading @ (one, joint, other) =
            readings.into_iter().min_by_key(|reading| name(reading) == TURBOT_FISH)?;
        let cells = [start, near, far, end].map(|candidate| candidate.cell);
        let reason = tell_turbot_fish(start.digit, [one, joint, other], cells, self.words);
        Some((name(&reading), reason))
    }

    fn xy_chain(&self) -> Option<(&'static str, String)> {
        self.links.chunks(2).all(|link| self.is_bivalue(link)).then(|| {
            let forced = self.links.chunks(2).map(|link| self.words.statement(link[1], true));
            let reason = format!(
                "{} have two candidates each, and each sees the next. If {}, then {}.",
                list(self.cells(), "and"),
                self.words.statement(self.links[0], false),
                list(forced, "and"),
            );
            ("XY-chain", reason)
        })
    }

    fn w_wing(&self) -> Option<(&'static str, String)> {
        let &[start, one, near, far, other, end] = &self.links[..] else { return None };
        let are_wings = self.is_bivalue(&[start, one]) && self.is_bivalue(&[other, end]);
        if !are_wings || [near, far, other].iter().any(|it| it.digit != one.digit) {
            return None;
        }
        let house = *self.houses_of(&[near, far]).first()?;
        let cells = [one, near, far, other].map(|candidate| candidate.cell);
        let reason =
            tell_w_wing(self.sheet.candidates(one.cell), one.digit, house, cells, self.words);
        Some(("W-wing", reason))
    }
}

/// The family that skyscrapers and kites belong to.
const TURBOT_FISH: &str = "Turbot fish";

/// What follows from `one` or `other` holding `digit`.
pub fn tell_ends(one: Cell, other: Cell, digit: Digit, words: Words) -> String {
    format!("So {one} or {other} is {}, and no cell that sees both can be.", words.digit(digit))
}

pub fn tell_turbot_fish(
    digit: Digit,
    [one, joint, other]: [House; 3],
    [start, near, far, end]: [Cell; 4],
    words: Words,
) -> String {
    let digit = words.digit(digit);
    format!(
        "In {one}, {digit} goes in {start} or {near}. In {other}, it goes in {far} or {end}. \
         {near} and {far} share {joint}, and cannot both be {digit}."
    )
}

pub fn tell_w_wing(
    pair: DigitSet,
    bridge: Digit,
    house: House,
    [one, near, far, other]: [Cell; 4],
    words: Words,
) -> String {
    let digit = words.digit(bridge);
    format!(
        "{one} and {other} can each be only {}. In {house}, {digit} goes in {near}, which sees \
         {one}, or in {far}, which sees {other}. The two cannot both be {digit}.",
        words.any_digit(pair),
    )
}
