//! One seat's secrets, and the messages that it makes from them.

use std::collections::BTreeMap;

use zeroize::Zeroizing;

use super::genesis::nonce;
use super::message::Body;
use super::{Jump, Message, Occupant, Referee, Refusal, Round, Sight, SignedBy, Vouch, nonce_hash};
use crate::catalog::Move;
use crate::deck::{
    Blinded, Claim, Deck, Dleq, HoldsNone, Key, Multiples, Packed, Shuffled, Stream, Word,
};
use crate::hash::Hash;
use crate::identity::{Identity, Signable};
use crate::rules::{Audience, CardId, Need, Rules, Seat, Seats};

/// Every secret comes from one saved seed, so a seat can be restored from that and the log. The
/// caller must not send two different messages for one head.
pub struct Participant {
    identity: Identity,
    seat: Seat,
    seed: Zeroizing<[u8; 32]>,
    deal: DealSecrets,
}

struct DealSecrets {
    salt: Hash,
    key: Key,
    /// The cards read so far.
    read: BTreeMap<[Packed; 2], CardId>,
}

impl DealSecrets {
    fn new(seed: &[u8; 32], salt: Hash) -> Self {
        Self {
            salt,
            key: Key::new(Stream::new(seed, "deck key", salt).scalar()),
            read: BTreeMap::new(),
        }
    }
}

impl Participant {
    /// `None` unless this identity sat down at the table with this seed.
    pub fn new(identity: &Identity, seed: &[u8; 32], referee: &Referee) -> Option<Self> {
        let seat = referee.genesis().seat_of(identity.key())?;
        let occupant = &referee.genesis().seats[seat.index()];
        matches!(occupant, Occupant::Person { nonce_hash: promised, .. } if *promised == nonce_hash(seed))
            .then(|| Self {
                identity: identity.clone(),
                seat,
                seed: Zeroizing::new(*seed),
                deal: DealSecrets::new(seed, referee.new_key_salt(seat)),
            })
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn sign<T: Signable>(&self, value: T) -> SignedBy<T> {
        SignedBy::new(&self.identity, self.seat, value)
    }

    pub(super) fn key(&mut self, salt: Hash) -> &Key {
        if self.deal.salt != salt {
            self.deal = DealSecrets::new(&self.seed, salt);
        }
        &self.deal.key
    }

    /// The public faces, and the hands that this seat keeps.
    pub fn look(&mut self, referee: &Referee) -> Sight {
        self.key(referee.key_salt(self.seat));
        let DealSecrets { key, read, .. } = &mut self.deal;
        Sight::new(referee, |card| {
            if card.keeper != self.seat {
                return None;
            }
            let known = read.get(&card.name()).copied();
            let face = known.or_else(|| referee.deck().decrypt(card, &key.secret))?;
            read.insert(card.name(), face);
            Some((face, Audience::Only(card.holder)))
        })
    }

    /// This seat's message for a round that leaves it no choice, if it owes one. A window is let
    /// pass. The `returning` players are dealt in again if a deal ends here.
    pub fn respond(&mut self, referee: &Referee, returning: Seats) -> Option<Message> {
        if !referee.owed().contains(self.seat) {
            return None;
        }
        let (seat, context, deck) = (self.seat, referee.context(self.seat), referee.deck());
        let key = &self.key(referee.key_salt(seat)).clone();
        let body = match referee.round() {
            Round::Keys => {
                let (key, proof) = self.new_key(referee);
                Body::Key { key, proof }
            }
            Round::Attend => return Some(self.attend(referee, returning, Seats::NONE)),
            Round::Rejoin => return Some(self.rejoin(referee, true)),
            Round::Shuffle(_) => {
                let shuffled = Shuffled::prove(context, &key.secret, deck.joint(), deck.pile());
                Body::Shuffle(Box::new(shuffled))
            }
            Round::Ack | Round::StandIn(_) => Body::Ack,
            Round::Tokens => Body::Tokens {
                nonce: referee.wants_nonces().then(|| nonce(&self.seed)),
                tokens: Multiples::prove(
                    context,
                    key,
                    &deck.token_bases(&referee.dealings(), seat),
                )
                .0,
            },
            Round::Window => Body::React(Vec::new()),
            Round::HoldsNone(_) => {
                let denial = referee.denial().filter(|_| self.holds_none(referee));
                let prove =
                    |(hand, cards): (Vec<_>, _)| HoldsNone::prove(context, key, &hand, cards);
                Body::HoldsNone(denial.map(prove).map(Box::new))
            }
            Round::Blind => Body::Blind(Blinded::prove(context, key, &deck.blinding_bases()).0),
            Round::Tags => Body::Tags(Multiples::prove(context, key, &deck.tag_bases(seat)).0),
            Round::Layers => {
                let bases = Deck::layer_bases(&referee.passages(), seat);
                Body::Layers(Multiples::prove(context, key, &bases).0)
            }
            Round::Hands => {
                let hands = deck.layered_for(seat).map(|hand| hand.prove(context, key));
                Body::Hands(hands.collect())
            }
            Round::Reveal => Body::Reveal {
                key: Word(key.secret),
                returning: returning & referee.dropped(),
            },
            Round::Move(_) | Round::Over => return None,
        };
        Some(self.message(referee, body))
    }

    fn new_key(&mut self, referee: &Referee) -> (Packed, Dleq) {
        let context = referee.context(self.seat);
        let key = self.key(referee.new_key_salt(self.seat));
        let claim = Claim {
            context,
            public: &key.public,
            bases: &[],
            images: &[],
        };
        (key.public.packed, Dleq::prove(&claim, &key.secret))
    }

    /// The message that calls everyone to attend, in place of a move.
    pub fn muster(&self, referee: &Referee) -> Message {
        self.message(referee, Body::Muster)
    }

    /// The message for [`Round::Attend`].
    pub fn attend(&self, referee: &Referee, returning: Seats, replaced: Seats) -> Message {
        let out = referee.dropped();
        self.message(
            referee,
            Body::Attend {
                returning: returning & out,
                replaced: replaced & out,
            },
        )
    }

    /// The message for [`Round::Rejoin`]. Parked cards are kept only while their key `is_secret`:
    /// one that was revealed on the other side of a split must not be used again.
    pub fn rejoin(&mut self, referee: &Referee, is_secret: bool) -> Message {
        let keeps = is_secret && referee.deck().has_parked_key(self.seat);
        let key = (!keeps).then(|| self.new_key(referee));
        self.message(referee, Body::Rejoin(key))
    }

    fn holds_none(&mut self, referee: &Referee) -> bool {
        let Need::HoldsNone { seat, slots, cards } = referee.game().need() else {
            return false;
        };
        let sight = self.look(referee);
        let view = sight.view(referee.game(), Some(seat));
        (slots.iter()).all(|slot| view.face(*slot).is_some_and(|card| !cards.contains(&card)))
    }

    /// The message for a move by the seat whose turn it is. An illegal move gets none.
    pub fn play(&mut self, referee: &Referee, mv: &Move) -> Result<Message, Refusal> {
        let mover = match referee.round() {
            Round::Move(mover) if referee.owed().contains(self.seat) => mover,
            _ => return Err(Refusal::NotOwed),
        };
        let (faces, proof) = self.open(referee, mover, mv)?;
        let mv = mv.clone();
        Ok(self.message(referee, Body::Move { mv, faces, proof }))
    }

    /// A move out of turn by a seat that this one keeps. It shows the card to whoever gets it.
    pub fn jump(
        &mut self,
        referee: &Referee,
        seat: Seat,
        mv: &Move,
    ) -> Result<SignedBy<Jump>, Refusal> {
        if !matches!(referee.round(), Round::Move(mover) if mover != seat) {
            return Err(Refusal::WrongKind);
        }
        let (faces, proof) = self.open(referee, seat, mv)?;
        Ok(self.sign(Jump {
            at: referee.at(),
            seat,
            mv: mv.clone(),
            faces,
            proof,
        }))
    }

    /// The message that gives the turn up to a jump. One that would convict this seat gets none.
    pub fn pass_on(&self, referee: &Referee, jump: SignedBy<Jump>) -> Result<Message, Refusal> {
        let message = self.message(referee, Body::Jump(Box::new(jump)));
        referee.accept(&message).map(|_| message)
    }

    /// The faces that a legal move turns up, and the proof of them.
    fn open(
        &mut self,
        referee: &Referee,
        mover: Seat,
        mv: &Move,
    ) -> Result<(Vec<CardId>, Option<Dleq>), Refusal> {
        let sight = self.look(referee);
        let view = sight.view(referee.game(), Some(mover));
        let slots = referee.game().opens(mover, mv)?;
        let faces = view.faces(slots);
        referee.game().clone().play(mover, mv, &faces)?;
        let (bases, images) = referee.opening(self.seat, slots, &faces)?;
        let claim = Claim {
            context: referee.context(self.seat),
            public: &self.deal.key.public,
            bases: &bases,
            images: &images,
        };
        let proof = (!bases.is_empty()).then(|| Dleq::prove(&claim, &self.deal.key.secret));
        Ok((faces, proof))
    }

    /// The message for a window, with the legal moves made in it by seats that this one keeps.
    pub fn react(&self, referee: &Referee, mut moves: Vec<(Seat, Move)>) -> Message {
        moves.sort_by_key(|(seat, _)| *seat);
        self.message(referee, Body::React(moves))
    }

    pub(super) fn message(&self, referee: &Referee, body: Body) -> Message {
        let (at, seat) = (referee.at(), self.seat);
        let signature = self
            .sign(Vouch {
                at,
                body: body.digest().0,
            })
            .signature;
        Message {
            at,
            seat,
            body,
            signature,
        }
    }
}
