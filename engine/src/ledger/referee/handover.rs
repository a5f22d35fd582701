//! The two rounds in which hands change seats. A drop between them starts them again.

use super::Referee;
use super::check::{Gift, Part};
use crate::deck::{Element, Passage, ProofError};
use crate::rules::{Answer, Handover, Need, Rules, Seat, Seats};

impl Referee {
    pub(crate) fn passages(&self) -> Vec<Passage> {
        let Need::HandOver(hands) = self.game.need() else {
            return Vec::new();
        };
        let passage = |hand: &Handover| {
            (self.deck).passage(hand, self.keeper(hand.from), self.keeper(hand.to))
        };
        hands.iter().map(passage).collect()
    }

    pub(super) fn take_layers(&mut self, shares: &[(Seat, &[Element])]) -> Result<(), ProofError> {
        self.deck.add_layers(&self.passages(), shares)?;
        match self.deck.has_layers() {
            true => Ok(()),
            false => self.take_hands(&[]),
        }
    }

    pub(super) fn take_hands(&mut self, parts: &[&Part]) -> Result<(), ProofError> {
        let given = parts.iter().filter_map(|part| match &part.gift {
            Gift::Hands(hands) => Some((part.seat, &hands[..])),
            _ => None,
        });
        if self
            .deck
            .hand_over(&self.passages(), &Vec::from_iter(given))?
        {
            self.start_rekey(Seats::NONE);
        }
        self.game.answer(Answer::HandedOver);
        Ok(())
    }
}
