//! A game of Uno, and what happened in it, in the types of version 1.

use super::{Card, Cause, Colour, Direction, Error, Move, Options, live};
use crate::alike;
use crate::rules::{Rules, Seat, Seats, Slot, View};
use crate::v1::adapt::{Adapter, adapt};

/// Where the deal stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
}

/// Something that everyone at the table saw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
}

impl Event {
    fn from_live(event: &live::Event) -> Option<Self> {
        Some(alike!(*event, live::Event => Event {
            Dealt, Turned(card), ColourNamed { seat, colour }, Played { seat, slot, card, colour },
            Stacked { seat, total }, Drew { seat, count, cause }, Passed(seat), Skipped(seat),
            Reversed, Called(seat), Caught { seat, by }, Challenged { by, accused, bluff },
            Reshuffled, Won(seats), Scored { winners, points },
        }, _ => return None))
    }
}

/// The events of one deal, oldest first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct History {
    events: Vec<Event>,
    forgotten: usize,
}

impl History {
    fn from_live(live: &live::History) -> Self {
        Self {
            events: live.events().iter().filter_map(Event::from_live).collect(),
            forgotten: live.count() - live.events().len(),
        }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn count(&self) -> usize {
        self.forgotten + self.events.len()
    }

    pub fn since(&self, count: usize) -> &[Event] {
        let start = count.saturating_sub(self.forgotten);
        self.events.get(start..).unwrap_or_default()
    }
}

/// A game of Uno as everyone sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Uno {
    live: live::Uno,
    options: Options,
    history: History,
}

impl Adapter for Uno {
    type Live = live::Uno;

    fn live(&self) -> &live::Uno {
        &self.live
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut live::Uno) -> T) -> T {
        let (deal, seen) = (self.live.deal_number(), self.live.history().count());
        let result = change(&mut self.live);
        let history = self.live.history();
        let forgotten = history.count() - history.events().len();
        if (deal, self.history.forgotten) == (self.live.deal_number(), forgotten) {
            let new = history.since(seen).iter().filter_map(Event::from_live);
            self.history.events.extend(new);
        } else {
            self.history = History::from_live(history);
        }
        result
    }
}

adapt!(Uno, Options, Move, Error, wrap: Uno::wrap, own_move: Move::from_live, opens: Uno::slots_opened);

impl Uno {
    fn wrap(live: live::Uno, options: Options) -> Self {
        Self {
            history: History::from_live(live.history()),
            live,
            options,
        }
    }

    pub(in crate::v1) fn from_live(live: live::Uno) -> Option<Self> {
        Options::from_live(live.options()).map(|options| Self::wrap(live, options))
    }

    fn slots_opened<'a>(&self, seat: Seat, mv: &'a Move) -> Result<&'a [Slot], Error> {
        self.live.opens(seat, &(*mv).into())?;
        Ok(match mv {
            Move::Play { slot, .. } => std::slice::from_ref(slot),
            _ => &[],
        })
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn phase(&self) -> Phase {
        alike!(self.live.phase(), live::Phase => Phase {
            NameColour, Turn, Drawn(slot), Window { seat, catchers }, Challenged, Showdown,
            BetweenDeals, Over,
        }, _ => Phase::Dealing)
    }

    pub fn order(&self) -> &[Seat] {
        self.live.order()
    }

    pub fn direction(&self) -> Direction {
        self.live.direction()
    }

    pub fn turn(&self) -> Seat {
        self.live.turn()
    }

    pub fn next_seat(&self) -> Seat {
        self.live.next_seat()
    }

    pub fn dealer(&self) -> Seat {
        self.live.dealer()
    }

    pub fn deal_number(&self) -> u32 {
        self.live.deal_number()
    }

    pub fn hand(&self, seat: Seat) -> &[Slot] {
        self.live.hand(seat)
    }

    pub fn pile_size(&self) -> usize {
        self.live.pile_size()
    }

    pub fn discards(&self) -> impl DoubleEndedIterator<Item = Card> {
        self.live.discards()
    }

    pub fn top(&self) -> Option<Card> {
        self.live.top()
    }

    pub fn colour(&self) -> Option<Colour> {
        self.live.colour()
    }

    pub fn pending(&self) -> u8 {
        self.live.pending()
    }

    pub fn called(&self) -> Seats {
        self.live.called()
    }

    pub fn deal_winners(&self) -> Option<Seats> {
        self.live.deal_winners()
    }

    pub fn history(&self) -> &History {
        &self.history
    }
}

impl<'a> View<'a, Uno> {
    fn live(self) -> View<'a, live::Uno> {
        self.with(&self.state.live)
    }

    pub fn card(self, slot: Slot) -> Option<Card> {
        self.live().card(slot)
    }

    pub fn my_cards(self) -> impl Iterator<Item = (Slot, Card)> + Clone + 'a {
        self.live().my_cards()
    }

    pub fn playable_cards(self) -> impl Iterator<Item = (Slot, Card)> + Clone + 'a {
        self.live().playable_cards()
    }

    pub fn check_play(self, slot: Slot) -> Result<(), Error> {
        self.live().check_play(slot)
    }

    pub fn check(self, mv: Move) -> Result<(), Error> {
        self.live().check(mv.into())
    }

    pub fn play_and_call(self, slot: Slot, colour: Option<Colour>) -> Move {
        let play = self.live().play_and_call(slot, colour);
        let uno = matches!(play, live::Move::Play { uno: true, .. });
        Move::Play { slot, colour, uno }
    }

    pub fn legal_moves(self) -> Vec<Move> {
        let moves = self.live().legal_moves().into_iter();
        moves.filter_map(Move::from_live).collect()
    }
}
