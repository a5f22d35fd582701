//! The public story of a deal, for animation, achievements and bots.

use super::{Card, Colour, Exchange};
use crate::rules::{Seat, Seats, Slot};

/// Several times the length of a long deal. Past it, the older half is forgotten.
const MAX_EVENTS: usize = 4096;

/// Something that everyone at the table saw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Every seat got its opening hand.
    Dealt,
    /// A card was turned to open the deal. After a +4 another follows.
    Turned(Card),
    /// The first seat named the colour of an opening Wild.
    ColourNamed {
        seat: Seat,
        colour: Colour,
    },
    /// One for each card of a move.
    Played {
        seat: Seat,
        slot: Slot,
        card: Card,
        /// The active colour from now on.
        colour: Colour,
    },
    /// The card just played passed a penalty on, which now comes to `total` cards.
    Stacked {
        seat: Seat,
        total: u8,
    },
    /// The seat took `count` cards, which are now the last of its hand.
    Drew {
        seat: Seat,
        count: u8,
        cause: Cause,
    },
    Passed(Seat),
    /// The seat lost its turn to a Skip, or with two seats to a Reverse.
    Skipped(Seat),
    /// The seat lost its turn because its player was away.
    Missed(Seat),
    Reversed,
    Called(Seat),
    Caught {
        seat: Seat,
        by: Seats,
    },
    Challenged {
        by: Seat,
        accused: Seat,
        bluff: bool,
    },
    /// The discards, less the top card, became the pile.
    Reshuffled,
    /// The deal is decided.
    Won(Seats),
    /// The hands were counted, and each winner of the deal got `points`.
    Scored {
        winners: Seats,
        points: u32,
    },
    /// The seat took the turn, with the card that follows.
    Jumped(Seat),
    /// Hands changed seats, with their slots.
    Exchanged(Exchange),
}

/// Why a seat drew.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// In place of playing.
    Turn,
    /// A +2, a +4 or a stack of them.
    Penalty,
    /// It did not call UNO.
    Caught,
    /// Its +4 was challenged, and was a bluff.
    Bluffed,
    /// It challenged an honest +4.
    LostChallenge,
}

/// The events of one deal, oldest first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct History {
    events: Vec<Event>,
    forgotten: usize,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            events: Vec::with_capacity(120),
            forgotten: 0,
        }
    }

    pub(super) fn clear(&mut self) {
        self.events.clear();
        self.forgotten = 0;
    }

    #[inline]
    pub(super) fn push(&mut self, event: Event) {
        if self.events.len() == MAX_EVENTS {
            self.forget_older_half();
        }
        self.events.push(event);
    }

    #[cold]
    fn forget_older_half(&mut self) {
        self.events.drain(..MAX_EVENTS / 2);
        self.forgotten += MAX_EVENTS / 2;
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many events this deal has had. Keep it, with the deal's number, for [`Self::since`].
    pub fn count(&self) -> usize {
        self.forgotten + self.events.len()
    }

    /// The events that came after the first `count`.
    pub fn since(&self, count: usize) -> &[Event] {
        let start = count.saturating_sub(self.forgotten);
        self.events.get(start..).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_deal_keeps_its_count_and_its_latest_events() {
        let mut history = History::new();
        for _ in 0..3 * MAX_EVENTS {
            history.push(Event::Reversed);
        }
        let seen = history.count();
        history.push(Event::Reshuffled);
        assert_eq!(seen, 3 * MAX_EVENTS);
        assert_eq!(history.since(seen), [Event::Reshuffled]);
        assert_eq!(history.since(seen + 9), []);
        assert!(history.since(0).len() <= MAX_EVENTS);
    }
}
