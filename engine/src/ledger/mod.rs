//! The signed, hash-chained log of an online game, and its one verifier.
//!
//! A [`Referee`] holds the public state, says who owes a message, and checks each one. Players,
//! spectators, the witness, [`verify`] and the replay viewer all run it. A [`Participant`] holds
//! one seat's secrets and writes that seat's messages.

mod acknowledged;
mod dropping;
mod file;
mod genesis;
mod layout;
mod message;
mod offline;
mod participant;
mod referee;
pub mod replay;
mod self_play;
mod sight;
#[cfg(test)]
mod tests;

pub use acknowledged::verify_acknowledged;
pub use dropping::{
    Absent, Anchor, DropCause, Dropping, Evidence, Leave, Rank, SignedBy, StepAway, Stop,
};
pub use file::{RecordError, Verified, peek, verify, write};
pub(crate) use file::{revealed_keys, version_of, walk};
pub(crate) use genesis::Seating;
pub use genesis::{Genesis, GenesisError, Occupant, Terms, nonce_hash};
pub use layout::{SignedGenesis, StoredGenesis, StoredTerms};
pub(crate) use message::Body;
pub use message::{Entry, Jump, Message, Vouch};
pub use offline::{Action, OfflineGame, OfflineSeat};
pub use participant::Participant;
pub use referee::{Accepted, Referee, Refusal, Round};
pub use self_play::self_play;
pub use sight::Sight;

/// A match of ten seats stays under a third of this. A game that outgrows it ends with no winner.
pub const MAX_RECORD_BYTES: usize = 16 << 20;

/// The most entries in a log. A long match has a few thousand.
const MAX_HEIGHT: u32 = 50_000;

/// The largest message, a shuffle of 208 cards, is 27 kB.
const MAX_BODY_BYTES: usize = 32 << 10;
