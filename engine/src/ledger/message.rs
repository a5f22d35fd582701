//! What seats say in the rounds of the log.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Anchor, Dropping, SignedBy};
use crate::catalog::Move;
use crate::deck::{Blinded, Dleq, Handed, HoldsNone, Multiples, Packed, Shuffled, Word};
use crate::hash::{Hash, encode};
use crate::identity::{Signable, Signature};
use crate::rules::{CardId, Seat, Seats, Version};

/// One seat's part in one round. It is signed as it is encoded, so a new kind goes at the end.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Body {
    Key {
        key: Packed,
        proof: Dleq,
    },
    Shuffle(Box<Shuffled>),
    Ack,
    Tokens {
        /// Opened with the first tokens of the game.
        nonce: Option<[u8; 32]>,
        tokens: Multiples,
    },
    Move {
        mv: Move,
        faces: Vec<CardId>,
        /// That the hidden cards among those opened have these faces.
        proof: Option<Dleq>,
    },
    /// The moves in a window of the seats that the sender plays, in seat order.
    React(Vec<(Seat, Move)>),
    /// `None` concedes.
    HoldsNone(Option<Box<HoldsNone>>),
    Blind(Blinded),
    Tags(Multiples),
    Reveal {
        key: Word,
        /// Dropped players who are back, to be dealt in again.
        returning: Seats,
    },
    /// In place of a move: calls everyone to attend.
    Muster,
    /// Which of the people who are out come back, and which give their seats to bots.
    Attend {
        returning: Seats,
        replaced: Seats,
    },
    /// A new key with its proof, for fresh cards. `None` keeps the parked key and cards.
    Rejoin(Option<(Packed, Dleq)>),
    /// For the cards that the sender takes.
    Layers(Multiples),
    /// The hands that the sender gives.
    Hands(Vec<Handed>),
    /// In place of a move: another seat's, which came first.
    Jump(Box<SignedBy<Jump>>),
}

/// A move out of turn, signed by its seat's keeper. It counts once the seat on turn passes it on.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Jump {
    pub at: Anchor,
    pub(super) seat: Seat,
    pub(super) mv: Move,
    pub(super) faces: Vec<CardId>,
    pub(super) proof: Option<Dleq>,
}

impl Signable for Jump {
    const DOMAIN: &'static str = "jump";
}

impl Body {
    /// The first version that has it.
    pub fn version(&self) -> Version {
        let is_new = |mv: &Move| crate::v1::games::Move::from_live(mv).is_none();
        match self {
            Self::Muster | Self::Attend { .. } | Self::Rejoin(_) => Version::V2,
            Self::Layers(_) | Self::Hands(_) | Self::Jump(_) => Version::V2,
            Self::Move { mv, .. } if is_new(mv) => Version::V2,
            Self::React(moves) if moves.iter().any(|(_, mv)| is_new(mv)) => Version::V2,
            _ => Version::V1,
        }
    }

    pub fn reactions(&self) -> &[(Seat, Move)] {
        match self {
            Self::React(moves) => moves,
            _ => &[],
        }
    }

    /// Its hash and its length in bytes.
    pub fn digest(&self) -> (Hash, usize) {
        let bytes = encode(self);
        (Hash::of("body", &bytes), bytes.len())
    }
}

/// What a round message's signature covers. Two for one head convict their signer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Vouch {
    pub at: Anchor,
    pub(super) body: Hash,
}

impl Signable for Vouch {
    const DOMAIN: &'static str = "round";
}

/// A seat's signed part in the round that follows one head.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Message {
    pub at: Anchor,
    pub seat: Seat,
    pub(crate) body: Body,
    pub(crate) signature: Signature,
}

impl Message {
    pub fn vouch(&self) -> SignedBy<Vouch> {
        SignedBy {
            seat: self.seat,
            value: Vouch {
                at: self.at,
                body: self.body.digest().0,
            },
            signature: self.signature,
        }
    }

    /// Whether it is a step in handing hands over.
    pub fn is_of_handover(&self) -> bool {
        matches!(self.body, Body::Layers(_) | Body::Hands(_))
    }

    /// The moves in it, if it answers a window.
    pub fn reactions(&self) -> &[(Seat, Move)] {
        self.body.reactions()
    }
}

/// One step of the log, with every signature that it came with.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Entry {
    /// The message of each seat that owed one, in seat order.
    Round(Vec<Message>),
    Drop(Dropping),
}
