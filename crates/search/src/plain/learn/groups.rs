//! Propagation on groups, with no clauses: a true member makes its rivals false, and the last
//! member that is not false is true.
//!
//! Whether a rival is still open, or a group is down to one member, is a branch that a processor
//! cannot predict. So propagation goes in waves of flat loops, which note the items that matter
//! in a mask and then visit only those.

use ninefold_run::{Meter, Stop};

use super::encode::{self, Encoding, TRUTH};
use super::literal::Literal;
use super::trail::{Conflict, Entry, Span, Trail, ones};

/// A group's counter is a sum over its members that are not false:
///
/// ```text
/// bit 63 ........... 32 | 31 ............ 0
///        members        |  their literals
/// ```
///
/// So it is below `2 * MEMBER` when at most one is left, and then it names that member.
const MEMBER: u64 = 1 << 32;

/// The most groups that a literal is in: its cell, two lines, and its box in both directions.
const MOST_GROUPS: usize = 5;

/// Counters that fill up a literal's groups, and that nothing reads. There are several so that
/// updates do not wait for each other.
const SPARE_COUNTERS: usize = 32;

/// Rivals are listed in runs of this many, so that their loop's length varies less.
const RUN: usize = 4;

/// The lists of rivals are dropped when they fill this many runs.
const MOST_RUNS: usize = 1 << 17;

pub(super) struct Groups {
    /// By group: its members in the clause store. The spare counters come first, with none.
    members: Vec<Span>,
    /// By group.
    counters: Vec<u64>,
    /// By literal: the groups that it is in, then spares.
    memberships: Vec<[u32; MOST_GROUPS]>,
    /// By literal: its part of `runs`, or empty until that is first needed.
    rivals: Vec<Span>,
    /// The negations of rivals, padded with truth.
    runs: Vec<[Literal; RUN]>,
    /// Literals from this one up speak of segments.
    first_segment: Literal,
    /// How many entries of the trail are in the counters.
    head: usize,
    /// The part of the clause store that holds the groups' members.
    member_words: Span,
    /// What the wave implies, much of which is known already.
    implied: Vec<Entry>,
    /// The wave's true literals that have rivals.
    excluders: Vec<Literal>,
}

#[inline]
fn weight(member: Literal) -> u64 {
    MEMBER + u64::from(member.0)
}

impl Groups {
    pub(super) fn new(encoding: &Encoding, meter: &Meter) -> Result<Groups, Stop> {
        let literals = 2 * encoding.variables;
        let first_member = encoding.groups.first().map_or(0, |group| group.start);
        let spares = |literal| {
            std::array::from_fn(|slot| ((literal * MOST_GROUPS + slot) % SPARE_COUNTERS) as u32)
        };
        let mut groups = Groups {
            members: vec![Span::default(); SPARE_COUNTERS],
            counters: vec![u64::MAX / 2; SPARE_COUNTERS],
            memberships: Vec::with_capacity(literals),
            rivals: Vec::with_capacity(literals),
            runs: Vec::new(),
            first_segment: Literal::positive(encoding.first_segment),
            head: 0,
            member_words: Span {
                start: first_member,
                length: encoding.words.len() as u32 - first_member,
            },
            implied: Vec::new(),
            excluders: Vec::new(),
        };
        for literal in 0..literals {
            groups.memberships.push(spares(literal));
            groups.rivals.push(Span::default());
            encode::charge_set_up(literal, meter)?;
        }
        for &span in &encoding.groups {
            let (group, members) = (groups.members.len(), span.within(&encoding.words));
            for member in members {
                let slots = &mut groups.memberships[member.index()];
                *slots = [group as u32, slots[0], slots[1], slots[2], slots[3]];
            }
            groups.members.push(span);
            groups.counters.push(members.iter().copied().map(weight).sum());
            encode::charge_set_up(group, meter)?;
        }
        Ok(groups)
    }

    /// Follows the trail to its end, or to a conflict. `words` is the clause store.
    pub(super) fn propagate(
        &mut self,
        trail: &mut Trail,
        words: &[Literal],
    ) -> Result<(), Conflict> {
        while self.head < trail.length {
            self.count(trail);
            trail.imply_all(&self.implied)?;
            self.gather_rivals(words);
            trail.imply_all(&self.implied)?;
        }
        Ok(())
    }

    /// Takes the newly false literals out of their groups, and queues what follows.
    #[inline(never)]
    fn count(&mut self, trail: &Trail) {
        let (counters, memberships) = (&mut self.counters[..], &self.memberships[..]);
        let (first_segment, member_words) = (self.first_segment, self.member_words);
        self.excluders.clear();
        self.implied.clear();
        let wave = &trail.entries[self.head..trail.length];
        self.head += wave.len();
        for batch in wave.chunks(64 / MOST_GROUPS) {
            // Bits come in from the right, so they count back from the end of the batch.
            let (mut units, mut excluders) = (0, 0);
            for &Entry { literal, reason } in batch {
                for group in memberships[(!literal).index()] {
                    let counter = counters[group as usize] - weight(!literal);
                    counters[group as usize] = counter;
                    units = 2 * units + u64::from(counter < 2 * MEMBER);
                }
                // A negated segment is in one group, and has no rival if it was the last in it.
                let was_last = reason.start.wrapping_sub(member_words.start) < member_words.length;
                let has_rivals = literal.is_positive() | (literal >= first_segment) & !was_last;
                excluders = 2 * excluders + u64::from(has_rivals);
            }
            self.excluders.extend(ones(excluders).map(|bit| batch[batch.len() - 1 - bit].literal));
            self.implied.extend(ones(units).map(|bit| {
                let falsified = !batch[batch.len() - 1 - bit / MOST_GROUPS].literal;
                let group =
                    memberships[falsified.index()][MOST_GROUPS - 1 - bit % MOST_GROUPS] as usize;
                // An empty group names literal 0, which is false.
                Entry { literal: Literal(counters[group] as u32), reason: self.members[group] }
            }));
        }
    }

    /// Queues the negations of the excluders' rivals.
    #[inline(never)]
    fn gather_rivals(&mut self, words: &[Literal]) {
        self.implied.clear();
        for index in 0..self.excluders.len() {
            let excluder = self.excluders[index];
            if self.rivals[excluder.index()].length == 0 {
                self.list_rivals(excluder, words);
            }
            for run in self.rivals[excluder.index()].within(&self.runs) {
                self.implied
                    .extend(run.map(|literal| Entry { literal, reason: Span::of(!excluder) }));
            }
        }
    }

    /// The other members of the groups of `literal`. `words` is the clause store.
    pub(super) fn rivals_of<'a>(
        &self,
        literal: Literal,
        words: &'a [Literal],
    ) -> impl Iterator<Item = Literal> + use<'a> {
        let groups = self.memberships[literal.index()].map(|group| self.members[group as usize]);
        let members = groups.into_iter().flat_map(|members| members.within(words));
        members.copied().filter(move |&member| member != literal)
    }

    /// Lists are made on demand and not all kept: a sparse 128×128 has 300 million rivals.
    #[cold]
    fn list_rivals(&mut self, excluder: Literal, words: &[Literal]) {
        if self.runs.len() >= MOST_RUNS {
            self.runs.clear();
            self.rivals.fill(Span::default());
        }
        let start = self.runs.len();
        self.runs.push([TRUTH; RUN]);
        for (listed, rival) in self.rivals_of(excluder, words).enumerate() {
            self.runs.resize(start + listed / RUN + 1, [TRUTH; RUN]);
            self.runs[start + listed / RUN][listed % RUN] = !rival;
        }
        let length = (self.runs.len() - start) as u32;
        self.rivals[excluder.index()] = Span { start: start as u32, length };
    }

    /// Forgets the `opened` entries, which followed the first `length` of the trail.
    #[inline(never)]
    pub(super) fn backtrack(&mut self, length: usize, opened: &[Entry]) {
        let (counters, memberships) = (&mut self.counters[..], &self.memberships[..]);
        for entry in &opened[..self.head.saturating_sub(length)] {
            for group in memberships[(!entry.literal).index()] {
                counters[group as usize] += weight(!entry.literal);
            }
        }
        self.head = self.head.min(length);
    }
}
