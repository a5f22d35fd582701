//! Plays under the house rules: 7-0, jump-in and multi-play.

use super::turn::{colour_after, refuse_if, take_out};
use super::{Card, Direction, Error, Event, Move, Phase, Rank, Uno};
use crate::rules::{CardId, Handover, Seat};

pub(super) const ZERO: Rank = Rank::Number(0);
pub(super) const SEVEN: Rank = Rank::Number(7);

/// How hands change seats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exchange {
    /// After a 7.
    Trade { by: Seat, with: Seat },
    /// After a 0: every hand goes one seat on.
    Round(Direction),
}

impl Uno {
    /// The card that a seat not on turn could play now.
    pub fn twin_wanted(&self) -> Option<Card> {
        let open = self.top_is_fresh && self.pending == 0 && self.phase() == Phase::Turn;
        self.top()
            .filter(|top| self.options.jump_in && open && !top.is_wild())
    }

    /// Who gets the hand of `seat` in an exchange, which may leave it where it is.
    pub fn receiver(&self, exchange: Exchange, seat: Seat) -> Seat {
        let step = match exchange {
            Exchange::Trade { by, with } if seat == by => return with,
            Exchange::Trade { by, with } if seat == with => return by,
            Exchange::Trade { .. } => return seat,
            Exchange::Round(Direction::Forward) => 1,
            Exchange::Round(Direction::Backward) => self.seats - 1,
        };
        self.order[usize::from((self.place_of(seat) + step) % self.seats)]
    }

    pub(super) fn place_of(&self, seat: Seat) -> u8 {
        let place = self.order().iter().position(|other| *other == seat);
        place.unwrap_or(0) as u8
    }

    /// Whether `seat` must name a seat to play so many cards like this one.
    pub(super) fn must_trade(&self, seat: Seat, card: Card, count: usize) -> bool {
        self.options.seven_zero && card.rank() == SEVEN && self.hand(seat).len() > count
    }

    #[cold]
    pub(super) fn check_run(&self, seat: Seat, mv: &Move) -> Result<(), Error> {
        let slots = mv.slots();
        refuse_if(
            slots.len() > 1 && !self.options.multi_play,
            Error::OneAtATime,
        )?;
        for (place, slot) in slots.iter().enumerate() {
            self.check_slot(seat, *slot)?;
            refuse_if(slots[..place].contains(slot), Error::NotHeld)?;
        }
        match mv.trades_with() {
            Some(_) if !self.options.seven_zero => Err(Error::TradeUnwanted),
            Some(with) if with == seat => Err(Error::TradeWithSelf),
            Some(with) if with.0 >= self.seats => Err(Error::NoSuchSeat),
            _ => Ok(()),
        }
    }

    pub(super) fn check_jump(&self, seat: Seat, mv: &Move) -> Result<(), Error> {
        if self.twin_wanted().is_none() {
            let is_play = |event: &Event| matches!(event, Event::Played { .. });
            let was_open = self.history.events().iter().any(is_play)
                && self
                    .top()
                    .is_some_and(|top| !top.is_wild() && top.rank() != Rank::DrawTwo);
            return Err(match was_open {
                true => Error::JumpTooLate,
                false => Error::NothingToJumpOn,
            });
        }
        refuse_if(mv.slots().len() > 1, Error::JumpWithOne)?;
        self.check_run(seat, mv)
    }

    /// Whether `seat` may start a play with this face, on its turn or by jumping in.
    pub(super) fn check_lead(&self, seat: Seat, card: Card) -> Result<(), Error> {
        match self.twin_wanted().filter(|_| seat != self.turn()) {
            Some(twin) => refuse_if(card != twin, Error::NoTwin(twin)),
            None => self.check_card(card),
        }
    }

    /// Makes a play that has passed [`Self::check`].
    #[inline(never)]
    pub(super) fn play_by_house(
        &mut self,
        seat: Seat,
        mv: &Move,
        faces: &[CardId],
    ) -> Result<(), Error> {
        let cards = Vec::from_iter(faces.iter().copied().map_while(Card::from_id));
        let count = mv.slots().len();
        refuse_if(cards.len() != count || faces.len() != count, Error::NotHeld)?;
        let (rank, top) = (cards[0].rank(), cards[count - 1]);
        let one_number =
            matches!(rank, Rank::Number(_)) && cards.iter().all(|card| card.rank() == rank);
        refuse_if(count > 1 && !one_number, Error::MixedNumbers)?;
        self.check_lead(seat, cards[0])?;
        let colour = colour_after(top, mv.named_colour())?;
        let exchange = match (self.must_trade(seat, top, count), mv.trades_with()) {
            (true, Some(with)) => Some(Exchange::Trade { by: seat, with }),
            (true, None) => return Err(Error::TradeMissing),
            (false, Some(_)) => return Err(Error::TradeUnwanted),
            (false, None) => {
                let goes_on = self.hand(seat).len() > count;
                (self.options.seven_zero && rank == ZERO && goes_on)
                    .then_some(Exchange::Round(self.direction))
            }
        };

        if seat != self.turn() {
            self.place = self.place_of(seat);
            self.history.push(Event::Jumped(seat));
        }
        self.discards.extend(faces);
        for (&slot, &card) in mv.slots().iter().zip(&cards[..count - 1]) {
            take_out(&mut self.hands[seat.index()], slot);
            self.history.push(Event::Played {
                seat,
                slot,
                card,
                colour: card.colour().unwrap_or(colour),
            });
        }
        self.play_card(seat, mv.slots()[count - 1], top, colour);
        self.top_is_fresh = true;
        match exchange {
            Some(exchange) => self.start_exchange(exchange),
            None => self.after_play(seat, mv.calls()),
        }
        Ok(())
    }

    fn start_exchange(&mut self, exchange: Exchange) {
        let handovers = (0..self.seats).map(Seat).map(|from| Handover {
            from,
            to: self.receiver(exchange, from),
            slots: self.hand(from).to_vec(),
        });
        self.handovers = handovers.filter(|hand| hand.from != hand.to).collect();
        self.phase = Phase::Exchanging(exchange);
    }

    pub(super) fn finish_exchange(&mut self, exchange: Exchange) {
        for Handover { to, slots, .. } in self.handovers.drain(..) {
            self.hands[to.index()] = slots;
            self.called.remove(to);
        }
        self.history.push(Event::Exchanged(exchange));
        self.phase = Phase::Turn;
    }
}
