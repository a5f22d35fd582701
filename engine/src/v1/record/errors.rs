//! The errors that carry a version-1 game's own.

use super::MAX_RECORD_BYTES;
use crate::deck::ProofError;
use crate::rules::{Seat, Version};
use crate::v1::games;
use crate::{alike, ledger};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenesisError {
    #[error("the game uses version {0} of the rules, which this program does not know")]
    Version(u16),
    #[error(transparent)]
    Rules(#[from] games::Error),
    #[error("the turn timer must be from {0} to {1} seconds")]
    TurnSeconds(u16, u16),
    #[error("the grace must be from 1 to 300 seconds")]
    Grace,
    #[error("a table needs at least one person")]
    NoPerson,
    #[error("one key cannot hold two places at a table")]
    SameKey,
    #[error("a rated game needs two or more people and no bots")]
    RatedSeats,
    #[error("a rated game needs a turn timer")]
    RatedTimer,
    #[error("a match of several deals cannot be rated")]
    RatedOptions,
    #[error("someone listed at the table did not sign the game")]
    Unsigned,
}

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
    Illegal(#[from] games::Error),
    #[error(transparent)]
    Proof(#[from] ProofError),
    #[error("the survivors' stops do not agree on this drop")]
    BadStops,
    #[error("its evidence does not hold")]
    BadEvidence,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("this is not the record of a Wildsum game")]
    NotARecord,
    #[error("this is the record of an offline game, which nobody signed")]
    Offline,
    #[error("the record has format version {0}, which this program does not know")]
    Version(u16),
    #[error("the record is larger than {} MiB", MAX_RECORD_BYTES >> 20)]
    TooLarge,
    #[error("the record is cut short or damaged")]
    Damaged,
    #[error("the record's genesis is refused: {0}")]
    Genesis(#[from] GenesisError),
    #[error("entry {height} of the record is refused: {why}")]
    Entry { height: u32, why: Refusal },
    #[error("the last signature of {0} does not match the record")]
    Signature(Seat),
    #[error("a proof in the record does not hold")]
    Proof,
    #[error("the record stops before the game is decided")]
    Unfinished,
}

impl Refusal {
    /// Whether the message that earned it is [`Evidence::Invalid`](crate::record::Evidence::Invalid).
    pub fn convicts(&self) -> bool {
        !matches!(
            self,
            Self::OtherHead | Self::NotOwed | Self::Forged | Self::TooLarge
        )
    }
}

impl From<ledger::GenesisError> for GenesisError {
    fn from(why: ledger::GenesisError) -> Self {
        alike!(why, ledger::GenesisError => GenesisError {
            Version(number), Rules(why), TurnSeconds(least, most), Grace, NoPerson, SameKey,
            RatedSeats, RatedTimer, RatedOptions, Unsigned,
        }, _ => Self::Version(Version::LATEST.number()))
    }
}

impl From<ledger::Refusal> for Refusal {
    fn from(why: ledger::Refusal) -> Self {
        alike!(why, ledger::Refusal => Refusal {
            OtherHead, NotOwed, Forged, TooLarge, Incomplete, NotHeld, WrongNonce, WrongKey,
            Illegal(why), Proof(why), BadStops, BadEvidence,
        }, ledger::Refusal::NotInVersion => Self::NotOwed, _ => Self::WrongKind)
    }
}

impl From<ledger::RecordError> for RecordError {
    fn from(why: ledger::RecordError) -> Self {
        alike!(why, ledger::RecordError => RecordError {
            NotARecord, Offline, Version(number), TooLarge, Genesis(why), Entry { height, why },
            Signature(seat), Proof, Unfinished,
        }, _ => Self::Damaged)
    }
}
