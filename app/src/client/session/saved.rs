//! The running table in the store, so that a crash or a reload costs no seat.

use std::sync::Arc;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::encode;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::protocol::Table;
use wildsum_p2p::wire::room::RoomCode;
use wildsum_p2p::{clock, entropy};

use crate::client::nodes::Venue;
use crate::client::{StoreError, Tables, unix_time};

pub const TABLES: &str = "tables";
/// Version 1 has the same header. Its programs delete a table that they cannot resume, but pass
/// over any other first byte.
const VERSION: u8 = 2;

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
    age: Duration,
}

/// The header and the table's own bytes, from a file of a version that is known here.
fn split(file: &[u8]) -> Option<(Header, &[u8])> {
    let (1..=VERSION, mut rest) = file.split_first().map(|(first, rest)| (*first, rest))? else {
        return None;
    };
    Some((Header::deserialize(&mut rest).ok()?, rest))
}

/// Whether the file, or the table in it, needs a newer program.
fn is_newer(tables: &Tables, file: &[u8]) -> bool {
    let resume = |bytes| Table::resume(tables.player(), bytes, entropy::seed(), clock::now());
    tables.storage.is_newer("table", file, VERSION)
        || split(file).is_some_and(|(_, bytes)| resume(bytes).is_err_and(|why| why.is_newer()))
}

impl SavedTable {
    /// Whether it holds a game, or a place in a room that is no older than `limit`.
    pub fn is_worth(&self, limit: Duration) -> bool {
        self.age <= limit || Table::is_mid_game(&self.bytes)
    }

    /// This player's latest table, if it is worth going back to.
    pub fn latest(tables: &Tables) -> Option<Self> {
        let store = &tables.storage.store;
        let read = |name: String| {
            let file = store.read(&name).ok()??;
            if tables.storage.is_newer("table", &file, VERSION) {
                return None;
            }
            let (header, bytes) = split(&file)?;
            let (place, bytes) = (header.place, bytes.to_vec());
            let age = unix_time().saturating_sub(header.saved_at);
            let stale = place.is_some() && age > STALE_AFTER;
            (header.player == tables.account.key() && !stale).then_some(Self {
                name,
                place,
                bytes,
                age: Duration::from_secs(age),
            })
        };
        store.list(TABLES).ok()?.into_iter().rev().find_map(read)
    }
}

/// Carries out a table's saves. An error means that the table must send nothing more.
pub struct Saver {
    tables: Arc<Tables>,
    name: String,
    place: Option<Place>,
    /// The store holds all that the table has saved, so more may be appended.
    whole: bool,
}

impl Saver {
    pub fn new(tables: &Arc<Tables>, place: Option<Place>) -> Self {
        let mark = hex::encode(&entropy::seed()[..4]);
        Self {
            tables: tables.clone(),
            name: format!("{TABLES}/{:012}-{mark}", unix_time()),
            place,
            whole: false,
        }
    }

    pub fn resume(tables: &Arc<Tables>, saved: &SavedTable) -> Self {
        Self {
            tables: tables.clone(),
            name: saved.name.clone(),
            place: saved.place.clone(),
            whole: true,
        }
    }

    pub fn save(&mut self, bytes: &[u8]) -> Result<(), StoreError> {
        let header = Header {
            player: self.tables.account.key(),
            saved_at: unix_time(),
            place: self.place.clone(),
        };
        let file = [&encode(&(VERSION, header)), bytes].concat();
        let store = &self.tables.storage.store;
        if !self.whole {
            // The player has moved on from any other table.
            for earlier in store.list(TABLES).unwrap_or_default() {
                let file = store.read(&earlier).ok().flatten();
                if file.is_some_and(|file| !is_newer(&self.tables, &file)) {
                    let _ = store.remove(&earlier);
                }
            }
        }
        let result = self.with_room(|| store.write(&self.name, &file));
        self.settle(result)
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), StoreError> {
        if !self.whole {
            return Ok(());
        }
        let result = self.with_room(|| self.tables.storage.store.append(&self.name, bytes));
        self.settle(result)
    }

    pub fn forget(&mut self) -> Result<(), StoreError> {
        self.whole = false;
        self.tables.storage.store.remove(&self.name)
    }

    /// A seat matters more than old replays.
    fn with_room(&self, write: impl Fn() -> Result<(), StoreError>) -> Result<(), StoreError> {
        match write() {
            Err(StoreError::Full) => {
                self.tables.records.thin(0);
                write()
            }
            other => other,
        }
    }

    /// Play can go on unsaved, but not past an outdated copy: resuming from that would sign a
    /// second message for one round, which is cheating.
    fn settle(&mut self, result: Result<(), StoreError>) -> Result<(), StoreError> {
        self.whole = self.tables.storage.saved(result);
        if self.whole { Ok(()) } else { self.forget() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::store::{Memory, Opened, Store};
    use crate::client::{Client, Config, Notice};

    /// A store with no room to add to a blob.
    #[derive(Default)]
    struct Cramped(Memory);

    impl Store for Cramped {
        fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
            self.0.read(name)
        }

        fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
            self.0.write(name, bytes)
        }

        fn append(&self, _: &str, _: &[u8]) -> Result<(), StoreError> {
            Err(StoreError::Full)
        }

        fn remove(&self, name: &str) -> Result<(), StoreError> {
            self.0.remove(name)
        }

        fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
            self.0.list(folder)
        }

        fn locate(&self, name: &str) -> String {
            self.0.locate(name)
        }
    }

    #[test]
    fn a_save_that_fails_leaves_no_outdated_copy() {
        let opened = Opened::Owner(Box::<Cramped>::default());
        let client = Client::start(Ok(opened), Config::default(), Arc::new(|| ()));
        let mut saver = Saver::new(&client.tables, None);
        saver.save(b"table").unwrap();
        assert_eq!(SavedTable::latest(&client.tables).unwrap().bytes, b"table");
        assert_eq!(saver.append(b"move"), Ok(()));
        assert!(SavedTable::latest(&client.tables).is_none());
        assert_eq!(client.take_notices(), [Notice::NotSaving(StoreError::Full)]);
    }
}
