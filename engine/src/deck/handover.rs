//! Moving hidden cards from one key to another.
//!
//! The taker adds its layer to each card. The giver shuffles the hand under the sum of the two keys,
//! and takes its own layer off the new pairs. A token for an old pair would show the card to everyone.

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use super::group::{Cipher, Element};
use super::{Batch, Context, Deck, HiddenCard, Holding, Key, Multiples, ProofError, Shuffled};
use crate::rules::{Handover, Seat};

/// A hand that is changing seats.
#[derive(Debug, Clone)]
pub(crate) struct Passage {
    hand: Handover,
    /// The keeper of its new seat, if anyone is there to take cards.
    taker: Option<Seat>,
    /// Its cards, if one key that is at the table hides them all.
    cards: Option<Arc<[Arc<HiddenCard>]>>,
}

impl Passage {
    /// The giver, the taker and the cards, if the hand goes from one key to another.
    fn crossing(&self) -> Option<(Seat, Seat, &[Arc<HiddenCard>])> {
        let (cards, taker) = self.cards.as_deref().zip(self.taker)?;
        let giver = cards.first()?.keeper;
        (giver != taker).then_some((giver, taker, cards))
    }
}

/// A hand shuffled under two keys, with the giver's tokens for it.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Handed {
    pub shuffled: Shuffled,
    pub tokens: Multiples,
}

/// A hand under both keys, waiting for its giver.
#[derive(Debug, Clone)]
pub(crate) struct Layered {
    giver: Seat,
    pub joint: Element,
    pub cards: Vec<Cipher>,
}

impl Layered {
    pub fn prove(&self, context: Context, key: &Key) -> Handed {
        let shuffled = Shuffled::prove(context, &key.secret, &self.joint, &self.cards);
        let bases = shuffled
            .pile
            .iter()
            .flat_map(|pair| Element::unpack(pair[0]));
        let (tokens, _) = Multiples::prove(context, key, &Vec::from_iter(bases));
        Handed { shuffled, tokens }
    }

    /// The cards under the taker's key alone, which can be trusted once `batch` holds.
    pub fn check(
        &self,
        handed: &Handed,
        context: Context,
        giver: &Element,
        batch: &mut Batch,
    ) -> Result<Vec<Cipher>, ProofError> {
        let cards = (handed.shuffled).check(context, &self.joint, &self.cards, batch)?;
        let bases = Vec::from_iter(cards.iter().map(|card| card.a));
        let tokens = handed.tokens.check(context, giver, &bases, batch)?;
        let bare = |(card, token): (&Cipher, Element)| Cipher {
            a: card.a,
            b: Element::new(card.b.point - token.point),
        };
        Ok(cards.iter().zip(tokens).map(bare).collect())
    }
}

impl Deck {
    pub fn passage(&self, hand: &Handover, giver: Option<Seat>, taker: Option<Seat>) -> Passage {
        let kept = |slot: &_| match self.holding(*slot)? {
            Holding::Hidden(card) if Some(card.keeper) == giver => Some(card.clone()),
            _ => None,
        };
        Passage {
            cards: hand.slots.iter().map(kept).collect(),
            hand: hand.clone(),
            taker,
        }
    }

    /// The points that `seat` multiplies by its secret, for the cards that it takes.
    pub fn layer_bases(passages: &[Passage], seat: Seat) -> Vec<Element> {
        let crossings = passages.iter().filter_map(Passage::crossing);
        let taken = crossings.filter(|(_, taker, _)| *taker == seat);
        taken
            .flat_map(|(_, _, cards)| cards)
            .map(|card| card.a)
            .collect()
    }

    /// Takes every seat's multiples of its [`Self::layer_bases`].
    pub fn add_layers(
        &mut self,
        passages: &[Passage],
        shares: &[(Seat, &[Element])],
    ) -> Result<(), ProofError> {
        let mut shares = Vec::from_iter(shares.iter().map(|(seat, it)| (*seat, it.iter())));
        let mut hands = Vec::new();
        for (giver, taker, cards) in passages.iter().filter_map(Passage::crossing) {
            let share = shares.iter_mut().find(|share| share.0 == taker);
            let (_, layers) = share.ok_or(ProofError::CardsLost)?;
            let layered = cards.iter().zip(layers).map(|(card, layer)| Cipher {
                a: card.a,
                b: Element::new(card.b + layer.point),
            });
            hands.push(Layered {
                giver,
                joint: Element::new(self.key(giver)?.point + self.key(taker)?.point),
                cards: layered.collect(),
            });
        }
        self.layered = hands.into();
        Ok(())
    }

    pub fn has_layers(&self) -> bool {
        !self.layered.is_empty()
    }

    /// The hands that `seat` must now give.
    pub fn layered_for(&self, seat: Seat) -> impl Iterator<Item = &Layered> {
        self.layered.iter().filter(move |hand| hand.giver == seat)
    }

    /// Gives every hand to its new seat, from each giver's checked hands. A hand that nobody could
    /// give or take is owed to that seat instead. Tells whether that leaves cards which only a
    /// re-key can put back into the pile.
    pub fn hand_over(
        &mut self,
        passages: &[Passage],
        given: &[(Seat, &[Vec<Cipher>])],
    ) -> Result<bool, ProofError> {
        let mut given = Vec::from_iter(given.iter().map(|(seat, it)| (*seat, it.iter())));
        let mut stranded = false;
        for passage in passages {
            let Handover { from, to, slots } = &passage.hand;
            let Some((held, keeper)) = passage.cards.as_ref().zip(passage.taker) else {
                self.handed.remove(from);
                for slot in slots {
                    match self.holding(*slot) {
                        Some(Holding::Shown(_)) => continue,
                        holding => stranded |= matches!(holding, Some(Holding::Hidden(_))),
                    }
                    self.put(*slot, Holding::Owed(*to));
                }
                continue;
            };
            let cards = match passage.crossing() {
                Some((giver, ..)) => {
                    let hands = given.iter_mut().find(|hands| hands.0 == giver);
                    let hand = hands.and_then(|hands| hands.1.next());
                    hand.ok_or(ProofError::CardsLost)?.clone()
                }
                None => held.iter().map(|card| card.cipher()).collect(),
            };
            for (slot, Cipher { a, b }) in slots.iter().zip(cards) {
                let card = HiddenCard::new([*to, keeper], a, b.point);
                self.put(*slot, Holding::Hidden(Arc::new(card)));
            }
            self.handed.insert(*from, held.clone());
        }
        self.layered = Arc::default();
        Ok(stranded)
    }

    /// The hand that each seat last handed over, as it was under its own key.
    pub fn handed(&self) -> impl Iterator<Item = &HiddenCard> {
        self.handed
            .values()
            .flat_map(|hand| hand.iter().map(|card| &**card))
    }
}
