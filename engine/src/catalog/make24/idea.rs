//! The idea behind a solution, as a teacher would name it.

use super::{Equation, Op, Ratio, Step, TARGET};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Idea {
    ThreeEights,
    FourSixes,
    TwoTwelves,
    Sum,
    /// A product above 24, less the rest.
    Difference,
    /// A multiple of 24, divided down.
    Quotient,
    Fraction,
}

impl Idea {
    pub const ALL: &[Self] = &[
        Self::ThreeEights,
        Self::FourSixes,
        Self::TwoTwelves,
        Self::Sum,
        Self::Difference,
        Self::Quotient,
        Self::Fraction,
    ];

    /// The step that first makes 24 names the idea: the rest only uses up spare cards.
    pub fn of(solution: &Equation) -> Self {
        let steps = solution.steps();
        let makes_it = |step: &&Step| step.result == Ratio::whole(TARGET);
        let has_product = |step: &Step| {
            step.op == Op::Multiply
                && step.idle_side().is_none()
                && step.result.numerator() > TARGET
        };
        match steps.iter().find(makes_it) {
            _ if solution.needs_fraction() => Self::Fraction,
            Some(step) if step.op == Op::Multiply => Self::of_factors(step),
            Some(step) if step.op == Op::Divide => Self::Quotient,
            _ if steps.iter().any(has_product) => match solution.ops().any(|op| op == Op::Subtract)
            {
                true => Self::Difference,
                false => Self::Sum,
            },
            _ => Self::Sum,
        }
    }

    fn of_factors(step: &Step) -> Self {
        let is_whole = step.left.is_whole() && step.right.is_whole();
        match step.left.numerator().abs() {
            3 | 8 if is_whole => Self::ThreeEights,
            4 | 6 if is_whole => Self::FourSixes,
            2 | 12 if is_whole => Self::TwoTwelves,
            _ => Self::Quotient,
        }
    }
}
