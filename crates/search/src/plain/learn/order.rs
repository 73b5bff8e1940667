//! Which variable to decide next: the open one most active in recent conflicts.
//!
//! A conflict assigns and reopens hundreds of variables for each one that is decided, so a heap
//! would do most of its work for nothing. Here a shallow tree holds an upper bound on the activity
//! of the open variables below each node, and a bound is made exact only when it looks the best.

/// Children of a node.
const FAN_OUT: usize = 32;

/// A variable starts as if it had been bumped this many times, so that weights guide the opening.
const HEAD_START: f32 = 10.0;

/// Activities are scaled down when a bump is worth this much.
const LARGEST_BUMP: f32 = 1e20;

/// The bound of a node with no open variable below it. Activities are positive, and positive
/// floats compare as their bits do.
const CLOSED: u32 = 0;

pub(super) struct Order {
    /// By variable.
    activities: Vec<f32>,
    /// By variable: what a bump is scaled by.
    weights: Vec<f32>,
    /// The tree's tiers, from the parents of variables up to a tier of at most `FAN_OUT` nodes.
    bounds: Vec<Vec<u32>>,
    bump: f32,
    growth: f32,
}

impl Order {
    /// Weights must be positive. Each conflict scales the earlier ones' worth by `decay`.
    pub(super) fn new(weights: Vec<f32>, decay: f32) -> Order {
        let activities: Vec<f32> = weights.iter().map(|weight| weight * HEAD_START).collect();
        let mut bounds = vec![vec![u32::MAX; activities.len().div_ceil(FAN_OUT)]];
        while let Some(nodes) = bounds.last().map(Vec::len).filter(|&nodes| nodes > 4 * FAN_OUT) {
            bounds.push(vec![u32::MAX; nodes.div_ceil(FAN_OUT)]);
        }
        Order { activities, weights, bounds, bump: 1.0, growth: decay.recip() }
    }

    /// Raises the activity of `variable`, which must not be open.
    #[inline]
    pub(super) fn bump(&mut self, variable: usize) {
        self.activities[variable] += self.bump * self.weights[variable];
    }

    /// A number that is greater for a more active variable.
    pub(super) fn rank(&self, variable: usize) -> u32 {
        self.activities[variable].to_bits()
    }

    /// Makes later bumps worth more than earlier ones.
    pub(super) fn decay(&mut self) {
        self.bump *= self.growth;
        if self.bump > LARGEST_BUMP {
            self.bump /= LARGEST_BUMP;
            for activity in &mut self.activities {
                *activity = (*activity / LARGEST_BUMP).max(f32::MIN_POSITIVE);
            }
        }
    }

    #[inline(never)]
    pub(super) fn reopen(&mut self, variables: impl Iterator<Item = usize> + Clone) {
        for (tier, height) in self.bounds.iter_mut().zip(1..) {
            let (tier, activities) = (&mut tier[..], &self.activities[..]);
            for variable in variables.clone() {
                let bound = &mut tier[variable >> (height * FAN_OUT.ilog2())];
                *bound = activities[variable].to_bits().max(*bound);
            }
        }
    }

    /// The most active of the variables that satisfy `is_open`.
    pub(super) fn best(&mut self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        loop {
            let top = self.bounds.last()?;
            let (mut node, promised) = greatest(top.iter().copied());
            if promised == CLOSED {
                return None;
            }
            for tier in self.bounds.iter().rev().skip(1) {
                node = node * FAN_OUT + greatest(children(tier, node).iter().copied()).0;
            }
            let first = node * FAN_OUT;
            let activities = children(&self.activities, node).iter().zip(first..);
            let (child, mut bound) = greatest(
                activities
                    .map(|(activity, variable)| activity.to_bits() * u32::from(is_open(variable))),
            );
            if bound == promised {
                return Some(first + child);
            }
            for tier in &mut self.bounds {
                tier[node] = bound;
                node /= FAN_OUT;
                bound = children(tier, node).iter().copied().max().unwrap_or(CLOSED);
            }
        }
    }
}

fn children<T>(tier: &[T], parent: usize) -> &[T] {
    &tier[parent * FAN_OUT..tier.len().min((parent + 1) * FAN_OUT)]
}

/// The place and value of the greatest, found with no branch to mispredict.
#[inline]
fn greatest(values: impl Iterator<Item = u32>) -> (usize, u32) {
    let keys = values.zip(0..).map(|(value, place)| u64::from(value) << 32 | place);
    let key = keys.fold(0, u64::max);
    (key as u32 as usize, (key >> 32) as u32)
}
