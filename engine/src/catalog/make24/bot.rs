//! Bots that miss what people miss.

use super::{Hand, Move, Rating, solve};
use crate::rng::Rng;
use crate::rules::BotLevel;

/// In percent, that a bot finds an answer at all. Races depend on it.
pub(super) fn odds(difficulty: Rating, level: BotLevel) -> u8 {
    let solved_half_the_time = match level {
        BotLevel::Easy => 1150,
        BotLevel::Normal => 1450,
        BotLevel::Hard => 2100,
    };
    (50 + (solved_half_the_time - i32::from(difficulty.0)) / 8).clamp(3, 99) as u8
}

pub(super) fn choose(hand: &Hand, level: BotLevel, rng: &mut Rng) -> Move {
    let Some(solved) = solve(hand) else {
        return Move::Skip;
    };
    // How often the bot looks for points.
    let polish = match level {
        BotLevel::Easy => 0,
        BotLevel::Normal => 40,
        BotLevel::Hard => 90,
    };
    if !rng.chance(odds(solved.difficulty, level)) {
        Move::Skip
    } else if rng.chance(polish) {
        Move::Answer(solved.best())
    } else {
        Move::Answer(solved.plainest)
    }
}
