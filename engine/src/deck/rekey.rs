//! Rebuilding the pile after a seat, and its share of the key, has gone.
//!
//! The survivors shuffle every card that is not face-up. They then blind that pile and their own
//! hands by one joint secret z and decrypt, which gives a tag z·M for each card, and delete the
//! pile's cards whose tag is in a hand.

use std::collections::BTreeSet;

use curve25519_dalek::RistrettoPoint;

use super::group::{Cipher, Element};
use super::{Deck, HiddenCard, Holding, ProofError};
use crate::rules::{Seat, Seats};

impl Deck {
    /// Forgets the keys of `gone`, the cards under those keys and the pile, and lays out the
    /// cards to shuffle.
    pub fn start_rekey(&mut self, gone: Seats) {
        self.keys.retain(|seat, _| !gone.contains(*seat));
        self.joint = joint_key(self.keys.values());
        self.claimant = None;
        self.layered = Default::default();
        for holding in &mut self.slots {
            if let Holding::Hidden(card) = holding
                && gone.contains(card.keeper)
            {
                *holding = Holding::Owed(card.holder);
            }
        }
        let unseen = self.cards().filter(|card| !self.face_up.contains(card));
        self.set_pile(unseen.map(Cipher::plain).collect());
    }

    /// Whether the new pile has copies of cards that survivors hold.
    pub fn has_hands(&self) -> bool {
        self.hidden().next().is_some()
    }

    /// The cards to look for in the pile: every hand, or the parked cards of one claimant.
    fn compared(&self) -> impl Iterator<Item = &HiddenCard> {
        self.slots
            .iter()
            .filter_map(|holding| match (holding, self.claimant) {
                (Holding::Hidden(card), None) => Some(&**card),
                (Holding::Parked(card), Some(seat)) if card.holder == seat => Some(&**card),
                _ => None,
            })
    }

    /// Both halves of each card of the pile, and then of the hands.
    pub fn blinding_bases(&self) -> Vec<Element> {
        let hands = self.compared().map(|card| card.cipher());
        let ciphers = self.pile().iter().copied().chain(hands);
        ciphers.flat_map(|cipher| [cipher.a, cipher.b]).collect()
    }

    /// Adds up every survivor's multiples of the [`Self::blinding_bases`].
    pub fn blind(&mut self, shares: &[&[Element]]) {
        let sum = |i: usize| Element::new(shares.iter().map(|share| share[i].point).sum());
        let pairs = shares.first().map_or(0, |share| share.len() / 2);
        let cipher = |pair| Cipher {
            a: sum(2 * pair),
            b: sum(2 * pair + 1),
        };
        self.blinded = (0..pairs).map(cipher).collect();
    }

    /// The places among the blinded cards that are encrypted under the key of `seat`.
    fn blinded_under(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let own = self
            .compared()
            .enumerate()
            .filter(move |(_, card)| card.keeper == seat);
        (0..self.pile_len).chain(own.map(|(place, _)| self.pile_len + place))
    }

    pub fn tag_bases(&self, seat: Seat) -> Vec<Element> {
        self.blinded_under(seat)
            .map(|place| self.blinded[place].a)
            .collect()
    }

    /// Takes every survivor's multiples of its [`Self::tag_bases`], and removes held cards from the pile.
    pub fn remove_held(&mut self, shares: &[(Seat, &[Element])]) -> Result<(), ProofError> {
        let mut tags: Vec<_> = self.blinded.iter().map(|cipher| cipher.b.point).collect();
        for (seat, tokens) in shares {
            for (place, token) in self.blinded_under(*seat).zip(*tokens) {
                tags[place] -= token.point;
            }
        }
        // Doubling keeps equal tags equal, and needs one inversion for all.
        let tags = RistrettoPoint::double_and_compress_batch(&tags);
        let (pile_tags, hand_tags) = tags.split_at(self.pile_len);
        let held: BTreeSet<_> = hand_tags.iter().map(|tag| tag.0).collect();
        let kept = self
            .pile()
            .iter()
            .zip(pile_tags)
            .filter(|(_, tag)| !held.contains(&tag.0));
        let kept: Vec<_> = kept.map(|(cipher, _)| *cipher).collect();
        let found = match self.claimant.take() {
            Some(seat) => {
                let in_pile: BTreeSet<_> = pile_tags.iter().map(|tag| tag.0).collect();
                self.unpark(seat, hand_tags.iter().map(|tag| in_pile.contains(&tag.0)))
            }
            None => hand_tags.len(),
        };
        if kept.len() + found != self.pile_len {
            return Err(ProofError::CardsLost);
        }
        self.set_pile(kept);
        self.blinded = Default::default();
        Ok(())
    }
}

pub(super) fn joint_key<'a>(keys: impl Iterator<Item = &'a Element>) -> Element {
    Element::new(keys.map(|key| key.point).sum())
}
