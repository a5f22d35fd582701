//! The layouts of a version-1 log. The live ones only ever add kinds to these.

use std::io;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Absent, Anchor, Genesis, Leave, SignedBy, Stop, Vouch};
use crate::hash::{Hash, encode};
use crate::identity::{Signable, Signature};
use crate::rules::Seat;
use crate::v1::games::Move;
use crate::{alike, ledger};

/// The same bytes as a live type.
pub(super) fn live<T: BorshDeserialize>(value: &impl BorshSerialize) -> T {
    borsh::from_slice(&encode(value)).expect("a live layout extends that of version 1")
}

impl<T: Signable> SignedBy<T> {
    /// [`Self::is_signed_at`], for a genesis of version 1.
    pub fn is_genuine(&self, genesis: &Genesis) -> bool {
        self.is_signed_with(genesis.key(self.seat))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Body {
    live: ledger::Body,
    reactions: Vec<(Seat, Move)>,
}

impl Body {
    fn new(live: ledger::Body) -> Self {
        let own = |(seat, mv): &(Seat, _)| Some((*seat, Move::from_live(mv)?));
        Self {
            reactions: live.reactions().iter().filter_map(own).collect(),
            live,
        }
    }
}

impl BorshSerialize for Body {
    fn serialize<W: io::Write>(&self, writer: &mut W) -> io::Result<()> {
        self.live.serialize(writer)
    }
}

impl BorshDeserialize for Body {
    fn deserialize_reader<R: io::Read>(reader: &mut R) -> io::Result<Self> {
        ledger::Body::deserialize_reader(reader).map(Self::new)
    }
}

/// A seat's signed part in the round that follows one head.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Message {
    pub at: Anchor,
    pub seat: Seat,
    body: Body,
    signature: Signature,
}

impl Message {
    pub(super) fn from_live(live: ledger::Message) -> Self {
        Self {
            at: live.at,
            seat: live.seat,
            body: Body::new(live.body),
            signature: live.signature,
        }
    }

    pub fn vouch(&self) -> SignedBy<Vouch> {
        live::<ledger::Message>(self).vouch()
    }

    /// The moves in it, if it answers a window.
    pub fn reactions(&self) -> &[(Seat, Move)] {
        &self.body.reactions
    }
}

/// One step of the log, with every signature that it came with.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Entry {
    /// The message of each seat that owed one, in seat order.
    Round(Vec<Message>),
    Drop(Dropping),
}

/// Proof that a seat should be dropped, which needs nobody's opinion.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Evidence {
    Leave(SignedBy<Leave>),
    Absent(Absent, Signature),
    /// A message that its seat owed, and that the referee refuses at the head that it signs.
    Invalid(Box<Message>),
    TwoMessages(Box<[SignedBy<Vouch>; 2]>),
    TwoStops(Box<[SignedBy<Stop>; 2]>),
}

impl Evidence {
    pub fn accused(&self) -> Seat {
        live::<ledger::Evidence>(self).accused()
    }

    pub fn game(&self) -> Hash {
        live::<ledger::Evidence>(self).game()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DropCause {
    Left,
    /// The witness found the seat late.
    Absent,
    /// The other seats found it late, and have no proof.
    Suspected,
    Cheated,
}

impl From<ledger::DropCause> for DropCause {
    fn from(cause: ledger::DropCause) -> Self {
        alike!(cause, ledger::DropCause => DropCause { Left, Absent, Cheated }, _ => Self::Suspected)
    }
}

impl DropCause {
    fn to_live(self) -> ledger::DropCause {
        alike!(self, DropCause => ledger::DropCause { Left, Absent, Suspected, Cheated })
    }

    /// One word, for scripts.
    pub fn name(self) -> &'static str {
        self.to_live().name()
    }
}

impl std::fmt::Display for DropCause {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.to_live().fmt(f)
    }
}

/// The log's entry for going on without some seats.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Dropping {
    pub stops: Vec<SignedBy<Stop>>,
    pub evidence: Vec<Evidence>,
}

impl Dropping {
    pub fn cause(&self, seat: Seat) -> DropCause {
        live::<ledger::Dropping>(self).cause(seat).into()
    }
}
