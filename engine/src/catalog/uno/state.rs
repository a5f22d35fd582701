//! The public state of a game, and what screens read from it.

use super::card_set::CardSet;
use super::{Card, Cause, Colour, Exchange, History, Options};
use crate::rules::{CardId, Draw, Handover, MAX_SEATS, Seat, Seats, Slot};

pub(super) const SEATS: usize = MAX_SEATS as usize;

/// Where the deal stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Cards are on their way.
    Dealing,
    /// The first seat names the colour of an opening Wild.
    NameColour,
    /// A seat plays or draws, or answers the [pending](Uno::pending) penalty.
    Turn,
    /// The seat has drawn this card, and may play no other.
    Drawn(Slot),
    /// `seat` went down to one card without calling UNO.
    Window {
        seat: Seat,
        catchers: Seats,
    },
    /// A +4 was challenged, and its player has yet to answer.
    Challenged,
    /// The deal is decided and the hands are being turned up.
    Showdown,
    /// The deck is about to be shuffled. The last deal, if any, is still on the table.
    BetweenDeals,
    Over,
    /// Hands are on their way to other seats.
    Exchanging(Exchange),
}

/// Which way play runs through [`Uno::order`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// Cards that a seat is in the middle of drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Debt {
    pub seat: Seat,
    pub owed: u8,
    pub paid: u8,
    pub cause: Cause,
}

/// What a challenge of the pending +4 would be about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct WildFour {
    pub seat: Seat,
    /// The colour that was active before it.
    pub colour: Colour,
    /// The size of the hand just after it, since a catch may add cards that do not count.
    pub held: usize,
    /// False once the dealer has replaced those cards.
    pub provable: bool,
}

/// A game of Uno as everyone sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Uno {
    pub(super) options: Options,
    pub(super) seats: u8,
    pub(super) order: [Seat; SEATS],
    pub(super) absent: Seats,
    pub(super) scores: [u32; SEATS],
    pub(super) winners: Option<Seats>,
    pub(super) deal: u32,

    /// What follows once `debt` is paid.
    pub(super) phase: Phase,
    /// The place in `order` of the seat whose turn it is.
    pub(super) place: u8,
    pub(super) direction: Direction,
    pub(super) hands: [Vec<Slot>; SEATS],
    pub(super) next_slot: u32,
    pub(super) pile: u8,
    pub(super) discards: Vec<CardId>,
    pub(super) colour: Option<Colour>,
    pub(super) pending: u8,
    pub(super) wild_four: Option<WildFour>,
    pub(super) called: Seats,
    /// Turns in a row that were passed with nothing to draw.
    pub(super) dry_passes: u8,
    pub(super) debt: Option<Debt>,
    /// The cards asked of the dealer.
    pub(super) draws: Vec<Draw>,
    pub(super) handovers: Vec<Handover>,
    /// The top card was played, and the seat on turn has not moved since.
    pub(super) top_is_fresh: bool,
    pub(super) deal_winners: Option<Seats>,
    pub(super) history: History,
}

impl Uno {
    pub fn options(&self) -> Options {
        self.options
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        match self.debt {
            Some(_) => Phase::Dealing,
            None => self.phase,
        }
    }

    /// Every seat, in the order of [`Direction::Forward`].
    #[inline]
    pub fn order(&self) -> &[Seat] {
        &self.order[..self.seats.into()]
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The seat that is to move, or will be once the cards are dealt or the window has closed.
    #[inline]
    pub fn turn(&self) -> Seat {
        self.order[usize::from(self.place)]
    }

    /// The seat after [`Self::turn`], as play runs now.
    pub fn next_seat(&self) -> Seat {
        self.order[usize::from(self.next_place())]
    }

    pub fn dealer(&self) -> Seat {
        self.order[usize::from(self.dealer_place())]
    }

    /// Counts from 1, and is 0 before the first shuffle.
    pub fn deal_number(&self) -> u32 {
        self.deal
    }

    /// A seat's cards in the order in which it got them.
    #[inline]
    pub fn hand(&self, seat: Seat) -> &[Slot] {
        self.hands.get(seat.index()).map_or(&[], Vec::as_slice)
    }

    pub fn pile_size(&self) -> usize {
        self.pile.into()
    }

    /// The discards since the last reshuffle, with the top card last.
    pub fn discards(&self) -> impl DoubleEndedIterator<Item = Card> {
        self.discards.iter().copied().filter_map(Card::from_id)
    }

    #[inline]
    pub fn top(&self) -> Option<Card> {
        Card::from_id(*self.discards.last()?)
    }

    /// The active colour, which an opening Wild leaves unset until it is named.
    pub fn colour(&self) -> Option<Colour> {
        self.colour
    }

    /// How many cards the seat whose turn it is must draw unless it stacks or challenges.
    #[inline]
    pub fn pending(&self) -> u8 {
        self.pending
    }

    /// The seats that hold one card and have called UNO.
    pub fn called(&self) -> Seats {
        self.called
    }

    /// The winners of the current deal, once it is decided.
    pub fn deal_winners(&self) -> Option<Seats> {
        self.deal_winners
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Whether the pile has a card, or would after a reshuffle.
    #[inline]
    pub(super) fn can_draw(&self) -> bool {
        self.pile > 0 || self.discards.len() > 1
    }

    /// The faces that may be played now.
    #[inline]
    pub(super) fn playable(&self) -> CardSet {
        match (self.top(), self.colour) {
            (Some(top), Some(colour)) => CardSet::playable(top, colour, self.pending, self.options),
            _ => CardSet::NONE,
        }
    }

    #[inline]
    pub(super) fn next_place(&self) -> u8 {
        match self.direction {
            Direction::Forward if self.place + 1 == self.seats => 0,
            Direction::Forward => self.place + 1,
            Direction::Backward => self.place.checked_sub(1).unwrap_or(self.seats - 1),
        }
    }

    /// The last seat deals first, and the deal moves on one seat each time.
    pub(super) fn dealer_place(&self) -> u8 {
        let seats = u32::from(self.seats);
        ((self.deal.max(1) - 1 + seats - 1) % seats) as u8
    }
}
