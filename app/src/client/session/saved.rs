//! The running table in the store, so that a crash or a reload costs no seat.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::encode;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::entropy;
use wildsum_p2p::wire::room::RoomCode;

use crate::client::nodes::Venue;
use crate::client::{Client, StoreError, unix_time};

pub const TABLES: &str = "tables";
const VERSION: u8 = 1;

/// Nobody is still waiting at an online table this many seconds after it was saved whole.
const STALE_AFTER: u64 = 12 * 60 * 60;

/// Where an online table is.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Place {
    pub venue: Venue,
    pub code: RoomCode,
}

/// What comes between the version and the table's own bytes.
#[derive(BorshSerialize, BorshDeserialize)]
struct Header {
    player: PlayerKey,
    saved_at: u64,
    place: Option<Place>,
}

pub struct SavedTable {
    pub name: String,
    pub place: Option<Place>,
    pub bytes: Vec<u8>,
}

impl SavedTable {
    /// This player's latest table, if it is worth going back to.
    pub fn latest(client: &Client) -> Option<Self> {
        let store = &client.0.store;
        let read = |name: String| {
            let file = store.read(&name).ok()??;
            let mut rest = file.strip_prefix(&[VERSION])?;
            let Header {
                player,
                saved_at,
                place,
            } = Header::deserialize(&mut rest).ok()?;
            let stale = place.is_some() && unix_time().saturating_sub(saved_at) > STALE_AFTER;
            let bytes = rest.to_vec();
            (player == client.key() && !stale).then_some(Self { name, place, bytes })
        };
        store.list(TABLES).ok()?.into_iter().rev().find_map(read)
    }
}

/// Carries out a table's saves. An error means that the table must send nothing more.
pub struct Saver {
    client: Client,
    name: String,
    place: Option<Place>,
    /// The store holds all that the table has saved, so more may be appended.
    whole: bool,
}

impl Saver {
    pub fn new(client: &Client, place: Option<Place>) -> Self {
        let mark = hex::encode(&entropy::seed()[..4]);
        Self {
            client: client.clone(),
            name: format!("{TABLES}/{:012}-{mark}", unix_time()),
            place,
            whole: false,
        }
    }

    pub fn resume(client: &Client, saved: &SavedTable) -> Self {
        Self {
            client: client.clone(),
            name: saved.name.clone(),
            place: saved.place.clone(),
            whole: true,
        }
    }

    pub fn save(&mut self, bytes: &[u8]) -> Result<(), StoreError> {
        let header = Header {
            player: self.client.key(),
            saved_at: unix_time(),
            place: self.place.clone(),
        };
        let file = [&encode(&(VERSION, header)), bytes].concat();
        let store = &self.client.0.store;
        if !self.whole {
            // The player has moved on from any other table.
            for earlier in store.list(TABLES).unwrap_or_default() {
                let _ = store.remove(&earlier);
            }
        }
        let result = self.with_room(|| store.write(&self.name, &file));
        self.settle(result)
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), StoreError> {
        if !self.whole {
            return Ok(());
        }
        let result = self.with_room(|| self.client.0.store.append(&self.name, bytes));
        self.settle(result)
    }

    pub fn forget(&mut self) -> Result<(), StoreError> {
        self.whole = false;
        self.client.0.store.remove(&self.name)
    }

    /// A seat matters more than old replays.
    fn with_room(&self, write: impl Fn() -> Result<(), StoreError>) -> Result<(), StoreError> {
        match write() {
            Err(StoreError::Full) => {
                self.client.thin_records(0);
                write()
            }
            other => other,
        }
    }

    /// Play can go on unsaved, but not past an outdated copy: resuming from that would sign a
    /// second message for one round, which is cheating.
    fn settle(&mut self, result: Result<(), StoreError>) -> Result<(), StoreError> {
        self.whole = self.client.0.saved(result);
        if self.whole { Ok(()) } else { self.forget() }
    }
}
