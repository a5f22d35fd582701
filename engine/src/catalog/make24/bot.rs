//! Bots that miss what people miss.

use super::{Hand, Move, solve};
use crate::rng::Rng;
use crate::rules::BotLevel;

pub(super) fn choose(hand: &Hand, level: BotLevel, rng: &mut Rng) -> Move {
    let Some(solved) = solve(hand) else {
        return Move::Skip;
    };
    // The difficulty that the bot solves half of the time, and how often it then looks for points.
    let (reach, polish) = match level {
        BotLevel::Easy => (1150, 0),
        BotLevel::Normal => (1450, 40),
        BotLevel::Hard => (2100, 90),
    };
    let odds = (50 + (reach - i32::from(solved.difficulty.0)) / 8).clamp(3, 99);
    if !rng.chance(odds as u8) {
        Move::Skip
    } else if rng.chance(polish) {
        Move::Answer(solved.best())
    } else {
        Move::Answer(solved.plainest)
    }
}
