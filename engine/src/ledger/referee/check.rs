//! Checking one seat's message against the state, which does not change.

use curve25519_dalek::{RistrettoPoint, Scalar};

use super::{Referee, Round};
use crate::catalog::{self, AnyGame, Move, Played};
use crate::deck::{Batch, Cipher, Claim, Deck, Dleq, Element, Holding, ProofError};
use crate::hash::Hash;
use crate::ledger::genesis::commit_to;
use crate::ledger::message::Body;
use crate::ledger::{MAX_BODY_BYTES, Message, Occupant};
use crate::rules::{CardId, Need, Rules, Seat, Seats, Slot};

/// Why the referee does not take a message or an entry.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("it follows another head")]
    OtherHead,
    #[error("it comes from a seat that owes no message")]
    NotOwed,
    #[error("its signature does not match")]
    Forged,
    #[error("it is too large")]
    TooLarge,
    #[error("the round lacks a seat's message")]
    Incomplete,
    #[error("it is not what the round calls for")]
    WrongKind,
    #[error("it opens a card that the seat does not hold")]
    NotHeld,
    #[error("its nonce is not the one promised")]
    WrongNonce,
    #[error("it reveals the wrong key")]
    WrongKey,
    #[error(transparent)]
    Illegal(#[from] catalog::Error),
    #[error(transparent)]
    Proof(#[from] ProofError),
    #[error("the survivors' stops do not agree on this drop")]
    BadStops,
    #[error("its evidence does not hold")]
    BadEvidence,
    /// It convicts nobody, since programs of that version could not read the evidence.
    #[error("the game's version has no such message")]
    NotInVersion,
}

impl Refusal {
    /// Whether the message that earned it is [`Evidence::Invalid`](crate::ledger::Evidence::Invalid).
    pub fn convicts(&self) -> bool {
        !matches!(
            self,
            Self::OtherHead | Self::NotOwed | Self::Forged | Self::TooLarge | Self::NotInVersion
        )
    }
}

/// What a checked body gives its round.
#[derive(Debug, Clone)]
pub(super) enum Gift {
    Nothing,
    Key(Box<Element>),
    Pile(Vec<Cipher>),
    /// Tokens or blinded points, and perhaps the seat's nonce.
    Points(Vec<Element>, Option<[u8; 32]>),
    /// The move, the slots that it opened and the state after it.
    Move(Played, Vec<Slot>, Box<AnyGame>),
    Reactions(Vec<(Seat, Move)>),
    HoldsNone(bool),
    Secret(Scalar, Seats),
    Muster,
    Hands(Vec<Vec<Cipher>>),
    Attendance {
        returning: Seats,
        replaced: Seats,
    },
}

/// One seat's checked body.
#[derive(Debug, Clone)]
pub(crate) struct Part {
    pub seat: Seat,
    pub hash: Hash,
    pub(super) bytes: usize,
    pub(super) gift: Gift,
}

/// A message that the referee has checked in full.
#[derive(Debug, Clone)]
pub struct Accepted {
    message: Message,
    pub(super) part: Part,
}

impl Accepted {
    pub fn message(&self) -> &Message {
        &self.message
    }
}

impl Referee {
    /// Checks a message for the current round: its signature, its proofs and the rules.
    pub fn accept(&self, message: &Message) -> Result<Accepted, Refusal> {
        if message.at != self.at {
            return Err(Refusal::OtherHead);
        }
        if !self.owed().contains(message.seat) {
            return Err(Refusal::NotOwed);
        }
        let vouch = message.vouch();
        if !vouch.is_signed_at(&self.genesis) {
            return Err(Refusal::Forged);
        }
        let mut batch = Batch::new(Hash::of("message", &(vouch.seat, vouch.value)));
        let part = self.check(message.seat, &message.body, &mut batch)?;
        batch.finish()?;
        let message = message.clone();
        Ok(Accepted { message, part })
    }

    /// Checks the body of a seat that owes one, leaving its group equations in `batch`.
    pub(crate) fn check(
        &self,
        seat: Seat,
        body: &Body,
        batch: &mut Batch,
    ) -> Result<Part, Refusal> {
        let (hash, bytes) = body.digest();
        if bytes > MAX_BODY_BYTES {
            return Err(Refusal::TooLarge);
        }
        if body.version() > self.genesis.version {
            return Err(Refusal::NotInVersion);
        }
        let gift = self.gift(seat, body, batch)?;
        Ok(Part {
            seat,
            hash,
            bytes,
            gift,
        })
    }

    fn gift(&self, seat: Seat, body: &Body, batch: &mut Batch) -> Result<Gift, Refusal> {
        let (context, deck) = (self.context(seat), &self.deck);
        Ok(match (self.round, body) {
            (Round::Keys, Body::Key { key, proof })
            | (Round::Rejoin, Body::Rejoin(Some((key, proof)))) => {
                let public = &Element::unpack(*key)?;
                proof.check(
                    &Claim {
                        context,
                        public,
                        bases: &[],
                        images: &[],
                    },
                    batch,
                )?;
                Gift::Key(Box::new(*public))
            }
            (Round::Shuffle(_), Body::Shuffle(shuffled)) => {
                Gift::Pile(shuffled.check(context, deck.joint(), deck.pile(), batch)?)
            }
            (Round::Ack | Round::StandIn(_), Body::Ack) => Gift::Nothing,
            (Round::Tokens, Body::Tokens { nonce, tokens }) => {
                if nonce.as_ref().map(commit_to) != self.nonce_due(seat) {
                    return Err(Refusal::WrongNonce);
                }
                let bases = deck.token_bases(&self.dealings(), seat);
                Gift::Points(
                    tokens.check(context, deck.key(seat)?, &bases, batch)?,
                    *nonce,
                )
            }
            (Round::Move(mover), Body::Move { mv, faces, proof }) => {
                self.check_move([mover, seat], mv, faces, proof.as_ref(), batch)?
            }
            (Round::Move(mover), Body::Jump(signed)) => {
                let jump = &signed.value;
                let genuine = jump.at == self.at
                    && jump.seat != mover
                    && self.keeper(jump.seat) == Some(signed.seat)
                    && signed.is_signed_at(&self.genesis);
                if !genuine {
                    return Err(Refusal::WrongKind);
                }
                let seats = [jump.seat, signed.seat];
                self.check_move(seats, &jump.mv, &jump.faces, jump.proof.as_ref(), batch)?
            }
            (Round::Layers, Body::Layers(layers)) => {
                let bases = Deck::layer_bases(&self.passages(), seat);
                Gift::Points(layers.check(context, deck.key(seat)?, &bases, batch)?, None)
            }
            (Round::Hands, Body::Hands(hands)) if hands.len() == deck.layered_for(seat).count() => {
                let key = deck.key(seat)?;
                let checked = (deck.layered_for(seat).zip(hands))
                    .map(|(layered, handed)| layered.check(handed, context, key, batch));
                Gift::Hands(checked.collect::<Result<_, _>>()?)
            }
            (Round::Window, Body::React(moves)) => {
                self.check_reactions(seat, moves)?;
                Gift::Reactions(moves.clone())
            }
            (Round::HoldsNone(_), Body::HoldsNone(proof)) => {
                if let Some(proof) = proof {
                    let (hand, cards) = self.denial().ok_or(Refusal::NotHeld)?;
                    proof.check(context, deck.key(seat)?, &hand, cards, batch)?;
                }
                Gift::HoldsNone(proof.is_some())
            }
            (Round::Blind, Body::Blind(blinded)) => {
                Gift::Points(blinded.check(context, &deck.blinding_bases(), batch)?, None)
            }
            (Round::Tags, Body::Tags(tokens)) => {
                let bases = deck.tag_bases(seat);
                Gift::Points(tokens.check(context, deck.key(seat)?, &bases, batch)?, None)
            }
            (Round::Reveal, Body::Reveal { key, returning }) => {
                if RistrettoPoint::mul_base(&key.0) != deck.key(seat)?.point {
                    return Err(Refusal::WrongKey);
                }
                if !self.dropped().includes(*returning) {
                    return Err(Refusal::WrongKind);
                }
                Gift::Secret(key.0, *returning)
            }
            (Round::Move(_), Body::Muster) if self.takes_muster() => Gift::Muster,
            (
                Round::Attend,
                &Body::Attend {
                    returning,
                    replaced,
                },
            ) if self.dropped().includes(returning | replaced) => Gift::Attendance {
                returning,
                replaced,
            },
            (Round::Rejoin, Body::Rejoin(None)) if deck.has_parked_key(seat) => Gift::Nothing,
            _ => return Err(Refusal::WrongKind),
        })
    }

    fn check_move(
        &self,
        [seat, keeper]: [Seat; 2],
        mv: &Move,
        faces: &[CardId],
        proof: Option<&Dleq>,
        batch: &mut Batch,
    ) -> Result<Gift, Refusal> {
        let slots = self.game.opens(seat, mv)?.to_vec();
        self.check_faces(keeper, &slots, faces, proof, batch)?;
        let mut game = Box::new(self.game.clone());
        game.play(seat, mv, faces)?;
        let played = Played::new(seat, mv.clone(), faces.to_vec());
        Ok(Gift::Move(played, slots, game))
    }

    fn nonce_due(&self, seat: Seat) -> Option<Hash> {
        match self.genesis.seats.get(seat.index())? {
            Occupant::Person { nonce_hash, .. } if self.wants_nonces() => Some(*nonce_hash),
            _ => None,
        }
    }

    /// The pairs (A, x·A) that `keeper` must prove, if the hidden ones among `slots` have these faces.
    pub(crate) fn opening(
        &self,
        keeper: Seat,
        slots: &[Slot],
        faces: &[CardId],
    ) -> Result<(Vec<Element>, Vec<Element>), Refusal> {
        let (mut bases, mut images, mut hidden) = (Vec::new(), Vec::new(), Vec::new());
        for (slot, face) in slots.iter().zip(faces) {
            match self.deck.holding(*slot) {
                Some(Holding::Shown(card)) if card == face => {}
                Some(Holding::Hidden(card)) if card.keeper == keeper => {
                    bases.push(card.a);
                    images.push(card.token_if(*face));
                    hidden.push(*face);
                }
                _ => return Err(Refusal::NotHeld),
            }
        }
        let possible = slots.len() == faces.len() && self.deck.could_hide(&hidden);
        possible.then_some((bases, images)).ok_or(Refusal::NotHeld)
    }

    fn check_faces(
        &self,
        keeper: Seat,
        slots: &[Slot],
        faces: &[CardId],
        proof: Option<&Dleq>,
        batch: &mut Batch,
    ) -> Result<(), Refusal> {
        let (bases, images) = self.opening(keeper, slots, faces)?;
        let claim = Claim {
            context: self.context(keeper),
            public: self.deck.key(keeper)?,
            bases: &bases,
            images: &images,
        };
        match proof {
            None if bases.is_empty() => Ok(()),
            Some(proof) if !bases.is_empty() => Ok(proof.check(&claim, batch)?),
            _ => Err(ProofError::WrongLength.into()),
        }
    }

    /// Each is judged alone, since the seats do not see each other's moves first.
    fn check_reactions(&self, keeper: Seat, moves: &[(Seat, Move)]) -> Result<(), Refusal> {
        let kept = moves
            .iter()
            .all(|(seat, _)| self.kept_by(keeper).contains(*seat));
        if !kept || !moves.is_sorted_by(|a, b| a.0 < b.0) {
            return Err(Refusal::WrongKind);
        }
        for (seat, mv) in moves {
            self.game.clone().play(*seat, mv, &[])?;
        }
        Ok(())
    }

    /// The hand in question and the cards that it must not hold, if its keeper can answer.
    pub(crate) fn denial(&self) -> Option<(Vec<Cipher>, &[CardId])> {
        let Need::HoldsNone { seat, slots, cards } = self.game.need() else {
            return None;
        };
        let hand = self.deck.kept_by(self.keeper(seat)?, slots)?;
        Some((hand.iter().map(|card| card.cipher()).collect(), cards))
    }
}
