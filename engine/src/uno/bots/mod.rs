//! Computer players. Each gets only the view that a person in its seat has.

use super::{Move, Phase, Rank, Uno, defaults};
use crate::game::{BotLevel, View};
use crate::rng::Rng;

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

fn turn_move(view: View<'_, Uno>, level: BotLevel, rng: &mut Rng) -> Option<Move> {
    let mut playable = view.playable_cards();
    let choice = match level {
        BotLevel::Easy => playable.nth(rng.below(view.playable_cards().count())),
        BotLevel::Normal | BotLevel::Hard => playable.max_by_key(|(_, card)| {
            let same_colour = view
                .my_cards()
                .filter(|(_, held)| held.colour() == card.colour());
            (
                !card.is_wild(),
                card.rank() != Rank::WildFour,
                same_colour.count(),
            )
        }),
    };
    match choice {
        Some(card) => Some(defaults::play(view, card)),
        None => defaults::without_playing(view),
    }
}
