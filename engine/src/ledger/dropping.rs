//! The signed statements by which a table goes on without some of its seats.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Genesis, Message, Vouch};
use crate::hash::Hash;
use crate::identity::{Identity, PlayerKey, Signable, Signature};
use crate::rules::{Seat, Seats};

/// A place in the log of one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Anchor {
    pub game: Hash,
    /// The number of entries before it.
    pub height: u32,
    pub head: Hash,
}

/// A value signed by the person in a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct SignedBy<T> {
    pub seat: Seat,
    pub value: T,
    pub(super) signature: Signature,
}

/// Ties a signature to its seat as well as to its value.
#[derive(BorshSerialize)]
struct FromSeat<'a, T>(Seat, &'a T);

impl<T: Signable> Signable for FromSeat<'_, T> {
    const DOMAIN: &'static str = T::DOMAIN;
}

impl<T: Signable> SignedBy<T> {
    pub fn new(identity: &Identity, seat: Seat, value: T) -> Self {
        let signature = identity.signature(&FromSeat(seat, &value));
        Self {
            seat,
            value,
            signature,
        }
    }

    /// Whether the person in its seat at this table signed it.
    pub fn is_signed_at(&self, table: &Genesis) -> bool {
        self.is_signed_with(table.key(self.seat))
    }

    pub(crate) fn is_signed_with(&self, key: Option<PlayerKey>) -> bool {
        let signed = FromSeat(self.seat, &self.value);
        key.is_some_and(|key| key.verify(&signed, &self.signature).is_ok())
    }
}

/// A seat's word that it is going. It counts only in a log where the anchor is settled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Leave(pub Anchor);

impl Signable for Leave {
    const DOMAIN: &'static str = "leave";
}

/// A seat's word that the others should play on without it for now. It counts as a [`Leave`] does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct StepAway(pub Anchor);

impl Signable for StepAway {
    const DOMAIN: &'static str = "step away";
}

/// The witness's word that a seat was late. It counts only in a log where the anchor is settled,
/// or that contains the anchor and is decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Absent {
    pub at: Anchor,
    pub seat: Seat,
}

impl Signable for Absent {
    const DOMAIN: &'static str = "absent";
}

/// How far a log has got. Of two logs, survivors go on from the greater.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize,
)]
pub struct Rank {
    /// The seats dropped before the last round that every live seat answered.
    pub(super) acknowledged_drops: u32,
    /// The height just after that round.
    pub(super) acknowledged_height: u32,
    /// Drops do not count, so that one cannot bury a round that holds evidence.
    pub(super) rounds: u32,
}

/// A survivor's promise to sign no more rounds until `dropped` are gone, and where its log ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Stop {
    pub at: Anchor,
    pub rank: Rank,
    /// See [`Referee::epoch_tag`](super::Referee::epoch_tag).
    pub epoch: u32,
    /// With those dropped earlier in the epoch.
    pub dropped: Seats,
    /// The last survivor of a rated game plays on, unrated, and claims no forfeit.
    pub plays_on: bool,
}

impl Signable for Stop {
    const DOMAIN: &'static str = "stop";
}

impl Stop {
    /// The stop that names the log to go on from.
    pub fn best<'a>(
        stops: impl IntoIterator<Item = &'a SignedBy<Self>>,
    ) -> Option<&'a SignedBy<Self>> {
        let order =
            |stop: &&SignedBy<Self>| (stop.value.rank, std::cmp::Reverse(stop.value.at.head));
        stops.into_iter().max_by_key(order)
    }
}

/// Proof that a seat should be dropped, which needs nobody's opinion.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Evidence {
    Leave(SignedBy<Leave>),
    Absent(Absent, Signature),
    /// A message that its seat owed, and that the referee refuses at the head that it signs.
    Invalid(Box<Message>),
    TwoMessages(Box<[SignedBy<Vouch>; 2]>),
    TwoStops(Box<[SignedBy<Stop>; 2]>),
    StepAway(SignedBy<StepAway>),
}

impl Evidence {
    pub fn accused(&self) -> Seat {
        match self {
            Self::Leave(leave) => leave.seat,
            Self::StepAway(step) => step.seat,
            Self::Absent(absent, _) => absent.seat,
            Self::Invalid(message) => message.seat,
            Self::TwoMessages(both) => both[0].seat,
            Self::TwoStops(both) => both[0].seat,
        }
    }

    pub fn game(&self) -> Hash {
        match self {
            Self::Leave(leave) => leave.value.0.game,
            Self::StepAway(step) => step.value.0.game,
            Self::Absent(absent, _) => absent.at.game,
            Self::Invalid(message) => message.at.game,
            Self::TwoMessages(both) => both[0].value.at.game,
            Self::TwoStops(both) => both[0].value.at.game,
        }
    }

    pub(crate) fn cause(&self) -> DropCause {
        match self {
            Self::Leave(_) => DropCause::Left,
            Self::StepAway(_) => DropCause::Suspected,
            Self::Absent(..) => DropCause::Absent,
            Self::Invalid(_) | Self::TwoMessages(_) | Self::TwoStops(_) => DropCause::Cheated,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum DropCause {
    Left,
    /// The witness found the seat late.
    Absent,
    /// The other seats found it late and have no proof, or it stepped away and stayed away.
    Suspected,
    Cheated,
}

impl DropCause {
    /// One word, for scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Absent => "absent",
            Self::Suspected => "suspected",
            Self::Cheated => "cheated",
        }
    }
}

impl std::fmt::Display for DropCause {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Left => "left the table",
            Self::Absent | Self::Suspected => "did not come back in time",
            Self::Cheated => "broke the rules",
        })
    }
}

/// The log's entry for going on without some seats.
///
/// The survivors' stops are its authority, and only they are hashed into the head. The evidence
/// speaks for itself, and decides only whether the game can still be rated, so peers who hold
/// different proofs of the same fault still agree.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Dropping {
    /// One from each survivor, in seat order.
    pub stops: Vec<SignedBy<Stop>>,
    /// At most one piece for each seat that goes now, in seat order.
    pub evidence: Vec<Evidence>,
}

impl Dropping {
    pub fn cause(&self, seat: Seat) -> DropCause {
        let evidence = self.evidence.iter().find(|piece| piece.accused() == seat);
        evidence.map_or(DropCause::Suspected, Evidence::cause)
    }
}
