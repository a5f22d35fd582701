//! Where every card of a deal is, as everyone at the table knows it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use curve25519_dalek::{RistrettoPoint, Scalar};

use super::ProofError;
use super::group::{Cipher, Element, Packed, card_at, card_point};
use super::handover::Layered;
use super::rekey::joint_key;
use crate::rules::{CardId, Seat, Seats, Slot};

/// A dealt card with every key but one taken off.
#[derive(Debug)]
pub(crate) struct HiddenCard {
    pub holder: Seat,
    /// Whose key opens it: the holder, or the seat that hosts a bot.
    pub keeper: Seat,
    pub a: Element,
    pub b: RistrettoPoint,
    packed_b: OnceLock<Packed>,
}

impl HiddenCard {
    pub fn new([holder, keeper]: [Seat; 2], a: Element, b: RistrettoPoint) -> Self {
        Self {
            holder,
            keeper,
            a,
            b,
            packed_b: OnceLock::new(),
        }
    }

    pub fn cipher(&self) -> Cipher {
        Cipher {
            a: self.a,
            b: Element::new(self.b),
        }
    }

    /// Tells it from any other pair. A giver can choose the first half of two pairs alike.
    pub fn name(&self) -> [Packed; 2] {
        [
            self.a.packed,
            *self.packed_b.get_or_init(|| Element::new(self.b).packed),
        ]
    }

    /// What the keeper's secret times A must be, if this is `card`.
    pub fn token_if(&self, card: CardId) -> Element {
        Element::new(self.b - card_point(card).point)
    }
}

/// What is in a slot.
#[derive(Debug, Clone)]
pub(crate) enum Holding {
    Hidden(Arc<HiddenCard>),
    Shown(CardId),
    /// Held by a seat that is away, or has yet to claim it back. The pile has a copy of it, unless
    /// that has been drawn.
    Parked(Arc<HiddenCard>),
    /// Its card is gone, or was due while its holder was away. The pile has one to spare for it.
    Owed(Seat),
}

/// A slot about to be filled.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Dealing {
    pub slot: Slot,
    pub to: Destination,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Destination {
    FaceUp,
    Hidden {
        holder: Seat,
        keeper: Seat,
    },
    /// No card leaves the pile until this holder is back.
    Later(Seat),
}

impl Dealing {
    /// Nobody ever publishes a token for a card that it keeps.
    fn needs_token_of(&self, seat: Seat) -> bool {
        !matches!(self.to, Destination::Hidden { keeper, .. } if keeper == seat)
    }
}

/// The public state of the encrypted deck. It is cheap to clone.
#[derive(Debug, Clone)]
pub(crate) struct Deck {
    size: u8,
    pub(super) keys: BTreeMap<Seat, Element>,
    /// The keys of parked cards, which are no part of the joint key.
    pub(super) parked_keys: BTreeMap<Seat, Element>,
    /// The seat whose parked cards are being compared with the pile.
    pub(super) claimant: Option<Seat>,
    pub(super) joint: Element,
    /// The top card is at `pile_len - 1`.
    pile: Arc<[Cipher]>,
    pub(super) pile_len: usize,
    pub(super) slots: Vec<Holding>,
    /// The cards shown since they were last shuffled in.
    pub(super) face_up: BTreeSet<CardId>,
    /// The pile and the hands, midway through a re-key.
    pub(super) blinded: Arc<[Cipher]>,
    /// The hands that are midway between two keys.
    pub(super) layered: Arc<[Layered]>,
    pub(super) handed: BTreeMap<Seat, Arc<[Arc<HiddenCard>]>>,
}

impl Deck {
    /// An unshuffled deck.
    pub fn new(size: u8, keys: BTreeMap<Seat, Element>) -> Self {
        let mut deck = Self {
            size,
            joint: joint_key(keys.values()),
            keys,
            parked_keys: BTreeMap::new(),
            claimant: None,
            pile: Arc::default(),
            pile_len: 0,
            slots: Vec::new(),
            face_up: BTreeSet::new(),
            blinded: Arc::default(),
            layered: Arc::default(),
            handed: BTreeMap::new(),
        };
        deck.set_pile(deck.cards().map(Cipher::plain).collect());
        deck
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = CardId> + use<> {
        (0..self.size).map(CardId)
    }

    pub fn key(&self, seat: Seat) -> Result<&Element, ProofError> {
        self.keys.get(&seat).ok_or(ProofError::ZeroKey)
    }

    /// The seats whose keys the pile is under.
    pub fn key_holders(&self) -> Seats {
        self.keys.keys().copied().collect()
    }

    pub fn joint(&self) -> &Element {
        &self.joint
    }

    pub fn pile(&self) -> &[Cipher] {
        &self.pile[..self.pile_len]
    }

    pub fn set_pile(&mut self, pile: Vec<Cipher>) {
        self.pile_len = pile.len();
        self.pile = pile.into();
    }

    /// Adds cards that were shown to the pile, which is then to be shuffled. Any that it still has
    /// are those to spare for seats that are away.
    pub fn recycle(&mut self, cards: &[CardId]) {
        self.face_up.retain(|card| !cards.contains(card));
        let shown = cards.iter().copied().map(Cipher::plain);
        self.set_pile(self.pile().iter().copied().chain(shown).collect());
    }

    pub fn slots(&self) -> impl Iterator<Item = (Slot, &Holding)> {
        (0..).map(Slot).zip(&self.slots)
    }

    pub fn holding(&self, slot: Slot) -> Option<&Holding> {
        self.slots.get(slot.index())
    }

    pub(super) fn hidden(&self) -> impl Iterator<Item = &HiddenCard> {
        self.slots.iter().filter_map(|holding| match holding {
            Holding::Hidden(card) => Some(&**card),
            _ => None,
        })
    }

    /// The cards in `slots`, if all are hidden under the key of `keeper`.
    pub fn kept_by(&self, keeper: Seat, slots: &[Slot]) -> Option<Vec<&HiddenCard>> {
        let kept = |slot: &Slot| match self.holding(*slot)? {
            Holding::Hidden(card) if card.keeper == keeper => Some(&**card),
            _ => None,
        };
        slots.iter().map(kept).collect()
    }

    pub fn decrypt(&self, card: &HiddenCard, secret: &Scalar) -> Option<CardId> {
        card_at(&(card.b - card.a.point * secret), self.size)
    }

    /// Whether these could be the faces of as many hidden cards.
    pub fn could_hide(&self, faces: &[CardId]) -> bool {
        let mut seen = BTreeSet::new();
        let unseen = |card: &CardId| card.0 < self.size && !self.face_up.contains(card);
        faces.iter().all(|card| unseen(card) && seen.insert(*card))
    }

    pub fn show(&mut self, slot: Slot, card: CardId) {
        self.face_up.insert(card);
        self.put(slot, Holding::Shown(card));
    }

    pub(super) fn put(&mut self, slot: Slot, holding: Holding) {
        match self.slots.get_mut(slot.index()) {
            Some(old) => *old = holding,
            None => self.slots.push(holding),
        }
    }

    /// The points that `seat` multiplies by its secret, so that these cards can be dealt.
    pub fn token_bases(&self, dealings: &[Dealing], seat: Seat) -> Vec<Element> {
        let dealt =
            (dealings.iter()).filter(|dealing| !matches!(dealing.to, Destination::Later(_)));
        let cards = dealt.zip(self.pile().iter().rev());
        let owed = cards.filter(|(dealing, _)| dealing.needs_token_of(seat));
        owed.map(|(_, cipher)| cipher.a).collect()
    }

    /// Deals from the top, given every seat's multiples of its [`Self::token_bases`].
    pub fn deal(
        &mut self,
        dealings: &[Dealing],
        shares: &[(Seat, &[Element])],
    ) -> Result<(), ProofError> {
        let mut shares: Vec<_> = shares
            .iter()
            .map(|(seat, tokens)| (*seat, tokens.iter()))
            .collect();
        for dealing in dealings {
            if let Destination::Later(holder) = dealing.to {
                self.put(dealing.slot, Holding::Owed(holder));
                continue;
            }
            let Cipher { a, b } = *self.pile().last().ok_or(ProofError::CardsLost)?;
            self.pile_len -= 1;
            let givers = shares
                .iter_mut()
                .filter(|(seat, _)| dealing.needs_token_of(*seat));
            let tokens = givers.filter_map(|(_, tokens)| tokens.next());
            let b = tokens.fold(b.point, |b, token| b - token.point);
            if let Destination::Hidden { holder, keeper } = dealing.to {
                let card = HiddenCard::new([holder, keeper], a, b);
                self.put(dealing.slot, Holding::Hidden(Arc::new(card)));
            } else {
                let card = card_at(&b, self.size).filter(|card| self.could_hide(&[*card]));
                self.show(dealing.slot, card.ok_or(ProofError::CardsLost)?);
            }
        }
        Ok(())
    }

    /// Turns up the hands under these revealed keys, and gives every face that is then known.
    pub fn show_down(
        &mut self,
        secrets: &BTreeMap<Seat, Scalar>,
    ) -> Result<Vec<Option<CardId>>, ProofError> {
        let mut faces = Vec::with_capacity(self.slots.len());
        for slot in (0..).map(Slot).take(self.slots.len()) {
            faces.push(match &self.slots[slot.index()] {
                Holding::Shown(card) => Some(*card),
                Holding::Hidden(card) if let Some(secret) = secrets.get(&card.keeper) => {
                    let card = self
                        .decrypt(card, secret)
                        .filter(|card| self.could_hide(&[*card]));
                    self.show(slot, card.ok_or(ProofError::CardsLost)?);
                    card
                }
                _ => None,
            });
        }
        Ok(faces)
    }
}
