//! The literals that are true so far, in order, each with its reason.

use super::literal::Literal;

/// A literal's value, as bits so that propagation can set it without a branch.
pub(super) const OPEN: u8 = 0;
pub(super) const TRUE: u8 = 1;
pub(super) const FALSE: u8 = 2;

/// A run of literals in the clause store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) start: u32,
    pub(super) length: u32,
}

impl Span {
    /// `literal` alone: the store opens with every literal in order.
    #[inline]
    pub(super) fn of(literal: Literal) -> Span {
        Span { start: literal.0, length: 1 }
    }

    #[inline]
    pub(super) fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.length as usize
    }

    #[inline]
    pub(super) fn within<T>(self, items: &[T]) -> &[T] {
        &items[self.range()]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) literal: Literal,
    /// The false literals that imply it, and perhaps itself. A decision has none.
    pub(super) reason: Span,
}

/// An implied literal that is false.
#[derive(Clone, Copy)]
pub(super) struct Conflict(pub(super) Entry);

/// When a variable got its value.
#[derive(Clone, Copy, Default)]
pub(super) struct Stamp {
    pub(super) level: u32,
    /// Its place on the trail.
    pub(super) position: u32,
}

pub(super) struct Trail {
    /// By literal.
    pub(super) values: Vec<u8>,
    /// By variable. Stale while the variable is open.
    pub(super) stamps: Vec<Stamp>,
    /// The first `length` are the trail.
    pub(super) entries: Vec<Entry>,
    pub(super) length: usize,
    /// Where each decision is.
    decisions: Vec<u32>,
}

impl Trail {
    pub(super) fn new(variables: usize) -> Trail {
        Trail {
            values: vec![OPEN; 2 * variables],
            stamps: vec![Stamp::default(); variables],
            entries: vec![Entry { literal: Literal(0), reason: Span::default() }; variables],
            length: 0,
            decisions: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn value(&self, literal: Literal) -> u8 {
        self.values[literal.index()]
    }

    #[inline]
    pub(super) fn level_of(&self, literal: Literal) -> u32 {
        self.stamps[literal.variable()].level
    }

    /// How many decisions stand.
    #[inline]
    pub(super) fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    pub(super) fn decisions(&self) -> impl DoubleEndedIterator<Item = Literal> {
        self.decisions.iter().map(|&position| self.entries[position as usize].literal)
    }

    /// Makes the open `literal` true.
    #[inline]
    pub(super) fn assign(&mut self, literal: Literal, reason: Span) {
        debug_assert_eq!(self.value(literal), OPEN);
        let stamp = Stamp { level: self.level(), position: self.length as u32 };
        self.stamps[literal.variable()] = stamp;
        self.values[literal.index()] = TRUE;
        self.values[(!literal).index()] = FALSE;
        self.entries[self.length] = Entry { literal, reason };
        self.length += 1;
    }

    /// Makes the open `literal` true at a new level.
    pub(super) fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.length as u32);
        self.assign(literal, Span::default());
    }

    /// Appends those of `implied` that are open, up to the first that is false.
    #[inline(never)]
    pub(super) fn imply_all(&mut self, implied: &[Entry]) -> Result<(), Conflict> {
        let (level, stamps) = (self.level(), &mut self.stamps[..]);
        let (values, entries) = (&mut self.values[..], &mut self.entries[..]);
        let (mut length, mut result) = (self.length, Ok(()));
        for batch in implied.chunks(64) {
            let mut open = 0;
            for (bit, &entry) in batch.iter().enumerate() {
                let value = values[entry.literal.index()];
                if value == FALSE {
                    result = Err(Conflict(entry));
                    break;
                }
                values[entry.literal.index()] = TRUE;
                values[(!entry.literal).index()] = FALSE;
                open |= u64::from(value ^ TRUE) << bit;
            }
            for bit in ones(open) {
                entries[length] = batch[bit];
                stamps[batch[bit].literal.variable()] = Stamp { level, position: length as u32 };
                length += 1;
            }
            if result.is_err() {
                break;
            }
        }
        self.length = length;
        result
    }

    /// How many entries belong to `level` and those below it.
    pub(super) fn length_at(&self, level: u32) -> usize {
        self.decisions.get(level as usize).map_or(self.length, |&start| start as usize)
    }

    /// Opens every literal above `level`, and returns their entries.
    #[inline]
    pub(super) fn backtrack(&mut self, level: u32) -> &[Entry] {
        let kept = self.length_at(level);
        let opened = &self.entries[kept..std::mem::replace(&mut self.length, kept)];
        let (values, _) = self.values.as_chunks_mut();
        opened.iter().for_each(|entry| values[entry.literal.variable()] = [OPEN; 2]);
        self.decisions.truncate(level as usize);
        opened
    }
}

/// The places of the bits set in `mask`, in rising order.
#[inline]
pub(super) fn ones(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(place)
    })
}
