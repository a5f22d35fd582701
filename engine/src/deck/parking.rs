//! The cards of a seat that is away.
//!
//! They stay in their slots under its key, while the others re-key without it. Their pile thus has
//! a copy of each. Once the seat is back in the joint key, the pile is blinded and tagged again
//! with those cards alone, so that no tag ties a lost card to the hand that drew its copy.

use super::group::Element;
use super::{Deck, Holding};
use crate::rules::{Seat, Seats};

impl Deck {
    /// Sets aside the keys of these seats and their own cards. A re-key must follow.
    pub fn park(&mut self, seats: Seats) {
        self.parked_keys
            .extend(self.keys.extract_if(.., |seat, _| seats.contains(*seat)));
        for holding in &mut self.slots {
            if let Holding::Hidden(card) = holding
                && card.holder == card.keeper
                && seats.contains(card.holder)
            {
                *holding = Holding::Parked(card.clone());
            }
        }
    }

    /// Gives up the parked cards of these seats, which are owed as many from the pile.
    pub fn abandon(&mut self, seats: Seats) {
        self.parked_keys.retain(|seat, _| !seats.contains(*seat));
        for holding in &mut self.slots {
            if let Holding::Parked(card) = holding
                && seats.contains(card.holder)
            {
                *holding = Holding::Owed(card.holder);
            }
        }
    }

    pub fn has_parked_key(&self, seat: Seat) -> bool {
        self.parked_keys.contains_key(&seat)
    }

    /// Takes a seat back into the joint key, with its parked key or else a new one. Cards that a
    /// bot held for it go back among the unseen. A re-key must follow.
    pub fn readmit(&mut self, seat: Seat, new_key: Option<Element>) {
        let parked = self.parked_keys.remove(&seat);
        if new_key.is_some() {
            self.abandon(seat.into());
        }
        self.keys.extend(new_key.or(parked).map(|key| (seat, key)));
        for holding in &mut self.slots {
            if matches!(holding, Holding::Hidden(card) if card.holder == seat) {
                *holding = Holding::Owed(seat);
            }
        }
    }

    /// Makes the next seat that is back and has parked cards the claimant, if there is one.
    pub fn next_claimant(&mut self) -> Option<Seat> {
        self.claimant = self.slots.iter().find_map(|holding| match holding {
            Holding::Parked(card) if self.keys.contains_key(&card.holder) => Some(card.holder),
            _ => None,
        });
        self.claimant
    }

    pub fn claimant(&self) -> Option<Seat> {
        self.claimant
    }

    /// Gives a seat back those of its parked cards that were `found` in the pile, and counts them.
    pub(super) fn unpark(&mut self, seat: Seat, mut found: impl Iterator<Item = bool>) -> usize {
        let mut kept = 0;
        for holding in &mut self.slots {
            if let Holding::Parked(card) = holding
                && card.holder == seat
            {
                let stays = found.next() == Some(true);
                kept += usize::from(stays);
                *holding = match stays {
                    true => Holding::Hidden(card.clone()),
                    false => Holding::Owed(seat),
                };
            }
        }
        kept
    }
}
