//! What one seat can work out about the cards that it cannot see.

use super::hand::Hand;
use crate::catalog::uno::card_set::CardSet;
use crate::catalog::uno::state::SEATS;
use crate::catalog::uno::{Card, Cause, Colour, Event, Uno};
use crate::rng::Rng;
use crate::rules::{Seat, Seats, Slot, View};

/// How many future draws a guess holds. A longer playout goes round them again.
pub const STOCK: usize = 32;

/// How many times in a hundred a face is let through against a strong clue, and a weak one.
const UNLIKELY: u8 = 3;
const DOUBTFUL: u8 = 35;

/// After this many refusals in a row a hidden card takes any face, since clues can mislead.
const MAX_TRIES: usize = 64;

/// One way that the cards might lie.
#[derive(Debug, Clone)]
pub struct Guess {
    /// By seat.
    pub hands: [Hand; SEATS],
    pub stock: [Card; STOCK],
}

/// A card in another seat's hand, and the faces that its holder's play speaks against.
#[derive(Debug, Clone, Copy)]
struct Hidden {
    seat: Seat,
    slot: Slot,
    /// The holder drew when such a card could have been played, or denied it with a +4.
    unlikely: CardSet,
    /// The holder spent a wild when such a card could have been played.
    doubtful: CardSet,
}

#[derive(Debug, Clone)]
pub struct Belief {
    known: [Hand; SEATS],
    hidden: Vec<Hidden>,
    /// Every card that is neither discarded nor in sight.
    unseen: Vec<Card>,
    /// What follows the pile: the discards.
    recycled: Vec<Card>,
}

impl Belief {
    pub fn new(view: View<'_, Uno>) -> Self {
        let state = view.state;
        let mut known = [Hand::EMPTY; SEATS];
        let mut hidden = Vec::new();
        let mut seen: Hand = state.discards().collect();
        for &seat in state.order() {
            for &slot in state.hand(seat) {
                match view.card(slot) {
                    Some(card) => {
                        known[seat.index()].add(card);
                        seen.add(card);
                    }
                    None => hidden.push(Hidden {
                        seat,
                        slot,
                        unlikely: CardSet::NONE,
                        doubtful: CardSet::NONE,
                    }),
                }
            }
        }
        let unseen = Card::deck().filter(|card| {
            let in_sight = seen.copies(*card) > 0;
            if in_sight {
                seen.remove(*card);
            }
            !in_sight
        });
        let mut belief = Self {
            known,
            hidden,
            unseen: unseen.collect(),
            recycled: state.discards().collect(),
        };
        belief.read_history(state);
        if state.options.seven_zero {
            belief.remember_handed(view);
        }
        belief
    }

    /// Follows the hand that the viewer last handed over, less what has been played from it.
    fn remember_handed(&mut self, view: View<'_, Uno>) -> Option<()> {
        let (state, me) = (view.state, view.seat?);
        let events = state.history().events();
        let gave = |event: &Event| matches!(event, Event::Exchanged(how) if state.receiver(*how, me) != me);
        let mut cards = Vec::from_iter(view.handed_over().filter_map(Card::from_id));
        let mut holder = me;
        for event in &events[events.iter().rposition(gave)?..] {
            match *event {
                Event::Exchanged(how) => holder = state.receiver(how, holder),
                Event::Played { seat, card, .. } if seat == holder => {
                    if let Some(place) = cards.iter().position(|held| *held == card) {
                        cards.swap_remove(place);
                    }
                }
                _ => {}
            }
        }
        // A hand's oldest slots come first. A dealer may have replaced the cards of a seat that left.
        for card in cards {
            let slot = self.hidden.iter().position(|it| it.seat == holder)?;
            let copy = self.unseen.iter().position(|unseen| *unseen == card)?;
            self.hidden.remove(slot);
            self.known[holder.index()].add(self.unseen.swap_remove(copy));
        }
        Some(())
    }

    /// Slots count up, so a clue concerns exactly the slots that were dealt before it.
    fn read_history(&mut self, state: &Uno) {
        let events = state.history().events();
        let drawn = |event: &Event| match event {
            Event::Drew { count, .. } => u32::from(*count),
            _ => 0,
        };
        let mut dealt = state.next_slot - events.iter().map(drawn).sum::<u32>();
        let mut top = Card::WILD;
        let mut active: Option<Colour> = None;
        let mut bluffers = Seats::NONE;
        // By seat: the slots dealt before its latest +4, and the colour that it denied holding.
        let mut claims = [(0, CardSet::NONE); SEATS];
        let mut holders = holders_now(state);
        for event in events {
            let now = |seat: Seat| holders[seat.index()];
            let matching = active.map_or(CardSet::NONE, |colour| CardSet::matching(top, colour));
            match *event {
                Event::Turned(card) => (top, active) = (card, card.colour()),
                Event::ColourNamed { colour, .. } => active = Some(colour),
                Event::Played {
                    seat,
                    slot,
                    card,
                    colour,
                } => {
                    let (held_then, denied) = claims[seat.index()];
                    if slot.0 < held_then && denied.contains(card) {
                        bluffers.insert(seat);
                    }
                    if card.is_wild() && !bluffers.contains(seat) {
                        self.note(now(seat), dealt, CardSet::NONE, matching - CardSet::WILDS);
                    }
                    if card == Card::WILD_FOUR
                        && state.options.challenge
                        && !bluffers.contains(seat)
                    {
                        let denied = active.map_or(CardSet::NONE, CardSet::of_colour);
                        claims[seat.index()] = (dealt, denied);
                        self.note(now(seat), dealt, denied, CardSet::NONE);
                    }
                    (top, active) = (card, Some(colour));
                }
                Event::Passed(seat)
                | Event::Drew {
                    seat,
                    cause: Cause::Turn,
                    ..
                } => {
                    self.note(now(seat), dealt, matching, CardSet::NONE);
                }
                Event::Drew {
                    seat,
                    cause: Cause::Penalty,
                    ..
                } if state.options.stacking => {
                    self.note(now(seat), dealt, CardSet::stacking_on(top), CardSet::NONE);
                }
                Event::Challenged {
                    accused,
                    bluff: true,
                    ..
                } => bluffers.insert(accused),
                Event::Exchanged(how) => {
                    let before = holders;
                    for &seat in state.order() {
                        holders[state.receiver(how, seat).index()] = before[seat.index()];
                    }
                    claims = [(0, CardSet::NONE); SEATS];
                }
                _ => {}
            }
            dealt += drawn(event);
        }
    }

    fn note(&mut self, seat: Seat, dealt: u32, unlikely: CardSet, doubtful: CardSet) {
        for card in &mut self.hidden {
            if card.seat == seat && card.slot.0 < dealt {
                card.unlikely = card.unlikely | unlikely;
                card.doubtful = card.doubtful | doubtful;
            }
        }
    }

    /// Deals the unseen cards at random, in keeping with the clues.
    pub fn guess(&mut self, rng: &mut Rng) -> Guess {
        let mut hands = self.known;
        let mut pool = &mut self.unseen[..];
        for hidden in &self.hidden {
            let Some(card) = take(&mut pool, rng, |card, rng| hidden.could_be(card, rng)) else {
                break;
            };
            hands[hidden.seat.index()].add(card);
        }
        let stock = std::array::from_fn(|_| {
            take(&mut pool, rng, |_, _| true)
                .or_else(|| rng.pick(&self.recycled).copied())
                .unwrap_or(Card::WILD)
        });
        Guess { hands, stock }
    }
}

/// Who now holds the hand that each seat had when the history began.
fn holders_now(state: &Uno) -> [Seat; SEATS] {
    let mut holders = std::array::from_fn(|seat| Seat(seat as u8));
    if state.options.seven_zero {
        for event in state.history().events() {
            if let Event::Exchanged(how) = event {
                holders = holders.map(|holder| state.receiver(*how, holder));
            }
        }
    }
    holders
}

impl Hidden {
    #[inline]
    fn could_be(&self, card: Card, rng: &mut Rng) -> bool {
        if self.unlikely.contains(card) {
            rng.chance(UNLIKELY)
        } else {
            !self.doubtful.contains(card) || rng.chance(DOUBTFUL)
        }
    }
}

/// Takes a random card that `fits` out of the pool.
#[inline]
fn take(
    pool: &mut &mut [Card],
    rng: &mut Rng,
    fits: impl Fn(Card, &mut Rng) -> bool,
) -> Option<Card> {
    let mut index = 0;
    for _ in 0..MAX_TRIES {
        index = rng.below(pool.len());
        if fits(*pool.get(index)?, rng) {
            break;
        }
    }
    pool.swap(0, index);
    pool.split_off_first_mut().copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::uno::scenario;

    /// Of 1,000 guesses by the first seat, how many give the second a red card.
    fn guesses_with_red(moves: &str) -> usize {
        let position =
            "preset official\nhand P1 R1 R2 G1 G2\nhand P2 B1 B2 B3 R9\ntop R5\npile Y3\n";
        let game = scenario::play(&format!("{position}{moves}")).unwrap();
        let mut belief = Belief::new(game.view(Some(Seat(0))));
        let mut rng = Rng::from_number(1);
        let guesses = (0..1000).map(|_| belief.guess(&mut rng));
        guesses
            .inspect(|guess| {
                assert_eq!(
                    usize::from(guess.hands[1].size()),
                    game.state().hand(Seat(1)).len()
                )
            })
            .filter(|guess| guess.hands[1].of_colour(Colour::Red) > 0)
            .count()
    }

    #[test]
    fn a_seat_that_drew_on_red_is_believed_to_lack_it() {
        assert!(guesses_with_red("P1 play R1") > 500);
        assert!(guesses_with_red("P1 play R1\nP2 draw\nP2 pass") < 100);
    }

    #[test]
    fn a_hand_that_was_handed_over_is_followed_and_known_only_to_its_giver() {
        let script = "set seven-zero on\nhand P1 R7 R0 B1 G9\nhand P2 R3 G1 G2\nhand P3 Y1 Y2\n\
                      top R5\nP1 play R7 P3\nP2 play R3";
        let certain = |viewer, holder: usize, cards: &str, more: &str| {
            let game = scenario::play(&format!("{script}\n{more}")).unwrap();
            let mut belief = Belief::new(game.view(Some(Seat(viewer))));
            let hand: Hand = cards.split(' ').map(|code| code.parse().unwrap()).collect();
            let mut rng = Rng::from_number(3);
            (0..20).all(|_| belief.guess(&mut rng).hands[holder] == hand)
        };
        assert!(certain(0, 2, "R0 B1 G9", ""));
        assert!(certain(2, 0, "Y1 Y2", ""));
        assert!(!certain(1, 2, "R0 B1 G9", ""));
        assert!(certain(0, 1, "Y1 Y2", "P3 play R0"));
    }

    #[test]
    fn cards_in_sight_are_never_guessed_again() {
        let game =
            scenario::play("hand P1 W W R0\nhand P2 B1 B2 B3\ndiscards W W\ntop G0").unwrap();
        let mut belief = Belief::new(game.view(Some(Seat(0))));
        let mut rng = Rng::from_number(2);
        for _ in 0..200 {
            let hand = belief.guess(&mut rng).hands[1];
            for gone in ["W", "R0", "G0"] {
                assert_eq!(hand.copies(gone.parse().unwrap()), 0, "{gone}");
            }
        }
    }
}
