//! Rules of thumb: how Normal plays, and how Hard expects everyone to go on.

use super::hand::Hand;
use crate::catalog::uno::card_set::CardSet;
use crate::catalog::uno::house::{SEVEN, ZERO};
use crate::catalog::uno::{Card, Exchange, Move, Uno, defaults};
use crate::rng::Rng;
use crate::rules::{Slot, View};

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

/// The sizes of the hands that a 7 and a 0 would bring, under 7-0.
#[derive(Debug, Clone, Copy)]
pub struct Swaps {
    pub smallest: u8,
    pub previous: u8,
    pub multi_play: bool,
}

impl Swaps {
    fn of(view: View<'_, Uno>) -> Option<Self> {
        let (state, me) = (view.state, view.seat?);
        if !state.options.seven_zero {
            return None;
        }
        let size = |seat| state.hand(seat).len() as u8;
        let mut others = state.order().iter().copied().filter(|seat| *seat != me);
        let round = Exchange::Round(state.direction());
        Some(Self {
            smallest: others.clone().map(size).min()?,
            previous: size(others.find(|seat| state.receiver(round, *seat) == me)?),
            multi_play: state.options.multi_play,
        })
    }

    /// How many cards fewer the exchange that this card starts would leave.
    #[inline]
    pub fn gain(self, hand: &Hand, card: Card) -> i32 {
        let theirs = match card.rank() {
            SEVEN => self.smallest,
            ZERO => self.previous,
            _ => return 0,
        };
        let played = match self.multi_play {
            true => hand.count(CardSet::like(card)),
            false => 1,
        };
        match hand.size() - played {
            0 => 0,
            left => i32::from(left) - i32::from(theirs),
        }
    }

    /// Whether drawing a card would cost less.
    #[inline]
    pub fn is_ruinous(self, hand: &Hand, card: Card) -> bool {
        self.gain(hand, card) < -1
    }
}

pub fn is_worth_a_jump(view: View<'_, Uno>, twin: Card) -> bool {
    let hand: Hand = view.my_cards().map(|(_, card)| card).collect();
    let alone = |swaps| Swaps {
        multi_play: false,
        ..swaps
    };
    Swaps::of(view).is_none_or(|swaps| alone(swaps).gain(&hand, twin) >= 0)
}

pub fn turn_move(view: View<'_, Uno>, rng: &mut Rng) -> Option<Move> {
    let state = view.state;
    let suspicious = state
        .wild_four
        .is_some_and(|four| four.held >= SUSPICIOUS_HAND);
    if suspicious && view.check(Move::Challenge).is_ok() && rng.chance(CHALLENGES) {
        return Some(Move::Challenge);
    }
    match card_to_play(view) {
        Some(card) => Some(defaults::play_all(view, card)),
        None => defaults::without_playing(view),
    }
}

#[inline]
pub fn card_to_play(view: View<'_, Uno>) -> Option<(Slot, Card)> {
    let state = view.state;
    let hand: Hand = view.my_cards().map(|(_, card)| card).collect();
    let situation = Situation {
        playable: view
            .playable_cards()
            .fold(CardSet::NONE, |set, (_, card)| set | CardSet::of(card)),
        duel: state.order().len() == 2,
        next_holds: state.hand(state.next_seat()).len(),
    };
    let choice = match Swaps::of(view) {
        Some(swaps) => choose_with_swaps(&hand, situation, swaps),
        None => choose(&hand, situation),
    };
    view.playable_cards()
        .find(|(_, card)| Some(*card) == choice)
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

/// The same under 7-0, where a card that would give a good hand away is held back.
pub fn choose_with_swaps(hand: &Hand, situation: Situation, swaps: Swaps) -> Option<Card> {
    let playable = hand.faces() & situation.playable;
    let coloured = (playable - CardSet::WILDS).iter();
    coloured
        .filter(|card| !swaps.is_ruinous(hand, *card))
        .max_by_key(|card| appeal(hand, *card, situation) + 25 * swaps.gain(hand, *card))
        .or_else(|| (playable & CardSet::WILDS).iter().last())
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
