//! Conflict analysis: from a conflict to the clause that is learned.
//!
//! The clause is cut at the first unique implication point, then minimised as in Sörensson and
//! Biere's "Minimizing Learned Clauses". Literals are known here by their places on the trail.

use super::clauses::Clauses;
use super::literal::Literal;
use super::trail::{Conflict, Trail};

/// How far back minimisation follows reasons.
const DEEPEST: u32 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It follows from the clause's literals, though it is not one of them.
    Covered,
    /// It does not.
    Needed,
}

pub(super) struct Analysis {
    /// The clause learned, latest literal first. Only that one is of the conflict's level.
    pub(super) clause: Vec<Literal>,
    /// How many levels it has.
    pub(super) glue: u32,
    /// The variables that took part.
    pub(super) involved: Vec<u32>,
    /// A bit for each place on the trail: whether it takes part.
    reached: Vec<u64>,
    /// By place: what minimisation has found.
    marks: Vec<Mark>,
    marked: Vec<u32>,
    /// By level: the earliest place in it that is in the clause.
    earliest: Vec<u32>,
    /// The places of the clause's literals.
    places: Vec<u32>,
    /// Literals read so far.
    pub(super) reads: u64,
}

impl Analysis {
    pub(super) fn new(variables: usize) -> Analysis {
        Analysis {
            clause: Vec::new(),
            glue: 0,
            involved: Vec::new(),
            reached: vec![0; variables.div_ceil(64)],
            marks: vec![Mark::Unseen; variables],
            marked: Vec::new(),
            earliest: Vec::new(),
            places: Vec::new(),
            reads: 0,
        }
    }

    /// Learns from `conflict`, and returns the level at which the clause implies its first literal.
    pub(super) fn run(&mut self, conflict: Conflict, trail: &Trail, clauses: &mut Clauses) -> u32 {
        self.involved.clear();
        let point = self.resolve(conflict, trail, clauses);
        self.collect(point, trail);
        self.minimise(trail, clauses.words());
        self.reached[..=point / 64].fill(0);
        self.marked.drain(..).for_each(|place| self.marks[place as usize] = Mark::Unseen);
        self.clause.get(1).map_or(0, |&second| trail.level_of(second))
    }

    /// Replaces the latest literal by its reason until one of the conflict's level is left, and
    /// returns its place.
    #[inline(never)]
    fn resolve(&mut self, conflict: Conflict, trail: &Trail, clauses: &mut Clauses) -> usize {
        let floor = trail.length_at(trail.level() - 1);
        let (reached, stamps) = (&mut self.reached[..], &trail.stamps[..]);
        let Conflict(denied) = conflict;
        let place = stamps[denied.literal.variable()].position as usize;
        reached[place / 64] |= 1 << (place % 64);
        let (mut pending, mut latest) = (usize::from(place >= floor), trail.length);
        let mut literals = clauses.consult(denied.reason);
        let mut word = (latest - 1) / 64;
        loop {
            self.reads += literals.len() as u64;
            for literal in literals {
                let place = stamps[literal.variable()].position as usize;
                let (bits, bit) = (&mut reached[place / 64], 1 << (place % 64));
                pending += usize::from((*bits & bit == 0) & (place >= floor));
                *bits |= bit;
            }
            // A reason may hold the literal that it implies, so that bit is cleared only now.
            if latest < trail.length {
                reached[word] ^= 1 << (latest % 64);
            }
            while reached[word] == 0 {
                word -= 1;
            }
            latest = 64 * word + reached[word].ilog2() as usize;
            pending -= 1;
            if pending == 0 {
                return latest;
            }
            let entry = trail.entries[latest];
            self.involved.push(entry.literal.variable() as u32);
            literals = clauses.consult(entry.reason);
        }
    }

    /// Lists the places reached above level 0, from `point` down, and counts their levels.
    #[inline(never)]
    fn collect(&mut self, point: usize, trail: &Trail) {
        self.places.clear();
        self.earliest.clear();
        self.earliest.resize(trail.level() as usize + 1, u32::MAX);
        let floor = trail.length_at(0);
        self.reached[floor / 64] &= u64::MAX << (floor % 64);
        for word in (floor / 64..=point / 64).rev() {
            let mut bits = self.reached[word];
            while let Some(bit) = bits.checked_ilog2() {
                bits ^= 1 << bit;
                let place = 64 * word as u32 + bit;
                let literal = trail.entries[place as usize].literal;
                self.places.push(place);
                self.involved.push(literal.variable() as u32);
                self.earliest[trail.level_of(literal) as usize] = place;
            }
        }
        self.glue = self.earliest.iter().filter(|&&place| place != u32::MAX).count() as u32;
    }

    /// Makes the clause from the places whose literals the others do not imply.
    #[inline(never)]
    fn minimise(&mut self, trail: &Trail, words: &[Literal]) {
        self.clause.clear();
        for index in 0..self.places.len() {
            let place = self.places[index];
            let literal = trail.entries[place as usize].literal;
            let leads_its_level = self.earliest[trail.level_of(literal) as usize] == place;
            if leads_its_level || !self.follows(place, DEEPEST, trail, words) {
                self.clause.push(!literal);
            }
        }
    }

    /// Whether the implied literal at `place` follows from earlier ones in the clause.
    fn follows(&mut self, place: u32, depth: u32, trail: &Trail, words: &[Literal]) -> bool {
        for literal in trail.entries[place as usize].reason.within(words) {
            self.reads += 1;
            let stamp = trail.stamps[literal.variable()];
            let (cause, mark) = (stamp.position, self.marks[stamp.position as usize]);
            let in_clause = self.reached[cause as usize / 64] >> (cause % 64) & 1 != 0;
            if in_clause | (mark == Mark::Covered) | (cause == place) | (stamp.level == 0) {
                continue;
            }
            // What comes before all of the clause in its level leads back to that level's decision.
            if (mark == Mark::Needed) | (cause < self.earliest[stamp.level as usize]) | (depth == 0)
            {
                return false;
            }
            let follows = self.follows(cause, depth - 1, trail, words);
            self.marks[cause as usize] = if follows { Mark::Covered } else { Mark::Needed };
            self.marked.push(cause);
            if !follows {
                return false;
            }
        }
        true
    }
}
