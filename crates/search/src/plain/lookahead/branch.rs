//! Where to branch: on the group whose members each rule out many candidates.

use super::groups::{Groups, Member};
use super::matrix::Matrix;
use crate::vector::{Plane, compiled};

/// Larger groups are not considered if there is a smaller one.
const LARGEST_GROUP: usize = 3;

/// The group to branch on, and its member that rules out least, which is the likeliest to be true.
pub(super) fn choose<'a, P: Plane>(
    matrix: &Matrix,
    groups: &'a Groups,
    open: &[u64],
) -> (&'a [Member], Member) {
    compiled!(P, {
        let mut best = (f32::INFINITY, &[][..], 0);
        for group in groups.iter() {
            if group.len() > LARGEST_GROUP.max(best.1.len()) && !best.1.is_empty() {
                break;
            }
            // The reciprocal of what a member rules out stands for the size of its subtree.
            let mut subtrees = 0.0;
            let mut likeliest = (u32::MAX, 0);
            for &member in group {
                let ruled_out = matrix.ruled_out::<P>(member, open);
                subtrees += (ruled_out as f32).recip();
                likeliest = likeliest.min((ruled_out, member));
            }
            let score = subtrees * (group.len() as f32).sqrt();
            if score < best.0 {
                best = (score, group, likeliest.1);
            }
        }
        (best.1, best.2)
    })
}
