//! Proof that a hand holds none of some cards, which shows no card.
//!
//! The holder multiplies the cards' points and its own pairs by one fresh secret z, and decrypts
//! its pairs. That leaves z·M for both lists, where equal cards would give equal points.

use borsh::{BorshDeserialize, BorshSerialize};

use super::dleq::{Blinded, Key, Multiples};
use super::group::{Cipher, Element, card_point};
use super::transcript::Context;
use super::{Batch, ProofError};
use crate::rules::CardId;

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct HoldsNone {
    blinded: Blinded,
    tokens: Multiples,
}

/// Every A of the hand, then every B, then the cards.
fn bases(hand: &[Cipher], cards: &[CardId]) -> Vec<Element> {
    let halves = hand.iter().map(|c| c.a).chain(hand.iter().map(|c| c.b));
    halves
        .chain(cards.iter().map(|card| *card_point(*card)))
        .collect()
}

impl HoldsNone {
    /// A false claim would show which card it fails on, so a client concedes instead.
    pub fn prove(context: Context, key: &Key, hand: &[Cipher], cards: &[CardId]) -> Self {
        let (blinded, images) = Blinded::prove(context, key, &bases(hand, cards));
        let (tokens, _) = Multiples::prove(context, key, &images[..hand.len()]);
        Self { blinded, tokens }
    }

    pub fn check(
        &self,
        context: Context,
        public: &Element,
        hand: &[Cipher],
        cards: &[CardId],
        batch: &mut Batch,
    ) -> Result<(), ProofError> {
        let images = self.blinded.check(context, &bases(hand, cards), batch)?;
        let (a, rest) = images.split_at(hand.len());
        let (b, card_tags) = rest.split_at(hand.len());
        let tokens = self.tokens.check(context, public, a, batch)?;
        let mut hand_tags = b.iter().zip(tokens).map(|(b, token)| b.point - token.point);
        if hand_tags.any(|tag| card_tags.iter().any(|card| card.point == tag)) {
            return Err(ProofError::HoldsOne);
        }
        Ok(())
    }
}
