//! Computer players. Each gets only the view that a person in its seat has.

pub(super) mod baseline;
mod belief;
pub(super) mod coach;
mod habit;
mod hand;
mod outlook;
mod playout;
mod search;

use std::time::Duration;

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
    let mv = turn_move(view, level, rng)?;
    Some(perhaps_silent(mv, calls, rng))
}

fn perhaps_silent(mut mv: Move, calls: u8, rng: &mut Rng) -> Move {
    if let Move::Play { uno, .. } | Move::Several { uno, .. } = &mut mv {
        *uno = *uno && rng.chance(calls);
    }
    mv
}

pub(super) fn jump(
    view: View<'_, Uno>,
    level: BotLevel,
    rng: &mut Rng,
) -> Option<(Move, Duration)> {
    let (mv, delay) = jump_and_call(view, level, rng)?;
    Some((perhaps_silent(mv, attention(level).0, rng), delay))
}

/// A quick person needs most of a second to see a twin and tap it, and so does Hard.
pub(super) fn jump_and_call(
    view: View<'_, Uno>,
    level: BotLevel,
    rng: &mut Rng,
) -> Option<(Move, Duration)> {
    let slot = view.twin()?;
    let (soonest, spread) = match level {
        BotLevel::Easy => (1100, 1400),
        BotLevel::Normal => (950, 600),
        BotLevel::Hard => (850, 300),
    };
    let wanted = level == BotLevel::Easy || habit::is_worth_a_jump(view, view.card(slot)?);
    let delay = Duration::from_millis(soonest + rng.below(spread) as u64);
    wanted.then(|| (view.play_and_call(slot, None), delay))
}

/// The bot's move on its turn, with the UNO call made.
pub(super) fn turn_move(view: View<'_, Uno>, level: BotLevel, rng: &mut Rng) -> Option<Move> {
    match level {
        BotLevel::Easy => baseline::easy(view, rng),
        BotLevel::Normal => habit::turn_move(view, rng),
        BotLevel::Hard => search::turn_move(view, rng),
    }
}
