//! Exact arithmetic.

use super::Op;

/// A fraction in lowest terms. Five cards keep both of its parts far inside an `i32`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ratio {
    numerator: i32,
    denominator: i32,
}

impl Ratio {
    pub const fn whole(number: i32) -> Self {
        Self {
            numerator: number,
            denominator: 1,
        }
    }

    /// Carries the sign.
    pub(crate) fn numerator(self) -> i32 {
        self.numerator
    }

    pub(crate) fn is_whole(self) -> bool {
        self.denominator == 1
    }

    /// `None` for a division by zero.
    #[inline]
    pub(super) fn apply(self, op: Op, right: Self) -> Option<Self> {
        let (top, bottom) = op.unreduced(
            (self.numerator, self.denominator),
            (right.numerator, right.denominator),
        );
        match bottom {
            0 => None,
            1 => Some(Self::whole(top)),
            _ => {
                let common = gcd(top.abs(), bottom.abs()) * bottom.signum();
                Some(Self {
                    numerator: top / common,
                    denominator: bottom / common,
                })
            }
        }
    }
}

fn gcd(mut a: i32, mut b: i32) -> i32 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl std::fmt::Display for Ratio {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sign = if self.numerator < 0 { "−" } else { "" };
        write!(f, "{sign}{}", self.numerator.abs())?;
        if !self.is_whole() {
            write!(f, "/{}", self.denominator)?;
        }
        Ok(())
    }
}
