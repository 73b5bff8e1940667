//! The groups of a node, filed by size.
//!
//! A loop over groups of one size has no branch to mispredict, and the compiler can unroll it.

/// A candidate's number within a node.
pub(super) type Member = u16;

/// The most candidates that a node may have. Its matrix then takes 2 MiB.
pub(super) const MOST_CANDIDATES: usize = 4096;

/// The place of `member` in a table of [`MOST_CANDIDATES`]. The remainder spares a bounds check.
#[inline(always)]
pub(super) fn slot(member: Member) -> usize {
    usize::from(member) % MOST_CANDIDATES
}

/// Sets of candidates of which exactly one is true.
#[derive(Clone, Default)]
pub(super) struct Groups {
    /// By size: the members of each group of that size, in turn.
    by_size: Vec<Vec<Member>>,
}

impl Groups {
    /// `members` must not be empty.
    #[inline]
    pub(super) fn add(&mut self, members: &[Member]) {
        if self.by_size.len() <= members.len() {
            self.by_size.resize(members.len() + 1, Vec::new());
        }
        self.by_size[members.len()].extend_from_slice(members);
    }

    /// Each size from 2 up, with the members of its groups in turn.
    #[inline]
    pub(super) fn by_size(&self) -> impl Iterator<Item = (usize, &[Member])> {
        self.by_size.iter().map(Vec::as_slice).enumerate().skip(2)
    }

    /// Each group of several members, smallest first.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = &[Member]> {
        self.by_size().flat_map(|(size, members)| members.chunks_exact(size))
    }

    /// Removes the members that are not `open`, which is all ones or 0 for each. Returns false, and
    /// stops, if that empties a group.
    #[inline(always)]
    pub(super) fn retain(&mut self, open: &[u8; MOST_CANDIDATES]) -> bool {
        for size in 2..self.by_size.len() {
            let (smaller, rest) = self.by_size.split_at_mut(size);
            let members = &mut rest[0];
            let mut start = 0;
            loop {
                // With a constant size, the compiler unrolls the loop over a group.
                start = match size {
                    2 => first_changed(members, start, 2, open),
                    3 => first_changed(members, start, 3, open),
                    4 => first_changed(members, start, 4, open),
                    5 => first_changed(members, start, 5, open),
                    6 => first_changed(members, start, 6, open),
                    _ => first_changed(members, start, size, open),
                };
                let Some(group) = members.get_mut(start..start + size) else { break };
                let mut kept = 0;
                for index in 0..size {
                    let member = group[index];
                    group[kept] = member;
                    kept += usize::from(open[slot(member)] & 1);
                }
                if kept == 0 {
                    return false;
                }
                smaller[kept].extend_from_slice(&group[..kept]);
                let last = members.len() - size;
                members.copy_within(last.., start);
                members.truncate(last);
            }
        }
        true
    }

    /// Removes a group that has one member, and returns the member.
    #[inline]
    pub(super) fn pop_single(&mut self) -> Option<Member> {
        self.by_size.get_mut(1)?.pop()
    }

    /// Gives each member the number that `numbers` has for it.
    pub(super) fn renumber(&mut self, numbers: &[Member]) {
        for member in self.by_size.iter_mut().flatten() {
            *member = numbers[usize::from(*member)];
        }
    }
}

/// Where the first group from `start` on that has lost a member is, or else the end.
#[inline(always)]
fn first_changed(
    members: &[Member],
    start: usize,
    size: usize,
    open: &[u8; MOST_CANDIDATES],
) -> usize {
    let mut end = start;
    while let Some(group) = members.get(end..end + size)
        && group.iter().fold(1, |all, &member| all & open[slot(member)]) != 0
    {
        end += size;
    }
    end
}
