//! The 24 puzzle: make exactly 24 from every card, with + − × ÷ and brackets.

mod bot;
mod classic;
mod daily;
mod date;
mod equation;
mod hand;
mod hint;
mod idea;
mod ladder;
mod parse;
pub mod race;
mod rating;
mod ratio;
mod run;
mod run_log;
mod sameness;
mod search;
mod solver;

pub use classic::{Classic, Error, Move, Options, Turn};
pub use daily::{daily_board_is_open, daily_hand, newest_daily};
pub use date::{Date, NotADate};
pub use equation::{Equation, Op, Step, points};
pub use hand::{Card, Difficulty, Hand, HandError, HandSize};
pub use hint::hints;
pub use idea::Idea;
#[doc(hidden)]
pub use ladder::graded;
pub use parse::{Draft, Refusal, check};
pub use rating::Rating;
pub use ratio::Ratio;
pub use run::{Ending, Mode, Outcome, Run, RunError};
pub use run_log::{Action, ReplayError, RunLog, replay};
pub use solver::{Solved, solve};

/// What every equation must make.
pub const TARGET: i32 = 24;
