//! The moves that are made for a person: forced, out of time, or gone.

use super::{Card, Colour, Move, Phase, Uno};
use crate::rules::{Slot, View};

/// Drawing at the start of a turn is left to the player even with nothing to play, because that
/// is the moment at which they look over their hand.
pub(super) fn forced(view: View<'_, Uno>) -> Option<Move> {
    let state = view.state;
    let starts_turn = state.phase() == Phase::Turn && state.pending() == 0 && state.can_draw();
    match view.legal_moves()[..] {
        [only @ (Move::Draw | Move::Pass)] if !starts_turn => Some(only),
        _ => None,
    }
}

pub(super) fn timeout(view: View<'_, Uno>) -> Option<Move> {
    let must_go_on =
        matches!(view.state.phase(), Phase::Drawn(_)) && view.check(Move::Pass).is_err();
    match view.playable_cards().next() {
        Some(drawn) if must_go_on => Some(play(view, drawn)),
        _ => without_playing(view),
    }
}

/// Plays the first of its playable cards in the order of faces, which keeps wilds for last and so
/// never bluffs. It always calls, and never catches or challenges.
pub(super) fn stand_in(view: View<'_, Uno>) -> Option<Move> {
    if view.check(Move::Call).is_ok() {
        return Some(Move::Call);
    }
    match view
        .playable_cards()
        .min_by_key(|(slot, card)| (*card, *slot))
    {
        Some(first) => Some(play(view, first)),
        None => without_playing(view),
    }
}

/// Plays a card with a call, naming the commonest colour for a wild.
pub(super) fn play(view: View<'_, Uno>, (slot, card): (Slot, Card)) -> Move {
    view.play_and_call(slot, card.is_wild().then(|| commonest_colour(view)))
}

/// The same, with every card that may go with it.
#[inline]
pub(super) fn play_all(view: View<'_, Uno>, first: (Slot, Card)) -> Move {
    match view.state.options.multi_play {
        true if let Some(cards) = view.run_from(first.0) => view.play_run(cards),
        _ => play(view, first),
    }
}

/// What the seat whose turn it is does if it plays no card.
#[inline]
pub(super) fn without_playing(view: View<'_, Uno>) -> Option<Move> {
    let mv = match view.state.phase() {
        Phase::NameColour => Move::Colour(commonest_colour(view)),
        _ if view.check(Move::Pass).is_ok() => return Some(Move::Pass),
        _ => Move::Draw,
    };
    view.check(mv).is_ok().then_some(mv)
}

/// The last of the colours that tie.
pub(super) fn commonest_colour(view: View<'_, Uno>) -> Colour {
    let held = |colour: &Colour| {
        view.my_cards()
            .filter(|(_, card)| card.colour() == Some(*colour))
            .count()
    };
    Colour::ALL
        .into_iter()
        .max_by_key(held)
        .unwrap_or(Colour::Red)
}
