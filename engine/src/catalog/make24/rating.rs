//! How hard people find a hand.
//!
//! Each step of an equation costs some bits, and each bit halves the chance of coming upon the
//! equation. A hand is as easy as all of its equations together. The costs were fitted to people's
//! solving times, as docs/24.md describes.

use super::{Hand, Op, Ratio, Step, TARGET};

/// A hand's difficulty, in hundredths. One whole point more is half as easy to stumble on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u16);

/// No equation is charged more, which leaves a `u64` room to add up any number of them.
const MAX_BITS: u32 = 44;

impl Rating {
    /// From the cost of every equation that solves `hand`.
    pub(super) fn of(hand: &Hand, costs: impl Iterator<Item = u32>) -> Self {
        let ease: u64 = costs.map(|bits| 1 << MAX_BITS.saturating_sub(bits)).sum();
        // Repeated cards leave fewer pairs to try.
        let values = hand
            .cards()
            .iter()
            .fold(0u16, |seen, card| seen | 1 << card);
        let search = 130 * values.count_ones();
        Self((100 * MAX_BITS + search).saturating_sub(log2_hundredths(ease.max(1))) as u16)
    }
}

impl std::fmt::Display for Rating {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

/// In integers, so that every platform grades hands alike.
fn log2_hundredths(x: u64) -> u32 {
    let whole = x.ilog2();
    // Squaring a mantissa in 1..2 doubles its logarithm, which shifts out one bit at a time.
    let mut mantissa = (x << (63 - whole)) >> 32;
    let mut fraction = 0;
    for _ in 0..10 {
        mantissa = (mantissa * mantissa) >> 31;
        let carry = mantissa >> 32;
        fraction = fraction * 2 + carry as u32;
        mantissa >>= carry;
    }
    whole * 100 + fraction * 100 / 1024
}

/// The bits that one step costs.
#[inline]
pub(super) fn cost(step: Step) -> u32 {
    const ANY_STEP: u32 = 2;
    let whole_sides = step.left.is_whole() && step.right.is_whole();
    let by_op = match step.op {
        Op::Add | Op::Subtract if !whole_sides => 7,
        Op::Add | Op::Subtract => 0,
        _ if step.idle_side().is_some() => 0,
        Op::Divide if step.left == step.right => 0,
        Op::Divide => 3,
        Op::Multiply if step.result == Ratio::whole(TARGET) => 2,
        Op::Multiply => 1,
    };
    let by_result = match step.result.numerator() {
        _ if !step.result.is_whole() => 1,
        ..0 => 4,
        0..=4 | 6 | 8 | 12 | TARGET => 0,
        5..=13 => 2,
        14..TARGET => 3,
        _ => 4,
    };
    ANY_STEP + by_op + by_result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logarithms_are_right_to_a_hundredth() {
        for x in [1, 2, 3, 10, 1000, 123_456_789, u64::MAX] {
            let exact = 100.0 * (x as f64).log2();
            assert!((exact - f64::from(log2_hundredths(x))).abs() <= 1.1, "{x}");
        }
    }
}
