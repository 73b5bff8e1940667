//! Locked candidates, as clauses of three literals.
//!
//! Where a line crosses a box, a digit is in the rest of the line just when it is in the rest of
//! the box. So a place in either rest needs *support* from some place in the other. Only supports
//! of one or two places are listed, since longer ones are seldom all ruled out.

use super::groups::Member;

/// If `member` is true then one of `support` is. A support of one member has it twice.
#[derive(Clone, Copy)]
pub(super) struct Supported {
    pub(super) member: Member,
    pub(super) support: [Member; 2],
}

/// The crossings whose segment has several places for a digit. With only one, the groups of the
/// line and the box already say as much.
#[derive(Clone, Default)]
pub(super) struct Crossings {
    /// For each: its places in the segment, in the rest of the line, and in the rest of the box.
    members: Vec<Member>,
    /// For each: how many those are.
    lengths: Vec<[u8; 3]>,
    supported: Vec<Supported>,
}

impl Crossings {
    /// Adds the crossing of a digit's places in a line with those in a box.
    pub(super) fn add(&mut self, in_line: &[Member], in_box: &[Member]) {
        if in_line.iter().filter(|member| in_box.contains(member)).count() < 2 {
            return;
        }
        let (segment, line_rest) = in_line.iter().partition(|member| in_box.contains(member));
        let box_rest = in_box.iter().filter(|member| !in_line.contains(member));
        let parts: [Vec<Member>; 3] = [segment, line_rest, box_rest.copied().collect()];
        self.lengths.push(parts.each_ref().map(|part| part.len() as u8));
        self.members.extend(parts.concat());
    }

    /// Removes the members that do not satisfy `keep`, and lists the supports afresh.
    #[inline]
    pub(super) fn retain(&mut self, keep: impl Fn(Member) -> bool) {
        self.supported.clear();
        let mut read = 0;
        let mut end = 0;
        self.lengths.retain_mut(|lengths| {
            let start = end;
            for length in lengths.iter_mut() {
                let first = end;
                for _ in 0..*length {
                    let member = self.members[read];
                    self.members[end] = member;
                    read += 1;
                    end += usize::from(keep(member));
                }
                *length = (end - first) as u8;
            }
            if lengths[0] < 2 {
                end = start;
                return false;
            }
            let rests = &self.members[start + usize::from(lengths[0])..end];
            let (line_rest, box_rest) = rests.split_at(lengths[1].into());
            for (support, members) in [(line_rest, box_rest), (box_rest, line_rest)] {
                if let [first @ last] | [first, last] = *support {
                    let support = [first, last];
                    self.supported
                        .extend(members.iter().map(|&member| Supported { member, support }));
                }
            }
            true
        });
        self.members.truncate(end);
    }

    /// The clauses, as of the last call of [`Crossings::retain`].
    pub(super) fn supported(&self) -> &[Supported] {
        &self.supported
    }

    /// Gives each member the number that `numbers` has for it.
    pub(super) fn renumber(&mut self, numbers: &[Member]) {
        let clauses = self.supported.iter_mut();
        let in_clauses = clauses.flat_map(|it| it.support.iter_mut().chain([&mut it.member]));
        for member in self.members.iter_mut().chain(in_clauses) {
            *member = numbers[usize::from(*member)];
        }
    }
}
