//! The 24 puzzle: make exactly 24 from every card, with + − × ÷ and brackets.

mod bot;
mod classic;
mod equation;
mod hand;
mod parse;
mod rating;
mod ratio;
mod sameness;
mod search;
mod solver;

pub use classic::{Classic, Error, Move, Options, Turn};
pub use equation::{Equation, Op, Step, points};
pub use hand::{Card, Difficulty, Hand, HandError, HandSize};
pub use parse::{Draft, Refusal, check};
pub use rating::Rating;
pub use ratio::Ratio;
pub use solver::{Solved, solve};

/// What every equation must make.
pub const TARGET: i32 = 24;
