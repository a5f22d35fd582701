//! Bots that play whenever they can and give it no thought.

use crate::catalog::uno::card_set::CardSet;
use crate::catalog::uno::{Card, Colour, Move, Phase, Uno, defaults};
use crate::rng::Rng;
use crate::rules::{Slot, View};

/// Any playable card but a bluff, and any colour.
#[inline]
pub fn random(view: View<'_, Uno>, rng: &mut Rng) -> Option<Move> {
    match any_honest_card(view, rng) {
        Some((slot, card)) => {
            Some(view.play_and_call(slot, card.is_wild().then(|| any_colour(rng))))
        }
        None => without_playing(view, rng),
    }
}

/// Any playable coloured card; else a Wild with any colour; else a +4 with the commonest.
pub fn simple(view: View<'_, Uno>, rng: &mut Rng) -> Option<Move> {
    if let Some((slot, _)) = any_playable(view, CardSet::WILDS, rng) {
        return Some(view.play_and_call(slot, None));
    }
    match view.playable_cards().min_by_key(|(_, card)| *card) {
        Some((slot, Card::WILD)) => Some(view.play_and_call(slot, Some(any_colour(rng)))),
        Some(four) => Some(defaults::play(view, four)),
        None => without_playing(view, rng),
    }
}

/// Any playable card but a bluff, with all of its number, and the commonest colour.
pub fn easy(view: View<'_, Uno>, rng: &mut Rng) -> Option<Move> {
    match any_honest_card(view, rng) {
        Some(card) => Some(defaults::play_all(view, card)),
        None => defaults::without_playing(view),
    }
}

#[inline]
fn any_honest_card(view: View<'_, Uno>, rng: &mut Rng) -> Option<(Slot, Card)> {
    let choice = any_playable(view, CardSet::NONE, rng)?;
    match choice.1 == Card::WILD_FOUR && view.four_would_bluff() {
        true => any_playable(view, CardSet::of(Card::WILD_FOUR), rng),
        false => Some(choice),
    }
}

#[inline]
fn any_playable(view: View<'_, Uno>, except: CardSet, rng: &mut Rng) -> Option<(Slot, Card)> {
    let (slots, wanted) = (view.slots_on_offer(), view.state.playable() - except);
    // Which cards go is a matter of chance, so they are gathered with no branch to mispredict.
    let (mut places, mut count) = (0u128, 0);
    for slot in slots.iter().rev() {
        let goes = wanted.contains(view.card(*slot)?);
        places = places << 1 | u128::from(goes);
        count += usize::from(goes);
    }
    if count == 0 {
        return None;
    }
    for _ in 0..rng.below(count) {
        places &= places - 1;
    }
    let slot = slots[places.trailing_zeros() as usize];
    Some((slot, view.card(slot)?))
}

#[inline]
fn without_playing(view: View<'_, Uno>, rng: &mut Rng) -> Option<Move> {
    match view.state.phase() {
        Phase::NameColour => Some(Move::Colour(any_colour(rng))),
        _ => defaults::without_playing(view),
    }
}

fn any_colour(rng: &mut Rng) -> Colour {
    Colour::ALL[rng.below(Colour::ALL.len())]
}
