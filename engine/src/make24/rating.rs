//! How hard people find a hand.

use super::{Equation, Op, Step};

/// A hand's difficulty, in hundredths. One whole point more is half as easy to stumble on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u16);

/// The ease of a step that everyone sees at once.
const OBVIOUS: u64 = 256;
const MAX_STEPS: u32 = 4;

impl Rating {
    /// From the summed [`ease`] of every way to solve the hand.
    pub(super) fn from_ease(total: u64) -> Self {
        let ceiling = log2_hundredths(OBVIOUS.pow(MAX_STEPS) << 10);
        Self(ceiling.saturating_sub(log2_hundredths(total.max(1))) as u16)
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

/// How readily a person comes upon this very equation: the product of its steps' ease.
pub(super) fn ease(equation: &Equation) -> u64 {
    let (_, ease) = equation.fold_steps(|_| 1, |a, step, b| a * b * step_ease(step));
    ease * OBVIOUS.pow(MAX_STEPS - equation.ops().count() as u32)
}

fn step_ease(step: Step) -> u64 {
    let by_op = match step.op {
        Op::Add | Op::Multiply => OBVIOUS,
        Op::Subtract => 180,
        Op::Divide => 90,
    };
    let by_result = match step.result.numerator() {
        _ if !step.result.is_whole() => 16,
        ..0 => 16,
        0..=24 => OBVIOUS,
        25..=48 => 128,
        _ => 48,
    };
    by_op * by_result / OBVIOUS
}
