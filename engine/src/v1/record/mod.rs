//! Version 1 of [`ledger`], which documents what each item means.
//!
//! It begins only games of version 1. It also reads the record of a later game whose options
//! version 1 has, and refuses any other by its version.

mod errors;
mod genesis;
mod message;
mod offline;
mod referee;

pub use crate::ledger::{
    Absent, Anchor, Leave, MAX_RECORD_BYTES, Occupant, OfflineSeat, Rank, SignedBy, Stop, Vouch,
    nonce_hash,
};
pub use errors::{GenesisError, RecordError, Refusal};
pub use genesis::{Genesis, SignedGenesis};
pub use message::{DropCause, Dropping, Entry, Evidence, Message};
pub use offline::{Action, OfflineGame};
pub use referee::{Accepted, Participant, Referee, Round, Sight};

use super::games::Options;
use crate::hash::Hash;
use crate::identity::{Identity, PlayerKey};
use crate::ledger;
use crate::rules::{Seats, Version};

/// What a record proves.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    pub game: Hash,
    pub head: Hash,
    pub genesis: Genesis,
    pub winners: Seats,
    /// Who was dropped before the game was decided.
    pub left: Seats,
    /// The game names a witness, and every drop before the deciding move came after the opening
    /// shuffles and rests on evidence.
    pub ratable: bool,
}

impl Verified {
    #[doc(hidden)]
    pub fn from_live(live: ledger::Verified) -> Option<Self> {
        let ledger::Genesis {
            version,
            terms,
            seats,
            ..
        } = live.genesis;
        Some(Self {
            game: live.game,
            head: live.head,
            genesis: Genesis::from_live(version, &terms, seats)?,
            winners: live.winners,
            left: live.left,
            ratable: live.ratable,
        })
    }
}

/// What the live code made of a record, if version 1 can say it.
pub(super) fn read<T>(
    bytes: &[u8],
    live: Result<Option<T>, ledger::RecordError>,
) -> Result<T, RecordError> {
    match (live, ledger::version_of(bytes)) {
        (Ok(Some(read)), _) => Ok(read),
        (Err(why @ ledger::RecordError::Offline), _) | (Err(why), None | Some(Version::V1)) => {
            Err(why.into())
        }
        (_, version) => Err(RecordError::Version(version.map_or(0, Version::number))),
    }
}

pub fn write<'a>(genesis: &SignedGenesis, entries: impl IntoIterator<Item = &'a Entry>) -> Vec<u8> {
    let entries = Vec::from_iter(entries.into_iter().map(message::live));
    ledger::write(&genesis.clone().into(), &entries)
}

/// Which game a record claims to be, with nothing checked.
pub fn peek(bytes: &[u8]) -> Result<Genesis, RecordError> {
    let own = |live: ledger::Genesis| Genesis::from_live(live.version, &live.terms, live.seats);
    read(bytes, ledger::peek(bytes).map(own))
}

/// Replays a record, with every signature, proof and rule checked.
pub fn verify(bytes: &[u8]) -> Result<Verified, RecordError> {
    read(bytes, ledger::verify(bytes).map(Verified::from_live))
}

#[doc(hidden)]
pub fn self_play(
    players: &[Identity],
    options: Options,
    witness: Option<PlayerKey>,
    seed: u64,
) -> Vec<u8> {
    ledger::self_play(Version::V1, players, options.into(), witness, seed)
}
