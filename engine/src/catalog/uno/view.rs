//! What one seat can tell from its own cards.

use super::{Card, Colour, Error, Move, Phase, Uno};
use crate::rules::{Slot, View};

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

    /// Why the card in `slot` cannot be played now, whichever colour is named for it.
    pub fn check_play(self, slot: Slot) -> Result<(), Error> {
        self.check(Move::Play {
            slot,
            colour: None,
            uno: false,
        })?;
        self.state
            .check_card(self.card(slot).ok_or(Error::NotHeld)?)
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

    /// The play of `slot`, calling UNO if it leaves one card.
    #[inline]
    pub fn play_and_call(self, slot: Slot, colour: Option<Colour>) -> Move {
        let uno = self.my_slots().len() == 2;
        Move::Play { slot, colour, uno }
    }

    /// Every move open to the viewer. Plays call UNO where they can, and are also legal without.
    pub fn legal_moves(self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (slot, card) in self.playable_cards() {
            if card.is_wild() {
                moves.extend(Colour::ALL.map(|colour| self.play_and_call(slot, Some(colour))));
            } else {
                moves.push(self.play_and_call(slot, None));
            }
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
