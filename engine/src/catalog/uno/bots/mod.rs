//! Computer players. Each gets only the view that a person in its seat has.

pub(super) mod baseline;
mod belief;
mod habit;
mod hand;
mod outlook;
mod playout;
mod search;

use super::{Move, Phase, Uno};
use crate::rng::Rng;
use crate::rules::{BotLevel, View};

/// How often, in a hundred, a bot remembers to call UNO and notices that another seat has not.
fn attention(level: BotLevel) -> (u8, u8) {
    match level {
        BotLevel::Easy => (70, 30),
        BotLevel::Normal => (92, 70),
        BotLevel::Hard => (100, 100),
    }
}

pub(super) fn bot_move(view: View<'_, Uno>, level: BotLevel, rng: &mut Rng) -> Option<Move> {
    let (calls, catches) = attention(level);
    if let Phase::Window { seat, .. } = view.state.phase() {
        // A bot that forgot to call with its play does not remember a moment later.
        let mv = match view.seat == Some(seat) {
            true => (level == BotLevel::Hard).then_some(Move::Call),
            false => {
                (!view.state.called().contains(seat) && rng.chance(catches)).then_some(Move::Catch)
            }
        };
        return mv.filter(|mv| view.check(*mv).is_ok());
    }
    let mut mv = turn_move(view, level, rng)?;
    if let Move::Play { uno, .. } = &mut mv {
        *uno = *uno && rng.chance(calls);
    }
    Some(mv)
}

/// The bot's move on its turn, with the UNO call made.
pub(super) fn turn_move(view: View<'_, Uno>, level: BotLevel, rng: &mut Rng) -> Option<Move> {
    match level {
        BotLevel::Easy => baseline::easy(view, rng),
        BotLevel::Normal => habit::turn_move(view, rng),
        BotLevel::Hard => search::turn_move(view, rng),
    }
}
