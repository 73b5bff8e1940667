//! Failed-literal probing of many candidates at once.
//!
//! Each lane assumes that its column's candidate is true, and propagates singles and locked
//! candidates. It starts from its column of the matrix, which holds all that it found before, and
//! leaves there what it finds now. A lane that meets a contradiction has shown its candidate false.

use super::groups::{Groups, MOST_CANDIDATES, Member, slot};
use super::locked::Supported;
use super::matrix::Storage;
use crate::vector::{Plane, compiled};

/// The sweeps of one probe, by the largest group that each visits. Small groups cost least and
/// yield most. A probe does not wait for its lanes to stall, since the next goes on from there.
const SWEEPS: [usize; 6] = [usize::MAX, 3, usize::MAX, 3, usize::MAX, 3];

/// For one candidate: the lanes in which it may be true, and those in which it may be false.
type Domain<P> = [P; 2];

type Domains<P> = [Domain<P>; MOST_CANDIDATES];

/// Room for the domains of one strip.
pub(super) struct Prober(Box<Domains<Storage>>);

impl Prober {
    pub(super) fn new() -> Prober {
        Prober(bytemuck::zeroed_box())
    }

    /// Probes the candidates of `strip`, of which the first is `first`. Returns the lanes that have
    /// met no contradiction.
    pub(super) fn probe<P: Plane>(
        &mut self,
        strip: &mut [P],
        first: usize,
        groups: &Groups,
        supported: &[Supported],
    ) -> P {
        compiled!(P, {
            let domains: &mut [Domain<P>] = bytemuck::cast_slice_mut(&mut self.0[..]);
            let domains: &mut Domains<P> = domains.first_chunk_mut().expect("no plane is wider");
            for (domain, &plane) in domains.iter_mut().zip(&*strip) {
                *domain = [plane, P::all()];
            }
            for (lane, [_, may_be_false]) in domains[first..][..P::LANES].iter_mut().enumerate() {
                may_be_false.words_mut()[lane / 64] = !(1 << (lane % 64));
            }
            for (index, &largest) in SWEEPS.iter().enumerate() {
                if index > 0 && largest == usize::MAX {
                    propagate_supports(domains, supported);
                }
                sweep(domains, groups, largest);
            }
            let mut consistent = P::all();
            for (plane, &[may_be_true, may_be_false]) in strip.iter_mut().zip(&*domains) {
                *plane = may_be_true;
                consistent = consistent & (may_be_true | may_be_false);
            }
            consistent
        })
    }
}

#[inline(always)]
fn propagate_supports<P: Plane>(domains: &mut Domains<P>, supported: &[Supported]) {
    for &Supported { member, support: [one, other] } in supported {
        let has_support = domains[slot(one)][0] | domains[slot(other)][0];
        let [may_be_true, _] = &mut domains[slot(member)];
        *may_be_true = *may_be_true & has_support;
    }
}

/// Propagates once in each group of up to `largest` members.
#[inline(always)]
fn sweep<P: Plane>(domains: &mut Domains<P>, groups: &Groups, largest: usize) {
    for (size, members) in groups.by_size() {
        match size {
            _ if size > largest => break,
            2 => propagate_small::<P, 2>(domains, members),
            3 => propagate_small::<P, 3>(domains, members),
            4 => propagate_small::<P, 4>(domains, members),
            5 => propagate_small::<P, 5>(domains, members),
            6 => propagate_small::<P, 6>(domains, members),
            7 => propagate_small::<P, 7>(domains, members),
            _ => {
                for group in members.chunks_exact(size) {
                    propagate_large(domains, group);
                }
            }
        }
    }
}

/// A member may be true only if all the others may be false, and may be false only if another may
/// be true. This joins the domains of the members before each one, and then of those after it.
#[inline(always)]
fn propagate_small<P: Plane, const SIZE: usize>(domains: &mut Domains<P>, members: &[Member]) {
    for group in members.as_chunks::<SIZE>().0 {
        let mut before = [[P::none(), P::all()]; SIZE];
        for index in 1..SIZE {
            before[index] = join(before[index - 1], domains[slot(group[index - 1])]);
        }
        let mut after = [P::none(), P::all()];
        for index in (0..SIZE).rev() {
            let domain = &mut domains[slot(group[index])];
            let [some_true, all_false] = join(before[index], after);
            after = join(after, *domain);
            *domain = [domain[0] & all_false, domain[1] & some_true];
        }
    }
}

/// Of two sets of members: where some member may be true, and where all may be false.
#[inline(always)]
fn join<P: Plane>(one: Domain<P>, other: Domain<P>) -> Domain<P> {
    [one[0] | other[0], one[1] & other[1]]
}

/// The same rule for a group of any size, by counting up to two.
#[inline(always)]
fn propagate_large<P: Plane>(domains: &mut Domains<P>, group: &[Member]) {
    let [mut one_possible, mut two_possible, mut one_true, mut two_true] = [P::none(); 4];
    for &member in group {
        let [may_be_true, may_be_false] = domains[slot(member)];
        two_possible = two_possible | (one_possible & may_be_true);
        one_possible = one_possible | may_be_true;
        two_true = two_true | (one_true - may_be_false);
        one_true = one_true | !may_be_false;
    }
    for &member in group {
        let [may_be_true, may_be_false] = domains[slot(member)];
        let other_true = two_true | (one_true & may_be_false);
        let other_possible = two_possible | (one_possible - may_be_true);
        domains[slot(member)] = [may_be_true - other_true, may_be_false & other_possible];
    }
}
