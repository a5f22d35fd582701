//! Rules of thumb: how Normal plays, and how Hard expects everyone to go on.

use super::hand::Hand;
use crate::catalog::uno::card_set::CardSet;
use crate::catalog::uno::{Card, Move, Uno, defaults};
use crate::rng::Rng;
use crate::rules::View;

/// Normal doubts a +4 from a hand this large, and challenges so many of those in a hundred.
const SUSPICIOUS_HAND: usize = 6;
const CHALLENGES: u8 = 30;

/// What the rules of thumb look at, besides the hand.
#[derive(Debug, Clone, Copy)]
pub struct Situation {
    pub playable: CardSet,
    /// With two seats an action card gives its player another turn.
    pub duel: bool,
    /// How many cards the next seat holds.
    pub next_holds: usize,
}

pub fn turn_move(view: View<'_, Uno>, rng: &mut Rng) -> Option<Move> {
    let state = view.state;
    let suspicious = state
        .wild_four
        .is_some_and(|four| four.held >= SUSPICIOUS_HAND);
    if suspicious && view.check(Move::Challenge).is_ok() && rng.chance(CHALLENGES) {
        return Some(Move::Challenge);
    }
    let hand: Hand = view.my_cards().map(|(_, card)| card).collect();
    let situation = Situation {
        playable: view
            .playable_cards()
            .fold(CardSet::NONE, |set, (_, card)| set | CardSet::of(card)),
        duel: state.order().len() == 2,
        next_holds: state.hand(state.next_seat()).len(),
    };
    let choice = choose(&hand, situation);
    match view
        .playable_cards()
        .find(|(_, card)| Some(*card) == choice)
    {
        Some(card) => Some(defaults::play(view, card)),
        None => defaults::without_playing(view),
    }
}

/// The card to play, if any can be. Wilds wait until nothing else goes, and then a +4 is first.
#[inline]
pub fn choose(hand: &Hand, situation: Situation) -> Option<Card> {
    let playable = hand.faces() & situation.playable;
    let coloured = (playable - CardSet::WILDS).iter();
    coloured
        .max_by_key(|card| appeal(hand, *card, situation))
        .or_else(|| playable.iter().last())
}

/// In tenths of what one more card of the same colour is worth.
#[inline]
fn appeal(hand: &Hand, card: Card, situation: Situation) -> i32 {
    let same_colour = card.colour().map_or(0, |colour| hand.of_colour(colour));
    let same_rank = hand.count(CardSet::like(card)) > 1;
    let action = CardSet::ACTIONS.contains(card);
    let sequence = match (situation.duel, action) {
        // Another turn is a free card, but only with something to follow it.
        (true, true) if same_colour > 1 || same_rank => 35,
        (true, true) => -20,
        // A number held twice covers fewer plays than two different ones, but links two colours.
        (true, false) if same_rank => -10,
        (false, _) if same_rank => 3,
        _ => 0,
    };
    let urgency = if action && situation.next_holds <= 2 {
        20
    } else {
        0
    };
    10 * i32::from(same_colour) + sequence + urgency
}
