//! Which equations are one solution.
//!
//! Two are the same if they differ only by order and brackets, or by where a ×1, ÷1 or +0 sits.
//! Each gets a fingerprint for either relation, and the two relations are closed under each other.

use super::equation::Side;
use super::{Card, Op, Step};

/// A sum's terms and a product's factors are hashed by adding them up, which forgets order and
/// brackets, with subtracted terms and divisors counted negatively, so that `+5−5` cancels.
#[derive(Clone, Copy)]
struct Print {
    /// As a term of a sum.
    term: u64,
    /// As a factor of a product, whatever its sign.
    factor: u64,
    negative: bool,
}

/// SplitMix64's finaliser.
fn mix(mut x: u64) -> u64 {
    x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

impl Print {
    fn card(card: Card) -> Self {
        let hash = mix(card.into());
        Self {
            term: hash,
            factor: hash,
            negative: false,
        }
    }

    #[inline]
    fn join(self, op: Op, right: Self) -> Self {
        match op {
            Op::Add => Self::sum(self.term.wrapping_add(right.term)),
            Op::Subtract => Self::sum(self.term.wrapping_sub(right.term)),
            Op::Multiply | Op::Divide => {
                let factor = match op {
                    Op::Multiply => self.factor.wrapping_add(right.factor),
                    _ => self.factor.wrapping_sub(right.factor),
                };
                let negative = self.negative != right.negative;
                let term = mix(factor ^ 1);
                Self {
                    term: if negative { term.wrapping_neg() } else { term },
                    factor,
                    negative,
                }
            }
        }
    }

    /// `a−b` and `b−a` are one factor with two signs.
    fn sum(term: u64) -> Self {
        Self {
            term,
            factor: mix(term.cast_signed().unsigned_abs() ^ 2),
            negative: term.cast_signed() < 0,
        }
    }
}

/// The two fingerprints of an equation.
#[derive(Clone, Copy)]
pub(super) struct Prints {
    whole: Print,
    /// Without the parts that change nothing.
    core: Print,
}

impl Prints {
    pub(super) fn card(card: Card) -> Self {
        let print = Print::card(card);
        Self {
            whole: print,
            core: print,
        }
    }

    #[inline]
    pub(super) fn join(self, step: Step, right: Self) -> Self {
        Self {
            whole: self.whole.join(step.op, right.whole),
            core: match step.idle_side() {
                Some(Side::Right) => self.core,
                Some(Side::Left) => right.core,
                None => self.core.join(step.op, right.core),
            },
        }
    }
}

/// For each equation, the place of the first one that is the same solution.
pub(super) fn classes(equations: impl ExactSizeIterator<Item = Prints>) -> Vec<usize> {
    let mut first: Vec<usize> = (0..equations.len()).collect();
    let mut prints = Vec::with_capacity(2 * equations.len());
    for (place, Prints { whole, core }) in equations.enumerate() {
        prints.push((whole.term, place));
        if core.term != whole.term {
            prints.push((core.term, place));
        }
    }
    prints.sort_unstable();

    let root = |first: &[usize], mut place: usize| {
        while first[place] != place {
            place = first[place];
        }
        place
    };
    for pair in prints.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        let (a, b) = (root(&first, pair[0].1), root(&first, pair[1].1));
        first[a.max(b)] = a.min(b);
    }
    for place in 0..first.len() {
        first[place] = first[first[place]];
    }
    first
}
