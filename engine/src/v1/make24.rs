//! Version 1 of [`catalog::make24`](crate::catalog::make24), which differs only in two answers.

use std::time::Duration;

pub use crate::catalog::make24::*;

const LATE_ANSWERS: Duration = Duration::from_secs(3600);

/// Whether this Unix time is within `date` in UTC, or the hour after it.
pub fn daily_board_is_open(date: Date, unix: Duration) -> bool {
    (date.start()..=date.end() + LATE_ANSWERS).contains(&unix)
}

/// Judges a typed answer to `hand`. A number alone is a wrong answer, and no slip.
pub fn check(text: &str, hand: &Hand) -> Result<Equation, Refusal> {
    match crate::catalog::make24::check(text, hand) {
        Err(Refusal::NoOperator) => {
            let equation = Equation::read(text, hand)?;
            equation.check(hand).map(|_| equation)
        }
        verdict => verdict,
    }
}
