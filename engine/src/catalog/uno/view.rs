//! What one seat can tell from its own cards.

use super::{Card, Colour, Error, Move, Phase, Rank, Run, Uno};
use crate::rules::{Seat, Slot, View};

impl<'a> View<'a, Uno> {
    /// The card in `slot`, if this viewer may see it.
    #[inline]
    pub fn card(self, slot: Slot) -> Option<Card> {
        Card::from_id(self.face(slot)?)
    }

    /// The viewer's cards in the order in which it got them. A spectator has none.
    #[inline]
    pub fn my_cards(self) -> impl Iterator<Item = (Slot, Card)> + Clone + 'a {
        self.cards_in(self.my_slots())
    }

    /// The viewer's cards that it may play now.
    #[inline]
    pub fn playable_cards(self) -> impl Iterator<Item = (Slot, Card)> + Clone + 'a {
        let playable = self.state.playable();
        self.cards_in(self.slots_on_offer())
            .filter(move |(_, card)| playable.contains(*card))
    }

    /// The slots that the viewer may play now if their faces go.
    #[inline]
    pub(super) fn slots_on_offer(self) -> &'a [Slot] {
        match (&self.state.phase, self.state.debt) {
            _ if self.seat != Some(self.state.turn()) => &[],
            (Phase::Turn, None) => self.my_slots(),
            (Phase::Drawn(slot), None) => std::slice::from_ref(slot),
            _ => &[],
        }
    }

    /// The card with which the viewer may jump in now.
    pub fn twin(self) -> Option<Slot> {
        let wanted = self.state.twin_wanted()?;
        let (slot, _) = self.my_cards().find(|(_, card)| *card == wanted)?;
        (self.seat != Some(self.state.turn())).then_some(slot)
    }

    /// All the viewer's cards of the number in `first`, if they may be played together now.
    /// `first` leads, and the last is of the colour that the rest of the hand has most of.
    pub fn run_from(self, first: Slot) -> Option<Run> {
        let rank = self.card(first)?.rank();
        let allowed = self.state.options.multi_play
            && matches!(rank, Rank::Number(_))
            && self.state.phase() == Phase::Turn
            && self.playable_cards().any(|(slot, _)| slot == first);
        let mates = self.my_cards().filter(|it| allowed && it.1.rank() == rank);
        let mut mates = Vec::from_iter(mates);
        mates.sort_by_key(|(slot, card)| {
            let follows =
                |(_, held): &(Slot, Card)| held.rank() != rank && held.colour() == card.colour();
            (*slot != first, self.my_cards().filter(follows).count())
        });
        Run::new(&Vec::from_iter(mates.iter().map(|mate| mate.0))).filter(|_| mates.len() > 1)
    }

    /// The seats of which the viewer must name one to play these cards, if it must.
    pub fn trade_partners(self, cards: Run) -> impl Iterator<Item = Seat> + 'a {
        let must = (self.seat.zip(self.card(cards.slots()[0])))
            .is_some_and(|(me, card)| self.state.must_trade(me, card, cards.slots().len()));
        let seats = self.state.order().iter().copied();
        seats.filter(move |seat| must && Some(*seat) != self.seat)
    }

    /// Why the card in `slot` cannot be played now, whichever colour or seat is named for it.
    pub fn check_play(self, slot: Slot) -> Result<(), Error> {
        self.check(Move::Play {
            slot,
            colour: None,
            uno: false,
        })?;
        let (seat, card) = self.seat.zip(self.card(slot)).ok_or(Error::NotHeld)?;
        self.state.check_lead(seat, card)
    }

    /// Why the viewer cannot make this move now. For a card use [`Self::check_play`], which also
    /// looks at the face.
    #[inline]
    pub fn check(self, mv: Move) -> Result<(), Error> {
        self.state.check(self.seat.ok_or(Error::NoSeat)?, mv)
    }

    /// Whether a +4 played now could be challenged as a bluff.
    pub(crate) fn four_would_bluff(self) -> bool {
        let active =
            |(_, card): (Slot, Card)| !card.is_wild() && card.colour() == self.state.colour;
        self.state.options.challenge && self.my_cards().any(active)
    }

    /// The play of `slot`, calling UNO if it leaves one card. A 7 takes the smallest hand.
    #[inline]
    pub fn play_and_call(self, slot: Slot, colour: Option<Colour>) -> Move {
        if self.state.options.seven_zero && colour.is_none() {
            return self.play_run(slot.into());
        }
        let uno = self.my_slots().len() == 2;
        Move::Play { slot, colour, uno }
    }

    /// The same for cards that are not wild.
    #[inline(never)]
    pub(super) fn play_run(self, cards: Run) -> Move {
        let smallest = (self.trade_partners(cards)).min_by_key(|seat| self.state.hand(*seat).len());
        Move::of_run(
            cards,
            smallest,
            self.my_slots().len() == cards.slots().len() + 1,
        )
    }

    /// The plays of these cards, with each seat that can be named.
    fn plays_of(self, cards: Run) -> impl Iterator<Item = Move> + 'a {
        let trades = (self.trade_partners(cards)).map(move |with| Move::Trade { cards, with });
        trades.chain(Some(self.play_run(cards)).filter(|mv| mv.trades_with().is_none()))
    }

    /// Every move open to the viewer. Plays call UNO where they can, and are also legal without.
    /// Of several cards it lists the plays of a whole number, with each choice of first and last.
    pub fn legal_moves(self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (slot, card) in self.playable_cards() {
            if card.is_wild() {
                moves.extend(Colour::ALL.map(|colour| self.play_and_call(slot, Some(colour))));
            } else if self.state.options.bends_plays() {
                moves.extend(self.plays_of(slot.into()));
                let runs = self.run_from(slot).into_iter().flat_map(with_each_last);
                moves.extend(runs.flat_map(|cards| self.plays_of(cards)));
            } else {
                moves.push(self.play_and_call(slot, None));
            }
        }
        if let Some(slot) = self.twin() {
            moves.extend(self.plays_of(slot.into()));
        }
        let others = [
            Move::Draw,
            Move::Pass,
            Move::Challenge,
            Move::Call,
            Move::Catch,
        ];
        let others = others.into_iter().chain(Colour::ALL.map(Move::Colour));
        moves.extend(others.filter(|mv| self.check(*mv).is_ok()));
        moves
    }

    #[inline]
    fn my_slots(self) -> &'a [Slot] {
        self.seat.map_or(&[], |seat| self.state.hand(seat))
    }

    #[inline]
    fn cards_in(self, slots: &'a [Slot]) -> impl Iterator<Item = (Slot, Card)> + Clone + 'a {
        slots
            .iter()
            .filter_map(move |slot| Some((*slot, self.card(*slot)?)))
    }
}

fn with_each_last(cards: Run) -> impl Iterator<Item = Run> {
    (1..cards.slots().len()).filter_map(move |last| {
        let mut slots = cards.slots().to_vec();
        slots[last..].rotate_left(1);
        Run::new(&slots)
    })
}
